//! A plain filter and a counting one, to which the same things are done.

use crate::panes::common::commands::Command;
use crate::panes::common::word_list::{key, vocabulary};
use crate::sketch::Instructions;
use crate::sketch::bloom::Size;
use crate::sketch::filter::Filter;
use crate::sketch::filter::counting::Counting;
use crate::words::{Text, text};

/// Deletes a word that shares a bit with another, and then tests that other.
pub const LOSE: &str = "!lose";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub text: String,
    pub probes: Vec<usize>,
}

/// The two filters after a command.
#[derive(Clone, Debug)]
pub struct State {
    /// What led here. It is never [`Command::Show`], and the first state has none.
    pub command: Option<(Command, Word)>,
    /// Whether that word was in the set beforehand.
    pub was_held: bool,
    /// The plain filter, from which a word is deleted by clearing its bits.
    pub bits: Vec<bool>,
    pub counters: Vec<u32>,
    pub held: Vec<Word>,
}

impl State {
    pub fn plain_finds(&self, word: &Word) -> bool {
        word.probes.iter().all(|&probe| self.bits[probe])
    }

    pub fn counting_finds(&self, word: &Word) -> bool {
        word.probes.iter().all(|&probe| self.counters[probe] > 0)
    }

    /// The words of the set that the plain filter denies.
    pub fn lost(&self) -> Vec<&Word> {
        self.held.iter().filter(|word| !self.plain_finds(word)).collect()
    }

    pub fn is_probed(&self, cell: usize) -> bool {
        self.command.as_ref().is_some_and(|(_, word)| word.probes.contains(&cell))
    }

    /// Two words that share a bit, the second of which is still found. The newest is deleted first.
    fn sharing(&self) -> Option<[String; 2]> {
        self.held.iter().rev().find_map(|word| {
            let shares = |other: &&Word| {
                *other != word
                    && self.plain_finds(other)
                    && other.probes.iter().any(|probe| word.probes.contains(probe))
            };
            Some([word.text.clone(), self.held.iter().find(shares)?.text.clone()])
        })
    }
}

#[derive(Debug)]
pub struct Story {
    pub hashes: u32,
    pub states: Vec<State>,
    filter: Counting,
}

impl Story {
    pub fn new(commands: Vec<Command>, cells: usize, hashes: u32, seed: u64) -> Result<Self, Text> {
        let size = Size::new(cells as u64, hashes).expect("a small size");
        let filter = Counting::empty(size, seed, Instructions::best()).expect("a few bytes");
        let empty = State {
            command: None,
            was_held: false,
            bits: vec![false; cells],
            counters: vec![0; cells],
            held: Vec::new(),
        };
        let mut story = Self { hashes, states: vec![empty], filter };
        for command in commands {
            story.obey(command)?;
        }
        Ok(story)
    }

    fn last(&self) -> &State {
        &self.states[self.states.len() - 1]
    }

    fn obey(&mut self, command: Command) -> Result<(), Text> {
        let (Command::Add(text) | Command::Test(text) | Command::Delete(text)) = &command else {
            return self.lose_a_word();
        };
        let word = Word {
            text: text.clone(),
            probes: self.filter.probes(key(text)).map(|probe| probe as usize).collect(),
        };
        let mut state = self.last().clone();
        let place = state.held.iter().position(|held| *held == word);
        match (&command, place) {
            (Command::Add(_), None) => {
                self.filter.insert(key(text)).expect("a counting filter takes inserts");
                word.probes.iter().for_each(|&probe| state.bits[probe] = true);
                state.held.push(word.clone());
            }
            (Command::Delete(_), Some(place)) => {
                self.filter.remove(key(text)).expect("a counting filter takes deletes");
                word.probes.iter().for_each(|&probe| state.bits[probe] = false);
                state.held.remove(place);
            }
            _ => {}
        }
        state.counters = (0..state.bits.len()).map(|cell| self.filter.counter(cell as u64)).collect();
        state.was_held = place.is_some();
        state.command = Some((command, word));
        self.states.push(state);
        Ok(())
    }

    fn lose_a_word(&mut self) -> Result<(), Text> {
        for animal in vocabulary().take(100) {
            if let Some([deleted, lost]) = self.last().sharing() {
                self.obey(Command::Delete(deleted))?;
                return self.obey(Command::Test(lost));
            }
            if self.last().held.iter().all(|word| word.text != animal) {
                self.obey(Command::Add(animal))?;
            }
        }
        Err(text!("counting-none-share"))
    }
}
