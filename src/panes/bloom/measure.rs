//! Building real filters and counting their mistakes.

use std::ops::Range;
use std::time::Instant;

use crate::model::{Stop, Watch};
use crate::sketch::bloom::{Filter, Layout, Size};
use crate::sketch::stats::{median, wilson};

/// A filter to build. The keys below `entries` go in, and the keys from [`ABSENT`] up do not.
#[derive(Clone, Copy, Debug)]
pub struct Specimen {
    pub layout: Layout,
    pub size: Size,
    pub entries: u64,
}

pub const ABSENT: u64 = 1 << 63;

/// What one filter did.
pub struct Observation {
    /// Queries and false positives so far, at rising points up to all its queries.
    steps: Vec<(u64, u64)>,
    false_negatives: u64,
    fill: f64,
}

impl Specimen {
    /// Feeds the keys to `each` in chunks of about a millisecond's work at most.
    pub fn feed(self, keys: Range<u64>, watch: &Watch, mut each: impl FnMut(&[u64])) -> Result<(), Stop> {
        let at_once = ((1 << 16) / u64::from(self.layout.hashes(self.size))).clamp(1, 4096);
        let mut chunk = Vec::new();
        for start in keys.clone().step_by(at_once as usize) {
            if keys.end - keys.start > 1 << 22 {
                watch.progress(
                    "a large filter",
                    (start - keys.start) as f64 / (keys.end - keys.start) as f64,
                )?;
            }
            watch.check()?;
            chunk.clear();
            chunk.extend(start..keys.end.min(start + at_once));
            each(&chunk);
        }
        Ok(())
    }

    pub fn count_present(self, filter: &Filter, keys: Range<u64>, watch: &Watch) -> Result<u64, Stop> {
        let mut present = 0;
        self.feed(keys, watch, |chunk| present += filter.count_present(chunk) as u64)?;
        Ok(present)
    }

    /// How many fresh filters share the queries. Small filters differ from each other far more than
    /// their queries do, so thousands are built. A large one answers no more queries than it has
    /// entries, which keeps its own luck a small part of the error.
    pub fn filters(self, queries: u64) -> u64 {
        if self.entries <= 2000 {
            queries.min(2000).max(queries >> 20)
        } else {
            queries.div_ceil(self.entries)
        }
    }

    /// The fewest filters that a thread may be given: all, if one for each thread would be over the budget.
    pub fn least_share(self, budget: u64) -> usize {
        let bytes = self.layout.bits(self.size) / 8;
        if bytes.saturating_mul(rayon::current_num_threads() as u64) > budget { usize::MAX } else { 1 }
    }

    /// Fills an empty filter, and tries every entry and `queries` absent keys on it.
    pub fn observe(self, filter: &mut Filter, queries: u64, watch: &Watch) -> Result<Observation, Stop> {
        self.feed(0..self.entries, watch, |chunk| filter.insert_all(chunk))?;
        let false_negatives = self.entries - self.count_present(filter, 0..self.entries, watch)?;
        let (mut steps, mut asked, mut wrong) = (Vec::new(), 0, 0);
        while asked < queries {
            let until = (asked + asked / 8).max(asked + 500).min(queries);
            wrong += self.count_present(filter, ABSENT + asked..ABSENT + until, watch)?;
            asked = until;
            steps.push((asked, wrong));
        }
        Ok(Observation { steps, false_negatives, fill: filter.fill() })
    }

    /// Nanoseconds an insert and a negative query on a filled filter, hashing included. Inserting
    /// has no branch, so putting an entry in again costs what it did the first time.
    pub fn time(self, filter: &mut Filter) -> [f64; 2] {
        const ROUNDS: usize = 9;
        let count = ((1 << 17) / self.layout.hashes(self.size) as usize).clamp(4, 20_000);
        let (mut entries, mut absent) = ((0..self.entries).cycle(), ABSENT..);
        let (mut inserts, mut queries) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            let entries: Vec<u64> = entries.by_ref().take(count).collect();
            let absent: Vec<u64> = absent.by_ref().take(count).collect();
            let started = Instant::now();
            filter.insert_all(&entries);
            let inserted = Instant::now();
            std::hint::black_box(filter.count_present(&absent));
            queries.push(inserted.elapsed().as_nanos() as f64 / count as f64);
            inserts.push((inserted - started).as_nanos() as f64 / entries.len() as f64);
        }
        [median(&mut inserts), median(&mut queries)]
    }

    /// The variance of the rate from one classic filter to the next, over the rate squared.
    fn relative_variance(self) -> f64 {
        let (bits, hashes) = (self.size.bits() as f64, f64::from(self.layout.hashes(self.size)));
        let load = hashes * self.entries as f64 / bits;
        let clear = (-load).exp();
        (hashes.powi(2) * clear * (1.0 - (1.0 + load) * clear) / (bits * (1.0 - clear).powi(2))).max(0.0)
    }
}

/// What all the filters of one layout did.
#[derive(Clone, Debug)]
pub struct Tally {
    pub specimen: Specimen,
    pub filters: u64,
    pub queries: u64,
    pub false_positives: u64,
    pub false_negatives: u64,
    fill: f64,
    /// Σx², Σx·q and Σq² over the filters, for x false positives in q queries.
    products: [f64; 3],
    /// Queries and false positives so far, at points spread evenly on a logarithmic axis.
    pub trace: Vec<(u64, u64)>,
}

impl Tally {
    pub fn new(specimen: Specimen) -> Self {
        Self {
            specimen,
            filters: 0,
            queries: 0,
            false_positives: 0,
            false_negatives: 0,
            fill: 0.0,
            products: [0.0; 3],
            trace: Vec::new(),
        }
    }

    pub fn add(&mut self, observation: &Observation) {
        for (asked, wrong) in &observation.steps {
            if self.trace.last().is_none_or(|&(last, _)| self.queries + asked >= last + last / 10) {
                self.trace.push((self.queries + asked, self.false_positives + wrong));
            }
        }
        let (asked, wrong) = observation.steps.last().copied().unwrap_or_default();
        let (q, x) = (asked as f64, wrong as f64);
        self.products = [self.products[0] + x * x, self.products[1] + x * q, self.products[2] + q * q];
        self.filters += 1;
        self.queries += asked;
        self.false_positives += wrong;
        self.false_negatives += observation.false_negatives;
        self.fill += observation.fill;
    }

    pub fn fpr(&self) -> f64 {
        self.false_positives as f64 / self.queries as f64
    }

    /// The mean share of bits that were set.
    pub fn fill(&self) -> f64 {
        self.fill / self.filters as f64
    }

    /// How many times the variance of independent queries the rate has, because queries to one
    /// filter share its luck. It is measured if there are filters enough.
    fn design_effect(&self) -> f64 {
        let (rate, filters, queries) = (self.fpr(), self.filters as f64, self.queries as f64);
        let [xx, xq, qq] = self.products;
        let effect = if self.filters >= 30 {
            filters / (filters - 1.0) * (xx - 2.0 * rate * xq + rate * rate * qq)
                / (queries * rate * (1.0 - rate))
        } else {
            1.0 + (queries / filters - 1.0) * self.specimen.relative_variance() * rate / (1.0 - rate)
        };
        if effect.is_finite() { effect.max(1.0) } else { 1.0 }
    }

    /// The interval, `z` standard errors wide, for the rate after some of the queries.
    pub fn interval_at(&self, (queries, false_positives): (u64, u64), z: f64) -> (f64, f64) {
        wilson(false_positives as f64 / queries as f64, queries as f64 / self.design_effect(), z)
    }

    pub fn interval(&self, z: f64) -> (f64, f64) {
        self.interval_at((self.queries, self.false_positives), z)
    }
}
