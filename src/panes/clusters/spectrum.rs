//! All pairs by their exact similarity, for every threshold at once.
//!
//! Documents are taken in a random order, in batches, and each is compared with all that come before it
//! in the input. So the counts are a fair sample at any time, and exact once all have been taken.

use foldhash::HashMap;
use rayon::prelude::*;

use super::input::Labels;
use crate::dedup::{Match, Measure};
use crate::model::{Stop, Watch};
use crate::sketch::overlap::{Holders, steps_a_query};
use crate::sketch::random::mix;
use crate::sketch::set::{Sets, jaccard_of_counts};

/// A bin for each hundredth, and one for 1.
pub const BINS: usize = 101;

/// The pairs that are kept of each bin, from a twentieth up.
const EXAMPLES: usize = 6;
const FIRST_EXAMPLE_BIN: usize = 5;

/// The first batch is small, so that a first picture comes soon.
const FIRST_QUERIES: usize = 256;
const FIRST_STEPS: f64 = 5e7;
const LEAST_QUERIES: usize = 8;
const ITEMS_A_BATCH: usize = 1 << 20;

/// The sets, of which pairs are counted.
#[derive(Clone, Copy)]
pub struct Pairing<'a> {
    pub sets: &'a Sets,
    pub against: Option<&'a Sets>,
    pub measure: Measure,
    pub labels: Option<&'a Labels>,
}

#[derive(Clone)]
pub struct Counts {
    pub pairs: [u64; BINS],
    /// Those of them whose labels are the same.
    pub true_pairs: [u64; BINS],
    pub examples: Vec<Vec<Match>>,
}

pub struct Spectrum {
    pub counts: Counts,
    /// The documents so far, by the bin of their most similar earlier one.
    pub nearest: [u64; BINS],
    /// Their pairs with the same label, however unlike.
    pub labelled_pairs: u64,
    pub queries: usize,
    order: Vec<usize>,
    /// How many of them the allowed work will reach, and how many come in the next batch.
    goal: usize,
    batch: usize,
    /// For each document, the others that have its label.
    namesakes: Vec<u32>,
}

/// The first bin whose pairs all reach a threshold.
pub fn first_bin(threshold: f64) -> usize {
    (100.0 * threshold - 1e-9).ceil() as usize
}

impl Spectrum {
    /// It will take about `most_steps`, and be a sample if that is too few.
    pub fn new(pairing: Pairing, most_steps: f64) -> Self {
        let mut order: Vec<usize> = (0..pairing.sets.len()).collect();
        order.par_sort_unstable_by_key(|&document| mix(document as u64));
        let steps = cost_of_a_query(pairing, &order);
        let affordable = |allowed: f64| ((allowed / steps) as usize).max(LEAST_QUERIES);
        Self {
            counts: Counts::new(),
            nearest: [0; BINS],
            labelled_pairs: 0,
            queries: 0,
            goal: affordable(most_steps).min(order.len()),
            batch: affordable(FIRST_STEPS).min(FIRST_QUERIES),
            order,
            namesakes: pairing.labels.map(namesakes).unwrap_or_default(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.queries == self.goal
    }

    pub fn is_sampled(&self) -> bool {
        self.queries < self.order.len()
    }

    /// Takes one more batch. If it is cancelled, nothing has changed.
    pub fn advance(&mut self, pairing: Pairing, watch: &Watch) -> Result<(), Stop> {
        let most = self.batch.min(ITEMS_A_BATCH.div_ceil(pairing.sets.mean_size()));
        let mut queries = self.order[self.queries..self.goal.min(self.queries + most)].to_vec();
        queries.sort_unstable();
        let holders = Holders::of(queries.iter().map(|&query| &pairing.sets[query]));
        let others = pairing.against.unwrap_or(pairing.sets).len();
        let share = self.queries as f64 / self.goal as f64;
        let (counts, nearest) = (0..others)
            .into_par_iter()
            .with_min_len(others.div_ceil(16 * rayon::current_num_threads()).max(1))
            .try_fold(
                || (holders.counter(), Counts::new(), vec![0; queries.len()]),
                |(mut counter, mut counts, mut nearest), other| {
                    if other % 64 == 0 {
                        watch.progress("clusters-doing-comparing", share)?;
                    }
                    let (set, first) = pairing.other(other, &queries);
                    counter.overlaps(set, first, |slot, shared| {
                        let bin = counts.add(pairing, queries[slot], other, shared);
                        nearest[slot] = bin.max(nearest[slot]);
                    });
                    Ok::<_, Stop>((counter, counts, nearest))
                },
            )
            .map(|part| part.map(|(_, counts, nearest)| (counts, nearest)))
            .try_reduce_with(|(mut counts, nearest), (more, nearer)| {
                counts.merge(more);
                Ok((counts, nearest.into_iter().zip(nearer).map(|(a, b)| a.max(b)).collect()))
            })
            .unwrap_or_else(|| Ok((Counts::new(), Vec::new())))?;

        self.counts.merge(counts);
        for bin in nearest {
            self.nearest[bin] += 1;
        }
        let namesakes = queries.iter().filter_map(|&query| self.namesakes.get(query));
        self.labelled_pairs += namesakes.map(|&count| u64::from(count)).sum::<u64>();
        self.queries += queries.len();
        self.batch = self.batch.saturating_mul(8);
        Ok(())
    }
}

impl Pairing<'_> {
    /// One of the others, and the first of some sorted queries that it makes a pair with.
    fn other(&self, other: usize, queries: &[usize]) -> (&[u64], usize) {
        match self.against {
            Some(against) => (&against[other], 0),
            None => (&self.sets[other], queries.partition_point(|&query| query <= other)),
        }
    }
}

impl Counts {
    fn new() -> Self {
        Self { pairs: [0; BINS], true_pairs: [0; BINS], examples: vec![Vec::new(); BINS] }
    }

    /// Counts a pair, and gives its bin.
    fn add(&mut self, pairing: Pairing, document: usize, other: usize, shared: usize) -> usize {
        let size = pairing.sets[document].len();
        let other_size = pairing.against.unwrap_or(pairing.sets)[other].len();
        let whole = if pairing.measure == Measure::Jaccard { size + other_size - shared } else { other_size };
        let bin = 100 * shared / whole;
        self.pairs[bin] += 1;
        if let Some(labels) = pairing.labels {
            let label = labels.main[document];
            self.true_pairs[bin] += u64::from(label.is_some() && label == labels.others()[other]);
        }
        if bin >= FIRST_EXAMPLE_BIN && self.wants(bin, document, other) {
            let jaccard = jaccard_of_counts(shared, size, other_size);
            self.keep(
                bin,
                Match { document, other, jaccard, containment: shared as f64 / other_size as f64 },
            );
        }
        bin
    }

    /// The examples are those with the lowest hashes, which is fair and depends on no order.
    fn wants(&self, bin: usize, document: usize, other: usize) -> bool {
        let last = self.examples[bin].get(EXAMPLES - 1);
        last.is_none_or(|last| lot(document, other) < lot(last.document, last.other))
    }

    fn keep(&mut self, bin: usize, pair: Match) {
        let examples = &mut self.examples[bin];
        examples.push(pair);
        examples.sort_by_key(|pair| lot(pair.document, pair.other));
        examples.truncate(EXAMPLES);
    }

    fn merge(&mut self, more: Self) {
        for (bin, examples) in more.examples.into_iter().enumerate() {
            self.pairs[bin] += more.pairs[bin];
            self.true_pairs[bin] += more.true_pairs[bin];
            for pair in examples {
                self.keep(bin, pair);
            }
        }
    }
}

fn lot(document: usize, other: usize) -> u64 {
    mix((document as u64) << 32 | other as u64)
}

/// The work that one query will take.
fn cost_of_a_query(pairing: Pairing, order: &[usize]) -> f64 {
    let mean_size = pairing.sets.mean_size();
    let tried = order.iter().take(FIRST_QUERIES.min(ITEMS_A_BATCH.div_ceil(8 * mean_size)));
    let queries: Vec<&[u64]> = tried.map(|&query| &pairing.sets[query]).collect();
    let others = pairing.against.unwrap_or(pairing.sets);
    let met_share = if pairing.against.is_some() { 1.0 } else { 0.5 };
    // Each batch also looks up every item of the others.
    let lookups = (others.len() * others.mean_size()) as f64 * mean_size as f64 / ITEMS_A_BATCH as f64;
    met_share * steps_a_query(&queries, others.len(), |other| &others[other]) + 8.0 * lookups
}

fn namesakes(labels: &Labels) -> Vec<u32> {
    let mut seen: HashMap<u32, u32> = HashMap::default();
    for &label in labels.against.iter().flatten().flatten() {
        *seen.entry(label).or_default() += 1;
    }
    let before = |&label: &Option<u32>| {
        let Some(label) = label else { return 0 };
        let count = seen.entry(label).or_default();
        let before = *count;
        *count += u32::from(labels.against.is_none());
        before
    };
    labels.main.iter().map(before).collect()
}
