//! Plain text: a document a line, or a document a file.

use crate::corpus::documents::{Body, Form, Spot};
use crate::corpus::error::{Halt, Place};
use crate::corpus::outline::Shape;
use crate::corpus::sink::{Parsed, Sink};
use crate::corpus::text::{RECORD_LIMIT, Text};

pub fn read_lines(mut text: Text, sink: &mut Sink) -> Result<(), Halt> {
    loop {
        let length = text.line_length()?;
        if length == 0 {
            return Ok(());
        }
        let line = text.ahead()[..length].trim_end_matches(['\n', '\r']);
        match text.check(length) {
            Ok(()) => sink.push(Parsed {
                span: text.offset()..text.offset() + length as u64,
                ..verbatim(line, &text)
            })?,
            Err(fault) => sink.skip_broken(fault)?,
        }
        text.advance_line(length);
    }
}

pub fn read_whole(name: &str, mut text: Text, sink: &mut Sink) -> Result<(), Halt> {
    while !text.is_whole() {
        text.extend(RECORD_LIMIT)?;
        text.check(text.ahead().len())?;
    }
    sink.set_shape(Shape::Whole);
    sink.push(Parsed { id: Some(name), ..verbatim(text.ahead(), &text) })
}

/// A document that is the start of what lies ahead.
fn verbatim<'a>(body: &'a str, text: &Text) -> Parsed<'a> {
    let spot = Spot::new(text.offset(), body.len(), Form::Verbatim);
    Parsed { spot, ..Parsed::new(Place::Line(text.line()), Body::Text(body)) }
}
