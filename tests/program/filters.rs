use serde_json::Value;

use crate::{Folder, Report, assert_has, json};

fn number(row: &Value, column: &str) -> f64 {
    row[column].as_f64().unwrap_or_else(|| panic!("no {column} in {row}"))
}

fn kind<'a>(report: &'a Report, name: &str) -> &'a Value {
    report.rows("kinds").iter().find(|row| row["kind"] == name).unwrap()
}

/// Twice the 95% interval is about four standard errors.
#[track_caller]
fn assert_agrees(row: &Value) {
    let reach = number(row, "high") - number(row, "low");
    // Without a single false positive there is only a bound.
    let measured = row["fpr"].as_f64().unwrap_or(0.0);
    assert!((measured - number(row, "predicted_fpr")).abs() < reach, "{row}");
    assert_eq!(row["false_negatives"], 0, "{row}");
}

#[test]
fn every_kind_meets_the_rate_and_measures_as_predicted() {
    for (entries, fpr) in [(1, 0.02), (40, 0.3), (3000, 0.001), (300_000, 0.01)] {
        let report = json(&format!("filters --entries {entries} --fpr {fpr}"));
        assert_eq!(report.rows("kinds").len(), 7);
        for row in report.rows("kinds") {
            assert!(number(row, "predicted_fpr") <= fpr && number(row, "build_ns") > 0.0, "{row}");
            assert_agrees(row);
        }
    }
}

#[test]
fn the_table_says_which_changes_each_kind_takes() {
    let report = json("filters --queries 0");
    let taking = |change: &str| -> Vec<&str> {
        let rows = report.rows("kinds").iter().filter(|row| row[change] == true);
        rows.map(|row| row["kind"].as_str().unwrap()).collect()
    };
    assert_eq!(taking("inserts"), ["classic", "blocked", "split-block", "counting", "cuckoo"]);
    assert_eq!(taking("deletes"), ["counting", "cuckoo"]);
    assert_has(
        &report.findings(),
        &[
            "ribbon (910 KiB) for fixed keys",
            "classic (1.14 MiB) with inserts",
            "cuckoo (1.25 MiB) with deletes",
        ],
    );
}

#[test]
fn every_kind_fits_a_given_memory() {
    let report = json("filters --entries 200M --memory 256MiB");
    for row in report.rows("kinds") {
        assert!(row["bytes"].as_u64().unwrap() <= 256 << 20, "{row}");
        assert_agrees(row);
    }
    assert_has(
        &report.findings(),
        &["fuse gives 0.391% in 215 MiB (16% less)", "Fastest: ", "Measured at 2,000,000"],
    );
}

#[test]
fn what_a_kind_cannot_do_is_said() {
    let report = json("filters --entries 1000 --memory 400");
    assert!(kind(&report, "cuckoo")["bytes"].is_null());
    assert_has(&report.findings(), &["too small for cuckoo"]);
    assert_has(
        &json("filters --fpr 1e-20 --queries 0").findings(),
        &["out of reach", "cuckoo, fuse and ribbon"],
    );
    assert!(json("filters --entries 0").rows("kinds").iter().all(|row| row["false_negatives"] == 0));
}

#[test]
fn the_budget_scales_a_measurement_down_or_leaves_it_out() {
    let scaled = json("filters --budget 8MiB");
    assert_has(&scaled.findings(), &["Measured at 250,000 keys"]);
    scaled.rows("kinds").iter().for_each(assert_agrees);
    let full = json("filters --budget 15MiB --full-size");
    assert_has(&full.findings(), &["not measured: fuse and ribbon"]);
    assert!(kind(&full, "fuse")["fpr"].is_null());
    assert_agrees(kind(&full, "cuckoo"));
}

#[test]
fn own_keys_are_counted_once_however_they_are_stored() {
    let each =
        |line: fn(u32) -> String| (0..5000).map(|number| line(number % 4000) + "\n").collect::<String>();
    let folder = Folder::with("keys.txt", each(|number| format!("Key-{number}")));
    folder.write("keys.csv", format!("id,mail\n{}", each(|number| format!("7,Key-{number}"))));
    folder.write(
        "keys.jsonl",
        each(|number| format!(r#"{{"user": {{"mail": "Key-{number}", "id": {number}}}}}"#)),
    );
    let rates =
        |report: &Report| report.rows("kinds").iter().map(|row| number(row, "fpr")).collect::<Vec<_>>();
    let lines = folder.json("filters --keys keys.txt");
    assert_has(&lines.findings(), &["1,000 keys repeat", "leaves 4,000"]);
    lines.rows("kinds").iter().for_each(assert_agrees);
    for flags in ["keys.csv --field mail", "keys.jsonl --field user.mail"] {
        assert_eq!(rates(&folder.json(&format!("filters --keys {flags}"))), rates(&lines), "{flags}");
    }
    assert_has(&folder.json("filters --keys keys.jsonl --field user.id").findings(), &["leaves 4,000"]);
    let piped = folder.pipe("filters --keys - --memory 1KiB", "a\nA\n\na.\na\n");
    assert_has(&piped.out, &["3 distinct keys", "1 repeat"]);
}

#[test]
fn keys_that_cannot_be_used_are_refused() {
    let folder = Folder::with("blank.txt", "\n\n");
    folder.write("keys.csv", "id,mail\n1,a\n2,b\n");
    folder.write("many.txt", (0..20_000).map(|number| number.to_string() + "\n").collect::<String>());
    folder.refuses("filters --keys nowhere.txt", 1, &["nowhere.txt"]);
    folder.refuses("filters --keys blank.txt", 1, &["blank.txt"]);
    folder.refuses("filters --keys keys.csv", 1, &["mail", "--field"]);
    folder.refuses("filters --keys many.txt --budget 64KiB", 1, &["--budget"]);
    folder.refuses("filters --keys many.txt --fpr 1% --memory 1MiB", 2, &["give one of"]);
    assert_has(
        &folder.pipe("filters --keys many.txt --entries 5 --queries 0", "").err,
        &["--entries has no effect with --keys"],
    );
    assert_has(
        &folder.pipe("filters --field mail --queries 0", "").err,
        &["--field has no effect without --keys"],
    );
}

#[test]
fn on_any_seed_the_bits_lose_a_word_and_the_counters_do_not() {
    for seed in 0..20 {
        let report = json(&format!("walk counting --seed {seed}"));
        assert!(report.number("walk", "lost_plain") >= 1.0 && report.number("walk", "lost_counting") == 0.0);
        assert_has(&report.findings(), &["A false negative"]);
    }
}

#[test]
fn on_any_seed_a_chain_of_evictions_keeps_every_word() {
    for seed in 0..36 {
        let walk = format!("walk cuckoo --seed {seed} --buckets {} --word !evict", 3 + seed % 6);
        let report = json(&walk);
        assert!(report.number("walk", "evictions") >= 1.0, "{walk}");
        for row in report.rows("slots").iter().filter(|row| !row["word"].is_null()).take(3) {
            let tested = json(&format!("{walk} --word ?{}", row["word"].as_str().unwrap()));
            assert_has(&tested.findings(), &["gets a “maybe”"]);
        }
    }
}

#[test]
fn a_full_cuckoo_filter_refuses_a_word() {
    let words = (0..13).map(|number| format!("--word w{number}")).collect::<Vec<_>>().join(" ");
    let report = json(&format!("walk cuckoo --buckets 3 {words} --word last"));
    assert_has(&report.findings(), &["“last” is refused"]);
}
