//! JSON Lines, and JSON arrays read one record at a time.

use std::cell::Cell;
use std::fmt;
use std::io::{self, BufRead, Read};

use serde::Deserializer as _;
use serde::de::{self, SeqAccess, Visitor};
use serde_json::Value;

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
            line => {
                let record = serde_json::from_str(line).map_err(|error| broken(number, error))?;
                push_record(source, number, &record, sink)
            }
        }
    })
}

pub fn is_record(line: &str) -> bool {
    serde_json::from_str::<serde_json::Map<_, _>>(line).is_ok_and(|fields| !fields.is_empty())
}

fn read_array(source: &Source, text: Text, sink: &mut Sink) -> Result<(), Halt> {
    let (line, mut halt) = (Cell::new(1), None);
    let mut parser = serde_json::Deserializer::from_reader(LineCounter { text, line: &line });
    let each = |record: Value| {
        halt = push_record(source, line.get(), &record, sink).err();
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

fn push_record(source: &Source, line: u64, record: &Value, sink: &mut Sink) -> Result<(), Halt> {
    let (content, id) = match record {
        Value::Object(fields) => {
            let (text, id) = find_fields(source, line, &fields.keys().map(String::as_str))?;
            let field = |index: usize| fields.values().nth(index).unwrap_or(&Value::Null);
            (field(text), id.map_or(&Value::Null, field))
        }
        bare => (bare, &Value::Null),
    };
    let id = match id {
        Value::Null => String::new(),
        Value::String(id) => id.clone(),
        other => other.to_string(),
    };
    let mut push = |body: Body| sink.push(line, Some(&id), body);
    match content {
        Value::String(text) => push(Body::Text(text)),
        Value::Array(items) => {
            let mut lines = Vec::new();
            for item in items {
                serde_json::to_writer(&mut lines, item).map_err(io::Error::from)?;
                lines.push(b'\n');
            }
            push(Body::Items(&String::from_utf8_lossy(&lines)))
        }
        Value::Null => push(Body::Text("")),
        Value::Number(_) | Value::Bool(_) => push(Body::Text(&content.to_string())),
        Value::Object(_) => {
            Err(Fault::at(line, format!("“{}” holds an object, not text or an array", source.field)).into())
        }
    }
}

/// Hands each element of an array to a function, for as long as that returns true.
struct Elements<F>(F);

impl<'de, F: FnMut(Value) -> bool> Visitor<'de> for Elements<F> {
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
