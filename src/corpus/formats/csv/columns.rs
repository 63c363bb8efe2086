//! The columns that hold the text and the id.

use super::rows::Row;
use crate::corpus::error::{Cause, Fault, Setting};
use crate::corpus::fields;
use crate::corpus::source::{Input, Source};

pub struct Columns {
    pub texts: Vec<usize>,
    pub id: Option<usize>,
    pub note: Option<usize>,
    pub width: usize,
}

impl Columns {
    /// From the header or, if there is none, from the first row.
    pub fn of(first: &Row, source: &Source) -> Result<Self, Fault> {
        if let Some(fault) = &first.fault {
            return Err(fault.clone());
        }
        let names = match source.header {
            Some(false) => (1..=first.width()).map(|number| number.to_string()).collect(),
            _ => first.names(),
        };
        let find = |name: &str| fields::find(names.iter().map(String::as_str), name);
        let require = |name: &str, setting| {
            find(name).ok_or_else(|| {
                let present = names.iter().map(|name| name.trim().to_owned()).collect();
                Cause::NoField { setting, name: name.to_owned(), present, input: Input::Csv }
                    .on_line(first.line)
            })
        };
        let texts = source.text_fields().into_iter().map(|name| require(name, Setting::Field));
        let texts = texts.collect::<Result<_, _>>()?;
        let id = match source.required_id_field() {
            Some(name) => Some(require(name, Setting::IdField)?),
            None => find(source.id_field()),
        };
        let note = source.note.as_ref().map(|note| require(&note.field, note.setting())).transpose()?;
        Ok(Self { texts, id, note, width: first.width() })
    }

    /// Spreadsheets leave out empty cells at the end of a row, and add some too.
    pub fn check(&self, row: &Row) -> Result<(), Fault> {
        if let Some(fault) = &row.fault {
            return Err(fault.clone());
        }
        let is_short = self.texts.iter().chain(&self.id).any(|&column| column >= row.width());
        let is_long = (self.width..row.width()).any(|column| !row.is_blank(column));
        if is_short || is_long {
            return Err(Cause::RowWidth { found: row.width(), expected: self.width }.on_line(row.line));
        }
        Ok(())
    }
}
