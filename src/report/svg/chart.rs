//! A chart, with the same scales and ticks as on screen.

use super::canvas::{Anchor, Canvas, GRID, HEIGHT, INK, MARGIN, MUTED, Point, WIDTH, colour};
use crate::model::outcome::{Chart, Series, Shape};
use crate::words::width::width;

const LEFT: f64 = 120.0;
const RIGHT: f64 = WIDTH - MARGIN - 8.0;
const TOP: f64 = 92.0;
const BOTTOM: f64 = HEIGHT - 122.0;

/// Keeps markers at the ends of a range clear of the axes.
const INSET: f64 = 12.0;

pub fn draw(canvas: &mut Canvas, chart: &Chart) {
    canvas.title(&chart.title);
    let (x_scale, y_scale) = chart.scales(9, 7);
    let across = |share: f64| LEFT + INSET + share * (RIGHT - LEFT - 2.0 * INSET);
    let up = |share: f64| BOTTOM - INSET - share * (BOTTOM - TOP - 2.0 * INSET);
    for (share, label) in &x_scale.ticks {
        canvas.rule((across(*share), TOP), (across(*share), BOTTOM + 6.0), GRID);
        canvas.text((across(*share), BOTTOM + 24.0), label, 16.0, MUTED, Anchor::Middle);
    }
    for (share, label) in &y_scale.ticks {
        canvas.rule((LEFT - 6.0, up(*share)), (RIGHT, up(*share)), GRID);
        canvas.text((LEFT - 10.0, up(*share) + 5.5), label, 16.0, MUTED, Anchor::End);
    }
    canvas.rule((LEFT, TOP), (LEFT, BOTTOM), MUTED);
    canvas.rule((LEFT, BOTTOM), (RIGHT, BOTTOM), MUTED);
    canvas.text((f64::midpoint(LEFT, RIGHT), BOTTOM + 50.0), &chart.x.name, 17.0, INK, Anchor::Middle);
    canvas.upright_text((MARGIN + 8.0, f64::midpoint(TOP, BOTTOM)), &chart.y.name, 17.0);

    for series in &chart.series {
        let place = |&(x, y): &Point| Some((across(x_scale.share(x)?), up(y_scale.share(y)?)));
        let span = |width: f64| {
            across(x_scale.share(width).unwrap_or(0.0)) - across(x_scale.share(0.0).unwrap_or(0.0))
        };
        let floor = y_scale.share(0.0).map_or(BOTTOM, up);
        plot(canvas, series, series.points.iter().filter_map(place), |width| (span(width), floor));
    }

    let mut x = LEFT;
    for series in chart.legend() {
        let sample = match series.shape {
            Shape::Line | Shape::Dashed => vec![(x, 72.0), (x + 28.0, 72.0)],
            Shape::Intervals => vec![(x + 18.0, 63.0), (x + 18.0, 81.0)],
            Shape::Columns(_) => vec![(x + 18.0, 65.0)],
            Shape::Points | Shape::Dots => vec![(x + 18.0, 72.0)],
        };
        plot(canvas, series, sample.into_iter(), |_| (16.0, 79.0));
        canvas.text((x + 36.0, 77.5), &series.name, 16.0, INK, Anchor::Start);
        x += 58.0 + 8.6 * width(&canvas.say(&series.name)) as f64;
    }
}

/// `column` gives the drawn width of a column and the height that it stands on.
fn plot(
    canvas: &mut Canvas,
    series: &Series,
    points: impl Iterator<Item = Point>,
    column: impl Fn(f64) -> (f64, f64),
) {
    match series.shape {
        Shape::Line => canvas.line(points, series.role),
        Shape::Dashed => canvas.dashed_line(points, series.role),
        Shape::Points => points.for_each(|point| canvas.marker(point, series.role)),
        Shape::Dots => points.for_each(|point| canvas.dot(point, series.role)),
        Shape::Intervals => {
            for ends in points.collect::<Vec<_>>().chunks(2) {
                canvas.line(ends.iter().copied(), series.role);
            }
        }
        Shape::Columns(width) => {
            let (width, floor) = column(width);
            points.for_each(|(x, y)| {
                canvas.rectangle((x - 0.45 * width, y), (0.9 * width, floor - y), colour(series.role));
            });
        }
    }
}
