//! The buckets of all the bands.

use rayon::prelude::*;

use super::plan::Plan;
use super::progress::{Cancelled, Meter, OnProgress, Stage};
use super::sign::{Keys, Signatures};
use crate::sketch::banding::{Banding, Buckets};
use crate::sketch::set::Sets;

/// The side on which a set finds its candidates, so that each pair is met once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mates {
    Earlier,
    Later,
}

pub struct Index {
    bands: Vec<Buckets>,
}

impl Index {
    /// An empty set matches nothing, and is left out.
    pub(super) fn of_sets(
        sets: &Sets,
        plan: &Plan,
        mates: Mates,
        on_progress: OnProgress,
    ) -> Result<Self, Cancelled> {
        let keys = Keys::of(sets, plan, on_progress)?;
        let mut order: Vec<usize> = (0..sets.len()).filter(|&set| !sets[set].is_empty()).collect();
        if mates == Mates::Later {
            order.reverse();
        }
        Self::of_keys(plan.banding, sets.len(), &order, |set, band| keys.get(set, band), on_progress)
    }

    /// Each set's mates are the earlier ones.
    pub fn of_signatures(
        signatures: &Signatures,
        banding: Banding,
        on_progress: OnProgress,
    ) -> Result<Self, Cancelled> {
        let order: Vec<usize> = (0..signatures.sets()).collect();
        Self::of_keys(
            banding,
            order.len(),
            &order,
            |set, band| banding.key(signatures.get(set), band),
            on_progress,
        )
    }

    fn of_keys(
        banding: Banding,
        sets: usize,
        order: &[usize],
        key: impl Fn(usize, usize) -> u64 + Sync,
        on_progress: OnProgress,
    ) -> Result<Self, Cancelled> {
        let meter = Meter::new(Stage::Indexing, banding.bands, on_progress);
        let buckets = |band| {
            meter.advance(1)?;
            Ok(Buckets::new(sets, order.iter().map(|&set| (set, key(set, band)))))
        };
        let bands = (0..banding.bands).into_par_iter().map(buckets).collect::<Result<_, Cancelled>>()?;
        Ok(Self { bands })
    }

    /// The sets that entered one of this set's buckets before it, once for each band they share.
    pub fn mates(&self, set: usize) -> impl Iterator<Item = usize> {
        self.bands.iter().flat_map(move |band| band.mates(set))
    }

    /// Done for each set in order of entry, it leaves [`mates`](Self::mates) only the wanted ones.
    pub(super) fn skip(&mut self, set: usize, unwanted: impl Fn(usize) -> bool) {
        for band in &mut self.bands {
            band.skip(set, &unwanted);
        }
    }
}
