//! The Bloom walk-through: a small filter, with words added and tested one by one.

mod grid;
mod scene;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use self::grid::{Event, FIND_FALSE_POSITIVE, Grid, Operation, SATURATE};
use crate::model::outcome::{Column, Finding, Format, Schema, Table, row};
use crate::model::param::shared::SEED;
use crate::model::param::{Kind, Param, Settings, Step};
use crate::model::scene::Scene;
use crate::model::{Script, Topic, Walk, WalkKey};
use crate::panes::common::commands;
use crate::words::{Key, Text, text};

static BITS: Param<usize> =
    Param::new("bits", "bloom-bits-label", Kind::count(2, 96, Step::One), "walk-bloom-bits-help")
        .default("48");
static HASHES: Param<u32> =
    Param::new("hashes", "bloom-hashes-label", Kind::count(1, 6, Step::One), "walk-bloom-hashes-help")
        .default("3");
static WORDS: Param<Option<Vec<String>>> =
    Param::new("word", "walk-bloom-word", Kind::Texts("WORD"), "walk-bloom-word-help");

pub static TOPIC: Topic = Topic {
    name: "bloom",
    title: Key::new("walk-bloom"),
    question: Key::new("walk-bloom-question"),
    params: &[&BITS.spec, &HASHES.spec],
    input: &[&WORDS.spec],
    tables: &[&STATE, &FIGURES],
    keys: &[
        commands::add_key(|walk, answers| then(walk, answers[0].trim_start_matches(['?', '？', '!', ' ']))),
        commands::test_key(|walk, answers| then(walk, &format!("?{}", answers[0]))),
        WalkKey {
            key: 'f',
            hint: Key::new("walk-bloom-fool-hint"),
            help: Key::new("walk-bloom-fool-help"),
            questions: &[],
            act: |walk, _| then(walk, FIND_FALSE_POSITIVE),
        },
        WalkKey {
            key: 'm',
            hint: Key::new("walk-bloom-fill-hint"),
            help: Key::new("walk-bloom-fill-help"),
            questions: &[],
            act: |walk, _| then(walk, SATURATE),
        },
    ],
    script: |settings| Ok(Arc::new(grid(settings)?)),
};

static STATE: Schema = Schema {
    name: "bits",
    title: Key::new("column-bits"),
    columns: &[
        Column::given("bit", "walk-bloom-bit", Format::Count),
        Column::measured("value", "walk-bloom-value", Format::Count),
        Column::users("set_by", "walk-bloom-first-set-by"),
    ],
};

static FIGURES: Schema = Schema {
    name: "walk",
    title: Key::new("walk-figures"),
    columns: &[
        Column::given("bits", "column-bits", Format::Count),
        Column::given("hashes", "column-hashes", Format::Count),
        Column::given("entries", "column-entries", Format::Count),
        Column::measured("set", "column-bits-set", Format::Count),
        Column::theory("fpr", "column-rate", Format::Percent),
        Column::users("word", "walk-bloom-word"),
    ],
};

fn grid(settings: &Settings) -> Result<Grid, Text> {
    let words = settings.get(&WORDS).unwrap_or_default();
    Grid::new(&words, settings.get(&BITS), settings.get(&HASHES), settings.get(&SEED))
}

/// Does one more thing to the filter on show, and forgets the steps that lay ahead.
fn then(walk: &Walk, command: &str) -> Result<Walk, Text> {
    let grid = grid(&walk.settings)?;
    let done = grid.events[..walk.step].iter().map(Event::command).collect();
    commands::followed(walk, done, command.to_owned(), walk.step + 1)
}

impl Script for Grid {
    fn steps(&self) -> usize {
        self.events.len() + 1
    }

    fn pause(&self, step: usize) -> Duration {
        let is_pouring = self.events.get(step).is_some_and(|next| next.operation == Operation::Pour);
        Duration::from_millis(if is_pouring { 120 } else { 2000 })
    }

    fn tables(&self, step: usize) -> Vec<Table> {
        let word = self.event(step).map(|event| event.word.as_str());
        let bit_row =
            |bit: usize| row![bit, u32::from(self.setter(bit, step).is_some()), self.setter(bit, step)];
        vec![
            STATE.table((0..self.bits).map(bit_row)),
            FIGURES.table([row![
                self.bits,
                self.hashes,
                self.added(step).count(),
                self.bits_set(step),
                self.fpr(step),
                word
            ]]),
        ]
    }

    fn finding(&self, step: usize) -> Finding {
        let empty = || Finding::informs(text!("walk-bloom-empty", bits = self.bits, hashes = self.hashes));
        self.event(step).map_or_else(empty, |event| finding(self, event, step))
    }

    fn stage(&self, step: usize, area: Rect, scene: &mut Scene) {
        scene::stage(self, step, area, scene);
    }
}

fn finding(grid: &Grid, event: &Event, step: usize) -> Finding {
    let word = Text::user(&event.word);
    let bits = Text::and(event.probes.iter().map(usize::to_string));
    if event.adds() && event.is_known {
        return Finding::informs(text!("walk-bloom-again", word = word, bits = bits));
    }
    if event.adds() && grid.bits_set(step) == grid.bits {
        return Finding::warns(text!("walk-bloom-saturated", word = word));
    }
    if event.adds() {
        return Finding::informs(text!("walk-bloom-added", word = word, bits = bits));
    }
    if let Some(&clear) = event.probes.iter().find(|&&bit| grid.setter(bit, step).is_none()) {
        return Finding::agrees(text!("walk-bloom-absent", word = word, bit = clear));
    }
    if grid.holds(&event.word, step) {
        return Finding::agrees(text!("walk-bloom-present", word = word, bits = bits));
    }
    let culprit = |&bit: &usize| {
        text!("walk-bloom-set-by", bit = bit, word = Text::user(grid.setter(bit, step).unwrap_or_default()))
    };
    Finding::warns(text!(
        "walk-bloom-fooled",
        word = word,
        culprits = Text::and(event.probes.iter().map(culprit))
    ))
}
