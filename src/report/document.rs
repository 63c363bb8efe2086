//! What a report holds, whatever its format.

use crate::model::outcome::{Cell, Column, Format, Reading, Schema, Table};
use crate::model::param::{Settings, Spec, Value};
use crate::words::layout::printable;
use crate::words::width::width;
use crate::words::{Key, Language, Text, Voice, text};

/// The language of the cells in JSON and CSV, on which scripts rely.
pub const FOR_SCRIPTS: Language = Language::English;

/// A person reads the first table whole, and wants no more than a page of each other.
pub const PAGE: usize = 25;

/// What the marks before the headings mean.
pub const LEGEND: Key = Key::new("report-legend");

/// Everything that a printed report holds, apart from its findings.
pub struct Document<'a> {
    pub name: &'static str,
    /// For people. A bare list of rows, meant for a pipe, has none.
    pub heading: Option<Text>,
    pub parameters: Vec<(&'static Spec, Option<Value>)>,
    pub reading: Option<&'a Reading>,
    pub sheets: Vec<Sheet<'a>>,
    /// The pinned runs.
    pub versus: Vec<Run<'a>>,
    pub voice: Voice,
}

pub struct Run<'a> {
    /// What sets it apart.
    pub name: Text,
    pub parameters: Vec<(&'static Spec, Option<Value>)>,
    pub sheets: Vec<Sheet<'a>>,
}

/// The present run's sheets and then each pinned run's, with their headings.
pub fn headed<'a>(sheets: Vec<Sheet<'a>>, versus: Vec<Run<'a>>) -> Vec<(Text, Sheet<'a>)> {
    let mut all: Vec<_> = sheets.into_iter().map(|sheet| (sheet.heading(), sheet)).collect();
    for Run { name, sheets, .. } in versus {
        for sheet in sheets {
            all.push((text!("report-pinned-table", table = sheet.heading(), name = &name), sheet));
        }
    }
    all
}

impl Document<'_> {
    /// `hashes 64, trials 200`.
    pub(super) fn parameter_line(&self) -> Text {
        let shown = |(spec, value): &(&Spec, Option<Value>)| {
            let value = spec.kind.marked(spec.kind.shown(value.as_ref()?));
            Some(text!("report-parameter", name = spec.name, label = spec.label, value = value))
        };
        Text::commas(self.parameters.iter().filter_map(shown))
    }
}

/// A table on its way out.
pub struct Sheet<'a> {
    pub schema: &'static Schema,
    /// The columns that people are shown, each with the width of its widest cell.
    pub columns: Vec<(usize, usize)>,
    pub rows: Box<dyn Iterator<Item = Vec<Cell>> + 'a>,
    /// What was left out for people's sake.
    pub note: Option<Text>,
}

impl<'a> Sheet<'a> {
    pub(super) fn of(table: &'a Table, most_rows: usize, voice: Voice) -> Self {
        let shown = table.rows.len().min(most_rows);
        let widest = |column: usize| {
            let widths = (0..shown).map(|row| width(&spelled(voice, table.displayed(row, column))));
            widths.max().unwrap_or(0)
        };
        let note = match table.rows.len() - shown {
            _ if table.rows.is_empty() => Some(text!("report-no-rows")),
            0 => None,
            left => Some(text!("report-more-rows", rows = left, table = table.schema.name)),
        };
        Self {
            schema: table.schema,
            columns: table.grid_columns().into_iter().map(|column| (column, widest(column))).collect(),
            rows: Box::new(table.rows[..shown].iter().cloned()),
            note,
        }
    }

    /// The same sheet without its code, if that would bury the rest of a report.
    pub(super) fn without_long_code(self) -> Self {
        let columns = self.schema.columns;
        let mut rows: Vec<Vec<Cell>> = self.rows.collect();
        let lines = rows.iter().flat_map(|row| code_in(columns, row)).flat_map(str::lines).count();
        let mut note = self.note;
        if lines > 4 * PAGE {
            for row in &mut rows {
                for (_, cell) in columns.iter().zip(row).filter(|(column, _)| column.format == Format::Code) {
                    *cell = Cell::Empty;
                }
            }
            note = Some(text!("report-no-programs", table = self.schema.name));
        }
        Self { rows: Box::new(rows.into_iter()), note, ..self }
    }

    /// It holds the name that `--table` takes.
    pub(super) fn heading(&self) -> Text {
        text!("report-table", name = self.schema.name, title = self.schema.title)
    }
}

/// The cells of a row that are printed as blocks of their own.
pub fn code_in<'a>(columns: &'a [Column], row: &'a [Cell]) -> impl Iterator<Item = &'a str> {
    columns.iter().zip(row).filter_map(|(column, cell)| match cell {
        Cell::Text(code) if column.format == Format::Code => Some(code.as_str()),
        _ => None,
    })
}

/// The parameters that have an effect, with their values.
pub fn parameters(specs: Vec<&'static Spec>, settings: &Settings) -> Vec<(&'static Spec, Option<Value>)> {
    specs.into_iter().filter(|spec| settings.uses(spec)).map(|spec| (spec, settings.value(spec))).collect()
}

/// Text as it may be printed, on one line. Unlike the dashboard, a report keeps emoji sequences.
pub fn spelled(voice: Voice, text: impl Into<Text>) -> String {
    let said = voice.language.say(text);
    // Most cells of a long list are like this, and need no copy.
    if said.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return said;
    }
    printable(&voice.symbols.spell(&said)).into_owned()
}
