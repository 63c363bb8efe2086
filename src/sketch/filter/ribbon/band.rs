//! Gaussian elimination of one shard's equations, which stay within a band of the matrix.

use super::shard::{SPAN, Shard};
use crate::sketch::filter::hashing::fingerprint;
use crate::sketch::lanes::{mask_of, take_lowest};

/// The columns that are worked on together.
pub const COLUMNS: usize = 8;

/// The equations on their way at once, one for each bit of a mask.
const LANES: usize = 64;

/// The equation whose first coefficient is this row's cell. It is all zero if there is none yet.
#[derive(Clone, Copy, Default)]
struct Row {
    coefficients: u64,
    result: u64,
}

#[derive(Default)]
pub struct Band {
    rows: Vec<Row>,
}

/// Equations that have not found an empty row yet. A lane without coefficients is free.
struct Moving {
    starts: [u32; LANES],
    coefficients: [u64; LANES],
    results: [u64; LANES],
}

impl Band {
    /// Brings the equations into echelon form, and says whether they have a solution.
    ///
    /// An equation takes the row at its start if that is empty. Otherwise it subtracts that row and moves
    /// on to its next coefficient. How far it goes cannot be guessed, so many take a step at once, on
    /// vectors and without a branch, and a new one takes the lane of each that has settled.
    #[inline(always)]
    pub fn eliminate(&mut self, shard: Shard, hashes: &[u64], width: u32) -> bool {
        self.rows.clear();
        self.rows.resize(shard.cells() as usize, Row::default());
        let rows = &mut self.rows[..];
        let mut moving = Moving { starts: [0; LANES], coefficients: [0; LANES], results: [0; LANES] };
        let mut waiting = hashes.iter();
        let mut free = u64::MAX;
        loop {
            while free != 0 {
                let Some(&hash) = waiting.next() else { break };
                let lane = take_lowest(&mut free);
                let equation = shard.equation(hash);
                moving.starts[lane] = equation.start;
                moving.coefficients[lane] = equation.coefficients;
                moving.results[lane] = fingerprint(hash, width);
            }
            if free == u64::MAX {
                return true;
            }
            let at_empty_rows = moving.step(rows);
            let spent = mask_of(&moving.coefficients, |coefficients| coefficients == 0);
            // An equation that has become 0 = 0 only repeated others, but 0 = 1 contradicts them.
            if spent & !free != 0 && spent & mask_of(&moving.results, |result| result != 0) != 0 {
                return false;
            }
            free = spent | moving.settle(rows, at_empty_rows & !spent);
        }
    }

    /// Back-substitution. Each block of 64 cells gets a word for each bit of the fingerprint.
    #[inline(always)]
    pub fn solve(&self, words: &mut [u64], width: usize) {
        for first in (0..width).step_by(COLUMNS) {
            let columns = COLUMNS.min(width - first);
            // Bit i of a column's word belongs to the cell i after the present one.
            let mut following = [0u64; COLUMNS];
            for (rows, block) in self.rows.chunks(SPAN as usize).zip(words.chunks_mut(width)).rev() {
                for row in rows.iter().rev() {
                    let result = row.result >> first;
                    for (column, cells) in following.iter_mut().enumerate() {
                        *cells <<= 1;
                        *cells |=
                            (u64::from((*cells & row.coefficients).count_ones()) ^ result >> column) & 1;
                    }
                }
                block[first..first + columns].copy_from_slice(&following[..columns]);
            }
        }
    }
}

impl Moving {
    /// Each equation subtracts the row at its start, and moves on to its first coefficient that is left.
    /// Gives the lanes whose row was empty, which are as they were.
    #[inline(always)]
    fn step(&mut self, rows: &[Row]) -> u64 {
        let mut met = [Row::default(); LANES];
        for (row, &start) in met.iter_mut().zip(&self.starts) {
            *row = rows[start as usize];
        }
        for (lane, row) in met.iter().enumerate() {
            let if_moving = (self.coefficients[lane] & 1).wrapping_neg();
            let coefficients = (self.coefficients[lane] ^ row.coefficients) & if_moving;
            let skipped = coefficients.trailing_zeros() % SPAN;
            self.coefficients[lane] = coefficients >> skipped;
            self.starts[lane] += skipped;
            self.results[lane] = (self.results[lane] ^ row.result) & if_moving;
        }
        mask_of(&met, |row| row.coefficients == 0)
    }

    /// Gives those lanes their rows, and says which are then free. Two may have come to the same row.
    #[inline(always)]
    fn settle(&mut self, rows: &mut [Row], mut lanes: u64) -> u64 {
        let mut settled = 0;
        while lanes != 0 {
            let lane = take_lowest(&mut lanes);
            let row = &mut rows[self.starts[lane] as usize];
            if row.coefficients == 0 {
                *row = Row { coefficients: self.coefficients[lane], result: self.results[lane] };
                self.coefficients[lane] = 0;
                self.results[lane] = 0;
                settled |= 1 << lane;
            }
        }
        settled
    }
}
