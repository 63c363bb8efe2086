//! The pipeline itself, run several times.

use foldhash::HashMap;
use rayon::prelude::*;

use super::signatures::Signatures;
use super::trial::{Input, Trial};
use super::verifier::Verifier;
use crate::sketch::banding::{Banding, sift};

/// The bands whose keys are made while a signature is in the cache.
const BANDS_A_PASS: usize = 8;

pub struct Pipeline<'a> {
    input: Input<'a>,
    runs: Vec<Signatures>,
    /// Only if the pairs are not known.
    earlier: Option<Verifier<'a>>,
    /// Whether another set reaches the threshold with each.
    matched: Vec<bool>,
}

/// The documents of one run.
#[derive(Default)]
struct Counts {
    removed: u64,
    wrongly_removed: u64,
    left: u64,
    distinct_removed: u64,
}

impl<'a> Pipeline<'a> {
    pub fn new<E: Send>(
        input: Input<'a>,
        runs: usize,
        go_on: &(impl Fn() -> Result<(), E> + Sync),
    ) -> Result<Self, E> {
        let all = 0..input.sets.len();
        let runs: Vec<Signatures> =
            (0..runs.max(1)).map(|run| Signatures::of(input.sets, run, go_on)).collect::<Result<_, E>>()?;
        let mut matched = vec![false; all.len()];
        if let Some(pairs) = input.pairs {
            for &set in pairs.as_flattened() {
                matched[set as usize] = true;
            }
            return Ok(Self { input, runs, earlier: None, matched });
        }
        let mut mark = |verifier: &Verifier| {
            matched.par_iter_mut().enumerate().try_for_each(|(set, matched)| {
                *matched = *matched || verifier.has_match(set, &runs[0], |_| true);
                go_on()
            })
        };
        mark(&Verifier::new(input, &runs[0], &all.clone().rev(), go_on)?)?;
        let earlier = Verifier::new(input, &runs[0], &all, go_on)?;
        mark(&earlier)?;
        Ok(Self { input, runs, earlier: Some(earlier), matched })
    }

    pub fn trial<E: Send>(
        &self,
        banding: Banding,
        go_on: &(impl Fn() -> Result<(), E> + Sync),
    ) -> Result<Trial, E> {
        let run = |signatures| self.count(&self.kept(banding, signatures, go_on)?, go_on);
        let runs: Vec<Counts> = self.runs.par_iter().map(run).collect::<Result<_, E>>()?;
        let mean = |of: fn(&Counts) -> u64| runs.iter().map(of).sum::<u64>() as f64 / runs.len() as f64;
        let wrongly_removed = mean(|run| run.wrongly_removed);
        let squares: f64 =
            runs.iter().map(|run| (run.wrongly_removed as f64 - wrongly_removed).powi(2)).sum();
        // Few runs can agree by luck. Rare independent events have a variance equal to their mean.
        let variance = (squares / (runs.len() - 1).max(1) as f64).max(wrongly_removed);
        Ok(Trial {
            banding,
            removed: mean(|run| run.removed),
            wrongly_removed,
            spread: variance.sqrt(),
            left: mean(|run| run.left),
            distinct_removed: mean(|run| run.distinct_removed),
        })
    }

    /// Whether each set is the first of its group.
    fn kept<E>(
        &self,
        banding: Banding,
        signatures: &Signatures,
        go_on: &impl Fn() -> Result<(), E>,
    ) -> Result<Vec<bool>, E> {
        let all = 0..self.input.sets.len();
        let mut parents: Vec<usize> = all.clone().collect();
        for first in (0..banding.bands).step_by(BANDS_A_PASS) {
            go_on()?;
            for keyed in signatures.keys(banding, first..banding.bands.min(first + BANDS_A_PASS)) {
                let mut first_in = HashMap::default();
                for (key, set) in sift(keyed) {
                    // Joining each set to the first of its bucket joins as much as all their pairs do.
                    let a = root(&mut parents, set as usize);
                    let b = root(&mut parents, *first_in.entry(key).or_insert(set) as usize);
                    parents[a.max(b)] = a.min(b);
                }
            }
        }
        Ok(all.map(|set| parents[set] == set).collect())
    }

    fn count<E>(&self, kept: &[bool], go_on: &impl Fn() -> Result<(), E>) -> Result<Counts, E> {
        let mut counts = Counts::default();
        let mut is_left = vec![false; kept.len()];
        for &[a, b] in self.input.pairs.unwrap_or_default() {
            is_left[a.max(b) as usize] |= kept[a as usize] & kept[b as usize];
        }
        for (set, &copies) in self.input.copies.iter().enumerate() {
            let removed = copies - u64::from(kept[set]);
            counts.removed += removed;
            counts.distinct_removed += removed.min(1);
            if !self.matched[set] && copies == 1 {
                counts.wrongly_removed += removed;
            }
            if let Some(earlier) = self.earlier.as_ref().filter(|_| self.matched[set] && kept[set]) {
                go_on()?;
                let may_match = |other: usize| kept[other] && self.matched[other];
                is_left[set] = earlier.has_match(set, &self.runs[0], may_match);
            }
            counts.left += u64::from(is_left[set]);
        }
        Ok(counts)
    }
}

/// The first set of a group. It halves the path on its way.
fn root(parents: &mut [usize], mut set: usize) -> usize {
    while parents[set] != set {
        parents[set] = parents[parents[set]];
        set = parents[set];
    }
    set
}
