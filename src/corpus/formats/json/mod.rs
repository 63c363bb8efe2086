//! JSON as tools write it: records one after another, a list of them, or one object that holds them.

mod cuts;
mod layout;
mod list;
mod scan;
mod select;
mod stream;
mod value;

use std::path::Path;

pub use self::cuts::{ListCuts, object_cuts};
use self::layout::Layout;
pub use self::select::Selector;
use self::stream::{OBJECT_LIMIT, Written, is_space};
use self::value::{Object, Record};
use crate::corpus::error::{Cause, Fault, Halt, Place};
use crate::corpus::guess;
use crate::corpus::outline::Shape;
use crate::corpus::sink::Sink;
use crate::corpus::summary::Skip;
use crate::corpus::text::{RECORD_LIMIT, Text};

pub fn read(path: &Path, mut text: Text, selector: &mut Selector, sink: &mut Sink) -> Result<(), Halt> {
    selector.begin_file(path);
    let extension = guess::extension(path);
    let documents_before = sink.ids.len();
    if text.skip_while(is_space)? == Some(b'[') && (extension == "json" || opens_a_list(text.ahead())) {
        read_list(text, selector, sink)?;
    } else {
        read_sequence(text, matches!(extension.as_str(), "jsonl" | "ndjson"), selector, sink)?;
    }
    if !selector.found_in_file && sink.ids.len() > documents_before {
        sink.skip_file(Skip::NoField);
    }
    Ok(())
}

/// A line of JSON Lines may be a list too, but not of objects, and not over several lines.
fn opens_a_list(text: &str) -> bool {
    text[1..].trim_start_matches([' ', '\t']).starts_with(['{', '\n', '\r'])
}

fn read_sequence(
    mut text: Text,
    is_named_lines: bool,
    selector: &mut Selector,
    sink: &mut Sink,
) -> Result<(), Halt> {
    let mut is_first = true;
    // The line on which the last record ended.
    let mut taken_line = 0;
    while text.skip_while(is_space)?.is_some() {
        let place = Place::Line(text.line());
        let indent = (text.line() > taken_line).then(|| text.column());
        let limit = if is_first && !is_named_lines { OBJECT_LIMIT } else { RECORD_LIMIT };
        let take = |record: Record, written: Written| {
            let written = Written { indent, ..written };
            match record {
                // In JSON Lines, `{"text": […]}` alone is a set, and no table of one column.
                Record::Object(whole)
                    if is_first && is_blank(written.after) && (!is_named_lines || whole.0.len() > 1) =>
                {
                    let single = if is_named_lines { Shape::Spans } else { Shape::Whole };
                    Some(read_whole(whole, written, place, single, selector, sink))
                }
                // Numbers with spaces between them are plain text.
                Record::Bare(_)
                    if !is_blank(written.after)
                        && !written.after.trim_start_matches([' ', '\t']).starts_with(['\n', '\r']) =>
                {
                    None
                }
                record => Some(selector.push(&record, written, place, sink)),
            }
        };
        match stream::next(&mut text, limit, take) {
            Ok(Some(pushed)) => {
                pushed?;
                taken_line = text.line();
            }
            Ok(None) => skip_broken(unexpected(&text), &mut text, sink)?,
            Err(fault) => skip_broken(fault, &mut text, sink)?,
        }
        is_first = false;
    }
    Ok(())
}

/// `single` is the file's shape if the object is one record.
fn read_whole<'a>(
    whole: Object<'a>,
    written: Written<'a>,
    start: Place,
    single: Shape,
    selector: &mut Selector,
    sink: &mut Sink,
) -> Result<(), Halt> {
    let layout = Layout::of(whole, written.text, selector.fields[0])?;
    sink.set_shape(if matches!(layout, Layout::Single(_)) { single } else { Shape::JsonObject });
    let records = layout.len();
    for row in 0..records {
        selector.push(
            &layout.record(row),
            written,
            if records == 1 { start } else { sink.next_record() },
            sink,
        )?;
    }
    Ok(())
}

/// The next record starts at the left margin, whether records take one line or several.
fn skip_broken(fault: Fault, text: &mut Text, sink: &mut Sink) -> Result<(), Halt> {
    // To pass over a file's only value would leave nothing, so that is not suggested.
    let is_alone = sink.ids.is_empty() && text.ahead().starts_with('{') && !text.ahead().contains("\n{");
    if matches!(fault.cause, Cause::Damaged(_) | Cause::TooLarge(_)) || (is_alone && !sink.source.skip_bad) {
        return Err(fault.into());
    }
    sink.skip_broken(fault)?;
    let takes_several_lines =
        matches!(text.ahead().trim_start_matches(['{', '[']).bytes().next(), Some(b'\n' | b'\r'));
    text.skip_line()?;
    while takes_several_lines && text.line_length()? > 0 && !text.ahead().starts_with(['{', '[']) {
        text.skip_line()?;
    }
    Ok(())
}

fn read_list(mut text: Text, selector: &mut Selector, sink: &mut Sink) -> Result<(), Halt> {
    sink.set_shape(Shape::JsonList);
    text.advance(1);
    while text.skip_while(is_space)? != Some(b']') {
        let place = Place::Line(text.line());
        stream::next(&mut text, RECORD_LIMIT, |record, written| {
            selector.push(&record, written, place, sink)
        })??;
        match text.skip_while(is_space)? {
            Some(b',') => text.advance(1),
            Some(b']') => {}
            Some(_) => return Err(unexpected(&text).into()),
            None => return Err(Cause::UnclosedJson.on_line(text.line()).into()),
        }
    }
    text.advance(1);
    match text.skip_while(is_space)? {
        Some(_) => Err(Cause::AfterList.on_line(text.line()).into()),
        None => Ok(()),
    }
}

fn is_blank(text: &str) -> bool {
    text.trim_start_matches(is_space).is_empty()
}

fn unexpected(text: &Text) -> Fault {
    Cause::BrokenJson { column: text.column() + 1 }.on_line(text.line())
}
