//! A cuckoo filter's buckets: where a key's two are, and what is in their slots. An empty slot holds 0.

use std::hint::select_unpredictable;

use crate::sketch::filter::hashing::{fingerprint, scale, spread};
use crate::sketch::filter::packed::{self, low_bits};
use crate::sketch::random::mix;

pub const SLOTS: u32 = 4;

/// Up to this width a bucket fits in a word, and its slots are compared at once.
const NARROW: u32 = 16;

/// All of a filter but its slots. It is copied into the loops, which keeps it in registers.
#[derive(Clone, Copy, Debug)]
pub struct Buckets {
    pub count: u32,
    width: u32,
    salt: u64,
    /// The lowest bit of each slot of a narrow bucket.
    ones: u64,
}

/// A fingerprint, and one of its two buckets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    pub bucket: u32,
    pub fingerprint: u64,
}

impl Buckets {
    pub fn new(count: u32, width: u32, salt: u64) -> Self {
        let ones = (0..SLOTS).map(|slot| 1 << (slot * width.min(NARROW))).sum();
        Self { count, width, salt, ones }
    }

    #[inline(always)]
    pub fn is_narrow(self) -> bool {
        self.width <= NARROW
    }

    #[inline(always)]
    pub fn entry(self, key: u64) -> Entry {
        let hash = mix(key ^ self.salt);
        let fingerprint = if self.is_narrow() {
            1 + u64::from(scale(spread(hash), low_bits(self.width) as u32))
        } else {
            fingerprint(hash, self.width).max(1)
        };
        Entry { bucket: scale(hash, self.count), fingerprint }
    }

    /// The two buckets add up to a hash of the fingerprint, so either gives the other without the key.
    /// The paper takes their XOR, which needs a power of two of buckets and so up to twice the memory.
    #[inline(always)]
    pub fn other(self, entry: Entry) -> Entry {
        let sum = scale(mix(entry.fingerprint.wrapping_add(self.salt)), self.count);
        let bucket = sum + self.count - entry.bucket;
        Entry { bucket: bucket.min(bucket.wrapping_sub(self.count)), ..entry }
    }

    #[inline(always)]
    pub fn first_bit(self, bucket: u32) -> u64 {
        u64::from(bucket) * u64::from(SLOTS * self.width)
    }

    #[inline(always)]
    pub fn fetch(self, table: &[u8], bucket: u32) {
        packed::fetch(table, self.first_bit(bucket));
    }

    #[inline(always)]
    pub fn slot(self, table: &[u8], bucket: u32, slot: u32) -> u64 {
        packed::read(table, self.first_bit(bucket) + u64::from(slot * self.width)) & low_bits(self.width)
    }

    /// In the bits of a narrow bucket: the top bit of the first slot that holds the fingerprint, and
    /// perhaps of later slots. Subtracting 1 from each slot sets the top bit of one that was 0.
    #[inline(always)]
    pub fn matches(self, bits: u64, fingerprint: u64) -> u64 {
        let differences = bits ^ fingerprint.wrapping_mul(self.ones);
        differences.wrapping_sub(self.ones) & !differences & self.ones << (self.width - 1)
    }

    #[inline(always)]
    fn matches_in(self, table: &[u8], entry: Entry) -> u64 {
        self.matches(packed::read(table, self.first_bit(entry.bucket)), entry.fingerprint)
    }

    #[inline(always)]
    pub fn holds(self, table: &[u8], entry: Entry) -> bool {
        if self.is_narrow() { self.matches_in(table, entry) != 0 } else { self.find(table, entry) < SLOTS }
    }

    /// The first slot that holds the fingerprint, or [`SLOTS`].
    #[inline(always)]
    pub fn find(self, table: &[u8], entry: Entry) -> u32 {
        if self.is_narrow() {
            let matches = self.matches_in(table, entry);
            let before = matches.wrapping_sub(1) & !matches;
            return (before & self.ones << (self.width - 1)).count_ones();
        }
        let mut matches = 1 << SLOTS;
        for slot in 0..SLOTS {
            matches |= u32::from(self.slot(table, entry.bucket, slot) == entry.fingerprint) << slot;
        }
        matches.trailing_zeros()
    }

    /// The first empty slot, or [`SLOTS`].
    #[inline(always)]
    fn first_free(self, table: &[u8], bucket: u32) -> u32 {
        self.find(table, Entry { bucket, fingerprint: 0 })
    }

    /// Puts the fingerprint into a slot, and gives back what was there.
    #[inline(always)]
    pub fn swap(self, table: &mut [u8], entry: Entry, slot: u32) -> Entry {
        let mut bit = self.first_bit(entry.bucket);
        let mut shift = slot * self.width;
        // A narrow bucket is written whole, so that the address does not wait for the choice of slot.
        if !self.is_narrow() {
            bit += u64::from(shift);
            shift = 0;
        }
        let old = packed::read(table, bit) >> shift & low_bits(self.width);
        packed::flip(table, bit, (old ^ entry.fingerprint) << shift);
        Entry { fingerprint: old, ..entry }
    }

    /// Keeping the buckets level puts off the first evictions.
    #[inline(always)]
    pub fn emptier(self, table: &[u8], [first, second]: [Entry; 2]) -> Entry {
        let is_second = self.first_free(table, second.bucket) < self.first_free(table, first.bucket);
        Entry { bucket: select_unpredictable(is_second, second.bucket, first.bucket), ..first }
    }

    /// The first empty slot, or else `any`.
    #[inline(always)]
    pub fn free_or(self, table: &[u8], bucket: u32, any: u32) -> u32 {
        let free = self.first_free(table, bucket);
        select_unpredictable(free < SLOTS, free, any)
    }
}
