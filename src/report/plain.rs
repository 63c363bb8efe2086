//! Aligned plain text.

use std::io::{self, Write};

use super::document::{Document, LEGEND, Sheet, code_in, headed, spelled};
use crate::model::outcome::{Finding, Reading};
use crate::words::layout::{padded, wrapped};
use crate::words::width::width;
use crate::words::{Text, Voice, text};

const WIDTH: usize = 78;

pub fn write(
    document: Document,
    findings: impl FnOnce() -> Vec<Finding>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let voice = document.voice;
    let Some(heading) = &document.heading else {
        return document.sheets.into_iter().try_for_each(|sheet| write_sheet(sheet, "", voice, out));
    };
    writeln!(out, "{}", spelled(voice, heading))?;
    let preface = [Some(document.parameter_line()), document.reading.map(account), Some(LEGEND.into())];
    for paragraph in preface.into_iter().flatten() {
        writeln!(out, "{}", wrapped(&spelled(voice, paragraph), WIDTH).join("\n"))?;
    }
    for (heading, sheet) in headed(document.sheets, document.versus) {
        writeln!(out, "\n{}", spelled(voice, heading))?;
        write_sheet(sheet, "  ", voice, out)?;
    }
    writeln!(out)?;
    for finding in findings() {
        let lines = wrapped(&spelled(voice, finding.text), WIDTH - 2);
        writeln!(out, "{} {}", spelled(voice, finding.verdict.symbol()), lines.join("\n  "))?;
    }
    Ok(())
}

fn account(reading: &Reading) -> Text {
    if reading.remarks().next().is_none() {
        return reading.headline();
    }
    let first = text!("report-reading", headline = reading.headline());
    Text::sentences(std::iter::once(first).chain(reading.remarks()))
}

fn write_sheet(sheet: Sheet, indent: &str, voice: Voice, out: &mut dyn Write) -> io::Result<()> {
    let Sheet { schema, mut columns, rows, note } = sheet;
    let heading = |column: usize| schema.columns[column].marked_heading();
    for (column, widest) in &mut columns {
        *widest = width(&spelled(voice, heading(*column))).max(*widest);
    }
    let line = |cell: &dyn Fn(usize) -> Text| {
        let mut line = String::new();
        for &(column, width) in &columns {
            line += &padded(&spelled(voice, cell(column)), width, schema.columns[column].format.align());
            line += "  ";
        }
        line
    };
    writeln!(out, "{indent}{}", line(&heading).trim_end())?;
    for row in rows {
        let cells = line(&|column| schema.columns[column].displayed(&row[column]));
        writeln!(out, "{indent}{}", cells.trim_end())?;
        for code_line in code_in(schema.columns, &row).flat_map(str::lines) {
            writeln!(out, "{indent}    {code_line}")?;
        }
    }
    if let Some(note) = note {
        writeln!(out, "{indent}{}", spelled(voice, note))?;
    }
    Ok(())
}
