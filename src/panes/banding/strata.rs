//! All pairs by their similarity: true ones from the tally, those just under the threshold from their
//! own join, and the rest from the survey.

use super::bins::{BINS, Bin};
use super::estimate::Estimate;
use super::groups::GroupPair;
use super::measurements::Measurements;
use super::near;

/// The pairs in one range of similarity.
pub struct Stratum {
    pub range: (f64, f64),
    /// In the whole corpus, with the 95% interval if it is sampled.
    pub pairs: f64,
    pub interval: Option<(f64, f64)>,
    /// Those that were tried.
    pub tried: Bin,
}

impl Stratum {
    fn new(range: (f64, f64), estimate: Estimate, tried: Bin) -> Self {
        Self { range, pairs: estimate.pairs, interval: estimate.sampled.then(|| estimate.interval()), tried }
    }

    fn scale(&mut self, factor: f64) {
        self.pairs *= factor;
        self.interval = self.interval.map(|(low, high)| (low * factor, high));
    }
}

fn edge(bin: usize) -> f64 {
    bin as f64 / BINS as f64
}

/// A range that is known to be empty is left out. One in which a sample met no pair is not.
pub fn all(measured: &Measurements) -> Vec<Stratum> {
    let Measurements { plan, groups, tally, .. } = measured;
    let mut strata: Vec<Stratum> =
        (0..BINS).filter(|&bin| edge(bin) < plan.threshold).map(|bin| below(measured, bin)).collect();
    let true_pairs = tally.total().pairs - groups.identical_pairs as f64;
    keep_within(&mut strata, groups.distinct_pairs() - true_pairs);

    for (bin, tried) in
        tally.bins().into_iter().enumerate().filter(|&(bin, _)| edge(bin + 1) > plan.threshold)
    {
        let range = (edge(bin).max(plan.threshold), edge(bin + 1));
        strata.push(Stratum { pairs: tried.pairs, ..Stratum::new(range, tally.estimate(bin), tried) });
    }
    for stratum in &mut strata {
        let most = groups.distinct_pairs();
        stratum.interval = stratum.interval.map(|(low, high)| (low.min(stratum.pairs), high.min(most)));
    }

    let identical = Bin::identical(groups.identical_pairs);
    strata.push(Stratum::new((1.0, 1.0), Estimate::exact(identical.pairs), identical));
    strata.retain(|stratum| stratum.tried.pairs > 0.0 || stratum.interval.is_some());
    strata
}

fn below(Measurements { plan, survey, near, signatures, .. }: &Measurements, bin: usize) -> Stratum {
    let near = near.filter(|_| bin >= near::first_bin(plan.threshold));
    let source = near.unwrap_or(survey);
    let mut tried = Bin::default();
    for GroupPair { groups: [a, b], jaccard } in
        source.examples[bin].iter().filter(|pair| pair.jaccard < plan.threshold)
    {
        let is_found = plan.banding.is_candidate(signatures.get(*a), signatures.get(*b));
        tried.add(1, *jaccard, is_found, plan.banding.probability(*jaccard));
    }
    let mut stratum = Stratum::new((edge(bin), edge(bin + 1).min(plan.threshold)), source.counts[bin], tried);
    // The survey knows no threshold, so its examples say how much of a bin lies under it.
    let examples = source.examples[bin].len() as f64;
    if tried.pairs < examples {
        stratum.interval.get_or_insert((0.0, stratum.pairs));
        stratum.scale(tried.pairs / examples);
    }
    stratum
}

/// Scales the sampled counts down, if together with the others they pass what is possible.
fn keep_within(strata: &mut [Stratum], possible: f64) {
    let counted: f64 = strata.iter().filter(|one| one.interval.is_none()).map(|one| one.pairs).sum();
    let sampled: f64 = strata.iter().filter(|one| one.interval.is_some()).map(|one| one.pairs).sum();
    let factor = ((possible - counted).max(0.0) / sampled).min(1.0);
    for stratum in strata.iter_mut().filter(|stratum| stratum.interval.is_some()) {
        stratum.scale(factor);
    }
}
