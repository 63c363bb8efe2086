//! The choices that both a source and a fault name.

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A document a line.
    Lines,
    /// JSON Lines, or JSON in any of the usual layouts.
    Json,
    /// CSV, TSV and their kin.
    Csv,
    /// Parquet.
    Parquet,
    /// One document.
    Files,
}

impl Input {
    /// Whether its documents are records, which have fields.
    pub fn has_records(self) -> bool {
        matches!(self, Self::Json | Self::Csv | Self::Parquet)
    }
}

/// What a [`Note`](super::Note) is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To choose the copy that is kept, as `--prefer max:FIELD` does.
    Preference,
    /// To tell which documents are true duplicates, as `--label-field` does.
    Label,
}
