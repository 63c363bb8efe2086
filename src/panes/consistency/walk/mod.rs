//! The MinHash walk-through: shuffle the union, look at each set's first word, and count the matches.

mod scene;
mod shuffles;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use self::shuffles::{STEPS, Shuffles, hashes_at};
use crate::model::outcome::{Column, Finding, Format, Schema, Table, row};
use crate::model::param::shared::SEED;
use crate::model::scene::Scene;
use crate::model::{Script, Topic};
use crate::panes::common::sentences;
use crate::sketch::minhash::theory_std;
use crate::words::{Key, Text, text};

pub static TOPIC: Topic = Topic {
    name: "minhash",
    title: Key::new("walk-minhash"),
    question: Key::new("walk-minhash-question"),
    params: &sentences::BOTH,
    input: &sentences::BOTH,
    tables: &[&SIGNATURES, &FIGURES],
    keys: &[sentences::TYPE_BOTH],
    script: |settings| Ok(Arc::new(Shuffles::new(sentences::given(settings), settings.get(&SEED))?)),
};

static SIGNATURES: Schema = Schema {
    name: "signatures",
    title: Key::new("consistency-signatures"),
    columns: &[
        Column::given("hash", "walk-minhash-hash", Format::Count),
        Column::measured("a", "walk-text-a", Format::Text),
        Column::measured("b", "walk-text-b", Format::Text),
    ],
};

static FIGURES: Schema = Schema {
    name: "walk",
    title: Key::new("walk-figures"),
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

impl Script for Shuffles {
    fn steps(&self) -> usize {
        STEPS
    }

    fn pause(&self, step: usize) -> Duration {
        Duration::from_millis(if hashes_at(step) > 5 { 600 } else { 2000 })
    }

    fn tables(&self, step: usize) -> Vec<Table> {
        let hashes = hashes_at(step);
        let matches = self.matches(hashes);
        let [a, b] = &self.signatures;
        let estimate = f64::from(matches) / hashes as f64;
        let first = self.order(step)[0].text.as_str();
        vec![
            SIGNATURES.table((0..hashes).map(|slot| row![slot + 1, a[slot], b[slot]])),
            FIGURES.table([row![
                self.shared(),
                self.union.len(),
                self.jaccard(),
                hashes,
                matches,
                estimate,
                first
            ]]),
        ]
    }

    fn finding(&self, step: usize) -> Finding {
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
        Finding::informs(sentence)
    }

    fn stage(&self, step: usize, area: Rect, scene: &mut Scene) {
        scene::stage(self, step, area, scene);
    }
}
