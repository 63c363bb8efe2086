use super::*;
use crate::sketch::bloom::Size;

#[test]
fn rules_give_what_the_systems_gave_when_run() {
    let observed = include_str!("../../../../tests/data/bloom_systems.csv");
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
    let observed = include_str!("../../../../tests/data/bloom_rates.csv");
    let rows = csv::Reader::from_reader(observed.as_bytes()).into_deserialize();
    let rows: Vec<(String, u64, f64, u64, u32, f64, f64)> = rows.map(Result::unwrap).collect();
    assert_eq!(rows.len(), 20);
    for (system, entries, fpr, bytes, hashes, queries, mistakes) in rows {
        let mut filter =
            if system == "guava" { guava(entries, fpr) } else { redis_bloom(entries, fpr) }.unwrap();
        assert_eq!(filter.bytes, bytes, "{system} {entries} {fpr}");
        // Guava 31.1 took its hashes from the rounded bits, so a tiny filter can have one fewer.
        filter.size = Size::new(8 * bytes, hashes).unwrap();
        let expected = filter.fpr(entries) * queries;
        let allowed = 3.0 * mistakes.sqrt() + 0.2 * mistakes;
        assert!((expected - mistakes).abs() < allowed, "{system} {entries} {fpr}: {expected} for {mistakes}");
    }
}

#[test]
fn a_narrow_hash_puts_a_floor_under_the_rate() {
    let rate = |filter: Answer, entries| filter.unwrap().fpr(entries);
    assert!((rate(fastbloom(1 << 30, 1e-15), 1 << 30) / (-34f64).exp2() - 1.0).abs() < 0.001);
    // A simulation of its probes passed 19 of 8 billion keys, and this is the 95% interval.
    assert!((1.43e-9..3.71e-9).contains(&rate(rocksdb(1_000_000, 100.0), 1_000_000)));
}

#[test]
fn the_table_of_cassandra_and_clickhouse_is_fans() {
    let printed = include_str!("../../../../tests/data/bloom_fan.csv");
    let rows = csv::Reader::from_reader(printed.as_bytes()).into_deserialize();
    let rows: Vec<(u32, u32, f64)> = rows.map(Result::unwrap).collect();
    assert!(rows.len() > 100);
    // No rule looks beyond the best hashes.
    for (bits, hashes, rate) in
        rows.into_iter().filter(|&(bits, hashes, _)| hashes <= tables::BEST_HASHES[bits as usize - 2])
    {
        assert_eq!(tables::tabled_rate(bits, hashes), rate, "{bits} bits, {hashes} hashes");
    }
}

#[test]
fn cassandra_takes_whole_bits_from_its_table() {
    let chosen = |fpr| cassandra(640, fpr).map(|filter| (filter.size.bits() / 640, filter.size.hashes()));
    assert_eq!(
        [0.5, 0.1, 0.01, 0.001, 0.0001].map(|fpr| chosen(fpr).unwrap()),
        [(1, 2), (5, 3), (10, 5), (15, 7), (20, 10)]
    );
    assert_eq!(chosen(6.71e-5), Err(Refusal::RateBelow(6.71e-5)));
}
