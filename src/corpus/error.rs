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
    pub remedy: Option<Remedy>,
}

/// The flag that would mend a fault, and the values that it might take.
#[derive(Clone, Debug)]
pub struct Remedy {
    pub flag: &'static str,
    pub choices: Vec<String>,
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { line: None, cause: cause.into(), remedy: None }
    }

    pub fn at(line: u64, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    #[must_use]
    pub fn mended_by<'a>(self, flag: &'static str, choices: impl IntoIterator<Item = &'a str>) -> Self {
        let choices = choices.into_iter().take(200).map(|choice| choice.trim().to_owned()).collect();
        Self { remedy: Some(Remedy { flag, choices }), ..self }
    }

    pub fn in_file(self, path: &Path) -> ReadError {
        ReadError { path: path.to_owned(), fault: self }
    }

    pub fn missing_field<'a>(
        line: u64,
        name: &str,
        flag: &'static str,
        present: impl Iterator<Item = &'a str> + Clone,
    ) -> Self {
        let listed: Vec<String> =
            present.clone().take(20).map(|name| format!("“{:.40}”", name.trim())).collect();
        let listed = if listed.is_empty() { "none".to_owned() } else { listed.join(", ") };
        Self::at(
            line,
            format!("there is no field “{name}”; choose one with --{flag}. The fields are {listed}"),
        )
        .mended_by(flag, present)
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
