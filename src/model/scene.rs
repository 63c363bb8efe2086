//! A step of a walk-through as plain data: boxes, rows of text and charts, placed on a grid of cells.

use std::ops::Range;

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Margin, Rect};
use unicode_width::UnicodeWidthStr;

use super::outcome::{Chart, Role, Verdict};
use crate::words::{Text, Voice};

pub const LARGE: u16 = 4;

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
    /// Digits that are [`LARGE`] columns wide and as many rows high.
    Large(Phrase),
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

/// What some words are to a step of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Answer,
    Caption,
    Question,
}

impl Part {
    /// The mark before a paragraph, and the rest of it. In a caption, `- ` starts an item of a list.
    pub fn marked(self, paragraph: &str) -> (Option<&'static str>, &str) {
        match self {
            Self::Answer => (Some("→"), paragraph),
            Self::Question => (Some("?"), paragraph),
            Self::Caption => paragraph.strip_prefix("- ").map_or((None, paragraph), |item| (Some("•"), item)),
        }
    }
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

    /// Puts rows as one block in the middle of an area.
    pub fn put_centred(&mut self, rows: Vec<Row>, area: Rect) {
        let width = rows.iter().map(Row::width).max().unwrap_or(0);
        let place = area.centered(Length(width as u16), Length(rows.len() as u16));
        self.put(Piece::Rows(rows), place);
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

/// Cells in columns, aligned to the right and as far apart as the width allows.
pub fn grid(cells: Vec<Vec<Phrase>>, width: u16) -> Vec<Row> {
    let widest = |column: usize| cells.iter().map(|row| row[column].text.width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..cells[0].len()).map(widest).collect();
    let gap = (usize::from(width).saturating_sub(widths.iter().sum()) / widths.len()).clamp(1, 7);
    let aligned = |cells: Vec<Phrase>| {
        let mut row = Row::default();
        let mut end = 0;
        for (cell, width) in cells.into_iter().zip(&widths) {
            end += width;
            row.pad_to(end - cell.text.width());
            row.0.push(cell);
            end += gap;
        }
        row
    };
    cells.into_iter().map(aligned).collect()
}

/// Rows with empty ones between them, if the height allows.
pub fn spaced(rows: Vec<Row>, height: u16) -> Vec<Row> {
    let gap = (usize::from(height).saturating_sub(rows.len()) / rows.len().max(1)).min(2);
    let apart: Vec<Vec<Row>> = rows.into_iter().map(|row| vec![row]).collect();
    apart.join(&vec![Row::default(); gap][..])
}

/// Phrases on as many rows as they need.
pub fn flowed(phrases: impl IntoIterator<Item = Phrase>, width: usize) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for phrase in phrases {
        let is_gap = phrase.text.ends_with(' ');
        match rows.last_mut() {
            Some(row) if is_gap || row.width() + phrase.text.width() <= width => row.0.push(phrase),
            _ => rows.push(phrase.into()),
        }
    }
    rows
}

/// The rows to show, of `count`, so that the open one is in view.
pub fn around(open: usize, count: usize, height: u16) -> Range<usize> {
    let shown = count.min(height.into());
    let first = open.saturating_sub(shown / 2).min(count - shown);
    first..first + shown
}
