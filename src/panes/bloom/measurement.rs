//! One layout's measurement beside its prediction: its row and its chart.

use super::specimen::Speed;
use super::tally::Tally;
use crate::model::outcome::{Axis, Cell, Chart, Column, Format, Role, Schema, Series, Shape, row};
use crate::panes::common::mistakes::Count;
use crate::sketch::bloom::Layout;
use crate::sketch::stats::Z95;
use crate::words::{Key, Text, text};

pub static MEASURED: Schema = Schema {
    name: "measured",
    title: Key::new("bloom-measured"),
    columns: &[
        Column::given("layout", "bloom-column-layout", Format::Text),
        Column::given("bits", "bloom-column-bits-built", Format::Count).minor(),
        Column::given("queries", "bloom-column-queries", Format::Count).minor(),
        Column::measured("false_positives", "bloom-column-false-positives", Format::Count).minor(),
        Column::measured("fpr", "column-rate", Format::Rate).compared(),
        Column::measured("low", "bloom-column-low", Format::Rate),
        Column::measured("high", "bloom-column-high", Format::Rate),
        Column::theory("predicted_fpr", "column-rate", Format::Rate),
        Column::measured("false_negatives", "bloom-column-false-negatives", Format::Count),
        Column::measured("fill", "bloom-column-filled", Format::Percent),
        Column::measured("insert_ns", "bloom-column-insert", Format::Nanoseconds).minor(),
        Column::measured("query_ns", "bloom-column-query", Format::Nanoseconds).minor(),
        Column::given("entries", "column-entries", Format::Count).minor(),
        Column::given("filters", "bloom-column-filters", Format::Count).minor(),
    ],
};

pub struct Measurement {
    pub tally: Tally,
    pub predicted: f64,
    pub speed: Speed,
}

impl Measurement {
    pub fn name(&self) -> Text {
        match self.tally.specimen.layout {
            Layout::Classic => text!("bloom-layout-classic"),
            Layout::Blocked => text!("bloom-layout-blocked"),
            Layout::SplitBlock => text!("bloom-layout-split-block"),
        }
    }

    pub fn row(&self) -> Vec<Cell> {
        let Tally { specimen, mistakes, false_negatives, .. } = self.tally;
        let (low, high) = mistakes.interval(Z95);
        let predicted = if self.predicted > 0.0 || specimen.entries == 0 {
            Cell::Real(self.predicted)
        } else {
            Cell::Underflow
        };
        row![
            self.name(),
            specimen.layout.bits(specimen.size),
            mistakes.total.queries,
            mistakes.total.false_positives,
            mistakes.rate(),
            low,
            high,
            predicted,
            false_negatives,
            self.tally.fill(),
            self.speed.insert_ns,
            self.speed.query_ns,
            specimen.entries,
            mistakes.filters
        ]
    }

    /// The formula has its own line where it is far from the classic layout's exact rate.
    pub fn chart(&self, formula: f64) -> Chart {
        let tally = &self.tally;
        let total = tally.mistakes.total;
        let mut steps = tally.trace.clone();
        steps.push(total);
        // Where there are mistakes enough, the wild first steps would only squash the rest.
        let plenty = total.false_positives >= 200;
        if plenty {
            steps.retain(|step| step.queries as f64 * total.fpr() >= 40.0);
        }
        let intervals =
            steps.iter().map(|&step| (step.queries as f64, tally.mistakes.interval_at(step, Z95)));
        let point = |count: &Count| (count.queries as f64, count.fpr());
        let first = steps.first().copied().unwrap_or(total);
        let predicted = [first, total].map(|count| (count.queries as f64, self.predicted));
        let result = if total.false_positives > 0 { Some(point(&total)) } else { None };
        let rate = text!("bloom-rate-axis");
        let mut theory = vec![Series::theory(text!("bloom-predicted"), predicted)];
        if tally.specimen.layout == Layout::Classic
            && tally.specimen.entries > 0
            && (self.predicted / formula - 1.0).abs() > 0.02
        {
            theory = vec![
                Series::theory(text!("bloom-column-exact-rate"), predicted),
                Series::theory(text!("bloom-formula"), predicted.map(|(queries, _)| (queries, formula)))
                    .dashed(),
            ];
        }
        let measured = vec![
            Series::spans(Role::Measured(0), Shape::Band, "95%", intervals),
            Series::new(Role::Measured(0), Shape::Line, "", steps.iter().map(point)),
            Series::measured(0, text!("bloom-measured"), result),
        ];
        Chart {
            title: text!("bloom-rate-of", layout = self.name()),
            x: Axis::log(text!("bloom-column-queries"), Format::ShortCount),
            y: if plenty { Axis::linear(rate, Format::Rate) } else { Axis::log(rate, Format::Rate) },
            series: [theory, measured].concat(),
        }
    }
}
