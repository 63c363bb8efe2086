//! Bands and rows for tools that check no candidate.

use serde_json::{Value, json};

use super::{Folder, Report, assert_has, json, words};

/// Three copies, a near copy, and twenty pairs at J = 0.52, which the pane's bands often join.
fn corpus() -> Folder {
    let mut lines = vec![words(0..500), words(0..500), words(0..500), words(0..501)];
    for start in (1..=20).map(|pair| 1000 * pair) {
        lines.extend([words(start..start + 97), words(start + 30..start + 127)]);
    }
    Folder::with("a.txt", lines.join("\n"))
}

fn config<'a>(report: &'a Report, tool: &str) -> &'a Value {
    report.rows("configs").iter().find(|row| row["tool"] == tool).unwrap()
}

#[test]
fn only_the_duplicates_go_whatever_the_seed_and_the_panes_bands() {
    let folder = corpus();
    let report = folder.json("banding --data a.txt");
    let counts = ["removed", "wrongly_removed", "left"].map(|column| report.number("unchecked", column));
    assert_eq!(counts, [3.0, 0.0, 0.0]);
    let other = folder.json("banding --data a.txt --seed 5 --bands 64 --rows 2");
    assert_eq!(other.rows("unchecked"), report.rows("unchecked"));
}

#[test]
fn each_tool_gets_the_simulated_choice_and_its_figures() {
    let report = corpus().json("banding --data a.txt --unit char --shingle 24");
    let [bands, rows] = ["bands", "rows"].map(|column| &report.rows("unchecked")[0][column]);
    for (tool, setting) in [
        ("datatrove", format!("num_buckets={bands},\n    hashes_per_bucket={rows},")),
        ("NeMo Curator", format!("num_bands={bands},\n        minhashes_per_band={rows},")),
        ("text-dedup", format!("bands = {bands}\nrows = {rows}\n")),
        ("Milvus", format!("\"mh_lsh_band\": {bands},")),
    ] {
        let config = config(&report, tool);
        assert_eq!([&config["bands"], &config["rows"]], [bands, rows]);
        assert_has(config["config"].as_str().unwrap(), &[&setting, "about 3", "# Limits", "def shingles"]);
    }
}

#[test]
fn a_tool_that_cannot_make_the_sets_gets_no_code() {
    let lists = Folder::with("a.jsonl", format!("{0}\n{0}\n", json!({"text": [1, 2, 3]})));
    for (folder, file, tool, why) in
        [(corpus(), "a.txt", "NeMo Curator", "--unit char"), (lists, "a.jsonl", "datatrove", "lists")]
    {
        let report = folder.json(&format!("banding --data {file}"));
        assert!(config(&report, tool)["config"].is_null());
        assert_has(config(&report, tool)["note"].as_str().unwrap(), &[why]);
    }
}

#[test]
fn there_is_no_code_where_no_banding_is_safe() {
    let lines = [words(0..20_000), words(0..20_001)].join("\n");
    let report = Folder::with("a.txt", lines).json("banding --data a.txt --threshold 1");
    assert!(config(&report, "datatrove")["config"].is_null());
    assert_has(&report.findings(), &["is safe here. Even with 1 band of 512 rows"]);
}

#[test]
fn there_is_no_code_where_the_simulation_does_not_fit() {
    let report = json("banding --budget 2MiB");
    assert!(report.rows("unchecked").is_empty() && config(&report, "datatrove")["config"].is_null());
    assert_has(&report.findings(), &["raise --budget"]);
}

#[test]
fn datasketch_is_not_said_to_pick_one_band() {
    let findings = json("banding --hashes 16 --threshold 0.9").findings();
    assert!(
        findings.contains("datasketch raises an error") && !findings.contains("would pick"),
        "{findings}"
    );
}
