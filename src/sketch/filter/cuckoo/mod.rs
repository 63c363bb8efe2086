//! The cuckoo filter of Fan, Andersen, Kaminsky and Mitzenmacher (2014), with buckets of four.

mod buckets;
mod pairs;

use std::io;

use self::buckets::Buckets;
pub use self::buckets::{Entry, SLOTS};
use self::pairs::Pairs;
use super::interface::{BATCH, BuildError, ChangeError, Filter, Progress};
use super::packed;
use crate::sketch::Instructions;
use crate::sketch::lanes::{mask_of, take_lowest};
use crate::sketch::memory::Table;
use crate::sketch::random::stream;

const ATTEMPTS: u64 = 30;

/// The evictions after which a filter counts as full. The paper's 500 give up now and then at 95%.
const LONGEST_CHAIN: usize = 5000;

/// How many steps ahead of its turn a bucket is asked for.
const AHEAD: usize = 64;

#[derive(Debug)]
pub struct Cuckoo {
    buckets: Buckets,
    table: Table,
    /// Chooses whom to evict.
    dice: u64,
    instructions: Instructions,
}

/// One step of an insertion: a fingerprint goes into a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub entry: Entry,
    pub slot: u32,
    /// What was in the slot, or 0.
    pub evicted: u64,
}

impl Cuckoo {
    pub fn empty(buckets: u32, width: u32, seed: u64, instructions: Instructions) -> io::Result<Self> {
        Ok(Self {
            buckets: Buckets::new(buckets, width, stream(seed, 0)),
            table: packed::table(u64::from(buckets) * u64::from(SLOTS), width)?,
            dice: stream(seed, 1),
            instructions,
        })
    }

    pub fn build(
        keys: &[u64],
        cells: u64,
        width: u32,
        seed: u64,
        instructions: Instructions,
        progress: Progress,
    ) -> Result<Self, BuildError> {
        let buckets = u32::try_from(cells).map_err(|_| BuildError::TooLarge)? / SLOTS;
        for attempt in 0..ATTEMPTS {
            let mut filter = Self::empty(buckets, width, stream(seed, attempt), instructions)?;
            let is_whole = instructions.call(
                #[inline(always)]
                || filter.fill(keys, progress),
            )?;
            if is_whole {
                return Ok(filter);
            }
        }
        Err(BuildError::NoPlace)
    }

    /// A key's fingerprint, in each of its two buckets.
    #[inline(always)]
    pub fn entries(&self, key: u64) -> [Entry; 2] {
        let first = self.buckets.entry(key);
        [first, self.buckets.other(first)]
    }

    /// The bucket and slot in which a key's fingerprint is found.
    pub fn find(&self, key: u64) -> Option<(u32, u32)> {
        let places = self.entries(key).map(|entry| (entry.bucket, self.buckets.find(&self.table, entry)));
        places.into_iter().find(|&(_, slot)| slot < SLOTS)
    }

    /// Inserts a key, and tells `note` each step. If they end in no free slot, they are taken back.
    pub fn insert_noting(&mut self, key: u64, mut note: impl FnMut(Move)) -> Result<(), ChangeError> {
        let buckets = self.buckets;
        let mut entry = buckets.emptier(&self.table, self.entries(key));
        let mut evictions = Vec::new();
        while evictions.len() < LONGEST_CHAIN {
            let slot = buckets.free_or(&self.table, entry.bucket, roll(&mut self.dice));
            let evicted = buckets.swap(&mut self.table, entry, slot);
            note(Move { entry, slot, evicted: evicted.fingerprint });
            if evicted.fingerprint == 0 {
                return Ok(());
            }
            evictions.push((evicted, slot));
            entry = buckets.other(evicted);
        }
        for (evicted, slot) in evictions.into_iter().rev() {
            buckets.swap(&mut self.table, evicted, slot);
        }
        Err(ChangeError::Full)
    }

    /// Runs many chains of evictions side by side, a step of each in turn, so that their cache misses
    /// overlap. They cannot be taken back, so if one never ends the filter is of no use.
    #[inline(always)]
    fn fill(&mut self, keys: &[u64], progress: Progress) -> Result<bool, BuildError> {
        let buckets = self.buckets;
        let mut homeless = Vec::with_capacity(2 * BATCH);
        let mut pairs = Pairs::new();
        for (number, batch) in keys.chunks(BATCH).enumerate() {
            if (number * BATCH).is_multiple_of(Progress::STRIDE) {
                progress.report((number * BATCH) as f64 / keys.len() as f64)?;
            }
            pairs.read(buckets, &self.table, batch);
            pairs.add_emptier(buckets, &self.table, &mut homeless);
            if !self.settle(&mut homeless, BATCH) {
                return Ok(false);
            }
        }
        Ok(self.settle(&mut homeless, 1))
    }

    /// Takes steps until fewer than `few` fingerprints have no slot.
    #[inline(always)]
    fn settle(&mut self, homeless: &mut Vec<Entry>, few: usize) -> bool {
        let buckets = self.buckets;
        let table = &mut *self.table;
        let mut dice = self.dice;
        for _ in 0..LONGEST_CHAIN {
            for index in 0..homeless.len() {
                if let Some(later) = homeless.get(index + AHEAD) {
                    buckets.fetch(table, later.bucket);
                }
                let entry = &mut homeless[index];
                let slot = buckets.free_or(table, entry.bucket, roll(&mut dice));
                *entry = buckets.swap(table, *entry, slot);
            }
            let mut left = 0;
            for start in (0..homeless.len()).step_by(64) {
                let mut evicted = mask_of(&homeless[start..], |entry| entry.fingerprint != 0);
                while evicted != 0 {
                    let entry = buckets.other(homeless[start + take_lowest(&mut evicted)]);
                    if left < AHEAD {
                        buckets.fetch(table, entry.bucket);
                    }
                    homeless[left] = entry;
                    left += 1;
                }
            }
            homeless.truncate(left);
            if left < few {
                self.dice = dice;
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn answer(&self, keys: &[u64], answers: &mut [bool]) {
        let buckets = self.buckets;
        let table = &*self.table;
        let mut pairs = Pairs::new();
        for (keys, answers) in keys.chunks(BATCH).zip(answers.chunks_mut(BATCH)) {
            pairs.read(buckets, table, keys);
            pairs.answer(buckets, table, answers);
        }
    }
}

/// A slot at random, from the top bits of a congruential generator.
#[inline(always)]
fn roll(dice: &mut u64) -> u32 {
    *dice = dice.wrapping_mul(0xf135_7aea_2e62_a9c5).wrapping_add(1);
    (*dice >> (64 - SLOTS.ilog2())) as u32
}

impl Filter for Cuckoo {
    fn contains(&self, key: u64) -> bool {
        let [first, second] = self.entries(key);
        self.buckets.holds(&self.table, first) | self.buckets.holds(&self.table, second)
    }

    fn contains_each(&self, keys: &[u64], answers: &mut [bool]) {
        assert_eq!(keys.len(), answers.len());
        self.instructions.call(
            #[inline(always)]
            || self.answer(keys, answers),
        );
    }

    fn insert(&mut self, key: u64) -> Result<(), ChangeError> {
        self.insert_noting(key, |_| {})
    }

    fn remove(&mut self, key: u64) -> Result<bool, ChangeError> {
        let Some((bucket, slot)) = self.find(key) else { return Ok(false) };
        self.buckets.swap(&mut self.table, Entry { bucket, fingerprint: 0 }, slot);
        Ok(true)
    }
}
