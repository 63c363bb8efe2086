//! Systems that make a filter for each part of a table.

use std::f64::consts::LN_2;

use super::allocation::{Allocation, Answer, Probes, Refusal, whole_words};
use crate::sketch::bloom::Layout;
use crate::sketch::bloom::policy::formula_fpr;

const PARQUET_MOST_BYTES: u64 = 128 << 20;

/// The rows of a row group, by default.
pub const PARQUET_GROUP_ROWS: u64 = 1 << 20;

/// One row group's filter in arrow-rs.
pub fn parquet(entries: u64, fpr: f64) -> Answer {
    let bits = (-8.0 * entries as f64 / (1.0 - fpr.powf(0.125)).ln()) as u64;
    Allocation::of(
        Probes::InBlock(Layout::SplitBlock),
        (bits / 8).clamp(32, PARQUET_MOST_BYTES).next_power_of_two() as f64,
        8.0,
    )
}

/// The best hashes in the table of Fan and others, from 2 bits an entry up.
pub(super) const BEST_HASHES: [u32; 19] = [1, 2, 3, 3, 4, 5, 6, 6, 7, 8, 8, 9, 10, 10, 11, 12, 12, 13, 14];

/// A rate as that table has it, which decides the ties. It has three digits, but for one that has two.
pub(super) fn tabled_rate(bits: u32, hashes: u32) -> f64 {
    let decimals = if (bits, hashes) == (5, 3) { 1 } else { 2 };
    let rate = formula_fpr(bits.into(), hashes);
    format!("{rate:.decimals$e}").parse().unwrap_or(rate)
}

/// The fewest whole bits an entry that reach the rate, and then the fewest hashes that still do.
fn from_table(fpr: f64, most_bits: u32) -> Option<(u32, u32)> {
    let (bits, mut hashes) =
        (2..=most_bits).zip(BEST_HASHES).find(|&(bits, hashes)| tabled_rate(bits, hashes) <= fpr)?;
    while hashes > 1 && tabled_rate(bits, hashes - 1) <= fpr {
        hashes -= 1;
    }
    Some((bits, hashes))
}

/// One SSTable's filter. For the loosest rates, Cassandra has its bits and hashes the wrong way round.
pub fn cassandra(entries: u64, fpr: f64) -> Answer {
    const LEAST_RATE: f64 = 6.71e-5;
    let refusal = Refusal::RateBelow(LEAST_RATE);
    if fpr <= LEAST_RATE {
        return Err(refusal);
    }
    let (bits, hashes) = if fpr >= 0.393 { (1, 2) } else { from_table(fpr, 20).ok_or(refusal)? };
    let bytes = whole_words(entries as f64 * f64::from(bits) + 20.0);
    if bytes / 8.0 > f64::from(i32::MAX) {
        return Err(Refusal::Over16Gibibytes);
    }
    Allocation::of(Probes::Doubled(64), bytes, hashes.into())
}

/// The rows of a granule, by default.
pub const CLICKHOUSE_GRANULE_ROWS: u64 = 8192;

/// One granule's filter. A rate beyond the table silently gets its last row.
pub fn clickhouse(entries: u64, fpr: f64) -> Answer {
    let (bits, hashes) = if fpr >= 0.283 { (2, 2) } else { from_table(fpr, 19).unwrap_or((19, 13)) };
    Allocation::of(Probes::Independent, (entries.max(1) as f64 * f64::from(bits) / 8.0).ceil(), hashes.into())
}

/// The most rows with a `bigint` that a page of 8 kB holds.
pub const BRIN_PAGE_ROWS: u64 = 226;
pub const BRIN_LOOSEST_RATE: f64 = 0.25;

/// The pages of a range: the default of 128, halved until the filter fits in a page of the index.
pub fn brin_pages(fpr: f64) -> u64 {
    const MOST_BYTES: f64 = 8100.0;
    let fits = |pages: &u64| brin_bytes(pages * BRIN_PAGE_ROWS, fpr) <= MOST_BYTES;
    [128, 64, 32, 16].into_iter().find(fits).unwrap_or(8)
}

fn brin_bytes(entries: u64, fpr: f64) -> f64 {
    ((-(entries as f64) * fpr.min(BRIN_LOOSEST_RATE).ln() / (LN_2 * LN_2)).ceil() / 8.0).ceil()
}

/// One range's filter, which is as large however few rows the range has.
pub fn brin(_entries: u64, fpr: f64) -> Answer {
    const LEAST_RATE: f64 = 1e-4;
    if fpr < LEAST_RATE {
        return Err(Refusal::RateBelow(LEAST_RATE));
    }
    let rows = brin_pages(fpr) * BRIN_PAGE_ROWS;
    let bytes = brin_bytes(rows, fpr);
    Allocation::of(Probes::DoubledInRange(32), bytes, (LN_2 * 8.0 * bytes / rows as f64).round())
}
