//! Typing a line: a value, a file name, a word.

use std::path::PathBuf;

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

use super::{App, Mode, Page};
use crate::experiment::retrieval::{self, QUERY};
use crate::experiment::{Pane, Remedy, Unreadable, source};
use crate::param::shared::{DATA, READING};
use crate::param::{AND, Direction, Kind, Spec};

const LONGEST: usize = 1000;
const SUGGESTIONS: usize = 500;

#[derive(Clone, Debug)]
pub enum Purpose {
    Value(&'static Pane, &'static Spec),
    /// What reading a corpus turned out to need. The first remedy's parameter takes whatever is typed.
    Remedy(&'static Pane, Vec<Remedy>),
    Save(&'static Pane),
    /// Asks whether to replace this file.
    Replace(&'static Pane, PathBuf),
    AppendTo,
    PlayLesson,
    FirstSentence,
    SecondSentence(String),
    AddWord,
    TestWord,
}

pub struct Prompt {
    pub purpose: Purpose,
    pub title: String,
    pub hint: String,
    pub input: Input,
    /// Until a key edits the offered text, typing replaces it.
    pub offered: bool,
    pub error: Option<String>,
    /// What Tab completes to, in turn.
    pub suggestions: Vec<String>,
}

impl Prompt {
    /// The suggestion that has been typed or completed to.
    pub fn chosen(&self) -> Option<usize> {
        self.suggestions.iter().position(|suggestion| suggestion == self.input.value())
    }
}

impl App {
    pub(super) fn ask(&mut self, purpose: Purpose, title: &str, hint: &str, offer: &str) {
        let (title, hint, input) = (title.to_owned(), hint.to_owned(), Input::from(offer));
        let suggestions =
            self.suggestions(&purpose, if matches!(purpose, Purpose::Save(_)) { offer } else { "" });
        self.set_mode(Mode::Typing(Box::new(Prompt {
            purpose,
            title,
            hint,
            input,
            offered: true,
            error: None,
            suggestions,
        })));
    }

    pub(super) fn ask_for_value(&mut self, pane: &'static Pane, spec: &'static Spec) {
        let given = self.session.settings(pane).value(spec).map(|value| spec.kind.typed(&value));
        let derived = || self.session.resolved(pane).value(spec).map(|value| spec.kind.shown(&value));
        let range = if spec.kind.is_text() { String::new() } else { format!(" ({})", spec.kind.range()) };
        let several = if matches!(spec.kind, Kind::Texts(_)) { " Put + between several." } else { "" };
        let offer = given.or_else(derived).unwrap_or_default();
        self.ask(
            Purpose::Value(pane, spec),
            spec.label,
            &format!("{}{range}.{several} Empty clears it.", spec.help),
            &offer,
        );
    }

    fn data_pane(&self) -> &'static Pane {
        self.pane().filter(|pane| pane.takes_data).unwrap_or(&retrieval::PANE)
    }

    pub(super) fn ask_for_data(&mut self) {
        self.ask_for_value(self.data_pane(), &DATA.spec);
    }

    /// Asks for the column, encoding or format that a corpus turned out to need. A pipe cannot be
    /// read again, so no answer would help it.
    pub(super) fn offer_remedy(&mut self, error: &Unreadable) {
        let pane = self.data_pane();
        if let Some(first) = error.remedies.first()
            && let Ok(Some(source)) = source(self.session.settings(pane))
            && !source.is_stream()
        {
            let hint = format!("{}. Tab goes through the choices.", first.spec.help);
            let title = match first.spec.kind {
                Kind::Switch => "Skip broken records?".to_owned(),
                _ => format!("Which {}?", first.spec.label),
            };
            self.ask(Purpose::Remedy(pane, error.remedies.clone()), &title, &hint, "");
            self.just_opened = false;
        }
    }

    pub(super) fn type_key(&mut self, key: KeyEvent) {
        let Mode::Typing(mut prompt) = std::mem::replace(&mut self.mode, Mode::Browse) else { return };
        let offered = std::mem::take(&mut prompt.offered);
        prompt.error = None;
        match key.code {
            KeyCode::Esc => return,
            KeyCode::Enter => match self.submit(&prompt.purpose, prompt.input.value()) {
                Ok(()) => return,
                Err(error) => prompt.error = Some(error),
            },
            KeyCode::Tab | KeyCode::Down if !prompt.suggestions.is_empty() => {
                let next =
                    prompt.chosen().map_or(0, |at| Direction::Next.cycle(at, prompt.suggestions.len()));
                prompt.input = prompt.suggestions[next].as_str().into();
                if prompt.suggestions.len() == 1 {
                    prompt.suggestions = self.suggestions(&prompt.purpose, prompt.input.value());
                }
            }
            KeyCode::BackTab | KeyCode::Up if !prompt.suggestions.is_empty() => {
                let before =
                    Direction::Previous.cycle(prompt.chosen().unwrap_or(0), prompt.suggestions.len());
                prompt.input = prompt.suggestions[before].as_str().into();
            }
            KeyCode::Char(_) if prompt.input.value().len() >= LONGEST && key.modifiers.is_empty() => {}
            code => {
                if offered
                    && matches!(code, KeyCode::Char(_) | KeyCode::Backspace | KeyCode::Delete)
                    && key.modifiers.is_empty()
                {
                    prompt.input.reset();
                }
                prompt.input.handle_event(&Event::Key(key));
                prompt.suggestions = self.suggestions(&prompt.purpose, prompt.input.value());
            }
        }
        self.mode = Mode::Typing(prompt);
    }

    /// Pasted text goes into a prompt, and is never taken for keys.
    pub(super) fn paste(&mut self, text: &str) {
        let Mode::Typing(prompt) = &mut self.mode else { return };
        if std::mem::take(&mut prompt.offered) {
            prompt.input.reset();
        }
        let room = LONGEST.saturating_sub(prompt.input.value().len());
        for c in text.trim().chars().take(room) {
            prompt.input.handle(InputRequest::InsertChar(if c.is_control() { ' ' } else { c }));
        }
        self.type_key(KeyCode::Null.into());
    }

    fn suggestions(&self, purpose: &Purpose, typed: &str) -> Vec<String> {
        match purpose {
            Purpose::Value(_, spec) if spec.name == QUERY.spec.name => {
                self.queries().map(|(corpus, _)| corpus.suggest(typed, SUGGESTIONS)).unwrap_or_default()
            }
            Purpose::Value(_, spec) if spec.name == DATA.spec.name => {
                let (before, last) = typed.split_at(typed.rfind(AND).map_or(0, |at| at + AND.len()));
                super::files::corpora(last, SUGGESTIONS)
                    .iter()
                    .map(|path| format!("{before}{path}"))
                    .collect()
            }
            Purpose::Remedy(_, remedies) => remedies
                .iter()
                .map(|remedy| offered(remedy, remedies))
                .filter(|choice| choice.to_lowercase().contains(&typed.to_lowercase()))
                .collect(),
            Purpose::PlayLesson => super::files::lessons(typed, SUGGESTIONS),
            Purpose::Save(_) => super::files::formats(typed),
            _ => Vec::new(),
        }
    }

    fn submit(&mut self, purpose: &Purpose, typed: &str) -> Result<(), String> {
        let path = || super::files::expand(typed);
        match purpose {
            Purpose::Value(pane, spec) => self.submit_value(pane, spec, &values(spec, typed)),
            Purpose::Remedy(pane, remedies) => {
                match remedies.iter().find(|remedy| offered(remedy, remedies) == typed) {
                    Some(Remedy { spec, value }) if value.is_empty() => self.submit_value(pane, spec, &[]),
                    Some(Remedy { spec, value }) => self.submit_value(pane, spec, &[value]),
                    None => self.submit_value(pane, remedies[0].spec, &values(remedies[0].spec, typed)),
                }
            }
            Purpose::Save(pane) => self.save(pane, &path(), false),
            Purpose::Replace(pane, path) if matches!(typed.trim(), "y" | "Y" | "yes") => {
                self.save(pane, path, true)
            }
            Purpose::Replace(pane, path) => {
                self.ask_where_to_save(pane, Some(path));
                Ok(())
            }
            Purpose::AppendTo => self.append_step_to(path()),
            Purpose::PlayLesson => self.start_lesson(&path().to_string_lossy()),
            Purpose::FirstSentence => self.take_first_sentence(typed),
            Purpose::SecondSentence(first) => self.walk_with(vec![first.clone(), typed.to_owned()]),
            Purpose::AddWord => self.do_to_filter(typed.trim_start_matches(['?', '!', ' '])),
            Purpose::TestWord => self.do_to_filter(&format!("?{typed}")),
        }
    }

    fn submit_value(
        &mut self,
        pane: &'static Pane,
        spec: &'static Spec,
        typed: &[&str],
    ) -> Result<(), String> {
        let is_data = spec.name == DATA.spec.name;
        let check = |typed: &&str| match self.queries() {
            _ if is_data => super::files::corpus_path(typed),
            Some((corpus, _)) if spec.name == QUERY.spec.name => {
                retrieval::find_query(corpus, Some((*typed).to_owned())).map_err(|invalid| invalid.reason)?;
                Ok((*typed).to_owned())
            }
            _ => Ok((*typed).to_owned()),
        };
        let value = spec.kind.read_all(&typed.iter().map(check).collect::<Result<Vec<_>, _>>()?)?;
        let before = self.session.settings(pane).given(spec).cloned();
        if is_data && before.is_some() && before != value {
            // How one file is read says nothing about the next.
            for spec in READING {
                self.session.share(spec, None);
            }
        }
        self.just_opened = is_data || READING.iter().any(|other| other.name == spec.name);
        self.session.edit(pane, spec, value).map_err(|invalid| {
            if invalid.name == spec.name { invalid.reason } else { invalid.to_string() }
        })?;
        if is_data {
            // The same path again means that the file has changed.
            self.runs.forget(Some(pane));
            if !matches!(self.page, Page::Overview) {
                self.open(Page::Pane(pane));
            }
        }
        Ok(())
    }
}

/// The values on a typed line. A file whose own name has a plus in it is still one file.
fn values<'a>(spec: &Spec, line: &'a str) -> Vec<&'a str> {
    match spec.kind {
        _ if line.trim().is_empty() => Vec::new(),
        Kind::Texts(_) if !super::files::expand(line).exists() => line.split(AND).map(str::trim).collect(),
        _ if spec.name == QUERY.spec.name => vec![line],
        _ => vec![line.trim()],
    }
}

/// A remedy as the list shows it. One for another parameter than the first is spelled as its flag.
fn offered(remedy: &Remedy, all: &[Remedy]) -> String {
    match remedy.value.as_str() {
        "" => format!("without --{}", remedy.spec.name),
        value if remedy.spec.name == all[0].spec.name => value.to_owned(),
        value => format!("--{} {value}", remedy.spec.name),
    }
}
