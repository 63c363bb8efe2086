//! From a sample to the whole. A share p of the documents holds p² of the pairs, and p of the index.

use super::estimate::Estimate;
use super::measurements::Measurements;
use super::params::SCALE;
use super::views::S_CURVE;
use crate::corpus::Origin;
use crate::model::outcome::{
    Axis, Cell, Chart, Column, Figure, Finding, Format, Outcome, Role, Schema, Series, Shape, Side, Verdict,
    View, row,
};
use crate::words::{Key, Text, show, text};

/// With fewer true pairs than this in the sample, the interval says more than its middle.
const FEW_PAIRS: f64 = 10.0;

/// Past either, one machine would need a very large disk, or days.
const MOST_INDEX_BYTES: f64 = 128e9;
const MOST_CANDIDATES: f64 = 1e11;

pub static PROJECTION: Schema = Schema {
    name: "projection",
    title: Key::new("banding-title-projection"),
    columns: &[
        Column::given("documents", "banding-column-documents", Format::About),
        Column::theory("candidates", "column-candidates", Format::About).compared(),
        Column::theory("true_pairs", "banding-column-true-pairs", Format::About),
        Column::theory("true_low", "banding-column-low", Format::About),
        Column::theory("true_high", "banding-column-to", Format::About).ending_range(),
        Column::theory("index_bytes", "banding-column-index", Format::Bytes).compared(),
    ],
};

pub static VIEW: View = View::new("projection", "banding-title-projection", &PROJECTION);

struct Projection {
    documents: f64,
    candidates: f64,
    true_pairs: f64,
    interval: (f64, f64),
    index_bytes: f64,
}

/// The documents of the whole: as given, or else those that the budget left only a sample of.
fn documents_in_all(measured: &Measurements) -> Option<u64> {
    let read = match &measured.loaded.corpus.origin {
        Origin::Read(.., names) if names.sample.is_some() => Some(names.ids.len() as u64),
        _ => None,
    };
    measured.settings.get(&SCALE).or(read)
}

fn project(measured: &Measurements, documents: f64) -> Projection {
    let Measurements { tally, loaded, plan, .. } = measured;
    let held = loaded.corpus.sets.len() as f64;
    let growth = documents / held;
    let pair_growth = growth * (documents - 1.0) / (held - 1.0);
    let pairs = tally.total().pairs;
    // Two pairs with a document in common are in the sample, or out of it, more often together than two
    // others are (Frank, 1977). So crowds of copies widen the interval.
    let variance =
        pairs * (1.0 - 1.0 / pair_growth) + 2.0 * tally.wedges() * (1.0 - 1.0 / growth) + tally.variance();
    let estimate = Estimate::scaled(pairs, variance, pair_growth);
    Projection {
        documents,
        candidates: tally.candidates().pairs * pair_growth,
        true_pairs: estimate.pairs,
        interval: estimate.interval(),
        index_bytes: growth * measured.index_bytes(plan.banding) as f64,
    }
}

pub fn add(measured: &Measurements, outcome: &mut Outcome) {
    let held = measured.loaded.corpus.sets.len();
    let projection =
        documents_in_all(measured).filter(|_| held > 1).map(|documents| project(measured, documents as f64));
    outcome.tables.push(PROJECTION.table(projection.as_ref().map(|all| {
        let (low, high) = all.interval;
        row![
            count(all.documents),
            count(all.candidates),
            count(all.true_pairs),
            count(low.floor()),
            count(high.ceil()),
            count(all.index_bytes)
        ]
    })));
    let Some(projection) = projection else {
        if measured.loaded.is_cut_short {
            let text = text!("banding-only-first", held = held);
            outcome.findings.push(Finding::informs(text).under(&[&S_CURVE, &VIEW]));
        }
        let how = text!("banding-no-scale");
        return outcome.add_figure(&VIEW, Figure::Absent(how));
    };
    outcome.add_figure(&VIEW, chart(measured, &projection));
    // A small screen has room for only one, and a warning must not be the one that is hidden.
    let mut findings = findings(measured, &projection);
    findings.sort_by_key(|finding| finding.verdict != Verdict::Warns);
    for finding in findings {
        outcome.findings.push(finding.under(&[&VIEW]));
    }
}

/// The pairs of a few billion documents are more than 64 bits can count.
fn count(value: f64) -> Cell {
    if value < 1e18 { Cell::Count(value.round() as u64) } else { Cell::Real(value) }
}

fn findings(measured: &Measurements, projection: &Projection) -> Vec<Finding> {
    let (low, high) = projection.interval;
    let mut findings = vec![Finding::informs(text!(
        "banding-projected",
        documents = show::about(projection.documents),
        candidates = show::about(projection.candidates),
        pairs = show::about(projection.true_pairs),
        low = show::about(low),
        high = show::about(high),
        index = show::bytes(projection.index_bytes)
    ))];
    let seen = measured.tally.total().pairs;
    if seen < FEW_PAIRS {
        findings.push(Finding::warns(text!("banding-too-few-to-tell", pairs = seen.round() as u64)));
    }
    if measured.loaded.is_cut_short {
        findings.push(Finding::warns(text!("banding-first-is-no-sample")));
    }
    if projection.index_bytes > MOST_INDEX_BYTES || projection.candidates > MOST_CANDIDATES {
        findings.push(Finding::warns(text!("banding-outgrown")));
    }
    findings
}

fn chart(measured: &Measurements, whole: &Projection) -> Chart {
    const STEPS: u32 = 40;
    let held = measured.loaded.corpus.sets.len() as f64;
    let size = |step: u32| held * (whole.documents / held).powf(f64::from(step) / f64::from(STEPS));
    let path: Vec<Projection> = (0..=STEPS).map(|step| project(measured, size(step))).collect();
    // A logarithmic axis has no 0.
    let spans = path.iter().map(|one| (one.documents, (one.interval.0.max(1.0), one.interval.1.max(1.0))));
    let mut series = vec![Series::spans(Role::Theory, Shape::Band, "95%", spans)];
    let mut draw = |number, name: Text, of: fn(&Projection) -> f64, label: fn(f64) -> Text| {
        let points: Vec<(f64, f64)> =
            path.iter().map(|one| (one.documents, of(one))).filter(|&(_, y)| y > 0.0).collect();
        let (Some(&first), Some(&last)) = (points.first(), points.last()) else { return };
        series.push(Series::new(Role::Measured(number), Shape::Dashed, "", points).labelled(
            last,
            Side::Left,
            label(last.1),
        ));
        series.push(Series::measured(number, name, [first]));
    };
    draw(
        2,
        text!("banding-index-bytes"),
        |one| one.index_bytes,
        |bytes| text!("banding-end-index", size = show::bytes(bytes)),
    );
    draw(
        1,
        text!("column-candidates"),
        |one| one.candidates,
        |count| text!("banding-end-candidates", count = show::about(count)),
    );
    draw(
        0,
        text!("banding-column-true-pairs"),
        |one| one.true_pairs,
        |count| text!("banding-end-true", count = show::about(count)),
    );
    Chart {
        title: text!("banding-chart-projection"),
        x: Axis::log(text!("banding-column-documents"), Format::ShortCount),
        y: Axis::log(text!("banding-axis-projection"), Format::ShortCount),
        series,
    }
}
