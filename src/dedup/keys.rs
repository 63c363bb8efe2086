//! The keys of a document. Two documents that share a key are a candidate pair.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::family::Family;
use super::plan::Plan;
use super::progress::{Cancelled, Meter};
use super::rarity::{Rarity, front, front_length, hash_of_rank};
use super::sign::sign_in_parts;
use crate::sketch::banding::Banding;
use crate::sketch::minhash::MinHash;
use crate::sketch::random::mix;

/// A hash, of which the high bits count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(u64);

impl Key {
    fn strong(hash: u64) -> Self {
        Self(hash & !1)
    }

    fn weak(hash: u64) -> Self {
        Self(hash | 1)
    }

    pub fn hash(self) -> u64 {
        self.0 & !1
    }

    /// Two weak keys that are the same make no candidate. One of them must be strong.
    pub fn is_weak(self) -> bool {
        self.0 & 1 == 1
    }
}

/// How candidates are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// By the bands of their signatures, which miss a few pairs.
    Bands(Family),
    /// By their rarest items, which miss none.
    Exact,
}

pub enum Keys {
    Bands {
        family: Family,
        functions: Box<dyn MinHash>,
        banding: Banding,
    },
    /// A pair must share an item between the short front of its smaller set, whose keys are strong,
    /// and the long front of its larger one.
    Fronts {
        rarity: Rarity,
        threshold: f64,
    },
    /// A set that is mostly within another has an item of its front anywhere in that other.
    Contained {
        rarity: Rarity,
        threshold: f64,
        first_inner: usize,
        wanted: Wanted,
    },
}

/// One thread's room for making keys.
#[derive(Default)]
pub struct KeyScratch {
    signature: Vec<u32>,
    ranks: Vec<u64>,
}

impl Keys {
    pub fn bands(plan: &Plan, family: Family) -> Self {
        Self::Bands { family, functions: family.draw(plan.hashes, plan.seed), banding: plan.banding }
    }

    pub fn method(&self) -> Method {
        match self {
            Self::Bands { family, .. } => Method::Bands(*family),
            Self::Fronts { .. } | Self::Contained { .. } => Method::Exact,
        }
    }

    /// Whether candidates are first held against each other's outlines.
    pub fn has_outlines(&self) -> bool {
        matches!(self, Self::Fronts { .. })
    }

    /// About how many keys a set of this size has.
    pub fn count_for(&self, size: usize) -> usize {
        match self {
            Self::Bands { banding, .. } => banding.bands,
            Self::Fronts { threshold, .. } | Self::Contained { threshold, .. } => {
                front_length(size, *threshold)
            }
        }
    }

    /// Whether a document's items must come without repeats.
    pub fn needs_set(&self, document: usize) -> bool {
        match self {
            Self::Bands { .. } => false,
            Self::Fronts { .. } => true,
            Self::Contained { first_inner, .. } => document >= *first_inner,
        }
    }

    /// Calls `each` with the keys of a document, which must have items.
    pub fn of(
        &self,
        document: usize,
        items: &[u64],
        KeyScratch { signature, ranks }: &mut KeyScratch,
        meter: &Meter,
        mut each: impl FnMut(Key),
    ) -> Result<(), Cancelled> {
        match self {
            Self::Bands { functions, banding, .. } => {
                signature.resize(functions.hashes(), 0);
                meter.before_signing(items.len(), signature.len())?;
                sign_in_parts(&**functions, items, signature, || meter.check())?;
                for band in 0..banding.bands {
                    // The same rows in another band are another key.
                    let offset = (band as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                    each(Key::strong(banding.key(signature, band) ^ offset));
                }
            }
            Self::Fronts { rarity, threshold } => {
                rarity.rank(items, ranks);
                let long = front(ranks, front_length(items.len(), *threshold));
                let short = front(long, front_length(items.len(), 2.0 * threshold / (1.0 + threshold))).len();
                for (place, &rank) in long.iter().enumerate() {
                    let hash = hash_of_rank(rank);
                    each(if place < short { Key::strong(hash) } else { Key::weak(hash) });
                }
            }
            Self::Contained { rarity, threshold, first_inner, wanted } if document >= *first_inner => {
                rarity.rank(items, ranks);
                for &mut rank in front(ranks, front_length(items.len(), *threshold)) {
                    wanted.insert(hash_of_rank(rank));
                    each(Key::strong(hash_of_rank(rank)));
                }
            }
            Self::Contained { wanted, .. } => {
                for hash in items.iter().map(|&item| mix(item)).filter(|&hash| wanted.may_hold(hash)) {
                    each(Key::weak(hash));
                }
            }
        }
        Ok(())
    }
}

/// A Bloom filter of one hash over the inner sets' keys. It spares nearly all items of the outer ones.
pub struct Wanted {
    words: Vec<AtomicU64>,
}

impl Wanted {
    const MOST_WORDS: usize = 1 << 21;

    /// For about so many keys.
    pub fn new(keys: usize) -> Self {
        Self { words: (0..keys.clamp(1 << 12, Self::MOST_WORDS)).map(|_| AtomicU64::new(0)).collect() }
    }

    fn place(&self, hash: u64) -> (&AtomicU64, u64) {
        let word = ((hash >> 32) * self.words.len() as u64) >> 32;
        (&self.words[word as usize], 1 << (hash >> 26 & 63))
    }

    fn insert(&self, hash: u64) {
        let (word, bit) = self.place(hash);
        word.fetch_or(bit, Relaxed);
    }

    fn may_hold(&self, hash: u64) -> bool {
        let (word, bit) = self.place(hash);
        word.load(Relaxed) & bit != 0
    }
}
