//! What can be done to the filter of a walk-through, as it is typed and by which keys.

use crate::model::{Question, Walk, WalkKey};
use crate::panes::common::word_list::{QUESTION_MARKS, checked};
use crate::words::{Key, Text, text};

pub const MOST_COMMANDS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Add(String),
    Test(String),
    Delete(String),
    /// The walk-through's own, which finds words that show its point.
    Show,
}

impl Command {
    /// `word`, `?word`, `-word`, or `show`, which starts with `!`.
    pub fn read(typed: &str, show: &'static str) -> Result<Self, Text> {
        let typed = typed.trim();
        if typed == show {
            Ok(Self::Show)
        } else if typed.starts_with('!') {
            Err(text!("walk-bloom-unknown", command = Text::user(typed), known = show))
        } else if let Some(word) = typed.strip_prefix(QUESTION_MARKS) {
            checked(word.trim()).map(Self::Test)
        } else if let Some(word) = typed.strip_prefix('-') {
            checked(word.trim()).map(Self::Delete)
        } else {
            checked(typed).map(Self::Add)
        }
    }

    pub fn read_all(
        typed: Option<Vec<String>>,
        example: &[&str],
        show: &'static str,
    ) -> Result<Vec<Self>, Text> {
        let typed = typed.unwrap_or_else(|| example.iter().map(|&command| command.to_owned()).collect());
        if typed.len() > MOST_COMMANDS {
            return Err(text!("walk-bloom-most", most = MOST_COMMANDS));
        }
        typed.iter().map(|command| Self::read(command, show)).collect()
    }

    pub fn typed(&self, show: &str) -> String {
        match self {
            Self::Add(word) => word.clone(),
            Self::Test(word) => format!("?{word}"),
            Self::Delete(word) => format!("-{word}"),
            Self::Show => show.to_owned(),
        }
    }
}

/// An answer to a question is a word, whatever it starts with.
pub fn word_of(answers: &[String]) -> String {
    answers[0].trim_start_matches(['?', '？', '!', '-', ' ']).to_owned()
}

/// The walk with one more command after `done`, at the first step of that command.
pub fn followed(walk: &Walk, mut done: Vec<String>, command: String, step: usize) -> Result<Walk, Text> {
    done.push(command);
    let mut next = Walk::new(walk.topic, walk.topic.with_input(&walk.settings, &done)?)?.at(step);
    next.playing = !next.is_at_end();
    Ok(next)
}

type Act = fn(&Walk, &[String]) -> Result<Walk, Text>;

pub const fn add_key(act: Act) -> WalkKey {
    const QUESTIONS: &[Question] = &[Question {
        title: Key::new("walk-bloom-add"),
        hint: |_| text!("walk-bloom-add-question"),
        check: |_| Ok(()),
    }];
    WalkKey {
        key: '\n',
        hint: Key::new("walk-bloom-add-hint"),
        help: Key::new("walk-bloom-add-help"),
        questions: QUESTIONS,
        act,
    }
}

pub const fn test_key(act: Act) -> WalkKey {
    const QUESTIONS: &[Question] = &[Question {
        title: Key::new("walk-bloom-test"),
        hint: |_| text!("walk-bloom-test-question"),
        check: |_| Ok(()),
    }];
    WalkKey {
        key: '/',
        hint: Key::new("walk-bloom-test-hint"),
        help: Key::new("walk-bloom-test-help"),
        questions: QUESTIONS,
        act,
    }
}

pub const fn delete_key(act: Act) -> WalkKey {
    const QUESTIONS: &[Question] = &[Question {
        title: Key::new("filters-delete"),
        hint: |_| text!("filters-delete-question"),
        check: |_| Ok(()),
    }];
    WalkKey {
        key: 'm',
        hint: Key::new("filters-delete-hint"),
        help: Key::new("filters-delete-help"),
        questions: QUESTIONS,
        act,
    }
}

/// Only a word that was added may be deleted.
pub fn not_deleted(word: &str) -> Text {
    text!("filters-not-deleted", word = Text::user(word))
}
