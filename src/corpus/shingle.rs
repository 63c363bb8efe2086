//! A document's set: the hash of every run of so many words or characters.

use std::ops::Range;

use pulp::{Simd, WithSimd};
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::blocks::for_each_line;
use super::documents::{Body, Documents};
use super::sort::Sorter;
use super::words::{Signs, Word, for_each_word, hash_short};
use crate::sketch::Instructions;
use crate::sketch::random::mix;
use crate::sketch::set::Sets;

/// What a shingle is a run of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Words.
    Word,
    /// Characters of the words, with one space between words.
    Char,
}

/// How text becomes a set. The default is runs of three words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shingling {
    /// The units in a shingle. A shorter document is one shingle.
    pub width: usize,
    /// Words or characters.
    pub unit: Unit,
}

impl Default for Shingling {
    fn default() -> Self {
        Self { width: 3, unit: Unit::Word }
    }
}

impl Shingling {
    /// Adds the hashes of a word's units.
    #[inline(always)]
    pub(super) fn push_units(self, word: Word, units: &mut Vec<u64>) {
        match self.unit {
            Unit::Word => units.push(word.hash()),
            Unit::Char => {
                if !units.is_empty() {
                    units.push(mix(' '.into()));
                }
                if word.bytes().is_ascii() {
                    units.extend(word.bytes().iter().map(|&byte| mix(byte.into())));
                } else {
                    units.extend(String::from_utf8_lossy(word.bytes()).chars().map(|c| mix(c.into())));
                }
            }
        }
    }

    /// The hash of each shingle, in the order of the text.
    #[inline(always)]
    pub(super) fn hash_runs(self, units: &[u64], shingles: &mut Vec<u64>) {
        let width = self.width.max(1).min(units.len());
        shingles.clear();
        shingles.extend(&units[..units.len() - width.saturating_sub(1)]);
        // One pass for each place in the run, because each pass is then a plain vector loop.
        for place in 1..width {
            for (shingle, unit) in shingles.iter_mut().zip(&units[place..]) {
                *shingle = shingle.rotate_left(23).wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(*unit);
            }
        }
    }
}

/// All that decides a text's set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SetRule {
    /// How words become shingles.
    pub shingling: Shingling,
    /// Which signs are words.
    pub signs: Signs,
}

/// Turns texts into sets, reusing its buffers from one to the next.
#[derive(Clone, Debug)]
pub struct Shingler {
    rule: SetRule,
    text: String,
    units: Vec<u64>,
    set: Vec<u64>,
    sorter: Sorter,
}

impl Shingler {
    /// A shingler with the default [`Signs`].
    pub fn new(shingling: Shingling) -> Self {
        Self::with_rule(SetRule { shingling, signs: Signs::default() })
    }

    /// A shingler with a choice of [`Signs`].
    pub fn with_rule(rule: SetRule) -> Self {
        Self { rule, text: String::new(), units: Vec::new(), set: Vec::new(), sorter: Sorter::default() }
    }

    /// The sorted set of a text. It is empty if the text has no words.
    pub fn set(&mut self, text: &str) -> &[u64] {
        self.set_of(Body::Text(text))
    }

    pub(crate) fn set_of(&mut self, body: Body) -> &[u64] {
        self.items_of(body);
        self.sorter.sort(&mut self.set);
        self.set.dedup();
        &self.set
    }

    /// The items in the order of the text, with their repeats.
    pub(crate) fn items_of(&mut self, body: Body) -> &[u64] {
        Instructions::best().run(Hashing { shingler: self, body });
        &self.set
    }
}

struct Hashing<'a> {
    shingler: &'a mut Shingler,
    body: Body<'a>,
}

impl WithSimd for Hashing<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) {
        let Shingler { rule, text: buffer, units, set, .. } = self.shingler;
        let text = match self.body {
            Body::Text(text) => text,
            Body::Items(items) => {
                set.clear();
                for_each_line(
                    items,
                    #[inline(always)]
                    |line| set.push(hash_start(&items.as_bytes()[line.start..], line.len())),
                );
                return;
            }
        };
        units.clear();
        if rule.shingling.unit == Unit::Word {
            // Pushing each hash onto the vector would make every word wait for its length in memory.
            let mut hashes = [0; 64];
            let mut count = 0;
            for_each_word(
                text,
                rule.signs,
                buffer,
                #[inline(always)]
                |word| {
                    hashes[count % hashes.len()] = word.hash();
                    count += 1;
                    if count % hashes.len() == 0 {
                        units.extend_from_slice(&hashes);
                    }
                },
            );
            units.extend_from_slice(&hashes[..count % hashes.len()]);
        } else {
            for_each_word(text, rule.signs, buffer, |word| rule.shingling.push_units(word, units));
        }
        rule.shingling.hash_runs(units, set);
    }
}

pub(super) fn hash_item(item: &str) -> u64 {
    hash_alone(item.as_bytes())
}

/// The hash of the first so many bytes. Most items are short, and are read with what follows them.
#[inline(always)]
fn hash_start(bytes: &[u8], length: usize) -> u64 {
    match bytes.first_chunk() {
        Some(&short) if length <= 16 => hash_short_item(short, length),
        _ => hash_alone(&bytes[..length]),
    }
}

#[inline(never)]
fn hash_alone(item: &[u8]) -> u64 {
    let mut padded = [0; 16];
    let Some(start) = padded.get_mut(..item.len()) else { return xxh3_64(item) };
    start.copy_from_slice(item);
    hash_short_item(padded, item.len())
}

/// The item 5 is not the word "5".
#[inline(always)]
fn hash_short_item(bytes: [u8; 16], length: usize) -> u64 {
    !hash_short(bytes, length)
}

/// Adds the sets of some documents to `sets`, using all cores.
pub(crate) fn shingle_into(sets: &mut Sets, documents: &Documents, range: Range<usize>, rule: SetRule) {
    let set = |shingler: &mut Shingler, index| Box::<[u64]>::from(shingler.set_of(documents.body(index)));
    sets.extend(range.into_par_iter().map_init(|| Shingler::with_rule(rule), set).collect::<Vec<_>>());
}
