//! CSV and TSV as spreadsheets save them: any usual separator, a title above the header, empty rows.

use std::io::{self, BufRead, Read};

use csv::StringRecord;

use super::Source;
use super::decode::Text;
use super::documents::Body;
use super::error::{Fault, Halt};
use super::sink::Sink;
use super::source::{find_field, find_fields};

const SEPARATORS: [u8; 4] = *b",;\t|";

/// The header is looked for among this many rows.
const TITLE_ROWS: usize = 30;

/// Stands in for the separator of a file with one column, whose commas are then text.
const NO_SEPARATOR: u8 = 0xff;

pub fn read(source: &Source, mut text: Text, sink: &mut Sink) -> Result<(), Halt> {
    let head = text.fill_buf()?;
    let Some(header) = find_header(head, &source.field) else { return Ok(()) };
    let (column, id_column) = find_fields(source, line_of(&header.names), &header.names.iter())?;
    // Plain TSV has no quoting, and its text may well begin with a quotation.
    let quoted = header.separator != b'\t' || Quotes::new(b'\t').check(head).is_ok();
    let checked = Checked { text, quotes: quoted.then(|| Quotes::new(header.separator)) };
    let mut rows = reader(header.separator, quoted, checked);

    let mut row = StringRecord::new();
    while rows.read_record(&mut row).map_err(unreadable)? {
        let line = line_of(&row);
        if line <= line_of(&header.names) || filled(&row) == 0 {
            continue;
        }
        let (found, expected) = (row.len(), header.names.len());
        if found <= column.max(id_column.unwrap_or(0))
            || row.iter().skip(expected).any(|cell| !cell.trim().is_empty())
        {
            let cause =
                format!("this row has {found} fields and the header has {expected}; is a quote missing?");
            return Err(Fault::at(line, cause).into());
        }
        sink.push(line, id_column.map(|id| row[id].trim()), Body::Text(&row[column]))?;
    }
    Ok(())
}

struct Header {
    separator: u8,
    names: StringRecord,
}

/// The widest early row that has the wanted field, under any separator. Failing that the widest of
/// all, whose names the error will list.
fn find_header(head: &[u8], field: &str) -> Option<Header> {
    let rows = SEPARATORS.into_iter().flat_map(|separator| {
        let rows = reader(separator, true, head).into_records().map_while(Result::ok);
        rows.filter(|row| filled(row) > 0).take(TITLE_ROWS).map(move |names| Header { separator, names })
    });
    // A row of prose can split into more pieces than the header has, but not into names.
    let is_name =
        |cell: &str| cell.len() <= 64 && cell.trim().chars().next().is_some_and(|c| !c.is_ascii_digit());
    let best = rows.min_by_key(|Header { names, .. }| {
        let several = names.iter().filter(|cell| is_name(cell)).count() > 1;
        let has_field = find_field(names.iter(), field).is_some();
        (!has_field, !several, line_of(names), std::cmp::Reverse(names.len()))
    })?;
    Some(if best.names.len() == 1 { Header { separator: NO_SEPARATOR, ..best } } else { best })
}

fn reader<R: Read>(separator: u8, quoted: bool, text: R) -> csv::Reader<R> {
    csv::ReaderBuilder::new()
        .delimiter(separator)
        .quoting(quoted)
        .has_headers(false)
        .flexible(true)
        .from_reader(text)
}

fn filled(row: &StringRecord) -> usize {
    row.iter().filter(|cell| !cell.trim().is_empty()).count()
}

fn line_of(row: &StringRecord) -> u64 {
    row.position().map_or(1, csv::Position::line)
}

fn unreadable(error: csv::Error) -> Fault {
    let cause = error.to_string();
    if let csv::ErrorKind::Io(error) = error.into_kind() { error.into() } else { Fault::new(cause) }
}

/// The `csv` crate forgives a quote that is never closed, by making the following rows part of the
/// field. That would lose documents in silence, so the quotes are checked on their way in.
struct Checked {
    text: Text,
    quotes: Option<Quotes>,
}

impl Read for Checked {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // A line at a time, so that a fault beyond `--limit` is never met.
        let text = self.text.fill_buf()?;
        let length = (&text[..memchr::memchr(b'\n', text).map_or(text.len(), |end| end + 1)]).read(buffer)?;
        self.text.consume(length);
        if let Some(quotes) = &mut self.quotes {
            let checked = if length == 0 { quotes.finish() } else { quotes.check(&buffer[..length]) };
            checked.map_err(io::Error::other)?;
        }
        Ok(length)
    }
}

struct Quotes {
    separator: u8,
    place: Place,
    line: u64,
    opened_on: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    FieldStart,
    Plain,
    Quoted,
    AfterQuote,
}

impl Quotes {
    fn new(separator: u8) -> Self {
        Self { separator, place: Place::FieldStart, line: 1, opened_on: 1 }
    }

    fn check(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let mut from = 0;
        for at in memchr::memchr3_iter(b'"', b'\n', self.separator, bytes) {
            self.pass_text(&bytes[from..at])?;
            self.place = match (self.place, bytes[at]) {
                (Place::FieldStart, b'"') => {
                    self.opened_on = self.line;
                    Place::Quoted
                }
                (Place::Quoted, b'"') => Place::AfterQuote,
                (Place::AfterQuote, b'"') | (Place::Quoted, _) => Place::Quoted,
                (Place::Plain, b'"') => Place::Plain,
                _ => Place::FieldStart,
            };
            self.line += u64::from(bytes[at] == b'\n');
            from = at + 1;
        }
        self.pass_text(&bytes[from..])
    }

    fn pass_text(&mut self, text: &[u8]) -> Result<(), Fault> {
        match self.place {
            Place::AfterQuote if !text.trim_ascii().is_empty() => {
                let cause =
                    "a quoted field that starts here goes on after its closing quote; is a quote missing?";
                return Err(Fault::at(self.opened_on, cause));
            }
            Place::FieldStart | Place::AfterQuote if !text.is_empty() => self.place = Place::Plain,
            _ => {}
        }
        Ok(())
    }

    fn finish(&self) -> Result<(), Fault> {
        match self.place {
            Place::Quoted => Err(Fault::at(self.opened_on, "a quote that opens here is never closed")),
            _ => Ok(()),
        }
    }
}
