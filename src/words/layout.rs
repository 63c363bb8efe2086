//! Text fitted to a width, as a terminal measures it.

use std::borrow::Cow;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub use super::printable::{id_as_printed, is_unsafe, printable};

/// The text cut to `width` columns, ending in `…` if any was lost.
pub fn clipped(text: &str, width: usize) -> Cow<'_, str> {
    if text.width() <= width {
        return Cow::Borrowed(text);
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).chain((width > 0).then_some('…')).collect()
}

/// As much of the text's start as fits in `width` columns.
pub fn first_columns(text: &str, width: usize) -> &str {
    let end = text.char_indices().find(|&(at, c)| text[..at + c.len_utf8()].width() > width);
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// The text padded with spaces to `width` columns.
pub fn padded(text: &str, width: usize, align: Align) -> String {
    let space = " ".repeat(width.saturating_sub(super::width::width(text)));
    match align {
        Align::Left => format!("{text}{space}"),
        Align::Right => space + text,
    }
}

/// Lines of at most `width` columns, broken between words, or between characters in Chinese.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    // The Unicode rules would also break a formula at its slash.
    let has_wide = text.chars().any(|c| c.width() == Some(2));
    let separator =
        if has_wide { textwrap::WordSeparator::new() } else { textwrap::WordSeparator::AsciiSpace };
    let options = textwrap::Options::new(width.max(1))
        .word_separator(separator)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Cow::into_owned).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clipping_counts_columns() {
        assert_eq!(clipped("最小哈希签名", 8), "最小哈…");
        assert_eq!(clipped("short", 8), "short");
    }
}
