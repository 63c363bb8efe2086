//! Which data to read, and how.

use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};

/// The path that stands for the corpus inside the program.
pub const SAMPLE: &str = ":sample";

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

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

/// One more field, whose text comes with each document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// Its path, as for [`Source::id_field`].
    pub field: String,
    /// A fault names it as [`Setting::Note`](super::Setting) with this purpose.
    pub purpose: Purpose,
}

/// What a [`Note`] is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// To choose the copy that is kept, as `--prefer max:FIELD` does.
    Preference,
    /// To tell which documents are true duplicates, as `--label-field` does.
    Label,
}

/// Files and folders to read. Whatever is `None` is taken from the files themselves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// They are read in this order.
    pub paths: Vec<PathBuf>,
    /// The format of every file.
    pub input: Option<Input>,
    /// The fields whose texts are joined, such as `meta.body` or `turns[].say`. Without any, `text`.
    pub fields: Vec<String>,
    /// The field that names a record. Without it, `id` where there is one.
    pub id_field: Option<String>,
    /// A field to read beside the text and the id.
    pub note: Option<Note>,
    /// Whether a CSV file has a header. Without one, its columns are `1`, `2` and so on.
    pub header: Option<bool>,
    /// What separates the cells of a CSV file.
    pub delimiter: Option<u8>,
    /// Whether quotes enclose the cells of a CSV file.
    pub quoting: Option<bool>,
    /// The encoding of a file without a byte-order mark.
    pub encoding: &'static Encoding,
    /// Whether broken records are counted and passed over, in place of ending the reading.
    pub skip_bad: bool,
    /// The most documents to read.
    pub limit: Option<u64>,
}

impl Source {
    /// These paths, with everything else at its default.
    pub fn new(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self {
            paths: paths.into_iter().map(Into::into).collect(),
            input: None,
            fields: Vec::new(),
            id_field: None,
            note: None,
            header: None,
            delimiter: None,
            quoting: None,
            encoding: UTF_8,
            skip_bad: false,
            limit: None,
        }
    }

    /// Whether some of it comes through a pipe, and so can be read only once.
    pub fn is_stream(&self) -> bool {
        let is_pipe = |path: &Path| path.metadata().is_ok_and(|entry| !entry.is_file() && !entry.is_dir());
        self.paths.iter().any(|path| path == Path::new(STANDARD_INPUT) || is_pipe(path))
    }

    pub(super) fn text_fields(&self) -> Vec<&str> {
        if self.fields.is_empty() { vec!["text"] } else { self.fields.iter().map(String::as_str).collect() }
    }

    pub(super) fn note_field(&self) -> Option<&str> {
        self.note.as_ref().map(|note| note.field.as_str())
    }

    pub(super) fn id_field(&self) -> &str {
        self.id_field.as_deref().unwrap_or("id")
    }
}
