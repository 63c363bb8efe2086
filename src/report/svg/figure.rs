//! A view's figure, whatever its kind.

use super::canvas::{Anchor, Canvas, HEIGHT, INK, WIDTH};
use super::{chart, panels};
use crate::model::outcome::{Figure, Outcome, View};

pub fn draw(canvas: &mut Canvas, outcome: &Outcome, view: &View, row: usize) {
    match outcome.figure(view).map(|figure| figure.for_row(row)) {
        Some(Figure::Chart(figure)) => chart::draw(canvas, figure),
        Some(Figure::Bars(groups)) => panels::bars(canvas, groups),
        Some(Figure::Slots(slots)) => panels::slots(canvas, slots),
        Some(Figure::Comparison(comparison)) => panels::comparison(canvas, comparison),
        Some(Figure::Code(code)) => panels::code(canvas, code, outcome.table(view.table)),
        Some(Figure::Absent(reason)) => {
            canvas.text((WIDTH / 2.0, HEIGHT / 2.0), reason, 20.0, INK, Anchor::Middle);
        }
        Some(Figure::PerRow(_)) | None => {}
    }
}
