//! Which data to read, and how.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};

use super::error::Setting;
pub use super::kinds::{Input, Purpose};
use super::stamp::StampedFile;

/// The path that stands for the corpus inside the program.
pub const SAMPLE: &str = ":sample";

/// The path that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// One more field, whose text comes with each document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    /// Its path, as for [`Source::id_field`](field@Source::id_field).
    pub field: String,
    /// A fault names it as [`Setting::Note`] with this purpose.
    pub purpose: Purpose,
}

impl Note {
    pub(super) fn setting(&self) -> Setting {
        Setting::Note(self.purpose)
    }
}

/// Marks a source that will be read a second time, and holds the copies of its pipes.
#[derive(Clone, Debug)]
pub struct Rereading(pub(super) Arc<[Arc<StampedFile>]>);

impl PartialEq for Rereading {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Rereading {}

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
    /// Whether the settings were made for other files. Those that these have no use for are then no fault.
    pub is_borrowed: bool,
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
    /// Only [`Output::source`](super::Output::source) sets this.
    pub rereading: Option<Rereading>,
}

impl Source {
    /// These paths, with everything else at its default.
    pub fn new(paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        Self {
            paths: paths.into_iter().map(Into::into).collect(),
            input: None,
            fields: Vec::new(),
            id_field: None,
            is_borrowed: false,
            note: None,
            header: None,
            delimiter: None,
            quoting: None,
            encoding: UTF_8,
            skip_bad: false,
            limit: None,
            rereading: None,
        }
    }

    /// Whether some of it comes through a pipe, and so can be read only once.
    pub fn is_stream(&self) -> bool {
        self.paths.iter().any(|path| is_stream(path))
    }

    pub(super) fn copy_of(&self, pipe: &Path) -> Option<&Arc<StampedFile>> {
        self.rereading.as_ref()?.0.iter().find(|copy| copy.path == pipe)
    }

    pub(super) fn text_fields(&self) -> Vec<&str> {
        if self.fields.is_empty() { vec!["text"] } else { self.fields.iter().map(String::as_str).collect() }
    }

    pub(super) fn note_field(&self) -> Option<&str> {
        self.note.as_ref().map(|note| note.field.as_str())
    }

    /// The id field, if it is a fault that the records lack it.
    pub(super) fn required_id_field(&self) -> Option<&String> {
        self.id_field.as_ref().filter(|_| !self.is_borrowed)
    }

    pub(super) fn id_field(&self) -> &str {
        self.id_field.as_deref().unwrap_or("id")
    }
}

pub fn is_stream(path: &Path) -> bool {
    path == Path::new(STANDARD_INPUT)
        || path.metadata().is_ok_and(|entry| !entry.is_file() && !entry.is_dir())
}
