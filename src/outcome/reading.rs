//! An account of the corpus that a result rests on.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub name: String,
    /// `740 documents, median set 213, none skipped`.
    pub counts: String,
    /// How it was read. Like the warnings, these are sentences without their full stops.
    pub notes: Vec<String>,
    /// What was passed over, and may have been wanted.
    pub warnings: Vec<String>,
}

impl fmt::Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.name, self.counts)?;
        self.warnings.iter().chain(&self.notes).try_for_each(|sentence| write!(out, ". {sentence}"))
    }
}
