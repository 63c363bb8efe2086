//! A small filter, and all that was done to it.

use crate::panes::common::word_list::{QUESTION_MARKS, checked, key, vocabulary};
use crate::sketch::bloom::{Filter, Layout, Size};
use crate::words::{Text, text};

/// The commands beside `word`, which adds it, and `?word`, which tests it.
pub const FIND_FALSE_POSITIVE: &str = "!false-positive";
pub const SATURATE: &str = "!saturate";

const EXAMPLE: [&str; 11] =
    ["cat", "dog", "owl", "?dog", "?cow", "bee", "elk", "fox", "hen", "yak", FIND_FALSE_POSITIVE];
const MOST_EVENTS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    Add,
    /// Adds one of many words, to saturate the filter.
    Pour,
    Test,
}

#[derive(Clone, Debug)]
pub struct Event {
    pub word: String,
    pub operation: Operation,
    pub probes: Vec<usize>,
    /// Whether the filter claimed to hold the word beforehand.
    pub claimed: bool,
    /// Whether it had been added before.
    pub is_known: bool,
}

impl Event {
    pub fn adds(&self) -> bool {
        self.operation != Operation::Test
    }

    pub fn command(&self) -> String {
        if self.adds() { self.word.clone() } else { format!("?{}", self.word) }
    }
}

#[derive(Clone, Debug)]
pub struct Grid {
    pub bits: usize,
    pub hashes: u32,
    /// Step n shows the filter after the first n of these.
    pub events: Vec<Event>,
}

impl Grid {
    pub fn new(input: &[String], bits: usize, hashes: u32, seed: u64) -> Result<Self, Text> {
        let size = Size::new(bits as u64, hashes).expect("a small size");
        let mut filter = Filter::new(Layout::Classic, size, seed).expect("a few bytes");
        let mut grid = Self { bits, hashes, events: Vec::new() };
        let commands: Vec<&str> = if input.is_empty() {
            EXAMPLE.to_vec()
        } else {
            input.iter().map(|command| command.trim()).collect()
        };
        for command in commands {
            grid.obey(command, &mut filter)?;
        }
        Ok(grid)
    }

    fn obey(&mut self, command: &str, filter: &mut Filter) -> Result<(), Text> {
        match command {
            FIND_FALSE_POSITIVE => {
                match vocabulary().find(|word| filter.contains(key(word)) && self.is_new(word)) {
                    Some(word) => self.apply(filter, &word, Operation::Test),
                    None => Err(text!("walk-bloom-too-few")),
                }
            }
            SATURATE => self.saturate(filter),
            other if other.starts_with('!') => Err(text!(
                "walk-bloom-unknown",
                command = Text::user(other),
                known = Text::or([FIND_FALSE_POSITIVE, SATURATE])
            )),
            word if word.starts_with(QUESTION_MARKS) => {
                self.apply(filter, word.trim_start_matches(QUESTION_MARKS).trim(), Operation::Test)
            }
            word => self.apply(filter, word, Operation::Add),
        }
    }

    fn saturate(&mut self, filter: &mut Filter) -> Result<(), Text> {
        if filter.fill() == 1.0 {
            return Err(text!("walk-bloom-full"));
        }
        for word in vocabulary() {
            if filter.fill() == 1.0 {
                break;
            }
            if self.is_new(&word) {
                self.apply(filter, &word, Operation::Pour)?;
            }
        }
        Ok(())
    }

    fn apply(&mut self, filter: &mut Filter, word: &str, operation: Operation) -> Result<(), Text> {
        let word = checked(word)?;
        if self.events.len() == MOST_EVENTS {
            return Err(text!("walk-bloom-most", most = MOST_EVENTS));
        }
        let probes = filter.probes(key(&word)).map(|bit| bit as usize).collect();
        let claimed = filter.contains(key(&word));
        if operation != Operation::Test {
            filter.insert_all(&[key(&word)]);
        }
        let is_known = !self.is_new(&word);
        self.events.push(Event { word, operation, probes, claimed, is_known });
        Ok(())
    }

    fn is_new(&self, word: &str) -> bool {
        !self.holds(word, self.events.len())
    }

    /// The event that led to a step.
    pub fn event(&self, step: usize) -> Option<&Event> {
        self.events.get(step.checked_sub(1)?)
    }

    pub fn added(&self, step: usize) -> impl DoubleEndedIterator<Item = &Event> {
        self.events[..step].iter().filter(|event| event.adds() && !event.is_known)
    }

    pub fn holds(&self, word: &str, step: usize) -> bool {
        self.added(step).any(|event| event.word == word)
    }

    /// The word that first set a bit, if one has.
    pub fn setter(&self, bit: usize, step: usize) -> Option<&str> {
        self.added(step).find(|event| event.probes.contains(&bit)).map(|event| event.word.as_str())
    }

    pub fn bits_set(&self, step: usize) -> usize {
        (0..self.bits).filter(|&bit| self.setter(bit, step).is_some()).count()
    }

    /// The chance that a new word finds all its bits set.
    pub fn fpr(&self, step: usize) -> f64 {
        (self.bits_set(step) as f64 / self.bits as f64).powi(self.hashes as i32)
    }
}
