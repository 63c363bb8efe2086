//! An order of all items with the rare ones first, and the front of a set in that order.
//!
//! Two sets that share enough items share one near the front of both (prefix filtering; Xiao, Wang,
//! Lin and Yu, 2008). Any fixed order keeps that true, so counting a sample is enough.

use crate::sketch::random::mix;

/// An item's rank has its count above so many bits of its hash.
const HASH_BITS: u32 = 48;
/// They must stay in a near cache.
const MOST_COUNTERS: usize = 1 << 18;

pub struct Rarity {
    /// Items that share a counter add up.
    counts: Vec<u16>,
}

impl Rarity {
    /// With room for about so many items.
    pub fn new(items: usize) -> Self {
        Self { counts: vec![0; (2 * items).next_power_of_two().min(MOST_COUNTERS)] }
    }

    pub fn count(&mut self, items: &[u64]) {
        for &item in items {
            let counter = self.counter(mix(item));
            self.counts[counter] = self.counts[counter].saturating_add(1);
        }
    }

    fn counter(&self, hash: u64) -> usize {
        hash as usize & (self.counts.len() - 1)
    }

    /// A number for each item, which is lower if the item is rarer.
    pub fn rank(&self, set: &[u64], ranks: &mut Vec<u64>) {
        let rank = |&item: &u64| {
            let hash = mix(item);
            u64::from(self.counts[self.counter(hash)]) << HASH_BITS | hash >> (64 - HASH_BITS)
        };
        ranks.clear();
        ranks.extend(set.iter().map(rank));
    }
}

/// The hash within a rank, in the high bits.
pub fn hash_of_rank(rank: u64) -> u64 {
    rank << (64 - HASH_BITS)
}

/// The length of the front of a set that must share `overlap` of its items: one more than it can lack.
pub fn front_length(size: usize, overlap: f64) -> usize {
    // The slack keeps a pair that sits exactly on the threshold.
    let must_share = ((overlap * size as f64 - 1e-6).ceil() as usize).max(1);
    size + 1 - must_share
}

/// Moves the lowest so many ranks to the front, and gives them.
pub fn front(ranks: &mut [u64], length: usize) -> &mut [u64] {
    if length < ranks.len() {
        ranks.select_nth_unstable(length);
    }
    &mut ranks[..length]
}
