//! What a few sets, the queries, share with each of many others, without comparing them pair by pair.

use std::ops::Range;

use foldhash::HashMap;
use rayon::prelude::*;

/// For each item of a query, the queries that hold it.
pub struct Holders {
    queries: usize,
    /// In rising order within each item's run.
    of_items: Vec<u32>,
    runs: HashMap<u64, Range<u32>>,
    /// A bit for each item, which turns most others away before the map.
    marks: Vec<u64>,
}

impl Holders {
    pub fn of<'a>(queries: impl ExactSizeIterator<Item = &'a [u64]>) -> Self {
        let count = queries.len();
        let mut postings: Vec<(u64, u32)> = Vec::new();
        for (set, query) in queries.zip(0..) {
            postings.extend(set.iter().map(|&item| (item, query)));
        }
        postings.par_sort_unstable();
        let mut runs = HashMap::default();
        let mut marks = vec![0; (postings.len() / 4).next_power_of_two().max(2)];
        let mut start = 0;
        for run in postings.chunk_by(|a, b| a.0 == b.0) {
            let (word, bit) = mark(&marks, run[0].0);
            marks[word] |= bit;
            runs.insert(run[0].0, start..start + run.len() as u32);
            start += run.len() as u32;
        }
        Self { queries: count, of_items: postings.into_iter().map(|(_, query)| query).collect(), runs, marks }
    }

    /// One thread's means of counting.
    pub fn counter(&self) -> Counter<'_> {
        Counter { holders: self, shared: vec![0; self.queries], met: vec![0; self.queries + 1], steps: 0 }
    }

    fn of_item(&self, item: u64) -> &[u32] {
        let (word, bit) = mark(&self.marks, item);
        let run = if self.marks[word] & bit == 0 { None } else { self.runs.get(&item) };
        run.map_or(&[], |run| &self.of_items[run.start as usize..run.end as usize])
    }
}

/// About how many steps one such query takes against all of so many others. It tries a
/// few of them.
pub fn steps_a_query<'a>(queries: &[&[u64]], others: usize, other: impl Fn(usize) -> &'a [u64]) -> f64 {
    const TRIED: usize = 200;
    let holders = Holders::of(queries.iter().copied());
    let mut counter = holders.counter();
    let stride = others.div_ceil(TRIED).max(1);
    for set in (0..others).step_by(stride).map(other) {
        counter.overlaps(set, 0, |_, _| {});
    }
    (counter.steps * stride as u64) as f64 / queries.len().max(1) as f64 + 1.0
}

fn mark(marks: &[u64], item: u64) -> (usize, u64) {
    let hash = item.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((hash >> (64 - marks.len().ilog2())) as usize, 1 << (hash >> 20 & 63))
}

pub struct Counter<'a> {
    holders: &'a Holders,
    shared: Vec<u32>,
    met: Vec<u32>,
    /// The work so far: each shared item, and each pair that shares any.
    steps: u64,
}

impl Counter<'_> {
    /// Calls `each` with every query from `first` on that shares something with the set, and how much.
    pub fn overlaps(&mut self, set: &[u64], first: usize, mut each: impl FnMut(usize, usize)) {
        let mut met = 0;
        for &item in set {
            let holders = self.holders.of_item(item);
            let passed =
                if first == 0 { 0 } else { holders.partition_point(|&query| (query as usize) < first) };
            for &query in &holders[passed..] {
                // Whether a query is new is hard to foresee, so it is noted either way.
                self.met[met] = query;
                met += usize::from(self.shared[query as usize] == 0);
                self.shared[query as usize] += 1;
            }
            self.steps += (holders.len() - passed) as u64;
        }
        self.steps += 4 * met as u64;
        for &query in &self.met[..met] {
            each(query as usize, std::mem::take(&mut self.shared[query as usize]) as usize);
        }
    }
}
