//! One line on a run.

use crate::corpus::Source;
use crate::dedup::{Contents, Goal, Job, Measure, Method};
use crate::model::outcome::Reading;
use crate::panes::common::{account, theory};
use crate::words::{Text, show, text};

/// What a run has come to.
pub struct Summary<'a> {
    pub job: &'a Job,
    pub contents: &'a Contents,
    pub against: Option<&'a Contents>,
    pub method: Method,
    pub checked: u64,
    pub matches: u64,
    /// Further sentences.
    pub remarks: Vec<Text>,
}

impl Summary<'_> {
    pub fn text(self) -> Text {
        let mut read = reading(&self.job.source, self.contents);
        if let Some((against, contents)) = self.job.against.as_ref().zip(self.against) {
            read = read.against(reading(&against.source, contents));
        }
        let summary = text!(
            "duplicates-summary",
            found = self.found(),
            method = self.method(),
            checked = self.checked,
            reading = read.headline()
        );
        let shortfall = theory::shortfall(&self.job.plan).filter(|_| self.method != Method::Exact);
        let remarks: Vec<Text> = self.remarks.into_iter().chain(read.remarks()).chain(shortfall).collect();
        if remarks.is_empty() {
            return summary;
        }
        text!("duplicates-with-remarks", summary = summary, remarks = Text::sentences(remarks))
    }

    fn found(&self) -> Text {
        let matches = self.matches;
        let limit = at_least(self.job.measure(), self.job.plan.threshold());
        match self.job.goal {
            Goal::Pairs => text!("duplicates-found-pairs", matches = matches, limit = limit),
            Goal::Drops => text!("duplicates-found-drops", matches = matches, limit = limit),
        }
    }

    fn method(&self) -> Text {
        match self.method {
            Method::Bands(_) => text!(
                "duplicates-by-bands",
                banding = theory::in_words(self.job.plan.banding()),
                chance = show::percent(self.job.plan.probability())
            ),
            Method::Exact if self.job.measure() == Measure::Containment => text!("duplicates-by-join"),
            Method::Exact => text!("duplicates-by-join-instead"),
        }
    }
}

/// `J ≥ 0.8`.
pub fn at_least(measure: Measure, threshold: f64) -> Text {
    match measure {
        Measure::Jaccard => format!("J ≥ {threshold}").into(),
        Measure::Containment => text!("duplicates-contained", threshold = threshold.to_string()),
    }
}

fn reading(source: &Source, contents: &Contents) -> Reading {
    account::reading(source, &contents.ids, &contents.summary, contents.census)
}
