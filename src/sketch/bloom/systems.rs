//! What real systems allocate when asked for n entries at rate p. Each rule keeps the system's own
//! rounding, and `docs/bloom.md` names the versions.

use std::f64::consts::LN_2;

use super::{Layout, Size, predicted_fpr};

/// A system's filter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allocation {
    pub layout: Layout,
    pub size: Size,
    pub bytes: u64,
}

/// The filter, or why the system refuses.
pub type Answer = Result<Allocation, &'static str>;

impl Allocation {
    fn of(layout: Layout, bytes: f64, hashes: f64) -> Answer {
        let size = Size::new((8.0 * bytes) as u64, hashes.max(1.0) as u32)
            .map_err(|_| "it cannot make a filter of this size")?;
        Ok(Self { layout, size, bytes: size.bytes() })
    }

    pub fn fpr(self, entries: u64) -> f64 {
        predicted_fpr(self.layout, self.size, entries)
    }
}

fn whole_words(bits: f64) -> f64 {
    8.0 * (bits / 64.0).ceil()
}

pub fn guava(entries: u64, fpr: f64) -> Answer {
    let bytes = whole_words((-(entries.max(1) as f64) * fpr.ln() / (LN_2 * LN_2)).floor());
    match (-fpr.ln() / LN_2).round() {
        hashes if hashes > 255.0 => Err("it allows at most 255 hashes"),
        _ if bytes / 8.0 > f64::from(i32::MAX) => Err("it allows at most 16 GiB"),
        hashes => Allocation::of(Layout::Classic, bytes, hashes),
    }
}

/// A filter that may grow gives its first layer half the rate.
#[expect(clippy::approx_constant, reason = "its shortened ln 2 adds a hash when the rate is a power of two")]
pub fn redis_bloom(entries: u64, fpr: f64) -> Answer {
    if !(1..=1 << 30).contains(&entries) {
        return Err("it takes from 1 to 2³⁰ entries");
    }
    let bits_per_entry = -(fpr.min(0.25) / 2.0).ln() / 0.480_453_013_918_201;
    let bytes = whole_words((entries as f64 * bits_per_entry).floor().max(1.0));
    Allocation::of(Layout::Classic, bytes, (0.693_147_180_559_945 * bits_per_entry).ceil())
}

pub fn fastbloom(entries: u64, fpr: f64) -> Answer {
    let entries = entries.max(1) as f64;
    let bytes = whole_words((8.0 * (entries * fpr.ln() / (-8.0 * LN_2 * LN_2)).ceil()).max(64.0));
    Allocation::of(Layout::Classic, bytes, (LN_2 * 8.0 * bytes / entries).round())
}

pub const PARQUET_MOST_BYTES: u64 = 128 << 20;

/// arrow-rs.
pub fn parquet(entries: u64, fpr: f64) -> Answer {
    let bits = (-8.0 * entries as f64 / (1.0 - fpr.powf(0.125)).ln()) as u64;
    Allocation::of(
        Layout::SplitBlock,
        (bits / 8).clamp(32, PARQUET_MOST_BYTES).next_power_of_two() as f64,
        8.0,
    )
}

/// One SST file's filter, with `optimize_filters_for_memory` off.
pub fn rocksdb(entries: u64, bits_per_key: f64) -> Answer {
    const MOST_MILLIBITS_FOR_PROBES: [u64; 12] =
        [2080, 3580, 5100, 6640, 8300, 10070, 11720, 14001, 16050, 18300, 22001, 25501];
    const METADATA_BYTES: u64 = 5;
    let millibits = (1000.0 * bits_per_key.clamp(1.0, 100.0) + 0.500_001) as u64;
    let probes = match MOST_MILLIBITS_FOR_PROBES.iter().position(|&most| millibits <= most) {
        Some(index) => index as u64 + 1,
        None if millibits > 50_000 => 24,
        None => (millibits - 1) / 2000 - 1,
    };
    let bytes = (64 * (u128::from(entries) * u128::from(millibits)).div_ceil(512_000)).min(0xffff_ffc0);
    let filter = Allocation::of(Layout::Blocked, bytes as f64, probes as f64)?;
    Ok(Allocation { bytes: filter.bytes + METADATA_BYTES, ..filter })
}

/// RocksDB is asked for bits a key, not for a rate. This is the setting, to a tenth of a bit, that
/// comes nearest to the rate on a large file.
pub fn rocksdb_bits_per_key(fpr: f64) -> f64 {
    const KEYS: u64 = 1_000_000;
    let settings: Vec<f64> = (10..=1000).map(|tenths| f64::from(tenths) / 10.0).collect();
    let excess =
        |&bits: &f64| rocksdb(KEYS, bits).map_or(f64::MAX, |filter| filter.fpr(KEYS).ln() - fpr.ln());
    let enough = settings.partition_point(|bits| excess(bits) > 0.0).clamp(1, settings.len() - 1);
    let [fewer, more] = [settings[enough - 1], settings[enough]];
    if excess(&fewer).abs() < excess(&more).abs() { fewer } else { more }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_give_what_the_systems_gave_when_run() {
        let observed = include_str!("../../../tests/data/bloom_systems.csv");
        let rows = csv::Reader::from_reader(observed.as_bytes()).into_deserialize();
        let rows: Vec<(String, u64, f64, u64, u32)> = rows.map(Result::unwrap).collect();
        assert_eq!(rows.len(), 72);
        for (system, entries, input, bytes, hashes) in rows {
            let rule = match system.as_str() {
                "guava" => guava,
                "redisbloom" => redis_bloom,
                "parquet" => parquet,
                "fastbloom" => fastbloom,
                _ => rocksdb,
            };
            let filter = rule(entries, input).unwrap();
            assert_eq!((filter.bytes, filter.size.hashes()), (bytes, hashes), "{system} {entries} {input}");
        }
    }
}
