//! Typing a line: a value, a file name, a word.

use std::path::PathBuf;

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

use super::{App, Mode, Page};
use crate::corpus::{ReadError, Remedy};
use crate::experiment::Pane;
use crate::experiment::retrieval::{self, QUERY};
use crate::param::shared::{DATA, READING};
use crate::param::{Direction, Kind, Spec};

const LONGEST: usize = 1000;
const SUGGESTIONS: usize = 500;

#[derive(Clone, Debug)]
pub enum Purpose {
    Value(&'static Pane, &'static Spec),
    /// A value that reading a corpus needs, with those that it might take.
    Mend(&'static Pane, &'static Spec, Vec<String>),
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

    fn data_pane(&self) -> &'static Pane {
        self.pane().filter(|pane| pane.takes_data).unwrap_or(&retrieval::PANE)
    }

    pub(super) fn ask_for_data(&mut self) {
        self.ask_for_value(self.data_pane(), &DATA.spec);
    }

    /// Asks for the column, encoding or format that a corpus turned out to need. Standard input cannot
    /// be read again, so no answer would help it.
    pub(super) fn offer_remedy(&mut self, error: &ReadError) {
        let pane = self.data_pane();
        if let Some(Remedy { flag, choices }) = &error.fault.remedy
            && let Some(spec) = pane.spec(flag)
            && self.session.settings(pane).get(&DATA).is_some_and(|path| path != "-")
        {
            let hint = format!("{}. Tab goes through the choices.", spec.help);
            self.ask(
                Purpose::Mend(pane, spec, choices.clone()),
                &format!("Which {}?", spec.label),
                &hint,
                "",
            );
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
                super::files::corpora(typed, SUGGESTIONS)
            }
            Purpose::Mend(_, _, choices) => choices
                .iter()
                .filter(|choice| choice.to_lowercase().contains(&typed.to_lowercase()))
                .cloned()
                .collect(),
            Purpose::PlayLesson => super::files::lessons(typed, SUGGESTIONS),
            Purpose::Save(_) => super::files::formats(typed),
            _ => Vec::new(),
        }
    }

    fn submit(&mut self, purpose: &Purpose, typed: &str) -> Result<(), String> {
        let path = || super::files::expand(typed);
        match purpose {
            Purpose::Value(pane, spec) | Purpose::Mend(pane, spec, _) => self.submit_value(pane, spec, typed),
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
