//! The binary fuse filter of Graf and Lemire (2022), with three cells a key.

mod peel;
mod segments;

use self::peel::{Order, PEELED_SHARE, peel};
pub use self::segments::cells_for;
use self::segments::{Segments, segment_length};
use super::groups::Groups;
use super::hashing::fingerprint;
use super::interface::{BATCH, BuildError, Filter, Progress};
use super::packed;
use crate::sketch::Instructions;
use crate::sketch::memory::Table;
use crate::sketch::random::{mix, stream};

const ATTEMPTS: u64 = 100;

/// How many keys ahead of their turn the cells are asked for.
const AHEAD: usize = 16;

#[derive(Debug)]
pub struct Fuse {
    segments: Segments,
    width: u32,
    salt: u64,
    table: Table,
    instructions: Instructions,
}

/// The hashes, each cell's count and sum, and the order of peeling.
pub fn bytes_to_build(entries: u64) -> u64 {
    entries.saturating_mul(12).saturating_add(cells_for(entries).saturating_mul(9))
}

impl Fuse {
    pub fn build(
        keys: &[u64],
        entries: u64,
        width: u32,
        seed: u64,
        instructions: Instructions,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let cells = u32::try_from(cells_for(entries)).map_err(|_| BuildError::TooLarge)?;
        for attempt in 0..ATTEMPTS {
            // At a few sizes the rule leaves so few segments that most seeds fail. Shorter ones mend that.
            let segments = Segments { cells, length: segment_length(entries) >> (attempt % 2) };
            let salt = stream(seed, attempt);
            let order = instructions.call(
                #[inline(always)]
                || {
                    let mut groups = Groups::of(keys, salt, segments.first_count(), progress)?;
                    // A repeated key never peels, but looking for one is too slow to do unprompted.
                    if attempt > 0 {
                        groups.drop_repeats(progress)?;
                    }
                    peel(groups, segments, progress)
                },
            )?;
            if let Some(order) = order {
                let table = packed::table(cells.into(), width)?;
                let mut filter = Self { segments, width, salt, table, instructions };
                instructions.call(
                    #[inline(always)]
                    || filter.assign(order, progress),
                )?;
                return Ok(filter);
            }
        }
        Err(BuildError::NoPlace)
    }

    /// From the last key peeled to the first, each finds its own cell still empty, and its others final.
    #[inline(always)]
    fn assign(&mut self, mut order: Order, progress: Progress) -> Result<(), BuildError> {
        let (hashes, own_cells) = order.parts();
        let Self { segments, width, .. } = *self;
        let table = &mut *self.table;
        let mut cells = [[0; BATCH]; 3];
        for (number, (batch, own_cells)) in hashes.rchunks(BATCH).zip(own_cells.rchunks(BATCH)).enumerate() {
            let done = number * BATCH;
            if done.is_multiple_of(Progress::STRIDE) {
                progress.report(PEELED_SHARE + (1.0 - PEELED_SHARE) * done as f64 / hashes.len() as f64)?;
            }
            segments.cells_of_all(batch, &mut cells);
            for (index, (&hash, &own)) in batch.iter().zip(own_cells).enumerate().rev() {
                for cells in &cells {
                    packed::fetch(table, u64::from(cells[index.saturating_sub(AHEAD)]) * u64::from(width));
                }
                let sum = sum_of(table, [cells[0][index], cells[1][index], cells[2][index]], width);
                packed::flip(table, u64::from(own) * u64::from(width), sum ^ fingerprint(hash, width));
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn answer(&self, keys: &[u64], answers: &mut [bool]) {
        let Self { segments, width, salt, .. } = *self;
        let table = &*self.table;
        let mut fingerprints = [0; BATCH];
        let mut cells = [[0; BATCH]; 3];
        for (keys, answers) in keys.chunks(BATCH).zip(answers.chunks_mut(BATCH)) {
            for (index, &key) in keys.iter().take(BATCH).enumerate() {
                let hash = mix(key ^ salt);
                let [first, second, third] = segments.cells_of(hash);
                fingerprints[index] = fingerprint(hash, width);
                cells[0][index] = u64::from(first) * u64::from(width);
                cells[1][index] = u64::from(second) * u64::from(width);
                cells[2][index] = u64::from(third) * u64::from(width);
            }
            packed::gather(table, &mut cells, keys.len());
            for (index, answer) in answers.iter_mut().take(BATCH).enumerate() {
                let sum = cells[0][index] ^ cells[1][index] ^ cells[2][index];
                *answer = sum & packed::low_bits(width) == fingerprints[index];
            }
        }
    }

    /// Cells of one byte need no shifts, and in the cache those are most of the work.
    #[inline(always)]
    fn answer_from_bytes(&self, keys: &[u64], answers: &mut [bool]) {
        let Self { segments, salt, .. } = *self;
        let table = &*self.table;
        let mut fingerprints = [0; BATCH];
        let mut cells = [[0; BATCH]; 3];
        for (keys, answers) in keys.chunks(BATCH).zip(answers.chunks_mut(BATCH)) {
            for (index, &key) in keys.iter().take(BATCH).enumerate() {
                let hash = mix(key ^ salt);
                fingerprints[index] = fingerprint(hash, 8) as u8;
                for (cells, cell) in cells.iter_mut().zip(segments.cells_of(hash)) {
                    cells[index] = cell;
                }
            }
            for (index, answer) in answers.iter_mut().take(BATCH).enumerate() {
                let read = |cells: &[u32; BATCH]| table[cells[index] as usize];
                *answer = read(&cells[0]) ^ read(&cells[1]) ^ read(&cells[2]) == fingerprints[index];
            }
        }
    }
}

#[inline(always)]
fn sum_of(table: &[u8], [first, second, third]: [u32; 3], width: u32) -> u64 {
    let read = |cell: u32| packed::read(table, u64::from(cell) * u64::from(width));
    (read(first) ^ read(second) ^ read(third)) & packed::low_bits(width)
}

impl Filter for Fuse {
    fn contains(&self, key: u64) -> bool {
        let hash = mix(key ^ self.salt);
        let (table, cells) = (&*self.table, self.segments.cells_of(hash));
        if self.width == 8 {
            let [first, second, third] = cells.map(|cell| table[cell as usize]);
            return u64::from(first ^ second ^ third) == fingerprint(hash, 8);
        }
        sum_of(table, cells, self.width) == fingerprint(hash, self.width)
    }

    fn contains_each(&self, keys: &[u64], answers: &mut [bool]) {
        assert_eq!(keys.len(), answers.len());
        self.instructions.call(
            #[inline(always)]
            || {
                if self.width == 8 && packed::is_cached(&self.table) {
                    self.answer_from_bytes(keys, answers);
                } else {
                    self.answer(keys, answers);
                }
            },
        );
    }
}
