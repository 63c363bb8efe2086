//! The buckets of all the bands.

use rayon::prelude::*;

use crate::model::{Stop, Watch};
use crate::panes::common::family::Signatures;
use crate::sketch::banding::{Banding, Buckets};

pub struct Index(pub Vec<Buckets>);

impl Index {
    pub fn build(
        banding: Banding,
        signatures: &Signatures,
        sets: usize,
        watch: &Watch,
    ) -> Result<Self, Stop> {
        let band =
            |band| Buckets::new(sets, (0..sets).map(|set| (set, banding.key(signatures.get(set), band))));
        Self::of_bands(banding.bands, band, watch)
    }

    pub fn of_bands(
        bands: usize,
        band: impl Fn(usize) -> Buckets + Sync,
        watch: &Watch,
    ) -> Result<Self, Stop> {
        let mut all = Vec::new();
        for batch in watch.batches("indexing", bands) {
            all.par_extend(batch?.into_par_iter().map(&band));
        }
        Ok(Self(all))
    }

    /// The sets that entered one of this set's buckets before it, once for each band they share.
    pub fn mates(&self, set: usize) -> impl Iterator<Item = usize> {
        self.0.iter().flat_map(move |band| band.mates(set))
    }
}
