//! Cells of any width, with no gap between them.

use std::io;

use super::interface::BATCH;
use crate::sketch::lanes::prefetch;
use crate::sketch::memory::Table;

/// A cell that starts anywhere in a byte must end within the eight bytes that are read.
pub const WIDEST_CELL: u32 = 57;

/// A smaller table mostly stays in the cache, and asking ahead only costs time.
const CACHED_BYTES: usize = 2 << 20;

/// The cache misses that a core can wait for at once. It drops further requests, so each read that
/// arrives makes room for one.
const IN_FLIGHT: usize = 72;

/// Zeroed room for the cells, and for a whole word at the last of them.
pub fn table(cells: u64, width: u32) -> io::Result<Table> {
    Table::zeroed((cells * u64::from(width)).div_ceil(8) + 8)
}

#[inline(always)]
pub fn low_bits(width: u32) -> u64 {
    (1 << width) - 1
}

#[inline(always)]
pub fn is_cached(bytes: &[u8]) -> bool {
    bytes.len() <= CACHED_BYTES
}

/// Asks for what [`read`] will read, which may lie across two cache lines.
#[inline(always)]
pub fn fetch(bytes: &[u8], bit: u64) {
    prefetch(bytes, (bit / 8) as usize);
    prefetch(bytes, (bit / 8) as usize + 7);
}

/// The bits from `bit` on: a cell, and above it some of its neighbours.
#[inline(always)]
pub fn read(bytes: &[u8], bit: u64) -> u64 {
    let start = (bit / 8) as usize;
    let word: [u8; 8] = bytes[start..start + 8].try_into().expect("eight bytes");
    u64::from_le_bytes(word) >> (bit % 8)
}

/// Replaces the first `count` positions of each row with the bits from there on. With the reads in a loop
/// of their own, what comes before and after them can be vectorised.
#[inline(always)]
pub fn gather<const ROWS: usize>(bytes: &[u8], rows: &mut [[u64; BATCH]; ROWS], count: usize) {
    let count = count.min(BATCH);
    let ahead = if is_cached(bytes) { 0 } else { count.min(IN_FLIGHT / ROWS) };
    let mut done = 0;
    if ahead > 0 {
        for index in 0..ahead {
            for row in &*rows {
                fetch(bytes, row[index]);
            }
        }
        done = count - ahead;
        for index in 0..done {
            for row in &mut *rows {
                fetch(bytes, row[index + ahead]);
                row[index] = read(bytes, row[index]);
            }
        }
    }
    for row in rows {
        for position in &mut row[done..count] {
            *position = read(bytes, *position);
        }
    }
}

/// Flips those bits from `bit` on that are set in `change`.
#[inline(always)]
pub fn flip(bytes: &mut [u8], bit: u64, change: u64) {
    let start = (bit / 8) as usize;
    let word: &mut [u8; 8] = (&mut bytes[start..start + 8]).try_into().expect("eight bytes");
    *word = (u64::from_le_bytes(*word) ^ change << (bit % 8)).to_le_bytes();
}
