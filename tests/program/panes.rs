use serde_json::Value;

use crate::{Folder, assert_has, json};

#[test]
fn three_panes_give_numpys_numbers_for_any_seed() {
    let cases: Vec<Value> =
        include_str!("../data/numpy.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), 12);
    for case in cases {
        let command = format!("{} --seed {}", case["pane"].as_str().unwrap(), case["seed"]);
        let (report, expected) = (json(&command), case["rows"].as_array().unwrap());
        let rows = report.rows(case["table"].as_str().unwrap());
        assert_eq!(rows.len(), expected.len(), "{command}");
        for (row, expected) in rows.iter().zip(expected) {
            for (column, value) in expected.as_object().unwrap() {
                let close =
                    value.is_f64() && (row[column].as_f64().unwrap() - value.as_f64().unwrap()).abs() < 1e-9;
                assert!(
                    close || row[column] == *value,
                    "{command}: {column} is {}, not {value}",
                    row[column]
                );
            }
        }
    }
}

#[test]
fn the_bias_on_consecutive_items_is_found_from_the_numbers() {
    let report = json("consistency --items consecutive --targets 0.5 --trials 50k");
    assert!((report.number("estimates", "linear_mean") - 0.433).abs() < 0.002);
    assert!((report.number("estimates", "mixed_mean") - 0.5).abs() < 0.002);
    assert_has(&report.findings(), &["linear hash is biased", "shows no bias"]);
    // The same flag with too little evidence, and other items with plenty.
    assert_has(
        &json("consistency --items consecutive --targets 0.5 --trials 2 --hashes 4").findings(),
        &["No bias shows"],
    );
    assert_has(&json("consistency --targets 0,0.5,1").findings(), &["No bias shows"]);
}

#[test]
fn variance_says_what_to_change_and_what_an_error_needs() {
    let report = json("variance --keep 0.1 --error 0.005");
    assert!(report.rows("sweep").is_empty());
    assert_has(&report.findings(), &["No pair has J from 0.15 to 0.85", "--keep", "10,000 at any J"]);
    assert_has(&json("variance --family fast").findings(), &["below the binomial"]);
    assert_has(
        &json("variance --family permutation --hashes 8,32 --at 4 --universe 512").findings(),
        &["as chance allows"],
    );
}

#[test]
fn variance_spreads_its_pairs_over_a_corpus() {
    let report = json("variance --data :sample --hashes 64");
    let similarities: Vec<f64> =
        report.rows("sweep").iter().map(|row| row["jaccard"].as_f64().unwrap()).collect();
    assert!((5..=6).contains(&similarities.len()) && similarities.is_sorted(), "{similarities:?}");
    assert!(similarities.iter().all(|j| (0.15..=0.85).contains(j)));
    assert_eq!(report.0["parameters"]["family"], "mixed");
    Folder::new().refuses(
        "variance --data :sample --family permutation",
        2,
        &["--family", "too many to permute"],
    );
}

#[test]
fn a_table_over_budget_is_calculated_and_not_built() {
    let report = json("cost --universe 2147483647");
    let table = &report.rows("families")[0];
    assert_eq!(
        (&table["bytes"], &table["built"], &table["ns_per_set"]),
        (&1_099_511_627_264_u64.into(), &false.into(), &Value::Null)
    );
    assert_eq!(json("consistency --budget 64kB").rows("estimates")[0]["permutation"], Value::Null);
    Folder::new().refuses("retrieval --sets 1M --size 1000", 2, &["--budget"]);

    for row in json("cost --universe 10k").rows("families").iter().take(3) {
        assert!(row["built"] == true && (row["rmse"].as_f64().unwrap() / 0.0442 - 1.0).abs() < 0.07, "{row}");
    }
}

#[test]
fn retrieval_names_what_the_estimate_missed() {
    let report = json("retrieval");
    let ranks: Vec<u64> =
        report.rows("matches").iter().map(|row| row["exact_rank"].as_u64().unwrap()).collect();
    assert_eq!(ranks, [4, 1, 1, 5, 5]);
    assert_has(&report.findings(), &["4 of the exact top 5", "missed 74 (J = 0.240)"]);
    assert_eq!(json("retrieval --top 1000").rows("matches").len(), 199);
    Folder::new().refuses("retrieval --data :sample --query ferr", 2, &["no set has the id", "ferry-summer"]);
}

/// What a command prints on so many threads.
fn printed_on(threads: &str, line: &str) -> String {
    let folder = Folder::new();
    let output = folder.command(line).env("RAYON_NUM_THREADS", threads).output().unwrap();
    assert!(output.status.success() && !output.stdout.is_empty(), "{line}");
    String::from_utf8(output.stdout).unwrap()
}

/// Every table of a pane, without the columns that hold timings.
fn untimed_tables(threads: &str, line: &str) -> serde_json::Map<String, Value> {
    let report: Value = serde_json::from_str(&printed_on(threads, &format!("{line} --format json"))).unwrap();
    let mut tables = report["tables"].as_object().unwrap().clone();
    for row in tables.values_mut().flat_map(|table| table.as_array_mut().unwrap()) {
        for timing in ["build_ns", "ns_per_set", "insert_ns", "query_ns"] {
            row.as_object_mut().unwrap().remove(timing);
        }
    }
    tables
}

#[test]
fn numbers_do_not_depend_on_the_threads() {
    // Beside each command, a table that is measured, so that two empty reports cannot pass.
    for (line, measured) in [
        ("consistency --trials 700", "estimates"),
        ("variance --trials 700", "sweep"),
        ("variance --data :sample", "sweep"),
        ("cost --universe 20000", "families"),
        ("retrieval --hashes 16 --top 20", "missed"),
        ("retrieval --data :sample", "matches"),
        ("bloom --entries 50", "measured"),
        ("bloom --entries 100000", "measured"),
        ("banding --rows 3", "curve"),
        ("banding --data :sample --sample 9", "curve"),
    ] {
        let on_one = untimed_tables("1", line);
        assert!(!on_one[measured].as_array().unwrap().is_empty(), "{line}");
        assert_eq!(on_one, untimed_tables("5", line), "{line}");
    }
    assert_eq!(printed_on("1", "duplicates :sample"), printed_on("5", "duplicates :sample"));
}

#[test]
fn findings_claim_no_more_than_was_measured() {
    let apart = Folder::with("a.txt", "one two three\nfour five six\nseven eight nine\n");
    assert_has(&apart.json("retrieval a.txt").findings(), &["No set shares"]);
    assert_has(&json("banding --sample 50").findings(), &["of the ≈", "and find ≈"]);
    assert!(!json("banding").findings().contains("of the ≈"));

    let useless =
        |flags| json(&format!("bloom --queries 0 {flags}")).findings().contains("most absent keys pass");
    assert!(useless("--bits-per-entry 1") && !useless("--hashes 100"));
}

#[test]
fn a_picture_of_bars_has_every_chart() {
    let picture = Folder::new().print("filters --entries 10k --view sizes --format svg");
    assert_has(&picture, &["A negative query", "Building, for each key"]);
    assert_eq!(picture.matches("split-block").count(), 1);
}
