//! A run as a table, charts and findings.

use super::containment;
use super::params::Items;
use super::run::{DRAWN, Redrawn, Run, TargetPair};
use crate::model::outcome::{
    Axis, Cell, Chart, Column, Figure, Finding, Format, Outcome, Paragraph, Schema, Series, Slots, View, row,
};
use crate::panes::common::family::Family;
use crate::panes::common::formula;
use crate::sketch::minhash::{agreements, theory_std};
use crate::sketch::set::shared;
use crate::words::{Key, Text, show, text};

pub static ESTIMATES: Schema = Schema {
    name: "estimates",
    title: Key::new("common-estimates"),
    columns: &[
        Column::given("target", "consistency-target", Format::Fixed(2)),
        Column::given("jaccard", "column-true-j", Format::Fixed(3)),
        Column::measured("permutation", "family-permutation", Format::Fixed(3)),
        Column::measured("linear", "family-linear", Format::Fixed(3)),
        Column::measured("linear_mean", "consistency-linear-mean", Format::Fixed(3)),
        Column::measured("mixed", "family-mixed", Format::Fixed(3)),
        Column::measured("mixed_mean", "consistency-mixed-mean", Format::Fixed(3)),
        Column::theory("theory_std", "common-sigma", Format::Fixed(3)).compared().minor(),
    ],
};

pub static CONTAINMENT: Schema = Schema {
    name: "containment",
    title: Key::new("consistency-containment"),
    columns: &[
        Column::given("size_a", "consistency-size-a", Format::Count),
        Column::given("size_b", "consistency-size-b", Format::Count),
        Column::given("containment", "consistency-containment", Format::Fixed(3)),
        Column::given("jaccard", "column-true-j", Format::Fixed(3)).compared(),
        Column::measured("estimate", "column-estimate", Format::Fixed(3)),
    ],
};

pub static CONTAINMENT_VIEW: View = View::new("containment", "consistency-containment", &CONTAINMENT);
pub static SINGLE: View = View::new("estimates", "common-estimates", &ESTIMATES);
pub static SIGNATURES: View = View::new("signatures", "consistency-signatures", &ESTIMATES);
pub static MEANS: View = View::new("means", "consistency-means", &ESTIMATES);

pub fn outcome(run: &Run) -> Outcome {
    let mut outcome = Outcome {
        tables: vec![
            ESTIMATES.table(run.pairs.iter().map(|pair| table_row(run, pair))),
            CONTAINMENT.table(run.pairs.iter().map(containment_row)),
        ],
        findings: findings(run),
        explanation: explanation(run),
        headline: text!("consistency-headline", error = format!("{:.3}", run.worst_error())),
        ..Outcome::default()
    };
    outcome.add_figure(&SINGLE, one_draw_chart(run));
    outcome.add_figure(&SIGNATURES, Figure::per_row(run.pairs.iter().map(slots), Text::default()));
    outcome.add_figure(&MEANS, means_chart(run));
    outcome.add_figure(&CONTAINMENT_VIEW, containment::chart(run));
    outcome.findings.push(containment::finding(run).under(&[&CONTAINMENT_VIEW]));
    outcome
}

fn containment_row(pair: &TargetPair) -> Vec<Cell> {
    row![
        pair.sets[0].len(),
        pair.sets[1].len(),
        pair.containment(),
        pair.jaccard,
        pair.estimate(Family::Mixed)
    ]
}

fn table_row(run: &Run, pair: &TargetPair) -> Vec<Cell> {
    row![
        pair.target,
        pair.jaccard,
        pair.estimate(Family::Permutation),
        pair.estimate(Family::Linear),
        run.mean(pair, Redrawn::Linear),
        pair.estimate(Family::Mixed),
        run.mean(pair, Redrawn::Mixed),
        theory_std(pair.jaccard, run.hashes)
    ]
}

fn one_draw_chart(run: &Run) -> Chart {
    let series = DRAWN.map(|family| {
        let error = |pair: &TargetPair| Some((pair.jaccard, pair.estimate(family)? - pair.jaccard));
        family_series(family, run.pairs.iter().filter_map(error))
    });
    errors_chart(text!("consistency-one-draw"), run.hashes, series)
}

fn means_chart(run: &Run) -> Chart {
    let series = Redrawn::BOTH.map(|hash| {
        let error = |pair: &TargetPair| (pair.jaccard, run.mean(pair, hash) - pair.jaccard);
        family_series(hash.family(), run.pairs.iter().map(error))
    });
    let title = text!("consistency-mean-of", draws = run.trials);
    errors_chart(title, run.hashes * run.trials, series)
}

/// A family has the same marker in both charts.
fn family_series(family: Family, points: impl Iterator<Item = (f64, f64)>) -> Series {
    let marker = match family {
        Family::Permutation => 0,
        Family::Linear => 1,
        Family::Mixed => 2,
        Family::Fast => 3,
    };
    Series::measured(marker, family.title(), points)
}

/// Errors against the band in which an estimate from so many slots falls 95% of the time.
fn errors_chart(title: Text, slots: usize, measured: impl IntoIterator<Item = Series>) -> Chart {
    let band =
        Series::band("±2σ", (0.0, 1.0), |j| (-2.0 * theory_std(j, slots), 2.0 * theory_std(j, slots)));
    let truth = Series::theory(text!("common-truth"), [(0.0, 0.0), (1.0, 0.0)]);
    let mut series = vec![truth, band];
    series.extend(measured);
    let reach = 2.4 * theory_std(0.5, slots);
    Chart {
        title,
        x: Axis::linear(text!("column-true-j"), Format::Brief),
        y: Axis::linear(text!("consistency-error-axis"), Format::Brief).including(&[-reach, reach]),
        series,
    }
}

fn slots(pair: &TargetPair) -> Slots {
    Slots {
        title: text!("consistency-slots", jaccard = format!("{:.3}", pair.jaccard)),
        families: pair.draws.iter().map(|draw| (draw.family.title(), draw.signatures.clone())).collect(),
    }
}

fn findings(run: &Run) -> Vec<Finding> {
    let mut findings = vec![bias(run).under(&[&SINGLE, &MEANS]), within_band(run).under(&[&SINGLE])];
    if let [first, second, ..] = run.pairs[0].draws.as_slice() {
        let text = text!(
            "consistency-values-differ",
            first = first.family.title(),
            second = second.family.title(),
            same = agreements(&first.signatures[0], &second.signatures[0]),
            slots = run.hashes,
        );
        findings.push(Finding::informs(text).under(&[&SIGNATURES]));
    }
    if let Some(bytes) = run.unbuilt_bytes {
        findings.push(Finding::informs(text!("consistency-unbuilt", bytes = show::bytes(bytes as f64))));
    }
    findings
}

fn bias(run: &Run) -> Finding {
    let seeds = run.trials;
    let Some(biased) = Redrawn::BOTH.into_iter().find(|&hash| run.is_biased(hash)) else {
        return Finding::agrees(text!(
            "consistency-no-bias",
            seeds = seeds,
            error = format!("{:.3}", run.worst_error())
        ));
    };
    let pair = run.worst_pair(biased);
    let family = biased.family().title();
    let mean = format!("{:.3}", run.mean(pair, biased));
    let jaccard = format!("{:.3}", pair.jaccard);
    let about_biased = match run.items {
        Items::Consecutive => text!(
            "consistency-biased-consecutive",
            family = family,
            seeds = seeds,
            mean = mean,
            jaccard = jaccard
        ),
        Items::Random => {
            text!("consistency-biased", family = family, seeds = seeds, mean = mean, jaccard = jaccard)
        }
    };
    Finding::warns(Text::sentences([about_biased, about_other(run, pair, biased.other())]))
}

fn about_other(run: &Run, pair: &TargetPair, other: Redrawn) -> Text {
    let family = other.family().title();
    let mean = format!("{:.3}", run.mean(pair, other));
    if run.is_biased(other) {
        text!("consistency-other-biased", family = family, mean = mean)
    } else {
        text!("consistency-other-unbiased", family = family, mean = mean)
    }
}

fn within_band(run: &Run) -> Finding {
    let mut within = 0;
    let mut all = 0;
    for pair in &run.pairs {
        let band = 2.0 * theory_std(pair.jaccard, run.hashes);
        within += pair.draws.iter().filter(|draw| (draw.estimate() - pair.jaccard).abs() <= band).count();
        all += pair.draws.len();
    }
    Finding::informs(text!("consistency-within-band", within = within, all = all))
}

fn explanation(run: &Run) -> Vec<Paragraph> {
    let pair = &run.pairs[0];
    let [a, b] = &pair.sets;
    let both = shared(a, b);
    let either = a.len() + b.len() - both;
    vec![
        Paragraph::Prose(text!("consistency-explain-shuffle")),
        Paragraph::Formula(vec![
            text!("consistency-chance-of-match"),
            "|A ∩ B| / |A ∪ B|".into(),
            format!("{both}/{either}").into(),
            format!("{:.3}", pair.jaccard).into(),
        ]),
        Paragraph::Prose(text!("consistency-explain-signature")),
        formula::standard_deviation(pair.jaccard, run.hashes, 3),
        Paragraph::Prose(text!("consistency-explain-hash")),
    ]
}
