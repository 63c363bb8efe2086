//! The inside of a chart: lines in braille, markers and columns in whole cells.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Points};

use crate::model::outcome::{Role, Scale, Series, Shape};
use crate::tui::theme::Theme;

/// The ends of each scale lie at the centres of the first and last cells, so a marker and a line
/// through the same point meet.
pub struct Plot<'a> {
    pub area: Rect,
    pub x: &'a Scale,
    pub y: &'a Scale,
    pub theme: Theme,
}

impl Plot<'_> {
    fn column(&self, share: f64) -> u16 {
        self.area.x + (share.clamp(0.0, 1.0) * f64::from(self.area.width - 1)).round() as u16
    }

    pub fn row(&self, share: f64) -> u16 {
        self.area.bottom() - 1 - (share.clamp(0.0, 1.0) * f64::from(self.area.height - 1)).round() as u16
    }

    /// The points that the scales can show, as shares of each axis.
    fn shares<'a>(&'a self, series: &'a Series) -> impl Iterator<Item = (f64, f64)> {
        series.points.iter().filter_map(|&(x, y)| Some((self.x.share(x)?, self.y.share(y)?)))
    }

    pub fn draw(&self, all: &[Series], buffer: &mut Buffer) {
        let (right, top) = (f64::from(2 * self.area.width - 1), f64::from(4 * self.area.height - 1));
        let canvas = Canvas::default().marker(Marker::Braille).background_color(self.theme.background());
        let canvas = canvas.x_bounds([0.0, right]).y_bounds([0.0, top]).paint(|context| {
            for series in all {
                context.draw(&Points {
                    coords: &self.dots(series),
                    color: self.theme.role(series.role).fg.unwrap_or_default(),
                });
            }
        });
        canvas.render(self.area, buffer);
        for series in all {
            match series.shape {
                Shape::Columns(width) => self.columns(series, width, buffer),
                Shape::Intervals => self.intervals(series, buffer),
                _ => {}
            }
        }

        let mut taken = Vec::new();
        for series in all.iter().filter(|series| series.shape == Shape::Points) {
            let mut cells: Vec<(u16, u16)> =
                self.shares(series).map(|(x, y)| (self.column(x), self.row(y))).collect();
            cells.sort_unstable();
            cells.dedup();
            for (x, y) in &mut cells {
                // One measurement steps aside for another, so that neither is hidden.
                let free = [*x, *x + 1, *x - 1]
                    .into_iter()
                    .find(|&x| self.area.contains((x, *y).into()) && !taken.contains(&(x, *y)));
                *x = free.filter(|_| matches!(series.role, Role::Measured(_))).unwrap_or(*x);
                buffer.set_string(*x, *y, series.role.marker().symbol(), self.theme.role(series.role));
            }
            taken.extend(cells);
        }
    }

    /// The braille dots of a series: about one for each step along a line, however many points it has.
    fn dots(&self, series: &Series) -> Vec<(f64, f64)> {
        let (across, up) = (f64::from(2 * (self.area.width - 1)), f64::from(4 * (self.area.height - 1)));
        // Just off the middle of a cell, where rounding cannot make a level line waver.
        let points =
            self.shares(series).map(|(x, y)| (x * across + 0.51, (y * up + 1.51).clamp(0.0, up + 3.0)));
        let gap = match series.shape {
            Shape::Line => 1,
            Shape::Dashed => 3,
            Shape::Dots => return points.collect(),
            Shape::Points | Shape::Intervals | Shape::Columns(_) => return Vec::new(),
        };
        let mut dots: Vec<(f64, f64)> = Vec::new();
        for (x, y) in points {
            let Some(&(from_x, from_y)) = dots.last() else {
                dots.push((x, y));
                continue;
            };
            let length = (x - from_x).abs().max((y - from_y).abs());
            let along = (1..=length as usize).map(|step| step as f64 / length);
            dots.extend(along.map(|part| (from_x + part * (x - from_x), from_y + part * (y - from_y))));
        }
        dots.into_iter().step_by(gap).collect()
    }

    fn intervals(&self, series: &Series, buffer: &mut Buffer) {
        let ends: Vec<(f64, f64)> = self.shares(series).collect();
        for &[(x, low), (_, high)] in ends.as_chunks().0 {
            let (top, bottom) = (self.row(high), self.row(low));
            for row in top..=bottom {
                let symbol = if row == top {
                    "┬"
                } else if row == bottom {
                    "┴"
                } else {
                    "│"
                };
                buffer.set_string(self.column(x), row, symbol, self.theme.role(series.role));
            }
        }
    }

    /// A line shows through a full cell. It gives way at the top of a column, whose height must be true.
    fn columns(&self, series: &Series, width: f64, buffer: &mut Buffer) {
        const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        for &(x, y) in &series.points {
            let (Some(left), Some(right), Some(share)) =
                (self.x.share(x - width / 2.0), self.x.share(x + width / 2.0), self.y.share(y))
            else {
                continue;
            };
            // A gap sets wide columns apart. It goes by their true width, so that all get one or none.
            let gap = u16::from((right - left) * f64::from(self.area.width - 1) >= 3.0);
            let (left, right) = (self.column(left), self.column(right));
            let eighths = (8.0 * (share * f64::from(self.area.height - 1) + 0.5)).round() as u16;
            for x in left..(right - gap).max(left + 1) {
                for row in 0..eighths.div_ceil(8).min(self.area.height) {
                    let block = EIGHTHS[usize::from((eighths - 8 * row).min(8)) - 1];
                    let cell = &mut buffer[(x, self.area.bottom() - 1 - row)];
                    if block == "█" && cell.symbol().starts_with(|c| ('\u{2801}'..='\u{28ff}').contains(&c))
                    {
                        cell.set_style(self.theme.inverse(series.role));
                    } else {
                        cell.set_symbol(block).set_style(self.theme.role(series.role));
                    }
                }
            }
        }
    }
}
