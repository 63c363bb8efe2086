//! Folding makes alike the spellings that a reader takes for the same: `Straße` and `STRASSE`, `ﬁ` and
//! `fi`, a word with a soft hyphen and one without.

use std::ops::Range;

use super::characters::{ascii_length, look_up};
use super::definition::fold_by_definition;

/// The bytes taken a character at a time before looking for ASCII again.
const STRETCH: usize = 48;

/// Appends what [`fold_by_definition`] gives, but takes ASCII in bulk and most else from a table.
#[inline(always)]
pub fn fold_into(text: &str, folded: &mut String) {
    let mut done = 0;
    while done < text.len() {
        let ascii = ascii_length(&text.as_bytes()[done..]);
        let start = folded.len();
        folded.push_str(&text[done..done + ascii]);
        folded[start..].make_ascii_lowercase();
        done += ascii;
        if done < text.len() {
            done = fold_stretch(text, done, folded);
        }
    }
}

/// Folds some way on from `start`, and says how far it came.
fn fold_stretch(text: &str, start: usize, folded: &mut String) -> usize {
    let end = text.ceil_char_boundary(start + STRETCH);
    for (at, c) in text[start..end].char_indices() {
        match look_up(c).folded {
            Some(simple) => folded.push(simple),
            None => return fold_cluster(text, start + at, folded),
        }
    }
    end
}

/// Folds the run at `start` that the table cannot, and says where it ends.
fn fold_cluster(text: &str, mut start: usize, folded: &mut String) -> usize {
    let end = text[start..].find(|c| look_up(c).folded.is_some()).map_or(text.len(), |at| start + at);
    if text[start..end].parse().is_ok_and(|only| look_up(only).stays) {
        folded.push_str(&text[start..end]);
        return end;
    }
    // The run may attach to the character before, which is therefore folded again with it.
    if let Some(before) = text[..start].chars().next_back() {
        start -= before.len_utf8();
        folded.pop();
    }
    folded.push_str(&fold_by_definition(&text[start..end]));
    end
}

/// The folded text and, for each of its bytes, the place in `text` that it came from.
pub fn fold_with_origins(text: &str) -> (String, Vec<Range<usize>>) {
    let (mut folded, mut origins, mut start) = (String::new(), Vec::new(), 0);
    let edges = text.char_indices().filter(|&(_, c)| !look_up(c).attaches).map(|(at, _)| at);
    for end in edges.chain([text.len()]) {
        fold_into(&text[start..end], &mut folded);
        origins.resize(folded.len(), start..end);
        start = end;
    }
    (folded, origins)
}

#[cfg(test)]
mod tests {
    use icu_normalizer::DecomposingNormalizerBorrowed;
    use icu_properties::CodePointMapData;
    use icu_properties::props::GeneralCategory::{self, PrivateUse, Unassigned};

    use super::*;

    #[test]
    fn the_short_cuts_fold_every_character_as_the_definition_does() {
        let nfd = DecomposingNormalizerBorrowed::new_nfd();
        let category = CodePointMapData::<GeneralCategory>::new();
        for c in ('\0'..=char::MAX).filter(|&c| !matches!(category.get(c), PrivateUse | Unassigned)) {
            // Alone, in its parts, and beside characters that it might compose with or reorder.
            let parts = nfd.normalize(&c.to_string()).into_owned();
            let text = format!("{c} {parts} A{c}\u{301} Ệ{c} ᄀ{c} 가{c}");
            let mut folded = String::new();
            fold_into(&text, &mut folded);
            assert_eq!(folded, fold_by_definition(&text), "{c:?}");
            assert_eq!(fold_with_origins(&text).0, folded, "{c:?}");
        }
    }
}
