//! CSV and TSV as spreadsheets save them: any usual separator, a title above the header, empty rows.

use std::cmp::Reverse;
use std::io::{self, BufRead, Read};

use csv::StringRecord;

use super::Source;
use super::decode::{BUFFER, Text};
use super::documents::Body;
use super::error::{Fault, Halt};
use super::sink::Sink;
use super::source::{find_field, find_fields};
use crate::notation::show;

const SEPARATORS: [u8; 4] = *b",;\t|";

/// The header is looked for among this many rows.
const TITLE_ROWS: usize = 30;

/// Stands in for the separator of a file with one column, whose commas are then text.
const NO_SEPARATOR: u8 = 0xff;

pub fn read(source: &Source, mut text: Text, sink: &mut Sink) -> Result<(), Halt> {
    let head = text.fill_buf()?;
    let Some(header) = find_header(head, &source.field) else { return Ok(()) };
    let (column, id_column) =
        find_fields(source, line_of(&header.names), &header.names.iter()).map_err(|fault| Fault {
            cause: format!("{}. If it has no header, give --input lines", fault.cause),
            ..fault
        })?;
    let quoted = header.separator != b'\t' || !is_plain_tsv(head, &header.names);
    let checked = Checked { text, quotes: quoted.then(|| Quotes::new(header.separator)) };
    let mut rows = reader(header.separator, quoted, checked);

    let mut row = StringRecord::new();
    while rows.read_record(&mut row).map_err(unreadable)? {
        if line_of(&row) <= line_of(&header.names) || filled(&row) == 0 {
            continue;
        }
        // A row's own position lies before the empty lines above it, so count back from its end.
        let breaks = memchr::memchr_iter(b'\n', row.as_slice().as_bytes()).count() as u64;
        let line = (rows.position().line() - 1).saturating_sub(breaks).max(line_of(&row));
        let (found, expected) = (row.len(), header.names.len());
        if found <= column.max(id_column.unwrap_or(0))
            || row.iter().skip(expected).any(|cell| !cell.trim().is_empty())
        {
            let cause = format!(
                "this row has {} and the header has {expected}; is a quote missing?",
                show::counted(found as u64, "field")
            );
            return Err(Fault::at(line, cause).into());
        }
        sink.push(line, id_column.map(|id| row[id].trim()), Body::Text(&row[column]))?;
    }
    Ok(())
}

/// Plain TSV has no quoting, and its text may well begin with a quotation. It shows in quotes that
/// make no sense, or that would join lines of which each is a whole row.
fn is_plain_tsv(head: &[u8], names: &StringRecord) -> bool {
    // If the file may go on, its last line here is cut short, and an open quote may yet be closed.
    let is_whole = head.len() < BUFFER / 2;
    let head = &head[..memchr::memrchr(b'\n', head).filter(|_| !is_whole).unwrap_or(head.len())];
    let widths = |quoted| -> Vec<usize> {
        let rows = reader(b'\t', quoted, head).into_records().map_while(Result::ok);
        rows.filter(|row| line_of(row) > line_of(names) && filled(row) > 0).map(|row| row.len()).collect()
    };
    let (mut quotes, lines) = (Quotes::new(b'\t'), widths(false));
    quotes.check(head).is_err()
        || lines.iter().all(|&width| width == names.len())
            && (is_whole && quotes.finish().is_err() || widths(true).len() < lines.len())
}

struct Header {
    separator: u8,
    names: StringRecord,
}

/// The first row that has the wanted field among several names, under any separator. Failing that
/// the first that could be a header, whose names the error will list.
fn find_header(head: &[u8], field: &str) -> Option<Header> {
    let rows = SEPARATORS.into_iter().flat_map(|separator| {
        let rows = reader(separator, true, head).into_records().map_while(Result::ok);
        let mut widest_above = 0;
        rows.filter(|row| filled(row) > 0).take(TITLE_ROWS).map(move |names| {
            // Under a row of as many names, a cell that says “text” may be data, and the row is
            // taken for the header only if it also says “id”.
            let has = |name| find_field(&names.iter(), name).is_some();
            let has_field = has(field) && (filled(&names) > widest_above || has("id"));
            // A lone name is a title, unless it is the very field.
            widest_above = if has_field { usize::MAX } else { widest_above.max(count_names(&names)) };
            (has_field, Header { separator, names })
        })
    });
    let (_, best) = rows.min_by_key(|(has_field, Header { names, .. })| {
        (!has_field, count_names(names) < 2, line_of(names), Reverse(names.len()))
    })?;
    Some(if best.names.len() == 1 { Header { separator: NO_SEPARATOR, ..best } } else { best })
}

/// The cells that could name a column. A lone one is more likely a title, and counts as none.
fn count_names(row: &StringRecord) -> usize {
    let is_name = |cell: &&str| cell.len() <= 64 && cell.trim().starts_with(|c: char| !c.is_ascii_digit());
    Some(row.iter().filter(is_name).count()).filter(|&count| count > 1).unwrap_or(0)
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
