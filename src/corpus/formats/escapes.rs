//! From text as a file spells it to the text itself.

use crate::corpus::documents::Form;

/// `scratch` holds the result, unless that is `written` itself.
pub fn unescape<'a>(written: &'a str, form: Form, scratch: &'a mut String) -> &'a str {
    scratch.clear();
    match form {
        Form::Verbatim => return written,
        Form::JsonString => unescape_json(written, scratch),
        Form::CsvCell => {
            for (index, piece) in written.split("\"\"").enumerate() {
                if index > 0 {
                    scratch.push('"');
                }
                scratch.push_str(piece);
            }
        }
    }
    scratch
}

/// Appends the text of what stands between the quotes of a JSON string.
pub fn unescape_json(written: &str, text: &mut String) {
    let bytes = written.as_bytes();
    let mut at = 0;
    while let Some(plain) = memchr::memchr(b'\\', &bytes[at..]) {
        text.push_str(&written[at..at + plain]);
        at += plain;
        // In Chinese or Russian, one escape follows another.
        while bytes.get(at) == Some(&b'\\') {
            at += push_escape(&bytes[at..], text);
        }
    }
    text.push_str(&written[at..]);
}

/// Appends what the escape at the start stands for, and gives its length.
#[inline(always)]
fn push_escape(bytes: &[u8], text: &mut String) -> usize {
    let Some(unit) = code_unit(bytes) else {
        let (c, length) = match bytes.get(1) {
            Some(b'n') => ('\n', 2),
            Some(b't') => ('\t', 2),
            Some(b'r') => ('\r', 2),
            Some(b'b') => ('\u{8}', 2),
            Some(b'f') => ('\u{c}', 2),
            Some(&same @ (b'"' | b'\\' | b'/')) => (char::from(same), 2),
            _ => ('\\', 1),
        };
        text.push(c);
        return length;
    };
    if let Some(c) = char::from_u32(unit) {
        text.push(c);
        return 6;
    }
    let pair =
        code_unit(&bytes[6..]).and_then(|low| char::decode_utf16([unit as u16, low as u16]).next()?.ok());
    if let Some(c) = pair {
        text.push(c);
        return 12;
    }
    // Half a pair would take three bytes, and none of them is valid.
    text.push_str("\u{fffd}\u{fffd}\u{fffd}");
    6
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
