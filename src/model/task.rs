//! Work that a pane can start and that leaves a file, such as the cleaned corpus.

use std::path::Path;

use super::param::{Settings, Spec};
use super::stop::Stop;
use super::watch::Watch;
use crate::words::{Key, Text};

#[derive(Debug)]
pub struct Task {
    /// The command that does the same, given `--output`.
    pub command: &'static str,
    /// Of the prompt for the path.
    pub title: Key,
    pub hint: Key,
    /// Its parameters. They may belong to several panes.
    pub specs: fn() -> Vec<&'static Spec>,
    /// A path to write to, or why the task cannot be done.
    pub offer: fn(&Settings) -> Result<String, Text>,
    /// Says what it wrote.
    pub run: fn(&Settings, &Path, &Watch) -> Result<Text, Stop>,
}
