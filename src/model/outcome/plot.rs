//! A chart, laid out once. Cells, pixels and SVG only paint it.

use super::axis::Scale;
use super::figure::{Chart, Role, Series, Shape, Side};
use crate::words::Text;

/// A place in a plot, as shares of its width from the left and of its height from the bottom.
pub type Point = (f64, f64);

#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    pub x: Scale,
    pub y: Scale,
    /// Later ones lie on top.
    pub marks: Vec<Mark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub role: Role,
    pub geometry: Geometry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    /// A shaded area, from left to right.
    Band(Vec<Upright>),
    Columns(Vec<Pillar>),
    Dashed(Vec<Point>),
    Line(Vec<Point>),
    Dots(Vec<Point>),
    Whiskers(Vec<Upright>),
    Markers(Vec<Point>),
    /// Words to stand beside a point.
    Label(Point, Side, Text),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Upright {
    pub x: f64,
    pub low: f64,
    pub high: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pillar {
    pub left: f64,
    pub right: f64,
    pub foot: f64,
    pub top: f64,
}

impl Plot {
    pub fn new(chart: &Chart, x: Scale, y: Scale) -> Self {
        let mut plot = Self { x, y, marks: Vec::new() };
        for series in &chart.series {
            plot.marks.push(Mark { role: series.role, geometry: plot.geometry(series) });
            for (point, side, text) in &series.labels {
                if let Some(place) = plot.place(*point) {
                    plot.marks.push(Mark {
                        role: series.role,
                        geometry: Geometry::Label(place, *side, text.clone()),
                    });
                }
            }
        }
        // A label on the left that has no room moves up, so the lowest must be placed first.
        let height = |mark: &Mark| match mark.geometry {
            Geometry::Label((_, y), Side::Left, _) => y,
            _ => 0.0,
        };
        plot.marks.sort_by(|a, b| height(a).total_cmp(&height(b)));
        plot.marks.sort_by_key(|mark| mark.geometry.layer());
        plot
    }

    /// The labels that need a leader.
    pub fn led_labels(&self) -> Vec<(Point, &Text, Role)> {
        let mut labels = Vec::new();
        for mark in &self.marks {
            if let Geometry::Label(point, Side::Leader, text) = &mark.geometry {
                labels.push((*point, text, mark.role));
            }
        }
        labels
    }

    /// Where a point of the data lies, if the scales can show it.
    pub fn place(&self, (x, y): (f64, f64)) -> Option<Point> {
        Some((self.x.share(x)?, self.y.share(y)?))
    }

    fn geometry(&self, series: &Series) -> Geometry {
        let points = || series.points.iter().filter_map(|&point| self.place(point)).collect();
        match series.shape {
            Shape::Line => Geometry::Line(points()),
            Shape::Dashed => Geometry::Dashed(points()),
            Shape::Points => Geometry::Markers(points()),
            Shape::Dots => Geometry::Dots(points()),
            Shape::Intervals => Geometry::Whiskers(self.uprights(series)),
            Shape::Band => Geometry::Band(self.uprights(series)),
            Shape::Columns(width) => Geometry::Columns(self.pillars(series, width)),
            Shape::Outline(width) => Geometry::Line(outline(&self.pillars(series, width))),
        }
    }

    /// A logarithmic axis has no 0, so what starts there starts at its foot.
    fn uprights(&self, series: &Series) -> Vec<Upright> {
        let upright = |&[(x, low), (_, high)]: &[(f64, f64); 2]| {
            Some(Upright {
                x: self.x.share(x)?,
                low: self.y.share(low).unwrap_or(0.0),
                high: self.y.share(high)?,
            })
        };
        series.points.as_chunks().0.iter().filter_map(upright).collect()
    }

    fn pillars(&self, series: &Series, width: f64) -> Vec<Pillar> {
        let foot = self.y.share(0.0).unwrap_or(0.0).max(0.0);
        let pillar = |&(x, y): &(f64, f64)| {
            let (left, right) = (self.x.share(x - width / 2.0)?, self.x.share(x + width / 2.0)?);
            Some(Pillar { left, right, foot, top: self.y.share(y).unwrap_or(foot) })
        };
        series.points.iter().filter_map(pillar).collect()
    }
}

/// The skyline of some columns.
fn outline(pillars: &[Pillar]) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    for run in pillars.chunk_by(|a, b| b.left - a.right < 1e-6) {
        let (first, last) = (run[0], run[run.len() - 1]);
        points.push((first.left, first.foot));
        points.extend(run.iter().flat_map(|pillar| [(pillar.left, pillar.top), (pillar.right, pillar.top)]));
        points.push((last.right, last.foot));
    }
    points
}

impl Geometry {
    fn layer(&self) -> u8 {
        match self {
            Self::Band(_) => 0,
            Self::Columns(_) | Self::Dots(_) => 1,
            Self::Dashed(_) => 2,
            Self::Line(_) => 3,
            Self::Whiskers(_) => 4,
            Self::Markers(_) => 5,
            Self::Label(..) => 6,
        }
    }
}
