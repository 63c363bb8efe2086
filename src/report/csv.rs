//! CSV at full precision, in which no cell is a formula.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::document::{Document, FOR_SCRIPTS, Sheet};
use crate::model::outcome::{Cell, Format};
use crate::words::layout::printable;
use crate::words::symbols::unmarked;

/// The first table. With pinned runs, their rows follow, and a first column says whose each row is.
pub fn write(document: Document, out: &mut dyn Write) -> io::Result<()> {
    let Some(sheet) = document.sheets.into_iter().next() else { return Ok(()) };
    let mut writer = csv::Writer::from_writer(out);
    let has_pins = !document.versus.is_empty();
    if has_pins {
        writer.write_field("versus").map_err(unwrapped)?;
    }
    writer.write_record(sheet.schema.columns.iter().map(|column| column.name)).map_err(unwrapped)?;
    write_rows(sheet, has_pins.then_some(""), &mut writer)?;
    for run in document.versus {
        let name = unmarked(&FOR_SCRIPTS.say(run.name)).into_owned();
        for sheet in run.sheets.into_iter().take(1) {
            write_rows(sheet, Some(&printable(&name)), &mut writer)?;
        }
    }
    writer.flush()
}

fn write_rows(sheet: Sheet, run: Option<&str>, writer: &mut csv::Writer<&mut dyn Write>) -> io::Result<()> {
    let mut field = String::new();
    for row in sheet.rows {
        if let Some(run) = run {
            writer.write_field(run).map_err(unwrapped)?;
        }
        for (column, cell) in sheet.schema.columns.iter().zip(row) {
            field.clear();
            let _ = match cell {
                Cell::Empty | Cell::Below(_) => Ok(()),
                Cell::Count(count) => write!(field, "{count}"),
                Cell::Real(real) => write!(field, "{real:?}"),
                Cell::Underflow => write!(field, "0.0"),
                Cell::Words(words) => write!(field, "{}", FOR_SCRIPTS.say(words)),
                Cell::Flag(flag) => write!(field, "{flag}"),
                Cell::Text(code) if column.format == Format::Code => write!(field, "{code}"),
                Cell::Text(text) => {
                    write!(field, "{}{}", if is_formula(&text) { "'" } else { "" }, printable(&text))
                }
            };
            writer.write_field(&field).map_err(unwrapped)?;
        }
        writer.write_record(None::<&[u8]>).map_err(unwrapped)?;
    }
    Ok(())
}

/// A spreadsheet evaluates these, unless an apostrophe comes first. A negative number is no formula.
fn is_formula(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with(['=', '+', '-', '@']) && !text.parse::<f64>().is_ok_and(f64::is_finite)
}

/// The crate's own conversion hides the kind of error, and a closed pipe must be known as one.
fn unwrapped(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
