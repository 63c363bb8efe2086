//! MinHash by its definition: L real shuffles of the whole universe.

use std::io;

use pulp::{Simd, WithSimd};
use rayon::prelude::*;

use super::MinHash;
use super::kernel::Signing;
use crate::sketch::Instructions;
use crate::sketch::memory::Table;
use crate::sketch::random::NumpyRng;

/// The builder asks whether to go on after this many places, a millisecond or so.
const STRIDE: usize = 1 << 18;

/// The rank of every item in each of L shuffles, drawn as NumPy would draw them.
/// Signing panics on an item outside the universe.
#[derive(Debug)]
pub struct Permutation {
    hashes: usize,
    /// An item's L ranks lie together, so that signing reads one run of memory an item.
    ranks: Table,
    instructions: Instructions,
}

impl Permutation {
    /// The size of the table, without building it.
    pub fn table_bytes(hashes: usize, universe: u32) -> u64 {
        4 * hashes as u64 * u64::from(universe)
    }

    /// Shuffles the items below `universe` L times. `watch` is told the share that is done, and may
    /// break off.
    ///
    /// # Errors
    /// If the system has no memory for the table, or `watch` breaks off.
    pub fn build<E: Send + From<io::Error>>(
        hashes: usize,
        universe: u32,
        seed: u64,
        watch: impl Fn(f64) -> Result<(), E> + Sync,
    ) -> Result<Self, E> {
        let mut ranks = Table::zeroed(Self::table_bytes(hashes, universe))?;
        // Sixteen ranks fill a cache line. Fewer keep the scratch space to a quarter of the table.
        let group = (hashes / 8).clamp(1, 16);
        let mut scratch = Table::zeroed(Self::table_bytes(hashes.min(2 * group), universe))?;
        let shape = Shape { hashes, universe: universe as usize, group };
        if !ranks.is_empty() {
            shape.fill(
                bytemuck::cast_slice_mut(&mut ranks),
                bytemuck::cast_slice_mut(&mut scratch),
                seed,
                watch,
            )?;
        }
        Ok(Self { hashes, ranks, instructions: Instructions::best() })
    }
}

struct Shape {
    hashes: usize,
    universe: usize,
    group: usize,
}

impl Shape {
    /// The draws come from one generator and cannot be shared out, so one thread draws the next
    /// group of shuffles while the others finish the last.
    fn fill<E: Send>(
        &self,
        table: &mut [u32],
        scratch: &mut [u32],
        seed: u64,
        watch: impl Fn(f64) -> Result<(), E> + Sync,
    ) -> Result<(), E> {
        let mut rng = NumpyRng::new(seed);
        let (mut drawn, mut next) = scratch.split_at_mut(self.group * self.universe);
        self.draw(&mut rng, drawn, &|| watch(0.0))?;
        for first in (0..self.hashes).step_by(self.group) {
            let go_on = || watch(first as f64 / self.hashes as f64);
            let length = |first: usize| self.hashes.saturating_sub(first).min(self.group) * self.universe;
            let (drawing, storing) = rayon::join(
                || self.draw(&mut rng, &mut next[..length(first + self.group)], &go_on),
                || self.store(&mut drawn[..length(first)], first, table, &go_on),
            );
            drawing?;
            storing?;
            std::mem::swap(&mut drawn, &mut next);
        }
        Ok(())
    }

    fn draw<E>(
        &self,
        rng: &mut NumpyRng,
        columns: &mut [u32],
        go_on: &impl Fn() -> Result<(), E>,
    ) -> Result<(), E> {
        for column in columns.chunks_mut(self.universe) {
            column[0] = 0;
            for (part, partners) in column.chunks_mut(STRIDE).enumerate().rev() {
                go_on()?;
                rng.swap_partners((part * STRIDE) as u32, partners);
            }
        }
        Ok(())
    }

    fn store<E: Send>(
        &self,
        columns: &mut [u32],
        first: usize,
        table: &mut [u32],
        go_on: &(impl Fn() -> Result<(), E> + Sync),
    ) -> Result<(), E> {
        // A shuffle's swaps, replayed backwards, give its inverse: the rank of each item.
        columns.par_chunks_mut(self.universe).try_for_each(|column| {
            for start in (0..column.len()).step_by(STRIDE) {
                go_on()?;
                for place in start..column.len().min(start + STRIDE) {
                    let partner = column[place] as usize;
                    column[place] = column[partner];
                    column[partner] = place as u32;
                }
            }
            Ok(())
        })?;
        let rows_at_once = 256;
        table.par_chunks_mut(rows_at_once * self.hashes).enumerate().try_for_each(|(part, rows)| {
            // Rows may lie a power of two apart, and the cache holds only about eight such lines.
            for (eighth, rows) in rows.chunks_mut(8 * self.hashes).enumerate() {
                for (offset, column) in columns.chunks(self.universe).enumerate() {
                    for (at, &rank) in column[part * rows_at_once + 8 * eighth..].iter().take(8).enumerate() {
                        rows[at * self.hashes + first + offset] = rank;
                    }
                }
            }
            go_on()
        })
    }
}

impl MinHash for Permutation {
    fn hashes(&self) -> usize {
        self.hashes
    }

    fn bytes(&self) -> u64 {
        self.ranks.len() as u64
    }

    fn sign_into(&self, items: &[u64], signature: &mut [u32]) {
        assert_eq!(signature.len(), self.hashes);
        self.instructions.run(Signing { family: self, items, signature });
    }
}

impl WithSimd for Signing<'_, Permutation> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) {
        let (ranks, hashes): (&[u32], _) = (bytemuck::cast_slice(&self.family.ranks), self.family.hashes);
        self.signature.fill(u32::MAX);
        for &item in self.items {
            for (slot, &rank) in self.signature.iter_mut().zip(&ranks[item as usize * hashes..][..hashes]) {
                *slot = rank.min(*slot);
            }
        }
    }
}
