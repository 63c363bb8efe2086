//! A view as a 16:9 picture for a slide or a paper: its figure, with its finding as the caption.

mod canvas;
mod chart;
mod figure;
mod labels;
mod panels;
mod scene;
mod slide;

use std::io::{self, Write};

pub use slide::{Picture, Slide};

use self::canvas::{Anchor, Canvas, HEIGHT, MARGIN, MUTED};
use crate::model::outcome::{Outcome, View};
use crate::model::{Walk, versus};
use crate::words::layout::wrapped;
use crate::words::{Language, Text};

pub fn write(
    outcome: &Outcome,
    view: &View,
    row: usize,
    language: Language,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut canvas = Canvas::new(language);
    figure::draw(&mut canvas, outcome, view, row);
    if let Some(finding) = versus::leading_finding(outcome, view, row) {
        caption(&mut canvas, &finding.text);
    }
    writeln!(out, "{}", canvas.finish())
}

pub fn write_walk(walk: &Walk, language: Language, out: &mut dyn Write) -> io::Result<()> {
    let mut canvas = Canvas::new(language);
    scene::draw(&mut canvas, walk, language);
    caption(&mut canvas, &walk.finding(walk.step).text);
    writeln!(out, "{}", canvas.finish())
}

/// Two lines, or three in smaller type. What is longer still ends in `…`.
fn caption(canvas: &mut Canvas, text: &Text) {
    let said = canvas.say(text);
    let roomy = wrapped(&said, 112);
    let (size, lines) = if roomy.len() <= 2 { (14.0, roomy) } else { (12.0, first_lines(&said, 136, 3)) };
    let top = if lines.len() <= 2 { HEIGHT - 38.0 } else { HEIGHT - 48.0 };
    for (line, number) in lines.iter().zip(0..) {
        canvas.text((MARGIN, top + (size + 6.0) * f64::from(number)), line, size, MUTED, Anchor::Start);
    }
}

fn first_lines(text: &str, columns: usize, most: usize) -> Vec<String> {
    let mut lines = wrapped(text, columns);
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1].push('…');
    }
    lines
}
