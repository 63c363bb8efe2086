//! Folding makes alike the spellings that a reader takes for the same: `Straße` and `STRASSE`, `ﬁ` and
//! `fi`, a word with a soft hyphen and one without.

use std::ops::Range;

use super::characters::{char_at, is_lead, look_up};
use super::common::Common;
use super::definition::{Signs, fold_by_definition};
use crate::corpus::blocks::{BLOCK, block_mask};
use crate::sketch::lanes::take_lowest;

/// Appends what [`fold_by_definition`] gives. Most characters fold to themselves, so the text is copied
/// in stretches between the others, and ASCII is folded in bulk at the end. Punctuation that is no word
/// under these signs may stay as it is.
#[inline(always)]
pub fn fold_into(text: &str, signs: Signs, folded: &mut String) {
    let first = folded.len();
    let mut done = 0;
    for start in (0..text.len()).step_by(BLOCK) {
        let ahead = &text.as_bytes()[start..];
        let mut leads = block_mask(ahead, is_lead);
        if leads != 0 {
            leads &= !Common::in_block(ahead, signs).all();
        }
        while leads != 0 {
            let at = start + take_lowest(&mut leads);
            let c = char_at(text, at);
            if look_up(c).folded != Some(c) && at >= done {
                folded.push_str(&text[done..at]);
                done = fold_at(text, at, folded);
            }
        }
    }
    folded.push_str(&text[done..]);
    folded[first..].make_ascii_lowercase();
}

/// Folds the character at `start`, or the run that it starts, and says where that ends.
fn fold_at(text: &str, start: usize, folded: &mut String) -> usize {
    let c = char_at(text, start);
    let Some(simple) = look_up(c).folded else { return fold_cluster(text, start, folded) };
    folded.push(simple);
    start + c.len_utf8()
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
        fold_into(&text[start..end], Signs::All, &mut folded);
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
            fold_into(&text, Signs::All, &mut folded);
            assert_eq!(folded, fold_by_definition(&text), "{c:?}");
            assert_eq!(fold_with_origins(&text).0, folded, "{c:?}");
        }
    }
}
