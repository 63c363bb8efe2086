//! The rows of a CSV file in one dialect.

use std::ops::Range;

use csv_core::{ReadRecordResult, ReaderBuilder};

use crate::corpus::documents::{Form, Spot};
use crate::corpus::error::{Cause, Fault};
use crate::corpus::summary::Dialect;
use crate::corpus::text::{RECORD_LIMIT, Text};

/// No UTF-8 holds this byte, so as a delimiter it never splits.
const NO_DELIMITER: u8 = 0xff;

pub struct Rows {
    text: Text,
    parser: csv_core::Reader,
    quoted: bool,
    /// The cells of the latest row, end to end.
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

pub struct Row<'a> {
    pub line: u64,
    pub takes_several_lines: bool,
    /// Whether a cell without quotes round it holds one, which a writer that quotes never leaves.
    pub has_bare_quote: bool,
    pub fault: Option<Fault>,
    /// Where it lies with its line end, by [`Text::offset`].
    pub span: Range<u64>,
    /// The row as it stands, if some of its cells may be in quotes.
    quoted: &'a [u8],
    bytes: &'a [u8],
    ends: &'a [usize],
}

impl Rows {
    /// The rows from the header on.
    pub fn new(mut text: Text, dialect: Dialect) -> Result<Self, Fault> {
        for _ in 1..dialect.header.unwrap_or(1) {
            text.skip_line()?;
        }
        let delimiter = dialect.delimiter.unwrap_or(NO_DELIMITER);
        let parser = ReaderBuilder::new().delimiter(delimiter).quoting(dialect.quoted).build();
        Ok(Self { text, parser, quoted: dialect.quoted, bytes: vec![0; 1024], ends: vec![0; 16] })
    }

    /// The next row that is not empty. A row with faulty quotes is taken to be one line, so that it
    /// swallows no other.
    pub fn next(&mut self) -> Result<Option<Row<'_>>, Fault> {
        while self.text.skip_while(|c| matches!(c, '\n' | '\r' | '\u{feff}'))?.is_some() {
            let line = self.text.line();
            let (length, width) = self.parse()?;
            let span = self.span(length)?;
            let cells = Row::of(&self.bytes, &self.ends[..width]);
            let written = &self.text.ahead().as_bytes()[..length];
            let quotes = if self.quoted { check_quotes(written, &cells) } else { Ok(false) };
            let is_empty = quotes.is_ok() && cells.filled() == 0;
            let takes_several_lines = memchr::memchr2(b'\n', b'\r', &written[..length - 1]).is_some();
            let has_bare_quote = matches!(quotes, Ok(true));
            let fault = match quotes {
                Ok(_) => {
                    let fault = self.text.check(length).err();
                    self.text.advance(length);
                    fault
                }
                Err(cause) => {
                    self.text.skip_line()?;
                    Some(cause.on_line(line))
                }
            };
            if !is_empty {
                let cells = Row::of(&self.bytes, &self.ends[..width]);
                let written =
                    if self.quoted && fault.is_none() { self.text.behind(length).as_bytes() } else { &[] };
                return Ok(Some(Row {
                    line,
                    takes_several_lines,
                    has_bare_quote,
                    fault,
                    span,
                    quoted: written,
                    ..cells
                }));
            }
        }
        Ok(None)
    }

    /// The parser ends a row at the CR of a CRLF.
    fn span(&mut self, length: usize) -> Result<Range<u64>, Fault> {
        let ends_in = |text: &Text, end: &[u8]| text.ahead().as_bytes()[length - 1..].starts_with(end);
        if ends_in(&self.text, b"\r") && self.text.ahead().len() == length && !self.text.is_whole() {
            self.text.extend(RECORD_LIMIT)?;
        }
        let start = self.text.offset();
        Ok(start..start + length as u64 + u64::from(ends_in(&self.text, b"\r\n")))
    }

    /// Splits the row ahead, and gives its length as written and its number of cells.
    fn parse(&mut self) -> Result<(usize, usize), Fault> {
        let (mut length, mut filled, mut width) = (0, 0, 0);
        self.parser.reset();
        loop {
            let input = &self.text.ahead().as_bytes()[length..];
            if input.is_empty() && !self.text.is_whole() {
                self.text.extend(RECORD_LIMIT)?;
                continue;
            }
            let (result, read, written, ended) =
                self.parser.read_record(input, &mut self.bytes[filled..], &mut self.ends[width..]);
            length += read;
            filled += written;
            width += ended;
            match result {
                ReadRecordResult::Record | ReadRecordResult::End => return Ok((length, width)),
                ReadRecordResult::OutputFull => self.bytes.resize(2 * self.bytes.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                ReadRecordResult::InputEmpty => {}
            }
        }
    }
}

impl<'a> Row<'a> {
    fn of(bytes: &'a [u8], ends: &'a [usize]) -> Self {
        Self {
            line: 0,
            takes_several_lines: false,
            has_bare_quote: false,
            fault: None,
            span: 0..0,
            quoted: &[],
            bytes,
            ends,
        }
    }

    pub fn has_faulty_quotes(&self) -> bool {
        self.fault
            .as_ref()
            .is_some_and(|fault| matches!(fault.cause, Cause::UnclosedQuote | Cause::AfterQuote))
    }

    pub fn width(&self) -> usize {
        self.ends.len()
    }

    pub fn cell(&self, column: usize) -> &'a str {
        str::from_utf8(self.bytes_of(column)).expect("text that was cut at ASCII characters")
    }

    /// Where a cell's text stands, in a row without a fault.
    pub fn spot(&self, column: usize) -> Option<Spot> {
        let is_quoted = |start: usize| self.quoted.get(start) == Some(&b'"');
        let mut start = 0;
        for cell in (0..column).map(|before| self.bytes_of(before)) {
            start += cell.len() + 1 + if is_quoted(start) { quotes(cell) + 2 } else { 0 };
        }
        let cell = self.bytes_of(column);
        if !is_quoted(start) {
            return Spot::new(self.span.start + start as u64, cell.len(), Form::Verbatim);
        }
        let length = cell.len() + quotes(cell);
        let form = if length == cell.len() { Form::Verbatim } else { Form::CsvCell };
        // Spaces after the closing quote are part of the cell.
        Spot::new(self.span.start + start as u64 + 1, length, form).filter(|_| is_quoted(start + 1 + length))
    }

    pub fn names(&self) -> Vec<String> {
        (0..self.width()).map(|column| self.cell(column).to_owned()).collect()
    }

    pub fn is_blank(&self, column: usize) -> bool {
        self.bytes_of(column).trim_ascii_start().is_empty()
    }

    pub fn filled(&self) -> usize {
        (0..self.width()).filter(|&column| !self.is_blank(column)).count()
    }

    fn bytes_of(&self, column: usize) -> &'a [u8] {
        let start = if column == 0 { 0 } else { self.ends[column - 1] };
        &self.bytes[start..self.ends[column]]
    }
}

fn quotes(bytes: &[u8]) -> usize {
    memchr::memchr_iter(b'"', bytes).count()
}

/// The parser forgives a quote that is not closed, by making the following rows part of the cell.
/// That would lose documents in silence, so each quoted cell is held against what was written: its
/// own quotes doubled, and one at each end. Gives whether any other cell holds a quote.
fn check_quotes(mut written: &[u8], row: &Row) -> Result<bool, Cause> {
    let mut has_bare_quote = false;
    if quotes(written) == 0 {
        return Ok(false);
    }
    for column in 0..row.width() {
        let cell = row.bytes_of(column);
        let inner = quotes(cell);
        let mut length = cell.len();
        if written.starts_with(b"\"") {
            length += inner + 2;
            let enclosed = &written[..length.min(written.len())];
            if quotes(enclosed) == 2 * inner + 1 && enclosed.len() < length {
                return Err(Cause::UnclosedQuote);
            }
            if quotes(enclosed) != 2 * inner + 2 || !enclosed.trim_ascii_end().ends_with(b"\"") {
                return Err(Cause::AfterQuote);
            }
        } else {
            has_bare_quote |= inner > 0;
        }
        written = written.get(length + 1..).unwrap_or_default();
    }
    Ok(has_bare_quote)
}
