//! The walk-through of shingles: a window slides over two texts and fills two sets.

mod scene;
mod windows;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use self::windows::{Windows, count};
use super::common::sentences;
use crate::corpus::{Shingling, Unit};
use crate::model::outcome::{Cell, Column, Finding, Format, Schema, Table, row};
use crate::model::param::{Kind, Param, Step};
use crate::model::scene::Scene;
use crate::model::{Script, Topic};
use crate::words::{Key, Text, text};

static WIDTH: Param<usize> =
    Param::new("shingle", "shared-shingle", Kind::count(1, 12, Step::One), "shared-shingle-help")
        .default("2");
static UNIT: Param<Unit> = Param::choice("unit", "shared-unit", "shared-unit-help").default("word");

pub static TOPIC: Topic = Topic {
    name: "shingles",
    title: Key::new("walk-shingles"),
    question: Key::new("walk-shingles-question"),
    params: &[&WIDTH.spec, &UNIT.spec, sentences::BOTH[0], sentences::BOTH[1]],
    input: &sentences::BOTH,
    tables: &[&SHINGLES, &FIGURES],
    keys: &[sentences::TYPE_BOTH],
    script: |settings| {
        let shingling = Shingling { width: settings.get(&WIDTH), unit: settings.get(&UNIT) };
        Ok(Arc::new(Windows::new(&sentences::given(settings), shingling)?))
    },
};

static SHINGLES: Schema = Schema {
    name: "shingles",
    title: Key::new("walk-shingles"),
    columns: &[
        Column::users("shingle", "walk-shingles-shingle"),
        Column::given("in_a", "walk-shingles-in-a", Format::Text),
        Column::given("in_b", "walk-shingles-in-b", Format::Text),
    ],
};

static FIGURES: Schema = Schema {
    name: "walk",
    title: Key::new("walk-figures"),
    columns: &[
        Column::given("width", "shared-shingle", Format::Count),
        Column::given("a", "walk-shingles-in-a", Format::Count),
        Column::given("b", "walk-shingles-in-b", Format::Count),
        Column::given("shared", "walk-minhash-shared", Format::Count),
        Column::given("union", "walk-minhash-union", Format::Count),
        Column::given("jaccard", "column-true-j", Format::Fixed(3)),
        Column::users("shingle", "walk-shingles-shingle"),
    ],
};

impl Script for Windows {
    fn steps(&self) -> usize {
        self.all.len() + 2
    }

    fn pause(&self, _step: usize) -> Duration {
        Duration::from_millis(if self.shingling.unit == Unit::Word { 1200 } else { 400 })
    }

    fn tables(&self, step: usize) -> Vec<Table> {
        let union = self.union(step);
        let shared = count(&union, |[a, b]| a && b);
        let figures: Vec<Cell> = row![
            self.shingling.width,
            count(&union, |[a, _]| a),
            count(&union, |[_, b]| b),
            shared,
            union.len(),
            shared as f64 / union.len() as f64,
            self.window(step).map(|window| window.shingle.as_str())
        ];
        vec![
            SHINGLES.table(union.iter().map(|&(shingle, [a, b])| row![shingle, a, b])),
            FIGURES.table([figures]),
        ]
    }

    fn finding(&self, step: usize) -> Finding {
        let width = self.shingling.width;
        let before = self.union(step.saturating_sub(1));
        let Some(window) = self.window(step) else {
            let shared = count(&before, |[a, b]| a && b);
            return Finding::informs(match (step, self.shingling.unit) {
                (0, Unit::Word) => text!("walk-shingles-words", width = width),
                (0, Unit::Char) => text!("walk-shingles-characters", width = width),
                _ => text!(
                    "walk-shingles-done",
                    shared = shared,
                    either = before.len(),
                    jaccard = format!("{:.3}", shared as f64 / before.len() as f64)
                ),
            });
        };
        let shingle = Text::user(&window.shingle);
        let set = ["A", "B"][window.side];
        Finding::informs(match before.iter().find(|(other, _)| *other == window.shingle) {
            None => text!("walk-shingles-new", shingle = shingle, set = set),
            Some((_, within)) if within[window.side] => {
                text!("walk-shingles-again", shingle = shingle, set = set)
            }
            Some(_) => text!("walk-shingles-shared", shingle = shingle),
        })
    }

    fn stage(&self, step: usize, area: Rect, scene: &mut Scene) {
        scene::stage(self, step, area, scene);
    }
}
