//! Pinned runs: what each is called, and how it is set against the present one.

use std::sync::Arc;

use super::outcome::{Cell, Chart, Figure, Finding, Outcome, Pinned, Role, Series, Shape, View};
use super::param::{Settings, Spec};
use crate::words::{Text, show, text};

/// Names a run by its values of the parameters that set it apart: `L = 64`.
pub fn name(apart: &[&'static Spec], resolved: &Settings) -> Text {
    if apart.is_empty() {
        return text!("pin-same");
    }
    Text::commas(apart.iter().map(|spec| spec.with_value(resolved)))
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
    let has_columns = pinned.series.iter().any(|series| matches!(series.shape, Shape::Columns(_)));
    let mut added = Vec::new();
    for series in pinned.series.iter().filter(is_new) {
        let mut add =
            |shape, points: Vec<_>| added.push(Series::new(Role::Pinned(number), shape, name, points));
        match (series.role, series.shape) {
            (Role::Guide, _) | (_, Shape::Dots | Shape::Intervals) => {}
            (_, Shape::Band) if series.name.is_empty() => {}
            (_, Shape::Band) => {
                add(Shape::Dashed, series.points.iter().step_by(2).copied().collect());
                add(Shape::Dashed, series.points.iter().skip(1).step_by(2).copied().collect());
            }
            (_, Shape::Columns(width)) => add(Shape::Outline(width), series.points.clone()),
            // Beside an outline, its curve would only blur it.
            (Role::Theory, Shape::Line) if has_columns => {}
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

/// How the result has moved since each pin that differs, the oldest first.
pub fn findings(outcome: &Outcome, view: &View, row: usize) -> Vec<Finding> {
    let finding = |pin: &Pinned| {
        let (from, to) = (&pin.name, pin.present_name.as_ref()?);
        let changes = changes(&pin.outcome, outcome, view, row).unwrap_or_default();
        Some(Finding::informs(if changes.is_empty() {
            text!(
                "pin-headlines",
                from = from,
                to = to,
                before = &pin.outcome.headline,
                now = &outcome.headline
            )
        } else {
            text!("pin-changes", from = from, to = to, changes = Text::commas(changes))
        }))
    };
    outcome.versus.iter().filter_map(finding).collect()
}

/// The one finding that stands for a view: its comparison with the latest pin, or else its own first.
pub fn leading_finding(outcome: &Outcome, view: &View, row: usize) -> Option<Finding> {
    findings(outcome, view, row).pop().or_else(|| outcome.findings_for(view).next().cloned())
}

/// The figures that a view turns on, as far as they differ between two runs.
fn changes(before: &Outcome, now: &Outcome, view: &View, row: usize) -> Option<Vec<Text>> {
    let cells =
        before.table(view.table)?.row_on_show(row)?.iter().zip(now.table(view.table)?.row_on_show(row)?);
    let mut changes = Vec::new();
    for (column, (before, now)) in view.table.columns.iter().zip(cells) {
        let figure = column.marked_heading();
        let (from, to) = (column.displayed(before), column.displayed(now));
        if !column.is_compared || from == to {
            continue;
        }
        changes.push(
            match number(before).zip(number(now)).map(|(a, b)| b / a).filter(|ratio| ratio.is_normal()) {
                Some(ratio) => text!(
                    "pin-change-by",
                    figure = figure,
                    before = from,
                    now = to,
                    ratio = show::brief(ratio, 3)
                ),
                None => text!("pin-change", figure = figure, before = from, now = to),
            },
        );
    }
    Some(changes)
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
