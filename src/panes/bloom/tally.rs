//! What all the filters of one layout did.

use super::specimen::{Observation, Specimen};
use crate::panes::common::mistakes::{Count, Mistakes, bloom_variance};

#[derive(Clone, Debug)]
pub struct Tally {
    pub specimen: Specimen,
    pub mistakes: Mistakes,
    pub false_negatives: u64,
    fill: f64,
    /// The counts so far, at points spread evenly on a logarithmic axis.
    pub trace: Vec<Count>,
}

impl Tally {
    pub fn new(specimen: Specimen) -> Self {
        let Specimen { layout, size, entries } = specimen;
        let mistakes = Mistakes::new(bloom_variance(size.bits(), layout.hashes(size), entries));
        Self { specimen, mistakes, false_negatives: 0, fill: 0.0, trace: Vec::new() }
    }

    pub fn add(&mut self, observation: &Observation) {
        let before = self.mistakes.total;
        for step in &observation.steps {
            let queries = before.queries + step.queries;
            if self.trace.last().is_none_or(|last| queries >= last.queries + last.queries / 10) {
                self.trace
                    .push(Count { queries, false_positives: before.false_positives + step.false_positives });
            }
        }
        self.mistakes.add(observation.steps.last().copied().unwrap_or_default());
        self.false_negatives += observation.false_negatives;
        self.fill += observation.fill;
    }

    /// The mean share of bits that were set.
    pub fn fill(&self) -> f64 {
        self.fill / self.mistakes.filters as f64
    }
}

#[cfg(test)]
mod tests {
    use rayon::prelude::*;

    use super::*;
    use crate::model::{Audience, Watch};
    use crate::panes::common::mistakes::filters_for;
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
            let filters = filters_for(entries, queries);
            let mut filter = Filter::new(layout, specimen.size, 0).unwrap();
            for number in 0..filters {
                filter.reset(stream(run, number));
                tally.add(&specimen.observe(&mut filter, queries / filters, &watch).unwrap());
            }
            let (low, high) = tally.mistakes.interval(Z95);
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
