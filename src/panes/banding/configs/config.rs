//! What one tool gets: code, or the reason why there is none.

use crate::model::outcome::{Cell, Code, Figure, row};
use crate::sketch::banding::Banding;
use crate::words::{Text, text};

pub struct Config {
    tool: &'static str,
    banding: Option<Banding>,
    code: Option<String>,
    /// What to watch for, or why there is no code.
    note: Text,
}

impl Config {
    /// Python that runs with this banding.
    pub fn code(tool: &'static str, banding: Banding, code: String, note: impl Into<Text>) -> Self {
        Self { tool, banding: Some(banding), code: Some(code), note: note.into() }
    }

    /// A sentence in place of code, for a tool that cannot do what the pane measured.
    pub fn sentence(tool: &'static str, why: impl Into<Text>) -> Self {
        Self { tool, banding: None, code: None, note: why.into() }
    }

    pub fn row(&self) -> Vec<Cell> {
        let bands = self.banding.map(|banding| banding.bands);
        let rows = self.banding.map(|banding| banding.rows);
        row![self.tool, self.code.as_deref(), self.note.clone(), bands, rows]
    }

    pub fn figure(self) -> Figure {
        match self.code {
            Some(text) => {
                Code { title: text!("banding-python-for", tool = self.tool), text, chart: None }.into()
            }
            None => Figure::Absent(self.note),
        }
    }
}
