//! Lessons: a versioned TOML file of steps, each a screen with a caption. `docs/lessons.md` gives
//! the format. It is the one thing that users store, so every later version must still read it.

mod append;
mod parse;
mod template;

use std::path::Path;

pub use append::append;
pub use template::Template;

use crate::model::{Audience, Cache, Focus, Pane, Session, Walk, Watch};
use crate::words::{Language, Text, show};

pub const BUILT_IN: [(&str, &str); 4] = [
    ("minhash", include_str!("../../assets/lessons/minhash.toml")),
    ("banding", include_str!("../../assets/lessons/banding.toml")),
    ("bloom", include_str!("../../assets/lessons/bloom.toml")),
    ("minhash-zh", include_str!("../../assets/lessons/minhash-zh.toml")),
];

#[derive(Clone, Debug)]
pub struct Lesson {
    pub title: String,
    /// The language that it opens in, whatever the reader's.
    pub language: Option<Language>,
    /// Never empty.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub line: usize,
    /// Every parameter of every pane, so that a step owes nothing to the route that led to it.
    pub session: Session,
    pub screen: Screen,
    /// The answer to the question of the step before.
    pub answer: Option<Template>,
    pub caption: Template,
    pub question: Option<Template>,
    /// The figure to draw large, and the words under it.
    pub figure: Option<(Template, Template)>,
}

#[derive(Clone, Debug)]
pub enum Screen {
    Pane { pane: &'static Pane, focus: Focus, with_table: bool },
    Walk(Walk),
}

#[derive(Clone, Debug, thiserror::Error)]
#[error("{name}{}: {cause}", .line.map(|line| format!(", line {line}")).unwrap_or_default())]
pub struct Mistake {
    pub name: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl Lesson {
    /// A built-in lesson by name, or else a file. `base` gives the shared parameters that its steps start from.
    pub fn open(name: &str, base: &Session, _language: Language) -> Result<Self, Mistake> {
        if let Some((_, text)) = BUILT_IN.iter().find(|(built_in, _)| *built_in == name) {
            return parse::lesson(name, text, Path::new(""), base);
        }
        let path = Path::new(name);
        let text = parse::read(path).map_err(|error| {
            let names = show::listed(BUILT_IN.map(|(name, _)| name), "and");
            let missing = format!("there is no such file, and the built-in lessons are {names}");
            let cause =
                if error.kind() == std::io::ErrorKind::NotFound { missing } else { error.to_string() };
            Mistake { name: name.to_owned(), line: None, cause }
        })?;
        let lesson = parse::lesson(name, &text, path.parent().unwrap_or(Path::new("")), base)?;
        lesson.rehearse(name).map(|()| lesson)
    }

    /// The same lesson in another language, if it is a built-in one.
    pub fn translated(&self, _language: Language) -> Option<Self> {
        None // TRANSITIONAL
    }

    /// Runs briefly each step that reads a file or quotes a row, because only a run can tell
    /// whether they are there.
    fn rehearse(&self, name: &str) -> Result<(), Mistake> {
        let (mut cache, watch) = (Cache::default(), Watch::unattended(Audience::Rehearsal));
        for step in &self.steps {
            let Screen::Pane { pane, .. } = step.screen else { continue };
            let settings = step.session.settings(pane);
            if step.templates().any(Template::quotes) || pane.takes_data && !settings.is_empty() {
                let mistake = |line, cause| Mistake { name: name.to_owned(), line: Some(line), cause };
                if crate::panes::reads_a_stream(settings) {
                    // A pipe may never end, and what is read from it now is gone when the step is shown.
                    continue;
                }
                let outcome = pane
                    .run(settings, &mut cache, &watch)
                    .map_err(|stop| mistake(step.line, Language::English.say(stop.text())))?;
                step.templates().try_for_each(|template| {
                    template.check_rows(&outcome).map_err(|cause| mistake(template.line, cause))
                })?;
            }
        }
        Ok(())
    }
}

impl Step {
    fn templates(&self) -> impl Iterator<Item = &Template> {
        let figure = self.figure.iter().flat_map(|(figure, label)| [figure, label]);
        self.answer.iter().chain([&self.caption]).chain(&self.question).chain(figure)
    }
}

pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.into_iter().map(|(name, _)| name)
}

pub fn built_in_title(name: &str, _language: Language) -> String {
    BUILT_IN
        .iter()
        .find(|(other, _)| *other == name)
        .and_then(|(_, text)| parse::title(text))
        .unwrap_or_default()
}

impl Mistake {
    pub fn text(&self) -> Text {
        self.to_string().into() // TRANSITIONAL
    }
}
