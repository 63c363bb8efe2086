//! A chart, with the same scales and ticks as on screen.

use super::canvas::{Anchor, Canvas, GRID, HEIGHT, INK, MARGIN, MUTED, Point, WIDTH, colour};
use super::labels;
use crate::model::outcome::{Chart, Geometry, Mark, Plot, Series, Shape};
use crate::words::width::width;

const LEFT: f64 = 120.0;
const RIGHT: f64 = WIDTH - MARGIN - 8.0;
const TOP: f64 = 92.0;
const BOTTOM: f64 = HEIGHT - 122.0;

/// Keeps markers at the ends of a range clear of the axes.
const INSET: f64 = 12.0;

/// What an entry of the legend takes beside its name, and what a column of that name takes.
const ENTRY: f64 = 58.0;
const NAME_COLUMN: f64 = 8.6;

fn across(share: f64) -> f64 {
    LEFT + INSET + share * (RIGHT - LEFT - 2.0 * INSET)
}

pub fn draw(canvas: &mut Canvas, chart: &Chart) {
    canvas.title(&chart.title);
    draw_between(canvas, chart, TOP, BOTTOM);
}

/// The plot lies between two heights, with the legend above it and the x axis below.
pub fn draw_between(canvas: &mut Canvas, chart: &Chart, top: f64, bottom: f64) {
    let up = |share: f64| bottom - INSET - share * (bottom - top - 2.0 * INSET);
    let [xs, ys] = chart.values(None);
    let plot = Plot::new(chart, chart.x.fit(&xs, 9), chart.y.fit(&ys, 7));
    for (share, label) in &plot.x.ticks {
        canvas.rule((across(*share), top), (across(*share), bottom + 6.0), GRID);
        canvas.text((across(*share), bottom + 24.0), label, 16.0, MUTED, Anchor::Middle);
    }
    for (share, label) in &plot.y.ticks {
        canvas.rule((LEFT - 6.0, up(*share)), (RIGHT, up(*share)), GRID);
        canvas.text((LEFT - 10.0, up(*share) + 5.5), label, 16.0, MUTED, Anchor::End);
    }
    canvas.rule((LEFT, top), (LEFT, bottom), MUTED);
    canvas.rule((LEFT, bottom), (RIGHT, bottom), MUTED);
    canvas.text((f64::midpoint(LEFT, RIGHT), bottom + 50.0), &chart.x.name, 17.0, INK, Anchor::Middle);
    canvas.upright_text((MARGIN + 8.0, f64::midpoint(top, bottom)), &chart.y.name, 17.0);
    for mark in &plot.marks {
        paint(canvas, mark, up);
    }
    let place = |(x, y): Point| (across(x), up(y));
    labels::beside_points(canvas, &plot, place);
    labels::with_leaders(canvas, &plot, place, [(LEFT, top), (RIGHT, bottom)]);

    // A long legend starts further left, and then shrinks its names.
    let legend = chart.legend();
    let columns: Vec<f64> = legend.iter().map(|series| width(&canvas.say(&series.name)) as f64).collect();
    let (samples, names) = (ENTRY * legend.len() as f64, NAME_COLUMN * columns.iter().sum::<f64>());
    let mut x = LEFT.min(WIDTH - samples - names).max(MARGIN);
    let scale = ((WIDTH - x - samples) / names).min(1.0);
    for (series, columns) in legend.into_iter().zip(columns) {
        draw_sample(canvas, series, (x, top - 20.0));
        canvas.text((x + 36.0, top - 14.5), &series.name, 16.0 * scale, INK, Anchor::Start);
        x += ENTRY + scale * NAME_COLUMN * columns;
    }
}

fn paint(canvas: &mut Canvas, mark: &Mark, up: impl Fn(f64) -> f64) {
    let place = |&(x, y): &Point| (across(x), up(y));
    let role = mark.role;
    match &mark.geometry {
        Geometry::Line(points) => canvas.line(points.iter().map(place), role),
        Geometry::Dashed(points) => canvas.dashed_line(points.iter().map(place), role),
        Geometry::Markers(points) => points.iter().for_each(|point| canvas.marker(place(point), role)),
        Geometry::Dots(points) => points.iter().for_each(|point| canvas.dot(place(point), role)),
        Geometry::Band(band) => {
            let upper = band.iter().map(|upright| place(&(upright.x, upright.high)));
            let lower = band.iter().rev().map(|upright| place(&(upright.x, upright.low)));
            canvas.area(upper.chain(lower), role);
        }
        Geometry::Whiskers(whiskers) => {
            for whisker in whiskers {
                canvas.line([(whisker.x, whisker.low), (whisker.x, whisker.high)].iter().map(place), role);
            }
        }
        Geometry::Columns(pillars) => {
            for pillar in pillars {
                let width = across(pillar.right) - across(pillar.left);
                let corner = (across(pillar.left) + 0.05 * width, up(pillar.top));
                canvas.rectangle(corner, (0.9 * width, up(pillar.foot) - up(pillar.top)), colour(role));
            }
        }
        Geometry::Label(..) => {}
    }
}

/// What stands before a series' name in the legend.
fn draw_sample(canvas: &mut Canvas, series: &Series, (x, y): Point) {
    let role = series.role;
    match series.shape {
        Shape::Line | Shape::Outline(_) => canvas.line([(x, y), (x + 28.0, y)], role),
        Shape::Dashed => canvas.dashed_line([(x, y), (x + 28.0, y)], role),
        Shape::Intervals => canvas.line([(x + 18.0, y - 9.0), (x + 18.0, y + 9.0)], role),
        Shape::Columns(_) => canvas.rectangle((x + 11.0, y - 7.0), (14.0, 14.0), colour(role)),
        Shape::Band => {
            canvas.area([(x, y - 7.0), (x + 28.0, y - 7.0), (x + 28.0, y + 7.0), (x, y + 7.0)], role);
        }
        Shape::Points => canvas.marker((x + 18.0, y), role),
        Shape::Dots => canvas.dot((x + 18.0, y), role),
    }
}
