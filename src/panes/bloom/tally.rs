//! The mistakes of many filters added up, and the interval for their rate.

use super::specimen::{Count, Observation, Specimen};
use crate::sketch::stats::wilson;

/// What all the filters of one layout did.
#[derive(Clone, Debug)]
pub struct Tally {
    pub specimen: Specimen,
    pub filters: u64,
    pub queries: u64,
    pub false_positives: u64,
    pub false_negatives: u64,
    fill: f64,
    products: Products,
    /// The counts so far, at points spread evenly on a logarithmic axis.
    pub trace: Vec<Count>,
}

/// Σx², Σx·q and Σq² over the filters, for x false positives in q queries.
#[derive(Clone, Copy, Debug, Default)]
struct Products {
    xx: f64,
    xq: f64,
    qq: f64,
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
            products: Products::default(),
            trace: Vec::new(),
        }
    }

    pub fn add(&mut self, observation: &Observation) {
        for step in &observation.steps {
            let queries = self.queries + step.queries;
            if self.trace.last().is_none_or(|last| queries >= last.queries + last.queries / 10) {
                self.trace
                    .push(Count { queries, false_positives: self.false_positives + step.false_positives });
            }
        }
        let total = observation.steps.last().copied().unwrap_or_default();
        let x = total.false_positives as f64;
        let q = total.queries as f64;
        self.products.xx += x * x;
        self.products.xq += x * q;
        self.products.qq += q * q;
        self.filters += 1;
        self.queries += total.queries;
        self.false_positives += total.false_positives;
        self.false_negatives += observation.false_negatives;
        self.fill += observation.fill;
    }

    pub fn total(&self) -> Count {
        Count { queries: self.queries, false_positives: self.false_positives }
    }

    pub fn fpr(&self) -> f64 {
        self.total().fpr()
    }

    /// The mean share of bits that were set.
    pub fn fill(&self) -> f64 {
        self.fill / self.filters as f64
    }

    /// How many times the variance of independent queries the rate has, because queries to one
    /// filter share its luck. It is measured if there are filters enough.
    fn design_effect(&self) -> f64 {
        let rate = self.fpr();
        let filters = self.filters as f64;
        let queries = self.queries as f64;
        let Products { xx, xq, qq } = self.products;
        let effect = if self.filters >= 30 {
            filters / (filters - 1.0) * (xx - 2.0 * rate * xq + rate * rate * qq)
                / (queries * rate * (1.0 - rate))
        } else {
            1.0 + (queries / filters - 1.0) * self.specimen.relative_variance() * rate / (1.0 - rate)
        };
        if effect.is_finite() { effect.max(1.0) } else { 1.0 }
    }

    /// The interval, `z` standard errors wide, for the rate after some of the queries.
    pub fn interval_at(&self, count: Count, z: f64) -> (f64, f64) {
        wilson(count.fpr(), count.queries as f64 / self.design_effect(), z)
    }

    pub fn interval(&self, z: f64) -> (f64, f64) {
        self.interval_at(self.total(), z)
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::model::{Audience, Watch};
    use crate::sketch::bloom::{Filter, Layout, predicted_fpr, size_for_fpr};
    use crate::sketch::random::stream;
    use crate::sketch::stats::Z95;

    /// The share of 400 measurements whose 95% interval holds the true rate. Its own σ is 0.011.
    fn coverage(layout: Layout, entries: u64, fpr: f64, queries: u64) -> f64 {
        let specimen = Specimen { layout, size: size_for_fpr(fpr, entries).unwrap(), entries };
        let truth = predicted_fpr(layout, specimen.size, entries);
        let watch = Watch::unattended(Audience::Print);
        let covers = |&run: &u64| {
            let mut tally = Tally::new(specimen);
            let filters = specimen.filters(queries);
            let mut filter = Filter::new(layout, specimen.size, 0).unwrap();
            for number in 0..filters {
                filter.reset(stream(run, number));
                tally.add(&specimen.observe(&mut filter, queries / filters, &watch).unwrap());
            }
            let (low, high) = tally.interval(Z95);
            (low..=high).contains(&truth)
        };
        (0..400).into_par_iter().filter(covers).count() as f64 / 400.0
    }

    #[test]
    fn the_interval_holds_the_true_rate_about_95_times_in_100() {
        let cases = [
            (Layout::Classic, 12, 0.1, 200_000),
            (Layout::Blocked, 100, 0.01, 100_000),
            (Layout::Classic, 20_000, 0.5, 20_000),
            (Layout::Blocked, 20_000, 0.01, 60_000),
            (Layout::SplitBlock, 20_000, 0.01, 20_000),
        ];
        for (layout, entries, fpr, queries) in cases {
            let coverage = coverage(layout, entries, fpr, queries);
            assert!((0.915..=0.985).contains(&coverage), "{layout:?} with {entries} entries: {coverage}");
        }
    }
}
