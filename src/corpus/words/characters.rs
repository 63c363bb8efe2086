//! What Unicode says of each character, gathered in one table. A page of it is built when first met.

use std::collections::BTreeSet;
use std::sync::{LazyLock, OnceLock};

use icu_normalizer::DecomposingNormalizerBorrowed;
use icu_normalizer::properties::{
    CanonicalCombiningClassMapBorrowed, CanonicalDecompositionBorrowed, Decomposed,
};
use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup as Group, Script};

use super::definition::fold_by_definition;

/// The part that a character plays in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// A letter, a digit or `_`, in a script that puts spaces between words.
    Spaced,
    /// A letter or digit that is a word by itself.
    Unspaced,
    Mark,
    Symbol,
    Punctuation,
    Other,
}

#[derive(Clone, Copy)]
pub struct Character {
    pub class: Class,
    /// Whether folding may merge it with what stands before it, as it does an accent.
    pub attaches: bool,
    /// Whether it folds to itself and composes with nothing before it, like most marks of Hindi and Thai.
    pub stays: bool,
    /// What it folds to, if it does not attach and that is one character.
    pub folded: Option<char>,
}

/// Whether a byte starts a character that is not ASCII. Only those need the table.
#[inline(always)]
pub fn is_lead(byte: u8) -> bool {
    byte >= 0xc0
}

#[inline(always)]
pub fn char_at(text: &str, start: usize) -> char {
    text[start..].chars().next().unwrap_or_default()
}

const PAGE: usize = 256;
const PAGES: usize = char::MAX as usize / PAGE + 1;

#[inline(always)]
pub fn look_up(c: char) -> Character {
    static TABLE: [OnceLock<Box<[Character; PAGE]>>; PAGES] = [const { OnceLock::new() }; PAGES];
    let (page, place) = (c as usize / PAGE, c as usize % PAGE);
    TABLE[page].get_or_init(|| build_page(page))[place]
}

#[cold]
fn build_page(page: usize) -> Box<[Character; PAGE]> {
    // Surrogates are no characters, so their places are never read.
    let character = |place| char::from_u32((page * PAGE + place) as u32).unwrap_or_default();
    Box::new(std::array::from_fn(|place| describe(character(place))))
}

fn describe(c: char) -> Character {
    let mut bytes = [0; 4];
    let text: &str = c.encode_utf8(&mut bytes);
    let folded = fold_by_definition(text);
    let attaches = opens_by_attaching(text) || opens_by_attaching(&folded);
    let stays = folded == text && !SECOND_HALVES.contains(&c);
    Character { class: class(c), attaches, stays, folded: if attaches { None } else { folded.parse().ok() } }
}

/// An empty text counts, because a character that vanishes lets its neighbours meet.
fn opens_by_attaching(text: &str) -> bool {
    let first = DecomposingNormalizerBorrowed::new_nfkd().normalize_iter(text.chars()).next();
    first.is_none_or(|c| {
        CanonicalCombiningClassMapBorrowed::new().get_u8(c) != 0 || SECOND_HALVES.contains(&c)
    })
}

/// The characters that compose with one before them. All composites lie in the first two planes.
static SECOND_HALVES: LazyLock<BTreeSet<char>> = LazyLock::new(|| {
    let second_half = |c| match CanonicalDecompositionBorrowed::new().decompose(c) {
        Decomposed::Expansion(_, second) => Some(second),
        _ => None,
    };
    ('\0'..'\u{20000}').filter_map(second_half).collect()
});

fn class(c: char) -> Class {
    const UNSPACED: [Script; 7] = [
        Script::Han,
        Script::Hiragana,
        Script::Katakana,
        Script::Thai,
        Script::Lao,
        Script::Khmer,
        Script::Myanmar,
    ];
    let category = CodePointMapData::<GeneralCategory>::new().get(c);
    if c == '_' || Group::Letter.union(Group::Number).contains(category) {
        if UNSPACED.contains(&CodePointMapData::<Script>::new().get(c)) {
            Class::Unspaced
        } else {
            Class::Spaced
        }
    } else if Group::Mark.contains(category) {
        Class::Mark
    } else if Group::Symbol.contains(category) {
        Class::Symbol
    } else if Group::Punctuation.contains(category) {
        Class::Punctuation
    } else {
        Class::Other
    }
}
