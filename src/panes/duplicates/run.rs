//! One run of the command, from its settings to its rows.

use std::path::Path;

use super::failure::stop;
use super::params;
use super::summary::Summary;
use super::tables::{Wanted, cluster_row};
use crate::corpus::Ids;
use crate::dedup::{Cluster, Clusters, Error, Found, Job, Match, Measure, Method, OnProgress};
use crate::model::Stop;
use crate::model::outcome::{Cell, Schema, row};
use crate::model::param::Settings;
use crate::panes::common::{plan, small_sets};
use crate::words::layout::printable;
use crate::words::width::width;
use crate::words::{Text, show, text};

const WIDEST_ID: usize = 36;

pub struct Duplicates<'a> {
    /// With the derived values.
    pub settings: Settings,
    job: Job,
    wanted: Wanted,
    found: Found<'a>,
    matches: u64,
    clusters: Option<std::vec::IntoIter<Cluster>>,
    /// What ended the rows early.
    failure: Option<Stop>,
}

impl<'a> Duplicates<'a> {
    /// Reads and indexes the corpus, and writes the output if there is one.
    pub fn start(
        settings: &Settings,
        wanted: Wanted,
        output: Option<&Path>,
        on_progress: OnProgress<'a>,
    ) -> Result<Self, Stop> {
        let job = Job { output: output.map(Path::to_owned), ..params::job(settings, wanted.goal())? };
        let found = job.run(on_progress).map_err(|error| stop(error, &job))?;
        let mut settings = plan::with_plan(settings, &job.plan);
        if let Method::Bands(family) = found.matches.method() {
            settings = plan::with_family(settings, family);
        }
        Ok(Self { settings, job, wanted, found, matches: 0, clusters: None, failure: None })
    }

    pub fn schema(&self) -> &'static Schema {
        self.wanted.schema(self.job.measure())
    }

    fn kept_ids(&self) -> &Ids {
        &self.found.against.as_ref().unwrap_or(&self.found.contents).ids
    }

    /// The width of each column, as far as it is known before the rows are.
    pub fn widths(&self) -> Vec<usize> {
        let widest = |ids: &Ids| ids.widest(WIDEST_ID, |id| width(&printable(id))).unwrap_or(WIDEST_ID);
        let mut widths = match self.wanted {
            Wanted::Pairs | Wanted::Drop => vec![widest(&self.found.contents.ids), widest(self.kept_ids())],
            Wanted::Clusters => vec![widest(self.kept_ids()), "1,000,000".len()],
        };
        widths.resize(self.schema().columns.len(), 0);
        widths
    }

    /// The rows are found as they are taken. If they end early, [`summary`](Self::summary) says why.
    pub fn next_row(&mut self) -> Option<Vec<Cell>> {
        self.try_next_row().unwrap_or_else(|error| {
            self.failure = Some(stop(error, &self.job));
            None
        })
    }

    fn try_next_row(&mut self) -> Result<Option<Vec<Cell>>, Error> {
        if self.wanted == Wanted::Clusters {
            let Some(cluster) = self.next_cluster()? else { return Ok(None) };
            return Ok(Some(cluster_row(id(self.kept_ids(), cluster.kept)?, &cluster, self.job.measure())));
        }
        let Some(found) = self.next_match()? else { return Ok(None) };
        let mut row = row![
            id(&self.found.contents.ids, found.document)?,
            id(self.kept_ids(), found.other)?,
            found.jaccard
        ];
        if self.job.measure() == Measure::Containment {
            row.push(found.containment.into());
        }
        Ok(Some(row))
    }

    fn next_match(&mut self) -> Result<Option<Match>, Error> {
        let found = self.found.matches.next().transpose()?;
        self.matches += u64::from(found.is_some());
        Ok(found)
    }

    fn next_cluster(&mut self) -> Result<Option<Cluster>, Error> {
        if self.clusters.is_none() {
            let mut clusters = Clusters::default();
            while let Some(dropped) = self.next_match()? {
                clusters.add(&dropped);
            }
            self.clusters = Some(clusters.by_size().into_iter());
        }
        Ok(self.clusters.as_mut().and_then(Iterator::next))
    }

    /// What went to the output.
    pub fn written(&self) -> Option<Text> {
        let (written, path) = self.found.written.as_ref().zip(self.job.output.as_ref())?;
        Some(text!(
            "duplicates-written",
            kept = written.kept,
            dropped = written.dropped,
            size = show::bytes(written.bytes as f64),
            path = Text::path(path)
        ))
    }

    /// Where the sizes of the sets suggest that the run could not find what was wanted.
    fn advice(&self) -> Option<Text> {
        let Found { contents, against, begins_with_list, .. } = &self.found;
        let size = contents.census.median;
        if self.job.measure() == Measure::Containment {
            let is_reversed = against.as_ref().is_some_and(|against| against.census.median > 2 * size);
            return is_reversed.then(|| text!("duplicates-reversed"));
        }
        let advice =
            small_sets::advice(contents.ids.len(), size, self.job.rule.shingling, self.job.plan.threshold());
        advice.filter(|_| !begins_with_list)
    }

    /// One line on the run, once its rows have been taken.
    pub fn summary(&self) -> Result<Text, Stop> {
        if let Some(failure) = &self.failure {
            return Err(failure.clone());
        }
        let mut remarks = Vec::from_iter(self.written());
        if self.found.prefers_by_text {
            remarks.push(text!("duplicates-prefers-by-text"));
        }
        remarks.extend(self.advice());
        let Found { contents, against, matches, .. } = &self.found;
        let summary = Summary {
            job: &self.job,
            contents,
            against: against.as_ref(),
            method: matches.method(),
            checked: matches.checked(),
            matches: self.matches,
            remarks,
        };
        Ok(summary.text())
    }
}

fn id(ids: &Ids, document: usize) -> Result<String, Error> {
    Ok(ids.try_get(document)?.into_owned())
}
