//! The false positives of many filters added up, and the interval for their rate.

use crate::model::outcome::Cell;
use crate::sketch::stats::{SURPRISE, Z95, poisson_tail, wilson};

/// Absent keys that were tried, and how many of them passed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Count {
    pub queries: u64,
    pub false_positives: u64,
}

impl Count {
    pub fn fpr(self) -> f64 {
        self.false_positives as f64 / self.queries as f64
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mistakes {
    pub filters: u64,
    pub total: Count,
    products: Products,
    /// The variance of the rate from one filter to the next over the rate squared, in theory.
    relative_variance: f64,
}

/// Σx², Σx·q and Σq² over the filters, for x false positives in q queries.
#[derive(Clone, Copy, Debug, Default)]
struct Products {
    xx: f64,
    xq: f64,
    qq: f64,
}

impl Mistakes {
    pub fn new(relative_variance: f64) -> Self {
        Self { relative_variance, ..Self::default() }
    }

    /// Adds what one more filter did.
    pub fn add(&mut self, count: Count) {
        let x = count.false_positives as f64;
        let q = count.queries as f64;
        self.products.xx += x * x;
        self.products.xq += x * q;
        self.products.qq += q * q;
        self.filters += 1;
        self.total.queries += count.queries;
        self.total.false_positives += count.false_positives;
    }

    /// How many times the variance of independent queries the rate has, because queries to one
    /// filter share its luck. It is measured if there are filters enough.
    fn design_effect(&self) -> f64 {
        let rate = self.total.fpr();
        let filters = self.filters as f64;
        let queries = self.total.queries as f64;
        let Products { xx, xq, qq } = self.products;
        let effect = if self.filters >= 30 {
            filters / (filters - 1.0) * (xx - 2.0 * rate * xq + rate * rate * qq)
                / (queries * rate * (1.0 - rate))
        } else {
            1.0 + (queries / filters - 1.0) * self.relative_variance * rate / (1.0 - rate)
        };
        if effect.is_finite() { effect.max(1.0) } else { 1.0 }
    }

    /// The interval, `z` standard errors wide, for the rate after some of the queries.
    pub fn interval_at(&self, count: Count, z: f64) -> (f64, f64) {
        wilson(count.fpr(), count.queries as f64 / self.design_effect(), z)
    }

    pub fn interval(&self, z: f64) -> (f64, f64) {
        self.interval_at(self.total, z)
    }

    /// Without a single mistake, all that is known is a bound.
    pub fn rate(&self) -> Cell {
        if self.total.false_positives == 0 {
            Cell::Below(self.interval(Z95).1)
        } else {
            self.total.fpr().into()
        }
    }

    pub fn allow(&self, predicted: f64, z: f64) -> bool {
        let (low, high) = self.interval(z);
        (low..=high).contains(&predicted)
    }

    /// With only a few mistakes the normal approximation cries wolf, so the Poisson tail must agree.
    pub fn are_surprising(&self, predicted: f64) -> bool {
        let expected = predicted * self.total.queries as f64;
        !self.allow(predicted, SURPRISE)
            && (expected > 100.0 || poisson_tail(expected, self.total.false_positives) < 3e-5)
    }
}

/// How many fresh filters share the queries. Small filters differ from each other far more than
/// their queries do, so thousands are built. A large one answers no more queries than it has
/// entries, which keeps its own luck a small part of the error.
pub fn filters_for(entries: u64, queries: u64) -> u64 {
    if entries <= 2000 { queries.min(2000).max(queries >> 20) } else { queries.div_ceil(entries) }
}

/// The relative variance of a classic Bloom filter's rate.
pub fn bloom_variance(bits: u64, hashes: u32, entries: u64) -> f64 {
    let bits = bits as f64;
    let hashes = f64::from(hashes);
    let load = hashes * entries as f64 / bits;
    let clear = (-load).exp();
    (hashes.powi(2) * clear * (1.0 - (1.0 + load) * clear) / (bits * (1.0 - clear).powi(2))).max(0.0)
}
