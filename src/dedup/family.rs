//! The hash families that can sign a corpus.

use crate::sketch::minhash::{Fast, Linear, MinHash, Mixed};

/// From this mean set size up, `fast` signs faster than `mixed`. The choice must not depend on the
/// processor, so it lies between the crossing points of AVX2 and AVX-512.
const FAST_FROM: usize = 150;

/// The family is chosen by so many documents from the start, so that signing need not wait for the rest.
pub const OPENING: usize = 256;

/// With so many items, the opening's mean is high enough whatever follows.
pub const DECISIVE_ITEMS: usize = FAST_FROM * OPENING;

/// A family of [`minhash`](crate::sketch::minhash) that takes any 64-bit item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// See [`Linear`].
    Linear,
    /// See [`Mixed`].
    Mixed,
    /// See [`Fast`].
    Fast,
}

impl Family {
    /// The unbiased family that signs sets of this mean size faster.
    pub fn fastest_for(mean_size: usize) -> Self {
        if mean_size >= FAST_FROM { Self::Fast } else { Self::Mixed }
    }

    pub(super) fn draw(self, hashes: usize, seed: u64) -> Box<dyn MinHash> {
        match self {
            Self::Linear => Box::new(Linear::new(hashes, seed)),
            Self::Mixed => Box::new(Mixed::new(hashes, seed)),
            Self::Fast => Box::new(Fast::new(hashes, seed)),
        }
    }
}
