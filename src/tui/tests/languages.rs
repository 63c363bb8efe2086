//! Every screen in Chinese: nothing left in English, and nothing cut off that English shows whole.

use super::Bench;
use crate::lesson;
use crate::model::param::Kind;
use crate::panes::{PANES, WALKS};
use crate::words::Language;

/// Keys, units, and the names of programs and people.
const SAME_IN_CHINESE: &str = "minhash jaccard bloom tab esc enter space pgdn pgup del backspace ctrl english \
    svg csv json markdown kib mib gib mod min max log std sketchscope python guava redisbloom rocksdb parquet \
    fastbloom datasketch rensa gaoya spark pyspark datatrove nemo curator text dedup milvus regex pairs texts sst gpu home end \
    clickhouse postgresql brin cuckoo duplicates";

fn in_chinese(width: u16, height: u16) -> Bench {
    let mut bench = Bench::new(width, height);
    bench.type_only("T");
    bench
}

/// What is typed is the same in every language.
fn typed_words() -> Vec<&'static str> {
    let mut words: Vec<&str> = SAME_IN_CHINESE.split_whitespace().collect();
    for spec in PANES.iter().flat_map(|pane| pane.specs()) {
        words.extend(spec.name.split('-'));
        words.extend(spec.default);
        match spec.kind {
            Kind::Choice(names) => words.extend(names),
            Kind::Switch => words.extend(["yes", "no"]),
            _ => {}
        }
    }
    words
}

#[track_caller]
fn assert_no_english(text: &str) {
    let allowed = typed_words();
    let is_english = |word: &&str| word.len() > 2 && !allowed.contains(&word.to_lowercase().as_str());
    let english: Vec<&str> = text.split(|c: char| !c.is_ascii_alphabetic()).filter(is_english).collect();
    assert_eq!(english, [""; 0], "in:\n{text}");
}

#[test]
fn every_view_in_chinese() {
    let mut bench = in_chinese(80, 24);
    let mut screens = vec![bench.press_untimed("").text()];
    for (pane, key) in PANES.iter().zip('1'..) {
        bench.press_untimed(&key.to_string());
        for _ in pane.views {
            screens.push(bench.text());
            bench.type_only("v");
        }
    }
    for screen in &screens {
        assert!(
            !screen.contains("按 e 看全部") || screen.contains('。'),
            "no whole sentence fits:\n{screen}"
        );
    }
    insta::assert_snapshot!(screens.join("\n"));
}

#[test]
fn no_english_is_left_in_findings_explanations_or_help() {
    let mut bench = in_chinese(80, 120);
    assert_no_english(&bench.press("").text());
    assert_no_english(&bench.press("?").text());
    for (pane, key) in PANES.iter().zip('1'..) {
        assert_no_english(&bench.press(&format!("{key}e")).text());
        for spec in pane.specs() {
            assert_no_english(&Language::Chinese.say(spec.label));
        }
    }
}

#[test]
fn every_step_of_every_walk_and_lesson_fits_in_both_languages() {
    for language in Language::ALL {
        let mut bench = Bench::new(80, 24);
        bench.app.theme.voice.language = language;
        for _ in WALKS {
            bench.press("w");
            for _ in 0..bench.app.pages.walk().unwrap().steps() {
                assert!(!bench.text().contains('…'), "{}", bench.text());
                bench.press("l");
            }
        }
        for place in 0..lesson::built_in_names().count() {
            bench.app.theme.voice.language = language;
            bench.press(&format!("p{}⏎", "j".repeat(place)));
            for _ in 0..bench.app.presenter.as_ref().unwrap().lesson.steps.len() {
                assert!(!bench.text().contains('…'), "{}", bench.text());
                bench.press("⇟");
            }
        }
    }
}

#[test]
fn a_lesson_keeps_its_step_when_the_language_changes() {
    let mut bench = Bench::after("p⏎⇟⇟⇟⇟⇟⇟⇟");
    let english = bench.shows(&["8/"]).draw();
    assert_no_english(&bench.press("T").shows(&["8/"]).text());
    assert_eq!(bench.press("T").draw(), english);
}
