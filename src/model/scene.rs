//! A step of a walk-through as plain data: boxes, rows of text and charts, placed on a grid of cells.

use ratatui::layout::{Margin, Rect};
use unicode_width::UnicodeWidthStr;

use super::outcome::{Chart, Role, Verdict};
use crate::words::{Text, Voice};

pub struct Scene {
    /// Later pieces lie on top.
    pub pieces: Vec<(Rect, Piece)>,
    pub voice: Voice,
}

pub enum Piece {
    /// A box with its title. The first one of a scene also counts the steps.
    Frame(String),
    Rows(Vec<Row>),
    Centred(Row),
    Chart(Box<Chart>),
}

#[derive(Clone, Debug, Default)]
pub struct Row(pub Vec<Phrase>);

#[derive(Clone, Debug)]
pub struct Phrase {
    pub text: String,
    pub ink: Ink,
}

/// What a phrase is, which decides how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Strong,
    Muted,
    Faint,
    Accent,
    /// Whatever two sets have in common.
    Shared,
    Of(Role),
    Underlined(Role),
    /// On a ground of the role's colour.
    Filled(Role),
    /// The one thing to look at.
    Lit(Role),
    Verdict(Verdict),
}

impl Scene {
    pub fn new(voice: Voice) -> Self {
        Self { pieces: Vec::new(), voice }
    }

    pub fn phrase(&self, text: impl Into<Text>, ink: Ink) -> Phrase {
        Phrase { text: self.voice.shown(text), ink }
    }

    /// Adds a box, and gives the room inside it.
    pub fn frame(&mut self, title: impl Into<Text>, area: Rect) -> Rect {
        self.pieces.push((area, Piece::Frame(self.voice.shown(title))));
        area.inner(Margin::new(2, 1))
    }

    pub fn put(&mut self, piece: Piece, area: Rect) {
        self.pieces.push((area, piece));
    }
}

impl Row {
    pub fn width(&self) -> usize {
        self.0.iter().map(|phrase| phrase.text.width()).sum()
    }

    pub fn push(&mut self, text: impl Into<String>, ink: Ink) {
        self.0.push(Phrase { text: text.into(), ink });
    }

    /// Adds spaces until it is so wide.
    pub fn pad_to(&mut self, width: usize) {
        self.push(" ".repeat(width.saturating_sub(self.width())), Ink::Plain);
    }
}

impl From<Phrase> for Row {
    fn from(phrase: Phrase) -> Self {
        Self(vec![phrase])
    }
}
