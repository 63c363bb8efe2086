//! The Filters pane beside the Bloom form, and its walk-throughs.

use super::Bench;
use crate::panes::{self, PANES};
use crate::words::Language;

fn key_of(name: &str) -> String {
    (panes::index(panes::named(name).unwrap()) + 1).to_string()
}

#[test]
fn the_two_forms_share_their_size_both_ways() {
    let [bloom, filters] = ["bloom", "filters"].map(key_of);
    let mut bench = Bench::after(&bloom);
    bench.set("entries", "20k").set("fpr", "2%").press(&filters);
    assert_eq!(bench.command(), "sketchscope filters --entries 20k --fpr 2%");
    bench.set("memory", "16KiB").press(&bloom);
    assert_eq!(bench.command(), "sketchscope bloom --entries 20k --memory 16KiB");
    bench.set("hashes", "2").press(&filters).press("d").press(&bloom);
    assert_eq!(bench.command(), "sketchscope bloom --hashes 2");
}

#[test]
fn how_keys_are_read_is_not_how_the_corpus_is() {
    let mut bench = Bench::after(&key_of("filters"));
    bench.press("m").set("keys", ":sample").set("field", "id").shows(&["29 distinct keys"]);
    assert!(!bench.press(&key_of("retrieval")).press("o:sample⏎").command().contains("--field"));
}

#[test]
fn a_folder_of_keys_is_read_again_when_it_is_named_again() {
    let folder = tempfile::tempdir().unwrap();
    let (path, file) = (folder.path().to_str().unwrap(), folder.path().join("a.jsonl"));
    let keys =
        |count| (0..count).map(|key| format!("{{\"text\": \"k{key}\"}}")).collect::<Vec<_>>().join("\n");
    std::fs::write(&file, keys(20)).unwrap();
    let mut bench = Bench::after(&key_of("filters"));
    bench.set("keys", path).shows(&["20 distinct keys"]);
    std::fs::write(&file, keys(30)).unwrap();
    bench.set("keys", path).shows(&["30 distinct keys"]);
}

#[test]
fn every_tab_has_its_whole_title() {
    for language in Language::ALL {
        let mut bench = Bench::new(80, 24);
        bench.app.theme.voice.language = language;
        let screen = bench.text();
        let tabs = screen.lines().next().unwrap();
        assert!(PANES.iter().all(|pane| tabs.contains(&language.say(pane.title))), "{tabs}");
    }
}

#[test]
fn words_are_deleted_by_key() {
    let mut bench = Bench::after(&format!("{}w", key_of("filters")));
    bench.press("⏎ant⏎").press("mbee⏎").shows(&["must not be deleted", "1 word in the set"]);
    bench.press("mant⏎").shows(&["0 words in the set"]);
    bench.press("w⏎ant⏎").shows(&["1 of 20 slots"]).press("mant⏎").shows(&["0 of 20 slots"]);
}

#[test]
fn both_walk_throughs_at_both_sizes() {
    let mut screens = Vec::new();
    for (width, height) in [(80, 24), (160, 45)] {
        let mut bench = Bench::new(width, height);
        bench.type_only(&key_of("filters"));
        screens.extend(["wllll", "wllllll"].map(|keys| bench.press(keys).text()));
    }
    insta::assert_snapshot!(screens.join("\n"));
}
