//! The standard ribbon filter of Dillinger and Walzer (2021), 64 cells wide and cut into shards.
//!
//! Their homogeneous ribbon never has to try again, but its rate is above 2⁻ʳ by an amount that depends
//! on its luck. This one's is 2⁻ʳ exactly, and trying one small shard again costs little.

mod band;
mod shard;

use self::band::{Band, COLUMNS};
pub use self::shard::cells_for;
use self::shard::{SPAN, Shard, shards_for};
use super::groups::{GROUPING_SHARE, Groups};
use super::hashing::{fingerprint, scale};
use super::interface::{BuildError, Filter, Progress};
use super::packed;
use crate::sketch::Instructions;
use crate::sketch::lanes::prefetch;
use crate::sketch::memory::Table;
use crate::sketch::random::{mix, stream};

const ATTEMPTS: u16 = 1000;

/// A query reads two or three cache lines, so fewer are asked for at once than in other kinds.
const BATCH: usize = 64;

#[derive(Debug)]
pub struct Ribbon {
    shards: Vec<Shard>,
    width: u32,
    salt: u64,
    table: Table,
    instructions: Instructions,
}

/// What the list of shards adds to the cells.
pub fn index_bits(entries: u64) -> u64 {
    8 * size_of::<Shard>() as u64 * shards_for(entries)
}

/// The hashes, and the rows of a shard.
pub fn bytes_to_build(entries: u64) -> u64 {
    entries.saturating_mul(8).saturating_add(16 * cells_for(entries.min(5000)))
}

/// A key's equation, as it lies across two blocks.
#[derive(Clone, Copy, Default)]
struct Query {
    word: usize,
    in_first: u64,
    in_second: u64,
    fingerprint: u64,
}

impl Ribbon {
    pub fn build(
        keys: &[u64],
        entries: u64,
        width: u32,
        seed: u64,
        instructions: Instructions,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let cells = u32::try_from(cells_for(entries)).map_err(|_| BuildError::TooLarge)?;
        let blocks = cells / SPAN;
        // A query of the last block reads a whole group of columns of the next.
        let table = Table::zeroed(8 * (u64::from(blocks + 1) * u64::from(width) + COLUMNS as u64))?;
        let mut filter = Self { shards: Vec::new(), width, salt: stream(seed, 0), table, instructions };
        instructions.call(
            #[inline(always)]
            || filter.fill(keys, shards_for(entries) as u32, blocks, progress),
        )?;
        Ok(filter)
    }

    #[inline(always)]
    fn fill(&mut self, keys: &[u64], shards: u32, blocks: u32, progress: Progress) -> Result<(), BuildError> {
        let mut groups = Groups::of(keys, self.salt, shards, progress)?;
        let (hashes, ranges) = groups.parts();
        let words: &mut [u64] = bytemuck::cast_slice_mut(&mut self.table);
        let width = self.width as usize;
        // Each shard has one block, and of the others a share as large as its share of the keys.
        let shared_before =
            |key: usize| (u64::from(blocks - shards) * key as u64 / keys.len().max(1) as u64) as u32;
        let mut band = Band::default();
        for (number, range) in (0..).zip(ranges) {
            progress
                .report(GROUPING_SHARE + (1.0 - GROUPING_SHARE) * f64::from(number) / f64::from(shards))?;
            let blocks = 1 + shared_before(range.end) - shared_before(range.start);
            let mut shard = Shard {
                first_block: number + shared_before(range.start),
                blocks: blocks.try_into().unwrap_or(u16::MAX),
                attempt: 0,
            };
            while !band.eliminate(shard, &hashes[range.clone()], self.width) {
                shard.attempt += 1;
                if shard.attempt == ATTEMPTS {
                    return Err(BuildError::NoPlace);
                }
            }
            let own = &mut words[shard.first_block as usize * width..][..usize::from(shard.blocks) * width];
            band.solve(own, width);
            self.shards.push(shard);
        }
        Ok(())
    }

    #[inline(always)]
    fn query(&self, hash: u64) -> Query {
        let shard = self.shards[scale(hash, self.shards.len() as u32) as usize];
        let equation = shard.equation(hash);
        let offset = equation.start % SPAN;
        Query {
            word: (shard.first_block + equation.start / SPAN) as usize * self.width as usize,
            in_first: equation.coefficients << offset,
            in_second: equation.coefficients >> 1 >> (SPAN - 1 - offset),
            fingerprint: fingerprint(hash, self.width),
        }
    }

    #[inline(always)]
    fn answer(&self, keys: &[u64], answers: &mut [bool]) {
        let words: &[u64] = bytemuck::cast_slice(&self.table);
        let mut hashes = [0; BATCH];
        let mut queries = [Query::default(); BATCH];
        for (keys, answers) in keys.chunks(BATCH).zip(answers.chunks_mut(BATCH)) {
            for (hash, &key) in hashes.iter_mut().zip(keys) {
                *hash = mix(key ^ self.salt);
            }
            for (query, &hash) in queries.iter_mut().zip(&hashes[..keys.len()]) {
                *query = self.query(hash);
                prefetch(words, query.word);
                prefetch(words, query.word + self.width as usize);
                prefetch(words, query.word + self.width as usize + COLUMNS - 1);
            }
            for (answer, query) in answers.iter_mut().zip(&queries) {
                *answer = query.holds(words, self.width);
            }
        }
    }
}

impl Query {
    /// All but one absent key in 256 fail in the first group of columns.
    #[inline(always)]
    fn holds(&self, words: &[u64], width: u32) -> bool {
        let mut first = 0;
        loop {
            let near = &words[self.word + first..][..COLUMNS];
            let far = &words[self.word + width as usize + first..][..COLUMNS];
            let mut sum = 0;
            for column in 0..COLUMNS {
                let chosen = near[column] & self.in_first ^ far[column] & self.in_second;
                sum |= u64::from(chosen.count_ones() & 1) << column;
            }
            let wrong = (sum ^ self.fingerprint >> first) & packed::low_bits(width) >> first & 0xff;
            first += COLUMNS;
            if first >= width as usize || wrong != 0 {
                return wrong == 0;
            }
        }
    }
}

impl Filter for Ribbon {
    fn contains(&self, key: u64) -> bool {
        self.instructions.call(
            #[inline(always)]
            || self.query(mix(key ^ self.salt)).holds(bytemuck::cast_slice(&self.table), self.width),
        )
    }

    fn contains_each(&self, keys: &[u64], answers: &mut [bool]) {
        assert_eq!(keys.len(), answers.len());
        self.instructions.call(
            #[inline(always)]
            || self.answer(keys, answers),
        );
    }
}
