//! The Clusters pane, and the projection from a sample.

use std::collections::BTreeSet;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::Value;

use crate::{Folder, assert_has, json, words};

/// A person's number and record. Some people come again, with a typo in most words.
fn people(count: usize) -> Vec<(usize, String)> {
    let mut random = Pcg64::seed_from_u64(3);
    let mut people = Vec::new();
    for person in 0..count {
        let mut word = || (0..8).map(|_| random.random_range('a'..='z')).collect::<String>();
        let parts =
            [word(), word(), word(), word(), ["north", "south"][person % 2].to_owned(), "street".to_owned()];
        for copy in 0..=person % 4 {
            let mut parts = parts.clone();
            for part in parts.iter_mut().take(4).filter(|_| copy > 0) {
                if random.random_ratio(2, 3) {
                    part.replace_range(7.., "x");
                }
            }
            people.push((person, parts.join(" ")));
        }
    }
    people.shuffle(&mut random);
    people
}

fn folder_of(people: &[(usize, String)]) -> Folder {
    let rows: Vec<String> = people.iter().map(|(person, text)| format!("{person},{text}\n")).collect();
    Folder::with("p.csv", format!("person,text\n{}", rows.concat()))
}

fn real(row: &Value, column: &str) -> f64 {
    row[column].as_f64().unwrap()
}

#[test]
fn removed_is_what_duplicates_drops() {
    let folder = folder_of(&people(150));
    folder.write(
        "old.jsonl",
        people(40)
            .into_iter()
            .map(|(_, text)| format!("{{\"text\": \"{text}\"}}\n"))
            .collect::<Vec<_>>()
            .concat(),
    );
    for flags in
        ["", "--prefer last --rows 9", "--prefer max:person", "--against old.jsonl --measure containment"]
    {
        let flags = format!("p.csv --unit char {flags}");
        let pane = folder.json(&format!("clusters {flags} --threshold 0.62"));
        assert_eq!(pane.rows("removed").len(), 20);
        for row in pane.rows("removed").iter().step_by(3) {
            let command =
                folder.json(&format!("duplicates {flags} --table drop --threshold {}", row["threshold"]));
            assert_eq!(row["removed"], command.rows("drop").len(), "{flags}: {row}");
        }
        let command = folder.json(&format!("duplicates {flags} --table clusters --threshold 0.62"));
        assert!(!command.rows("clusters").is_empty());
        assert_eq!(pane.rows("clusters"), command.rows("clusters"));
    }
}

#[test]
fn quality_is_what_a_count_of_all_pairs_gives() {
    let people = people(300);
    let sets: Vec<BTreeSet<&str>> = people.iter().map(|(_, text)| text.split(' ').collect()).collect();
    let mut pairs = Vec::new();
    for (later, b) in sets.iter().enumerate() {
        for (earlier, a) in sets[..later].iter().enumerate() {
            let jaccard = a.intersection(b).count() as f64 / a.union(b).count() as f64;
            pairs.push((jaccard, people[earlier].0 == people[later].0));
        }
    }
    let report = folder_of(&people).json("clusters p.csv --shingle 1 --label-field person");
    assert_eq!(report.rows("quality").len(), 19);
    for (row, twentieths) in report.rows("quality").iter().zip(2..) {
        let threshold = f64::from(twentieths) / 20.0;
        let count = |passes: &dyn Fn(f64, bool) -> bool| {
            pairs.iter().filter(|&&(j, same)| passes(j, same)).count() as f64
        };
        let right = count(&|jaccard, same| same && jaccard >= threshold);
        let found = count(&|jaccard, _| jaccard >= threshold);
        let wanted = count(&|_, same| same);
        let expected = [threshold, right / found, right / wanted, 2.0 * right / (found + wanted)];
        assert_eq!(["threshold", "precision", "recall", "f1"].map(|column| real(row, column)), expected);
    }
}

#[test]
fn short_records_are_led_to_character_shingles() {
    let folder = folder_of(&people(300));
    for pane in ["clusters", "banding", "duplicates"] {
        assert_has(&folder.json(&format!("{pane} p.csv")).findings(), &["only 4 shingles", "--unit char"]);
    }
    let input = std::fs::read(folder.0.path().join("p.csv")).unwrap();
    let piped = folder.pipe("clusters - --input csv --label-field person --table sweep --format json", input);
    let report: Value = serde_json::from_str(&piped.out).unwrap();
    let best = &report["tables"]["sweep"][0];
    assert!(best["unit"] == "char" && real(best, "f1") > 0.99, "{best}");
    let flags = format!("--unit char --shingle {} --threshold {}", best["shingle"], best["threshold"]);
    folder.print(&format!("clusters p.csv {flags} --output clean.csv"));
    assert_eq!(std::fs::read_to_string(folder.0.path().join("clean.csv")).unwrap().lines().count(), 1 + 300);
}

#[test]
fn without_data_it_opens_on_the_sample() {
    assert_eq!(json("clusters --shingle 2").0["tables"], json("clusters :sample --shingle 2").0["tables"]);
}

#[test]
fn quarters_of_a_corpus_project_its_true_pairs() {
    // 400 pairs, 30 crowds of four and one of twelve, among 3,000 single documents.
    let copies = |text: usize| match text {
        0 => 12,
        1..=30 => 4,
        31..=430 => 2,
        _ => 1,
    };
    let lines: Vec<String> =
        (0..3431).flat_map(|text| vec![words(10 * text..10 * text + 9) + "\n"; copies(text)]).collect();
    let truth = 66.0 + 30.0 * 6.0 + 400.0;
    let mut random = Pcg64::seed_from_u64(1);
    let mut held = 0;
    for _ in 0..30 {
        let quarter: String = lines.sample(&mut random, lines.len() / 4).cloned().collect();
        let report = Folder::with("q.txt", quarter)
            .json(&format!("banding q.txt --scale {} --table projection", lines.len()));
        let [low, high, index] =
            ["true_low", "true_high", "index_bytes"].map(|column| report.number("projection", column));
        assert!(high < 3.5 * truth && index == 12.0 * 21.0 * lines.len() as f64, "{low} to {high}, {index}");
        held += usize::from((low..=high).contains(&truth));
    }
    assert!(held >= 27, "{held}");

    let folder = Folder::with("all.txt", lines[lines.len() - 500..].concat());
    let findings = folder.json("banding all.txt --limit 100 --scale 1B").findings();
    assert_has(&findings, &["too small to tell", "no random sample", "Spark"]);
    let place = |part| findings.find(part).unwrap();
    assert!(place("too small to tell") < place("such documents"), "a small screen shows only the first");
    folder.refuses("banding all.txt --scale 10", 2, &["--scale", "500"]);
}

#[test]
fn a_sweep_on_a_sample_does_not_flatter_precision() {
    // Each text comes four times under two labels, so a third of its pairs are true. It is about 12 MiB.
    let line = |row: usize| format!("{},{}\n", row / 2, words(row / 4 * 1000..row / 4 * 1000 + 400));
    let folder = Folder::with("p.csv", format!("person,text\n{}", (0..4000).map(line).collect::<String>()));
    let report = folder.json("clusters p.csv --label-field person --table sweep");
    let row = report.rows("sweep").iter().find(|row| row["unit"] == "word").unwrap();
    assert!(row["sampled"] == true && (real(row, "precision") - 1.0 / 3.0).abs() < 0.08, "{row}");
}
