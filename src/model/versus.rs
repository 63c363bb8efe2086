//! Pinned runs: what each is called, and how it is set against the present one.

use std::sync::Arc;

use super::outcome::{Cell, Chart, Figure, Finding, Outcome, Pinned, Role, Series, Shape, View};
use super::param::{Settings, Spec};
use crate::words::{Text, show, text};

/// Names a pinned run by what differs: `L = 64`. `shown` has its derived values too.
pub fn name(specs: &[&'static Spec], pin: &Settings, shown: &Settings, present: &Settings) -> Text {
    let values: Vec<Text> = differing(specs, pin, present).map(|spec| spec.with_value(shown)).collect();
    match values.len() {
        0 => text!("pin-same"),
        1 | 2 => Text::commas(values),
        _ => Text::commas([values[0].clone(), values[1].clone(), "…".into()]),
    }
}

pub fn differing<'a>(
    specs: &'a [&'static Spec],
    a: &'a Settings,
    b: &'a Settings,
) -> impl Iterator<Item = &'static Spec> {
    specs.iter().copied().filter(|spec| a.value(spec) != b.value(spec))
}

/// Draws the pinned runs into the outcome's figures, and keeps them for its tables.
pub fn add(outcome: &mut Outcome, pins: &[Pinned]) {
    for (number, pin) in pins.iter().enumerate() {
        for (view, figure) in &mut outcome.figures {
            if let Some((_, pinned)) = pin.outcome.figures.iter().find(|(other, _)| other == view) {
                add_to_figure(figure, pinned, number, &pin.name);
            }
        }
    }
    outcome.versus = pins.to_vec();
}

fn add_to_figure(figure: &mut Figure, pinned: &Figure, number: usize, name: &Text) {
    match (figure, pinned) {
        (Figure::PerRow(figures), pinned) => {
            for (row, figure) in figures.iter_mut().enumerate() {
                add_to_figure(figure, pinned.for_row(row), number, name);
            }
        }
        (Figure::Chart(chart), Figure::Chart(pinned)) => add_to_chart(chart, pinned, number, name),
        (Figure::Bars(groups), Figure::Bars(pinned)) => {
            for (group, pinned) in groups.iter_mut().zip(pinned) {
                let value = |label: &Text| pinned.bars.iter().find(|bar| bar.label == *label)?.value;
                let values = group.bars.iter().map(|bar| value(&bar.label)).collect();
                group.pinned.push((Role::Pinned(number), name.clone(), values));
            }
        }
        _ => {}
    }
}

/// A pinned run is all in one colour and under one name. What it has in common with the present
/// run, such as the line of the truth, is not drawn twice.
fn add_to_chart(chart: &mut Chart, pinned: &Chart, number: usize, name: &Text) {
    let is_new = |series: &&Series| chart.series.iter().all(|other| other.points != series.points);
    let mut added = Vec::new();
    for series in pinned.series.iter().filter(is_new) {
        let mut add =
            |shape, points: Vec<_>| added.push(Series::new(Role::Pinned(number), shape, name, points));
        match (series.role, series.shape) {
            (Role::Guide, _) | (_, Shape::Dots | Shape::Intervals) => {}
            (_, Shape::Band) => {
                add(Shape::Dashed, series.points.iter().step_by(2).copied().collect());
                add(Shape::Dashed, series.points.iter().skip(1).step_by(2).copied().collect());
            }
            (_, Shape::Columns(width)) => add(Shape::Outline(width), series.points.clone()),
            (Role::Theory, Shape::Line) => add(Shape::Dashed, series.points.clone()),
            (_, shape) => add(shape, series.points.clone()),
        }
    }
    // The legend shows the first of a name, which should be what was measured.
    added.sort_by_key(|series| series.shape == Shape::Dashed);
    if added.is_empty() {
        added.push(Series::new(Role::Pinned(number), Shape::Dashed, name, []));
    }
    chart.series.splice(..0, added);
}

/// How the figure that a view turns on has moved since the latest pin that differs.
pub fn finding(outcome: &Outcome, view: &View, row: usize) -> Option<Finding> {
    let pin = outcome.versus.iter().rfind(|pin| pin.present_name.is_some())?;
    let table = outcome.table(view.table)?;
    let column = view.table.columns.iter().position(|column| column.is_compared)?;
    let cell = |outcome: &Outcome| {
        let rows = &outcome.table(view.table)?.rows;
        Some(rows.get(row).or(rows.last())?[column].clone())
    };
    let (before, now) = (cell(&pin.outcome)?, cell(outcome)?);
    let column = &table.schema.columns[column];
    let (figure, from, to) = (column.marked_heading(), &pin.name, pin.present_name.as_ref()?);
    let sentence = match (number(&before), number(&now)) {
        _ if before == now => {
            text!("pin-unchanged", from = from, to = to, figure = figure, now = column.displayed(&now))
        }
        (Some(a), Some(b)) if a > 0.0 && b > 0.0 && (b / a).is_finite() => text!(
            "pin-changed-by",
            from = from,
            to = to,
            figure = figure,
            before = column.displayed(&before),
            now = column.displayed(&now),
            ratio = show::brief(b / a, 3)
        ),
        _ => text!(
            "pin-changed",
            from = from,
            to = to,
            figure = figure,
            before = column.displayed(&before),
            now = column.displayed(&now)
        ),
    };
    Some(Finding::informs(sentence))
}

fn number(cell: &Cell) -> Option<f64> {
    match *cell {
        Cell::Count(count) => Some(count as f64),
        Cell::Real(real) => Some(real),
        _ => None,
    }
}

/// Finished runs, kept so that a pinned one is not measured again at each turn of a parameter.
#[derive(Default)]
pub struct Finished(Vec<(&'static str, Settings, Arc<Outcome>)>);

impl Finished {
    pub fn get(&self, pane: &str, settings: &Settings) -> Option<Arc<Outcome>> {
        let found = self.0.iter().find(|(name, kept, _)| *name == pane && kept == settings);
        found.map(|(.., outcome)| outcome.clone())
    }

    pub fn keep(&mut self, pane: &'static str, settings: Settings, outcome: Arc<Outcome>) {
        self.0.push((pane, settings, outcome));
    }

    /// Lets go of a pane's runs that are not wanted.
    pub fn keep_only(&mut self, pane: &str, wanted: &[Settings]) {
        self.0.retain(|(name, settings, _)| *name != pane || wanted.contains(settings));
    }
}
