//! The counting walk-through: clearing a plain filter's bits loses a word, and counters do not.

mod scene;
mod story;

use std::sync::Arc;

use ratatui::layout::Rect;

use self::story::{LOSE, State, Story, Word};
use crate::model::outcome::{Column, Finding, Format, Schema, Table, row};
use crate::model::param::shared::SEED;
use crate::model::param::{Kind, Param, Settings, Step};
use crate::model::scene::Scene;
use crate::model::{Script, Topic, Walk, WalkKey};
use crate::panes::common::commands::{self, Command, word_of};
use crate::sketch::filter::counting::STUCK;
use crate::words::{Key, Text, text};

static BITS: Param<usize> =
    Param::new("bits", "bloom-bits-label", Kind::count(2, 20, Step::One), "counting-bits-help").default("16");
static HASHES: Param<u32> =
    Param::new("hashes", "bloom-hashes-label", Kind::count(1, 6, Step::One), "walk-bloom-hashes-help")
        .default("3");
static WORDS: Param<Option<Vec<String>>> =
    Param::new("word", "walk-bloom-word", Kind::Texts("WORD"), "counting-word-help");

const EXAMPLE: [&str; 4] = ["cat", "dog", "owl", LOSE];

pub static TOPIC: Topic = Topic {
    name: "counting",
    title: Key::new("counting-title"),
    question: Key::new("counting-question"),
    params: &[&BITS.spec, &HASHES.spec],
    input: &[&WORDS.spec],
    tables: &[&CELLS, &FIGURES],
    keys: &[
        commands::add_key(|walk, answers| then(walk, &Command::Add(word_of(answers)))),
        commands::test_key(|walk, answers| then(walk, &Command::Test(word_of(answers)))),
        commands::delete_key(|walk, answers| then(walk, &Command::Delete(word_of(answers)))),
        WalkKey {
            key: 'f',
            hint: Key::new("counting-lose-hint"),
            help: Key::new("counting-lose-help"),
            questions: &[],
            act: |walk, _| then(walk, &Command::Show),
        },
    ],
    script: |settings| Ok(Arc::new(story(settings)?)),
};

static CELLS: Schema = Schema {
    name: "cells",
    title: Key::new("counting-cells"),
    columns: &[
        Column::given("cell", "counting-cell", Format::Count),
        Column::measured("bit", "walk-bloom-bit", Format::Count),
        Column::measured("counter", "counting-counter", Format::Count),
    ],
};

static FIGURES: Schema = Schema {
    name: "walk",
    title: Key::new("walk-figures"),
    columns: &[
        Column::given("bits", "column-bits", Format::Count),
        Column::given("hashes", "column-hashes", Format::Count),
        Column::given("entries", "column-entries", Format::Count),
        Column::measured("lost_plain", "counting-lost-plain", Format::Count),
        Column::measured("lost_counting", "counting-lost-counting", Format::Count),
        Column::users("word", "walk-bloom-word"),
    ],
};

fn story(settings: &Settings) -> Result<Story, Text> {
    let commands = Command::read_all(settings.get(&WORDS), &EXAMPLE, LOSE)?;
    Story::new(commands, settings.get(&BITS), settings.get(&HASHES), settings.get(&SEED))
}

/// Does one more thing to the filters on show, and forgets the steps that lay ahead.
fn then(walk: &Walk, command: &Command) -> Result<Walk, Text> {
    let story = story(&walk.settings)?;
    let done =
        story.states[..=walk.step].iter().filter_map(|state| Some(state.command.as_ref()?.0.typed(LOSE)));
    commands::followed(walk, done.collect(), command.typed(LOSE), walk.step + 1)
}

impl Script for Story {
    fn steps(&self) -> usize {
        self.states.len()
    }

    fn tables(&self, step: usize) -> Vec<Table> {
        let state = &self.states[step];
        let cells = state.bits.len();
        let denied = state.held.iter().filter(|word| !state.counting_finds(word)).count();
        let word = state.command.as_ref().map(|(_, word)| word.text.as_str());
        vec![
            CELLS.table((0..cells).map(|cell| row![cell, u32::from(state.bits[cell]), state.counters[cell]])),
            FIGURES.table([row![cells, self.hashes, state.held.len(), state.lost().len(), denied, word]]),
        ]
    }

    fn finding(&self, step: usize) -> Finding {
        let state = &self.states[step];
        match &state.command {
            None | Some((Command::Show, _)) => Finding::informs(text!("counting-empty")),
            Some((Command::Add(_), word)) => added(state, word),
            Some((Command::Delete(_), word)) => deleted(&self.states[step - 1], state, word),
            Some((Command::Test(_), word)) => tested(state, word),
        }
    }

    fn stage(&self, step: usize, area: Rect, scene: &mut Scene) {
        scene::stage(&self.states[step], self.hashes, area, scene);
    }
}

fn added(state: &State, added: &Word) -> Finding {
    let word = Text::user(&added.text);
    let cells = Text::and(added.probes.iter().map(usize::to_string));
    if state.was_held {
        return Finding::informs(text!("counting-again", word = word));
    }
    if let Some(&cell) = added.probes.iter().find(|&&cell| state.counters[cell] == STUCK) {
        return Finding::warns(text!("counting-stuck", cell = cell, most = STUCK));
    }
    let is_shared =
        |cell: &&usize| state.held.iter().any(|other| other != added && other.probes.contains(cell));
    Finding::informs(match added.probes.iter().find(is_shared) {
        Some(&cell) => text!("counting-added-shared", word = word, cells = cells, cell = cell),
        None => text!("counting-added", word = word, cells = cells),
    })
}

fn deleted(before: &State, state: &State, deleted: &Word) -> Finding {
    let word = Text::user(&deleted.text);
    if !state.was_held {
        return Finding::warns(commands::not_deleted(&deleted.text));
    }
    for victim in state.lost().into_iter().filter(|victim| before.plain_finds(victim)) {
        if let Some(&cell) = victim.probes.iter().find(|&&cell| !state.bits[cell]) {
            return Finding::warns(text!(
                "counting-victim",
                word = word,
                cell = cell,
                victim = Text::user(&victim.text),
                count = state.counters[cell]
            ));
        }
    }
    Finding::informs(text!("counting-deleted", word = word))
}

fn tested(state: &State, tested: &Word) -> Finding {
    let word = Text::user(&tested.text);
    match (state.was_held, state.plain_finds(tested), state.counting_finds(tested)) {
        (true, false, _) => Finding::warns(text!("counting-lost", word = word)),
        (true, true, _) => Finding::agrees(text!("counting-found", word = word)),
        (false, _, false) => Finding::agrees(text!("counting-absent", word = word)),
        (false, _, true) => Finding::warns(text!("counting-fooled", word = word)),
    }
}
