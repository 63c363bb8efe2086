//! Where the words of a folded text lie.

use super::characters::{Class, char_at, is_lead, look_up};
use super::common::Common;
use super::definition::Signs;
use super::word::Word;
use crate::corpus::blocks::{BLOCK, after, is_one_of};
use crate::sketch::lanes::{mask_of, take_lowest};

/// A block, and what is read with a short word at its end.
const WINDOW: usize = BLOCK + 16;

/// Adds zeros, so that whole blocks and whole machine words can be read at the end of the text.
#[inline(always)]
pub fn pad(folded: &mut String) {
    const ZEROS: &str = match str::from_utf8(&[0; WINDOW]) {
        Ok(zeros) => zeros,
        Err(_) => unreachable!(),
    };
    folded.push_str(ZEROS);
}

/// Calls `each` with the start of every word, and the word, in a text that was folded and then padded.
///
/// It finds the edges of words a block at a time, from masks of its letters and its signs.
#[inline(always)]
pub fn split(padded: &str, signs: Signs, mut each: impl FnMut(usize, Word)) {
    // The start of a word that the block before left open.
    let mut open = None;
    let mut before = Kinds::default();
    for first in (0..=padded.len() - WINDOW).step_by(BLOCK) {
        let window = &padded.as_bytes()[first..][..WINDOW];
        let block = window.first_chunk().expect("a window is longer");
        let letters = mask_of(block, |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        let mut kinds = Kinds { letters, ..Kinds::default() };
        if mask_of(block, |byte| !byte.is_ascii()) != 0 {
            kinds.add_other_scripts(block, signs, padded, first, before);
        }
        let in_words =
            kinds.letters | kinds.unspaced | kinds.signs | ascii_signs(block, signs, padded, first);
        let continuing = kinds.letters & after(kinds.letters, before.letters) | kinds.tails;
        let mut starts = in_words & !continuing;
        let mut ends = (in_words << 1 | u64::from(open.is_some())) & !continuing;
        if let Some(start) = open.take_if(|_| ends != 0) {
            let length = first + take_lowest(&mut ends) - start;
            each(start, Word { padded: &padded.as_bytes()[start..], length });
        }
        while ends != 0 {
            // The remainder shows the compiler that the word lies within the window.
            let start = take_lowest(&mut starts) % BLOCK;
            let end = take_lowest(&mut ends);
            each(first + start, Word { padded: &window[start..], length: end - start });
        }
        if starts != 0 {
            open = Some(first + take_lowest(&mut starts));
        }
        before = kinds;
    }
}

/// Masks of the bytes of a block that are in each kind of word.
#[derive(Clone, Copy, Default)]
struct Kinds {
    letters: u64,
    unspaced: u64,
    /// Those that are not ASCII.
    signs: u64,
    /// The bytes of the last two kinds that start no word.
    tails: u64,
}

impl Kinds {
    /// Adds the characters that are not ASCII, in the block at `first`.
    #[inline(always)]
    fn add_other_scripts(
        &mut self,
        block: &[u8; BLOCK],
        signs: Signs,
        padded: &str,
        first: usize,
        before: Self,
    ) {
        let mut masks = [0; Class::Other as usize + 1];
        let common = Common::in_block(&padded.as_bytes()[first..], signs);
        let mut leads = mask_of(block, is_lead) & !common.all();
        while leads != 0 {
            let at = take_lowest(&mut leads);
            masks[look_up(char_at(padded, first + at)).class as usize] |= 1 << at;
        }
        let of_class = |class: Class| masks[class as usize];
        let sign_leads = match signs {
            Signs::None => 0,
            Signs::Symbols => of_class(Class::Symbol),
            Signs::All => of_class(Class::Symbol) | common.punctuation | of_class(Class::Punctuation),
        };
        let later_bytes = mask_of(block, |byte| byte & 0xc0 == 0x80);
        let attached = later_bytes | of_class(Class::Mark);
        self.letters =
            spread(self.letters | common.spaced | of_class(Class::Spaced), before.letters, attached);
        self.unspaced = spread(common.unspaced | of_class(Class::Unspaced), before.unspaced, attached);
        self.signs = spread(sign_leads, before.signs, later_bytes);
        self.tails = (self.unspaced | self.signs) & attached;
    }
}

/// `mask`, and each run of `through` that follows one of its bytes. The carry of a sum goes down a run.
#[inline(always)]
fn spread(mask: u64, before: u64, through: u64) -> u64 {
    mask | through & !through.wrapping_add(after(mask, before) & through)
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

/// Whether a number or a one-letter variable comes next. To Unicode `-`, `*` and `/` are punctuation,
/// and only this tells arithmetic from a hyphen, a bullet or a path.
fn opens_with_operand(text: &str) -> bool {
    let mut rest = text.trim_start().chars();
    match rest.next() {
        Some('0'..='9') => true,
        Some('a'..='z') => {
            !rest.next().is_some_and(|c| matches!(look_up(c).class, Class::Spaced | Class::Mark))
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;
    use crate::sketch::random::mix;

    /// The words, found a character at a time.
    fn by_definition(text: &str, signs: Signs) -> Vec<Range<usize>> {
        let mut words: Vec<Range<usize>> = Vec::new();
        let mut opener = None;
        for (at, c) in text.char_indices() {
            let class = look_up(c).class;
            let end = at + c.len_utf8();
            if let (Some(Class::Spaced), Class::Spaced | Class::Mark) | (Some(Class::Unspaced), Class::Mark) =
                (opener, class)
            {
                words.last_mut().unwrap().end = end;
                continue;
            }
            let opens_a_word = match (class, signs) {
                (Class::Spaced | Class::Unspaced, _)
                | (Class::Symbol, Signs::Symbols | Signs::All)
                | (Class::Punctuation, Signs::All) => true,
                (Class::Punctuation, Signs::Symbols) => {
                    matches!(c, '-' | '*' | '/') && opens_with_operand(&text[end..])
                }
                _ => false,
            };
            opener = opens_a_word.then_some(class);
            if opens_a_word {
                words.push(at..end);
            }
        }
        words
    }

    fn check(text: &str) {
        let mut padded = text.to_owned();
        pad(&mut padded);
        for signs in [Signs::Symbols, Signs::None, Signs::All] {
            let mut words = Vec::new();
            split(&padded, signs, |start, word| words.push(start..start + word.length));
            assert_eq!(words, by_definition(text, signs), "{text:?}, {signs:?}");
        }
    }

    #[test]
    fn the_masks_class_ascii_as_the_table_does() {
        let mut text = String::new();
        for c in ('\0'..='\x7f').filter(|c| !c.is_ascii_uppercase()) {
            text.extend(['a', c, 'b', ' ', c, c, '1', ' ', '-', c, 'x', c]);
        }
        check(&text);
    }

    #[test]
    fn any_mix_of_classes_and_lengths_splits_by_the_definition() {
        let pieces: Vec<char> = "a1 -+.яѡअ𐐨中あ𠀀\u{301}\u{93e}\u{1d165}×€😀«。，“\u{2028}".chars().collect();
        for trial in 0..3000 {
            let mut text = String::new();
            for step in 0..trial % 90 {
                let random = mix(100 * trial + step) as usize;
                let count = if (random >> 20).is_multiple_of(32) { 40 } else { 1 };
                text.extend(std::iter::repeat_n(pieces[random % pieces.len()], count));
            }
            check(&text);
        }
    }
}
