//! From paths to sets.

use std::borrow::Cow;

use super::progress::{Cancelled, OnProgress, Stage, report};
use crate::corpus::{Collection, ReadError, Reader, SetRule, Source};

/// Why a corpus was not read.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Unread {
    /// A file has a fault.
    #[error(transparent)]
    Fault(#[from] ReadError),
    /// The callback called the reading off.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

/// Reads every document of a source, and keeps its set and its id.
///
/// # Errors
/// If the data has a fault, or the callback cancels.
pub fn read(source: Source, rule: SetRule, on_progress: OnProgress) -> Result<Collection, Unread> {
    let mut reader = Reader::open(source, |id| Cow::Borrowed(id));
    Collection::gather(rule, |_| {
        report(on_progress, Stage::Reading, reader.progress.share)?;
        Ok(reader.next()?)
    })
}
