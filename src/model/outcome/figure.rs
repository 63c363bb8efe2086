//! The pictures that a result can hold. They say what to draw, and leave how to the terminal or SVG.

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
    /// The two axes fitted to the data, with at most so many ticks on each.
    pub fn scales(&self, x_ticks: usize, y_ticks: usize) -> (Scale, Scale) {
        let points = || self.series.iter().flat_map(|series| &series.points);
        (
            self.x.fit(points().map(|point| point.0), x_ticks),
            self.y.fit(points().map(|point| point.1), y_ticks),
        )
    }

    /// The series that the legend lists: measurements first, and each name once.
    pub fn legend(&self) -> Vec<&Series> {
        let mut named: Vec<&Series> = Vec::new();
        for series in self.series.iter().filter(|series| !series.name.is_empty() && !series.points.is_empty())
        {
            if named.iter().all(|other| other.name != series.name) {
                named.push(series);
            }
        }
        named.sort_by_key(|series| !matches!(series.role, Role::Measured(_)));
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
}

/// What a series stands for. That fixes its colour and marker, in every pane.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A measurement. The number tells several in one chart apart.
    Measured(usize),
    Theory,
    /// The user's present choice.
    Chosen,
    /// Context, such as a threshold.
    Guide,
}

impl Role {
    pub fn marker(self) -> Marker {
        const MEASURED: [Marker; 4] =
            [Marker::Disc, Marker::TriangleUp, Marker::Square, Marker::TriangleDown];
        match self {
            Self::Measured(number) => MEASURED[number % MEASURED.len()],
            Self::Theory => Marker::Ring,
            Self::Chosen => Marker::Diamond,
            Self::Guide => Marker::Dot,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Disc,
    TriangleUp,
    Square,
    TriangleDown,
    Ring,
    Diamond,
    Dot,
}

impl Marker {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Disc => "●",
            Self::TriangleUp => "▲",
            Self::Square => "■",
            Self::TriangleDown => "▼",
            Self::Ring => "○",
            Self::Diamond => "◆",
            Self::Dot => "·",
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
}

impl Series {
    pub fn new(
        role: Role,
        shape: Shape,
        name: impl Into<Text>,
        points: impl IntoIterator<Item = (f64, f64)>,
    ) -> Self {
        let points = points.into_iter().filter(|(x, y)| x.is_finite() && y.is_finite()).collect();
        Self { name: name.into(), role, shape, points }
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

/// Labelled bars on a logarithmic scale.
#[derive(Clone, Debug)]
pub struct BarChart {
    pub title: Text,
    pub format: Format,
    pub bars: Vec<Bar>,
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

    /// The decades that hold all the bars, from one in which even the shortest has a length.
    pub fn scale(&self, ticks: usize) -> Scale {
        let values = self.bars.iter().filter_map(|bar| bar.value).filter(|&value| value > 0.0);
        let ends = values.flat_map(|value| [(value / 1.5).log10().floor(), value.log10().ceil()]);
        Axis::log("", self.format).fit(ends.map(|decade| 10f64.powf(decade)), ticks)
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
}
