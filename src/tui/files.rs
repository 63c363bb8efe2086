//! What leaves the dashboard as a file.

use std::io::ErrorKind;
use std::path::Path;

use super::components::pane::PaneView;
use crate::report::save::{self, Existing};
use crate::report::{Format, Printout};
use crate::words::symbols::Symbols;
use crate::words::{Language, Text, Voice, text};

pub enum Saved {
    Yes,
    /// Not, as the file is there and may not be replaced.
    Exists,
}

pub fn save(shown: &PaneView, path: &Path, existing: Existing, language: Language) -> Result<Saved, Text> {
    let format = path.extension().and_then(|extension| Format::named(&extension.to_string_lossy()));
    let format = format.ok_or_else(|| text!("save-extension"))?;
    let outcome = shown.run().finished().ok_or_else(|| text!("save-unfinished"))?;
    let printout = Printout {
        pane: shown.pane,
        session: &shown.workspace.session,
        outcome,
        focus: shown.focus(),
        table: None,
        voice: Voice { language, symbols: Symbols::Unicode },
    };
    match save::atomically(path, existing, |out| printout.write(format, out)) {
        Ok(()) => Ok(Saved::Yes),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(Saved::Exists),
        Err(error) => Err(text!("save-failed", path = Text::path(path), cause = save::cause(&error))),
    }
}
