//! A real Bloom filter, in three layouts.

use std::io;

use super::Size;
use super::layout::Layout;
use super::probe::Prober;
use crate::sketch::Instructions;
use crate::sketch::memory::Table;
use crate::sketch::random::stream;

/// A filter of 64-bit keys. Hash longer keys down to 64 bits first.
#[derive(Debug)]
pub struct Filter {
    prober: Prober,
    memory: Table,
    instructions: Instructions,
}

impl Filter {
    /// An empty filter. Filters with different seeds make independent mistakes.
    ///
    /// # Errors
    /// If the system has no memory for it.
    pub fn new(layout: Layout, size: Size, seed: u64) -> io::Result<Self> {
        let prober = Prober::new(layout, size, seed);
        let memory = Table::zeroed(prober.bits.next_multiple_of(64) / 8)?;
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

    /// Adds a key.
    pub fn insert(&mut self, key: u64) {
        let words: &mut [u32] = bytemuck::cast_slice_mut(&mut self.memory);
        for bit in self.prober.probes(key) {
            words[(bit / 32) as usize] |= 1 << (bit % 32);
        }
    }

    /// Adds the keys. Many at once are several times faster than one by one.
    pub fn insert_all(&mut self, keys: &[u64]) {
        let prober = self.prober;
        let words = bytemuck::cast_slice_mut(&mut self.memory);
        self.instructions.call(
            #[inline(always)]
            move || prober.insert_all(keys, words),
        );
    }

    /// How many of the keys the filter claims to hold.
    pub fn count_present(&self, keys: &[u64]) -> usize {
        self.instructions.call(
            #[inline(always)]
            || self.prober.count_present(keys, bytemuck::cast_slice(&self.memory)),
        )
    }

    /// Whether the filter claims to hold each key.
    ///
    /// # Panics
    /// Unless there are as many answers as keys.
    pub fn contains_each(&self, keys: &[u64], answers: &mut [bool]) {
        assert_eq!(keys.len(), answers.len());
        self.instructions.call(
            #[inline(always)]
            || self.prober.answer::<1>(keys, bytemuck::cast_slice(&self.memory), answers),
        );
    }

    /// Whether the filter claims to hold the key. A no is always right.
    pub fn contains(&self, key: u64) -> bool {
        let words = || bytemuck::cast_slice(&self.memory);
        match self.prober.layout {
            Layout::Classic => self.prober.classic_contains::<1>(key, words()),
            Layout::Blocked => self.prober.blocked_contains(key, words()),
            Layout::SplitBlock => self.instructions.call(
                #[inline(always)]
                || self.prober.split_contains(key, words()),
            ),
        }
    }

    /// The bits that a key sets, in order. Two may be the same.
    pub fn probes(&self, key: u64) -> impl Iterator<Item = u64> + use<> {
        self.prober.probes(key)
    }

    /// The share of the bits that are set.
    pub fn fill(&self) -> f64 {
        let words: &[u64] = bytemuck::cast_slice(&self.memory);
        words.iter().map(|word| u64::from(word.count_ones())).sum::<u64>() as f64 / self.prober.bits as f64
    }
}
