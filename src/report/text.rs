//! Aligned plain text.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::{Document, KEY, Sheet};
use crate::model::outcome::{Cell, Finding, Format};
use crate::words::layout::{padded, printable, wrapped};
use crate::words::symbols::Symbols;

const WIDTH: usize = 78;

pub fn write(
    document: Document,
    findings: impl FnOnce() -> Vec<Finding>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let symbols = document.symbols;
    let Some(heading) = &document.heading else {
        return document.sheets.into_iter().try_for_each(|sheet| write_sheet(sheet, "", symbols, out));
    };
    writeln!(out, "{}", symbols.spell(heading))?;
    for line in [Some(document.parameter_line().as_str()), document.reading.as_deref(), Some(KEY)]
        .into_iter()
        .flatten()
    {
        writeln!(out, "{}", wrapped(&printable(&symbols.spell(line)), WIDTH).join("\n"))?;
    }
    for sheet in document.sheets {
        writeln!(out, "\n{}", sheet.schema.name)?;
        write_sheet(sheet, "  ", symbols, out)?;
    }
    writeln!(out)?;
    for Finding { verdict, text, .. } in findings() {
        writeln!(
            out,
            "{} {}",
            symbols.spell(verdict.symbol()),
            wrapped(&printable(&symbols.spell(&crate::report::en(text))), WIDTH - 2).join("\n  ")
        )?;
    }
    Ok(())
}

fn write_sheet(sheet: Sheet, indent: &str, symbols: Symbols, out: &mut dyn Write) -> io::Result<()> {
    let Sheet { schema, columns, rows, note } = sheet;
    let headings: Vec<String> = schema
        .columns
        .iter()
        .map(|column| symbols.spell(&crate::report::en(column.marked_heading())).into_owned())
        .collect();
    let line = |cell: &dyn Fn(usize) -> String| {
        let pad = |&(column, width): &(usize, usize)| {
            padded(
                &printable(&symbols.spell(&cell(column))),
                width.max(headings[column].width()),
                schema.columns[column].format.align(),
            )
        };
        format!("{indent}{}", columns.iter().map(pad).collect::<Vec<_>>().join("  ").trim_end())
    };
    writeln!(out, "{}", line(&|column| headings[column].clone()))?;
    for row in rows {
        writeln!(
            out,
            "{}",
            line(&|column| crate::report::en(schema.columns[column].displayed(&row[column])))
        )?;
        for (column, cell) in schema.columns.iter().zip(&row) {
            if let (Format::Code, Cell::Text(code)) = (column.format, cell) {
                code.lines().try_for_each(|line| writeln!(out, "{indent}    {line}"))?;
            }
        }
    }
    note.map_or(Ok(()), |note| writeln!(out, "{indent}{}", symbols.spell(&note)))
}
