//! What counts as a word, once the text is folded: a run of letters, digits and `_` with their marks,
//! or one of the chosen signs. In a script that is written without spaces, each character is a word.

mod characters;
mod common;
mod definition;
mod fold;
mod split;
mod word;

use std::ops::Range;

pub use self::definition::Signs;
pub use self::word::{Word, hash_short};

/// Calls `each` with every word of the text. `buffer` is scratch space.
#[inline(always)]
pub fn for_each_word(text: &str, signs: Signs, buffer: &mut String, mut each: impl FnMut(Word)) {
    buffer.clear();
    fold::fold_into(text, signs, buffer);
    split::pad(buffer);
    split::split(
        buffer,
        signs,
        #[inline(always)]
        |_, word| each(word),
    );
}

/// Like [`for_each_word`], and gives the place in `text` that each character of the word came from.
pub fn for_each_placed_word(text: &str, signs: Signs, mut each: impl FnMut(Word, &[Range<usize>])) {
    let (mut folded, origins) = fold::fold_with_origins(text);
    split::pad(&mut folded);
    split::split(&folded, signs, |start, word| {
        let characters = (start..start + word.length).filter(|&at| folded.is_char_boundary(at));
        let places: Vec<Range<usize>> = characters.map(|at| origins[at].clone()).collect();
        each(word, &places);
    });
}

/// The words of a short text under the default signs, each with its hash.
pub fn words(text: &str) -> Vec<(String, u64)> {
    let mut words = Vec::new();
    for_each_word(text, Signs::default(), &mut String::new(), |word| {
        words.push((String::from_utf8_lossy(word.bytes()).into_owned(), word.hash()));
    });
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spelled(text: &str, signs: Signs) -> String {
        let mut words = Vec::new();
        for_each_word(text, signs, &mut String::new(), |word| words.push(word.bytes().to_vec()));
        String::from_utf8(words.join(&b' ')).unwrap()
    }

    #[test]
    fn spellings_that_read_the_same_are_one_word() {
        for (text, expected) in [
            ("Maße MASSE MAẞE", "masse masse masse"),
            ("ΛΟΓΟΣ λογος", "λογοσ λογοσ"),
            ("har\u{ad}bour har\u{200b}bour \u{feff}harbour", "harbour harbour harbour"),
            ("é E\u{301} e\u{ad}\u{301}", "é é é"),
            ("ﬁsh ＦＩＳＨ", "fish fish"),
            ("☂\u{fe0f} ☂", "☂ ☂"),
        ] {
            assert_eq!(spelled(text, Signs::Symbols), expected);
        }
    }

    #[test]
    fn each_setting_keeps_its_signs() {
        for (text, none, symbols, all) in [
            ("8 * 3 = $24!", "8 3 24", "8 * 3 = $ 24", "8 * 3 = $ 24 !"),
            ("well-known a/b", "well known a b", "well known a / b", "well - known a / b"),
            ("y-é y-xé y-x中", "y é y xé y x 中", "y é y xé y - x 中", "y - é y - xé y - x 中"),
            ("中，文：-（１）？", "中 文 1", "中 文 1", "中 , 文 : - ( 1 ) ?"),
            ("«да» 👍 a_b", "да a_b", "да 👍 a_b", "« да » 👍 a_b"),
        ] {
            let found = [Signs::None, Signs::Symbols, Signs::All].map(|signs| spelled(text, signs));
            assert_eq!(found, [none, symbols, all]);
        }
    }

    #[test]
    fn an_operator_sees_its_operand_across_spaces_blocks_and_pieces() {
        let operands =
            [("7", "- 7"), ("X", "- x"), ("７", "- 7"), ("xy", "xy"), ("xя", "xя"), ("x\u{ad}y", "xy")];
        for shift in 0..130 {
            for filler in [".", "¿"] {
                for gap in ["", " ", "\u{2028}", " \u{ad}\n", &" ".repeat(70)] {
                    for (operand, expected) in operands {
                        let text = format!("{}-{gap}{operand}", filler.repeat(shift));
                        assert_eq!(spelled(&text, Signs::Symbols), expected, "{text:?}");
                    }
                }
            }
        }
    }
}
