//! How many columns text takes, which terminals and libraries do not agree on.

use std::borrow::Cow;

use icu_properties::props::{DefaultIgnorableCodePoint, EmojiModifier, GeneralCategory, HangulSyllableType};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::printable::{is_unsafe, printable};

/// Ratatui counts it as one more column of the character before. [`glyph`] takes it out again.
const SPACER: char = '\u{2d7f}';

/// Keeps two letters from being counted as one column. [`glyph`] takes it out again.
const NON_JOINER: char = '\u{200c}';

/// The columns that text takes when printed as it is. An emoji sequence takes two, as Unicode says.
pub fn width(text: &str) -> usize {
    if text.is_ascii() {
        return text.len();
    }
    let cluster_width = |cluster: &str| {
        let is_emoji = cluster.chars().any(|c| matches!(c, '\u{fe0f}' | '\u{200d}') || is_skin_tone(c));
        if is_emoji { cluster.width() } else { cluster.chars().map(columns).sum() }
    };
    text.graphemes(true).map(cluster_width).sum()
}

/// Printable text for the dashboard, as wide whether it is counted by character, by cell or whole.
/// Emoji lose their selectors, joiners and skin tones, and invisible characters are left out.
pub fn steady(text: &str) -> Cow<'_, str> {
    let text = printable(text);
    if text.is_ascii() {
        return text;
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars().filter(|&c| is_drawn(c)) {
        match c {
            // Ratatui counts the half-width voiced marks twice.
            'ﾞ' => shown.push('゛'),
            'ﾟ' => shown.push('゜'),
            c => {
                shown.push(c);
                shown.extend(std::iter::repeat_n(SPACER, columns(c) - counted(c)));
            }
        }
    }
    let has_ligature = shown.width() != shown.chars().map(counted).sum::<usize>();
    Cow::Owned(if has_ligature { unjoined(&shown) } else { shown })
}

/// What a terminal can be given of a cell's symbol without drawing outside the cell's `room`.
pub fn glyph(symbol: &str, room: usize) -> String {
    let mut used = 0;
    let fits = |&c: &char| {
        used += columns(c);
        used <= room
    };
    // A mark with nothing before it would land on the cell to the left.
    symbol.chars().filter(|&c| is_drawn(c)).skip_while(|&c| columns(c) == 0).take_while(fits).collect()
}

/// Whether the character belongs to the one before it, and takes no cell of its own.
pub fn is_attached(c: char) -> bool {
    c == SPACER || counted(c) == 0
}

/// Terminals give each letter of a ligature, such as Arabic lam and alef, its own column.
fn unjoined(text: &str) -> String {
    let mut apart = String::new();
    for c in text.chars() {
        if !is_attached(c) && apart.ends_with(|last: char| !last.is_ascii()) {
            apart.push(NON_JOINER);
        }
        apart.push(c);
    }
    apart
}

/// The columns that ratatui's tables give a character.
fn counted(c: char) -> usize {
    c.width().unwrap_or(0)
}

/// The columns to leave for a character. Some, such as the Bengali and Tamil vowel sign aa, take
/// more in a terminal than is counted.
fn columns(c: char) -> usize {
    match c {
        SPACER => 0,
        '\u{302e}' | '\u{302f}' | '\u{3248}'..='\u{324f}' | '\u{16ff0}' | '\u{16ff1}' => 2,
        c if counted(c) == 0 && is_spacing(c) => 1,
        c => counted(c),
    }
}

fn is_spacing(c: char) -> bool {
    use GeneralCategory::{Control, EnclosingMark, Format, NonspacingMark};
    let is_jamo = CodePointMapData::<HangulSyllableType>::new().get(c) != HangulSyllableType::NotApplicable;
    !is_jamo && !matches!(category(c), Control | EnclosingMark | Format | NonspacingMark)
}

fn is_drawn(c: char) -> bool {
    let is_invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
        || (category(c) == GeneralCategory::Format && counted(c) == 0);
    !(is_invisible || is_skin_tone(c) || is_unsafe(c) || c == SPACER)
}

fn is_skin_tone(c: char) -> bool {
    CodePointSetData::new::<EmojiModifier>().contains(c)
}

fn category(c: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(c)
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::CellWidth;

    use super::*;

    #[test]
    fn every_way_of_counting_agrees_on_steady_text() {
        for c in '\0'..'\u{20000}' {
            for text in [format!("a{c}b"), format!("{c}\u{fe0f}\u{200d}{c}🏽"), format!("ل{c}ا ក្{c}")]
            {
                let shown = steady(&text);
                let by_cell: usize = shown.graphemes(true).map(|cell| usize::from(cell.cell_width())).sum();
                let by_character: usize = shown.chars().map(counted).sum();
                assert_eq!([by_cell, by_character, width(&shown)], [shown.width(); 3], "{text:?}");
            }
        }
    }

    #[test]
    fn a_glyph_stays_within_its_cell() {
        assert_eq!(glyph("👨\u{200d}👩\u{200d}👧", 2), "👨");
        assert_eq!(glyph("\u{301}e\u{301}\u{200f}", 1), "e\u{301}");
        assert_eq!(glyph(&steady("কা"), 2), "কা");
    }

    #[test]
    fn printed_text_is_measured_as_it_is_drawn() {
        let texts = ["سلام", "কা", "ｶﾞ", "e\u{301}", "a\u{200b}b", "♻\u{fe0f}", "👍🏽", "🇩🇪"];
        assert_eq!(texts.map(width), [4, 2, 2, 1, 2, 2, 2, 2]);
    }
}
