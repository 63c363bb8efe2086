//! Markdown, in which users' text can form no link, tag or new cell.

use std::io::{self, Write};

use super::document::{Document, LEGEND, PAGE, Sheet, code_in, headed, spelled};
use crate::model::outcome::{Finding, Format, Reading, Table};
use crate::words::{Text, Voice, text};

pub fn write(
    document: Document,
    findings: impl FnOnce() -> Vec<Finding>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let voice = document.voice;
    let Some(heading) = &document.heading else {
        return document.sheets.into_iter().try_for_each(|sheet| write_sheet(sheet, voice, out));
    };
    writeln!(out, "## {}", spelled(voice, heading))?;
    let preface = [
        Some(text!("report-parameters", parameters = document.parameter_line())),
        document.reading.map(Reading::in_full),
        Some(legend()),
    ];
    for paragraph in preface.into_iter().flatten() {
        writeln!(out, "\n{}", escaped(voice, paragraph))?;
    }
    for (heading, sheet) in headed(document.sheets, document.versus) {
        writeln!(out, "\n### {}\n", escaped(voice, heading))?;
        write_sheet(sheet, voice, out)?;
    }
    writeln!(out, "\n### {}\n", spelled(voice, text!("report-findings")))?;
    for finding in findings() {
        writeln!(out, "- {} {}", escaped(voice, finding.verdict.symbol()), escaped(voice, finding.text))?;
    }
    Ok(())
}

pub fn legend() -> Text {
    text!("report-legend-sentence", legend = LEGEND)
}

pub fn markdown_table(table: &Table, voice: Voice, out: &mut dyn Write) -> io::Result<()> {
    write_sheet(Sheet::of(table, PAGE, voice), voice, out)
}

/// Text that may start a line, where it could otherwise begin a heading, a list or a block of code.
pub fn markdown_paragraph(voice: Voice, text: impl Into<Text>) -> String {
    let text = escaped(voice, voice.language.say(text).replace('\n', " ")).replace('#', "\\#");
    let text = text.trim();
    let (digits, rest) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(0));
    let starts_a_block = if digits.is_empty() {
        rest.starts_with(['-', '+', '='])
    } else {
        rest.starts_with(". ") || rest.starts_with(") ")
    };
    format!("{digits}{}{rest}", if starts_a_block { "\\" } else { "" })
}

fn write_sheet(sheet: Sheet, voice: Voice, out: &mut dyn Write) -> io::Result<()> {
    let Sheet { schema, columns, rows, note } = sheet;
    let line = |cell: &dyn Fn(usize) -> String| {
        let cells: Vec<String> = columns.iter().map(|&(column, _)| cell(column)).collect();
        cells.join(" | ")
    };
    let heading = |column: usize| spelled(voice, schema.columns[column].marked_heading());
    let rule =
        |column: usize| String::from(if schema.columns[column].format.is_text() { ":--" } else { "--:" });
    writeln!(out, "| {} |\n| {} |", line(&heading), line(&rule))?;
    let mut blocks = Vec::new();
    for row in rows {
        let cell = |column: usize| escaped(voice, schema.columns[column].displayed(&row[column]));
        writeln!(out, "| {} |", line(&cell))?;
        for code in code_in(schema.columns, &row) {
            let caption = text!("report-code-for", name = row[0].show(Format::Text));
            blocks.push(format!("{}\n\n```\n{code}\n```", spelled(voice, caption)));
        }
    }
    if let Some(note) = note {
        blocks.push(spelled(voice, note));
    }
    blocks.iter().try_for_each(|block| writeln!(out, "\n{block}"))
}

fn escaped(voice: Voice, text: impl Into<Text>) -> String {
    let mut escaped = String::new();
    for c in spelled(voice, text).chars() {
        if "\\`*_[]<>|~&$@".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    // A bare address would become a link.
    escaped.replace("://", "\\://").replace("www.", "www\\.")
}
