//! From text as a file spells it to the text itself.

use crate::corpus::blocks::{BLOCK, block_mask};
use crate::corpus::documents::Form;
use crate::sketch::lanes::take_lowest;

/// A copy of a fixed length needs no branch, so short stretches are copied with what follows them.
const SHORT: usize = 16;

/// `scratch` holds the result, unless that is `written` itself.
#[inline]
pub fn unescape<'a>(written: &'a str, form: Form, scratch: &'a mut Vec<u8>) -> &'a str {
    match form {
        Form::Verbatim => written,
        Form::JsonString => unescape_json(written, scratch),
        Form::CsvCell => {
            scratch.clear();
            for (index, piece) in written.split("\"\"").enumerate() {
                if index > 0 {
                    scratch.push(b'"');
                }
                scratch.extend_from_slice(piece.as_bytes());
            }
            text_of(scratch)
        }
    }
}

/// The text of what stands between the quotes of a JSON string. It is never longer than that.
pub fn unescape_json<'a>(written: &str, scratch: &'a mut Vec<u8>) -> &'a str {
    let written = written.as_bytes();
    scratch.resize(scratch.len().max(written.len() + SHORT), 0);
    let text = scratch.as_mut_slice();
    let (mut passed, mut length) = (0, 0);
    let mut start = 0;
    while start < written.len() {
        let mut backslashes = block_mask(&written[start..], |byte| byte == b'\\');
        while backslashes != 0 {
            let at = start + take_lowest(&mut backslashes);
            let Some(plain) = at.checked_sub(passed) else { continue };
            match written[passed..].first_chunk::<SHORT>() {
                Some(short) if plain <= SHORT => text[length..][..SHORT].copy_from_slice(short),
                _ => text[length..][..plain].copy_from_slice(&written[passed..at]),
            }
            length += plain;
            let (c, taken) = meaning(&written[at..]);
            length += c.encode_utf8(&mut text[length..]).len();
            passed = at + taken;
            if c.len_utf8() == 3 {
                let characters = unescape_run(&written[passed..], &mut text[length..]);
                length += 3 * characters;
                passed += 6 * characters;
            }
            if passed >= start + BLOCK {
                break;
            }
        }
        start = passed.max(start + BLOCK);
    }
    let rest = &written[passed..];
    text[length..][..rest.len()].copy_from_slice(rest);
    text_of(&text[..length + rest.len()])
}

/// The escapes at the start whose characters take three bytes, and how many they are. Python writes Chinese
/// as long runs of them.
#[inline(always)]
fn unescape_run(written: &[u8], text: &mut [u8]) -> usize {
    let mut count = 0;
    for (escape, bytes) in written.as_chunks::<6>().0.iter().zip(text.as_chunks_mut::<3>().0) {
        let Some(unit @ (0x800..0xd800 | 0xe000..)) = code_unit(escape) else { break };
        *bytes = [0xe0 | unit >> 12, 0x80 | unit >> 6 & 63, 0x80 | unit & 63].map(|byte| byte as u8);
        count += 1;
    }
    count
}

fn text_of(bytes: &[u8]) -> &str {
    simdutf8::basic::from_utf8(bytes).expect("text in which only ASCII was replaced")
}

/// What the escape at the start stands for, and its length. Half a surrogate pair is U+FFFD.
#[inline(always)]
fn meaning(bytes: &[u8]) -> (char, usize) {
    let Some(unit) = code_unit(bytes) else {
        return match bytes.get(1) {
            Some(b'n') => ('\n', 2),
            Some(b't') => ('\t', 2),
            Some(b'r') => ('\r', 2),
            Some(b'b') => ('\u{8}', 2),
            Some(b'f') => ('\u{c}', 2),
            Some(&same @ (b'"' | b'\\' | b'/')) => (char::from(same), 2),
            _ => ('\\', 1),
        };
    };
    if let Some(c) = char::from_u32(unit) {
        return (c, 6);
    }
    let pair =
        code_unit(&bytes[6..]).and_then(|low| char::decode_utf16([unit as u16, low as u16]).next()?.ok());
    pair.map_or((char::REPLACEMENT_CHARACTER, 6), |c| (c, 12))
}

/// The number in the `\u0000` at the start.
#[inline(always)]
pub fn code_unit(bytes: &[u8]) -> Option<u32> {
    let [b'\\', b'u', digits @ ..] = bytes.first_chunk::<6>()? else { return None };
    let unit = digits.iter().fold(0, |unit, &digit| unit << 4 | DIGITS[usize::from(digit)]);
    (unit <= 0xffff).then_some(unit)
}

/// The value of each hexadecimal digit. Any other byte spoils the whole number.
static DIGITS: [u32; 256] = {
    let mut values = [0x1_0000; 256];
    let mut byte = 0;
    while byte < 256 {
        if let Some(value) = (byte as u8 as char).to_digit(16) {
            values[byte] = value;
        }
        byte += 1;
    }
    values
};
