//! The two buckets of each key of a batch, in arrays that vectors can work on.

use super::buckets::{Buckets, Entry};
use crate::sketch::filter::interface::BATCH;
use crate::sketch::filter::packed;

pub struct Pairs {
    keys: usize,
    fingerprints: [u64; BATCH],
    buckets: [[u32; BATCH]; 2],
    /// All of each bucket if it is narrow. Of a wide one, reading the start brings it into the cache.
    bits: [[u64; BATCH]; 2],
}

impl Pairs {
    #[inline(always)]
    pub fn new() -> Self {
        Self { keys: 0, fingerprints: [0; BATCH], buckets: [[0; BATCH]; 2], bits: [[0; BATCH]; 2] }
    }

    #[inline(always)]
    pub fn read(&mut self, buckets: Buckets, table: &[u8], keys: &[u64]) {
        self.keys = keys.len().min(BATCH);
        for (index, &key) in keys.iter().take(BATCH).enumerate() {
            let first = buckets.entry(key);
            let second = buckets.other(first);
            self.fingerprints[index] = first.fingerprint;
            self.buckets[0][index] = first.bucket;
            self.buckets[1][index] = second.bucket;
            self.bits[0][index] = buckets.first_bit(first.bucket);
            self.bits[1][index] = buckets.first_bit(second.bucket);
        }
        packed::gather(table, &mut self.bits, self.keys);
        if !buckets.is_narrow() {
            // Nothing else uses these reads, so the compiler would drop them.
            std::hint::black_box(&self.bits);
        }
    }

    #[inline(always)]
    fn entries(&self, index: usize) -> [Entry; 2] {
        let fingerprint = self.fingerprints[index];
        [
            Entry { bucket: self.buckets[0][index], fingerprint },
            Entry { bucket: self.buckets[1][index], fingerprint },
        ]
    }

    #[inline(always)]
    pub fn answer(&self, buckets: Buckets, table: &[u8], answers: &mut [bool]) {
        let answers = answers.iter_mut().take(BATCH).enumerate();
        if buckets.is_narrow() {
            for (index, answer) in answers {
                let first = buckets.matches(self.bits[0][index], self.fingerprints[index]);
                let second = buckets.matches(self.bits[1][index], self.fingerprints[index]);
                *answer = first | second != 0;
            }
        } else {
            for (index, answer) in answers {
                let [first, second] = self.entries(index);
                *answer = buckets.holds(table, first) | buckets.holds(table, second);
            }
        }
    }

    /// Adds each fingerprint with the emptier of its buckets, in a filter that has had no deletes.
    #[inline(always)]
    pub fn add_emptier(&self, buckets: Buckets, table: &[u8], entries: &mut Vec<Entry>) {
        let start = entries.len();
        entries.resize(start + self.keys, Entry::default());
        let entries = entries[start..].iter_mut().take(BATCH).enumerate();
        if buckets.is_narrow() {
            for (index, entry) in entries {
                // Slots fill from the first, so the emptier bucket has the more matches for 0.
                let is_second =
                    buckets.matches(self.bits[1][index], 0) > buckets.matches(self.bits[0][index], 0);
                let [first, second] = self.entries(index);
                *entry = Entry { bucket: if is_second { second.bucket } else { first.bucket }, ..first };
            }
        } else {
            for (index, entry) in entries {
                *entry = buckets.emptier(table, self.entries(index));
            }
        }
    }
}
