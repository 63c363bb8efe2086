//! What can go wrong in reading, and where.

use std::io;
use std::path::{Path, PathBuf};

/// A fault in the data, with its place.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}{}: {}", .path.display(), .fault.line.map(|line| format!(", line {line}")).unwrap_or_default(), .fault)]
pub struct ReadError {
    pub path: PathBuf,
    pub fault: Fault,
}

/// A fault as a parser sees it, without the file's name.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Fault {
    pub line: Option<u64>,
    pub cause: String,
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into() }
    }

    pub fn at(line: u64, cause: impl Into<String>) -> Self {
        Self { line: Some(line), cause: cause.into() }
    }

    pub fn in_file(self, path: &Path) -> ReadError {
        ReadError { path: path.to_owned(), fault: self }
    }

    pub fn missing_field<'a>(
        line: u64,
        name: &str,
        flag: &str,
        present: impl Iterator<Item = &'a str>,
    ) -> Self {
        let present: Vec<String> = present.take(20).map(|name| format!("“{:.40}”", name.trim())).collect();
        let present = if present.is_empty() { "none".to_owned() } else { present.join(", ") };
        Self::at(
            line,
            format!("there is no field “{name}”; choose one with {flag}. The fields are {present}"),
        )
    }
}

/// The decoder hands its faults through the parsers inside an `io::Error`.
impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        error.downcast().unwrap_or_else(|other: io::Error| match other.kind() {
            io::ErrorKind::NotFound => Self::new("there is no such file or folder"),
            _ => Self::new(other.to_string()),
        })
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
