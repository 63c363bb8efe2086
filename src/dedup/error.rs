//! Why a search has no result.

use std::io;
use std::sync::Arc;

use super::progress::Cancelled;
use crate::corpus::{ReadError, WriteError};

/// Why a search ended early.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The corpus has a fault.
    #[error(transparent)]
    Read(#[from] ReadError),
    /// The corpus that it is checked against has a fault.
    #[error(transparent)]
    ReadAgainst(ReadError),
    /// The output was refused, or could not be written.
    #[error(transparent)]
    Write(#[from] WriteError),
    /// A temporary file could not be made, written or read.
    #[error("temporary file: {0}")]
    Temporary(Arc<io::Error>),
    /// The few bytes of each document that must stay in memory are more than the budget.
    #[error("{documents} documents need a budget of {needed} bytes")]
    OverBudget {
        /// How many had been read.
        documents: usize,
        /// The least budget for those.
        needed: u64,
    },
    /// There are more documents than 32 bits can number.
    #[error("more than {} documents", u32::MAX)]
    TooMany,
    /// The field that chooses the copy to keep holds both numbers and other text.
    #[error("the preferred field holds both {number} and {text:?}")]
    MixedField {
        /// One of its numbers.
        number: String,
        /// One of its other values.
        text: String,
    },
    /// The callback called it off.
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Temporary(Arc::new(error))
    }
}
