//! JSON values, one at a time, from a window that slides over the file.

use std::ops::Range;

use serde::de::IgnoredAny;

use super::scan::{Scanner, Stop};
use super::value::{Object, Raw, Record};
use crate::corpus::error::{Cause, Fault};
use crate::corpus::text::Text;

/// What Python writes for numbers that JSON has no word for, each with a blank of the same length.
const NOT_FINITE: [(&str, &str); 3] =
    [("NaN", "\"\" "), ("Infinity", "null    "), ("-Infinity", "null     ")];

/// A file that is one object is held in memory, as its layout shows only at its end.
pub const OBJECT_LIMIT: usize = 1 << 30;

/// An error this near the window's end may be only a word that the window has cut.
const LONGEST_WORD: usize = 12;

/// Files that were joined end to end carry their byte-order marks along.
pub fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\t' | '\n' | '\r' | '\u{feff}')
}

/// A value as it is written, and its place.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    pub text: &'a str,
    /// By [`Text::offset`].
    pub offset: u64,
    /// Some of what follows. It is blank only at the end of the file.
    pub after: &'a str,
    /// The spaces before it, if nothing else stands before it on its line.
    pub indent: Option<usize>,
}

impl Written<'_> {
    /// The value, with its lines if it has them to itself.
    pub fn span(&self) -> Range<u64> {
        let end = self.offset + self.text.len() as u64;
        let Some(indent) = self.indent else { return self.offset..end };
        let rest = self.after.trim_start_matches([' ', '\t']);
        let line_end = match rest.as_bytes() {
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            [] => 0,
            _ => return self.offset..end,
        };
        self.offset - indent as u64..end + (self.after.len() - rest.len() + line_end) as u64
    }

    /// The place of a part of its text.
    pub fn offset_of(&self, part: &str) -> u64 {
        self.offset + (part.as_ptr().addr() - self.text.as_ptr().addr()) as u64
    }
}

/// Hands the value ahead to `take`, and advances past it. After a fault, nothing has been passed.
pub fn next<T>(
    text: &mut Text,
    limit: usize,
    take: impl for<'a> FnOnce(Record<'a>, Written<'a>) -> T,
) -> Result<T, Fault> {
    loop {
        let ahead = text.ahead();
        let mut scanner = Scanner::new(ahead);
        match parse(&mut scanner, ahead) {
            Ok(record) => {
                let (written, after) = ahead.split_at(scanner.length());
                if text.is_whole() || after.contains(|c| !is_space(c)) {
                    text.check(written.len())?;
                    let taken =
                        take(record, Written { text: written, offset: text.offset(), after, indent: None });
                    if scanner.passed_line_end {
                        text.advance(written.len());
                    } else {
                        text.advance_within_line(written.len());
                    }
                    return Ok(taken);
                }
            }
            Err(Stop::End) if !text.is_whole() => {}
            Err(_) => {
                let error = error_in(ahead);
                let offset = offset_of(&error, ahead);
                if text.is_whole() || offset + LONGEST_WORD < ahead.len() {
                    if blank_out_not_finite(text, offset) {
                        continue;
                    }
                    text.check(offset + 1)?;
                    return Err(broken(text, &error, offset));
                }
            }
        }
        text.extend(limit)?;
    }
}

/// How much of the file a value takes. A blank is padded, so the spaces after it may be part of it.
pub fn length_in_file(value: &str, after: &str) -> usize {
    let may_be_blank = NOT_FINITE.iter().any(|(_, blank)| blank.trim_end() == value);
    value.len() + if may_be_blank { after.len() - after.trim_start_matches(' ').len() } else { 0 }
}

/// The first value of a text.
#[inline]
fn parse<'a>(scanner: &mut Scanner<'a>, text: &str) -> Result<Record<'a>, Stop> {
    if text.starts_with('{') {
        return Object::scan(scanner).map(Record::Object);
    }
    let value = scanner.value()?;
    // A number or a word has no closing mark, so something must part it from what follows.
    let runs_on = text[scanner.length()..].starts_with(|c| !" \t\n\r\"[]{},:".contains(c));
    if runs_on && !text.starts_with(['"', '[']) { Err(Stop::Broken) } else { Ok(Record::Bare(Raw(value))) }
}

/// What is wrong with the first value of a text.
fn error_in(text: &str) -> serde_json::Error {
    let first = serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>().next();
    let error = first.unwrap_or_else(|| serde_json::from_str(text)).err();
    error.unwrap_or_else(|| serde::de::Error::custom("broken"))
}

/// The place of the byte at which the parser gave up.
fn offset_of(error: &serde_json::Error, text: &str) -> usize {
    let before: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    (before + error.column()).saturating_sub(1).min(text.len())
}

fn broken(text: &Text, error: &serde_json::Error, offset: usize) -> Fault {
    let position = text.position_at(offset);
    // A record that was cut short shows only where the next one starts.
    let meets_the_next = position.line > text.line()
        && position.column == 0
        && text.ahead().as_bytes().get(offset) == Some(&b'{');
    if error.is_eof() || meets_the_next {
        Cause::UnclosedJson.on_line(text.line())
    } else {
        Cause::BrokenJson { column: position.column + 1 }.on_line(position.line)
    }
}

/// If the parser stopped at `NaN` or its kin, blanks out all of them that lie ahead, and says so.
fn blank_out_not_finite(text: &mut Text, stopped_at: usize) -> bool {
    let ahead = text.ahead().as_bytes();
    if !matches!(ahead.get(stopped_at), Some(b'N' | b'I')) {
        return false;
    }
    let mut blanks = Vec::new();
    let mut in_string = false;
    let mut at = 0;
    while let Some(&byte) = ahead.get(at) {
        match byte {
            b'\\' if in_string => at += 1,
            b'"' => in_string = !in_string,
            b'\n' => in_string = false,
            b'N' | b'I' | b'-' if !in_string => {
                if let Some((word, blank)) =
                    NOT_FINITE.iter().find(|(word, _)| ahead[at..].starts_with(word.as_bytes()))
                {
                    blanks.push((at, blank));
                    at += word.len() - 1;
                }
            }
            _ => {}
        }
        at += 1;
    }
    for (at, blank) in &blanks {
        text.overwrite(*at, blank);
    }
    !blanks.is_empty()
}
