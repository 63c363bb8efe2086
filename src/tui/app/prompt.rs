//! Typing a line: a value, a file name, a word.

use std::path::PathBuf;

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

use super::{App, Mode, Page};
use crate::experiment::Pane;
use crate::experiment::retrieval::{self, QUERY};
use crate::param::shared::DATA;
use crate::param::{Kind, Spec};

const LONGEST: usize = 1000;
const SUGGESTIONS: usize = 5;

#[derive(Clone, Debug)]
pub enum Purpose {
    Value(&'static Pane, &'static Spec),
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
        let range = if matches!(spec.kind, Kind::Text(_)) {
            String::new()
        } else {
            format!(" ({})", spec.kind.range())
        };
        let offer = given.or_else(derived).unwrap_or_default();
        self.ask(
            Purpose::Value(pane, spec),
            spec.label,
            &format!("{}{range}. Empty clears it.", spec.help),
            &offer,
        );
    }

    pub(super) fn ask_for_data(&mut self) {
        let pane = self.pane().filter(|pane| pane.takes_data).unwrap_or(&retrieval::PANE);
        self.ask_for_value(pane, &DATA.spec);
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
                let present =
                    prompt.suggestions.iter().position(|suggestion| suggestion == prompt.input.value());
                prompt.input = prompt.suggestions
                    [present.map_or(0, |at| (at + 1) % prompt.suggestions.len())]
                .as_str()
                .into();
                if prompt.suggestions.len() == 1 {
                    prompt.suggestions = self.suggestions(&prompt.purpose, prompt.input.value());
                }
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
                super::files::corpora(typed, SUGGESTIONS)
            }
            Purpose::PlayLesson => super::files::paths(typed, SUGGESTIONS),
            Purpose::Save(_) => super::files::formats(typed),
            _ => Vec::new(),
        }
    }

    fn submit(&mut self, purpose: &Purpose, typed: &str) -> Result<(), String> {
        let path = || super::files::expand(typed);
        match purpose {
            Purpose::Value(pane, spec) => self.submit_value(pane, spec, typed),
            Purpose::Save(pane) => self.save(pane, &path(), false),
            Purpose::Replace(pane, path) if matches!(typed.trim(), "y" | "Y" | "yes") => {
                self.save(pane, path, true)
            }
            Purpose::Replace(pane, _) => {
                self.ask_where_to_save(pane);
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

    fn submit_value(&mut self, pane: &'static Pane, spec: &'static Spec, typed: &str) -> Result<(), String> {
        let is_data = spec.name == DATA.spec.name;
        let typed = match typed.trim() {
            "" => None,
            _ if is_data => Some(super::files::corpus_path(typed)?),
            _ if spec.name == QUERY.spec.name => {
                let found = self
                    .queries()
                    .map(|(corpus, _)| retrieval::find_query(corpus, Some(typed.to_owned())).map(|_| ()));
                found.transpose().map_err(|invalid| invalid.reason)?;
                Some(typed.to_owned())
            }
            trimmed => Some(trimmed.to_owned()),
        };
        let value = typed.map(|typed| spec.kind.read(&typed)).transpose()?;
        self.session.edit(pane, spec, value).map_err(|invalid| {
            if invalid.name == spec.name { invalid.reason } else { invalid.to_string() }
        })?;
        if is_data {
            // The same path again means that the file has been mended.
            self.runs.forget(Some(pane));
            if !matches!(self.page, Page::Overview) {
                self.open(Page::Pane(pane));
            }
        }
        Ok(())
    }
}
