//! A view as a 16:9 picture for a slide or a paper: its figure, with its finding as the caption.

mod canvas;
mod chart;
mod panels;

use std::io::{self, Write};

use self::canvas::{Anchor, Canvas, HEIGHT, INK, MARGIN, MUTED, WIDTH};
use crate::model::outcome::{Figure, Outcome, View};
use crate::words::layout::wrapped;

pub fn write(outcome: &Outcome, view: &View, row: usize, out: &mut dyn Write) -> io::Result<()> {
    let mut canvas = Canvas::new();
    match outcome.figure(view).map(|figure| figure.for_row(row)) {
        Some(Figure::Chart(figure)) => chart::draw(&mut canvas, figure),
        Some(Figure::Bars(groups)) => panels::bars(&mut canvas, groups),
        Some(Figure::Slots(slots)) => panels::slots(&mut canvas, slots),
        Some(Figure::Comparison(comparison)) => panels::comparison(&mut canvas, comparison),
        Some(Figure::Code(code)) => panels::code(&mut canvas, code, outcome.table(view.table)),
        Some(Figure::Absent(reason)) => {
            canvas.text((WIDTH / 2.0, HEIGHT / 2.0), &crate::report::en(reason), 20.0, INK, Anchor::Middle);
        }
        Some(Figure::PerRow(_)) | None => {}
    }
    let caption =
        outcome.findings_for(view).next().map(|finding| crate::report::en(&finding.text)).unwrap_or_default();
    for (line, number) in wrapped(&caption, 112).iter().take(2).zip(0..) {
        canvas.text((MARGIN, HEIGHT - 38.0 + 20.0 * f64::from(number)), line, 14.0, MUTED, Anchor::Start);
    }
    writeln!(out, "{}", canvas.finish())
}
