//! Peeling: a cell that only one key uses can be set last, to suit that key. So the key is taken out,
//! which may leave other cells with one key, until no key is left.
//!
//! Keys are added a segment at a time and peeled as soon as they can be, so the work moves along the
//! table within the cache.

use std::io;

use super::segments::Segments;
use crate::sketch::filter::groups::{GROUPING_SHARE, Groups};
use crate::sketch::filter::interface::{BATCH, BuildError, Progress};
use crate::sketch::lanes::{mask_of, prefetch, take_lowest};
use crate::sketch::memory::Table;

/// The share of a build that is done once the keys are peeled.
pub const PEELED_SHARE: f64 = 0.85;

/// The keys in the order of their peeling.
pub struct Order {
    groups: Groups,
    cells: Table,
    keys: usize,
}

impl Order {
    /// Each key's hash, and the cell that it had to itself.
    pub fn parts(&mut self) -> (&[u64], &[u32]) {
        (&self.groups.parts().0[..self.keys], &bytemuck::cast_slice(&self.cells)[..self.keys])
    }
}

/// `None` if some keys share all their cells with others.
#[inline(always)]
pub fn peel(mut groups: Groups, segments: Segments, progress: Progress) -> Result<Option<Order>, BuildError> {
    let (hashes, ranges) = groups.parts();
    let keys: usize = ranges.iter().map(ExactSizeIterator::len).sum();
    let mut memory = Memory::new(segments.cells, keys)?;
    let mut graph = Graph {
        segments,
        counts: &mut memory.counts,
        sums: bytemuck::cast_slice_mut(&mut memory.sums),
        own_cells: bytemuck::cast_slice_mut(&mut memory.own_cells),
        lonely: Vec::new(),
        complete: 0,
        peeled: 0,
    };
    let mut added = 0;
    for segment in 0..segments.cells / segments.length {
        if let Some(range) = ranges.get(segment as usize) {
            graph.warm(segment + 2);
            graph.add(&hashes[range.clone()]);
            added += range.len();
        }
        graph.complete_segment();
        while !graph.lonely.is_empty() {
            let before = graph.peeled;
            // A hash that has been added is not needed again, so the order can overwrite it.
            graph.peel_batch(&mut hashes[..added]);
            if before / Progress::STRIDE != graph.peeled / Progress::STRIDE {
                let share = graph.peeled as f64 / keys as f64;
                progress.report(GROUPING_SHARE + share * (PEELED_SHARE - GROUPING_SHARE))?;
            }
        }
    }
    let is_whole = graph.peeled == keys && graph.counts.iter().fold(0, |any, count| any | count) == 0;
    Ok(is_whole.then_some(Order { groups, cells: memory.own_cells, keys }))
}

struct Memory {
    counts: Table,
    sums: Table,
    own_cells: Table,
}

impl Memory {
    fn new(cells: u32, keys: usize) -> io::Result<Self> {
        Ok(Self {
            counts: Table::zeroed(cells.into())?,
            sums: Table::zeroed(8 * u64::from(cells))?,
            own_cells: Table::zeroed(4 * keys as u64)?,
        })
    }
}

struct Graph<'a> {
    segments: Segments,
    /// The keys that use each cell. Only a key that is repeated can make this wrap around.
    counts: &'a mut [u8],
    /// The XOR of their hashes, which is the hash itself when one is left.
    sums: &'a mut [u64],
    own_cells: &'a mut [u32],
    /// Cells that were seen to have one key.
    lonely: Vec<u32>,
    /// The cells below this will get no more keys.
    complete: u32,
    peeled: usize,
}

impl Graph<'_> {
    /// Brings a segment that no key has used yet into the cache, in order, which is quicker than at random.
    #[inline(always)]
    fn warm(&mut self, segment: u32) {
        let length = self.segments.length as usize;
        self.counts[segment as usize * length..][..length].fill(0);
        self.sums[segment as usize * length..][..length].fill(0);
    }

    #[inline(always)]
    fn add(&mut self, hashes: &[u64]) {
        let mut cells = [[0; BATCH]; 3];
        for batch in hashes.chunks(BATCH) {
            self.segments.cells_of_all(batch, &mut cells);
            for cells in &cells {
                for (&cell, &hash) in cells.iter().zip(batch) {
                    self.counts[cell as usize] = self.counts[cell as usize].wrapping_add(1);
                    self.sums[cell as usize] ^= hash;
                }
            }
        }
    }

    #[inline(always)]
    fn complete_segment(&mut self) {
        let start = self.complete;
        self.complete += self.segments.length;
        let counts = &self.counts[start as usize..self.complete as usize];
        for (first, counts) in (start..).step_by(64).zip(counts.chunks(64)) {
            let mut mask = mask_of(counts, |count| count == 1);
            while mask != 0 {
                self.lonely.push(first + take_lowest(&mut mask) as u32);
            }
        }
    }

    /// Each step is a loop over a batch, with its outcomes in masks: whether a cell is left with one
    /// key is a toss-up, which a branch would guess wrong.
    #[inline(always)]
    fn peel_batch(&mut self, order: &mut [u64]) {
        const WIDTH: usize = 64;
        let rest = self.lonely.len().saturating_sub(WIDTH);
        let mut own = [0; WIDTH];
        let mut hashes = [0; WIDTH];
        let size = self.lonely.len() - rest;
        own[..size].copy_from_slice(&self.lonely[rest..]);
        self.lonely.truncate(rest);
        for (hash, &cell) in hashes.iter_mut().zip(&own[..size]) {
            *hash = self.sums[cell as usize];
        }
        let mut cells = [[0; WIDTH]; 3];
        self.segments.cells_of_all(&hashes, &mut cells);

        // A key may be alone in two of its cells, and must be taken out once.
        let mut taken = 0u64;
        let mut left_alone = [0u64; 3];
        for index in 0..size {
            let is_there = self.counts[own[index] as usize] == 1;
            taken |= u64::from(is_there) << index;
            for (cells, left_alone) in cells.iter().zip(&mut left_alone) {
                let cell = cells[index];
                let count = self.counts[cell as usize].wrapping_sub(u8::from(is_there));
                self.counts[cell as usize] = count;
                *left_alone |= (u64::from(count == 1) & u64::from(cell < self.complete)) << index;
                prefetch(self.sums, cell as usize);
            }
        }
        for (cells, left_alone) in cells.iter().zip(left_alone) {
            let mut mask = left_alone & taken;
            while mask != 0 {
                self.lonely.push(cells[take_lowest(&mut mask)]);
            }
        }
        while taken != 0 && self.peeled < order.len() {
            let index = take_lowest(&mut taken);
            for cells in &cells {
                self.sums[cells[index] as usize] ^= hashes[index];
            }
            order[self.peeled] = hashes[index];
            self.own_cells[self.peeled] = own[index];
            self.peeled += 1;
        }
    }
}
