//! Sampled figures, held against exact ones.

use crate::{Folder, assert_has, json, words};

/// 300 close pairs, and two crowds of copies that match each other narrowly.
fn crowds(copies: usize) -> Folder {
    let mut lines = Vec::new();
    for start in (100..30_100).step_by(100) {
        lines.extend([words(start..start + 40), words(start + 1..start + 41)]);
    }
    lines.extend(vec![words(0..40); copies]);
    lines.extend(vec![words(4..44); copies]);
    Folder::with("d.txt", lines.join("\n"))
}

#[test]
fn the_sampled_recall_covers_the_exact_one_among_copies() {
    for copies in [6, 100] {
        let folder = crowds(copies);
        let mut covered = 0;
        let mut widths = 0.0;
        for seed in 0..30 {
            let command = format!("banding d.txt --bands 9 --rows 13 --table choice --seed {seed}");
            let exact = folder.json(&command).number("choice", "recall");
            let sampled = folder.json(&format!("{command} --sample 100"));
            let [low, high] = ["recall_low", "recall_high"].map(|end| sampled.number("choice", end));
            covered += u32::from((low..=high).contains(&exact));
            widths += high - low;
        }
        assert!(covered >= 27 && widths / 30.0 < 0.25, "{covered} of 30, {widths} wide in all");
    }
}

#[test]
fn no_estimate_passes_the_number_of_pairs() {
    let lines: Vec<String> = (0..60).map(|own| format!("{} own{own}", words(0..40))).collect();
    let folder = Folder::with("d.txt", lines.join("\n"));
    for seed in 0..12 {
        let report = folder.json(&format!("banding d.txt --sample 2 --seed {seed}"));
        let in_bins: f64 = report.rows("curve").iter().map(|row| row["pairs"].as_f64().unwrap()).sum();
        for count in [report.number("choice", "true_pairs"), report.number("choice", "candidates"), in_bins] {
            assert!(count <= 60.0 * 59.0 / 2.0, "{count} on seed {seed}");
        }
    }
}

#[test]
fn pairs_near_the_threshold_are_counted_and_the_rest_have_intervals() {
    let mut lines: Vec<String> = (0..12_000).map(|line| words(20 * line..20 * line + 9)).collect();
    // Three pairs at 7/9, which a sample of a seventh would mostly miss.
    lines.extend((0..3).map(|line| words(20 * line..20 * line + 7)));
    let report = Folder::with("d.txt", lines.join("\n")).json("banding d.txt --shingle 1");
    let bin = |from: f64| report.rows("curve").iter().find(|row| row["from"] == from).unwrap();
    assert_eq!((bin(0.75)["pairs"].as_u64(), bin(0.75)["sampled"].as_bool()), (Some(3), Some(false)));
    assert_eq!((bin(0.4)["pairs"].as_u64(), bin(0.4)["sampled"].as_bool()), (Some(0), Some(true)));
    assert!(bin(0.4)["pairs_high"].as_u64() > Some(3));
}

#[test]
fn a_rare_miss_is_spelled_out() {
    assert_has(&json("banding --bands 20 --rows 5").findings(), &["99.964%", "one in about 2,800"]);
}

#[test]
fn retrieval_does_not_warn_of_what_chance_brings() {
    for seed in 0..20 {
        let report = Folder::new().print(&format!("retrieval --seed {seed}"));
        assert!(!report.contains("\n! "), "{report}");
    }
}
