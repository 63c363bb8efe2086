//! Adding the present screen to a lesson file. The step goes at the end as text, so the comments
//! and layout of what is there stay as they are.

use std::io::ErrorKind;
use std::path::Path;

use toml::Value;

use super::Screen;
use super::parse::{self, MOST_BYTES, VERSION};
use crate::corpus::SAMPLE;
use crate::model::Session;
use crate::model::param::shared::DATA;
use crate::report::save::{self, Existing};
use crate::words::Language;

/// Returns the number of the new step.
pub fn append(
    path: &Path,
    session: &Session,
    screen: &Screen,
    _language: Language,
) -> Result<usize, AppendError> {
    append_step(path, session, screen).map_err(AppendError)
}

// TRANSITIONAL
pub struct AppendError(String);

impl AppendError {
    pub fn text(&self) -> crate::words::Text {
        self.0.clone().into()
    }
}

fn append_step(path: &Path, session: &Session, screen: &Screen) -> Result<usize, String> {
    save::refuse_special(path).map_err(|error| error.to_string())?;
    let (old, existing) = match parse::read(path) {
        Ok(text) => (text, Existing::Replace),
        Err(error) if error.kind() == ErrorKind::NotFound => (String::new(), Existing::Keep),
        Err(error) => return Err(error.to_string()),
    };
    let title = Value::from(path.file_stem().unwrap_or_default().to_string_lossy().as_ref());
    let heading =
        if old.trim().is_empty() { format!("version = {VERSION}\ntitle = {title}\n") } else { String::new() };
    let gap = if old.is_empty() || old.ends_with('\n') { "" } else { "\n" };
    let added = format!("{gap}{heading}\n[[step]]\n{}\n", lines(path, session, screen).join("\n"));
    let text = if old.contains("\r\n") { old + &added.replace('\n', "\r\n") } else { old + &added };
    if text.len() as u64 > MOST_BYTES {
        return Err("the lesson would pass 1 MiB, and no longer open; name another file".to_owned());
    }
    let steps = parse::count_steps(&text)
        .map_err(|cause| format!("it is not a lesson that can be added to ({cause})"))?;
    save::atomically(path, existing, |out| out.write_all(text.as_bytes()))
        .map_err(|error| error.to_string())?;
    Ok(steps)
}

fn lines(path: &Path, session: &Session, screen: &Screen) -> Vec<String> {
    let line = |key: &str, value: Value| format!("{key} = {value}");
    match screen {
        Screen::Pane { pane, focus, with_table } => {
            let parameters = session.given(Some(pane)).into_iter().map(|(spec, mut values)| {
                if spec.name == DATA.spec.name {
                    values = values.iter().map(|data| seen_from(path, data)).collect();
                }
                line(spec.name, if values.len() == 1 { values.remove(0).into() } else { values.into() })
            });
            let parameters: Vec<String> = parameters.collect();
            let all = [
                Some(line("pane", pane.name.into())),
                Some(line("view", pane.views[focus.view_index(pane, session)].name.into())),
                (focus.row > 0).then(|| format!("row = {}", focus.row + 1)),
                with_table.then(|| "table = true".to_owned()),
                (!parameters.is_empty()).then(|| format!("parameters = {{ {} }}", parameters.join(", "))),
                Some(line("caption", Language::English.say(pane.question).into())),
            ];
            all.into_iter().flatten().collect()
        }
        Screen::Walk(walk) => {
            let input = (!walk.input.is_empty()).then(|| line("input", walk.input.clone().into()));
            let rest = [
                format!("at = {}", walk.step + 1),
                format!("parameters = {{ seed = {} }}", walk.seed),
                line("caption", "".into()),
            ];
            [line("walk", walk.topic.name.into())].into_iter().chain(input).chain(rest).collect()
        }
    }
}

/// A data path as the lesson must name it: from its own folder if it lies there, so that the two
/// can be moved together, and otherwise in full.
fn seen_from(lesson: &Path, data: &str) -> String {
    let (Ok(lesson), Ok(full), false) =
        (std::path::absolute(lesson), std::path::absolute(data), ["-", SAMPLE].contains(&data))
    else {
        return data.to_owned();
    };
    let within = lesson.parent().and_then(|folder| full.strip_prefix(folder).ok());
    within
        .map_or(full.as_path(), |path| if path.as_os_str().is_empty() { Path::new(".") } else { path })
        .to_string_lossy()
        .into_owned()
}
