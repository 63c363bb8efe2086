//! Systems that make one filter of all the entries.

use std::f64::consts::LN_2;

use super::allocation::{Allocation, Answer, Probes, Refusal, whole_words};

pub fn guava(entries: u64, fpr: f64) -> Answer {
    let bytes = whole_words((-(entries.max(1) as f64) * fpr.ln() / (LN_2 * LN_2)).floor());
    match (-fpr.ln() / LN_2).round() {
        hashes if hashes > 255.0 => Err(Refusal::Over255Hashes),
        _ if bytes / 8.0 > f64::from(i32::MAX) => Err(Refusal::Over16Gibibytes),
        hashes => Allocation::of(Probes::Doubled(63), bytes, hashes),
    }
}

/// A filter that may grow gives its first layer half the rate.
#[expect(clippy::approx_constant, reason = "its shortened ln 2 adds a hash when the rate is a power of two")]
pub fn redis_bloom(entries: u64, fpr: f64) -> Answer {
    if !(1..=1 << 30).contains(&entries) {
        return Err(Refusal::Entries);
    }
    let bits_per_entry = -(fpr.min(0.25) / 2.0).ln() / 0.480_453_013_918_201;
    let bytes = whole_words((entries as f64 * bits_per_entry).floor().max(1.0));
    Allocation::of(Probes::Doubled(64), bytes, (0.693_147_180_559_945 * bits_per_entry).ceil())
}

pub fn fastbloom(entries: u64, fpr: f64) -> Answer {
    let entries = entries.max(1) as f64;
    let bytes = whole_words((8.0 * (entries * fpr.ln() / (-8.0 * LN_2 * LN_2)).ceil()).max(64.0));
    Allocation::of(Probes::Scattered, bytes, (LN_2 * 8.0 * bytes / entries).round())
}

pub fn bits_and_blooms(entries: u64, fpr: f64) -> Answer {
    let entries = entries.max(1) as f64;
    let bits = (-entries * fpr.ln() / (LN_2 * LN_2)).ceil();
    let filter = Allocation::of(Probes::Independent, bits / 8.0, (LN_2 * bits / entries).ceil())?;
    Ok(Allocation { bytes: whole_words(bits) as u64, ..filter })
}

/// Spark silently cuts a filter down to these, unless two settings are raised.
pub const SPARK_MOST_ENTRIES: u64 = 4_000_000;
pub const SPARK_MOST_BITS: u64 = 1 << 26;

/// The bits that Spark asks for, before it rounds them up to words.
pub fn spark_bits(entries: u64, fpr: f64) -> u64 {
    (-(entries.max(1) as f64) * fpr.ln() / (LN_2 * LN_2)) as u64
}

/// With both limits raised. The filter goes from task to task as one array of bytes.
pub fn spark(entries: u64, fpr: f64) -> Answer {
    let bits = spark_bits(entries, fpr) as f64;
    if whole_words(bits) >= f64::from(i32::MAX) {
        return Err(Refusal::Size);
    }
    Allocation::of(
        Probes::DoubledInRange(64),
        whole_words(bits),
        (bits / entries.max(1) as f64 * LN_2).round(),
    )
}

/// The table to reserve in RedisBloom's cuckoo filter, which takes no rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RedisTable {
    pub slots: u64,
    pub bucket_size: u64,
}

/// With the default of 20, a filter adds a second table long before it is full.
pub const REDIS_EVICTIONS: u64 = 500;

impl RedisTable {
    /// Its fingerprints are always one of 255, so a lower rate takes more buckets, in powers of two.
    pub fn for_rate(entries: u64, fpr: f64) -> Self {
        let n = entries as f64;
        let table = |bucket_size: u64, load: f64| {
            let with_room = (n + 4.0 * n.sqrt()) / load / bucket_size as f64;
            let buckets = with_room.max(2.0 * n / 255.0 / -(-fpr).ln_1p()).clamp(2.0, 40f64.exp2());
            Self { slots: bucket_size * (buckets.ceil() as u64).next_power_of_two(), bucket_size }
        };
        // Its evictions follow a fixed order and can go round in a circle, so small buckets must stay
        // nearly empty: with two slots it added a table at 48%.
        let tables = [table(4, 0.9), table(3, 0.32), table(2, 0.06)];
        tables.into_iter().min_by_key(|table| table.slots).expect("three tables")
    }
}

pub fn redis_cuckoo(entries: u64, fpr: f64) -> Answer {
    let RedisTable { slots, bucket_size } = RedisTable::for_rate(entries, fpr);
    if slots > 1 << 30 {
        return Err(Refusal::Over2To30Slots);
    }
    let rate = -(-2.0 * entries as f64 / 255.0 / (slots / bucket_size) as f64).exp_m1();
    Allocation::of(Probes::Fingerprints(rate), slots as f64, 1.0)
}
