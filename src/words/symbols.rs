//! Our own symbols spelled in ASCII, and the same symbols in users' text kept as they are.
//!
//! A sentence may hold both. Users' text is known there by the quotes “ ” round it, or else by the
//! invisible mark that [`verbatim`] puts after each of its symbols and [`unmarked`] takes out.

use std::borrow::Cow;

/// The combining grapheme joiner, which takes no column and stays in the cell of its symbol.
pub const MARK: char = '\u{34f}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbols {
    Unicode,
    Ascii,
}

impl Symbols {
    pub fn spell(self, text: &str) -> Cow<'_, str> {
        if self == Self::Ascii { ascii(text).into() } else { text.into() }
    }
}

/// Users' text, marked so that no spelling touches it.
pub fn verbatim(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    let mut marked = String::with_capacity(text.len());
    for c in text.chars() {
        marked.push(c);
        if is_symbol(c) {
            marked.push(MARK);
        }
    }
    marked
}

pub fn unmarked(text: &str) -> Cow<'_, str> {
    if text.is_ascii() || !text.contains(MARK) {
        return text.into();
    }
    let mut follows_symbol = false;
    let is_text = |&c: &char| !(std::mem::replace(&mut follows_symbol, is_symbol(c)) && c == MARK);
    text.chars().filter(is_text).collect()
}

/// Spells our symbols. Those of users come out marked.
pub fn ascii(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let (mut raised, mut quoted) = (false, false);
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        let was_raised = std::mem::take(&mut raised);
        if rest.starts_with(MARK) || !is_symbol(c) {
            plain.push(c);
        } else if quoted && c != '”' {
            plain.extend([c, MARK]);
        } else if let Some(low) = lowered(c) {
            if !was_raised {
                plain.push('^');
            }
            plain.push(low);
            raised = true;
        } else {
            quoted = c == '“' && rest.contains('”');
            plain.push_str(ascii_symbol(c).unwrap_or_default());
        }
    }
    plain
}

fn is_symbol(c: char) -> bool {
    !c.is_ascii() && (ascii_symbol(c).is_some() || lowered(c).is_some())
}

fn lowered(superscript: char) -> Option<char> {
    let mut pairs = "⁰¹²³⁴⁵⁶⁷⁸⁹ʳᵇᵏⁿ".chars().zip("0123456789rbkn".chars());
    pairs.find(|&(high, _)| high == superscript).map(|(_, low)| low)
}

/// The ASCII spelling of one symbol.
pub fn ascii_symbol(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '√' => "sqrt",
        '±' => "+-",
        '≤' => "<=",
        '≥' => ">=",
        '≠' => "!=",
        '→' => "->",
        '←' => "<-",
        '…' => "...",
        '∞' => "inf",
        'σ' => "sd",
        '∩' => "and",
        '∪' => "or",
        '⏎' => "Enter",
        'Σ' => "sum",
        '₂' => "2",
        '⌈' => "ceil(",
        '⌊' => "floor(",
        '⌉' | '⌋' => ")",
        '−' | '–' | '─' | '━' | '╌' => "-",
        '≈' => "~",
        '×' | '✗' | 'ₓ' | 'ˣ' => "x",
        '·' | '●' | '★' | '▪' => "*",
        '○' | '•' | 'ₒ' | '°' => "o",
        'µ' => "u",
        '“' | '”' => "\"",
        '’' => "'",
        '↑' | '▲' => "^",
        '↓' | '▼' => "v",
        '▸' | '›' => ">",
        '‹' => "<",
        '│' | '┃' | '┊' | '↕' => "|",
        '✓' | '₊' | '⁺' | '\u{2500}'..='\u{257f}' => "+",
        '\u{2800}' => " ",
        '▒' | '\u{2801}'..='\u{28ff}' => ".",
        '◆' => "@",
        '░' => ":",
        '₁' => "1",
        '₃' => "3",
        '■' | '\u{2580}'..='\u{259f}' => "#",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_survive_ascii() {
        assert_eq!(ascii("√(J(1−J)/L) ≤ 2⁶³ 哈"), "sqrt(J(1-J)/L) <= 2^63 哈");
    }

    #[test]
    fn users_text_stays_however_often_it_is_spelled() {
        let id = "“a→b”²·\u{34f}⠁";
        let sentence = format!("{} ≥ “x×y” ± 1", verbatim(id));
        for spelled in [ascii(&sentence), ascii(&ascii(&sentence))] {
            assert_eq!(unmarked(&spelled), format!("{id} >= \"x×y\" +- 1"));
        }
    }
}
