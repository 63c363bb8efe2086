//! The buckets of all the bands, over signatures that are in memory.

use rayon::prelude::*;

use crate::dedup::Signatures;
use crate::model::{Stop, Watch};
use crate::sketch::banding::{Banding, Buckets};

pub struct Index {
    bands: Vec<Buckets>,
}

impl Index {
    pub fn of(signatures: &Signatures, banding: Banding, watch: &Watch) -> Result<Self, Stop> {
        let sets = signatures.sets();
        let buckets = |band| {
            watch.progress("banding-doing-indexing", None)?;
            Ok(Buckets::new(sets, (0..sets).map(|set| (set, banding.key(signatures.get(set), band)))))
        };
        Ok(Self { bands: (0..banding.bands).into_par_iter().map(buckets).collect::<Result<_, Stop>>()? })
    }

    /// The earlier sets in this set's buckets, once for each band that they share.
    pub fn mates(&self, set: usize) -> impl Iterator<Item = usize> {
        self.bands.iter().flat_map(move |band| band.mates(set))
    }
}
