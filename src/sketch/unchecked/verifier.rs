//! Whether a set has a match. An exact join would list every pair of a crowd, where one is enough.
//! So very loose bands propose sets, and the exact similarity decides.

use foldhash::HashSet;
use rayon::prelude::*;

use super::signatures::Signatures;
use super::trial::{HASHES, Input};
use crate::sketch::banding::{Banding, Buckets};
use crate::sketch::minhash::theory_std;
use crate::sketch::set::jaccard_at_least;

/// The chance that a pair on the threshold is proposed.
const RECALL: f64 = 0.9999;

/// The sets of one bucket that are looked at, and that are compared. These keep crowds linear.
const MOST_SEEN: usize = 1024;
const MOST_COMPARED: usize = 32;

pub fn banding(threshold: f64) -> Banding {
    Banding::for_recall(HASHES, threshold, RECALL).unwrap_or(Banding::filling(HASHES, 1))
}

/// Looks among the sets that come before a set, in some order.
pub struct Verifier<'a> {
    input: Input<'a>,
    bands: Vec<Buckets>,
}

impl<'a> Verifier<'a> {
    pub fn new<E: Send>(
        input: Input<'a>,
        signatures: &Signatures,
        order: &(impl Iterator<Item = usize> + Clone + Sync),
        go_on: &(impl Fn() -> Result<(), E> + Sync),
    ) -> Result<Self, E> {
        let banding = banding(input.threshold);
        let buckets = |band| go_on().map(|()| signatures.buckets(banding, band, order.clone()));
        Ok(Self { input, bands: (0..banding.bands).into_par_iter().map(buckets).collect::<Result<_, E>>()? })
    }

    pub fn has_match(&self, set: usize, signatures: &Signatures, counts: impl Fn(usize) -> bool) -> bool {
        let Input { sets, threshold, .. } = self.input;
        let least_estimate = threshold - 5.0 * theory_std(threshold, HASHES);
        let mut compared = HashSet::default();
        self.bands
            .iter()
            .flat_map(|band| {
                band.mates(set).take(MOST_SEEN).filter(|&other| counts(other)).take(MOST_COMPARED)
            })
            .filter(|&other| compared.insert(other) && signatures.estimate(set, other) >= least_estimate)
            .any(|other| jaccard_at_least(sets[set], sets[other], threshold).is_some())
    }
}
