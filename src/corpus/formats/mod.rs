//! Each file of a source, through the parser for its format.

mod csv;
mod escapes;
mod json;
mod parquet;
mod plain;

use std::path::Path;

use encoding_rs::UTF_8;

pub use self::escapes::unescape;
pub use self::json::{ListCuts, object_cuts};
use super::ahead::Ahead;
use super::bytes::Bytes;
use super::error::{Cause, Fault, Foreign, Halt, ReadError, Setting};
use super::own_ids::Spelling;
use super::part::Part;
use super::sink::Sink;
use super::source::{Input, SAMPLE, Source};
use super::summary::Skip;
use super::{guess, listing};

/// About `ahead` bytes of later files may wait unpacked.
pub fn read_all(sink: &mut Sink, spelling: Spelling, ahead: u64) -> Result<(), ReadError> {
    let parts = listing::list(sink.source, spelling, &mut sink.summary)?;
    sink.bytes_in_all = parts.iter().map(Part::length).sum();
    let mut formats = Formats::new(sink.source, &parts);
    for (part, bytes) in parts.iter().zip(Ahead::new(sink.source, &parts, ahead)) {
        match formats.read(part, bytes, sink) {
            Ok(()) => {}
            Err(Halt::Enough) => break,
            Err(Halt::Fault(fault)) => return Err(fault.in_file(&part.path)),
        }
    }
    formats.finish(sink)?;
    let _ = sink.send();
    sink.ids.settle(spelling).map_err(ReadError::temporary)
}

/// What the files have shown so far, and can be judged only after the last.
struct Formats<'a> {
    /// The formats that are expected or were met.
    inputs: Vec<Input>,
    json: json::Selector<'a>,
    has_bytes: bool,
    /// Why the first of a folder's documents was passed over.
    first_skipped: Option<ReadError>,
}

impl<'a> Formats<'a> {
    fn new(source: &'a Source, parts: &[Part]) -> Self {
        let mut inputs: Vec<Input> = parts.iter().skip(1).map(expected_format).collect();
        inputs.dedup();
        Self { inputs, json: json::Selector::new(source), has_bytes: false, first_skipped: None }
    }

    fn read(&mut self, part: &Part, bytes: Result<Bytes, Fault>, sink: &mut Sink) -> Result<(), Halt> {
        let source = sink.source;
        sink.begin_file(part, bytes.as_ref().ok());
        self.has_bytes |= bytes.as_ref().is_ok_and(|bytes| !bytes.head.is_empty());
        if part.input == Some(Input::Files) {
            self.check_settings(Input::Files, source)?;
            return self.read_document(part, bytes, sink);
        }

        let bytes = bytes?;
        let input = format_of(part, &bytes, source)?;
        self.check_settings(input, source)?;
        sink.summary.files += 1;
        match input {
            _ if bytes.head.is_empty() => Ok(()),
            Input::Json => json::read(&part.path, bytes.into_text(source.encoding), &mut self.json, sink),
            Input::Csv => csv::read(&part.path, bytes, sink),
            Input::Parquet => parquet::read(bytes.into_unpacked_file()?, sink),
            Input::Lines | Input::Files => plain::read_lines(bytes.into_text(source.encoding), sink),
        }
    }

    /// One odd file among many documents is counted and named, and does not end the reading.
    fn read_document(
        &mut self,
        part: &Part,
        bytes: Result<Bytes, Fault>,
        sink: &mut Sink,
    ) -> Result<(), Halt> {
        let encoding = sink.source.encoding;
        let read = bytes.map_err(Halt::from).and_then(|bytes| {
            check_is_text(part, &bytes, sink.source)?;
            plain::read_whole(&part.name, bytes.into_text(encoding), sink)
        });
        let Err(Halt::Fault(fault)) = read else {
            sink.summary.files += 1;
            return read;
        };
        match fault.cause {
            Cause::TooLarge(_) => return sink.skip_broken(fault),
            Cause::Temporary(_) => return Err(fault.into()),
            Cause::Encoding(_) => sink.skip_file(Skip::Encoding),
            Cause::Io(_) | Cause::Damaged(_) => sink.summary.skip_unreadable(&part.name, &fault.cause),
            _ => sink.skip_file(Skip::Binary),
        }
        self.first_skipped.get_or_insert_with(|| fault.in_file(&part.path));
        Ok(())
    }

    /// Refuses a setting that no file has a use for, as its user has other data in mind.
    fn check_settings(&mut self, input: Input, source: &Source) -> Result<(), Cause> {
        if !self.inputs.contains(&input) {
            self.inputs.push(input);
        }
        let has_records = self.inputs.iter().any(|input| input.has_records());
        let has_csv = self.inputs.contains(&Input::Csv);
        let has_text = self.inputs.iter().any(|&input| input != Input::Parquet);
        let settings = [
            (Setting::Field, !source.fields.is_empty(), has_records),
            (Setting::IdField, source.id_field.is_some(), has_records),
            (Setting::Header, source.header.is_some(), has_csv),
            (Setting::Delimiter, source.delimiter.is_some(), has_csv),
            (Setting::Quoting, source.quoting.is_some(), has_csv),
            (Setting::Encoding, source.encoding != UTF_8, has_text),
        ];
        let settings = if source.is_borrowed { &[] } else { &settings[..] };
        let note = source.note.as_ref().map(|note| (note.setting(), true, has_records));
        match settings.iter().copied().chain(note).find(|&(_, is_set, has_use)| is_set && !has_use) {
            Some((setting, ..)) => Err(Cause::Unused(setting)),
            None => Ok(()),
        }
    }

    fn finish(self, sink: &Sink) -> Result<(), ReadError> {
        self.json.check_fields()?;
        let is_empty = !self.has_bytes && sink.summary.skipped.is_empty();
        if sink.has_content || is_empty || sink.summary.limited {
            return Ok(());
        }
        let path = sink.source.paths.first().map_or(Path::new(""), |path| path);
        Err(self.first_skipped.unwrap_or_else(|| Fault::from(Cause::NoDocuments).in_file(path)))
    }
}

/// The format that a file should have, before it is opened.
fn expected_format(part: &Part) -> Input {
    let sample = (part.path.as_os_str() == SAMPLE).then_some(Input::Json);
    part.input.or(sample).or_else(|| guess::named_format(&part.path)).unwrap_or(Input::Lines)
}

/// Records are never compared as plain lines unasked, as that gives a wrong result that looks right.
fn format_of(part: &Part, bytes: &Bytes, source: &Source) -> Result<Input, Fault> {
    let expected = expected_format(part);
    if part.input.is_none() && guess::is_parquet(&bytes.head) {
        return Ok(Input::Parquet);
    }
    match check_is_text(part, bytes, source) {
        Err(Cause::Binary | Cause::LooksLike(Input::Parquet)) if expected == Input::Parquet => {}
        Err(Cause::Foreign(Foreign::Warc)) if part.input == Some(Input::Lines) => {}
        checked => checked?,
    }
    if part.input.is_none() && expected == Input::Lines {
        let opening = bytes.opening(source.encoding);
        if guess::is_xml(opening.ahead()) {
            return Err(Cause::Foreign(Foreign::Xml).into());
        }
        if let Some(apparent) = guess::apparent_format(opening.ahead()) {
            return Err(Cause::LooksLike(apparent).on_line(1));
        }
    }
    Ok(expected)
}

fn check_is_text(part: &Part, bytes: &Bytes, source: &Source) -> Result<(), Cause> {
    if guess::is_parquet(&bytes.head) {
        Err(Cause::LooksLike(Input::Parquet))
    } else if let Some(foreign) = guess::foreign(&part.path, &bytes.head) {
        Err(Cause::Foreign(foreign))
    } else if bytes.is_binary(source.encoding) {
        Err(Cause::Binary)
    } else {
        Ok(())
    }
}
