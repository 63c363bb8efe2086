//! What real systems allocate when asked for n entries at rate p. Each rule keeps the system's own
//! rounding, and `docs/bloom.md` names the versions.

use std::f64::consts::LN_2;

use super::{Layout, Size, double_hashing, predicted_fpr};

/// How a system makes a key's probes, which sets a floor under its rate.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Probes {
    /// By double hashing, in words of so many bits.
    Doubled(u32),
    /// Anywhere, from one 64-bit hash.
    Scattered,
    /// Within a block, from 32 bits of the hash.
    InBlock(Layout),
}

/// One filter of a system.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allocation {
    probes: Probes,
    pub size: Size,
    pub bytes: u64,
}

/// The limit of a system that a call breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Size,
    Over255Hashes,
    Over16Gibibytes,
    /// They are not from 1 to 2³⁰.
    Entries,
}

pub type Answer = Result<Allocation, Refusal>;

impl Allocation {
    fn of(probes: Probes, bytes: f64, hashes: f64) -> Answer {
        let size = Size::new((8.0 * bytes) as u64, hashes.max(1.0) as u32).map_err(|_| Refusal::Size)?;
        Ok(Self { probes, size, bytes: size.bytes() })
    }

    /// The rate that the same bits would give with ideal hashes.
    pub fn ideal_fpr(self, entries: u64) -> f64 {
        match self.probes {
            Probes::InBlock(layout) => predicted_fpr(layout, self.size, entries),
            _ => predicted_fpr(Layout::Classic, self.size, entries),
        }
    }

    /// The rate with the system's own hashing.
    pub fn fpr(self, entries: u64) -> f64 {
        // The share of hashes that pass by the hashing alone, as an entry's own does.
        let passing = match self.probes {
            Probes::Doubled(width) => return double_hashing::fpr(self.size, entries, width),
            Probes::Scattered => entries as f64 / 64f64.exp2(),
            Probes::InBlock(layout) => self.passing_in_block(layout, entries) / 32f64.exp2(),
        };
        let (collision, ideal) = (-(-passing).exp_m1(), self.ideal_fpr(entries));
        ideal + collision * (1.0 - ideal)
    }

    fn passing_in_block(self, layout: Layout, entries: u64) -> f64 {
        let load = entries as f64 * layout.block_bits() as f64 / self.size.bits() as f64;
        if layout == Layout::SplitBlock {
            return load;
        }
        // RocksDB multiplies the hash by a constant for each probe. So a hash that is j steps before
        // or after an entry's has only j bits to pass, and 8, 8 and 16 hashes try only 1, 2 and 4 bits.
        let hashes = self.size.hashes();
        let fill = -(-f64::from(hashes) * load / layout.block_bits() as f64).exp_m1();
        let neighbours: f64 = (1..hashes).map(|steps| 2.0 * fill.powf(steps.into())).sum();
        load * (1.0 + neighbours) + 8.0 * fill + 8.0 * fill.powi(2) + 16.0 * fill.powi(4)
    }
}

fn whole_words(bits: f64) -> f64 {
    8.0 * (bits / 64.0).ceil()
}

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
    let filter = Allocation::of(Probes::InBlock(Layout::Blocked), bytes as f64, probes as f64)?;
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

    /// Beside three standard errors of the count, the model is allowed a fifth of the rate.
    #[test]
    fn double_hashing_has_the_rates_that_the_systems_had_when_run() {
        let observed = include_str!("../../../tests/data/bloom_rates.csv");
        let rows = csv::Reader::from_reader(observed.as_bytes()).into_deserialize();
        let rows: Vec<(String, u64, f64, u64, u32, f64, f64)> = rows.map(Result::unwrap).collect();
        assert_eq!(rows.len(), 20);
        for (system, entries, fpr, bytes, hashes, queries, mistakes) in rows {
            let filter =
                if system == "guava" { guava(entries, fpr) } else { redis_bloom(entries, fpr) }.unwrap();
            assert_eq!(filter.bytes, bytes, "{system} {entries} {fpr}");
            // Guava 31.1 took its hashes from the rounded bits, so a tiny filter can have one fewer.
            let filter = Allocation { size: Size::new(8 * bytes, hashes).unwrap(), ..filter };
            let expected = filter.fpr(entries) * queries;
            let allowed = 3.0 * mistakes.sqrt() + 0.2 * mistakes;
            assert!(
                (expected - mistakes).abs() < allowed,
                "{system} {entries} {fpr}: {expected} for {mistakes}"
            );
        }
    }

    #[test]
    fn a_narrow_hash_puts_a_floor_under_the_rate() {
        let rate = |filter: Answer, entries| filter.unwrap().fpr(entries);
        assert!((rate(fastbloom(1 << 30, 1e-15), 1 << 30) / (-34f64).exp2() - 1.0).abs() < 0.001);
        // A simulation of its probes passed 19 of 8 billion keys, and this is the 95% interval.
        assert!((1.43e-9..3.71e-9).contains(&rate(rocksdb(1_000_000, 100.0), 1_000_000)));
    }
}
