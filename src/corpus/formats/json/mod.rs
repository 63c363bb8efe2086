//! JSON as tools write it: records one after another, a list of them, or one object that holds them.

mod layout;
mod select;
mod stream;
mod value;

use std::path::Path;

pub use self::select::Selector;
use self::stream::{Written, is_space};
use self::value::{Object, Record};
use crate::corpus::error::{Cause, Fault, Halt, Place};
use crate::corpus::guess;
use crate::corpus::sink::Sink;
use crate::corpus::summary::Skip;
use crate::corpus::text::{RECORD_LIMIT, Text};

/// A file that is one object is held in memory, as its layout shows only at its end.
const OBJECT_LIMIT: usize = 1 << 30;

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
    while text.skip_while(is_space)?.is_some() {
        let place = Place::Line(text.line());
        let limit = if is_first && !is_named_lines { OBJECT_LIMIT } else { RECORD_LIMIT };
        let take = |record: Record, written: Written| match record {
            // In JSON Lines, `{"text": […]}` alone is a set, and no table of one column.
            Record::Object(whole)
                if is_first && is_blank(written.after) && (!is_named_lines || whole.0.len() > 1) =>
            {
                Some(read_whole(whole, written, place, selector, sink))
            }
            // Numbers with spaces between them are plain text.
            Record::Bare(_)
                if !is_blank(written.after)
                    && !written.after.trim_start_matches([' ', '\t']).starts_with(['\n', '\r']) =>
            {
                None
            }
            record => Some(selector.push(&record, written, place, sink)),
        };
        match stream::next(&mut text, limit, take) {
            Ok(Some(pushed)) => pushed?,
            Ok(None) => skip_broken(unexpected(&text), &mut text, sink)?,
            Err(fault) => skip_broken(fault, &mut text, sink)?,
        }
        is_first = false;
    }
    Ok(())
}

fn read_whole(
    whole: Object,
    written: Written,
    start: Place,
    selector: &mut Selector,
    sink: &mut Sink,
) -> Result<(), Halt> {
    let records = layout::records(whole, selector.fields[0])?;
    let is_single = records.len() == 1;
    for record in records {
        selector.push(&record, written, if is_single { start } else { sink.next_record() }, sink)?;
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
    Cause::BrokenJson { column: text.position_at(0).column + 1 }.on_line(text.line())
}
