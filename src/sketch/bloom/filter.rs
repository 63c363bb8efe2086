//! A real Bloom filter, in three layouts.

use std::io;

use memmap2::MmapMut;

use super::Size;
use crate::sketch::random::{mix, stream};
use crate::sketch::{Instructions, memory};

/// Keys are handled this many at a time, so that their cache misses overlap.
const BATCH: usize = 256;

/// The multipliers that the Parquet format prescribes for the eight words of a block.
const SALTS: [u32; 8] =
    [0x47b6_137b, 0x4497_4d91, 0x8824_ad5b, 0xa2b7_289d, 0x7054_95c7, 0x2df1_424b, 0x9efc_4947, 0x5c6b_fb31];

/// Where a key's probes may land. Keeping them together saves cache misses and costs accuracy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Anywhere in the filter.
    Classic,
    /// Within one block of 512 bits, which is a cache line.
    Blocked,
    /// One in each of the eight words of a 256-bit block, as in Parquet.
    SplitBlock,
}

impl Layout {
    /// Every layout, from the most accurate to the fastest.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Blocked, Self::SplitBlock];

    /// The name used in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Blocked => "blocked",
            Self::SplitBlock => "split-block",
        }
    }

    pub(super) fn block_bits(self) -> u64 {
        match self {
            Self::Classic => 1,
            Self::Blocked => 512,
            Self::SplitBlock => 256,
        }
    }

    /// The bits of `size`, rounded up to whole blocks.
    pub fn bits(self, size: Size) -> u64 {
        size.bits().next_multiple_of(self.block_bits())
    }

    /// The probes for each key.
    pub fn hashes(self, size: Size) -> u32 {
        if self == Self::SplitBlock { SALTS.len() as u32 } else { size.hashes() }
    }
}

/// A filter of 64-bit keys. Hash longer keys down to 64 bits first.
#[derive(Debug)]
pub struct Filter {
    prober: Prober,
    memory: MmapMut,
    instructions: Instructions,
}

impl Filter {
    /// An empty filter. Filters with different seeds make independent mistakes.
    ///
    /// # Errors
    /// If the system has no memory for it.
    pub fn new(layout: Layout, size: Size, seed: u64) -> io::Result<Self> {
        let prober =
            Prober { layout, bits: layout.bits(size), hashes: layout.hashes(size), salt: stream(seed, 0) };
        let memory = memory::zeroed(prober.bits.next_multiple_of(64) / 8)?;
        Ok(Self { prober, memory, instructions: Instructions::best() })
    }

    /// The same filter on other vector instructions.
    #[must_use]
    pub fn on(self, instructions: Instructions) -> Self {
        Self { instructions, ..self }
    }

    /// Makes this a fresh filter with another seed, in the same memory.
    pub fn reset(&mut self, seed: u64) {
        self.memory.fill(0);
        self.prober.salt = stream(seed, 0);
    }

    /// Adds the keys. Many at once are several times faster than one by one.
    pub fn insert_all(&mut self, keys: &[u64]) {
        let (prober, words) = (self.prober, bytemuck::cast_slice_mut(&mut self.memory));
        self.instructions.run(
            #[inline(always)]
            || {
                let mut states = [0; BATCH];
                for batch in keys.chunks(BATCH) {
                    let states = prober.hash_all(batch, &mut states);
                    match prober.layout {
                        Layout::Classic => prober.insert_classic(states, words),
                        Layout::Blocked => prober.insert_blocked(states, words),
                        Layout::SplitBlock => insert_split(states, words),
                    }
                }
            },
        );
    }

    /// How many of the keys the filter claims to hold.
    pub fn count_present(&self, keys: &[u64]) -> usize {
        let (prober, words) = (self.prober, bytemuck::cast_slice(&self.memory));
        self.instructions.run(
            #[inline(always)]
            || {
                let (mut states, mut present) = ([0; BATCH], 0);
                for batch in keys.chunks(BATCH) {
                    let states = prober.hash_all(batch, &mut states);
                    present += match prober.layout {
                        Layout::Classic => prober.count_classic(states, words),
                        Layout::Blocked => prober.count_blocked(states, words),
                        Layout::SplitBlock => count_split(states, words),
                    };
                }
                present
            },
        )
    }

    /// Whether the filter claims to hold the key. A no is always right.
    pub fn contains(&self, key: u64) -> bool {
        self.probes(key).all(|bit| self.is_set(bit))
    }

    /// The bits that a key sets, in order. Two may be the same.
    pub fn probes(&self, key: u64) -> impl Iterator<Item = u64> + use<> {
        let prober = self.prober;
        let hash = prober.hash(key);
        let mut state = hash;
        (0..prober.hashes as usize).map(move |probe| {
            state = step(state);
            match prober.layout {
                Layout::Classic => scale(state, prober.bits),
                Layout::Blocked => 512 * scale(hash, prober.bits / 512) + scale(state, 512),
                Layout::SplitBlock => {
                    256 * scale(hash, prober.bits / 256)
                        + 32 * probe as u64
                        + u64::from(split_bit(hash, probe))
                }
            }
        })
    }

    /// Whether one bit is set.
    ///
    /// # Panics
    /// If the bit lies beyond the filter.
    pub fn is_set(&self, bit: u64) -> bool {
        test(bytemuck::cast_slice(&self.memory), bit)
    }

    /// The share of the bits that are set.
    pub fn fill(&self) -> f64 {
        let words: &[u64] = bytemuck::cast_slice(&self.memory);
        let set: u64 = self.instructions.run(
            #[inline(always)]
            || words.iter().map(|word| u64::from(word.count_ones())).sum(),
        );
        set as f64 / self.prober.bits as f64
    }
}

/// All of a filter but its bits. It is copied into the loops, which keeps it in registers.
#[derive(Clone, Copy, Debug)]
struct Prober {
    layout: Layout,
    bits: u64,
    hashes: u32,
    salt: u64,
}

impl Prober {
    #[inline(always)]
    fn hash(self, key: u64) -> u64 {
        mix(key ^ self.salt)
    }

    #[inline(always)]
    fn hash_all<'a>(self, keys: &[u64], states: &'a mut [u64; BATCH]) -> &'a mut [u64] {
        for (state, &key) in states.iter_mut().zip(keys) {
            *state = self.hash(key);
        }
        &mut states[..keys.len()]
    }

    #[inline(always)]
    fn insert_classic(self, states: &mut [u64], words: &mut [u32]) {
        for _ in 0..self.hashes {
            for state in &mut *states {
                *state = step(*state);
            }
            for &state in &*states {
                set(words, scale(state, self.bits));
            }
        }
    }

    /// One probe across the whole batch, then the next across the keys that survive. Half of them
    /// fall each time, at random, so they are kept by arithmetic and not by a branch.
    #[inline(always)]
    fn count_classic(self, states: &mut [u64], words: &[u32]) -> usize {
        let mut alive = states.len();
        for _ in 0..self.hashes {
            let mut kept = 0;
            for index in 0..alive {
                let state = step(states[index]);
                states[kept] = state;
                kept += usize::from(test(words, scale(state, self.bits)));
            }
            alive = kept;
            if alive == 0 {
                break;
            }
        }
        alive
    }

    #[inline(always)]
    fn insert_blocked(self, states: &[u64], words: &mut [u32]) {
        let blocks = words.as_chunks_mut::<16>().0;
        for &hash in states {
            let block = &mut blocks[scale(hash, blocks.len() as u64) as usize];
            let mut state = hash;
            for _ in 0..self.hashes {
                state = step(state);
                set(block, scale(state, 512));
            }
        }
    }

    #[inline(always)]
    fn count_blocked(self, states: &mut [u64], words: &[u32]) -> usize {
        let mut starts = [0; BATCH];
        for (start, &hash) in starts.iter_mut().zip(&*states) {
            *start = 512 * scale(hash, self.bits / 512);
        }
        let mut alive = states.len();
        for _ in 0..self.hashes {
            let mut kept = 0;
            for index in 0..alive {
                let (start, state) = (starts[index], step(states[index]));
                (starts[kept], states[kept]) = (start, state);
                kept += usize::from(test(words, start + scale(state, 512)));
            }
            alive = kept;
            if alive == 0 {
                break;
            }
        }
        alive
    }
}

#[inline(always)]
fn insert_split(hashes: &[u64], words: &mut [u32]) {
    let blocks = words.as_chunks_mut::<8>().0;
    for &hash in hashes {
        let block = &mut blocks[scale(hash, blocks.len() as u64) as usize];
        *block = std::array::from_fn(|word| block[word] | 1 << split_bit(hash, word));
    }
}

#[inline(always)]
fn count_split(hashes: &[u64], words: &[u32]) -> usize {
    let blocks = words.as_chunks::<8>().0;
    let mut present = 0;
    for &hash in hashes {
        let block = &blocks[scale(hash, blocks.len() as u64) as usize];
        let missing = (0..8).fold(0, |missing, word| missing | (!block[word] & 1 << split_bit(hash, word)));
        present += usize::from(missing == 0);
    }
    present
}

#[inline(always)]
fn split_bit(hash: u64, word: usize) -> u32 {
    (hash as u32).wrapping_mul(SALTS[word]) >> 27
}

/// One step of Knuth's 64-bit linear congruential generator. Double hashing would save the
/// multiplication, but its probes repeat often enough to double the rate of a small filter.
#[inline(always)]
fn step(state: u64) -> u64 {
    state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407)
}

/// Maps a word evenly onto `0..range` by its high bits, which are the generator's good ones.
#[inline(always)]
fn scale(word: u64, range: u64) -> u64 {
    ((u128::from(word) * u128::from(range)) >> 64) as u64
}

#[inline(always)]
fn set(words: &mut [u32], bit: u64) {
    words[(bit / 32) as usize] |= 1 << (bit % 32);
}

#[inline(always)]
fn test(words: &[u32], bit: u64) -> bool {
    words[(bit / 32) as usize] >> (bit % 32) & 1 == 1
}
