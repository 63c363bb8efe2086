//! Text that quotes figures from the run: `{table.column}`, or `{table.3.column}` for the third row.

use super::mistake::Cause;
use crate::model::outcome::{Basis, Cell, Outcome, Role, Schema};
use crate::words::Text;

#[derive(Clone, Debug, Default)]
pub struct Template {
    pub line: usize,
    parts: Vec<Segment>,
}

#[derive(Clone, Debug)]
enum Segment {
    Text(String),
    Figure { table: &'static Schema, row: usize, column: usize },
}

impl Template {
    /// `{{` and `}}` stand for braces.
    pub(super) fn parse(mut text: &str, line: usize, tables: &[&'static Schema]) -> Result<Self, Cause> {
        let mut parts = Vec::new();
        while let Some((before, rest)) = text.split_once('{') {
            parts.push(Segment::Text(before.replace("}}", "}")));
            if let Some(rest) = rest.strip_prefix('{') {
                parts.push(Segment::Text("{".to_owned()));
                text = rest;
            } else {
                let (path, rest) = rest.split_once('}').ok_or(Cause::UnclosedBrace)?;
                parts.push(figure(path, tables)?);
                text = rest;
            }
        }
        parts.push(Segment::Text(text.replace("}}", "}")));
        Ok(Self { line, parts })
    }

    pub fn is_empty(&self) -> bool {
        self.parts.iter().all(|part| matches!(part, Segment::Text(text) if text.is_empty()))
    }

    pub fn quotes(&self) -> bool {
        self.first_figure().is_some()
    }

    fn first_figure(&self) -> Option<(&'static Schema, usize, usize)> {
        self.parts.iter().find_map(|part| match *part {
            Segment::Figure { table, row, column } => Some((table, row, column)),
            Segment::Text(_) => None,
        })
    }

    /// The heading of its first figure's column, if the run has that figure.
    pub fn heading(&self, outcome: Option<&Outcome>) -> Option<Text> {
        let (table, row, column) = self.first_figure()?;
        let cell = &outcome?.table(table)?.rows.get(row)?[column];
        (*cell != Cell::Empty).then(|| table.columns[column].marked_heading())
    }

    /// What its first figure is: a measurement, theory, or neither.
    pub fn role(&self) -> Role {
        match self.first_figure().map(|(table, _, column)| table.columns[column].basis) {
            Some(Basis::Measured) => Role::Measured(0),
            Some(Basis::Theory) => Role::Theory,
            Some(Basis::Given) | None => Role::Chosen,
        }
    }

    /// The text with its figures, or with `…` for those that the run has not reached.
    pub fn fill(&self, outcome: Option<&Outcome>) -> Text {
        let shown = |part: &Segment| match *part {
            Segment::Text(ref text) => text.into(),
            Segment::Figure { table, row, column } => {
                let table =
                    outcome.and_then(|outcome| outcome.table(table)).filter(|table| row < table.rows.len());
                table.map_or("…".into(), |table| table.displayed(row, column))
            }
        };
        Text::Joined(self.parts.iter().map(shown).collect())
    }

    pub(super) fn check_rows(&self, outcome: &Outcome) -> Result<(), Cause> {
        for part in &self.parts {
            let &Segment::Figure { table, row, .. } = part else { continue };
            let rows = outcome.table(table).map_or(0, |table| table.rows.len());
            if row >= rows {
                return Err(Cause::NoSuchRow { table, row: row + 1, rows });
            }
        }
        Ok(())
    }
}

fn figure(path: &str, tables: &[&'static Schema]) -> Result<Segment, Cause> {
    let malformed = || Cause::MalformedQuote(path.to_owned());
    let (table, row, column) = match path.trim().split('.').collect::<Vec<_>>()[..] {
        [table, column] => (table, "1", column),
        [table, row, column] => (table, row, column),
        _ => return Err(malformed()),
    };
    let row = row.parse::<usize>().ok().and_then(|row| row.checked_sub(1)).ok_or_else(malformed)?;
    let Some(&table) = tables.iter().find(|schema| schema.name == table) else {
        let tables = tables.iter().map(|schema| schema.name).collect();
        return Err(Cause::NoSuchTable { name: table.to_owned(), tables });
    };
    let column =
        table.position(column).ok_or_else(|| Cause::NoSuchColumn { table, name: column.to_owned() })?;
    Ok(Segment::Figure { table, row, column })
}
