//! What can go wrong in writing.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::corpus::error::{Cause, Fault, ReadError};

/// Why there is no output. Each `path` is the output's, as it was given.
#[derive(Clone, Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum WriteError {
    #[error("{}: it exists", .path.display())]
    Exists { path: PathBuf },
    #[error("{}: it lies inside the input {}", .path.display(), .input.display())]
    InsideInput { path: PathBuf, input: PathBuf },
    #[error("{}: there is no folder {}", .path.display(), .folder.display())]
    NoFolder { path: PathBuf, folder: PathBuf },
    #[error("the output needs the name of a file or a folder")]
    NoName,
    #[error("{}: the name promises another format or packing; {} would fit", .path.display(), .fitting.display())]
    MisleadingName { path: PathBuf, fitting: PathBuf },
    #[error("{}: the name is a file's, and the output a folder; {} would fit", .path.display(), .fitting.display())]
    NamedLikeFile { path: PathBuf, fitting: PathBuf },
    #[error("{}: {error}", .path.display())]
    Io { path: PathBuf, error: Arc<io::Error> },
    /// An input could not be read again, or has changed.
    #[error(transparent)]
    Input(#[from] ReadError),
    #[error("the documents were not read from the output's source")]
    OtherSource,
    #[error("cancelled")]
    Cancelled,
}

impl WriteError {
    pub(super) fn io(path: &Path, error: io::Error) -> Self {
        Self::Io { path: path.to_owned(), error: Arc::new(error) }
    }
}

/// What can stop the writing of one file, before the paths are added.
#[derive(Debug)]
pub enum Failure {
    Reading(Fault),
    Writing(io::Error),
    Cancelled,
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self::Reading(cause.into())
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Reading(fault)
    }
}
