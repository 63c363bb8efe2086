//! A result as text, Markdown, CSV, JSON or SVG. Rows are taken from an iterator, so a list of
//! pairs that would not fit in memory prints in the same way as a table of four.

mod command;
mod csv;
mod json;
mod markdown;
pub mod save;
mod svg;
mod text;

use std::io::{self, Write};

pub use command::command;

use crate::model::outcome::{Cell, Finding, Outcome, Schema, Table};
use crate::model::param::{Settings, Spec, Value};
use crate::model::{Focus, Pane, Session};
use crate::words::layout::printable;
use crate::words::symbols::Symbols;
use crate::words::width::width;
use crate::words::{Language, Voice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Markdown,
    Csv,
    Json,
    Svg,
}

impl Format {
    /// Each format with its name and its file extension.
    pub const ALL: [(Self, &str, &str); 5] = [
        (Self::Svg, "svg", "svg"),
        (Self::Csv, "csv", "csv"),
        (Self::Markdown, "markdown", "md"),
        (Self::Json, "json", "json"),
        (Self::Text, "text", "txt"),
    ];

    /// The format with this name or extension.
    pub fn named(name: &str) -> Option<Self> {
        let is_named = |(_, long, short): &(Self, &str, &str)| {
            long.eq_ignore_ascii_case(name) || short.eq_ignore_ascii_case(name)
        };
        Self::ALL.into_iter().find(is_named).map(|(format, ..)| format)
    }
}

/// Everything that a printed report holds, apart from its findings.
pub struct Document<'a> {
    pub name: &'static str,
    /// For people. A bare list of rows, meant for a pipe, has none.
    pub heading: Option<String>,
    pub parameters: Vec<(&'static Spec, Option<Value>)>,
    pub reading: Option<String>,
    pub sheets: Vec<Sheet<'a>>,
    /// For text and Markdown.
    pub symbols: Symbols,
}

/// A table on its way out.
pub struct Sheet<'a> {
    pub schema: &'static Schema,
    /// The columns that people are shown, each with the width of its widest cell.
    pub columns: Vec<(usize, usize)>,
    pub rows: Box<dyn Iterator<Item = Vec<Cell>> + 'a>,
    /// What was left out for people's sake.
    pub note: Option<String>,
}

impl<'a> Sheet<'a> {
    fn of(table: &'a Table, most: usize, symbols: Symbols) -> Self {
        let shown = table.rows.len().min(most);
        let widest = |column: usize| {
            (0..shown)
                .map(|row| width(&printable(&symbols.spell(&en(table.displayed(row, column))))))
                .max()
                .unwrap_or(0)
        };
        let left = table.rows.len() - shown;
        Self {
            schema: table.schema,
            columns: table.grid_columns().into_iter().map(|column| (column, widest(column))).collect(),
            rows: Box::new(table.rows[..shown].iter().cloned()),
            note: match left {
                _ if table.rows.is_empty() => Some("(no rows)".to_owned()),
                0 => None,
                _ => Some(format!("… and {left} more; --table {} prints them all.", table.schema.name)),
            },
        }
    }
}

/// The parameters that have an effect, with their values.
pub fn parameters(specs: Vec<&'static Spec>, settings: &Settings) -> Vec<(&'static Spec, Option<Value>)> {
    specs.into_iter().filter(|spec| settings.uses(spec)).map(|spec| (spec, settings.value(spec))).collect()
}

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
            Format::Csv => self.sheets.into_iter().take(1).try_for_each(|sheet| csv::write(sheet, out)),
            Format::Markdown => markdown::write(self, findings, out),
            Format::Text | Format::Svg => text::write(self, findings, out),
        }
    }

    /// `hashes 64, trials 200`.
    fn parameter_line(&self) -> String {
        let shown = |(spec, value): &(&Spec, Option<Value>)| {
            Some(format!("{} {}", spec.name, spec.kind.marked(spec.kind.shown(value.as_ref()?))))
        };
        self.parameters.iter().filter_map(shown).collect::<Vec<_>>().join(", ")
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

impl Printout<'_> {
    pub fn write(&self, format: Format, out: &mut dyn Write) -> io::Result<()> {
        let Self { pane, session, outcome, focus, table, voice: Voice { symbols, language } } = *self;
        let view = pane.views[focus.view_index(pane, session)];
        if format == Format::Svg {
            return svg::write(outcome, view, focus.row, out);
        }
        let only = table.or((format == Format::Csv).then_some(view.table.name));
        let tables = outcome.tables.iter().filter(|table| only.is_none_or(|name| name == table.schema.name));
        // A person reads the first table whole, and wants no more than a page of each other.
        let most = |place: usize| {
            if place > 0 && matches!(format, Format::Text | Format::Markdown) { 25 } else { usize::MAX }
        };
        let document = Document {
            name: pane.name,
            heading: Some(format!("{}: {}", language.say(pane.title), language.say(pane.question))),
            parameters: parameters(pane.specs(), &session.resolved(pane)),
            reading: outcome.reading.as_ref().map(|reading| {
                language.say(reading.headline())
                    + &reading
                        .remarks()
                        .map(|remark| format!(". {}", language.say(remark).trim_end_matches('.')))
                        .collect::<String>()
            }),
            sheets: tables.enumerate().map(|(place, table)| Sheet::of(table, most(place), symbols)).collect(),
            symbols,
        };
        document.write(format, || outcome.findings.clone(), out)
    }
}

const KEY: &str = "● measured, ─ theory; the rest is given or exact";

// TRANSITIONAL
pub fn en(text: impl Into<crate::words::Text>) -> String {
    Language::English.say(text)
}
