//! The MinHash walk-through: shuffle the union, look at each set's first word, and count the matches.

mod scene;
mod shuffles;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use self::shuffles::{STEPS, Shuffles, hashes_at};
use crate::model::outcome::{Cell, Column, Finding, Format, Schema, row};
use crate::model::scene::Scene;
use crate::model::{Question, Script, Topic, Walk, WalkKey};
use crate::sketch::minhash::theory_std;
use crate::words::{Key, Text, text};

pub static TOPIC: Topic = Topic {
    name: "minhash",
    title: Key::new("walk-minhash"),
    figures: &FIGURES,
    keys: &[WalkKey {
        key: '\n',
        hint: Key::new("walk-minhash-type-hint"),
        help: Key::new("walk-minhash-type-help"),
        questions: &[
            Question {
                title: Key::new("walk-minhash-first"),
                hint: |_| text!("walk-minhash-first-hint"),
                check,
            },
            Question {
                title: Key::new("walk-minhash-second"),
                hint: |earlier| text!("walk-minhash-second-hint", first = Text::user(&earlier[0])),
                check,
            },
        ],
        act: |walk, sentences| Walk::new(walk.topic, sentences.to_vec(), walk.seed),
    }],
    plays_its_input: false,
    script: |input, seed| Ok(Arc::new(Shuffles::new(input, seed)?)),
};

static FIGURES: Schema = Schema {
    name: "walk",
    title: Key::new("walk-minhash"),
    columns: &[
        Column::given("shared", "walk-minhash-shared", Format::Count),
        Column::given("union", "walk-minhash-union", Format::Count),
        Column::given("jaccard", "column-true-j", Format::Fixed(3)),
        Column::given("hashes", "column-hashes", Format::Count),
        Column::measured("matches", "walk-minhash-matches", Format::Count),
        Column::measured("estimate", "column-estimate", Format::Fixed(3)),
        Column::users("first", "walk-minhash-first-word"),
    ],
};

fn check(sentence: &str) -> Result<(), Text> {
    shuffles::words_of(sentence).map(|_| ())
}

impl Script for Shuffles {
    fn steps(&self) -> usize {
        STEPS
    }

    fn pause(&self, step: usize) -> Duration {
        Duration::from_millis(if hashes_at(step) > 5 { 600 } else { 2000 })
    }

    fn describe(&self, step: usize) -> (Vec<Cell>, Finding) {
        let hashes = hashes_at(step);
        let jaccard = self.jaccard();
        let (shared, union) = (self.shared(), self.union.len());
        let matches = self.matches(hashes);
        let estimate = f64::from(matches) / hashes as f64;
        let first = self.order(step)[0];
        let word = Text::user(&first.text);
        let sentence = match (step, first.within) {
            (0, _) => {
                text!("walk-minhash-sets", shared = shared, either = union, jaccard = format!("{jaccard:.3}"))
            }
            (1, _) => text!("walk-minhash-shuffle", either = union),
            _ if hashes >= 10 => text!(
                "walk-minhash-converges",
                shared = shared,
                either = union,
                hashes = hashes,
                estimate = format!("{estimate:.3}"),
                error = format!("{:.3}", (estimate - jaccard).abs()),
                sigma = format!("{:.3}", theory_std(jaccard, hashes))
            ),
            (_, [true, true]) => text!("walk-minhash-match", word = word),
            (_, [in_a, _]) => {
                let (has, lacks) = if in_a { ("A", "B") } else { ("B", "A") };
                text!("walk-minhash-no-match", word = word, has = has, lacks = lacks)
            }
        };
        (
            row![shared, union, jaccard, hashes, matches, estimate, first.text.as_str()],
            Finding::informs(sentence),
        )
    }

    fn stage(&self, step: usize, area: Rect, scene: &mut Scene) {
        scene::stage(self, step, area, scene);
    }
}
