//! One file of a corpus.

use std::fs::Metadata;
use std::path::PathBuf;

use super::source::Input;

#[derive(Default)]
pub struct Part {
    pub path: PathBuf,
    /// The path as it was given, or from the folder that was.
    pub name: String,
    /// Its format, if a flag or its folder has settled that.
    pub input: Option<Input>,
    /// Of the file itself, behind any link. Standard input and the sample have none.
    pub metadata: Option<Metadata>,
    pub is_link: bool,
}

impl Part {
    pub fn length(&self) -> u64 {
        self.metadata.as_ref().map_or(0, Metadata::len)
    }
}
