//! Where a key's probes land, and the loops that set and test them for many keys at once.
//!
//! No store in these loops has an address that waits on the filter's memory. The cache misses of a
//! large filter then overlap, even on a processor that is set not to guess past a store.

use pulp::{Simd, WithSimd};

use super::layout::{Layout, SPLIT_WORDS};
use crate::sketch::lanes::{prefetch, take_lowest};
use crate::sketch::random::mix;

const BATCH: usize = 256;

/// A filter beyond 4 MiB mostly misses the cache, and asking ahead then pays for its extra pass.
const CACHED_BITS: u64 = 32 << 20;

/// The multipliers that the Parquet format prescribes for the eight words of a block.
const SALTS: [u32; SPLIT_WORDS] =
    [0x47b6_137b, 0x4497_4d91, 0x8824_ad5b, 0xa2b7_289d, 0x7054_95c7, 0x2df1_424b, 0x9efc_4947, 0x5c6b_fb31];

/// Each probe is one more step of a 64-bit congruential generator that starts from the key's hash.
/// Double hashing would save the multiplication, but its probes repeat often enough to double the
/// rate of a small filter.
const STEP: u64 = 0xf135_7aea_2e62_a9c5;

/// All of a filter but its bits. It is copied into the loops, which keeps it in registers.
#[derive(Clone, Copy, Debug)]
pub struct Prober {
    pub layout: Layout,
    pub bits: u64,
    pub hashes: u32,
    pub salt: u64,
}

impl Prober {
    #[inline(always)]
    fn hash(self, key: u64) -> u64 {
        mix(key ^ self.salt)
    }

    #[inline(always)]
    fn hash_all<'a>(self, keys: &[u64], hashes: &'a mut [u64; BATCH]) -> &'a mut [u64] {
        for (hash, &key) in hashes.iter_mut().zip(keys) {
            *hash = self.hash(key);
        }
        &mut hashes[..keys.len()]
    }

    #[inline(always)]
    fn classic_bit(self, state: u64) -> u64 {
        scale(state, self.bits)
    }

    #[inline(always)]
    fn blocked_bit(self, hash: u64, state: u64) -> u64 {
        512 * scale(hash, self.bits / 512) + scale(state, 512)
    }

    pub fn probes(self, key: u64) -> impl Iterator<Item = u64> {
        let hash = self.hash(key);
        let mut state = hash;
        (0..self.hashes as usize).map(move |probe| {
            state = state.wrapping_mul(STEP);
            match self.layout {
                Layout::Classic => self.classic_bit(state),
                Layout::Blocked => self.blocked_bit(hash, state),
                Layout::SplitBlock => {
                    256 * scale(hash, self.bits / 256) + 32 * probe as u64 + u64::from(split_bit(hash, probe))
                }
            }
        })
    }

    /// Four keys at a time, because each one's steps must wait for each other.
    #[inline(always)]
    fn set_all(self, hashes: &[u64], words: &mut [u32], bit: impl Fn(u64, u64) -> u64) {
        for group in hashes.chunks(4) {
            // A short group repeats a key, which changes nothing.
            let hashes: [u64; 4] = std::array::from_fn(|index| group[index.min(group.len() - 1)]);
            let mut states = hashes;
            for _ in 0..self.hashes {
                for (state, &hash) in states.iter_mut().zip(&hashes) {
                    *state = state.wrapping_mul(STEP);
                    let bit = bit(hash, *state);
                    words[(bit / 32) as usize] |= 1 << (bit % 32);
                }
            }
        }
    }

    /// For a filter in blocks beyond the cache: asks for the one line that each key touches.
    #[inline(always)]
    fn fetch_blocks(self, hashes: &[u64], words: &[u32]) {
        if self.layout != Layout::Classic && self.bits > CACHED_BITS {
            let block = self.layout.block_bits();
            for &hash in hashes {
                prefetch(words, (scale(hash, self.bits / block) * block / 32) as usize);
            }
        }
    }

    /// For a classic filter beyond the cache: one probe of every key is asked for, and then set.
    #[inline(always)]
    fn set_far(self, states: &mut [u64], words: &mut [u32]) {
        let mut bits = [0; BATCH];
        for _ in 0..self.hashes {
            for (bit, state) in bits.iter_mut().zip(&mut *states) {
                *state = state.wrapping_mul(STEP);
                *bit = self.classic_bit(*state);
                prefetch(words, (*bit / 32) as usize);
            }
            for &bit in &bits[..states.len()] {
                words[(bit / 32) as usize] |= 1 << (bit % 32);
            }
        }
    }

    /// One probe across the whole batch, then the next across the keys that survive. Half of them
    /// fall each time, at random, so they are noted in a mask and not by a branch.
    #[inline(always)]
    fn count_survivors(self, hashes: &mut [u64], words: &[u32], bit: impl Fn(u64, u64) -> u64) -> usize {
        let (mut alive, mut steps) = (hashes.len(), 1u64);
        for _ in 0..self.hashes {
            steps = steps.wrapping_mul(STEP);
            if self.layout == Layout::Classic && self.bits > CACHED_BITS {
                for &hash in &hashes[..alive] {
                    prefetch(words, (bit(hash, hash.wrapping_mul(steps)) / 32) as usize);
                }
            }
            let mut masks = [0u64; BATCH / 64];
            for (mask, group) in masks.iter_mut().zip(hashes[..alive].chunks(64)) {
                *mask = group.iter().rev().fold(0, |mask, &hash| {
                    mask << 1 | u64::from(test(words, bit(hash, hash.wrapping_mul(steps))))
                });
            }
            alive = 0;
            for (group, mut mask) in masks.into_iter().enumerate() {
                while mask != 0 {
                    hashes[alive] = hashes[64 * group + take_lowest(&mut mask)];
                    alive += 1;
                }
            }
            if alive == 0 {
                break;
            }
        }
        alive
    }
}

pub struct Inserting<'a> {
    pub prober: Prober,
    pub words: &'a mut [u32],
    pub keys: &'a [u64],
}

impl WithSimd for Inserting<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) {
        let (Self { prober, words, keys }, mut hashes) = (self, [0; BATCH]);
        for batch in keys.chunks(BATCH) {
            let hashes = prober.hash_all(batch, &mut hashes);
            prober.fetch_blocks(hashes, words);
            match prober.layout {
                Layout::Classic if prober.bits > CACHED_BITS => prober.set_far(hashes, words),
                Layout::Classic => prober.set_all(hashes, words, |_, state| prober.classic_bit(state)),
                Layout::Blocked => {
                    prober.set_all(hashes, words, |hash, state| prober.blocked_bit(hash, state));
                }
                Layout::SplitBlock => {
                    let blocks = words.as_chunks_mut::<8>().0;
                    for &hash in &*hashes {
                        let block = &mut blocks[scale(hash, blocks.len() as u64) as usize];
                        for (index, word) in block.iter_mut().enumerate() {
                            *word |= 1 << split_bit(hash, index);
                        }
                    }
                }
            }
        }
    }
}

pub struct Counting<'a> {
    pub prober: Prober,
    pub words: &'a [u32],
    pub keys: &'a [u64],
}

impl WithSimd for Counting<'_> {
    type Output = usize;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> usize {
        let (Self { prober, words, keys }, mut hashes, mut present) = (self, [0; BATCH], 0);
        for batch in keys.chunks(BATCH) {
            let hashes = prober.hash_all(batch, &mut hashes);
            prober.fetch_blocks(hashes, words);
            match prober.layout {
                Layout::Classic => {
                    present += prober.count_survivors(hashes, words, |_, state| prober.classic_bit(state));
                }
                Layout::Blocked => {
                    present +=
                        prober.count_survivors(hashes, words, |hash, state| prober.blocked_bit(hash, state));
                }
                Layout::SplitBlock => {
                    let blocks = words.as_chunks::<8>().0;
                    for &hash in &*hashes {
                        let mut missing = 0;
                        for (index, word) in
                            blocks[scale(hash, blocks.len() as u64) as usize].iter().enumerate()
                        {
                            missing |= !word & 1 << split_bit(hash, index);
                        }
                        present += usize::from(missing == 0);
                    }
                }
            }
        }
        present
    }
}

#[inline(always)]
fn split_bit(hash: u64, word: usize) -> u32 {
    (hash as u32).wrapping_mul(SALTS[word]) >> 27
}

/// Maps a word evenly onto `0..range` by its high bits, which are the generator's good ones.
#[inline(always)]
fn scale(word: u64, range: u64) -> u64 {
    ((u128::from(word) * u128::from(range)) >> 64) as u64
}

#[inline(always)]
pub fn test(words: &[u32], bit: u64) -> bool {
    words[(bit / 32) as usize] >> (bit % 32) & 1 == 1
}
