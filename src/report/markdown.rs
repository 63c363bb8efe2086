//! Markdown, in which users' text can form no link, tag or new cell.

use std::io::{self, Write};

use super::{Document, KEY, Sheet};
use crate::model::outcome::{Cell, Finding, Format};
use crate::words::layout::printable;
use crate::words::symbols::Symbols;

pub fn write(
    document: Document,
    findings: impl FnOnce() -> Vec<Finding>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let symbols = document.symbols;
    let escaped = |text: &str| escaped(&symbols.spell(text));
    let Some(heading) = &document.heading else {
        return document.sheets.into_iter().try_for_each(|sheet| write_sheet(sheet, symbols, out));
    };
    writeln!(out, "## {}\n\nParameters: {}.", symbols.spell(heading), escaped(&document.parameter_line()))?;
    if let Some(reading) = &document.reading {
        writeln!(out, "\nRead {}.", escaped(reading))?;
    }
    writeln!(out, "\n{}.", escaped(KEY))?;
    for sheet in document.sheets {
        writeln!(out, "\n### {}\n", escaped(sheet.schema.name))?;
        write_sheet(sheet, symbols, out)?;
    }
    writeln!(out, "\n### Findings\n")?;
    findings().iter().try_for_each(|finding| {
        writeln!(
            out,
            "- {} {}",
            escaped(finding.verdict.symbol()),
            escaped(&crate::report::en(&finding.text))
        )
    })
}

fn write_sheet(sheet: Sheet, symbols: Symbols, out: &mut dyn Write) -> io::Result<()> {
    let escaped = |text: &str| escaped(&symbols.spell(text));
    let Sheet { schema, columns, rows, note } = sheet;
    let line = |cell: &dyn Fn(usize) -> String| {
        columns.iter().map(|&(column, _)| cell(column)).collect::<Vec<_>>().join(" | ")
    };
    writeln!(
        out,
        "| {} |",
        line(&|column| symbols
            .spell(&crate::report::en(schema.columns[column].marked_heading()))
            .into_owned())
    )?;
    writeln!(
        out,
        "| {} |",
        line(&|column| (if schema.columns[column].format.is_text() { ":--" } else { "--:" }).to_owned())
    )?;
    let mut blocks = Vec::new();
    for row in rows {
        writeln!(
            out,
            "| {} |",
            line(&|column| escaped(&crate::report::en(schema.columns[column].displayed(&row[column]))))
        )?;
        for (column, cell) in schema.columns.iter().zip(&row) {
            if let (Format::Code, Cell::Text(code)) = (column.format, cell) {
                blocks.push(format!("{}:\n\n```\n{code}\n```", crate::report::en(row[0].show(Format::Text))));
            }
        }
    }
    let note = note.map(|note| symbols.spell(&note).into_owned());
    blocks.into_iter().chain(note).try_for_each(|block| writeln!(out, "\n{block}"))
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in printable(text).chars() {
        escaped.extend("\\`*_[]<>|~&$@".contains(c).then_some('\\').into_iter().chain([c]));
    }
    // A bare address would become a link.
    escaped.replace("://", "\\://").replace("www.", "www\\.")
}
