//! The inside of a chart in cells: lines in braille, and markers at one of three heights in a cell.
//!
//! Whatever is drawn covers its true place, and each tick is in the middle of its row. So nothing
//! is ever drawn on the wrong side of a line or a tick.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas, Points};

use crate::model::outcome::{Geometry, Mark, Pillar, Plot, Point, Role, Upright};
use crate::tui::theme::Theme;

/// The dots of a braille cell.
const DOTS_ACROSS: f64 = 2.0;
const DOTS_UP: f64 = 4.0;

pub struct CellPlot<'a> {
    pub plot: &'a Plot,
    pub area: Rect,
    pub theme: Theme,
}

/// A role's marker in the lower, middle and upper part of a cell.
pub fn marker_glyphs(role: Role) -> [&'static str; 3] {
    match role {
        Role::Measured(number) => {
            [["▄", "■", "▀"], ["₊", "+", "⁺"], ["ₓ", "×", "ˣ"], ["▖", "▪", "▘"]][number % 4]
        }
        Role::Pinned(number) => [["₁", "1", "¹"], ["₂", "2", "²"], ["₃", "3", "³"]][number % 3],
        Role::Theory | Role::Guide => ["ₒ", "o", "°"],
        Role::Chosen => ["◆"; 3],
    }
}

impl CellPlot<'_> {
    /// In cells from the left edge.
    fn across(&self, share: f64) -> f64 {
        let width = f64::from(self.area.width);
        (share * width).clamp(0.0, width - 1e-6)
    }

    /// In rows from the bottom edge. Between two ticks it is stretched a little, if they are not a
    /// whole number of rows apart.
    pub fn up(&self, share: f64) -> f64 {
        let height = f64::from(self.area.height);
        let mut below = (0.0, 0.0);
        let ticks = self.plot.y.ticks.iter().map(|&(tick, _)| (tick, (tick * height).floor() + 0.5));
        for above in ticks.chain([(1.0, height)]) {
            if share <= above.0 && above.0 > below.0 {
                let along = (share - below.0) / (above.0 - below.0);
                return (below.1 + along * (above.1 - below.1)).clamp(0.0, height - 1e-6);
            }
            below = above;
        }
        height - 1e-6
    }

    pub fn cell(&self, (x, y): Point) -> Position {
        Position::new(self.area.x + self.across(x) as u16, self.area.bottom() - 1 - self.up(y) as u16)
    }

    pub fn draw(&self, buffer: &mut Buffer) {
        self.draw_braille(buffer);
        let mut taken = Vec::new();
        for &Mark { role, ref geometry } in &self.plot.marks {
            match geometry {
                Geometry::Band(band) => self.shade(band, role, buffer),
                Geometry::Columns(pillars) => {
                    for pillar in pillars {
                        self.column(pillar, role, buffer);
                    }
                }
                Geometry::Whiskers(whiskers) => {
                    for whisker in whiskers {
                        self.whisker(whisker, role, buffer);
                    }
                }
                Geometry::Markers(points) => self.markers(points, role, &mut taken, buffer),
                Geometry::Line(_) | Geometry::Dashed(_) | Geometry::Dots(_) | Geometry::Label(..) => {}
            }
        }
    }

    fn draw_braille(&self, buffer: &mut Buffer) {
        let right = DOTS_ACROSS * f64::from(self.area.width) - 1.0;
        let top = DOTS_UP * f64::from(self.area.height) - 1.0;
        let canvas = Canvas::default().marker(Marker::Braille).background_color(self.theme.background());
        let canvas = canvas.x_bounds([0.0, right]).y_bounds([0.0, top]).paint(|context| {
            for mark in &self.plot.marks {
                let dots: Vec<Point> =
                    self.dots(mark).into_iter().map(|(x, y)| (x.floor(), y.floor())).collect();
                context.draw(&Points {
                    coords: &dots,
                    color: self.theme.role(mark.role).fg.unwrap_or_default(),
                });
            }
        });
        canvas.render(self.area, buffer);
    }

    fn dots(&self, mark: &Mark) -> Vec<Point> {
        let edge = |band: &[Upright], end: fn(&Upright) -> f64| {
            let points: Vec<Point> = band.iter().map(|upright| (upright.x, end(upright))).collect();
            self.trace(&points).into_iter().step_by(2)
        };
        match &mark.geometry {
            // Two dots thick, as one is too faint on a light ground.
            Geometry::Line(points) => {
                self.trace(points).into_iter().flat_map(|(x, y)| [(x, y - 0.5), (x, y + 0.5)]).collect()
            }
            Geometry::Dashed(points) => self.trace(points).into_iter().step_by(2).collect(),
            Geometry::Dots(points) => points.iter().map(|&point| self.in_dots(point)).collect(),
            Geometry::Band(band) => {
                edge(band, |upright| upright.low).chain(edge(band, |upright| upright.high)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn in_dots(&self, (x, y): Point) -> Point {
        (DOTS_ACROSS * self.across(x), DOTS_UP * self.up(y))
    }

    /// About one point for each dot along a line, however many points it has.
    fn trace(&self, points: &[Point]) -> Vec<Point> {
        let mut dots: Vec<Point> = points.first().map(|&first| self.in_dots(first)).into_iter().collect();
        for pair in points.windows(2) {
            let [(x0, y0), (x1, y1)] = [pair[0], pair[1]];
            let (from, to) = (self.in_dots(pair[0]), self.in_dots(pair[1]));
            let steps = (2.0 * (to.0 - from.0).abs().max((to.1 - from.1).abs())).ceil().max(1.0);
            let is_steep = (to.1 - from.1).abs() > (to.0 - from.0).abs();
            let advance = |(x, y): Point| if is_steep { y as u16 } else { x as u16 };
            for step in 1..=steps as usize {
                let along = step as f64 / steps;
                let dot = self.in_dots((x0 + along * (x1 - x0), y0 + along * (y1 - y0)));
                if dots.last().is_none_or(|&last| advance(last) != advance(dot)) {
                    dots.push(dot);
                }
            }
        }
        dots
    }

    /// Tints the cells whose middles lie within a band.
    fn shade(&self, band: &[Upright], role: Role, buffer: &mut Buffer) {
        for column in 0..self.area.width {
            let x = (f64::from(column) + 0.5) / f64::from(self.area.width);
            let Some([left, right]) =
                band.array_windows().find(|[left, right]| (left.x..right.x).contains(&x))
            else {
                continue;
            };
            let between = |a: f64, b: f64| self.up(a + (b - a) * (x - left.x) / (right.x - left.x));
            let within = between(left.low, right.low)..between(left.high, right.high);
            for row in (0..self.area.height).filter(|&row| within.contains(&(f64::from(row) + 0.5))) {
                buffer[(self.area.x + column, self.area.bottom() - 1 - row)]
                    .set_style(self.theme.shade(role));
            }
        }
    }

    /// A line shows through a full cell. It gives way at the top of a column, whose height must be true.
    fn column(&self, pillar: &Pillar, role: Role, buffer: &mut Buffer) {
        const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
        if pillar.top <= pillar.foot {
            return;
        }
        // A gap sets wide columns apart. It goes by their true width, so that all get one or none.
        let gap = u16::from(self.across(pillar.right) - self.across(pillar.left) >= 4.0);
        let left = (self.across(pillar.left).round() as u16).min(self.area.width - 1);
        let right = (self.across(pillar.right).round() as u16 - gap).max(left + 1);
        let eighths = (8.0 * self.up(pillar.top)).round() as u16;
        for x in left..right {
            for row in self.up(pillar.foot) as u16..eighths.div_ceil(8) {
                let filled = (eighths - 8 * row).min(8);
                let cell = &mut buffer[(self.area.x + x, self.area.bottom() - 1 - row)];
                if filled == 8 && cell.symbol().starts_with(|c| ('\u{2801}'..='\u{28ff}').contains(&c)) {
                    cell.set_style(self.theme.inverse(role));
                } else if filled == 8 && self.up(pillar.foot) - f64::from(row) > 0.25 {
                    // The tick for 0 is in the middle of its row.
                    cell.set_symbol("▀").set_style(self.theme.role(role));
                } else {
                    cell.set_symbol(EIGHTHS[usize::from(filled) - 1]).set_style(self.theme.role(role));
                }
            }
        }
    }

    fn whisker(&self, &Upright { x, low, high }: &Upright, role: Role, buffer: &mut Buffer) {
        let (top, bottom) = (self.cell((x, high)), self.cell((x, low)));
        for y in top.y..=bottom.y {
            let symbol = match y {
                _ if top == bottom => "│",
                y if y == top.y => "┬",
                y if y == bottom.y => "┴",
                _ => "│",
            };
            buffer.set_string(top.x, y, symbol, self.theme.role(role));
        }
    }

    fn markers(&self, points: &[Point], role: Role, taken: &mut Vec<Position>, buffer: &mut Buffer) {
        let cells = self.marker_cells(points, role, taken);
        for (point, cell) in points.iter().zip(cells) {
            let part = match self.up(point.1).fract() {
                ..0.35 => 0,
                0.65.. => 2,
                _ => 1,
            };
            buffer.set_string(cell.x, cell.y, marker_glyphs(role)[part], self.theme.role(role).bold());
        }
    }

    /// One series steps sideways for those that have `taken` cells, so that neither is hidden.
    pub fn marker_cells(&self, points: &[Point], role: Role, taken: &mut Vec<Position>) -> Vec<Position> {
        let earlier = taken.len();
        let mut cells = Vec::new();
        for &point in points {
            let own = self.cell(point);
            let beside = [own.x, own.x + 1, own.x.saturating_sub(1)].map(|x| Position { x, ..own });
            let is_free = |cell: &Position| self.area.contains(*cell) && !taken[..earlier].contains(cell);
            let cell = beside.into_iter().find(is_free).filter(|_| role != Role::Chosen).unwrap_or(own);
            if !taken[earlier..].contains(&cell) {
                taken.push(cell);
            }
            cells.push(cell);
        }
        cells
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::model::outcome::{Axis, Chart, Format, Series};
    use crate::tui::theme::Palette;
    use crate::words::symbols::Symbols;
    use crate::words::{Language, Voice};

    /// The rows, from the bottom edge, that the ink of a cell spans.
    fn ink(symbol: &str, row: f64) -> Option<(f64, f64)> {
        let (low, high) = match symbol.chars().next()? {
            '▄' => (0.0, 0.5),
            '■' => (0.25, 0.75),
            '▀' => (0.5, 1.0),
            c @ '\u{2801}'..='\u{28ff}' => {
                let has = |quarter: &usize| c as u32 & [0xc0, 0x24, 0x12, 0x09][*quarter] != 0;
                ((0..4).find(has)? as f64 / 4.0, (0..4).rfind(has)? as f64 / 4.0 + 0.25)
            }
            _ => return None,
        };
        Some((row + low, row + high))
    }

    #[test]
    fn no_marker_is_on_the_wrong_side_of_a_line_or_a_tick() {
        let theme = Theme {
            palette: Palette::Dark,
            voice: Voice { language: Language::English, symbols: Symbols::Unicode },
            has_pixels: false,
        };
        let mut random = rand_pcg::Pcg64::seed_from_u64(1);
        for case in 0..3000 {
            let area = Rect::new(0, 0, 40, random.random_range(4..30));
            let level: f64 = random.random_range(0.02..0.9);
            let value = level * random.random_range(0.9..1.1);
            let y =
                if case % 2 == 0 { Axis::linear("", Format::Brief) } else { Axis::log("", Format::Brief) };
            let series = vec![
                Series::theory("", [(0.0, level), (1.0, level)]),
                Series::measured(0, "", [(0.5, value)]),
            ];
            let chart = Chart {
                title: "".into(),
                x: Axis::linear("", Format::Brief),
                y: y.including(&[0.01, 1.0]),
                series,
            };
            let [xs, ys] = chart.values(None);
            let plot = Plot::new(&chart, chart.x.fit(&xs, 3), chart.y.fit_rows(&ys, area.height));
            let mut buffer = Buffer::empty(area);
            CellPlot { plot: &plot, area, theme }.draw(&mut buffer);

            let inks = |x: u16, is_marker: bool| {
                let cells =
                    (0..area.height).map(|row| (buffer[(x, area.height - 1 - row)].symbol(), f64::from(row)));
                let spans = cells
                    .filter(|(symbol, _)| "▄■▀".contains(symbol) == is_marker)
                    .filter_map(|(symbol, row)| ink(symbol, row));
                spans.reduce(|low, high| (low.0, high.1)).unwrap()
            };
            let (marker, line) = (inks(20, true), inks(5, false));
            assert!(if value > level { marker.1 > line.0 } else { marker.0 < line.1 }, "{value} and {level}");
            let share = plot.y.share(value).unwrap();
            for (tick, label) in &plot.y.ticks {
                let middle = (tick * f64::from(area.height)).floor() + 0.5;
                let centre = f64::midpoint(marker.0, marker.1);
                assert!(
                    if share > *tick { centre >= middle } else { centre <= middle },
                    "{value} and {label}"
                );
            }
        }
    }
}
