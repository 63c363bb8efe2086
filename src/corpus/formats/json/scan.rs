//! Where well-formed JSON ends. It takes strings a block at a time, which is several times as quick
//! as `serde_json`, and leaves it to that to say what is wrong with the rest.

use super::list::usual_length;
use crate::corpus::blocks::{BLOCK, block_mask};
use crate::corpus::formats::escapes::code_unit;
use crate::sketch::lanes::take_lowest;

/// Why a scan found no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The text ends within it.
    End,
    Broken,
}

/// A value that is known to be well-formed.
#[derive(Clone, Copy)]
pub struct Scanned<'a> {
    pub written: &'a str,
    /// Whether it holds no escape and, if it is a list or an object, no other one.
    pub is_plain: bool,
}

pub struct Scanner<'a> {
    text: &'a str,
    at: usize,
    is_plain: bool,
    pub passed_line_end: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, is_plain: true, passed_line_end: false }
    }

    /// The bytes that it has passed.
    pub fn length(&self) -> usize {
        self.at
    }

    /// Passes the value that starts here.
    #[inline(always)]
    pub fn value(&mut self) -> Result<Scanned<'a>, Stop> {
        let start = self.at;
        self.is_plain = true;
        match self.peek()? {
            b'[' => match usual_length(self.rest()) {
                Some(length) => self.at += length,
                None => self.nest()?,
            },
            b'{' => self.nest()?,
            first => self.scalar(first)?,
        }
        Ok(Scanned { written: &self.text[start..self.at], is_plain: self.is_plain })
    }

    /// Passes the list that starts here.
    #[inline]
    pub fn items(&mut self, mut each: impl FnMut(Scanned<'a>)) -> Result<(), Stop> {
        let mut has_more = self.open(b']')?;
        while has_more {
            each(self.value()?);
            has_more = self.go_on(b']')?;
        }
        Ok(())
    }

    /// Passes the object that starts here, and gives each name with its value.
    #[inline]
    pub fn members(&mut self, mut each: impl FnMut(Scanned<'a>, Scanned<'a>)) -> Result<(), Stop> {
        let mut has_more = self.open(b'}')?;
        while has_more {
            each(self.name()?, self.value()?);
            has_more = self.go_on(b'}')?;
        }
        Ok(())
    }

    /// Passes a list or an object, without recursion, as it may be of any depth.
    fn nest(&mut self) -> Result<(), Stop> {
        let closer_of = |opener: u8| if opener == b'[' { b']' } else { b'}' };
        let mut outer = Vec::new();
        let mut closer = closer_of(self.peek()?);
        let mut has_more = self.open(closer)?;
        loop {
            if has_more {
                if closer == b'}' {
                    let is_plain = self.is_plain;
                    self.name()?;
                    self.is_plain &= is_plain;
                }
                let first = self.peek()?;
                if matches!(first, b'[' | b'{') {
                    self.is_plain = false;
                    outer.push(closer);
                    closer = closer_of(first);
                    has_more = self.open(closer)?;
                    continue;
                }
                self.scalar(first)?;
            } else {
                let Some(next) = outer.pop() else { return Ok(()) };
                closer = next;
            }
            has_more = self.go_on(closer)?;
        }
    }

    /// Passes an opening bracket, and says whether anything follows before the closing one.
    #[inline(always)]
    fn open(&mut self, closer: u8) -> Result<bool, Stop> {
        self.at += 1;
        let is_empty = self.skip_space()? == closer;
        self.at += usize::from(is_empty);
        Ok(!is_empty)
    }

    /// Passes a comma or the closing bracket, and says whether it was a comma.
    #[inline(always)]
    fn go_on(&mut self, closer: u8) -> Result<bool, Stop> {
        let mark = self.skip_space()?;
        self.at += 1;
        if mark == b',' {
            self.skip_space()?;
        } else if mark != closer {
            return Err(Stop::Broken);
        }
        Ok(mark == b',')
    }

    /// Passes a member's name and its colon.
    #[inline(always)]
    fn name(&mut self) -> Result<Scanned<'a>, Stop> {
        let start = self.at;
        self.is_plain = true;
        if self.peek()? != b'"' {
            return Err(Stop::Broken);
        }
        self.string()?;
        let name = Scanned { written: &self.text[start..self.at], is_plain: self.is_plain };
        if self.skip_space()? != b':' {
            return Err(Stop::Broken);
        }
        self.at += 1;
        self.skip_space()?;
        Ok(name)
    }

    #[inline(always)]
    fn scalar(&mut self, first: u8) -> Result<(), Stop> {
        match first {
            b'"' => self.string(),
            b't' => self.word("true"),
            b'f' => self.word("false"),
            b'n' => self.word("null"),
            _ => self.number(),
        }
    }

    #[inline(always)]
    fn string(&mut self) -> Result<(), Stop> {
        self.at += 1;
        if let Some(length) = short_length(self.rest(), not_plain)
            && self.rest()[length] == b'"'
        {
            self.at += length + 1;
            return Ok(());
        }
        self.long_string()
    }

    #[inline(never)]
    fn long_string(&mut self) -> Result<(), Stop> {
        let rest = self.rest();
        // Where the last escape ends.
        let mut passed = 0;
        for start in (0..rest.len()).step_by(BLOCK) {
            let mut marks = block_mask(&rest[start..], |byte| byte == b'"' || byte == b'\\' || byte < b' ');
            if marks != 0 && rest[start + marks.trailing_zeros() as usize..].starts_with(b"\\u") {
                // Python writes Chinese as nothing else. The first stays, so that the loop clears `is_plain`.
                let mut skipped = unicode_escapes(&rest[start..]);
                take_lowest(&mut skipped);
                marks &= !skipped;
            }
            while marks != 0 {
                let at = start + take_lowest(&mut marks);
                match &rest[at..] {
                    _ if at < passed => continue,
                    [b'"', ..] => {
                        self.at += at + 1;
                        return Ok(());
                    }
                    escape if code_unit(escape).is_some() => {}
                    [b'\\', b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't', ..] => passed = at + 2,
                    cut @ [b'\\', ..] if cut.len() < 6 => return Err(Stop::End),
                    _ => return Err(Stop::Broken),
                }
                self.is_plain = false;
            }
        }
        Err(Stop::End)
    }

    fn word(&mut self, word: &str) -> Result<(), Stop> {
        if !self.rest().starts_with(word.as_bytes()) {
            return Err(if self.rest().len() < word.len() { Stop::End } else { Stop::Broken });
        }
        self.at += word.len();
        Ok(())
    }

    #[inline(always)]
    fn number(&mut self) -> Result<(), Stop> {
        self.skip_one_of(b"-");
        if !self.skip_one_of(b"0") {
            self.digits()?;
        }
        if self.skip_one_of(b".") {
            self.digits()?;
        }
        if self.skip_one_of(b"eE") {
            self.skip_one_of(b"+-");
            self.digits()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn digits(&mut self) -> Result<(), Stop> {
        if !self.peek()?.is_ascii_digit() {
            return Err(Stop::Broken);
        }
        let rest = self.rest();
        let count_singly = || rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        self.at += short_length(rest, not_digits).unwrap_or_else(count_singly);
        Ok(())
    }

    #[inline(always)]
    fn skip_one_of<const N: usize>(&mut self, bytes: &[u8; N]) -> bool {
        if self.peek().is_ok_and(|next| bytes.contains(&next)) {
            self.at += 1;
            return true;
        }
        false
    }

    /// Gives the byte after the space.
    #[inline(always)]
    fn skip_space(&mut self) -> Result<u8, Stop> {
        loop {
            match self.peek()? {
                next @ b'!'.. => return Ok(next),
                b' ' | b'\t' => {}
                b'\n' | b'\r' => self.passed_line_end = true,
                _ => return Err(Stop::Broken),
            }
            self.at += 1;
        }
    }

    #[inline(always)]
    fn peek(&self) -> Result<u8, Stop> {
        self.text.as_bytes().get(self.at).copied().ok_or(Stop::End)
    }

    #[inline(always)]
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }
}

/// The backslashes of the first block that have `u` and four hexadecimal digits after them, within it.
#[inline(always)]
fn unicode_escapes(bytes: &[u8]) -> u64 {
    let digits = block_mask(bytes, |byte| byte.is_ascii_hexdigit());
    let backslashes = block_mask(bytes, |byte| byte == b'\\');
    let letters_u = block_mask(bytes, |byte| byte == b'u');
    backslashes & (letters_u >> 1) & (digits >> 2) & (digits >> 3) & (digits >> 4) & (digits >> 5)
}

/// The bytes before the first that `marks` marks, if that is among the first 16. Most names, numbers
/// and items are so short, and this has no branch on their length.
#[inline(always)]
fn short_length(bytes: &[u8], marks: fn(u64) -> u64) -> Option<usize> {
    let sixteen = u128::from_le_bytes(*bytes.first_chunk()?);
    let marked = u128::from(marks(sixteen as u64)) | u128::from(marks((sixteen >> 64) as u64)) << 64;
    (marked != 0).then(|| marked.trailing_zeros() as usize / 8)
}

const fn in_each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// Sets the top bit of the first quote, backslash or control character, and of no byte before it.
#[inline(always)]
fn not_plain(bytes: u64) -> u64 {
    let below = |bytes: u64, limit: u8| bytes.wrapping_sub(in_each_byte(limit));
    let marks =
        below(bytes ^ in_each_byte(b'"'), 1) | below(bytes ^ in_each_byte(b'\\'), 1) | below(bytes, b' ');
    marks & !bytes & in_each_byte(0x80)
}

/// Sets the top bit of the first byte that is no digit, and of none before it.
#[inline(always)]
fn not_digits(bytes: u64) -> u64 {
    let values = bytes ^ in_each_byte(b'0');
    (values.wrapping_add(in_each_byte(0x80 - 10)) | values) & in_each_byte(0x80)
}

#[cfg(test)]
mod tests {
    use serde::de::IgnoredAny;

    use super::*;
    use crate::corpus::formats::escapes::unescape_json;
    use crate::sketch::random::mix;

    const VALID: &str = r#"{"a": [1, -0.5e+3, 0, 12345678901234567890E1, true, false, null, [], {}, [[{"b": ""}]]],
        "c\u00e9": "a string of more than sixty-four bytes, so that it takes whole blocks \"\\\/\b\f\n\r\t é",
        "\u4e2d": "\u4e2d\u6587\uFF0C\\u0041\u0800\u4e2d\u6587\u4e2d\u6587\n\u4e2d\u6587\u4e2d\u6587\u4e2d"}"#;

    #[test]
    fn it_takes_just_what_serde_does() {
        let pieces: Vec<char> = "{}[]\",:\\ \n\t\u{1}0123456789-+.eEuantflé".chars().collect();
        let mut valid = 0;
        for trial in 0..50_000 {
            let mut text: Vec<char> = VALID.chars().collect();
            for change in 0..=trial % 3 {
                let random = mix(3 * trial + change) as usize;
                let at = random % text.len();
                let piece = pieces[(random >> 12) % pieces.len()];
                match (random >> 24) % 3 {
                    0 => text[at] = piece,
                    1 => text.insert(at, piece),
                    _ => _ = text.remove(at),
                }
            }
            let text = String::from_iter(text);
            let text = text.trim();
            let scanned = Scanner::new(text).value().is_ok_and(|value| value.written == text);
            assert_eq!(scanned, serde_json::from_str::<IgnoredAny>(text).is_ok(), "{text}");
            valid += u32::from(scanned);
        }
        assert!((5000..45_000).contains(&valid), "{valid}");
    }

    #[test]
    fn a_value_that_is_cut_short_is_not_broken() {
        for (end, _) in VALID.char_indices() {
            assert_eq!(Scanner::new(&VALID[..end]).value().err(), Some(Stop::End), "{}", &VALID[..end]);
        }
    }

    #[test]
    fn escapes_mean_what_they_do_to_serde() {
        let written = r#"\"\\\/\b\f\n\r\t\u0000\u00E9\u4e2d\u6587\uff0c\u0800\u07ff\u4e2d\ud7ff\ue000\ud83d\ude00\u4e2d\n \ud83d\ude00\\u0041"#;
        for shift in 0..2 * BLOCK {
            let written = format!("{}{written}é{}", "x".repeat(shift), written.repeat(shift % 3));
            let expected: String = serde_json::from_str(&format!("\"{written}\"")).unwrap();
            assert_eq!(unescape_json(&written, &mut Vec::new()), expected);
        }
    }
}
