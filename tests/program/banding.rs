use serde_json::Value;

use crate::{Folder, assert_has, json, words};

const SAMPLE_PAIRS: &str = include_str!("../data/sample_pairs.csv");

#[test]
fn the_sample_has_the_pairs_that_comparing_everything_finds() {
    assert_eq!(
        Folder::new().print("duplicates :sample --threshold 0.5 --recall 0.99999 --format csv"),
        SAMPLE_PAIRS
    );
    for threshold in [0.5, 0.8, 0.9, 1.0] {
        let similarities =
            SAMPLE_PAIRS.lines().skip(1).map(|line| line.rsplit(',').next().unwrap().parse::<f64>().unwrap());
        let report = json(&format!("banding --data :sample --threshold {threshold}"));
        assert_eq!(
            report.number("choice", "true_pairs"),
            similarities.filter(|&j| j >= threshold).count() as f64
        );
    }
}

#[test]
fn the_default_is_the_most_rows_that_keep_the_recall() {
    let report = json("banding");
    assert_eq!([report.number("choice", "bands"), report.number("choice", "rows")], [21.0, 6.0]);
    assert!((report.number("choice", "probability") - (1.0 - (1.0 - 0.8f64.powi(6)).powi(21))).abs() < 1e-12);
    assert_eq!(report.rows("curve").len(), 21, "the generated pairs cover the whole range");
    for row in report.rows("curve") {
        assert!(
            (row["found"].as_f64().unwrap() - row["probability"].as_f64().unwrap()).abs() < 0.25,
            "{row}"
        );
    }
    assert!(
        report
            .rows("alternatives")
            .iter()
            .any(|row| row["note"] == "datasketch" && row["bands"] == 9 && row["rows"] == 13)
    );
    assert_has(&json("banding --threshold 0.1 --hashes 8").findings(), &["would need 44 bands, L = 44"]);
}

#[test]
fn the_lists_account_for_every_pair() {
    let report = json("banding --bands 9 --rows 13");
    let [candidates, true_pairs, found] =
        ["candidates", "true_pairs", "found"].map(|column| report.number("choice", column));
    assert_eq!(report.rows("missed").len() as f64, true_pairs - found);
    assert_eq!(report.rows("false_candidates").len() as f64, candidates - found);
    assert!(found < true_pairs && found < candidates);
    assert_has(&report.findings(), &["9 bands of 13 rows", "11 of the 128 hashes unused"]);
}

#[test]
fn a_sample_is_labelled_and_its_interval_holds_the_truth() {
    let (exact, sampled) = (json("banding --rows 13"), json("banding --rows 13 --sample 800"));
    assert_eq!(
        (&exact.rows("choice")[0]["sampled"], &sampled.rows("choice")[0]["sampled"]),
        (&Value::Bool(false), &Value::Bool(true))
    );
    assert!(
        (sampled.number("choice", "recall_low")..sampled.number("choice", "recall_high"))
            .contains(&exact.number("choice", "recall"))
    );
    assert!(
        (sampled.number("choice", "true_pairs") / exact.number("choice", "true_pairs") - 1.0).abs() < 0.3
    );
    assert_has(&sampled.findings(), &["In a sample of 800"]);
}

#[test]
fn short_and_empty_documents_match_nothing() {
    let folder = Folder::with("d.txt", "red cat\nblue dog\n\n?!\n...\n");
    assert_eq!(folder.json("retrieval --data d.txt").number("matches", "jaccard"), 0.0);
    let report = folder.json("duplicates d.txt --threshold 0.01");
    assert!(report.rows("pairs").is_empty());
    assert_has(&report.findings(), &["5 documents", "skipped 3 without words"]);

    folder.write("none.txt", "?\n!\n");
    for pane in ["retrieval", "variance", "banding"] {
        assert_has(&folder.print(&format!("{pane} --data none.txt")), &["skipped 2 without words"]);
    }
}

#[test]
fn chinese_near_duplicates_are_found_with_the_default_flags() {
    assert_has(&Folder::new().print("duplicates :sample --format csv"), &["图书馆,图书馆-更正,0.9"]);
}

#[test]
fn a_candidate_just_under_the_threshold_is_not_a_match() {
    let folder = Folder::with("d.txt", format!("{}\n{}\n", words(0..79), words(21..100)));
    let report = folder.json("banding --data d.txt --shingle 1 --threshold 0.6 --rows 2");
    assert_eq!([report.number("choice", "candidates"), report.number("choice", "true_pairs")], [1.0, 0.0]);
    assert_eq!(report.number("false_candidates", "jaccard"), 0.58);
    assert!(folder.json("duplicates d.txt --shingle 1 --threshold 0.6 --rows 2").rows("pairs").is_empty());
    assert_eq!(folder.json("duplicates d.txt --shingle 1 --threshold 0.58 --rows 2").rows("pairs").len(), 1);
}

#[test]
fn five_bands_of_25_find_72_percent_of_pairs_with_three_items_replaced() {
    let pair = |number: usize| {
        [words(200 * number..200 * number + 100), words(200 * number + 3..200 * number + 103)]
    };
    let folder = Folder::with("d.txt", (0..1500).flat_map(pair).collect::<Vec<_>>().join("\n"));
    let report = folder.json("banding --data d.txt --shingle 1 --threshold 0.9 --bands 5 --rows 25");
    assert!((report.number("choice", "recall") - 0.717).abs() < 0.04);
    assert_has(&report.findings(), &["theory expects 71.7%"]);
}

#[test]
fn bands_and_rows_are_always_named_in_words() {
    assert_has(&json("banding --bands 13 --rows 60").findings(), &["13 bands of 60 rows"]);
    assert_has(&json("banding --bands 60 --rows 13").findings(), &["60 bands of 13 rows"]);
    Folder::new().refuses(
        "banding --bands 60 --rows 13 --hashes 128",
        2,
        &["60 bands of 13 rows would take 780 hashes"],
    );
}

#[test]
fn a_dropped_document_does_not_take_its_neighbours_with_it() {
    // 1 matches 2 and 2 matches 3, but 1 does not match 3.
    let folder =
        Folder::with("d.txt", [words(0..100), words(10..110), words(20..120), words(19..119)].join("\n"));
    let dropped = folder.print("duplicates d.txt --shingle 1 --table drop --format csv");
    assert_eq!(dropped.lines().map(|line| &line[..4]).collect::<Vec<_>>(), ["id,k", "2,1,", "4,3,"]);
}

/// Taken pair by pair this would be 1.25 billion pairs, and would not end.
#[test]
fn fifty_thousand_copies_are_not_quadratic() {
    let folder = Folder::with("d.txt", format!("{}\n", words(0..20)).repeat(50_000));
    let report = folder.json("banding --data d.txt --budget 64MiB");
    assert_eq!(
        [report.number("choice", "true_pairs"), report.number("choice", "found")],
        [1_249_975_000.0; 2]
    );
    let dropped = folder.json("duplicates d.txt --table drop --budget 64MiB");
    assert!(
        dropped.rows("drop").len() == 49_999 && dropped.rows("drop").iter().all(|row| row["kept"] == "1")
    );
}

#[test]
fn duplicates_takes_the_flags_of_banding_and_says_when_its_recall_falls_short() {
    let output = Folder::new().pipe("duplicates :sample --threshold 0.02 --sample 5", "");
    assert_has(&output.err, &["99% would need 228 bands"]);
}

#[test]
fn the_pane_finds_the_very_pairs_that_duplicates_prints() {
    for (size, family) in [(40, "mixed"), (300, "fast")] {
        let mut documents = vec![String::new()];
        for number in 0..200 {
            let start = 1000 * number;
            let shifted = start + size / 10;
            documents.push(words(start..start + size));
            documents.push(words(shifted..shifted + size));
            if number % 10 == 0 {
                documents.push(words(start..start + size));
            }
        }
        let folder = Folder::with("d.txt", documents.join("\n"));
        for seed in [1, 2] {
            let flags = format!("--shingle 1 --bands 5 --rows 10 --seed {seed}");
            let pane = folder.json(&format!("banding --data d.txt {flags}"));
            let printed = folder.json(&format!("duplicates d.txt {flags}"));
            let pairs = printed.rows("pairs");
            assert_eq!(pane.number("choice", "found"), pairs.len() as f64, "{size} items");
            assert!((0.3..0.7).contains(&pane.number("choice", "recall")), "the bands must lose pairs");
            for missed in pane.rows("missed") {
                assert!(
                    !pairs.iter().any(|pair| pair["a"] == missed["a"] && pair["b"] == missed["b"]),
                    "{missed}"
                );
            }
            assert_eq!(
                folder.json(&format!("duplicates d.txt {flags} --family {family}")).rows("pairs"),
                pairs
            );
        }
    }
}

#[test]
fn a_lone_table_that_is_empty_says_why() {
    let folder = Folder::new();
    for format in ["text", "csv"] {
        let said = |flags| {
            folder.pipe(&format!("banding :sample --table projection --format {format} {flags}"), "").err
        };
        assert_has(&said(""), &["--scale"]);
        assert!(!said("--scale 1M").contains("--scale"));
    }
}

#[test]
fn a_text_report_has_the_code_only_when_it_is_asked_for() {
    let folder = Folder::new();
    let whole = folder.print("banding :sample");
    assert_has(&whole, &["datasketch", "--table configs prints"]);
    assert!(!whole.contains("import "), "{whole}");
    for flags in ["--table configs", "--view configs", "--format markdown"] {
        assert_has(&folder.print(&format!("banding :sample {flags}")), &["import "]);
    }
}
