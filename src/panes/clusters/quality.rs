//! Precision, recall and F1 against the threshold, and the shingle that does best.

use super::input::Labels;
use super::measurements::Measurements;
use super::removal::thresholds;
use super::spectrum::first_bin;
use super::sweep::{self, Quality, ShingleScore};
use super::views::{QUALITY, QUALITY_VIEW, REMOVED_VIEW, SWEEP};
use crate::corpus::Unit;
use crate::model::outcome::{Axis, Cell, Chart, Figure, Finding, Format, Outcome, Series, Side, Table, row};
use crate::model::param::Choice;
use crate::words::{Text, show, text};

/// Another choice must raise F1 by so much to be worth a warning.
const WORTH_CHANGING: f64 = 0.02;

pub fn add(measured: &Measurements, outcome: &mut Outcome) {
    let Some(labels) = measured.labels else {
        outcome.tables.extend([QUALITY.table([]), SWEEP.table([])]);
        let why = text!("clusters-no-labels");
        return outcome.add_figure(&QUALITY_VIEW, Figure::Absent(why));
    };
    let spectrum = measured.spectrum;
    if spectrum.queries == 0 && !spectrum.is_done() {
        return;
    }
    let all: Vec<Quality> = thresholds().map(|threshold| Quality::at(spectrum, threshold)).collect();
    let row = |one: &Quality| row![one.threshold, one.precision, one.recall, one.f1, spectrum.is_sampled()];
    let chosen = all.iter().position(|one| one.threshold == measured.threshold);
    outcome.tables.push(Table { chosen, ..QUALITY.table(all.iter().map(row)) });

    let mut scores: Vec<&ShingleScore> = measured.sweep.iter().collect();
    scores.sort_by(|a, b| b.best.f1.max(0.0).total_cmp(&a.best.f1.max(0.0)));
    outcome.tables.push(SWEEP.table(scores.iter().map(|score| sweep_row(score))));
    // The counts are by hundredths.
    let present = Quality::at(spectrum, first_bin(measured.threshold) as f64 / 100.0);
    outcome.add_figure(&QUALITY_VIEW, chart(measured, &all, present));
    let verdict = verdict(measured, present, scores.first().copied());
    outcome.findings.push(verdict.under(&[&QUALITY_VIEW, &REMOVED_VIEW]));
    if let Some(text) = unlabelled(labels) {
        outcome.findings.push(Finding::informs(text).under(&[&QUALITY_VIEW]));
    }
}

fn sweep_row(ShingleScore { shingling, best, is_sampled }: &ShingleScore) -> Vec<Cell> {
    row![
        shingling.unit.name(),
        shingling.width,
        best.threshold,
        best.precision,
        best.recall,
        best.f1,
        *is_sampled
    ]
}

fn chart(measured: &Measurements, all: &[Quality], present: Quality) -> Chart {
    let mut series = Vec::new();
    let mut draw = |number, name: Text, of: fn(&Quality) -> f64| {
        let points = all.iter().map(|one| (one.threshold, of(one)));
        series.push(Series::measured(number, name, points));
    };
    draw(1, text!("clusters-precision"), |one| one.precision);
    draw(2, text!("banding-recall"), |one| one.recall);
    draw(0, text!("clusters-f1"), |one| one.f1);
    let at = (present.threshold, present.f1);
    let mark = Series::chosen(format!("t = {}", show::brief(present.threshold, 4)), at);
    series.push(if present.f1.is_finite() {
        mark.labelled(at, Side::Any, format!("F1 {:.3}", present.f1))
    } else {
        mark
    });
    let title = if measured.spectrum.is_sampled() {
        text!("clusters-chart-quality-sampled")
    } else {
        text!("clusters-chart-quality")
    };
    Chart {
        title,
        x: measured.threshold_axis(),
        y: Axis::linear(text!("clusters-axis-pairs"), Format::Percent).including(&[0.0, 1.0]),
        series,
    }
}

fn verdict(measured: &Measurements, present: Quality, best: Option<&ShingleScore>) -> Finding {
    if measured.spectrum.labelled_pairs == 0 {
        return Finding::warns(text!("clusters-no-true-pair"));
    }
    let now = text!(
        "clusters-f1-now",
        f1 = format!("{:.3}", present.f1),
        threshold = show::brief(present.threshold, 4)
    );
    let now = if measured.spectrum.is_sampled() {
        Text::sentences([now, text!("clusters-f1-sampled", queries = measured.spectrum.queries)])
    } else {
        now
    };
    let best = best.filter(|_| measured.spectrum.is_done() && measured.sweep.len() >= sweep::TRIED);
    let Some(ShingleScore { shingling, best, is_sampled }) = best else { return Finding::informs(now) };
    if best.f1.max(0.0) < present.f1 + WORTH_CHANGING {
        return Finding::agrees(Text::sentences([now, text!("clusters-f1-best")]));
    }
    let shingle = match shingling.unit {
        Unit::Word => text!("clusters-word-shingles", width = shingling.width),
        Unit::Char => text!("clusters-char-shingles", width = shingling.width),
    };
    let f1 = format!("{:.3}", best.f1);
    let f1 = if *is_sampled { text!("clusters-on-a-sample", f1 = f1) } else { f1.into() };
    let better =
        text!("clusters-f1-better", shingle = shingle, threshold = show::brief(best.threshold, 4), f1 = f1);
    Finding::warns(Text::sentences([now, better]))
}

fn unlabelled(labels: &Labels) -> Option<Text> {
    let count =
        labels.main.iter().chain(labels.against.iter().flatten()).filter(|label| label.is_none()).count();
    (count > 0).then(|| text!("clusters-unlabelled", count = count))
}
