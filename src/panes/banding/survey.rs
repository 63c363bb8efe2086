//! The similarities below the threshold, where an exact join would have to visit nearly every pair.
//! A sample of the documents is compared exactly with all the others instead.

use rayon::prelude::*;

use super::bins::{BINS, bin_of};
use super::estimate::Estimate;
use super::groups::{GroupPair, Groups};
use crate::model::{Stop, Watch};
use crate::sketch::overlap::Holders;
use crate::sketch::set::jaccard_of_counts;

/// The pairs kept as examples of each bin, in all and from one document.
const EXAMPLES: usize = 1000;
const EXAMPLES_A_DOCUMENT: usize = 4;

#[derive(Default)]
pub struct Survey {
    pub queries: usize,
    /// The pairs of documents in each bin. Those with nothing in common are left out.
    pub counts: [Estimate; BINS],
    pub examples: [Vec<GroupPair>; BINS],
}

impl Survey {
    pub fn of(groups: &Groups, sets: &[&[u64]], watch: &Watch) -> Result<Self, Stop> {
        // As many queries as keep three things in bounds: pairs, the queries' items, and shared items.
        let count = sets.len().max(1);
        let items = sets.iter().map(|set| set.len()).sum::<usize>().max(1);
        let affordable =
            (20_000_000 / count).min(1_000_000 / items.div_ceil(count)).min(2_000_000_000 / items);
        let queries = &groups.order[..affordable.max(16).min(sets.len())];

        let holders = Holders::of(queries.iter().map(|&query| sets[query]));
        watch.check()?;

        let is_sample = queries.len() < sets.len();
        // Some documents against all the queries: each query's pairs by bin, and some of the pairs.
        let compare = |others: &[usize]| {
            let mut counter = holders.counter();
            let mut counts = vec![[0; BINS]; queries.len()];
            let mut examples = Vec::new();
            for &other in others {
                let mut taken = [0; BINS];
                counter.overlaps(sets[other], 0, |slot, both| {
                    let query = queries[slot];
                    if other < query || (is_sample && other != query) {
                        let jaccard = jaccard_of_counts(both, sets[other].len(), sets[query].len());
                        let bin = bin_of(jaccard);
                        counts[slot][bin] += groups.weight([other, query]);
                        taken[bin] += 1;
                        if taken[bin] <= EXAMPLES_A_DOCUMENT {
                            examples.push(GroupPair { groups: [other, query], jaccard });
                        }
                    }
                });
            }
            (counts, examples)
        };

        let mut survey = Self::default();
        let mut counts = vec![[0.0; BINS]; queries.len()];
        // A sample meets a pair from either end, so each meeting counts half.
        let share = if is_sample { 0.5 } else { 1.0 };
        for batch in watch.batches("banding-doing-surveying", sets.len()) {
            let others = &groups.order[batch?];
            let parts = others.par_chunks(others.len().div_ceil(rayon::current_num_threads()));
            for (more, examples) in parts.map(compare).collect::<Vec<_>>() {
                for (total, count) in counts.as_flattened_mut().iter_mut().zip(more.as_flattened()) {
                    *total += share * *count as f64;
                }
                for pair in examples {
                    survey.keep(pair);
                }
            }
        }
        survey.scale_up(groups, queries.len(), queries.iter().copied().zip(counts));
        Ok(survey)
    }

    fn keep(&mut self, pair: GroupPair) {
        let kept = &mut self.examples[bin_of(pair.jaccard)];
        if kept.len() < EXAMPLES {
            kept.push(pair);
        }
    }

    /// Keeps some of one query's pairs, and counts them all by bin.
    pub fn take_examples(&mut self, pairs: &[GroupPair], groups: &Groups) -> [f64; BINS] {
        let mut counts = [0.0; BINS];
        let mut taken = [0; BINS];
        for &pair in pairs {
            let bin = bin_of(pair.jaccard);
            counts[bin] += groups.weight(pair.groups) as f64;
            taken[bin] += 1;
            if taken[bin] <= EXAMPLES_A_DOCUMENT {
                self.keep(pair);
            }
        }
        counts
    }

    /// From the counts of the first `queries` groups to those of the corpus.
    pub fn scale_up(
        &mut self,
        groups: &Groups,
        queries: usize,
        counts: impl IntoIterator<Item = (usize, [f64; BINS])>,
    ) {
        self.queries = queries;
        self.counts = [Estimate::default().allowing_for(groups.unseen(queries)); BINS];
        for (query, by_bin) in counts {
            let factor = groups.factor(groups.class(query), queries);
            for (estimate, pairs) in self.counts.iter_mut().zip(by_bin) {
                estimate.add(pairs, factor);
            }
        }
    }
}
