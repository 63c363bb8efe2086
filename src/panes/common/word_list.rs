//! The words that go into the walk-throughs' filters.

use xxhash_rust::xxh3::xxh3_64;

use crate::words::{Text, text};

/// What starts a word that is to be tested. A Chinese keyboard types the second.
pub const QUESTION_MARKS: [char; 2] = ['?', '？'];

const LONGEST_WORD: usize = 24;

/// Animals, and after them numbered animals.
pub fn vocabulary() -> impl Iterator<Item = String> {
    let animals = || include_str!("../../../assets/animals.txt").split_whitespace();
    let numbered = (2..1000).flat_map(move |number| animals().map(move |animal| format!("{animal}{number}")));
    animals().map(str::to_owned).chain(numbered)
}

pub fn key(word: &str) -> u64 {
    xxh3_64(word.as_bytes())
}

/// The word in lower case, if it has a length that can be shown.
pub fn checked(word: &str) -> Result<String, Text> {
    if (1..=LONGEST_WORD).contains(&word.chars().count()) {
        Ok(word.to_lowercase())
    } else {
        Err(text!("walk-bloom-length", most = LONGEST_WORD))
    }
}
