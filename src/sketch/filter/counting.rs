//! The counting Bloom filter of Fan, Cao, Almeida and Broder (2000), with counters of four bits.

use std::io;

use super::interface::{ChangeError, Filter};
use crate::sketch::Instructions;
use crate::sketch::bloom::probe::{Prober, cell};
use crate::sketch::bloom::{Layout, Size};
use crate::sketch::memory::Table;

pub const COUNTER_BITS: u64 = 4;

/// A counter that gets here has lost count, and stays, because going down could lose a key.
pub const STUCK: u32 = (1 << COUNTER_BITS) - 1;

/// It has the probes of a classic filter of the same size and seed, and so gives the same answers.
#[derive(Debug)]
pub struct Counting {
    prober: Prober,
    table: Table,
    instructions: Instructions,
}

impl Counting {
    /// The bits of `size` are the number of counters.
    pub fn empty(size: Size, seed: u64, instructions: Instructions) -> io::Result<Self> {
        let table = Table::zeroed(4 * size.bits().div_ceil(32 / COUNTER_BITS))?;
        Ok(Self { prober: Prober::new(Layout::Classic, size, seed), table, instructions })
    }

    pub fn probes(&self, key: u64) -> impl Iterator<Item = u64> + use<> {
        self.prober.probes(key)
    }

    pub fn counter(&self, index: u64) -> u32 {
        cell::<COUNTER_BITS>(bytemuck::cast_slice(&self.table), index)
    }

    pub fn insert_all(&mut self, keys: &[u64]) {
        let words = bytemuck::cast_slice_mut(&mut self.table);
        let prober = self.prober;
        self.instructions.call(
            #[inline(always)]
            || prober.change_all::<COUNTER_BITS>(keys, words, raise),
        );
    }

    fn change(&mut self, key: u64, change: impl Fn(&mut u32, u64)) {
        let words: &mut [u32] = bytemuck::cast_slice_mut(&mut self.table);
        for bit in self.prober.probes(key).map(|index| index * COUNTER_BITS) {
            change(&mut words[(bit / 32) as usize], bit % 32);
        }
    }
}

#[inline(always)]
fn raise(word: &mut u32, shift: u64) {
    *word += u32::from(*word >> shift & STUCK != STUCK) << shift;
}

fn lower(word: &mut u32, shift: u64) {
    *word -= u32::from((1..STUCK).contains(&(*word >> shift & STUCK))) << shift;
}

impl Filter for Counting {
    fn contains(&self, key: u64) -> bool {
        self.prober.classic_contains::<COUNTER_BITS>(key, bytemuck::cast_slice(&self.table))
    }

    fn contains_each(&self, keys: &[u64], answers: &mut [bool]) {
        assert_eq!(keys.len(), answers.len());
        let words = bytemuck::cast_slice(&self.table);
        self.instructions.call(
            #[inline(always)]
            || self.prober.answer::<COUNTER_BITS>(keys, words, answers),
        );
    }

    fn insert(&mut self, key: u64) -> Result<(), ChangeError> {
        self.change(key, raise);
        Ok(())
    }

    fn remove(&mut self, key: u64) -> Result<bool, ChangeError> {
        let is_held = self.contains(key);
        if is_held {
            self.change(key, lower);
        }
        Ok(is_held)
    }
}
