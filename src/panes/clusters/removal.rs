//! What `duplicates` would drop at each threshold, found by the very same search.

use std::collections::BTreeMap;

use super::input::Corpora;
use crate::dedup::{Goal, InMemory, Job, Match, Matches, Order};
use crate::model::param::{Settings, Value};
use crate::model::{Stop, Watch};
use crate::panes::common::plan::{self, THRESHOLD};
use crate::panes::common::progress::reporting_to;
use crate::panes::duplicates::failure::stop;

/// So many drops are kept of the thresholds that are not on show.
const MOST_KEPT: usize = 50_000;

/// The thresholds of the tables, from 0.1 to 1.
pub fn thresholds() -> impl DoubleEndedIterator<Item = f64> {
    (2..=20).map(|twentieths| f64::from(twentieths) / 20.0)
}

pub struct Removal {
    pub count: usize,
    pub drops: Option<Vec<Match>>,
    /// What it took to find them, in about nanoseconds.
    pub work: u64,
}

pub struct Removals {
    order: Option<Order>,
    /// By the bits of the threshold.
    found: BTreeMap<u64, Removal>,
    /// The threshold that took too much work.
    pub given_up: Option<f64>,
}

impl Removals {
    pub fn new(order: Option<Order>) -> Self {
        Self { order, found: BTreeMap::new(), given_up: None }
    }

    pub fn is_in_input_order(&self) -> bool {
        self.order.is_none()
    }

    pub fn at(&self, threshold: f64) -> Option<&Removal> {
        self.found.get(&threshold.to_bits())
    }

    pub fn drops(&self, threshold: f64) -> Option<&[Match]> {
        self.at(threshold)?.drops.as_deref()
    }

    /// Searches at a threshold, with the job's other settings. It gives up once it has taken `most_work`.
    pub fn find(
        &mut self,
        threshold: f64,
        (job, settings): (&Job, &Settings),
        corpora: &Corpora,
        most_work: u64,
        watch: &Watch,
    ) -> Result<(), Stop> {
        let plan = plan::plan(&settings.clone().with(&THRESHOLD.spec, Value::Real(threshold)))?;
        let in_memory = InMemory {
            sets: corpora.sets(),
            against: corpora.against_sets().map(|sets| (sets, corpora.measure)),
            order: self.order.clone(),
            budget: job.budget,
        };
        let on_progress = reporting_to(watch);
        let mut matches =
            plan.search(in_memory, Goal::Drops, &on_progress).map_err(|error| stop(error, job))?;
        let size = corpora.sets().mean_size() as u64;
        let work_of = |matches: &Matches| matches.meetings() + matches.checked() * size;
        let mut drops = Vec::new();
        while let Some(found) = matches.next() {
            drops.push(found.map_err(|error| stop(error, job))?);
            if work_of(&matches) > most_work {
                self.given_up = Some(threshold);
                return Ok(());
            }
        }
        let work = work_of(&matches);
        self.found.insert(threshold.to_bits(), Removal { count: drops.len(), drops: Some(drops), work });

        let on_show = job.plan.threshold().to_bits();
        for (_, removal) in self.found.iter_mut().filter(|(bits, _)| **bits != on_show) {
            removal.drops.take_if(|drops| drops.len() > MOST_KEPT);
        }
        Ok(())
    }
}
