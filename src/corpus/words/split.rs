//! Where the words of a folded text lie.

use std::ops::Range;

use super::characters::{Class, ascii_length, look_up};
use super::definition::Signs;
use crate::sketch::lanes::{mask_of, take_lowest};

/// The bytes that are classed at once.
const BLOCK: usize = 64;

/// Adds zeros, so that whole blocks and whole machine words can be read at the end of the text.
#[inline(always)]
pub fn pad(folded: &mut String) {
    const ZEROS: &str = match str::from_utf8(&[0; BLOCK]) {
        Ok(zeros) => zeros,
        Err(_) => unreachable!(),
    };
    folded.push_str(ZEROS);
}

/// Calls `each` with the place of every word in a text that was folded and then padded.
///
/// No word reaches across a space, so the text is taken in pieces, and those that are plain ASCII skip
/// the table of characters.
#[inline(always)]
pub fn split(padded: &str, signs: Signs, mut each: impl FnMut(Range<usize>)) {
    let is_space = |byte: &u8| matches!(byte, b' ' | b'\n');
    let (mut start, end) = (0, padded.len() - BLOCK);
    while start < end {
        let rest = &padded.as_bytes()[start..end];
        let plain = match ascii_length(rest) {
            all if all == rest.len() => all,
            some => rest[..some].iter().rposition(is_space).unwrap_or(0),
        };
        if plain > 0 {
            split_ascii(padded, start..start + plain, signs, &mut each);
            start += plain;
        } else {
            // Some way on, so that Greek or Russian is not taken a word at a time.
            let length = rest.iter().skip(48).position(is_space).map_or(rest.len(), |at| at + 48);
            split_unicode(padded, start..start + length, signs, &mut each);
            start += length;
        }
    }
}

/// Finds the edges of words a block at a time, from masks of its letters and its signs.
#[inline(always)]
fn split_ascii(padded: &str, piece: Range<usize>, signs: Signs, each: &mut impl FnMut(Range<usize>)) {
    // The start of a word that the block before left open, and whether that block ended in a letter.
    let (mut open, mut last_letter) = (None, 0);
    let blocks = padded.as_bytes()[piece.start..piece.end + BLOCK].as_chunks::<BLOCK>().0;
    for (number, block) in blocks.iter().enumerate() {
        let first = piece.start + BLOCK * number;
        let inside = if piece.end - first < BLOCK { (1 << (piece.end - first)) - 1 } else { u64::MAX };
        let letters = inside & mask_of(block, |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        let in_words = letters | inside & ascii_signs(block, signs, padded, first);
        let continuing = letters & (letters << 1 | last_letter);
        let mut starts = in_words & !continuing;
        let mut ends = (in_words << 1 | u64::from(open.is_some())) & !continuing;
        if let Some(start) = open.take_if(|_| ends != 0) {
            each(start..first + take_lowest(&mut ends));
        }
        while ends != 0 {
            each(first + take_lowest(&mut starts)..first + take_lowest(&mut ends));
        }
        if starts != 0 {
            open = Some(first + take_lowest(&mut starts));
        }
        last_letter = letters >> 63;
    }
}

/// The mask of the signs that are words, in the block at `first`. It may hold letters too.
#[inline(always)]
fn ascii_signs(block: &[u8; BLOCK], signs: Signs, padded: &str, first: usize) -> u64 {
    match signs {
        Signs::None => 0,
        Signs::All => mask_of(block, |byte| byte.is_ascii_graphic()),
        Signs::Symbols => {
            let mut words = mask_of(block, |byte| is_one_of(byte, *b"$+<=>^`|~"));
            let mut operators = mask_of(block, |byte| is_one_of(byte, *b"-*/"));
            while operators != 0 {
                let at = take_lowest(&mut operators);
                words |= u64::from(opens_with_operand(&padded[first + at + 1..])) << at;
            }
            words
        }
    }
}

/// Unlike `contains`, this has no branch, so a block is tested on vectors.
#[inline(always)]
fn is_one_of<const N: usize>(byte: u8, choices: [u8; N]) -> bool {
    choices.iter().fold(u8::MAX, |least, choice| least.min(byte ^ choice)) == 0
}

#[inline(always)]
fn split_unicode(padded: &str, piece: Range<usize>, signs: Signs, each: &mut impl FnMut(Range<usize>)) {
    let mut open: Option<(usize, Class)> = None;
    for (offset, c) in padded[piece.clone()].char_indices() {
        let (at, class) = (piece.start + offset, look_up(c).class);
        if let Some((start, opener)) = open {
            if continues(opener, class) {
                continue;
            }
            each(start..at);
        }
        let opens_a_word = match (class, signs) {
            (Class::Spaced | Class::Unspaced, _)
            | (Class::Symbol, Signs::Symbols | Signs::All)
            | (Class::Punctuation, Signs::All) => true,
            (Class::Punctuation, Signs::Symbols) => {
                matches!(c, '-' | '*' | '/') && opens_with_operand(&padded[at + 1..])
            }
            _ => false,
        };
        open = opens_a_word.then_some((at, class));
    }
    if let Some((start, _)) = open {
        each(start..piece.end);
    }
}

/// Whether a word that began with `opener` goes on through `next`.
#[inline(always)]
fn continues(opener: Class, next: Class) -> bool {
    matches!((opener, next), (Class::Spaced, Class::Spaced | Class::Mark) | (Class::Unspaced, Class::Mark))
}

/// Whether a number or a one-letter variable comes next. To Unicode `-`, `*` and `/` are punctuation,
/// and only this tells arithmetic from a hyphen, a bullet or a path.
fn opens_with_operand(text: &str) -> bool {
    let mut rest = text.trim_start().chars();
    match rest.next() {
        Some('0'..='9') => true,
        Some('a'..='z') => !rest.next().is_some_and(|c| continues(Class::Spaced, look_up(c).class)),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_paths_class_ascii_alike() {
        let mut text = String::new();
        for c in ('\0'..='\x7f').filter(|c| !c.is_ascii_uppercase()) {
            text.extend(['a', c, 'b', ' ', c, c, '1', ' ', '-', c, 'x', c]);
        }
        let whole = 0..text.len();
        pad(&mut text);
        for signs in [Signs::Symbols, Signs::None, Signs::All] {
            let (mut by_blocks, mut by_table) = (Vec::new(), Vec::new());
            split_ascii(&text, whole.clone(), signs, &mut |word| by_blocks.push(word));
            split_unicode(&text, whole.clone(), signs, &mut |word| by_table.push(word));
            assert_eq!(by_blocks, by_table, "{signs:?}");
        }
    }
}
