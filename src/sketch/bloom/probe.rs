//! Where a key's probes land, and the loops that set and test them for many keys at once.
//!
//! No store in these loops has an address that waits on the filter's memory. The cache misses of a
//! large filter then overlap, even on a processor that is set not to guess past a store.

use super::Size;
use super::layout::{Layout, SPLIT_WORDS};
use crate::sketch::lanes::{prefetch, take_lowest};
use crate::sketch::random::{mix, stream};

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
    pub fn new(layout: Layout, size: Size, seed: u64) -> Self {
        Self { layout, bits: layout.bits(size), hashes: layout.hashes(size), salt: stream(seed, 0) }
    }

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

    /// For a classic filter beyond the cache, with cells of `WIDTH` bits: one probe of every key is asked
    /// for, and then changed. `change` gets the cell's word and its place in it.
    #[inline(always)]
    pub fn change_all<const WIDTH: u64>(
        self,
        keys: &[u64],
        words: &mut [u32],
        change: impl Fn(&mut u32, u64),
    ) {
        let mut states = [0; BATCH];
        let mut bits = [0; BATCH];
        for batch in keys.chunks(BATCH) {
            let states = self.hash_all(batch, &mut states);
            for _ in 0..self.hashes {
                for (bit, state) in bits.iter_mut().zip(&mut *states) {
                    *state = state.wrapping_mul(STEP);
                    *bit = WIDTH * self.classic_bit(*state);
                    prefetch(words, (*bit / 32) as usize);
                }
                for &bit in &bits[..states.len()] {
                    change(&mut words[(bit / 32) as usize], bit % 32);
                }
            }
        }
    }

    #[inline(always)]
    pub fn insert_all(self, keys: &[u64], words: &mut [u32]) {
        if self.layout == Layout::Classic && self.bits > CACHED_BITS {
            return self.change_all::<1>(keys, words, |word, shift| *word |= 1 << shift);
        }
        let mut hashes = [0; BATCH];
        for batch in keys.chunks(BATCH) {
            let hashes = self.hash_all(batch, &mut hashes);
            self.fetch_blocks(hashes, words);
            match self.layout {
                Layout::Classic => self.set_all(hashes, words, |_, state| self.classic_bit(state)),
                Layout::Blocked => self.set_all(hashes, words, |hash, state| self.blocked_bit(hash, state)),
                Layout::SplitBlock => {
                    let blocks = words.as_chunks_mut::<SPLIT_WORDS>().0;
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

    /// One probe across the whole batch, then the next across the keys that survive. Half of them
    /// fall each time, at random, so they are noted in a mask and not by a branch. The survivors end
    /// up at the front, in their order.
    #[inline(always)]
    fn count_survivors<const WIDTH: u64>(
        self,
        hashes: &mut [u64],
        words: &[u32],
        bit: impl Fn(u64, u64) -> u64,
    ) -> usize {
        let (mut alive, mut steps) = (hashes.len(), 1u64);
        for _ in 0..self.hashes {
            steps = steps.wrapping_mul(STEP);
            if self.layout == Layout::Classic && self.bits > CACHED_BITS / WIDTH {
                for &hash in &hashes[..alive] {
                    prefetch(words, (WIDTH * bit(hash, hash.wrapping_mul(steps)) / 32) as usize);
                }
            }
            let mut masks = [0u64; BATCH / 64];
            for (mask, group) in masks.iter_mut().zip(hashes[..alive].chunks(64)) {
                *mask = group.iter().rev().fold(0, |mask, &hash| {
                    mask << 1 | u64::from(cell::<WIDTH>(words, bit(hash, hash.wrapping_mul(steps))) != 0)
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

    #[inline(always)]
    fn count_batch<const WIDTH: u64>(self, hashes: &mut [u64], words: &[u32]) -> usize {
        match self.layout {
            Layout::Classic => {
                self.count_survivors::<WIDTH>(hashes, words, |_, state| self.classic_bit(state))
            }
            Layout::Blocked => {
                self.count_survivors::<WIDTH>(hashes, words, |hash, state| self.blocked_bit(hash, state))
            }
            Layout::SplitBlock => {
                let mut present = 0;
                for &hash in &*hashes {
                    present += usize::from(split_holds(words, hash));
                }
                present
            }
        }
    }

    #[inline(always)]
    pub fn count_present(self, keys: &[u64], words: &[u32]) -> usize {
        let mut hashes = [0; BATCH];
        let mut present = 0;
        for batch in keys.chunks(BATCH) {
            let hashes = self.hash_all(batch, &mut hashes);
            self.fetch_blocks(hashes, words);
            present += self.count_batch::<1>(hashes, words);
        }
        present
    }

    /// Whether each key's cells, of `WIDTH` bits, are all in use.
    #[inline(always)]
    pub fn answer<const WIDTH: u64>(self, keys: &[u64], words: &[u32], answers: &mut [bool]) {
        let mut hashes = [0; BATCH];
        for (batch, answers) in keys.chunks(BATCH).zip(answers.chunks_mut(BATCH)) {
            let hashes = self.hash_all(batch, &mut hashes);
            self.fetch_blocks(hashes, words);
            if self.layout == Layout::SplitBlock {
                for (answer, &hash) in answers.iter_mut().zip(&*hashes) {
                    *answer = split_holds(words, hash);
                }
                continue;
            }
            let mut survivors = [0; BATCH];
            survivors[..hashes.len()].copy_from_slice(hashes);
            let alive = self.count_batch::<WIDTH>(&mut survivors[..hashes.len()], words);
            answers.fill(false);
            let mut place = 0;
            for &survivor in &survivors[..alive] {
                while hashes[place] != survivor {
                    place += 1;
                }
                answers[place] = true;
                place += 1;
            }
        }
    }

    /// One key, in a classic filter. A branch after each probe would go either way at random, but after four
    /// an absent key has nearly always failed.
    #[inline]
    pub fn classic_contains<const WIDTH: u64>(self, key: u64, words: &[u32]) -> bool {
        const AT_ONCE: u32 = 4;
        let mut state = self.hash(key);
        let mut are_in_use = |probes: u32| {
            let mut in_use = 0;
            for _ in 0..probes {
                state = state.wrapping_mul(STEP);
                in_use += u32::from(cell::<WIDTH>(words, self.classic_bit(state)) != 0);
            }
            in_use == probes
        };
        for _ in 0..self.hashes / AT_ONCE {
            if !are_in_use(AT_ONCE) {
                return false;
            }
        }
        are_in_use(self.hashes % AT_ONCE)
    }

    #[inline]
    pub fn blocked_contains(self, key: u64, words: &[u32]) -> bool {
        let hash = self.hash(key);
        let block = &words.as_chunks::<16>().0[scale(hash, self.bits / 512) as usize];
        let mut state = hash;
        let mut all_set = 1;
        for _ in 0..self.hashes {
            state = state.wrapping_mul(STEP);
            all_set &= cell::<1>(block, scale(state, 512));
        }
        all_set == 1
    }

    #[inline(always)]
    pub fn split_contains(self, key: u64, words: &[u32]) -> bool {
        split_holds(words, self.hash(key))
    }
}

#[inline(always)]
fn split_holds(words: &[u32], hash: u64) -> bool {
    let blocks = words.as_chunks::<SPLIT_WORDS>().0;
    let mut missing = 0;
    for (index, word) in blocks[scale(hash, blocks.len() as u64) as usize].iter().enumerate() {
        missing |= !word & 1 << split_bit(hash, index);
    }
    missing == 0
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

/// The value of a cell of `WIDTH` bits.
#[inline(always)]
pub fn cell<const WIDTH: u64>(words: &[u32], index: u64) -> u32 {
    let bit = WIDTH * index;
    words[(bit / 32) as usize] >> (bit % 32) & ((1 << WIDTH) - 1)
}
