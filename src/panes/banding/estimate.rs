//! A count of pairs from a sample of queries, with its 95% interval.
//!
//! A few queries hold most of the pairs, so the count is far from normal. The interval is a gamma
//! distribution's, and its upper end allows for one more query as large as any (Fay and Feuer, 1997).

use crate::sketch::stats::{Z95, gamma_quantile};

#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    pub pairs: f64,
    pub sampled: bool,
    /// The pairs that were really met.
    seen: f64,
    variance: f64,
    /// The most that one query outside the sample is likely to add.
    unseen: f64,
}

/// A count that may have been scaled up or averaged.
pub fn rounded(count: f64) -> u64 {
    count.round() as u64
}

impl Estimate {
    pub fn exact(pairs: f64) -> Self {
        Self { pairs, seen: pairs, ..Self::default() }
    }

    /// The pairs of a sample with this variance, where each stands for `factor` pairs of the whole.
    pub fn scaled(pairs: f64, variance: f64, factor: f64) -> Self {
        let variance = variance * factor * factor;
        Self {
            pairs: pairs * factor,
            sampled: factor > 1.0 || variance > 0.0,
            seen: 0.0,
            variance,
            unseen: factor - 1.0,
        }
    }

    pub fn variance(&self) -> f64 {
        self.variance
    }

    /// One query's pairs, where it stands for `factor` queries.
    pub fn add(&mut self, pairs: f64, factor: f64) {
        self.add_all(&Spread { sum: pairs, squares: pairs * pairs, largest: pairs }, factor);
    }

    pub fn add_all(&mut self, spread: &Spread, factor: f64) {
        self.pairs += factor * spread.sum;
        self.seen += spread.sum;
        self.variance += factor * (factor - 1.0) * spread.squares;
        self.unseen = self.unseen.max((factor - 1.0) * spread.largest);
    }

    /// Marks it as from a sample, outside which one query may add so many pairs.
    #[must_use]
    pub fn allowing_for(self, unseen: Option<f64>) -> Self {
        Self { sampled: unseen.is_some(), unseen: self.unseen.max(unseen.unwrap_or(0.0)), ..self }
    }

    pub fn unseen(&self) -> f64 {
        self.unseen
    }

    pub fn interval(&self) -> (f64, f64) {
        if !self.sampled {
            return (self.pairs, self.pairs);
        }
        let low = gamma_quantile(self.pairs, self.variance, -Z95);
        let high = gamma_quantile(self.pairs + self.unseen, self.variance + self.unseen.powi(2), Z95);
        (low.max(self.seen).min(self.pairs), high)
    }
}

/// The pairs of several queries.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spread {
    sum: f64,
    squares: f64,
    largest: f64,
}

impl Spread {
    pub fn add(&mut self, pairs: f64) {
        self.sum += pairs;
        self.squares += pairs * pairs;
        self.largest = self.largest.max(pairs);
    }
}
