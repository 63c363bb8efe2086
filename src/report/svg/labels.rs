//! The words within a chart.

use super::canvas::{Anchor, Canvas, INK, MUTED};
use crate::model::outcome::leaders::{self, Named};
use crate::model::outcome::{Geometry, Plot, Point, Side};
use crate::words::width::width;

const SIZE: f64 = 15.0;

/// About the room of one letter.
const COLUMN: f64 = 8.5;
const ROW: f64 = 26.0;

pub fn beside_points(canvas: &mut Canvas, plot: &Plot, place: impl Fn(Point) -> Point) {
    let mut on_the_left: Vec<Point> = Vec::new();
    for mark in &plot.marks {
        let Geometry::Label(point, side, text) = &mark.geometry else { continue };
        let (x, mut y) = place(*point);
        let is_after = match side {
            Side::Leader => continue,
            Side::Any => point.0 < 0.8,
            Side::Right => true,
            Side::Left => {
                let reach = COLUMN * width(&canvas.say(text)) as f64;
                for &(_, lower) in on_the_left.iter().filter(|(other, _)| (other - x).abs() < reach) {
                    y = y.min(lower - SIZE);
                }
                on_the_left.push((x, y));
                false
            }
        };
        let (x, anchor) = if is_after { (x + 12.0, Anchor::Start) } else { (x - 12.0, Anchor::End) };
        canvas.text((x, y - 8.0), text, SIZE, INK, anchor);
    }
}

/// They are placed as on a terminal, with a grid of letters laid over the plot.
pub fn with_leaders(
    canvas: &mut Canvas,
    plot: &Plot,
    place: impl Fn(Point) -> Point,
    [(left, top), corner]: [Point; 2],
) {
    let cell = |(x, y): Point| (((x - left) / COLUMN) as i32, ((y - top) / ROW) as i32);
    let labels = plot.led_labels();
    let mut named = Vec::new();
    for &(point, text, _) in &labels {
        named.push(Named { point: cell(place(point)), width: width(&canvas.say(text)) as i32 });
    }
    for (leader, (point, text, _)) in leaders::place(&named, cell(corner)).into_iter().zip(labels) {
        let Some(leader) = leader else { continue };
        let (x, y) = place(point);
        let (towards, anchor) = if leader.goes_right() { (1.0, Anchor::Start) } else { (-1.0, Anchor::End) };
        let end = if leader.row == leader.point.1 {
            canvas.rule((x + 8.0 * towards, y), (x + 16.0 * towards, y), MUTED);
            (x + 20.0 * towards, y)
        } else {
            let row = top + ROW * (f64::from(leader.row) + 0.5);
            canvas.rule((x, y + 8f64.copysign(row - y)), (x, row), MUTED);
            canvas.rule((x, row), (x + 8.0 * towards, row), MUTED);
            (x + 12.0 * towards, row)
        };
        canvas.text((end.0, end.1 + 5.0), text, SIZE, INK, anchor);
    }
}
