//! What can go wrong in reading, and where.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::kinds::{Input, Purpose};

/// A fault, and the file or folder that has it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{}: {}", .path.display(), .fault.place.map(|place| format!(", {place}")).unwrap_or_default(), .fault.cause)]
pub struct ReadError {
    /// The path as it was given, or beneath the folder that was.
    pub path: PathBuf,
    /// What is wrong with it.
    pub fault: Fault,
}

/// What is wrong within one file.
#[derive(Clone, Debug)]
pub struct Fault {
    /// Where, unless it concerns the whole file.
    pub place: Option<Place>,
    /// What.
    pub cause: Cause,
    /// Whether it spoils only one record, which [`Source::skip_bad`](super::Source) would pass over.
    pub is_skippable: bool,
}

/// A place in a file, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Place {
    /// A line of text.
    #[error("line {0}")]
    Line(u64),
    /// A record of a format whose lines mean nothing.
    #[error("record {0}")]
    Record(u64),
}

/// The kinds of fault.
#[derive(Clone, Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Cause {
    #[error("{0}")]
    Io(Arc<io::Error>),
    #[error("cut off or damaged ({0})")]
    Damaged(String),
    #[error("changed while it was in use")]
    Changed,
    #[error("cannot keep a temporary file in this folder ({0}); set TMPDIR to another")]
    Temporary(Arc<io::Error>),
    #[error("not valid {0}")]
    Encoding(&'static str),
    #[error("not text")]
    Binary,
    #[error("over the limit of {0} bytes")]
    TooLarge(usize),
    #[error("a format that is not read: {0:?}")]
    Foreign(Foreign),
    #[error("seems to hold {0:?}")]
    LooksLike(Input),
    #[error("holds mostly {0:?}, and other files too")]
    MixedFolder(Input),
    #[error("no document")]
    NoDocuments,
    #[error("{0:?} is set, and no file has a use for it")]
    Unused(Setting),
    #[error("no field {name}")]
    NoField { setting: Setting, name: String, present: Vec<String>, input: Input },
    #[error("field {name} may be a column's name or its number")]
    NumberedField { setting: Setting, name: String },
    #[error("field {name} holds other fields")]
    NotText { setting: Setting, name: String, inner: Vec<String> },
    #[error("broken JSON at column {column}")]
    BrokenJson { column: usize },
    #[error("JSON that is never closed")]
    UnclosedJson,
    #[error("JSON that is nested too deeply")]
    TooDeep,
    #[error("more JSON after the list of records")]
    AfterList,
    #[error("several lists of records: {0:?}")]
    SeveralLists(Vec<String>),
    #[error("{found} cells in place of {expected}")]
    RowWidth { found: usize, expected: usize },
    #[error("a quote that is never closed")]
    UnclosedQuote,
    #[error("text after a closing quote")]
    AfterQuote,
    #[error("quotes that may enclose a cell or be text")]
    UnclearQuoting,
    #[error("several delimiters fit: {0:?}")]
    UnclearDelimiter(Vec<u8>),
}

/// A part of a [`Source`](super::Source) that only some formats have a use for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "they are the fields of the same names")]
pub enum Setting {
    Field,
    IdField,
    Note(Purpose),
    Header,
    Delimiter,
    Quoting,
    Encoding,
}

/// What people keep their documents in, and this does not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    /// A tar archive.
    Tar,
    /// A zip, 7z, RAR or LZ4 archive.
    Archive,
    /// A web archive: WARC, WET or WAT.
    Warc,
    /// A workbook of a spreadsheet program.
    Spreadsheet,
    /// A PDF or a word processor's file.
    Paged,
    /// Arrow, Avro, ORC or SQLite.
    Table,
    /// XML.
    Xml,
}

impl ReadError {
    /// The failure of a temporary file, such as a spool's. Its path is their folder.
    pub(crate) fn temporary(error: io::Error) -> Self {
        Self { path: std::env::temp_dir(), fault: Cause::temporary(error).into() }
    }
}

impl Cause {
    pub(super) fn temporary(error: io::Error) -> Self {
        Self::Temporary(Arc::new(error))
    }

    pub(super) fn at(self, place: Place) -> Fault {
        Fault { place: Some(place), cause: self, is_skippable: false }
    }

    pub(super) fn on_line(self, line: u64) -> Fault {
        self.at(Place::Line(line))
    }
}

impl Fault {
    pub(super) fn in_file(self, path: &Path) -> ReadError {
        let path =
            if matches!(self.cause, Cause::Temporary(_)) { std::env::temp_dir() } else { path.to_owned() };
        ReadError { path, fault: self }
    }
}

impl From<Cause> for Fault {
    fn from(cause: Cause) -> Self {
        Self { place: None, cause, is_skippable: false }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Cause::Io(Arc::new(error)).into()
    }
}

/// Why a parser stops before the end of its input.
#[derive(Debug)]
pub enum Halt {
    /// The limit is reached, or nobody is listening any more.
    Enough,
    Fault(Fault),
}

impl<E: Into<Fault>> From<E> for Halt {
    fn from(error: E) -> Self {
        Self::Fault(error.into())
    }
}
