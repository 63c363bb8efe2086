//! The Bloom walk-through: a filter of 48 bits, with words added and tested one by one.

mod grid;
mod scene;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use self::grid::{BITS, Event, FIND_FALSE_POSITIVE, Grid, HASHES, Operation, SATURATE};
use crate::model::outcome::{Cell, Column, Finding, Format, Schema, row};
use crate::model::scene::Scene;
use crate::model::{Question, Script, Topic, Walk, WalkKey};
use crate::words::{Key, Text, text};

pub static TOPIC: Topic = Topic {
    name: "bloom",
    title: Key::new("walk-bloom"),
    figures: &FIGURES,
    keys: &[
        WalkKey {
            key: '\n',
            hint: Key::new("walk-bloom-add-hint"),
            help: Key::new("walk-bloom-add-help"),
            questions: &[Question {
                title: Key::new("walk-bloom-add"),
                hint: |_| text!("walk-bloom-add-question"),
                check: |_| Ok(()),
            }],
            act: |walk, word| then(walk, word[0].trim_start_matches(['?', '!', ' '])),
        },
        WalkKey {
            key: '/',
            hint: Key::new("walk-bloom-test-hint"),
            help: Key::new("walk-bloom-test-help"),
            questions: &[Question {
                title: Key::new("walk-bloom-test"),
                hint: |_| text!("walk-bloom-test-question"),
                check: |_| Ok(()),
            }],
            act: |walk, word| then(walk, &format!("?{}", word[0])),
        },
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
    plays_its_input: true,
    script: |input, seed| Ok(Arc::new(Grid::new(input, seed)?)),
};

static FIGURES: Schema = Schema {
    name: "walk",
    title: Key::new("walk-bloom"),
    columns: &[
        Column::given("bits", "column-bits", Format::Count),
        Column::given("hashes", "column-hashes", Format::Count),
        Column::given("entries", "column-entries", Format::Count),
        Column::measured("set", "column-bits-set", Format::Count),
        Column::theory("fpr", "column-rate", Format::Percent),
        Column::users("word", "walk-bloom-word"),
    ],
};

/// Does one more thing to the filter on show, and forgets the steps that lay ahead.
fn then(walk: &Walk, command: &str) -> Result<Walk, Text> {
    let grid = Grid::new(&walk.input, walk.seed)?;
    let mut input: Vec<String> = grid.events[..walk.step].iter().map(Event::command).collect();
    input.push(command.to_owned());
    let mut next = Walk::new(walk.topic, input, walk.seed)?.at(walk.step + 1);
    next.playing = !next.is_at_end();
    Ok(next)
}

impl Script for Grid {
    fn steps(&self) -> usize {
        self.events.len() + 1
    }

    fn pause(&self, step: usize) -> Duration {
        let is_pouring = self.events.get(step).is_some_and(|next| next.operation == Operation::Pour);
        Duration::from_millis(if is_pouring { 120 } else { 2000 })
    }

    fn describe(&self, step: usize) -> (Vec<Cell>, Finding) {
        let event = self.event(step);
        let word = event.map(|event| event.word.as_str());
        let row = row![BITS, HASHES, self.added(step).count(), self.bits_set(step), self.fpr(step), word];
        let empty = || Finding::informs(text!("walk-bloom-empty", bits = BITS, hashes = HASHES));
        (row, event.map_or_else(empty, |event| finding(self, event, step)))
    }

    fn stage(&self, step: usize, area: Rect, scene: &mut Scene) {
        scene::stage(self, step, area, scene);
    }
}

fn finding(grid: &Grid, event: &Event, step: usize) -> Finding {
    let word = Text::user(&event.word);
    let bits = Text::and(event.probes.iter().map(usize::to_string));
    if event.adds() && grid.bits_set(step) == BITS {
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
