//! CSV and TSV as spreadsheets and programs save them.

mod columns;
mod header;
mod rows;
mod trial;

use std::path::Path;

use self::columns::Columns;
use self::rows::{Row, Rows};
use crate::corpus::bytes::Bytes;
use crate::corpus::error::{Cause, Halt, Place, Setting};
use crate::corpus::fields::Content;
use crate::corpus::guess::{self, DELIMITERS};
use crate::corpus::sink::{Parsed, Sink};
use crate::corpus::source::Source;
use crate::corpus::summary::Dialect;

pub fn read(path: &Path, mut bytes: Bytes, sink: &mut Sink) -> Result<(), Halt> {
    let source = sink.source;
    check_no_field_is_a_number(source)?;
    let dialect = match dialects(path, &bytes, source)[..] {
        [] => return Ok(()),
        [only] => only,
        ref several => {
            let file = bytes.into_file()?;
            let chosen = trial::choose(several, &file, source)?;
            bytes = Bytes::reopen(&file)?;
            chosen
        }
    };
    if !sink.summary.dialects.contains(&dialect) {
        sink.summary.dialects.push(dialect);
    }

    let mut rows = Rows::new(bytes.into_text(source.encoding), dialect)?;
    let Some(first) = rows.next()? else { return Ok(()) };
    let columns = Columns::of(&first, source)?;
    let mut content = Content::default();
    if dialect.header.is_none() {
        push(&first, &columns, &mut content, sink)?;
    }
    while let Some(row) = rows.next()? {
        push(&row, &columns, &mut content, sink)?;
    }
    Ok(())
}

fn push(row: &Row, columns: &Columns, content: &mut Content, sink: &mut Sink) -> Result<(), Halt> {
    if let Err(fault) = columns.check(row) {
        return sink.skip_broken(fault);
    }
    content.clear();
    for &column in &columns.texts {
        content.push_text(row.cell(column));
    }
    sink.push(Parsed {
        id: columns.id.map(|column| row.cell(column).trim()),
        note: columns.note.filter(|&column| column < row.width()).map(|column| row.cell(column)),
        spot: if let [only] = columns.texts[..] { row.spot(only) } else { None },
        span: row.span.clone(),
        ..Parsed::new(Place::Line(row.line), content.body())
    })
}

/// `3` may be the third column, or a cell of the first row that happens to say 3.
fn check_no_field_is_a_number(source: &Source) -> Result<(), Cause> {
    let texts = source.fields.iter().map(|name| (Setting::Field, name));
    let id = source.id_field.iter().map(|name| (Setting::IdField, name));
    let note = source.note.iter().map(|note| (note.setting(), &note.field));
    let mut all = texts.chain(id).chain(note);
    match all.find(|(_, name)| source.header.is_none() && name.trim().parse::<u64>().is_ok()) {
        Some((setting, name)) => Err(Cause::NumberedField { setting, name: name.clone() }),
        None => Ok(()),
    }
}

/// The dialects that fit the first rows. Only where tabs separate the cells may quotes be plain text.
fn dialects(path: &Path, bytes: &Bytes, source: &Source) -> Vec<Dialect> {
    let usual = if guess::extension(path) == "tsv" { b'\t' } else { b',' };
    let delimiters = source.delimiter.map_or(DELIMITERS.to_vec(), |given| vec![given]);
    let quotings = |delimiter: Option<u8>| match source.quoting {
        Some(given) => vec![given],
        None if delimiter.unwrap_or(usual) == b'\t' => vec![true, false],
        None => vec![true],
    };
    let opening = |delimiter, quoted| header::opening_rows(bytes, source, delimiter, quoted);

    let (delimiters, header) = if source.header == Some(false) {
        let splits = |&delimiter: &u8| {
            let is_split = |quoted| opening(delimiter, quoted).first().is_some_and(|row| row.cells.len() > 1);
            quotings(Some(delimiter)).into_iter().any(is_split)
        };
        let fitting: Vec<_> = delimiters.into_iter().filter(splits).map(Some).collect();
        (if fitting.is_empty() { vec![Some(source.delimiter.unwrap_or(usual))] } else { fitting }, None)
    } else {
        let quoted = source.quoting.unwrap_or(true);
        let readings: Vec<_> = delimiters.into_iter().map(|delimiter| opening(delimiter, quoted)).collect();
        let Some(header) = header::find(&readings, source.text_fields()[0]) else { return Vec::new() };
        let delimiter = if header.cells.len() == 1 { source.delimiter } else { Some(header.delimiter) };
        (vec![delimiter], Some(header.line))
    };
    let with_each_quoting =
        |delimiter| quotings(delimiter).into_iter().map(move |quoted| Dialect { delimiter, quoted, header });
    delimiters.into_iter().flat_map(with_each_quoting).collect()
}
