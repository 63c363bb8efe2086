//! A result as text, Markdown, CSV, JSON or SVG. Rows are taken from an iterator, so a list of
//! pairs that would not fit in memory prints in the same way as a table of four.

mod command;
mod csv;
mod document;
mod format;
mod json;
mod markdown;
mod plain;
pub mod save;
mod scene;
pub mod svg;

use std::io::{self, Write};

pub use command::{command, task_command, walk_command};
pub use document::{Document, Sheet, parameters, spelled};
pub use format::Format;
pub use markdown::{legend, markdown_paragraph, markdown_table};
pub use scene::scene_lines;

use self::document::{PAGE, Run};
use crate::model::outcome::View;
use crate::model::outcome::{Finding, Outcome};
use crate::model::{Focus, Pane, Session, Walk, versus};
use crate::words::{Voice, text};

impl Document<'_> {
    /// Writes in any format but SVG. `findings` is called once the rows are out.
    pub fn write(
        self,
        format: Format,
        findings: impl FnOnce() -> Vec<Finding>,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match format {
            Format::Json => json::write(self, findings, out),
            Format::Csv => csv::write(self, out),
            Format::Markdown => markdown::write(self, findings, out),
            Format::Text | Format::Svg => plain::write(self, findings, out),
        }
    }
}

/// One pane's finished result, ready to print.
pub struct Printout<'a> {
    pub pane: &'static Pane,
    pub session: &'a Session,
    pub outcome: &'a Outcome,
    pub focus: Focus,
    /// Print this table alone.
    pub table: Option<&'a str>,
    pub voice: Voice,
}

/// The one table that a report needs, if it is not to have them all.
pub fn only_table<'a>(format: Format, asked: Option<&'a str>, view: &View) -> Option<&'a str> {
    match format {
        Format::Svg => Some(view.table.name),
        Format::Csv => asked.or(Some(view.table.name)),
        _ => asked,
    }
}

impl Printout<'_> {
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let Self { pane, session, outcome, focus, table, voice } = *self;
        let view = focus.view(pane, session);
        if format == Format::Svg {
            return svg::write(outcome, view, focus.row, voice.language, out);
        }
        let only = only_table(format, table, view);
        let is_aside = |sheet: &Sheet| format == Format::Text && only.is_none() && sheet.schema != view.table;
        let sheets_of = |outcome| {
            let all = sheets(outcome, only, format, voice).into_iter();
            all.map(|sheet| if is_aside(&sheet) { sheet.without_long_code() } else { sheet }).collect()
        };
        let pinned = outcome.versus.iter().map(|pin| Run {
            name: pin.name.clone(),
            parameters: parameters(pane.specs(), &pin.settings),
            sheets: sheets_of(&pin.outcome),
        });
        let document = Document {
            name: pane.name,
            heading: Some(text!("report-heading", title = pane.title, question = pane.question)),
            parameters: parameters(pane.specs(), &session.resolved(pane)),
            reading: outcome.reading.as_ref(),
            sheets: sheets_of(outcome),
            versus: pinned.collect(),
            voice,
        };
        document.write(
            format,
            || [versus::findings(outcome, view, focus.row), outcome.findings.clone()].concat(),
            out,
        )
    }
}

/// A walk-through at its present step, or one table of it.
pub fn write_walk(
    walk: &Walk,
    table: Option<&str>,
    format: Format,
    voice: Voice,
    out: &mut dyn Write,
) -> io::Result<()> {
    if format == Format::Svg {
        return svg::write_walk(walk, voice.language, out);
    }
    let topic = walk.topic;
    let outcome = walk.outcome();
    let document = Document {
        name: topic.name,
        heading: Some(text!("report-heading", title = topic.title, question = topic.question)),
        parameters: parameters(topic.specs(), &walk.settings),
        reading: None,
        sheets: sheets(&outcome, table, format, voice),
        versus: Vec::new(),
        voice,
    };
    document.write(format, || outcome.findings.clone(), out)
}

/// All the tables of an outcome, or the only one that is wanted.
fn sheets<'a>(outcome: &'a Outcome, only: Option<&str>, format: Format, voice: Voice) -> Vec<Sheet<'a>> {
    let is_for_people = matches!(format, Format::Text | Format::Markdown);
    let mut sheets = Vec::new();
    for table in outcome.tables.iter().filter(|table| only.is_none_or(|name| name == table.schema.name)) {
        let most_rows = if is_for_people && !sheets.is_empty() { PAGE } else { usize::MAX };
        sheets.push(Sheet::of(table, most_rows, voice));
    }
    sheets
}
