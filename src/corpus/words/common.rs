//! The commonest characters beyond ASCII, which are known by their bytes and so need no table. Each folds to
//! itself, or to punctuation that is no word.

#![expect(clippy::needless_bitwise_bool, reason = "a test with a branch does not run on vectors")]

use super::definition::Signs;
use crate::corpus::blocks::{BLOCK, is_one_of};
use crate::sketch::lanes::mask_of;

/// The first and the last pair of bytes.
type Range = (u16, u16);

/// Small letters of Cyrillic, Greek and Latin-1; Arabic; Hangul.
const SPACED: [Range; 7] = [
    (0xd0b0, 0xd19f),
    (0xceb1, 0xcf81),
    (0xcf83, 0xcf8e),
    (0xc3a0, 0xc3b6),
    (0xd8a7, 0xd8bf),
    (0xd981, 0xd98a),
    (0xeab0, 0xed9d),
];

/// Masks of the bytes that start such a character, in the first block.
#[derive(Default)]
pub struct Common {
    pub spaced: u64,
    pub unspaced: u64,
    pub punctuation: u64,
}

impl Common {
    #[inline(always)]
    pub fn in_block(text: &[u8], signs: Signs) -> Self {
        // A character may end two bytes into the next block.
        let mut padded = [0; BLOCK + 2];
        let bytes = if let Some(bytes) = text.first_chunk() {
            bytes
        } else {
            padded[..text.len()].copy_from_slice(text);
            &padded
        };
        let mut common = Self::default();
        // A text seldom has both kinds, so these branches are foreseen. What they miss is left to the table.
        if mask_of(&bytes[..BLOCK], |byte| matches!(byte, 0xc0..=0xdf | 0xea..=0xed)) != 0 {
            let mut pairs = [0; BLOCK];
            for (at, pair) in pairs.iter_mut().enumerate() {
                *pair = u16::from(bytes[at]) << 8 | u16::from(bytes[at + 1]);
            }
            common.spaced = spaced(&pairs);
        }
        if mask_of(&bytes[..BLOCK], |byte| matches!(byte, 0xe2..=0xe9)) != 0 {
            common.unspaced = starts(bytes, is_han);
            // Wide punctuation folds to ASCII, which matters only if that is a word.
            let is_no_word = signs != Signs::All;
            common.punctuation = starts(
                bytes,
                #[inline(always)]
                |a, b, c| is_quote_or_stop(a, b, c) | (is_no_word & is_wide_punctuation(a, b, c)),
            );
        }
        common
    }

    #[inline(always)]
    pub fn all(&self) -> u64 {
        self.spaced | self.unspaced | self.punctuation
    }
}

/// Where three bytes that pass start.
#[inline(always)]
fn starts(bytes: &[u8; BLOCK + 2], passes: impl Fn(u8, u8, u8) -> bool) -> u64 {
    let mut answers = [0; BLOCK];
    for (at, answer) in answers.iter_mut().enumerate() {
        *answer = if passes(bytes[at], bytes[at + 1], bytes[at + 2]) { u8::MAX } else { 0 };
    }
    mask_of(&answers, |answer| answer != 0)
}

/// From U+4E00 to U+9FFF.
#[inline(always)]
fn is_han(first: u8, second: u8, _: u8) -> bool {
    matches!(first, 0xe5..=0xe9) | ((first == 0xe4) & (second >= 0xb8))
}

/// From `‘` to `‟`, and `、。〃`.
#[inline(always)]
fn is_quote_or_stop(first: u8, second: u8, third: u8) -> bool {
    let is_quote = (first == 0xe2) & matches!(third, 0x98..=0x9f);
    let is_stop = (first == 0xe3) & matches!(third, 0x81..=0x83);
    (second == 0x80) & (is_quote | is_stop)
}

/// One of `！（），：；？`.
#[inline(always)]
fn is_wide_punctuation(first: u8, second: u8, third: u8) -> bool {
    (first == 0xef) & (second == 0xbc) & is_one_of(third, [0x81, 0x88, 0x89, 0x8c, 0x9a, 0x9b, 0x9f])
}

#[inline(always)]
fn spaced(pairs: &[u16; BLOCK]) -> u64 {
    // How far each pair is beyond the nearest range. Unlike `any`, this has no branch.
    let mut beyond = [u16::MAX; BLOCK];
    for (first, last) in SPACED {
        for (least, pair) in beyond.iter_mut().zip(pairs) {
            *least = pair.wrapping_sub(first).saturating_sub(last - first).min(*least);
        }
    }
    mask_of(&beyond, |distance| distance == 0)
}

#[cfg(test)]
mod tests {
    use super::super::characters::{Class, look_up};
    use super::*;

    #[test]
    fn they_are_what_the_table_says() {
        let mut found = 0;
        for c in '\0'..=char::MAX {
            let common = Common::in_block(c.encode_utf8(&mut [0; 4]).as_bytes(), Signs::All);
            let class = match (common.spaced, common.unspaced, common.punctuation) {
                (0, 0, 0) => continue,
                (1, 0, 0) => Class::Spaced,
                (0, 1, 0) => Class::Unspaced,
                (0, 0, 1) => Class::Punctuation,
                masks => panic!("{c} has the masks {masks:?}"),
            };
            assert_eq!((look_up(c).class, look_up(c).folded), (class, Some(c)), "{c}");
            found += 1;
        }
        assert!(found > 30_000);
    }

    #[test]
    fn wide_punctuation_folds_to_what_is_no_symbol_or_operator() {
        let punctuation = |c: &char, signs| Common::in_block(format!("{c}中").as_bytes(), signs).punctuation;
        let is_wide = |c: &char| punctuation(c, Signs::Symbols) != punctuation(c, Signs::All);
        let folded: Option<String> = ('\0'..=char::MAX).filter(is_wide).map(|c| look_up(c).folded).collect();
        assert_eq!(folded.as_deref(), Some("!(),:;?"));
    }
}
