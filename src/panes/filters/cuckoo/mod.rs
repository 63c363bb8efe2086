//! The cuckoo walk-through: fingerprints in buckets, and a chain of evictions.

mod scene;
mod story;

use std::sync::Arc;

use ratatui::layout::Rect;

use self::story::{EVICT, Event, FINGERPRINT_BITS, Place, State, Story, Word};
use crate::model::outcome::{Column, Finding, Format, Schema, Table, row};
use crate::model::param::shared::SEED;
use crate::model::param::{Kind, Param, Settings, Step};
use crate::model::scene::Scene;
use crate::model::{Script, Topic, Walk, WalkKey};
use crate::panes::common::commands::{self, Command, word_of};
use crate::words::{Key, Text, text};

static BUCKETS: Param<usize> =
    Param::new("buckets", "cuckoo-buckets", Kind::count(3, 8, Step::One), "cuckoo-buckets-help").default("5");
static WORDS: Param<Option<Vec<String>>> =
    Param::new("word", "walk-bloom-word", Kind::Texts("WORD"), "cuckoo-word-help");

const EXAMPLE: [&str; 6] = ["cat", "dog", EVICT, "?cat", "-cat", "?cat"];

pub static TOPIC: Topic = Topic {
    name: "cuckoo",
    title: Key::new("cuckoo-title"),
    question: Key::new("cuckoo-question"),
    params: &[&BUCKETS.spec],
    input: &[&WORDS.spec],
    tables: &[&SLOTS, &FIGURES],
    keys: &[
        commands::add_key(|walk, answers| then(walk, &Command::Add(word_of(answers)))),
        commands::test_key(|walk, answers| then(walk, &Command::Test(word_of(answers)))),
        commands::delete_key(|walk, answers| then(walk, &Command::Delete(word_of(answers)))),
        WalkKey {
            key: 'f',
            hint: Key::new("cuckoo-evict-hint"),
            help: Key::new("cuckoo-evict-help"),
            questions: &[],
            act: |walk, _| then(walk, &Command::Show),
        },
    ],
    script: |settings| Ok(Arc::new(story(settings)?)),
};

static SLOTS: Schema = Schema {
    name: "slots",
    title: Key::new("cuckoo-slots"),
    columns: &[
        Column::given("bucket", "cuckoo-bucket", Format::Count),
        Column::given("slot", "cuckoo-slot", Format::Count),
        Column::measured("fingerprint", "cuckoo-fingerprint", Format::Count),
        Column::users("word", "walk-bloom-word"),
        Column::given("other_bucket", "cuckoo-other-bucket", Format::Count),
    ],
};

static FIGURES: Schema = Schema {
    name: "walk",
    title: Key::new("walk-figures"),
    columns: &[
        Column::given("buckets", "cuckoo-buckets", Format::Count),
        Column::given("entries", "column-entries", Format::Count),
        Column::measured("load", "bloom-column-filled", Format::Percent),
        Column::measured("evictions", "cuckoo-evictions", Format::Count),
        Column::users("word", "walk-bloom-word"),
    ],
};

fn story(settings: &Settings) -> Result<Story, Text> {
    Story::new(
        Command::read_all(settings.get(&WORDS), &EXAMPLE, EVICT)?,
        settings.get(&BUCKETS),
        settings.get(&SEED),
    )
}

/// Lets the present command finish, does one more thing, and forgets the commands that lay ahead.
fn then(walk: &Walk, command: &Command) -> Result<Walk, Text> {
    let story = story(&walk.settings)?;
    let started = story.states[walk.step].commands;
    let done = story.commands[..started].iter().map(|command| command.typed(EVICT)).collect();
    let steps = story.states.iter().filter(|state| state.commands <= started).count();
    commands::followed(walk, done, command.typed(EVICT), steps)
}

impl Script for Story {
    fn steps(&self) -> usize {
        self.states.len()
    }

    fn tables(&self, step: usize) -> Vec<Table> {
        let state = &self.states[step];
        let mut slots = Vec::new();
        for (bucket, words) in state.buckets.iter().enumerate() {
            for (slot, word) in words.iter().map(Option::as_ref).enumerate() {
                let text = word.map(|word| word.text.as_str());
                slots.push(row![
                    bucket,
                    slot,
                    word.map(|word| word.fingerprint),
                    text,
                    word.map(|word| word.other_than(bucket))
                ]);
            }
        }
        let evictions = match &state.event {
            Event::Placed { evicted, earlier_evictions, .. } => {
                earlier_evictions + usize::from(evicted.is_some())
            }
            _ => 0,
        };
        let entries = state.words().count();
        let word = state.event.word().map(|word| word.text.as_str());
        let figures =
            row![state.buckets.len(), entries, entries as f64 / state.slots() as f64, evictions, word];
        vec![SLOTS.table(slots), FIGURES.table([figures])]
    }

    fn finding(&self, step: usize) -> Finding {
        finding(&self.states[step])
    }

    fn stage(&self, step: usize, area: Rect, scene: &mut Scene) {
        scene::stage(&self.states[step], area, scene);
    }
}

fn finding(state: &State) -> Finding {
    let name = |word: &Word| Text::user(&word.text);
    match &state.event {
        Event::Start => Finding::informs(text!("cuckoo-empty", bits = FINGERPRINT_BITS)),
        &Event::Poured(words) => Finding::informs(text!("cuckoo-poured", words = words)),
        Event::Blocked(word) => Finding::informs(text!("cuckoo-blocked", word = name(word))),
        Event::Placed { word, place, evicted: Some(evicted), .. } => Finding::informs(text!(
            "cuckoo-evicts",
            word = name(word),
            evicted = name(evicted),
            bucket = place.bucket,
            fingerprint = evicted.fingerprint,
            other = evicted.other_than(place.bucket)
        )),
        Event::Placed { word, place, earlier_evictions: 0, .. } => {
            Finding::informs(text!("cuckoo-placed", word = name(word), bucket = place.bucket))
        }
        Event::Placed { word, place, earlier_evictions, .. } => Finding::agrees(text!(
            "cuckoo-settled",
            word = name(word),
            bucket = place.bucket,
            evictions = *earlier_evictions
        )),
        Event::Full(word) => Finding::warns(text!("cuckoo-full", word = name(word))),
        Event::Again(word) => Finding::informs(text!("cuckoo-again", word = name(word))),
        Event::Tested { word, found } => tested(state, word, *found),
        Event::Deleted { word, found: None } => Finding::warns(commands::not_deleted(&word.text)),
        Event::Deleted { word, found: Some(place) } => {
            Finding::agrees(text!("cuckoo-deleted", word = name(word), bucket = place.bucket))
        }
    }
}

fn tested(state: &State, tested: &Word, found: Option<Place>) -> Finding {
    let word = Text::user(&tested.text);
    let fingerprint = tested.fingerprint;
    let Some((place, owner)) = found.and_then(|place| Some((place, state.at(place)?))) else {
        return Finding::agrees(text!("cuckoo-absent", fingerprint = fingerprint, word = word));
    };
    if state.words().any(|held| held == tested) {
        return Finding::agrees(text!(
            "cuckoo-present",
            bucket = place.bucket,
            fingerprint = fingerprint,
            word = word
        ));
    }
    Finding::warns(text!(
        "cuckoo-fooled",
        word = word,
        owner = Text::user(&owner.text),
        fingerprint = fingerprint
    ))
}
