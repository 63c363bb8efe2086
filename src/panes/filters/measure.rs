//! Building real filters of one design, timing them and counting their mistakes.

use std::ops::ControlFlow;
use std::time::Instant;

use rayon::prelude::*;

use super::keys::Keys;
use super::kinds::{Measured, Unbuilt};
use crate::model::{Stop, Watch};
use crate::panes::common::mistakes::{Count, Mistakes, bloom_variance, filters_for};
use crate::panes::common::shares;
use crate::sketch::filter::{BuildError, Design, Filter};
use crate::sketch::random::stream;
use crate::sketch::stats::median;

pub enum Failure {
    Stopped(Stop),
    Unbuilt(Unbuilt),
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<BuildError> for Failure {
    fn from(error: BuildError) -> Self {
        match error {
            BuildError::Stopped => Stop::Cancelled.into(),
            BuildError::Memory(error) => Stop::out_of_memory(error).into(),
            BuildError::TooLarge | BuildError::TooManyKeys => Self::Unbuilt(Unbuilt::TooLarge),
            BuildError::NoPlace => Self::Unbuilt(Unbuilt::NoPlace),
        }
    }
}

pub struct Bench<'a> {
    pub design: Design,
    /// The design takes the first of them.
    pub keys: &'a Keys,
    pub queries: u64,
    pub seed: u64,
    /// What is left of the budget beside the keys.
    pub room: u64,
    pub watch: &'a Watch<'a>,
}

/// What one filter did.
struct Observation {
    count: Count,
    false_negatives: u64,
}

impl Bench<'_> {
    pub fn run(&self) -> Result<Measured, Failure> {
        let entries = self.design.entries();
        let variance =
            self.design.hashes().map_or(0.0, |hashes| bloom_variance(self.design.cells(), hashes, entries));
        // The first filter is also timed, so nothing runs beside it.
        let (filter, build_ns) = self.timed_build()?;
        let mut measured = Measured {
            entries,
            mistakes: Mistakes::new(variance),
            false_negatives: 0,
            build_ns: build_ns.is_finite().then_some(build_ns),
            query_ns: 0.0,
        };
        add(&mut measured, &self.observe(&*filter, 0)?);
        measured.query_ns = self.query_ns(&*filter);
        drop(filter);

        let least_share = shares::least_share(self.design.bytes_to_build(), self.room);
        for batch in self.watch.batches("bloom-doing-measuring", self.filters() as usize - 1) {
            let numbers = batch?.into_par_iter().with_min_len(least_share).map(|index| index as u64 + 1);
            let observed = numbers.map(|number| Ok(self.observe(&*self.build(number)?, number)?));
            for observation in observed.collect::<Result<Vec<_>, Failure>>()? {
                add(&mut measured, &observation);
            }
        }
        Ok(measured)
    }

    fn filters(&self) -> u64 {
        filters_for(self.design.entries(), self.queries)
    }

    fn present(&self) -> &[u64] {
        &self.keys.present[..self.design.entries() as usize]
    }

    /// The keys of about a millisecond's work.
    fn at_once(&self) -> usize {
        ((1 << 18) / self.design.hashes().unwrap_or(1) as usize).min(1 << 14)
    }

    fn build(&self, number: u64) -> Result<Box<dyn Filter>, BuildError> {
        let is_long = self.present().len() > 1 << 22;
        let watch = |share: f64| {
            let wanted = if is_long {
                self.watch.progress("bloom-doing-large-filter", share)
            } else {
                self.watch.check()
            };
            if wanted.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        self.design.build_watched(self.present(), stream(self.seed, number), &watch)
    }

    /// A small filter is built several times, since one build is too short to time.
    fn timed_build(&self) -> Result<(Box<dyn Filter>, f64), BuildError> {
        let rounds = (200_000 / self.present().len().max(1)).clamp(1, 9);
        let mut times = Vec::new();
        loop {
            let started = Instant::now();
            let filter = self.build(0)?;
            times.push(started.elapsed().as_nanos() as f64);
            if times.len() == rounds {
                return Ok((filter, median(&mut times) / self.present().len() as f64));
            }
        }
    }

    fn absent(&self, first: u64, count: u64) -> Vec<u64> {
        (first..first + count).map(|index| self.keys.absent.wrapping_add(index)).collect()
    }

    /// Tries every entry, and this filter's share of the absent keys.
    fn observe(&self, filter: &dyn Filter, number: u64) -> Result<Observation, Stop> {
        let mut false_negatives = 0;
        for part in self.present().chunks(self.at_once()) {
            self.watch.check()?;
            false_negatives += (part.len() - filter.count_present(part)) as u64;
        }
        let queries = shares::queries_of(number, self.queries, self.filters());
        let mut false_positives = 0;
        for first in (0..queries).step_by(self.at_once()) {
            self.watch.check()?;
            let absent = self.absent(first, (queries - first).min(self.at_once() as u64));
            false_positives += filter.count_present(&absent) as u64;
        }
        Ok(Observation { count: Count { queries, false_positives }, false_negatives })
    }

    /// Each round has other keys, or it would find in the cache just what it needs.
    fn query_ns(&self, filter: &dyn Filter) -> f64 {
        const ROUNDS: u64 = 9;
        let count = self.at_once() as u64;
        let mut times = Vec::new();
        for round in 0..ROUNDS {
            let absent = self.absent(round * count, count);
            let started = Instant::now();
            std::hint::black_box(filter.count_present(&absent));
            times.push(started.elapsed().as_nanos() as f64 / count as f64);
        }
        median(&mut times)
    }
}

fn add(measured: &mut Measured, observation: &Observation) {
    measured.mistakes.add(observation.count);
    measured.false_negatives += observation.false_negatives;
}
