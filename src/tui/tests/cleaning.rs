//! From a corpus to a threshold, and on to the cleaned corpus.

use super::Bench;
use crate::model::param::Value;
use crate::panes;
use crate::tui::app::Effect;

/// Pairs of documents of 100 words, in which the second has lost 1, 2, … 80 of them.
fn graded_corpus(folder: &std::path::Path) -> String {
    let document = |pair: usize, words: usize| {
        (0..words).map(|word| format!("p{pair}w{word}")).collect::<Vec<_>>().join(" ")
    };
    let lines: Vec<String> =
        (1..=80).flat_map(|pair| [document(pair, 102), document(pair, 102 - pair)]).collect();
    let path = folder.join("graded.txt");
    std::fs::write(&path, lines.join("\n")).unwrap();
    path.display().to_string()
}

fn threshold(bench: &Bench, pane: &str) -> f64 {
    let pane = panes::named(pane).unwrap();
    let Some(Value::Real(threshold)) = bench.app.workspace.session.settings(pane).value(pane.params[0])
    else {
        panic!("the first parameter is the threshold");
    };
    threshold
}

#[test]
fn a_dozen_marks_set_the_threshold_of_both_panes() {
    let folder = tempfile::tempdir().unwrap();
    let mut bench = Bench::after(&format!("7o{}⏎", graded_corpus(folder.path())));
    bench.press("=");
    for _ in 0..12 {
        let screen = bench.text();
        let jaccard: f64 =
            screen.split("exact J").nth(1).unwrap().trim_start_matches([' ', '='])[..6].parse().unwrap();
        bench.press(if jaccard >= 0.43 { "=" } else { "-" });
    }
    assert!(bench.text().contains("Your 12 marks"), "{}", bench.text());
    assert!((threshold(&bench, "clusters") - 0.43).abs() < 0.021);
    assert_eq!(threshold(&bench, "banding"), threshold(&bench, "clusters"));
    assert!(bench.press("u").text().contains("Your 11 marks"));
}

#[test]
fn either_pane_writes_what_the_copied_command_would() {
    let folder = tempfile::tempdir().unwrap();
    let path = graded_corpus(folder.path());
    let mut bench = Bench::after(&format!("7o{path}⏎⏎0.9⏎j⏎last⏎y⎋6Y⎋"));
    let command = format!(
        "sketchscope duplicates --threshold 0.9 --prefer last --data {path} --output {}",
        path.replace(".txt", "-clean.txt")
    );
    assert_eq!(bench.effects, [Effect::Copy(command.clone()), Effect::Copy(command)]);

    assert!(bench.press("W⏎").text().contains("Kept 150 and dropped 10"), "{}", bench.text());
    let clean = std::fs::read_to_string(folder.path().join("graded-clean.txt")).unwrap();
    assert_eq!(clean.lines().next().unwrap().split_whitespace().count(), 101);
    assert!(bench.press(&format!("7W{path}⏎")).text().contains("write the cleaned corpus"));

    bench.type_only("⎋W⏎⎋");
    assert!(bench.press("").text().contains("Nothing was written"));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn a_failed_write_asks_again_only_if_the_user_has_not_moved_on() {
    let folder = tempfile::tempdir().unwrap();
    let path = graded_corpus(folder.path());
    let mut bench = Bench::after(&format!("7o{path}⏎"));
    bench.press(&format!("W{path}⏎j")).shows(&["is never"]);
    assert!(bench.app.overlay.is_none());
    assert!(bench.press(&format!("W{path}⏎")).app.overlay.is_some());
}

#[test]
fn a_corpus_that_is_opened_on_the_overview_shows_there() {
    let folder = tempfile::tempdir().unwrap();
    Bench::after(&format!("o{}⏎", graded_corpus(folder.path()))).shows(&["graded.txt", "160 documents"]);
}
