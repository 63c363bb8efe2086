//! What leaves the dashboard as a file.

use std::io::ErrorKind;
use std::path::Path;

use super::components::page::Pages;
use super::workspace::Workspace;
use crate::report::save::{self, Existing};
use crate::report::{self, Format, Printout};
use crate::words::symbols::Symbols;
use crate::words::{Language, Text, Voice, text};

pub enum Saved {
    Yes,
    /// Not, as the file is there and may not be replaced.
    Exists,
}

pub fn save(
    pages: &Pages,
    workspace: &Workspace,
    path: &Path,
    existing: Existing,
    language: Language,
) -> Result<Saved, Text> {
    let format = path.extension().and_then(|extension| Format::named(&extension.to_string_lossy()));
    let format = format.ok_or_else(|| text!("save-extension"))?;
    let voice = Voice { language, symbols: Symbols::Unicode };
    let written = if let Some(walk) = pages.walk() {
        save::atomically(path, existing, |out| report::write_walk(walk, None, format, voice, out))
    } else {
        let shown = pages.pane().map(|screen| screen.read(workspace));
        let finished = shown.and_then(|shown| Some((shown.pane, shown.focus(), shown.run().finished()?)));
        let (pane, focus, outcome) = finished.ok_or_else(|| text!("save-unfinished"))?;
        let printout = Printout { pane, session: &workspace.session, outcome, focus, table: None, voice };
        save::atomically(path, existing, |out| printout.write(format, out))
    };
    match written {
        Ok(()) => Ok(Saved::Yes),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(Saved::Exists),
        Err(error) => Err(text!("save-failed", path = Text::path(path), cause = save::cause(&error))),
    }
}
