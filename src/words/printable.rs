//! Users' text made safe to show.

use std::borrow::Cow;

/// The text on one line, with nothing in it that a terminal would obey. White space becomes a
/// space, and other control characters are spelled out, as `\e` for Escape.
pub fn printable(text: &str) -> Cow<'_, str> {
    let text = super::symbols::unmarked(text);
    if !text.chars().any(is_unsafe) {
        return text;
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\u{1b}' => shown.push_str("\\e"),
            '\0' => shown.push_str("\\0"),
            c if !is_unsafe(c) => shown.push(c),
            c if c.is_whitespace() => shown.push(' '),
            c => shown.extend(c.escape_unicode()),
        }
    }
    Cow::Owned(shown)
}

/// What is left of an id in print: columns hide the spaces round it, and CSV puts an apostrophe
/// before one that looks like a formula.
pub fn id_as_printed(id: &str) -> Cow<'_, str> {
    printable(id.trim_start_matches('\'').trim())
}

/// Control characters, those that reorder the text around them, and those that XML forbids.
pub fn is_unsafe(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_printable_is_a_control_character() {
        assert_eq!(printable("a\u{1b}[31m\tb\0\u{9b}\u{202e}"), "a\\e[31m b\\0\\u{9b}\\u{202e}");
    }
}
