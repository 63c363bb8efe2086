use std::fmt::Debug;
use std::io::Write;
use std::str::FromStr;

use parquet::bloom_filter::Sbbf;
use parquet::data_type::Int64Type;
use parquet::file::properties::WriterProperties;
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::parser::parse_message_type;
use proptest::prelude::*;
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
        ("--bits 0", "from 1 to"),
        ("--bits 100 --memory 1MB", "give one of"),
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
    assert_eq!(bytes[..5], [1_198_136, 1_378_472, 1_237_509, 2_097_152, 1_198_136]);
    assert_eq!(
        bytes[5..],
        [1_250_008, 1_250_000, 1_200_241, 1_198_136, 1_198_136, 3_145_728, 880_981, 830_483]
    );
    assert_has(&json("bloom --queries 0 --entries 866000").findings(), &["Parquet really gives 1.4"]);
    assert_has(&json("bloom --queries 0 --entries 2G").findings(), &["RedisBloom refuses"]);
}

/// Each call was printed by the program, and then run in the system itself.
#[test]
fn calls_give_what_they_gave_in_the_systems() {
    type Run = (String, u64, f64, String, u64, Option<u64>, f64, f64);
    let observed = csv::Reader::from_reader(include_str!("../data/filter_systems.csv").as_bytes());
    let observed: Vec<Run> = observed.into_deserialize().map(Result::unwrap).collect();
    assert!(observed.len() > 50);
    for (system, entries, fpr, call, bytes, hashes, queries, mistakes) in observed {
        let report = json(&format!("bloom --queries 0 --entries {entries} --fpr {fpr}"));
        let row = report.rows("systems").iter().find(|row| row["system"] == system).unwrap();
        assert!(row["call"] == call && row["bytes"] == bytes, "{bytes} for {row}");
        assert!(hashes.is_none() || row["hashes"].as_u64() == hashes, "{hashes:?} for {row}");
        // One small filter has its own luck, and the models are rougher there.
        if entries >= 10_000 {
            let expected = row["fpr"].as_f64().unwrap() * queries;
            assert!(
                (expected - mistakes).abs() < 4.0 * expected.sqrt() + 0.02 * expected,
                "{mistakes} of {queries} for {row}"
            );
        }
    }
}

#[test]
fn a_size_in_bits_is_exact_however_it_is_given() {
    for (size, memory) in [("--bits 100", 13.0), ("--memory 100bits", 12.5)] {
        let report = json(&format!("bloom --entries 20 --hashes 3 {size}"));
        assert_eq!(format!("{:.3}", 100.0 * report.number("policy", "fpr")), "9.185");
        assert_eq!([report.number("policy", "bits"), report.number("measured", "bits")], [100.0, 100.0]);
        assert_has(&report.findings(), &["100 bits gives a rate of 9.185%"]);
        let printed = Folder::new().print(&format!("bloom --entries 20 --queries 0 {size} --format json"));
        let printed: Value = serde_json::from_str(&printed).unwrap();
        assert_eq!(printed["parameters"]["bits"], 100);
        assert_eq!(printed["parameters"]["memory"].as_f64(), Some(memory));
    }
    assert_eq!(json("bloom --queries 0 --bits 100 --fpr 1%").number("policy", "entries"), 10.0);
}

#[test]
fn double_hashing_lifts_the_rate_of_a_small_strict_filter() {
    let report = json("bloom --queries 0 --entries 100 --fpr 1e-6");
    for (row, measured) in report.rows("systems").iter().zip([8.3e-5, 1.7e-4]) {
        assert!((row["fpr"].as_f64().unwrap() / measured - 1.0).abs() < 0.1, "{row}");
    }
    assert_has(&report.findings(), &["Guava (double hashing)", "modelled"]);
}

#[test]
fn calls_are_loosened_to_fit_a_given_memory() {
    let report = json("bloom --entries 200M --memory 256MiB --queries 0");
    assert_eq!(report.rows("systems")[1]["call"], "BF.RESERVE key 0.0115 200000000");
    assert_has(report.rows("systems")[2]["call"].as_str().unwrap(), &["BlockBasedTableOptions", "(10.7)"]);
    assert_has(
        &report.findings(),
        &["Each call fits in 256 MiB", "the form’s 0.578%", "of the 191 filters in Parquet"],
    );
    assert_has(&json("bloom --entries 200M --memory 256 --queries 0").findings(), &["most absent keys pass"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_call_fits_the_given_size_or_is_said_not_to(digits in 0.0..10.0f64, bits_each in 0.5..60.0f64) {
        let entries = 10f64.powf(digits) as u64;
        let bits = (entries as f64 * bits_each).ceil() as u64;
        let report = json(&format!("bloom --queries 0 --entries {entries} --bits {bits}"));
        for (place, row) in report.rows("systems")[..12].iter().enumerate() {
            let name = row["system"].as_str().unwrap();
            if let Some(bytes) = row["bytes"].as_u64() {
                prop_assert!(8 * bytes <= bits, "{row}");
            } else {
                let said = |words: &str| report.findings().contains(&format!("{name} {words}"));
                prop_assert!(row["call"].is_null() && (said("cannot fit") || said("refuses")), "{row}");
                // Some of the later systems take only a narrow range of rates.
                prop_assert!(place >= 5 || bits < 2048 || bits_each < 6.0 || entries > 1 << 30, "{row}");
            }
        }
    }
}

/// The number that a call passes to one of its methods.
fn argument<T: FromStr<Err: Debug>>(row: &Value, method: &str) -> T {
    let (_, rest) = row["call"].as_str().unwrap().split_once(&format!("{method}(")).unwrap();
    rest.split_once(')').unwrap().0.parse().unwrap()
}

#[test]
fn parquets_call_writes_filters_of_the_printed_size_and_rate() {
    const QUERIES: i64 = 200_000;
    let report = json("bloom --queries 0 --entries 1300k --memory 1500kB");
    let row = &report.rows("systems")[3];
    let properties = WriterProperties::builder()
        .set_bloom_filter_fpp(argument(row, "fpp"))
        .set_bloom_filter_max_ndv(argument(row, "ndv"))
        .set_dictionary_enabled(false)
        .build();
    let group_rows = properties.max_row_group_row_count().unwrap();
    let schema = parse_message_type("message keys { required int64 key; }").unwrap();
    let mut writer = SerializedFileWriter::new(Vec::new(), schema.into(), properties.into()).unwrap();
    let (mut bytes, mut rates) = (0, Vec::new());
    for keys in (0..1_300_000).collect::<Vec<i64>>().chunks(group_rows) {
        let mut group = writer.next_row_group().unwrap();
        let mut column = group.next_column().unwrap().unwrap();
        column.typed::<Int64Type>().write_batch(keys, None, None).unwrap();
        column.close().unwrap();
        group.close().unwrap();
    }
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(&writer.into_inner().unwrap()).unwrap();
    for group in SerializedFileReader::new(file.try_clone().unwrap()).unwrap().metadata().row_groups() {
        let filter = Sbbf::read_from_column_chunk(group.column(0), &file).unwrap().unwrap();
        bytes += 32 * filter.num_blocks();
        rates.push((-QUERIES..0).filter(|key| filter.check(key)).count() as f64 / QUERIES as f64);
    }
    assert!(row["bytes"] == bytes && bytes <= 1_500_000, "{bytes} for {row}");
    let measured = rates.iter().sum::<f64>() / rates.len() as f64;
    assert!((measured / row["fpr"].as_f64().unwrap() - 1.0).abs() < 0.04, "{measured} for {row}");
}

#[test]
fn queries_before_the_pane_are_not_passed_over() {
    crate::Folder::new().refuses("--queries 5 bloom", 2, &["after the pane"]);
}
