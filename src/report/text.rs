//! Aligned plain text.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Document, KEY, Sheet};
use crate::notation::text::{padded, printable, wrapped};
use crate::outcome::{Cell, Finding, Format};

const WIDTH: usize = 78;

pub fn write(
    document: Document,
    findings: impl FnOnce() -> Vec<Finding>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Some(heading) = &document.heading else {
        return document.sheets.into_iter().try_for_each(|sheet| write_sheet(sheet, "", out));
    };
    writeln!(out, "{heading}")?;
    for line in [Some(document.parameter_line().as_str()), document.reading.as_deref(), Some(KEY)]
        .into_iter()
        .flatten()
    {
        writeln!(out, "{}", wrapped(&printable(line), WIDTH).join("\n"))?;
    }
    for sheet in document.sheets {
        writeln!(out, "\n{}", sheet.schema.name)?;
        write_sheet(sheet, "  ", out)?;
    }
    writeln!(out)?;
    for Finding { verdict, text, .. } in findings() {
        writeln!(out, "{} {}", verdict.symbol(), wrapped(&printable(&text), WIDTH - 2).join("\n  "))?;
    }
    Ok(())
}

fn write_sheet(sheet: Sheet, indent: &str, out: &mut dyn Write) -> io::Result<()> {
    let Sheet { schema, columns, rows, note } = sheet;
    let headings: Vec<String> = schema.columns.iter().map(crate::outcome::Column::marked_heading).collect();
    let line = |cell: &dyn Fn(usize) -> String| {
        let pad = |&(column, width): &(usize, usize)| {
            padded(
                &printable(&cell(column)),
                width.max(headings[column].width()),
                !schema.columns[column].format.is_text(),
            )
        };
        format!("{indent}{}", columns.iter().map(pad).collect::<Vec<_>>().join("  ").trim_end())
    };
    writeln!(out, "{}", line(&|column| headings[column].clone()))?;
    for row in rows {
        writeln!(out, "{}", line(&|column| row[column].show(schema.columns[column].format)))?;
        for (column, cell) in schema.columns.iter().zip(&row) {
            if let (Format::Code, Cell::Text(code)) = (column.format, cell) {
                code.lines().try_for_each(|line| writeln!(out, "{indent}    {line}"))?;
            }
        }
    }
    note.map_or(Ok(()), |note| writeln!(out, "{indent}{note}"))
}
