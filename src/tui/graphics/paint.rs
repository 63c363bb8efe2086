//! A plot as pixels, on a transparent ground.

use ratatui::layout::Size;
use tiny_skia::{
    BlendMode, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Rect, Stroke, StrokeDash, Transform,
};

use super::colours::{self, Rgb};
use super::marker::{outline, through};
use crate::model::outcome::{Geometry, Mark, Marker, Pillar, Plot, Point, Role, Upright};
use crate::tui::theme::Theme;
use crate::tui::widgets::Inset;

// Sizes are in heights of a cell, so that a plot grows with the font.
const CURVE: f32 = 0.13;
const THIN_LINE: f32 = 0.075;
const GRID_LINE: f32 = 0.045;
const MARKER_RADIUS: f32 = 0.26;
const DOT_RADIUS: f32 = 0.11;
const WHISKER_CAP: f32 = 0.2;
const TICK: f32 = 0.3;
const DASH: f32 = 0.3;

/// An inset and its axes, with cells of this many pixels.
pub fn paint(inset: &Inset, cell: Size, theme: Theme) -> Option<Pixmap> {
    let area = inset.with_axes();
    let corner = |column: u16, row: u16| {
        (f32::from(column - area.x) * f32::from(cell.width), f32::from(row - area.y) * f32::from(cell.height))
    };
    let (width, height) = corner(area.right(), area.bottom());
    let mut painter = Painter {
        pixmap: Pixmap::new(width as u32, height as u32)?,
        origin: corner(inset.area.x, inset.area.bottom()),
        unit: f32::from(cell.height) * (f32::from(area.height) / 16.0).sqrt().clamp(1.0, 1.3),
        opacity: if inset.is_dimmed { 0.4 } else { 1.0 },
    };
    painter.grid_and_axes(&inset.plot, theme);
    for mark in &inset.plot.marks {
        painter.mark(mark, colours::of_role(mark.role, theme));
    }
    for label in &inset.labels {
        painter.rectangle(corner(label.x, label.y), corner(label.right(), label.bottom()), &eraser());
    }
    Some(painter.pixmap)
}

pub fn underlay(pixmap: &mut Pixmap, [red, green, blue]: Rgb) {
    let mut ground = Paint { blend_mode: BlendMode::DestinationOver, ..Paint::default() };
    ground.set_color_rgba8(red, green, blue, 255);
    if let Some(all) = Rect::from_xywh(0.0, 0.0, pixmap.width() as f32, pixmap.height() as f32) {
        pixmap.fill_rect(all, &ground, Transform::identity(), None);
    }
}

fn eraser() -> Paint<'static> {
    Paint { blend_mode: BlendMode::DestinationOut, ..Paint::default() }
}

/// In pixels from the top left corner.
type Pixel = (f32, f32);

struct Painter {
    pixmap: Pixmap,
    /// The bottom left corner of the plot, which reaches to the top right of the picture.
    origin: Pixel,
    /// The height of a cell, or a little more in a tall plot, which can bear bolder marks.
    unit: f32,
    opacity: f32,
}

impl Painter {
    fn place(&self, (x, y): Point) -> Pixel {
        let (left, bottom) = self.origin;
        (left + x as f32 * (self.pixmap.width() as f32 - left), (1.0 - y) as f32 * bottom)
    }

    fn ink(&self, [red, green, blue]: Rgb, opacity: f32) -> Paint<'static> {
        let mut ink = Paint::default();
        ink.set_color_rgba8(red, green, blue, (255.0 * opacity * self.opacity) as u8);
        ink
    }

    fn pen(&self, width: f32) -> Stroke {
        let width = (width * self.unit).max(1.0);
        Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
    }

    fn stroke(&mut self, path: PathBuilder, ink: &Paint, pen: &Stroke) {
        if let Some(path) = path.finish() {
            self.pixmap.stroke_path(&path, ink, pen, Transform::identity(), None);
        }
    }

    fn line(&mut self, points: impl IntoIterator<Item = Point>, ink: &Paint, pen: &Stroke) {
        self.stroke(through(points.into_iter().map(|point| self.place(point))), ink, pen);
    }

    /// On whole pixels, which keeps its edges sharp.
    fn rectangle(&mut self, (left, top): Pixel, (right, bottom): Pixel, ink: &Paint) {
        let right = right.round().max(left.round() + 1.0);
        let bottom = bottom.round().max(top.round() + 1.0);
        if let Some(rectangle) = Rect::from_ltrb(left.round(), top.round(), right, bottom) {
            self.pixmap.fill_rect(rectangle, ink, Transform::identity(), None);
        }
    }

    /// A fine line that is level or upright.
    fn rule(&mut self, (left, top): Pixel, (right, bottom): Pixel, ink: &Paint) {
        let half = (GRID_LINE * self.unit).round().max(1.0) / 2.0;
        self.rectangle((left - half, top - half), (right + half, bottom + half), ink);
    }

    /// The axes run through the middles of their cells, where characters would have them.
    fn grid_and_axes(&mut self, plot: &Plot, theme: Theme) {
        let grid_colour = colours::of_role(Role::Guide, theme);
        let grid = Paint { blend_mode: BlendMode::Source, ..self.ink(grid_colour, 0.16) };
        let axis = self.ink(colours::of_axes(theme), 1.0);
        let (left, bottom) = (self.origin.0 / 2.0, f32::midpoint(self.origin.1, self.pixmap.height() as f32));
        let right = self.pixmap.width() as f32;
        for &(share, _) in &plot.x.ticks {
            let (x, _) = self.place((share, 0.0));
            self.rule((x, 0.0), (x, bottom), &grid);
            self.rule((x, bottom), (x, bottom + TICK * self.unit), &axis);
        }
        for &(share, _) in &plot.y.ticks {
            let (_, y) = self.place((0.0, share));
            self.rule((left, y), (right, y), &grid);
            self.rule((0.0, y), (left, y), &axis);
        }
        self.rule((left, 0.0), (left, bottom), &axis);
        self.rule((left, bottom), (right, bottom), &axis);
    }

    fn mark(&mut self, mark: &Mark, colour: Rgb) {
        let solid = self.ink(colour, 1.0);
        match &mark.geometry {
            Geometry::Band(band) => self.band(band, colour),
            Geometry::Columns(pillars) => pillars.iter().for_each(|pillar| self.column(pillar, colour)),
            Geometry::Dashed(points) => {
                let dash = StrokeDash::new(vec![DASH * self.unit; 2], 0.0);
                self.line(points.iter().copied(), &solid, &Stroke { dash, ..self.pen(THIN_LINE) });
            }
            Geometry::Line(points) => {
                let width = if matches!(mark.role, Role::Pinned(_)) { THIN_LINE } else { CURVE };
                self.line(points.iter().copied(), &solid, &self.pen(width));
            }
            Geometry::Dots(points) => {
                self.stamp(points, Marker::Disc, DOT_RADIUS * self.unit, &self.ink(colour, 0.6));
            }
            Geometry::Whiskers(whiskers) => whiskers.iter().for_each(|whisker| self.whisker(whisker, &solid)),
            Geometry::Markers(points) => self.markers(points, mark.role.marker(), &solid),
            Geometry::Label(..) => {}
        }
    }

    fn band(&mut self, band: &[Upright], colour: Rgb) {
        let upper = band.iter().map(|upright| (upright.x, upright.high));
        let lower = band.iter().rev().map(|upright| (upright.x, upright.low));
        let around = upper.clone().chain(lower.clone()).map(|point| self.place(point));
        if let Some(area) = through(around).finish() {
            let tint = self.ink(colour, 0.16);
            self.pixmap.fill_path(&area, &tint, FillRule::Winding, Transform::identity(), None);
        }
        let (ink, pen) = (self.ink(colour, 0.4), self.pen(GRID_LINE));
        self.line(upper, &ink, &pen);
        self.line(lower, &ink, &pen);
    }

    /// Pale under a solid top, so that lines and markers of the same colour show against it.
    fn column(&mut self, pillar: &Pillar, colour: Rgb) {
        if pillar.top <= pillar.foot {
            return;
        }
        let (left, top) = self.place((pillar.left, pillar.top));
        let (right, foot) = self.place((pillar.right, pillar.foot));
        let gap = if right - left < 4.0 { 0.0 } else { (0.08 * (right - left)).round().max(1.0) };
        let (left, right) = (left + gap / 2.0, right - gap / 2.0);
        self.rectangle((left, top), (right, foot), &self.ink(colour, 0.5));
        self.rectangle((left, top), (right, foot.min(top + THIN_LINE * self.unit)), &self.ink(colour, 1.0));
    }

    fn whisker(&mut self, whisker: &Upright, ink: &Paint) {
        let (x, top) = self.place((whisker.x, whisker.high));
        let (_, bottom) = self.place((whisker.x, whisker.low));
        let mut path = through([(x, top), (x, bottom)]);
        for y in [top, bottom] {
            path.move_to(x - WHISKER_CAP * self.unit, y);
            path.line_to(x + WHISKER_CAP * self.unit, y);
        }
        self.stroke(path, ink, &self.pen(THIN_LINE));
    }

    /// A crowd of markers is drawn smaller. A clear rim sets each off from what lies under it.
    fn markers(&mut self, points: &[Point], marker: Marker, ink: &Paint) {
        let room = self.pixmap.width() as f32 / points.len() as f32;
        let full = MARKER_RADIUS * self.unit;
        let radius = (0.4 * room).clamp(0.55 * full, full);
        for &point in points {
            self.stamp(&[point], marker, radius + GRID_LINE * self.unit, &eraser());
            self.stamp(&[point], marker, radius, ink);
        }
    }

    fn stamp(&mut self, points: &[Point], marker: Marker, radius: f32, ink: &Paint) {
        let Some(shape) = outline(marker, radius) else { return };
        for &point in points {
            let (x, y) = self.place(point);
            self.pixmap.fill_path(&shape, ink, FillRule::EvenOdd, Transform::from_translate(x, y), None);
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::model::outcome::{Axis, Chart, Format, Series, Shape};
    use crate::tui::theme::Palette;
    use crate::words::symbols::Symbols;
    use crate::words::{Language, Voice};

    const THEME: Theme = Theme {
        palette: Palette::Dark,
        voice: Voice { language: Language::English, symbols: Symbols::Unicode },
        has_pixels: true,
    };

    /// 40 by 10 cells, with both axes from 0 to 1 and no grid.
    fn inset(series: Series) -> Inset {
        let axis = Axis::linear("", Format::Brief);
        let mut scale = axis.fit(&[0.0, 1.0], 2);
        scale.ticks.clear();
        let chart = Chart { title: "".into(), x: axis.clone(), y: axis, series: vec![series] };
        let plot = Plot::new(&chart, scale.clone(), scale);
        Inset { area: ratatui::layout::Rect::new(5, 3, 40, 10), plot, labels: Vec::new(), is_dimmed: false }
    }

    /// Of what was added to the bare axes.
    fn centre_of_ink(pixmap: &Pixmap, axes: &Pixmap) -> Point {
        let (mut x, mut y, mut mass) = (0.0, 0.0, 0.0);
        for ((index, pixel), bare) in (0..).zip(pixmap.pixels()).zip(axes.pixels()) {
            let ink = f64::from(pixel.alpha() - bare.alpha());
            x += ink * (f64::from(index % pixmap.width()) + 0.5);
            y += ink * (f64::from(index / pixmap.width()) + 0.5);
            mass += ink;
        }
        (x / mass, y / mass)
    }

    #[test]
    fn every_marker_is_within_a_pixel_of_its_value() {
        let mut random = rand_pcg::Pcg64::seed_from_u64(1);
        for role in (0..4).map(Role::Measured).chain([Role::Theory, Role::Chosen, Role::Guide]) {
            for cell in [Size::new(6, 13), Size::new(11, 22), Size::new(24, 51)].repeat(10) {
                let (x, y) = (random.random_range(0.05..0.95), random.random_range(0.05..0.95));
                let pixmap =
                    paint(&inset(Series::new(role, Shape::Points, "", [(x, y)])), cell, THEME).unwrap();
                let wanted =
                    ((1.0 + x * 40.0) * f64::from(cell.width), (1.0 - y) * 10.0 * f64::from(cell.height));
                let axes = paint(&inset(Series::new(role, Shape::Points, "", [])), cell, THEME).unwrap();
                let found = centre_of_ink(&pixmap, &axes);
                assert!(
                    (found.0 - wanted.0).hypot(found.1 - wanted.1) < 1.0,
                    "{role:?}: {found:?}, {wanted:?}"
                );
            }
        }
    }

    #[test]
    fn a_curve_gives_way_to_a_label() {
        let mut inset = inset(Series::theory("", [(0.0, 0.55), (1.0, 0.55)]));
        inset.labels.push(ratatui::layout::Rect::new(15, 7, 4, 1));
        let pixmap = paint(&inset, Size::new(10, 20), THEME).unwrap();
        assert_eq!([109, 110, 149, 150].map(|x| pixmap.pixel(x, 90).unwrap().alpha()), [255, 0, 0, 255]);
    }
}
