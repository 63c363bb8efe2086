use rayon::prelude::*;
use serde_json::Value;

use crate::{Folder, assert_has, json};

#[test]
fn all_400_policies_match_through_the_command_line() {
    let rows: Vec<&str> = include_str!("../data/bloom_policy.csv").lines().skip(1).collect();
    assert_eq!(rows.len(), 400);
    rows.into_par_iter().for_each(|row| {
        let [mode, input, entries, bits_per_entry, hashes, fpr, bits] =
            row.split(',').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let flag = if mode == "fpr" { "fpr" } else { "bits-per-entry" };
        let report = json(&format!("bloom --queries 0 --entries {entries} --{flag} {input}"));
        for (column, count) in [("entries", entries), ("hashes", hashes), ("bits", bits)] {
            assert_eq!(report.rows("policy")[0][column].to_string(), count, "{row}");
        }
        for (column, real) in [("bits_per_entry", bits_per_entry), ("fpr", fpr)] {
            let real: f64 = real.parse().unwrap();
            assert!((report.number("policy", column) - real).abs() <= 1e-12 * real, "{row}");
        }
    });
}

#[test]
fn impossible_values_are_refused_with_the_allowed_range() {
    let folder = Folder::new();
    for (flags, range) in [
        ("--fpr NaN", "above 0 and below 1"),
        ("--fpr 1", "above 0 and below 1"),
        ("--fpr -1%", "above 0 and below 1"),
        ("--bits-per-entry inf", "at most 1,000,000"),
        ("--entries -5", "from 0 to 2⁶³ − 1"),
        ("--entries 1e18 --bits-per-entry 10", "from 0 to 922,337,203,685,477"),
        ("--memory 2EiB", "to 1 EiB"),
        ("--fpr 1% --bits-per-entry 10", "give one of"),
        ("--fpr 1% --memory 1MB --entries 5", "give one of"),
    ] {
        folder.refuses(&format!("bloom {flags}"), 2, &[range]);
    }
}

#[test]
fn memory_and_hashes_fix_what_the_interface_says() {
    let sized = json("bloom --queries 0 --entries 200M --memory 256MiB");
    assert_eq!([sized.number("policy", "bytes"), sized.number("policy", "hashes")], [268_435_456.0, 7.0]);
    assert_eq!(json("bloom --queries 0 --memory 1MB --fpr 1%").number("policy", "entries"), 833_945.0);
    let held = json("bloom --queries 0 --hashes 2");
    assert_eq!(held.number("policy", "bits"), 9_592_955.0);
    assert_has(&held.findings(), &["3.541%", "k = 7 would give 1.000%"]);
}

#[test]
fn inputs_that_broke_other_tools_give_their_right_result() {
    for entries in [0, 1] {
        assert_eq!(json(&format!("bloom --entries {entries} --fpr 0.1%")).number("policy", "hashes"), 10.0);
    }
    let small = json("bloom --entries 10k --fpr 0.1% --queries 0");
    assert_eq!([small.number("policy", "bits"), small.number("policy", "bytes")], [143_777.0, 17_973.0]);
    assert_has(
        &json("bloom --entries 5e8 --fpr 1e-12 --queries 0").findings(),
        &["floor of n/2⁶⁴ = 2.71e-11"],
    );

    let unobservable = json("bloom --entries 20 --memory 128 --hashes 16");
    assert!((unobservable.number("policy", "exact_fpr") / 7.6e-10 - 1.0).abs() < 0.01);
    assert_eq!(unobservable.rows("measured")[0]["fpr"], Value::Null);
    assert!((3e-6..4e-6).contains(&unobservable.number("measured", "high")));
    assert_has(&Folder::new().print("bloom --entries 20 --memory 128 --hashes 16"), &["< 3.84e-6"]);
}

#[test]
fn a_small_filter_is_measured_over_many_and_against_its_exact_rate() {
    let report = json("bloom --entries 1");
    assert!(report.number("measured", "filters") >= 1000.0);
    assert_eq!(report.number("measured", "predicted_fpr"), report.number("policy", "exact_fpr"));
    assert!((report.number("measured", "fpr") - 0.0175).abs() < 0.003);
    assert_has(&report.findings(), &["its exact rate is 1.747%"]);
}

#[test]
fn a_large_filter_is_measured_at_scale_unless_asked() {
    let scaled = json("bloom --entries 3M");
    assert_eq!(scaled.number("measured", "entries"), 2e6);
    assert_has(&scaled.findings(), &["Measured at 2,000,000 entries"]);
    for row in json("bloom --entries 3M --full-size").rows("measured") {
        assert!(row["entries"] == 3_000_000 && row["false_negatives"] == 0, "{row}");
        assert!(
            (row["fpr"].as_f64().unwrap() / row["predicted_fpr"].as_f64().unwrap() - 1.0).abs() < 0.04,
            "{row}"
        );
    }
    assert_has(&json("bloom --entries 1T --full-size").findings(), &["over --budget"]);
}

#[test]
fn an_overfilled_filter_follows_its_prediction() {
    let report = json("bloom");
    let last = report.rows("overfill").last().unwrap();
    assert_eq!(last["inserted"], 4_000_000);
    assert!(
        (last["predicted_fpr"].as_f64().unwrap() - 0.678).abs() < 0.001
            && (last["fpr"].as_f64().unwrap() - 0.678).abs() < 0.01
    );
}

#[test]
fn real_systems_round_in_their_own_ways() {
    let report = json("bloom --queries 0");
    let bytes: Vec<u64> = report.rows("systems").iter().map(|row| row["bytes"].as_u64().unwrap()).collect();
    assert_eq!(bytes, [1_198_136, 1_378_472, 1_237_509, 2_097_152, 1_198_136, 830_483]);
    assert_has(&json("bloom --queries 0 --entries 866000").findings(), &["Parquet really gives 1.4"]);
    assert_has(&json("bloom --queries 0 --entries 2G").findings(), &["RedisBloom refuses"]);
}

#[test]
fn calls_for_a_given_memory_have_a_short_rate_and_name_those_that_exceed_it() {
    let report = json("bloom --entries 200M --memory 256MiB --queries 0");
    assert_eq!(report.rows("systems")[1]["call"], "BF.RESERVE key 0.00579 200000000");
    assert_has(
        &report.findings(),
        &["Over your 256 MiB: RedisBloom and RocksDB.", "Parquet stops at 128 MiB"],
    );
    assert_has(&json("bloom --entries 200M --memory 256 --queries 0").findings(), &["most absent keys pass"]);
}

#[test]
fn queries_before_the_pane_are_not_passed_over() {
    crate::Folder::new().refuses("--queries 5 bloom", 2, &["after the pane"]);
}
