//! The pictures that a result can hold. They say what to draw, and leave how to the terminal or SVG.

use super::marker::Marker;
use super::{Axis, Comparison, Format, Scale};
use crate::words::Text;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "most figures are charts")]
pub enum Figure {
    Chart(Chart),
    Bars(Vec<BarChart>),
    Slots(Slots),
    Comparison(Comparison),
    Code(Code),
    /// Why there is nothing to draw.
    Absent(Text),
    /// One figure for each row of the view's table. The selected row's is shown.
    PerRow(Vec<Figure>),
}

impl Figure {
    /// The figure to show while `row` is selected.
    pub fn for_row(&self, row: usize) -> &Self {
        match self {
            Self::PerRow(figures) => figures.get(row).or(figures.last()).unwrap_or(self),
            figure => figure,
        }
    }

    /// One figure for each row, or a word on why there are no rows.
    pub fn per_row<F: Into<Self>>(figures: impl IntoIterator<Item = F>, if_none: impl Into<Text>) -> Self {
        let figures: Vec<Self> = figures.into_iter().map(Into::into).collect();
        if figures.is_empty() { Self::Absent(if_none.into()) } else { Self::PerRow(figures) }
    }
}

macro_rules! figure_from {
    ($($variant:ident),*) => {$(
        impl From<$variant> for Figure {
            fn from(figure: $variant) -> Self {
                Self::$variant(figure)
            }
        }
    )*};
}

figure_from!(Chart, Slots, Comparison, Code);

#[derive(Clone, Debug)]
pub struct Chart {
    pub title: Text,
    pub x: Axis,
    pub y: Axis,
    /// Later series are drawn over earlier ones.
    pub series: Vec<Series>,
}

impl Chart {
    /// The series that the legend lists: measurements first, and each name once.
    pub fn legend(&self) -> Vec<&Series> {
        let mut named: Vec<&Series> = Vec::new();
        for series in self.series.iter().filter(|series| series.is_in_legend()) {
            if named.iter().all(|other| other.name != series.name) {
                named.push(series);
            }
        }
        named.sort_by_key(|series| match series.role {
            Role::Measured(_) => 0,
            Role::Pinned(number) => 2 + number,
            _ => 1,
        });
        named
    }
}

#[derive(Clone, Debug)]
pub struct Series {
    /// Its entry in the legend, if it has one.
    pub name: Text,
    pub role: Role,
    pub shape: Shape,
    pub points: Vec<(f64, f64)>,
    /// Words to stand beside some of them.
    pub labels: Vec<((f64, f64), Side, Text)>,
}

/// Where a label may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Any,
    Left,
    Right,
    /// At the end of a line from its point, for a crowd in which all are named.
    Leader,
}

/// What a series stands for. That fixes its colour and marker, in every pane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A measurement. The number tells several in one chart apart.
    Measured(usize),
    Theory,
    /// The user's present choice.
    Chosen,
    /// A pinned run, by its place among the pins.
    Pinned(usize),
    /// Context, such as a threshold.
    Guide,
}

impl Role {
    pub fn marker(self) -> Marker {
        const MEASURED: [Marker; 4] =
            [Marker::Disc, Marker::TriangleUp, Marker::Square, Marker::TriangleDown];
        match self {
            Self::Measured(number) => MEASURED[number % MEASURED.len()],
            Self::Pinned(number) => [Marker::Plus, Marker::Cross, Marker::Star][number % 3],
            Self::Theory => Marker::Ring,
            Self::Chosen => Marker::Diamond,
            Self::Guide => Marker::Dot,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Line,
    Dashed,
    Points,
    /// Too many points for markers.
    Dots,
    /// An upright line between each two points.
    Intervals,
    /// Columns of this width, centred on their x.
    Columns(f64),
    /// The skyline of such columns.
    Outline(f64),
    /// The area between the lower and the upper of each two points.
    Band,
}

impl Shape {
    /// How much of the x axis each point takes.
    pub fn width(self) -> f64 {
        if let Self::Columns(width) | Self::Outline(width) = self { width } else { 0.0 }
    }
}

impl Series {
    pub fn new(
        role: Role,
        shape: Shape,
        name: impl Into<Text>,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        let points = points.into_iter().filter(|(x, y)| x.is_finite() && y.is_finite()).collect();
        Self { name: name.into(), role, shape, points, labels: Vec::new() }
    }

    pub fn measured(
        number: usize,
        name: impl Into<Text>,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        Self::new(Role::Measured(number), Shape::Points, name, points)
    }

    pub fn theory(name: impl Into<Text>, points: impl IntoIterator<Item = (f64, f64)>) -> Self {
        Self::new(Role::Theory, Shape::Line, name, points)
    }

    /// A theoretical curve, sampled evenly from `low` to `high`.
    pub fn curve(name: impl Into<Text>, (low, high): (f64, f64), y: impl Fn(f64) -> f64) -> Self {
        let xs = (0..=160).map(|step| low + (high - low) * f64::from(step) / 160.0);
        Self::theory(name, xs.map(|x| (x, y(x))))
    }

    /// The area in which theory puts the measurements, sampled evenly along a range.
    pub fn band(name: impl Into<Text>, (low, high): (f64, f64), bounds: impl Fn(f64) -> (f64, f64)) -> Self {
        let xs = (0..=160).map(|step| low + (high - low) * f64::from(step) / 160.0);
        Self::spans(Role::Theory, Shape::Band, name, xs.map(|x| (x, bounds(x))))
    }

    /// A band or intervals, from each x with its lower and upper end.
    pub fn spans(
        role: Role,
        shape: Shape,
        name: impl Into<Text>,
        spans: impl IntoIterator<Item = (f64, (f64, f64))>,
    ) -> Self {
        let finite = spans.into_iter().filter(|(x, (low, high))| (x + low + high).is_finite());
        Self::new(role, shape, name, finite.flat_map(|(x, (low, high))| [(x, low), (x, high)]))
    }

    #[must_use]
    pub fn labelled(mut self, point: (f64, f64), side: Side, label: impl Into<Text>) -> Self {
        self.labels.push((point, side, label.into()));
        self
    }

    /// A pin is listed even where it hides behind the present run.
    fn is_in_legend(&self) -> bool {
        !self.name.is_empty() && (!self.points.is_empty() || matches!(self.role, Role::Pinned(_)))
    }

    pub fn guide(name: impl Into<Text>, from: (f64, f64), to: (f64, f64)) -> Self {
        Self::new(Role::Guide, Shape::Dashed, name, [from, to])
    }

    pub fn chosen(name: impl Into<Text>, point: (f64, f64)) -> Self {
        Self::new(Role::Chosen, Shape::Points, name, [point])
    }

    #[must_use]
    pub fn dashed(self) -> Self {
        Self { shape: Shape::Dashed, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BarScale {
    Linear,
    Log,
}

/// Labelled bars.
#[derive(Clone, Debug)]
pub struct BarChart {
    pub title: Text,
    pub format: Format,
    pub lengths: BarScale,
    pub bars: Vec<Bar>,
    /// Each pinned run's role and name, and its value for each bar.
    pub pinned: Vec<(Role, Text, Vec<Option<f64>>)>,
}

#[derive(Clone, Debug)]
pub struct Bar {
    pub label: Text,
    /// `None` if it was not measured.
    pub value: Option<f64>,
    pub role: Role,
}

impl BarChart {
    pub fn shown(&self, bar: &Bar) -> String {
        bar.value.map_or("–".to_owned(), |value| self.format.show(value))
    }

    /// From 0, or else the decades that hold all the bars, from one in which even the shortest has a length.
    pub fn scale(&self, ticks: usize) -> Scale {
        let pinned = self.pinned.iter().flat_map(|(.., values)| values).copied();
        let values =
            self.bars.iter().map(|bar| bar.value).chain(pinned).flatten().filter(|&value| value > 0.0);
        if self.lengths == BarScale::Linear {
            let format = if let Format::Fixed(_) = self.format { Format::Brief } else { self.format };
            return Axis::linear("", format).including(&[0.0]).fit(&values.collect::<Vec<_>>(), ticks);
        }
        let ends = values.flat_map(|value| [(value / 1.5).log10().floor(), value.log10().ceil()]);
        Axis::log("", self.format).fit(&ends.map(|decade| 10f64.powf(decade)).collect::<Vec<_>>(), ticks)
    }
}

/// The signatures of two sets, slot by slot, under several families.
#[derive(Clone, Debug)]
pub struct Slots {
    pub title: Text,
    pub families: Vec<(Text, [Vec<u32>; 2])>,
}

/// Text to be pasted into a program.
#[derive(Clone, Debug)]
pub struct Code {
    pub title: Text,
    pub text: String,
    /// What comes of it, if it is only a call.
    pub chart: Option<Box<Chart>>,
}
