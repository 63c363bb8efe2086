//! The true pairs of the first few queries, found without the join. A new threshold needs a new join,
//! which takes seconds on a large corpus, and these give a first estimate meanwhile.

use rayon::prelude::*;

use super::truth::Matches;
use crate::model::{Stop, Watch};
use crate::sketch::overlap::{Holders, steps_a_query};
use crate::sketch::set::jaccard_of_counts;

/// A corpus with fewer items is measured whole within a frame or two.
const LEAST_ITEMS: usize = 400_000;

const MOST_QUERIES: usize = 2048;
const MOST_ITEMS: usize = 100_000;
const MOST_STEPS: f64 = 2e7;

/// It serves the thresholds from so far under the one that it was made for.
const REACH: f64 = 0.3;

pub struct Preview {
    floor: f64,
    matches: Vec<Matches>,
}

impl Preview {
    pub fn is_worth_it(sets: &[&[u64]]) -> bool {
        sets.len() > MOST_QUERIES && sets.iter().map(|set| set.len()).sum::<usize>() >= LEAST_ITEMS
    }

    pub fn of(sets: &[&[u64]], queries: &[usize], threshold: f64, watch: &Watch) -> Result<Self, Stop> {
        let mut items = 0;
        let fits = |set: &&[u64]| {
            items += set.len();
            items - set.len() < MOST_ITEMS
        };
        let mut asked: Vec<&[u64]> =
            queries.iter().map(|&query| sets[query]).take(MOST_QUERIES).take_while(fits).collect();
        let steps = steps_a_query(&asked, sets.len(), |other| sets[other]);
        asked.truncate((MOST_STEPS / steps).ceil() as usize);

        let holders = Holders::of(asked.iter().copied());
        let floor = (threshold - REACH).max(threshold / 2.0);
        let found_in = |first: usize| {
            watch.check()?;
            let mut counter = holders.counter();
            let mut found = Vec::new();
            for (other, set) in sets.iter().enumerate().skip(first).take(MOST_QUERIES) {
                counter.overlaps(set, 0, |slot, shared| {
                    let jaccard = jaccard_of_counts(shared, set.len(), asked[slot].len());
                    if other < queries[slot] && jaccard >= floor {
                        found.push((slot, other, jaccard));
                    }
                });
            }
            Ok(found)
        };
        let parts: Vec<_> = (0..sets.len())
            .into_par_iter()
            .step_by(MOST_QUERIES)
            .map(found_in)
            .collect::<Result<_, Stop>>()?;
        let mut matches = vec![Matches::new(); asked.len()];
        for (slot, other, jaccard) in parts.into_iter().flatten() {
            matches[slot].push((other, jaccard));
        }
        Ok(Self { floor, matches })
    }

    pub fn serves(&self, threshold: f64) -> bool {
        threshold >= self.floor
    }

    /// The matches of each of the first queries.
    pub fn at(&self, threshold: f64) -> Vec<Matches> {
        let passing = |matches: &Matches| {
            matches.iter().copied().filter(|&(_, jaccard)| jaccard >= threshold).collect()
        };
        self.matches.iter().map(passing).collect()
    }
}
