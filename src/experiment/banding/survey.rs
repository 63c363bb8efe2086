//! The similarities below the threshold, where an exact join would have to visit nearly every pair.
//! A sample of the documents is compared exactly with all the others instead.

use std::ops::Range;

use foldhash::HashMap;
use rayon::prelude::*;

use super::groups::Groups;
use crate::experiment::{Stop, Watch};
use crate::sketch::set::jaccard_of_counts;

pub const BINS: usize = 20;

/// The pairs kept as examples of each bin, in all and from one document.
const EXAMPLES: usize = 1000;
const EXAMPLES_A_DOCUMENT: usize = 4;

pub fn bin_of(jaccard: f64) -> usize {
    ((jaccard * BINS as f64 + 1e-9) as usize).min(BINS - 1)
}

#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub groups: [usize; 2],
    pub jaccard: f64,
}

#[derive(Default)]
pub struct Survey {
    pub queries: usize,
    /// The pairs of documents in each bin that belong to the queries. Those with nothing in common are left out.
    pub counts: [u64; BINS],
    pub examples: [Vec<Pair>; BINS],
}

impl Survey {
    pub fn of(groups: &Groups, sets: &[&[u64]], watch: &Watch) -> Result<Self, Stop> {
        // As many queries as keep three things in bounds: pairs, the queries' items, and shared items.
        let (count, items) = (sets.len().max(1), sets.iter().map(|set| set.len()).sum::<usize>().max(1));
        let affordable =
            (20_000_000 / count).min(1_000_000 / items.div_ceil(count)).min(2_000_000_000 / items);
        let queries = &groups.order[..affordable.max(16).min(sets.len())];

        // For each item of a query, the queries that hold it.
        let mut holders: Vec<(u64, u32)> = queries
            .iter()
            .zip(0..)
            .flat_map(|(&query, slot)| sets[query].iter().map(move |&item| (item, slot)))
            .collect();
        holders.par_sort_unstable();
        watch.check()?;
        let mut runs: HashMap<u64, Range<u32>> = HashMap::default();
        for (&(item, _), at) in holders.iter().zip(0..) {
            runs.entry(item).or_insert(at..at).end = at + 1;
        }

        let compare = |(shared, met): &mut (Vec<u32>, Vec<u32>), &other: &usize| {
            for run in sets[other].iter().filter_map(|item| runs.get(item)) {
                for &(_, slot) in &holders[run.start as usize..run.end as usize] {
                    met.extend((shared[slot as usize] == 0).then_some(slot));
                    shared[slot as usize] += 1;
                }
            }
            let (mut counts, mut taken, mut examples) = ([0; BINS], [0; BINS], Vec::new());
            for slot in met.drain(..) {
                let (query, both) = (queries[slot as usize], std::mem::take(&mut shared[slot as usize]));
                if other < query {
                    let pair = Pair {
                        groups: [other, query],
                        jaccard: jaccard_of_counts(both as usize, sets[other].len(), sets[query].len()),
                    };
                    let bin = bin_of(pair.jaccard);
                    counts[bin] += groups.weight(pair.groups);
                    taken[bin] += 1;
                    examples.extend((taken[bin] <= EXAMPLES_A_DOCUMENT).then_some(pair));
                }
            }
            (counts, examples)
        };
        let mut survey = Self { queries: queries.len(), ..Self::default() };
        for batch in watch.batches("surveying", sets.len()) {
            let scratch = || (vec![0; queries.len()], Vec::new());
            for (counts, examples) in
                groups.order[batch?].par_iter().map_init(scratch, compare).collect::<Vec<_>>()
            {
                survey.counts.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
                for pair in examples {
                    let kept = &mut survey.examples[bin_of(pair.jaccard)];
                    kept.extend((kept.len() < EXAMPLES).then_some(pair));
                }
            }
        }
        Ok(survey)
    }
}
