//! What counts as a word: a run of letters, digits and `_` with their marks, after NFKC and
//! lower-casing. In a script that is written without spaces, each character is a word.

use std::ops::Range;

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::CodePointMapData;
use icu_properties::props::{GeneralCategory, GeneralCategoryGroup, Script};
use xxhash_rust::xxh3::xxh3_64;

use crate::sketch::lanes::{mask_of, take_lowest};

/// Which signs count as words, each by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Signs {
    /// Symbols such as `+`, `$` and emoji, and `-`, `*` and `/` before a number or a one-letter variable.
    #[default]
    Symbols,
    /// No sign.
    None,
    /// Every symbol and punctuation mark.
    All,
}

/// Zeros after the text, so that whole blocks and whole machine words can be read at its end.
const PADDING: usize = 64;

/// A normalised word, and whatever follows it in the buffer.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    padded: &'a [u8],
    length: usize,
}

impl<'a> Word<'a> {
    pub fn bytes(self) -> &'a [u8] {
        &self.padded[..self.length]
    }

    /// Nearly every word fits in 16 bytes, and is hashed without a branch on its length.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        match self.padded.first_chunk() {
            Some(&bytes) if self.length <= 16 => {
                let word = u128::from_le_bytes(bytes) & (u128::MAX >> (128 - 8 * self.length));
                // No UTF-8 holds the byte ff, so neither factor can be zero.
                let (low, high) =
                    (word as u64 ^ 0x2d35_8dcc_aa6c_78ff, (word >> 64) as u64 ^ 0x8bb8_4b93_962e_ffc9);
                let product = u128::from(low) * u128::from(high);
                (product >> 64) as u64 ^ product as u64
            }
            _ => xxh3_64(self.bytes()),
        }
    }
}

/// Calls `each` with every word of the text. `buffer` is scratch space.
///
/// Nothing in the definition reaches across a space, so the text is taken in pieces, and those that
/// are plain ASCII skip the Unicode tables.
#[inline(always)]
pub fn for_each_word(mut text: &str, buffer: &mut Vec<u8>, mut each: impl FnMut(Word)) {
    let is_space = |byte: &u8| matches!(byte, b' ' | b'\n');
    while !text.is_empty() {
        let bytes = text.as_bytes();
        let plain = match encoding_rs::Encoding::ascii_valid_up_to(bytes) {
            all if all == bytes.len() => all,
            some => bytes[..some].iter().rposition(is_space).unwrap_or(0),
        };
        buffer.clear();
        if plain > 0 {
            buffer.extend(bytes[..plain].iter().map(u8::to_ascii_lowercase));
            buffer.extend([0; PADDING]);
            split_ascii(buffer, &mut each);
            text = &text[plain..];
        } else {
            // Some way on, so that Greek or Russian is not taken a word at a time.
            let end = bytes.iter().skip(48).position(is_space).map_or(bytes.len(), |at| at + 48);
            let normal = normalise(&text[..end]);
            buffer.extend(normal.as_bytes());
            buffer.extend([0; PADDING]);
            split_unicode(&normal, |range| {
                each(Word { padded: &buffer[range.start..], length: range.len() });
            });
            text = &text[end..];
        }
    }
}

/// The words of a short text, each with its hash.
pub fn words(text: &str) -> Vec<(String, u64)> {
    let mut words = Vec::new();
    for_each_word(text, &mut Vec::new(), |word| {
        words.push((String::from_utf8_lossy(word.bytes()).into_owned(), word.hash()));
    });
    words
}

fn normalise(text: &str) -> std::borrow::Cow<'_, str> {
    let composed = ComposingNormalizerBorrowed::new_nfkc().normalize(text);
    // Lower-casing searches a table for each character, and most stretches of text have no capital.
    if composed.chars().any(is_capital) { composed.to_lowercase().into() } else { composed }
}

fn is_capital(c: char) -> bool {
    use GeneralCategory::{TitlecaseLetter, UppercaseLetter};
    matches!(CodePointMapData::<GeneralCategory>::new().get(c), UppercaseLetter | TitlecaseLetter)
}

/// Finds the edges of words 64 bytes at a time, as the changes in a mask of word characters.
#[inline(always)]
fn split_ascii(padded: &[u8], each: &mut impl FnMut(Word)) {
    // The start of a word that runs on from the block before.
    let mut open = None;
    for (number, block) in padded.as_chunks::<64>().0.iter().enumerate() {
        let mask = mask_of(block, |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        let before = mask << 1 | u64::from(open.is_some());
        let (mut starts, mut ends) = (mask & !before, !mask & before);
        let take_first = |edges: &mut u64| 64 * number + take_lowest(edges);
        while ends != 0 {
            let start = open.take().unwrap_or_else(|| take_first(&mut starts));
            each(Word { padded: &padded[start..], length: take_first(&mut ends) - start });
        }
        if starts != 0 {
            open = Some(take_first(&mut starts));
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Spaced,
    Unspaced,
    Mark,
    Other,
}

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
    if c == '_' || GeneralCategoryGroup::Letter.union(GeneralCategoryGroup::Number).contains(category) {
        if UNSPACED.contains(&CodePointMapData::<Script>::new().get(c)) {
            Class::Unspaced
        } else {
            Class::Spaced
        }
    } else if GeneralCategoryGroup::Mark.contains(category) {
        Class::Mark
    } else {
        Class::Other
    }
}

/// Calls `each` with the place of every word in the text, which it takes as it stands.
pub fn split_unicode(text: &str, mut each: impl FnMut(Range<usize>)) {
    let mut open: Option<(usize, Class)> = None;
    for (at, c) in text.char_indices() {
        let class = class(c);
        match open {
            Some((_, kind)) if class == Class::Mark || (kind, class) == (Class::Spaced, Class::Spaced) => {
                continue;
            }
            Some((start, _)) => each(start..at),
            None => {}
        }
        open = matches!(class, Class::Spaced | Class::Unspaced).then_some((at, class));
    }
    if let Some((start, _)) = open {
        each(start..text.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_cut_lowers_every_character_that_has_a_lower_case() {
        for text in ('\0'..=char::MAX).map(String::from) {
            assert_eq!(
                normalise(&text),
                ComposingNormalizerBorrowed::new_nfkc().normalize(&text).to_lowercase()
            );
        }
    }
}
