//! The result of an experiment, as plain data. The dashboard and every printed format draw the
//! same [`Outcome`], so they cannot disagree.

mod axis;
mod comparison;
mod extent;
mod figure;
pub mod leaders;
mod marker;
mod plot;
mod reading;
mod table;

use std::sync::Arc;

pub use axis::{Axis, Scale};
pub use comparison::Comparison;
pub use extent::Extent;
pub use figure::{Bar, BarChart, BarScale, Chart, Code, Figure, Role, Series, Shape, Side, Slots};
pub use marker::Marker;
pub use plot::{Geometry, Mark, Pillar, Plot, Point, Upright};
pub use reading::Reading;
pub(crate) use table::row;
pub use table::{Basis, Cell, Column, Format, Schema, Table};

use super::document::NamedDocument;
use super::param::Settings;
use crate::words::{Key, Text};

/// One way to look at a pane: a figure, and the table under it.
#[derive(Debug)]
pub struct View {
    pub name: &'static str,
    pub title: Key,
    pub table: &'static Schema,
    /// Whether the pane opens on this view, and not its first, when there is a corpus.
    pub leads_with_data: bool,
}

impl View {
    /// `title` names a message.
    pub const fn new(name: &'static str, title: &'static str, table: &'static Schema) -> Self {
        Self { name, title: Key::new(title), table, leads_with_data: false }
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    pub tables: Vec<Table>,
    /// By the name of the view. A run that is not finished may lack some.
    pub figures: Vec<(&'static str, Figure)>,
    pub findings: Vec<Finding>,
    pub explanation: Vec<Paragraph>,
    /// The result in a few words, for the overview.
    pub headline: Text,
    /// What was read, if the sets came from a file.
    pub reading: Option<Reading>,
    /// The document that a parameter named, if the pane has such a parameter.
    pub named: Option<NamedDocument>,
    /// The runs that are pinned beside it. Its figures have them drawn in.
    pub versus: Vec<Pinned>,
}

#[derive(Clone, Debug)]
pub struct Pinned {
    /// What differs from the present run, and what the present run has there, if anything differs.
    pub name: Text,
    pub present_name: Option<Text>,
    /// With the derived values.
    pub settings: Settings,
    pub outcome: Arc<Outcome>,
}

impl Outcome {
    pub fn table(&self, schema: &Schema) -> Option<&Table> {
        self.tables.iter().find(|table| table.schema == schema)
    }

    pub fn figure(&self, view: &View) -> Option<&Figure> {
        self.figures.iter().find(|(name, _)| *name == view.name).map(|(_, figure)| figure)
    }

    pub fn add_figure(&mut self, view: &View, figure: impl Into<Figure>) {
        self.figures.push((view.name, figure.into()));
    }

    /// The findings that belong under a view.
    pub fn findings_for(&self, view: &View) -> impl Iterator<Item = &Finding> {
        self.findings.iter().filter(|finding| finding.views.is_empty() || finding.views.contains(&view.name))
    }
}

/// A sentence or two, computed from this run.
#[derive(Clone, Debug)]
pub struct Finding {
    pub verdict: Verdict,
    pub text: Text,
    /// The views that it belongs under. None means all.
    views: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Measurement and theory agree.
    Agrees,
    /// They do not, or something needs the user's attention.
    Warns,
    Informs,
}

impl Verdict {
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Agrees => "✓",
            Self::Warns => "!",
            Self::Informs => "•",
        }
    }
}

impl Finding {
    pub fn agrees(text: impl Into<Text>) -> Self {
        Self { verdict: Verdict::Agrees, text: text.into(), views: Vec::new() }
    }

    pub fn warns(text: impl Into<Text>) -> Self {
        Self { verdict: Verdict::Warns, ..Self::agrees(text) }
    }

    pub fn informs(text: impl Into<Text>) -> Self {
        Self { verdict: Verdict::Informs, ..Self::agrees(text) }
    }

    #[must_use]
    pub fn under(self, views: &[&View]) -> Self {
        Self { views: views.iter().map(|view| view.name).collect(), ..self }
    }
}

#[derive(Clone, Debug)]
pub enum Paragraph {
    Prose(Text),
    /// Its sides, which have equals signs between them.
    Formula(Vec<Text>),
}

impl Paragraph {
    pub fn prose(text: impl Into<Text>) -> Self {
        Self::Prose(text.into())
    }
}
