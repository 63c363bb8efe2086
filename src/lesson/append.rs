//! Adding the present screen to a lesson file. The step goes at the end as text, so the comments
//! and layout of what is there stay as they are.

use std::io::{self, ErrorKind};
use std::path::Path;

use toml::Value;

use super::file::{self, File, MOST_BYTES, VERSION};
use super::mistake::Cause;
use super::step::Screen;
use crate::corpus::SAMPLE;
use crate::model::param::shared;
use crate::model::param::shared::SEED;
use crate::model::{Changes, Pane, Session, Walk};
use crate::report::save::{self, Existing};
use crate::words::{Text, text};

#[derive(Debug)]
pub enum AppendError {
    Unreadable(Cause),
    NotALesson(Cause),
    TooLarge,
    Unwritable(io::Error),
}

impl AppendError {
    pub fn text(&self) -> Text {
        match self {
            Self::Unreadable(cause) => cause.text(),
            Self::NotALesson(cause) => text!("append-not-a-lesson", cause = cause.text()),
            Self::TooLarge => text!("append-too-large"),
            Self::Unwritable(error) => save::cause(error),
        }
    }
}

/// Returns the number of the new step.
pub fn append(path: &Path, session: &Session, screen: &Screen, caption: &str) -> Result<usize, AppendError> {
    save::refuse_special(path).map_err(AppendError::Unwritable)?;
    let (old, existing) = match file::read(path) {
        Ok(text) => (text, Existing::Replace),
        Err(Cause::Unreadable(error)) if error.kind() == ErrorKind::NotFound => {
            (String::new(), Existing::Keep)
        }
        Err(cause) => return Err(AppendError::Unreadable(cause)),
    };
    let title = Value::from(path.file_stem().unwrap_or_default().to_string_lossy().as_ref());
    let heading =
        if old.trim().is_empty() { format!("version = {VERSION}\ntitle = {title}\n") } else { String::new() };
    let gap = if old.is_empty() || old.ends_with('\n') { "" } else { "\n" };
    let mut lines = lines(path, session, screen);
    lines.push(line("caption", caption.replace('{', "{{").replace('}', "}}")));
    let added = format!("{gap}{heading}\n[[step]]\n{}\n", lines.join("\n"));
    let text = if old.contains("\r\n") { old + &added.replace('\n', "\r\n") } else { old + &added };
    if text.len() as u64 > MOST_BYTES {
        return Err(AppendError::TooLarge);
    }
    let file = File::parse(&text).map_err(|fault| AppendError::NotALesson(fault.cause))?;
    save::atomically(path, existing, |out| out.write_all(text.as_bytes()))
        .map_err(AppendError::Unwritable)?;
    Ok(file.steps.len())
}

fn line(key: &str, value: impl Into<Value>) -> String {
    format!("{key} = {}", value.into())
}

fn lines(path: &Path, session: &Session, screen: &Screen) -> Vec<String> {
    let (pane, focus, with_table) = match screen {
        Screen::Pane { pane, focus, with_table } => (*pane, focus, *with_table),
        Screen::Walk(walk) => return walk_lines(walk),
        Screen::Words { .. } => return Vec::new(),
    };
    let view = focus.view(pane, session);
    let mut lines = vec![line("pane", pane.name), line("view", view.name)];
    if focus.row > 0 {
        lines.push(format!("row = {}", focus.row + 1));
    }
    if with_table {
        lines.push("table = true".to_owned());
    }
    let parameters = parameters(path, session, pane);
    if !parameters.is_empty() {
        lines.push(format!("parameters = {{ {} }}", parameters.join(", ")));
    }
    let mut pins = Changes::of_pins(pane, session.settings(pane));
    for (_, paths) in pins.iter_mut().flat_map(|changes| &mut changes.0).filter(|(spec, _)| spec.is_path()) {
        *paths = paths.iter().map(|data| seen_from(path, data)).collect();
    }
    if !pins.is_empty() {
        lines.push(line("versus", pins.iter().map(Changes::typed).collect::<Vec<_>>()));
    }
    lines
}

fn parameters(path: &Path, session: &Session, pane: &'static Pane) -> Vec<String> {
    let mut parameters = Vec::new();
    for (spec, mut values) in session.given(Some(pane)) {
        // The budget belongs to the machine that plays the lesson.
        if spec == &shared::BUDGET.spec {
            continue;
        }
        if spec.is_path() {
            values = values.iter().map(|data| seen_from(path, data)).collect();
        }
        parameters.push(match values.as_slice() {
            [value] => line(spec.name, value.as_str()),
            _ => line(spec.name, values),
        });
    }
    parameters
}

fn walk_lines(walk: &Walk) -> Vec<String> {
    let mut lines = vec![line("walk", walk.topic.name)];
    let mut parameters = vec![format!("seed = {}", walk.settings.get(&SEED))];
    for spec in walk.topic.specs().into_iter().filter(|&spec| spec != &SEED.spec) {
        match walk.settings.given(spec) {
            Some(list) if walk.topic.list() == Some(spec) => {
                lines.push(line("input", spec.kind.each_typed(list)));
            }
            Some(value) => parameters.push(line(spec.name, spec.kind.typed(value))),
            None => {}
        }
    }
    lines.push(format!("at = {}", walk.step + 1));
    lines.push(format!("parameters = {{ {} }}", parameters.join(", ")));
    lines
}

/// A data path as the lesson must name it: from its own folder if it lies there, so that the two
/// can be moved together, and otherwise in full.
fn seen_from(lesson: &Path, data: &str) -> String {
    if ["-", SAMPLE].contains(&data) {
        return data.to_owned();
    }
    let (Ok(lesson), Ok(full)) = (std::path::absolute(lesson), std::path::absolute(data)) else {
        return data.to_owned();
    };
    match lesson.parent().and_then(|folder| full.strip_prefix(folder).ok()) {
        Some(within) if within.as_os_str().is_empty() => ".".to_owned(),
        Some(within) => within.to_string_lossy().into_owned(),
        None => full.to_string_lossy().into_owned(),
    }
}
