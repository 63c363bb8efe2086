//! The share of the corpus that goes, against the threshold.

use super::measurements::Measurements;
use super::removal::thresholds;
use super::views::{REMOVED, REMOVED_VIEW};
use crate::model::Audience;
use crate::model::outcome::{Axis, Chart, Finding, Format, Outcome, Role, Series, Shape, Side, Table, row};
use crate::sketch::stats::{Z95, wilson};
use crate::words::{Text, show, text};

struct Point {
    threshold: f64,
    removed: Option<usize>,
    /// Until that is known, the share of a sample that has an earlier match, with its 95% interval. It is
    /// a bound, as some of those matches are themselves removed. In another order of preference it is none.
    bound: Option<(f64, (f64, f64))>,
}

pub fn add(measured: &Measurements, outcome: &mut Outcome) {
    let mut all: Vec<f64> = thresholds().chain([measured.threshold]).collect();
    all.sort_by(f64::total_cmp);
    all.dedup();
    let points: Vec<Point> = all.iter().map(|&threshold| point(measured, threshold)).collect();
    let chosen = all.partition_point(|&threshold| threshold < measured.threshold);

    let documents = measured.corpora.sets().len();
    let row = |point: &Point| {
        let share = point.removed.map(|removed| removed as f64 / documents as f64);
        row![point.threshold, point.removed, share, point.bound.map(|(share, _)| share)]
    };
    outcome.tables.push(Table { chosen: Some(chosen), ..REMOVED.table(points.iter().map(row)) });
    outcome.add_figure(&REMOVED_VIEW, chart(measured, &points, &points[chosen]));
    outcome.headline = headline(&points[chosen], documents);
    if let Some(mut text) = finding(measured, &points[chosen]) {
        if measured.audience == Audience::Pane && points[chosen].removed.is_some_and(|count| count > 0) {
            text = Text::sentences([text, text!("clusters-how-to-write")]);
        }
        outcome.findings.push(Finding::informs(text).under(&[&REMOVED_VIEW]));
    }
}

fn point(Measurements { removals, spectrum, .. }: &Measurements, threshold: f64) -> Point {
    let removed = removals.at(threshold).map(|removal| removal.count);
    let queries = spectrum.queries as f64;
    // A bound must take in the whole bin that the threshold lies in.
    let own_bin = (100.0 * threshold + 1e-9) as usize;
    let share = spectrum.nearest[own_bin..].iter().sum::<u64>() as f64 / queries;
    let interval = if spectrum.is_sampled() { wilson(share, queries, Z95) } else { (share, share) };
    let is_bound = removed.is_none() && queries > 0.0 && removals.is_in_input_order();
    Point { threshold, removed, bound: is_bound.then_some((share, interval)) }
}

fn chart(measured: &Measurements, points: &[Point], present: &Point) -> Chart {
    let documents = measured.corpora.sets().len() as f64;
    let place = |point: &Point| Some((point.threshold, point.removed? as f64 / documents));
    let counted = || points.iter().filter_map(place);
    let bounds = || points.iter().filter_map(|point| Some((point.threshold, point.bound?)));
    let mut series = vec![
        Series::measured(0, text!("banding-measured"), counted()),
        Series::spans(
            Role::Measured(1),
            Shape::Intervals,
            "",
            bounds().map(|(x, (_, interval))| (x, interval)),
        ),
        Series::measured(1, text!("clusters-at-most"), bounds().map(|(x, (share, _))| (x, share))),
    ];
    if let Some(at) = place(present).or(present.bound.map(|(share, _)| (present.threshold, share))) {
        let mut mark = Series::chosen(format!("t = {}", show::brief(present.threshold, 4)), at);
        if let Some(removed) = present.removed {
            mark = mark.labelled(at, Side::Any, text!("clusters-go", count = removed));
        }
        series.push(mark);
    }
    Chart {
        title: text!("clusters-chart-removed"),
        x: measured.threshold_axis(),
        y: Axis::linear(text!("clusters-removed"), Format::Percent).including(&[0.0, 0.01]),
        series,
    }
}

fn headline(present: &Point, documents: usize) -> Text {
    present.removed.map_or_else(Text::default, |removed| {
        text!("clusters-headline", removed = removed, documents = documents)
    })
}

fn finding(measured: &Measurements, present: &Point) -> Option<Text> {
    let documents = measured.corpora.sets().len();
    let limit = measured.limit();
    Some(match present.removed {
        Some(0) => text!("clusters-none-go", limit = limit),
        Some(removed) => text!(
            "clusters-some-go",
            limit = limit,
            removed = removed,
            documents = documents,
            share = show::percent(removed as f64 / documents as f64)
        ),
        None => {
            let (share, (low, high)) = present.bound?;
            text!(
                "clusters-estimate",
                queries = measured.spectrum.queries,
                share = show::percent(share),
                low = show::percent(low),
                high = show::percent(high),
                limit = limit
            )
        }
    })
}
