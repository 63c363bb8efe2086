//! Lessons: a versioned TOML file of steps, each a screen with a caption. `docs/lessons.md` gives
//! the format. It is the one thing that users store, so every later version must still read it.

mod append;
mod built_in;
mod deck;
mod file;
mod handout;
mod mistake;
mod parse;
mod step;
mod template;

use std::io::{self, ErrorKind, Write};
use std::path::Path;

pub use append::append;
pub use built_in::{built_in_names, built_in_title};
pub use deck::write as write_deck;
pub use handout::write as write_handout;
pub use mistake::Mistake;
pub use step::{Screen, Step};

use self::built_in::BuiltIn;
use self::mistake::Cause;
use self::template::Template;
use crate::model::outcome::Outcome;
use crate::model::{Audience, Cache, Session, Stop, Watch};
use crate::words::{Language, Voice};

/// Prints a lesson, given its title and its steps with their results.
pub type Writer = fn(&str, &[(&Step, Outcome)], Voice, &mut dyn Write) -> io::Result<()>;

#[derive(Clone, Debug)]
pub struct Lesson {
    pub title: String,
    /// The language that it opens in, whatever the reader's.
    pub language: Option<Language>,
    /// Never empty.
    pub steps: Vec<Step>,
    origin: Option<Origin>,
}

/// What a built-in lesson was made from, so that it can be made again in another language.
#[derive(Clone, Debug)]
struct Origin {
    built_in: &'static BuiltIn,
    base: Box<Session>,
}

impl Lesson {
    /// A built-in lesson by name, or else a file. `base` gives the shared parameters that its steps start from.
    pub fn open(name: &str, base: &Session, language: Language) -> Result<Self, Mistake> {
        match BuiltIn::named(name) {
            Some(built_in) => Self::built_in(built_in, base, built_in.language.unwrap_or(language)),
            None => Self::from_file(name, base),
        }
    }

    /// The same lesson in another language, if it is a built-in one.
    pub fn translated(&self, language: Language) -> Option<Self> {
        let origin = self.origin.as_ref()?;
        Self::built_in(origin.built_in, &origin.base, language).ok()
    }

    /// Each step with its finished result.
    pub fn run(&self, watch: &Watch) -> Result<Vec<(&Step, Outcome)>, Stop> {
        let mut cache = Cache::default();
        let mut steps: Vec<(&Step, Outcome)> = Vec::new();
        for step in &self.steps {
            let outcome = match (&step.screen, steps.last()) {
                // An answer is about the very run that its question showed, timings too.
                (_, Some((_, asked))) if step.reveal.is_some() => asked.clone(),
                (Screen::Pane { pane, .. }, _) => pane.run(step.session.settings(pane), &mut cache, watch)?,
                (Screen::Walk(walk), _) => walk.outcome(),
                (Screen::Words { .. }, _) => Outcome::default(),
            };
            steps.push((step, outcome));
        }
        Ok(steps)
    }

    fn built_in(built_in: &'static BuiltIn, base: &Session, language: Language) -> Result<Self, Mistake> {
        let (title, steps) =
            parse::title_and_steps(built_in.name, built_in.text(language), Path::new(""), base)?;
        let origin = Origin { built_in, base: Box::new(base.clone()) };
        Ok(Self { title, language: built_in.language, steps, origin: Some(origin) })
    }

    fn from_file(name: &str, base: &Session) -> Result<Self, Mistake> {
        let path = Path::new(name);
        let text = file::read(path).map_err(|cause| match cause {
            Cause::Unreadable(error) if error.kind() == ErrorKind::NotFound => {
                Mistake::new(name, None, Cause::NoSuchLesson { built_in: built_in_names().collect() })
            }
            cause => Mistake::new(name, None, cause),
        })?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let (title, steps) = parse::title_and_steps(name, &text, folder, base)?;
        rehearse(name, &steps)?;
        Ok(Self { title, language: None, steps, origin: None })
    }
}

/// Runs briefly each step that reads a file or quotes a row, because only a run can tell whether
/// they are there.
fn rehearse(name: &str, steps: &[Step]) -> Result<(), Mistake> {
    let mut cache = Cache::default();
    let watch = Watch::unattended(Audience::Rehearsal);
    for step in steps {
        let Screen::Pane { pane, .. } = step.screen else { continue };
        let settings = step.session.settings(pane);
        let quotes = step.templates().any(Template::quotes);
        let may_read = pane.takes_data && !settings.is_empty();
        // A pipe may never end, and what is read from it now is gone when the step is shown.
        if !(quotes || may_read) || crate::panes::reads_a_stream(settings) {
            continue;
        }
        let outcome = pane
            .run(settings, &mut cache, &watch)
            .map_err(|stop| Mistake::new(name, Some(step.line), Cause::RunFailed(stop)))?;
        for template in step.templates() {
            template.check_rows(&outcome).map_err(|cause| Mistake::new(name, Some(template.line), cause))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
