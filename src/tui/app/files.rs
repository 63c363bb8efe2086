//! What leaves the dashboard, as a file or on the clipboard, and the paths that the user types.

use std::io::{ErrorKind, IsTerminal};
use std::path::{Path, PathBuf};

use super::{App, Effect, Mode, Page, Purpose};
use crate::corpus::{SAMPLE, named_format};
use crate::experiment::Pane;
use crate::lesson::{self, Screen};
use crate::notation::symbols::{Symbols, verbatim};
use crate::outcome::{Figure, Finding};
use crate::report::save::{self, Existing};
use crate::report::{self, Format, Printout};
use crate::tui::clipboard::Delivery;

impl App {
    pub(super) fn copy(&mut self) -> Effect {
        let text = match self.pane().and_then(|pane| self.figure(pane)) {
            Some(Figure::Code(code)) => code.text.clone(),
            _ => report::command(&self.session, self.pane().map(|pane| (pane, self.cursor(pane).focus))),
        };
        self.set_mode(Mode::Copied(text.clone(), Delivery::Pending));
        Effect::Copy(text)
    }

    pub(super) fn copied(&mut self, text: &str, delivery: Delivery) {
        if let Mode::Copied(shown, known) = &mut self.mode
            && shown == text
        {
            *known = delivery;
        }
    }

    pub(super) fn ask_where_to_save(&mut self, pane: &'static Pane, typed: Option<&Path>) {
        let offer = typed.map_or_else(
            || format!("{}-{}.svg", pane.name, self.view(pane).name),
            |path| path.display().to_string(),
        );
        self.ask(Purpose::Save(pane), "Save as", "The extension picks the format; Tab changes it.", &offer);
    }

    pub(super) fn save(&mut self, pane: &'static Pane, path: &Path, replace: bool) -> Result<(), String> {
        let format = path.extension().and_then(|extension| Format::named(&extension.to_string_lossy()));
        let format = format.ok_or("end the name in .svg, .csv, .md, .json or .txt")?;
        let outcome = self.runs.of(pane).finished().ok_or("only a finished run can be saved")?;
        let printout = Printout {
            pane,
            session: &self.session,
            outcome,
            focus: self.cursor(pane).focus,
            table: None,
            symbols: Symbols::Unicode,
        };
        match save::atomically(path, if replace { Existing::Replace } else { Existing::Keep }, |out| {
            printout.write(format, out)
        }) {
            Ok(()) => self.notice = Some(Finding::agrees(format!("saved {}", named(path)))),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                self.ask(
                    Purpose::Replace(pane, path.to_owned()),
                    "Replace it?",
                    &format!("{} exists. Type y to replace it.", named(path)),
                    "",
                );
            }
            Err(error) => return Err(format!("cannot save {}: {error}", named(path))),
        }
        Ok(())
    }

    /// Asks for the file the first time only.
    pub(super) fn append_step(&mut self) {
        match self.lesson_file.take() {
            file if matches!(self.page, Page::Overview) => {
                self.lesson_file = file;
                self.notice =
                    Some(Finding::warns("a step is a pane or a walk-through; open one first".to_owned()));
            }
            Some(path) => {
                self.notice = self.append_step_to(path).err().map(Finding::warns).or(self.notice.take());
            }
            None => self.ask(
                Purpose::AppendTo,
                "Append steps to",
                "The file is made if need be, and what is in it stays.",
                "lesson.toml",
            ),
        }
    }

    pub(super) fn append_step_to(&mut self, path: PathBuf) -> Result<(), String> {
        let screen = match &self.page {
            Page::Pane(pane) => Screen::Pane { pane, focus: self.cursor(pane).focus, with_table: false },
            Page::Walk(walk, _) => Screen::Walk(walk.clone()),
            Page::Overview => return Ok(()),
        };
        let step = lesson::append(&path, &self.session, &screen)
            .map_err(|cause| format!("cannot append to {}: {cause}", named(&path)))?;
        self.notice = Some(Finding::agrees(format!("added as step {step} of {}", named(&path))));
        self.lesson_file = Some(path);
        Ok(())
    }
}

fn named(path: &Path) -> String {
    verbatim(&path.to_string_lossy())
}

/// A path as a shell would take it: `~` is the home folder, and dragging a file in adds quotes.
pub fn expand(typed: &str) -> PathBuf {
    let typed = typed.trim();
    let typed = ['\'', '"']
        .into_iter()
        .find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(typed);
    let home = typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    home.unwrap_or_else(|| typed.into())
}

pub fn corpus_path(typed: &str) -> Result<String, String> {
    let path = expand(typed).to_string_lossy().into_owned();
    match path.as_str() {
        "-" if std::io::stdin().is_terminal() => {
            Err("standard input is the keyboard; pipe the data in at the start".to_owned())
        }
        "-" | SAMPLE => Ok(path),
        _ if Path::new(&path).exists() => Ok(path),
        _ => Err(format!("there is no file or folder {path}")),
    }
}

/// The paths that start with what is typed. A folder ends in `/`.
fn paths(typed: &str) -> Vec<String> {
    let (folder, start) = typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |at| at + 1));
    let entries =
        std::fs::read_dir(Path::new(".").join(expand(folder))).into_iter().flatten().take(10_000).flatten();
    let fitting = entries.filter_map(|entry| {
        let name = entry
            .file_name()
            .into_string()
            .ok()
            .filter(|name| name.starts_with(start) && (!start.is_empty() || !name.starts_with('.')))?;
        Some(format!(
            "{folder}{name}{}",
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) { "/" } else { "" }
        ))
    });
    let mut fitting: Vec<String> = fitting.collect();
    fitting.sort();
    fitting
}

pub fn corpora(typed: &str, most: usize) -> Vec<String> {
    // What is most likely a corpus comes first.
    let mut all = paths(typed);
    all.sort_by_key(|path| {
        named_format(Path::new(path)).is_none() && Path::new(path).extension() != Some("txt".as_ref())
    });
    SAMPLE.starts_with(typed).then(|| SAMPLE.to_owned()).into_iter().chain(all).take(most).collect()
}

pub fn lessons(typed: &str, most: usize) -> Vec<String> {
    let (folders, files): (Vec<_>, Vec<_>) = paths(typed).into_iter().partition(|path| path.ends_with('/'));
    files
        .into_iter()
        .filter(|path| path.to_lowercase().ends_with(".toml"))
        .chain(folders)
        .take(most)
        .collect()
}

/// The typed name with each format's extension.
pub fn formats(typed: &str) -> Vec<String> {
    let known = typed
        .rsplit_once('.')
        .filter(|(_, extension)| extension.is_empty() || Format::named(extension).is_some());
    let stem = known.map_or(typed, |(stem, _)| stem);
    Format::ALL.map(|(_, _, extension)| format!("{stem}.{extension}")).to_vec()
}
