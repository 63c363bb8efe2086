//! A run as tables, with its charts and findings under the right views.

use super::run::Run;
use super::sweep::Point;
use super::{charts, findings};
use crate::model::outcome::{Cell, Column, Figure, Format, Outcome, Schema, View, row};
use crate::words::{Key, text};

const COLUMNS: [Column; 8] = [
    Column::users("a", "variance-a"),
    Column::users("b", "variance-b"),
    Column::given("jaccard", "column-true-j", Format::Fixed(3)),
    Column::given("hashes", "variance-length", Format::Count),
    Column::measured("mean", "variance-mean", Format::Fixed(3)),
    Column::measured("std", "common-sigma", Format::Fixed(4)).compared(),
    Column::theory("theory_std", "common-sigma", Format::Fixed(4)).compared(),
    Column::measured("ratio", "variance-ratio", Format::Fixed(2)),
];
const COLUMNS_WITHOUT_NAMES: &[Column] = COLUMNS.split_at(2).1;

pub static SWEEP: Schema = Schema { name: "sweep", title: Key::new("variance-sweep"), columns: &COLUMNS };
pub static BY_JACCARD: Schema =
    Schema { name: "by_jaccard", title: Key::new("variance-by-jaccard"), columns: COLUMNS_WITHOUT_NAMES };

pub static SWEEP_VIEW: View = View::new("sweep", "variance-sweep", &SWEEP);
pub static HISTOGRAM: View = View::new("histogram", "variance-histogram", &SWEEP);
pub static BY_J_VIEW: View = View::new("similarity", "variance-similarity", &BY_JACCARD);

pub fn outcome(run: &Run) -> Outcome {
    let points = &run.by_hashes.points;
    let no_pair = text!("variance-no-pair");
    let headline = match findings::ratios(&run.by_hashes) {
        Some(ratios) => text!("variance-headline", ratios = ratios),
        None => no_pair.clone(),
    };
    let mut outcome = Outcome {
        tables: vec![
            SWEEP.table(points.iter().map(named_row)),
            BY_JACCARD.table(run.by_jaccard.points.iter().map(measurements)),
        ],
        explanation: findings::explanation(run),
        headline,
        reading: run.reading.cloned(),
        ..Outcome::default()
    };
    let by_hashes = points.iter().map(|point| charts::by_hashes(&run.by_hashes, point.pair));
    outcome.add_figure(&SWEEP_VIEW, Figure::per_row(by_hashes, &no_pair));
    outcome.add_figure(
        &HISTOGRAM,
        Figure::per_row(points.iter().map(|point| charts::histogram(&run.by_hashes, point)), &no_pair),
    );
    outcome.add_figure(&BY_J_VIEW, charts::by_jaccard(&run.by_jaccard));

    outcome.findings.push(findings::verdict(run).under(&[&SWEEP_VIEW, &HISTOGRAM]));
    if let Some(peak) = findings::peak(&run.by_jaccard) {
        outcome.findings.push(peak.under(&[&BY_J_VIEW]));
    }
    outcome.findings.push(findings::hashes_needed(run));
    outcome
}

fn named_row(point: &Point) -> Vec<Cell> {
    [point.pair.names.to_vec(), measurements(point)].concat()
}

fn measurements(point: &Point) -> Vec<Cell> {
    row![point.pair.jaccard, point.hashes, point.mean(), point.std(), point.theory(), point.ratio()]
}
