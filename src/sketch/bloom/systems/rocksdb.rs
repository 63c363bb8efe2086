//! RocksDB's Bloom and ribbon filters, of which each SST file has one.

use super::allocation::{Allocation, Answer, Probes};
use crate::sketch::bloom::Layout;
use crate::sketch::bloom::policy::formula_fpr;

const METADATA_BYTES: u64 = 5;

fn millibits(bits_per_key: f64) -> u64 {
    (1000.0 * bits_per_key.clamp(1.0, 100.0) + 0.500_001) as u64
}

fn probes(millibits: u64) -> u32 {
    const MOST_MILLIBITS: [u64; 12] =
        [2080, 3580, 5100, 6640, 8300, 10070, 11720, 14001, 16050, 18300, 22001, 25501];
    match MOST_MILLIBITS.iter().position(|&most| millibits <= most) {
        Some(index) => index as u32 + 1,
        None if millibits > 50_000 => 24,
        None => (millibits as u32 - 1) / 2000 - 1,
    }
}

/// With `optimize_filters_for_memory` off.
pub fn rocksdb(entries: u64, bits_per_key: f64) -> Answer {
    let millibits = millibits(bits_per_key);
    let bytes = (64 * (u128::from(entries) * u128::from(millibits)).div_ceil(512_000)).min(0xffff_ffc0);
    let filter = Allocation::of(Probes::InBlock(Layout::Blocked), bytes as f64, probes(millibits).into())?;
    Ok(Allocation { bytes: filter.bytes + METADATA_BYTES, ..filter })
}

/// The rate that RocksDB reckons its Bloom filter to have: the mean of a crowded block's and a sparse one's.
fn ribbon_target(bits_per_key: f64) -> f64 {
    let hashes = probes(millibits(bits_per_key));
    let load = 512.0 / bits_per_key;
    let rate = |load: f64| formula_fpr(512.0 / load, hashes);
    f64::midpoint(rate(load + load.sqrt()), rate(load - load.sqrt()))
}

/// The keys that 2^`exponent` slots hold.
fn ribbon_capacity(exponent: u32) -> f64 {
    const FROM_256_SLOTS: [f64; 10] =
        [248.851, 499.532, 1001.26, 2003.97, 4005.59, 8000.39, 15_966.6, 31_828.1, 63_447.3, 126_506.0];
    let beyond =
        || f64::from(exponent).exp2() / (131_072.0 / 126_506.0 + 0.0038 * (f64::from(exponent) - 17.0));
    FROM_256_SLOTS.get(exponent as usize - 8).copied().unwrap_or_else(beyond)
}

fn ribbon_blocks(entries: u64) -> f64 {
    let keys = entries as f64;
    let exponent = (8..63).find(|&exponent| ribbon_capacity(exponent + 1) >= keys).unwrap_or(62);
    let [lower, upper] = [exponent, exponent + 1].map(ribbon_capacity);
    let slots = f64::from(exponent).exp2() * (1.0 + ((keys - lower) / (upper - lower)).max(0.0));
    (slots / 128.0).ceil()
}

/// Some blocks of 128 slots have one bit a slot more than the others, which meets the target between two
/// powers of 2. How many depends on a key's hash, so the real size may differ by 16 bytes.
pub fn rocksdb_ribbon(entries: u64, bits_per_key: f64) -> Answer {
    const MOST_ENTRIES: u64 = 950_000_000;
    let rate = ribbon_target(bits_per_key).max((-32f64).exp2());
    let blocks = ribbon_blocks(entries);
    let width = (-rate.log2()).floor();
    let narrower = ((rate * (width + 1.0).exp2() - 1.0) * (128.0 * blocks - 127.0) / 128.0).floor();
    let bytes = 16.0 * (blocks * (width + 1.0) - narrower) + METADATA_BYTES as f64;
    let bloom = rocksdb(entries, bits_per_key);
    if entries > MOST_ENTRIES || (blocks < 8.0 && bloom.is_ok_and(|bloom| (bloom.bytes as f64) < bytes)) {
        return bloom;
    }
    Allocation::of(Probes::Fingerprints(rate), bytes, 1.0)
}

/// RocksDB is asked for bits a key, not for a rate. This is the setting, to a tenth of a bit, with which
/// a rule comes nearest to the rate on a large file.
pub fn rocksdb_bits_per_key(rule: fn(u64, f64) -> Answer, fpr: f64) -> f64 {
    const KEYS: u64 = 1_000_000;
    let settings: Vec<f64> = (10..=1000).map(|tenths| f64::from(tenths) / 10.0).collect();
    let excess = |&bits: &f64| rule(KEYS, bits).map_or(f64::MAX, |filter| filter.fpr(KEYS).ln() - fpr.ln());
    let enough = settings.partition_point(|bits| excess(bits) > 0.0).clamp(1, settings.len() - 1);
    let [fewer, more] = [settings[enough - 1], settings[enough]];
    if excess(&fewer).abs() < excess(&more).abs() { fewer } else { more }
}
