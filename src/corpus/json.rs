//! JSON Lines, and JSON arrays read one record at a time.

use std::cell::Cell;
use std::fmt;
use std::io::{self, BufRead, Read};

use indexmap::IndexMap;
use serde::Deserializer as _;
use serde::de::{self, SeqAccess, Visitor};
use serde_json::Value;
use serde_json::value::RawValue;

use super::Source;
use super::decode::{Text, for_each_line};
use super::documents::Body;
use super::error::{Fault, Halt};
use super::sink::Sink;
use super::source::find_fields;

/// Either form turns up under either extension, so the content decides. Only an array of arrays
/// is in doubt, because a line may be an array too.
pub fn read(source: &Source, mut text: Text, named_array: bool, sink: &mut Sink) -> Result<(), Halt> {
    let mut opening = text.fill_buf()?.iter().filter(|byte| !byte.is_ascii_whitespace());
    if opening.next() == Some(&b'[') && (named_array || opening.next() == Some(&b'{')) {
        return read_array(source, text, sink);
    }
    for_each_line(&mut text, |number, line| {
        // Files that were joined end to end carry their byte-order marks along.
        match line.trim_start_matches('\u{feff}').trim_ascii() {
            "" => Ok(()),
            "{" if named_array => {
                Err(Fault::at(number, "this is one JSON object, not an array of records").into())
            }
            line => push_record(source, number, line, sink),
        }
    })
}

/// Whether the text opens with a field's name, in an object or in an array of them.
pub fn starts_with_record(head: &[u8]) -> bool {
    let head = head.trim_ascii_start();
    let object = head.strip_prefix(b"[").unwrap_or(head).trim_ascii_start().strip_prefix(b"{");
    let name = object.and_then(|object| object.trim_ascii_start().strip_prefix(b"\""));
    let rest = name.and_then(|name| name.splitn(2, |&byte| byte == b'"').nth(1));
    rest.is_some_and(|rest| rest.trim_ascii_start().starts_with(b":"))
}

fn read_array(source: &Source, text: Text, sink: &mut Sink) -> Result<(), Halt> {
    let (line, mut halt) = (Cell::new(1), None);
    let mut parser = serde_json::Deserializer::from_reader(LineCounter { text, line: &line });
    let each = |record: Box<RawValue>| {
        halt = push_record(source, line.get(), record.get(), sink).err();
        halt.is_none()
    };
    let parsed = parser.deserialize_seq(Elements(each)).and_then(|()| parser.end());
    halt.map_or_else(|| parsed.map_err(|error| broken(error.line() as u64, error).into()), Err)
}

fn broken(line: u64, error: serde_json::Error) -> Fault {
    if error.is_io() {
        return io::Error::from(error).into();
    }
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    Fault::at(line, format!("broken JSON at column {}: {cause}", error.column()))
}

/// Values stay as they are written until they are needed. Other fields then cost little, and no
/// number loses digits on a way through `f64`.
fn push_record(source: &Source, line: u64, record: &str, sink: &mut Sink) -> Result<(), Halt> {
    let (content, id) = if record.starts_with('{') {
        let fields: IndexMap<String, &RawValue, foldhash::fast::RandomState> =
            serde_json::from_str(record).map_err(|error| broken(line, error))?;
        let (text, id) = find_fields(source, line, &fields.keys().map(String::as_str))?;
        (fields[text].get(), id.map_or("null", |id| fields[id].get()))
    } else {
        (serde_json::from_str::<&RawValue>(record).map_err(|error| broken(line, error))?.get(), "null")
    };
    if content.starts_with('{') {
        let cause = format!("“{}” holds an object, not text or an array", source.field);
        return Err(Fault::at(line, cause).into());
    }
    let unreadable = |error: serde_json::Error| match error.to_string() {
        cause if cause.contains("hex escape") => {
            Fault::at(line, "this holds half of a surrogate pair, as when an emoji is cut off")
        }
        _ => broken(line, error),
    };
    let id = as_text(id).map_err(unreadable)?;
    if content.starts_with('[') {
        sink.push(line, Some(&id), Body::Items(&as_lines(content).map_err(unreadable)?))
    } else {
        sink.push(line, Some(&id), Body::Text(&as_text(content).map_err(unreadable)?))
    }
}

fn as_text(value: &str) -> serde_json::Result<String> {
    match value {
        "null" => Ok(String::new()),
        _ if value.starts_with('"') => serde_json::from_str(value),
        _ => Ok(value.to_owned()),
    }
}

/// An array's items, a line each. Those that could be spelled in several ways get one spelling.
fn as_lines(array: &str) -> serde_json::Result<String> {
    let mut lines = String::with_capacity(array.len());
    for item in serde_json::from_str::<Vec<&RawValue>>(array)?.into_iter().map(RawValue::get) {
        if item.starts_with(['[', '{']) || item.contains('\\') {
            lines.push_str(&serde_json::from_str::<Value>(item)?.to_string());
        } else {
            lines.push_str(item);
        }
        lines.push('\n');
    }
    Ok(lines)
}

/// Hands each element of an array to a function, for as long as that returns true.
struct Elements<F>(F);

impl<'de, F: FnMut(Box<RawValue>) -> bool> Visitor<'de> for Elements<F> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an array of records")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut elements: A) -> Result<(), A::Error> {
        while let Some(element) = elements.next_element()? {
            if !self.0(element) {
                return Err(de::Error::custom("halted"));
            }
        }
        Ok(())
    }
}

/// The parser knows its line only when it fails, and a record can be well-formed and still wrong.
struct LineCounter<'a> {
    text: Text,
    line: &'a Cell<u64>,
}

impl Read for LineCounter<'_> {
    /// One byte at a time, which is how the parser asks.
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (Some(&byte), Some(place)) = (self.text.fill_buf()?.first(), buffer.first_mut()) else {
            return Ok(0);
        };
        *place = byte;
        self.text.consume(1);
        self.line.set(self.line.get() + u64::from(byte == b'\n'));
        Ok(1)
    }
}
