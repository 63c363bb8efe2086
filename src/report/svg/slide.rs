//! A step of a lesson as a slide: a picture, perhaps a large figure beside it, and words beneath.

use std::io::{self, Write};

use super::canvas::{Anchor, Canvas, FAINT, INK, MUTED, PICTURE_HEIGHT, WIDTH, colour};
use super::{figure, scene};
use crate::model::outcome::{Figure, Outcome, Role, Table, View};
use crate::model::scene::Part;
use crate::model::{KeyFigure, Walk};
use crate::words::layout::{clipped, wrapped};
use crate::words::width::width;
use crate::words::{Language, Text};

const SIZE: (f64, f64) = (1280.0, 720.0);
const EDGE: f64 = 56.0;
const TOP: f64 = 52.0;
/// Where the words under a picture begin.
const WORDS: f64 = 556.0;
const ACCENT: &str = "#005a8c";

/// The mean width of a column of prose, for each unit of its size.
const PROSE_COLUMN: f64 = 0.53;

pub struct Slide<'a> {
    pub lesson: &'a str,
    pub heading: Option<&'a str>,
    /// From 1, and of how many.
    pub number: (usize, usize),
    pub picture: Picture<'a>,
    pub key_figure: Option<(KeyFigure, Role)>,
    pub words: Vec<(Part, Text)>,
}

pub enum Picture<'a> {
    View { outcome: &'a Outcome, view: &'a View, row: usize, with_table: bool },
    Walk(&'a Walk),
    Words { formula: Option<&'a str> },
}

impl Slide<'_> {
    pub fn write(&self, language: Language, out: &mut dyn Write) -> io::Result<()> {
        let mut canvas = Canvas::sized(SIZE, language);
        let (number, steps) = self.number;
        canvas.text((SIZE.0 - EDGE, 36.0), format!("{number} / {steps}"), 18.0, MUTED, Anchor::End);
        let mut picture = Canvas::sized((WIDTH, PICTURE_HEIGHT), language);
        let mut height = PICTURE_HEIGHT;
        match self.picture {
            Picture::Words { formula } => {
                self.draw_words_alone(&mut canvas, formula, language);
                return writeln!(out, "{}", canvas.finish());
            }
            Picture::Walk(walk) => scene::draw(&mut picture, walk, language),
            Picture::View { outcome, view, row, with_table } => {
                figure::draw(&mut picture, outcome, view, row);
                // Code has its table in its picture.
                let is_code =
                    matches!(outcome.figure(view).map(|all| all.for_row(row)), Some(Figure::Code(_)));
                if let Some(table) = outcome.table(view.table).filter(|_| with_table && !is_code) {
                    height -= draw_table(&mut canvas, table, row);
                }
            }
        }
        // A question's picture leaves room for the figure of its answer.
        let asks = self.words.iter().any(|(part, _)| *part == Part::Question);
        let left = if self.key_figure.is_some() || asks { EDGE - 32.0 } else { (SIZE.0 - WIDTH) / 2.0 };
        canvas.place(picture, (left, TOP), (WIDTH, height));
        let heading = canvas.say(self.heading.unwrap_or(self.lesson));
        canvas.text((EDGE, 38.0), &*clipped(&heading, 80), 24.0, ACCENT, Anchor::Start);
        if let Some((figure, role)) = &self.key_figure {
            draw_key_figure(&mut canvas, figure, *role);
        }
        self.draw_words(&mut canvas, (WORDS, SIZE.1 - 12.0), 28.0, language);
        writeln!(out, "{}", canvas.finish())
    }

    fn draw_words_alone(&self, canvas: &mut Canvas, formula: Option<&str>, language: Language) {
        let fitting = |text: &str, most: f64| most.min((SIZE.0 - 2.0 * EDGE) / (0.58 * width(text) as f64));
        let lesson = canvas.say(self.lesson);
        canvas.text((EDGE, 36.0), &*clipped(&lesson, 90), 18.0, MUTED, Anchor::Start);
        let heading = self.heading.unwrap_or_default();
        canvas.text((EDGE, 160.0), heading, fitting(heading, 56.0), ACCENT, Anchor::Start);
        canvas.rule((EDGE, 190.0), (SIZE.0 - EDGE, 190.0), FAINT);
        let mut y = 220.0;
        for line in formula.unwrap_or_default().lines() {
            y += 72.0;
            canvas.text((SIZE.0 / 2.0, y), line, fitting(line, 50.0), INK, Anchor::Middle);
        }
        self.draw_words(canvas, (y + 30.0, SIZE.1 - 50.0), 34.0, language);
    }

    /// In the largest type, up to `size`, that fits between two heights.
    fn draw_words(&self, canvas: &mut Canvas, (top, bottom): (f64, f64), mut size: f64, language: Language) {
        let mut lines = self.lines(size, language);
        while size > 10.0 && 1.35 * size * lines.len() as f64 > bottom - top {
            size -= 1.0;
            lines = self.lines(size, language);
        }
        let leading = ((bottom - top) / lines.len() as f64).min(size * if top < WORDS { 1.7 } else { 1.35 });
        for (line, number) in lines.iter().zip(1..) {
            let y = top + leading * f64::from(number) - 0.3 * size;
            let fill = match line.part {
                Part::Answer => "#007a59",
                Part::Caption => INK,
                Part::Question => ACCENT,
            };
            if let Some(mark) = line.mark.filter(|_| line.is_first) {
                canvas.text((EDGE, y), mark, size, fill, Anchor::Start);
            }
            canvas.text(
                (EDGE + line.mark.map_or(0.0, |_| 1.3 * size), y),
                &line.text,
                size,
                fill,
                Anchor::Start,
            );
        }
    }

    fn lines(&self, size: f64, language: Language) -> Vec<Line> {
        let columns = ((SIZE.0 - 2.0 * EDGE) / (PROSE_COLUMN * size)) as usize - 3;
        let mut lines = Vec::new();
        for (part, text) in &self.words {
            for paragraph in language.say(text).lines() {
                let (mark, paragraph) = part.marked(paragraph);
                for (place, text) in wrapped(paragraph, columns).into_iter().enumerate() {
                    lines.push(Line { part: *part, mark, is_first: place == 0, text });
                }
            }
        }
        lines
    }
}

struct Line {
    part: Part,
    mark: Option<&'static str>,
    is_first: bool,
    text: String,
}

fn draw_key_figure(canvas: &mut Canvas, key: &KeyFigure, role: Role) {
    const MIDDLE: f64 = 1120.0;
    let figure = canvas.say(&key.figure);
    let size = (250.0 / (0.6 * width(&figure) as f64)).min(76.0);
    canvas.text((MIDDLE, 290.0), figure, size, colour(role), Anchor::Middle);
    for (line, number) in wrapped(&canvas.say(&key.label), 22).into_iter().zip(0..) {
        canvas.text((MIDDLE, 330.0 + 28.0 * f64::from(number)), line, 22.0, MUTED, Anchor::Middle);
    }
}

/// A few rows, from the selected one if there are more. Gives the height that they take.
fn draw_table(canvas: &mut Canvas, table: &Table, selected: usize) -> f64 {
    const ROWS: usize = 5;
    const LEADING: f64 = 24.0;
    let first = selected.min(table.rows.len().saturating_sub(ROWS));
    let rows = first..table.rows.len().min(first + ROWS);
    let height = LEADING * (rows.len() + 1) as f64 + 8.0;
    let top = WORDS - height + 10.0;
    let columns: Vec<usize> =
        table.grid_columns().into_iter().filter(|&column| !table.schema.columns[column].minor).collect();
    let pitch = (SIZE.0 - 2.0 * EDGE) / columns.len() as f64;
    for (&column, place) in columns.iter().zip(1..) {
        let x = EDGE + pitch * f64::from(place);
        canvas.text((x, top), table.schema.columns[column].marked_heading(), 17.0, MUTED, Anchor::End);
        for (row, number) in rows.clone().zip(1..) {
            let cell = canvas.say(table.displayed(row, column));
            let cell = clipped(&cell, (pitch / 9.5) as usize);
            canvas.text((x, top + LEADING * f64::from(number)), &*cell, 17.0, INK, Anchor::End);
        }
    }
    height
}
