//! The public API against outside truth and its own properties.

mod banding;
mod bloom;
mod dedup;
mod filters;
mod minhash;
mod shingles;

use proptest::test_runner::{Config, RngSeed};

/// Seeded, so that a failure repeats.
fn quick(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

fn rows<T: serde::de::DeserializeOwned>(csv: &str) -> Vec<T> {
    csv::Reader::from_reader(csv.as_bytes()).into_deserialize().map(Result::unwrap).collect()
}
