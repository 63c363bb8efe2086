//! A filter of 48 bits, with words added and tested one by one.

use xxhash_rust::xxh3::xxh3_64;

use crate::notation::show;
use crate::outcome::{Cell, Column, Finding, Format, Schema, row};
use crate::sketch::bloom::{Filter, Layout, Size};

pub const BITS: usize = 48;
pub const HASHES: u32 = 3;

/// The commands beside `word`, which adds it, and `?word`, which tests it.
pub const FIND_FALSE_POSITIVE: &str = "!false-positive";
pub const SATURATE: &str = "!saturate";

const EXAMPLE: [&str; 11] =
    ["cat", "dog", "owl", "?dog", "?cow", "bee", "elk", "fox", "hen", "yak", FIND_FALSE_POSITIVE];
const MOST_EVENTS: usize = 1000;

pub static FIGURES: Schema = Schema {
    name: "walk",
    columns: &[
        Column::given("bits", "bits", Format::Count),
        Column::given("hashes", "hashes", Format::Count),
        Column::given("entries", "entries", Format::Count),
        Column::measured("set", "bits set", Format::Count),
        Column::theory("fpr", "rate", Format::Percent),
        Column::users("word", "word"),
    ],
};

#[derive(Clone, Debug)]
pub struct Event {
    pub word: String,
    pub adds: bool,
    pub probes: Vec<usize>,
    /// Whether the filter claimed to hold the word beforehand.
    pub claimed: bool,
    /// Whether it is one of many that are poured in to saturate the filter.
    flood: bool,
}

impl Event {
    pub fn command(&self) -> String {
        format!("{}{}", if self.adds { "" } else { "?" }, self.word)
    }
}

#[derive(Clone, Debug)]
pub struct Grid {
    /// Step n shows the filter after the first n of these.
    pub events: Vec<Event>,
}

/// Animals, and after them numbered animals.
fn vocabulary() -> impl Iterator<Item = String> {
    let animals = || include_str!("../../assets/animals.txt").split_whitespace();
    animals()
        .map(str::to_owned)
        .chain((2..1000).flat_map(move |number| animals().map(move |animal| format!("{animal}{number}"))))
}

fn key(word: &str) -> u64 {
    xxh3_64(word.as_bytes())
}

impl Grid {
    pub fn new(input: &[String], seed: u64) -> Result<Self, String> {
        let size = Size::new(BITS as u64, HASHES).map_err(|error| error.to_string())?;
        let mut filter = Filter::new(Layout::Classic, size, seed).map_err(|error| error.to_string())?;
        let mut grid = Self { events: Vec::new() };
        let commands: Vec<&str> = if input.is_empty() {
            EXAMPLE.to_vec()
        } else {
            input.iter().map(|command| command.trim()).collect()
        };
        for command in commands {
            let unused = |grid: &Self, word: &str| !grid.holds(word, grid.events.len());
            match command {
                FIND_FALSE_POSITIVE => {
                    let word = vocabulary().find(|word| filter.contains(key(word)) && unused(&grid, word));
                    grid.apply(
                        &mut filter,
                        &word.ok_or("too few bits are set for a false positive; add some words first")?,
                        false,
                        false,
                    )?;
                }
                SATURATE if filter.fill() == 1.0 => return Err("every bit is set already".to_owned()),
                SATURATE => {
                    for word in vocabulary() {
                        if filter.fill() == 1.0 {
                            break;
                        } else if unused(&grid, &word) {
                            grid.apply(&mut filter, &word, true, true)?;
                        }
                    }
                }
                other if other.starts_with('!') => {
                    return Err(format!("“{other}” is not {FIND_FALSE_POSITIVE} or {SATURATE}"));
                }
                word => grid.apply(
                    &mut filter,
                    word.trim_start_matches('?').trim(),
                    !word.starts_with('?'),
                    false,
                )?,
            }
        }
        Ok(grid)
    }

    fn apply(&mut self, filter: &mut Filter, word: &str, adds: bool, flood: bool) -> Result<(), String> {
        if !(1..=24).contains(&word.chars().count()) {
            return Err("a word needs from 1 to 24 characters".to_owned());
        } else if self.events.len() == MOST_EVENTS {
            return Err(format!("the walk-through holds at most {MOST_EVENTS} words"));
        }
        let word = word.to_lowercase();
        let (probes, claimed) =
            (filter.probes(key(&word)).map(|bit| bit as usize).collect(), filter.contains(key(&word)));
        if adds {
            filter.insert_all(&[key(&word)]);
        }
        self.events.push(Event { word, adds, probes, claimed, flood });
        Ok(())
    }

    /// The event that led to a step.
    pub fn event(&self, step: usize) -> Option<&Event> {
        self.events.get(step.checked_sub(1)?)
    }

    pub fn is_flooding(&self, step: usize) -> bool {
        self.events.get(step).is_some_and(|next| next.flood)
    }

    pub fn added(&self, step: usize) -> impl Iterator<Item = &Event> {
        self.events[..step].iter().filter(|event| event.adds)
    }

    pub fn holds(&self, word: &str, step: usize) -> bool {
        self.added(step).any(|event| event.word == word)
    }

    /// The word that first set a bit, if one has.
    pub fn setter(&self, bit: usize, step: usize) -> Option<&str> {
        self.added(step).find(|event| event.probes.contains(&bit)).map(|event| event.word.as_str())
    }

    pub fn bits_set(&self, step: usize) -> usize {
        (0..BITS).filter(|&bit| self.setter(bit, step).is_some()).count()
    }

    /// The chance that a new word finds all its bits set.
    pub fn fpr(&self, step: usize) -> f64 {
        (self.bits_set(step) as f64 / BITS as f64).powi(HASHES as i32)
    }

    pub(super) fn describe(&self, step: usize) -> (Vec<Cell>, Finding) {
        let event = self.event(step);
        let row = row![
            BITS,
            HASHES,
            self.added(step).count(),
            self.bits_set(step),
            self.fpr(step),
            event.map(|event| event.word.as_str())
        ];
        let Some(Event { word, adds, probes, claimed, .. }) = event else {
            return (
                row,
                Finding::informs(format!(
                    "An empty filter is {BITS} clear bits. Each word is hashed to {HASHES} of them."
                )),
            );
        };
        let bits = show::listed(probes.iter().map(usize::to_string), "and");
        let finding = match (adds, claimed) {
            (true, _) if self.bits_set(step) == BITS => Finding::warns(format!(
                "With “{word}” every bit is set. The filter now says “maybe” to any word at all, and so says nothing."
            )),
            (true, _) => {
                Finding::informs(format!("Adding “{word}” sets bits {bits}. The word itself is not stored."))
            }
            (false, false) => {
                let clear = probes.iter().find(|&&bit| self.setter(bit, step).is_none()).unwrap_or(&0);
                Finding::agrees(format!(
                    "“{word}” would have set bit {clear}, and that bit is clear. So it was certainly never added."
                ))
            }
            (false, true) if self.holds(word, step) => Finding::agrees(format!(
                "Bits {bits} are all set, so the filter says “maybe” to “{word}”. It was indeed added."
            )),
            (false, true) => {
                let culprits = probes
                    .iter()
                    .map(|&bit| format!("{bit} by “{}”", self.setter(bit, step).unwrap_or_default()));
                Finding::warns(format!(
                    "A false positive: “{word}” was never added, but its bits were set, {}.",
                    show::listed(culprits, "and")
                ))
            }
        };
        (row, finding)
    }
}
