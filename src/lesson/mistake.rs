//! What can be wrong with a lesson, and where.

use std::io;
use std::ops::Range;

use toml::Spanned;

use crate::model::Stop;
use crate::model::outcome::Schema;
use crate::words::{Text, text};

#[derive(Debug)]
pub struct Mistake {
    /// The lesson's name or path, as it was given.
    pub lesson: String,
    pub line: Option<usize>,
    pub cause: Box<Cause>,
}

/// A cause, and the bytes of the file that it concerns.
#[derive(Debug)]
pub struct Fault {
    pub place: Range<usize>,
    pub cause: Cause,
}

#[derive(Debug)]
pub enum Cause {
    NoSuchLesson {
        built_in: Vec<&'static str>,
    },
    Unreadable(io::Error),
    EmptyStream,
    TooLarge,
    NotUtf8 {
        line: usize,
    },
    /// In the words of the TOML parser.
    Syntax(String),
    NoVersion {
        readable: u32,
    },
    OtherVersion {
        found: u32,
        readable: u32,
    },
    NoSteps,
    NeedsPaneOrWalk,
    Unknown {
        what: Named,
        name: String,
        allowed: Vec<&'static str>,
    },
    WalkKeyInPane,
    PaneKeyInWalk,
    ScreenKeyInWords,
    FormulaOnScreen,
    TwoAnswers,
    RowZero,
    NoSuchWalkStep {
        steps: usize,
    },
    /// With the walk's own reason.
    BadInput(Text),
    BadParameter {
        name: String,
        reason: Text,
    },
    AnswerWithoutQuestion,
    UnclosedBrace,
    MalformedQuote(String),
    NoSuchTable {
        name: String,
        tables: Vec<&'static str>,
    },
    NoSuchColumn {
        table: &'static Schema,
        name: String,
    },
    /// The row counts from 1.
    NoSuchRow {
        table: &'static Schema,
        row: usize,
        rows: usize,
    },
    /// An answer is checked against the step after its own, which an author may not expect.
    InAnswer(Box<Cause>),
    RunFailed(Stop),
}

/// What a step chooses by name.
#[derive(Clone, Copy, Debug)]
pub enum Named {
    Pane,
    Walk,
    View,
    Parameter,
}

impl Mistake {
    pub fn new(lesson: &str, line: Option<usize>, cause: Cause) -> Self {
        Self { lesson: lesson.to_owned(), line, cause: Box::new(cause) }
    }

    pub fn text(&self) -> Text {
        let lesson = Text::user(&self.lesson);
        let cause = self.cause.text();
        match self.line {
            Some(line) => text!("mistake-on-line", lesson = lesson, line = line.to_string(), cause = cause),
            None => text!("mistake-in-lesson", lesson = lesson, cause = cause),
        }
    }
}

impl Cause {
    pub fn at<T>(self, written: &Spanned<T>) -> Fault {
        Fault { place: written.span(), cause: self }
    }

    pub fn at_start(self) -> Fault {
        Fault { place: 0..0, cause: self }
    }

    pub fn text(&self) -> Text {
        match self {
            Self::NoSuchLesson { built_in } => {
                text!("mistake-no-lesson", names = Text::and(built_in.iter().copied()))
            }
            Self::Unreadable(error) => error.to_string().into(),
            Self::EmptyStream => text!("mistake-empty-stream"),
            Self::TooLarge => text!("mistake-too-large"),
            Self::NotUtf8 { line } => text!("mistake-not-utf8", line = line.to_string()),
            Self::Syntax(message) => text!("mistake-syntax", message = message),
            Self::NoVersion { readable } => text!("mistake-no-version", readable = *readable),
            Self::OtherVersion { found, readable } => {
                text!("mistake-other-version", found = found.to_string(), readable = *readable)
            }
            Self::NoSteps => text!("mistake-no-steps"),
            Self::NeedsPaneOrWalk => text!("mistake-pane-or-walk"),
            Self::Unknown { what, name, allowed } => what.unknown(name, allowed),
            Self::WalkKeyInPane => text!("mistake-walk-key"),
            Self::PaneKeyInWalk => text!("mistake-pane-key"),
            Self::ScreenKeyInWords => text!("mistake-words-key"),
            Self::FormulaOnScreen => text!("mistake-formula"),
            Self::TwoAnswers => text!("mistake-two-answers"),
            Self::RowZero => text!("mistake-row-zero"),
            Self::NoSuchWalkStep { steps } => text!("mistake-walk-step", steps = *steps),
            Self::BadInput(reason) => reason.clone(),
            Self::BadParameter { name, reason } => text!("mistake-parameter", name = name, reason = reason),
            Self::AnswerWithoutQuestion => text!("mistake-no-question"),
            Self::UnclosedBrace => text!("mistake-unclosed", brace = "{"),
            Self::MalformedQuote(path) => text!("mistake-quote", quote = Text::user(format!("{{{path}}}"))),
            Self::NoSuchTable { name, tables } => {
                text!("mistake-no-table", name = Text::user(name), tables = Text::and(tables.iter().copied()))
            }
            Self::NoSuchColumn { table, name } => text!(
                "mistake-no-column",
                table = table.name,
                name = Text::user(name),
                columns = Text::and(table.columns.iter().map(|column| column.name))
            ),
            Self::NoSuchRow { table, row, rows } => {
                text!("mistake-no-row", table = table.name, row = row.to_string(), rows = *rows)
            }
            Self::InAnswer(cause) => text!("mistake-in-answer", cause = cause.text()),
            Self::RunFailed(stop) => stop.text(),
        }
    }
}

impl Named {
    fn unknown(self, name: &str, allowed: &[&str]) -> Text {
        let name = Text::user(name);
        let allowed = Text::or(allowed.iter().copied());
        match self {
            Self::Pane => text!("mistake-no-pane", name = name, allowed = allowed),
            Self::Walk => text!("mistake-no-walk", name = name, allowed = allowed),
            Self::View => text!("mistake-no-view", name = name, allowed = allowed),
            Self::Parameter => text!("mistake-no-parameter", name = name, allowed = allowed),
        }
    }
}
