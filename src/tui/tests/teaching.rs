//! Walk-throughs with the audience's example, and getting about in a lesson.

use crossterm::event::KeyCode;

use super::Bench;
use crate::tui::input::Input;

impl Bench {
    fn key(&mut self, code: KeyCode) -> &mut Self {
        self.input(Input::Key(code.into()));
        self.press("")
    }
}

#[test]
fn a_walk_through_keeps_what_was_typed_until_it_is_reset() {
    let mut bench = Bench::after("5w⇥11⏎j-");
    bench.shows(&["11 bits, 2 hashes"]).press("⎋w").shows(&["11 bits, 2 hashes"]);
    assert_eq!(bench.command(), "sketchscope walk bloom --bits 11 --hashes 2 --at 1");
    bench.press("u").shows(&["11 bits, 3 hashes"]).press("d").shows(&["48 bits, 3 hashes"]);

    // The texts are one example for shingles and MinHash.
    bench.press("www⏎red green blue⏎blue red⏎ww").shows(&["MinHash walk-through", "J = 2/3"]);
}

#[test]
fn a_refused_function_changes_nothing_and_a_collision_is_pointed_out() {
    let mut bench = Bench::after("5wwwww");
    bench.press("j⏎3y mod 5⏎").shows(&["“3y mod 5” is not a function"]);
    assert_eq!(bench.press("⎋").command(), "sketchscope walk matrix --at 1");
    bench.press("⏎2x mod 6⏎l").shows(&["No permutation", "rows 0 and 3"]);
}

#[test]
fn the_audiences_example_carries_through_a_lesson() {
    let mut bench = Bench::after("p⏎⇟⏎red green blue⏎blue red⏎");
    bench.press("⇟⇟").shows(&["2 in 3", "your example"]);
    bench.press("⇟⇟⇟⇟⇞").shows(&["J = 0.667"]).press("d⇞⇟").shows(&["J = 0.375"]);

    let mut bench = Bench::after("pjj⏎⇟⏎quince⏎⇟");
    bench.shows(&["quince", "test “cow”", "4 words added"]);
}

#[test]
fn a_step_keeps_its_place_and_its_words_under_another_example() {
    let mut bench = Bench::after("pjjj⏎⇟⇟⇟⇟⇥0,3,9; 2,7; 1,3,4⏎");
    bench.shows(&["All start at ∞", "No permutation"]).press("⇟⇟").shows(&["▸  9", "After one pass"]);
    bench.press("d").shows(&["▸  6", "After one pass"]).press("u").shows(&["▸  9", "After one pass"]);
    Bench::after("p⏎⇟⇟⇟⏎red green⏎red⏎").shows(&["Shuffled by hash 1", "1 in 2"]);
}

#[test]
fn home_end_and_the_list_go_to_a_step() {
    let mut bench = Bench::after("p⏎");
    bench.key(KeyCode::End).shows(&["Recap", "13/13"]).key(KeyCode::Home).shows(&[" 1/13"]);
    bench.press("g").shows(&["Jaccard similarity", "Recap"]).press("j⏎").shows(&[" 2/13"]);
    assert!(!bench.text().contains("Ask the audience"));
    bench.press("N").shows(&["Ask the audience"]);
}

#[test]
fn an_answer_comes_on_the_picture_of_its_question() {
    let mut bench = Bench::after("p⏎⇟⇟");
    assert!(!bench.shows(&["Shuffled by hash 1", "What is the chance"]).text().contains("exactly J"));
    bench.press("⇟").shows(&["Shuffled by hash 1", "What is the chance", "exactly J"]);
}

#[test]
fn walk_throughs_survive_their_extremes_on_every_screen() {
    let (long, sets) = ("word ".repeat(15) + &"字".repeat(15), "1,63;2;3;4;5;4000000000");
    let functions = "x^4 mod 99999;".repeat(6);
    let typings = [
        "5w⇥96⏎j⇥6⏎".to_owned(),
        "5w⇥2⏎j⇥6⏎".into(),
        "6w⇥20⏎j⇥6⏎".into(),
        "6w⇥1⏎j⇥1⏎".into(),
        format!("5wwww⏎{long}⏎a⏎j+"),
        format!("5wwwww⏎{sets}⏎j⏎{functions}⏎"),
        "5ww⇥20⏎j⇥6⏎".into(),
        "5ww⇥2⏎j⇥6⏎⏎字字字字字字字字字字字字⏎f".into(),
        "5www⇥8⏎⏎字字字字字字字字字字字字⏎f".into(),
        "5www⇥3⏎fff".into(),
    ];
    for (width, height) in [(60, 20), (80, 24), (200, 60)] {
        for keys in &typings {
            let mut bench = Bench::new(width, height);
            assert!(bench.press(keys).app.overlay.is_none(), "{}", bench.text());
            while !bench.press("l").app.pages.walk().unwrap().is_at_end() {}
        }
    }
}
