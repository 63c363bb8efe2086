//! Fills the files of `assets/configs`. A blank is written `__BANDS__`, which Python takes for a
//! name, so that linters can read the files as they are.

use std::fmt::{Display, Write};

use crate::corpus::{SetRule, Signs, Unit};

/// The template with its blanks filled, and without its last line break. It is read in one pass,
/// so a value that looks like a blank stays as it is.
pub fn fill(template: &str, values: &[(&str, &dyn Display)]) -> String {
    let mut filled = String::new();
    let mut rest = template.trim_end();
    while let Some((before, after)) = rest.split_once("__") {
        filled.push_str(before);
        let (name, after_blank) = after.split_once("__").unwrap_or_default();
        if let Some((_, value)) = values.iter().find(|(known, _)| *known == name) {
            filled.push_str(&value.to_string());
            rest = after_blank;
        } else {
            filled.push_str("__");
            rest = after;
        }
    }
    filled + rest
}

/// Fills the blanks that decide a text's set, with the values of the flags of the same names.
pub fn fill_rule(template: &str, rule: SetRule) -> String {
    let unit = if rule.shingling.unit == Unit::Word { "word" } else { "char" };
    let signs = match rule.signs {
        Signs::None => "none",
        Signs::Symbols => "symbols",
        Signs::All => "all",
    };
    fill(template, &[("SHINGLE", &rule.shingling.width), ("UNIT", &quoted(unit)), ("SIGNS", &quoted(signs))])
}

/// The Python that makes the pane's set of a text or list.
pub fn shingles(rule: SetRule) -> String {
    fill_rule(include_str!("../../../../assets/configs/shingles.py"), rule)
}

/// A user's text as a string literal of Python or TOML. All but printable ASCII is escaped, so no
/// terminal, editor or clipboard can alter it.
pub fn quoted(text: &str) -> String {
    let mut literal = String::from('"');
    for c in text.chars() {
        let _ = match c {
            '"' | '\\' => write!(literal, "\\{c}"),
            ' '..='~' => write!(literal, "{c}"),
            ..='\u{ffff}' => write!(literal, "\\u{:04x}", c as u32),
            _ => write!(literal, "\\U{:08x}", c as u32),
        };
    }
    literal + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blanks_are_filled_once_and_other_names_are_left() {
        let filled = fill("f(__A__, __name__, __B__)\n", &[("A", &"__B__"), ("B", &2)]);
        assert_eq!(filled, "f(__B__, __name__, 2)");
    }

    #[test]
    fn a_literal_holds_only_printable_ascii() {
        assert_eq!(quoted("a\"\\\n\u{1b}é😀"), r#""a\"\\\u000a\u001b\u00e9\U0001f600""#);
    }
}
