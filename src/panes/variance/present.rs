//! A sweep as tables, charts and findings.

use std::collections::BTreeMap;

use super::pairs::USEFUL;
use super::sweep::{Point, Sweep};
use crate::model::outcome::{
    Axis, Chart, Column, Figure, Finding, Format, Outcome, Paragraph, Role, Schema, Series, Shape, View, row,
};
use crate::panes::common::family::Family;
use crate::sketch::minhash::{hashes_for_error, theory_std};
use crate::sketch::stats::binomial;
use crate::words::symbols::verbatim;
use crate::words::{Key, show};

const COLUMNS: [Column; 8] = [
    Column::users("a", "a"),
    Column::users("b", "b"),
    Column::given("jaccard", "true J", Format::Fixed(3)),
    Column::given("hashes", "L", Format::Count),
    Column::measured("mean", "mean", Format::Fixed(3)),
    Column::measured("std", "σ", Format::Fixed(4)),
    Column::theory("theory_std", "σ", Format::Fixed(4)),
    Column::measured("ratio", "ratio", Format::Fixed(2)),
];

pub static SWEEP: Schema = Schema { name: "sweep", title: Key::new("sweep"), columns: &COLUMNS };
pub static BY_JACCARD: Schema =
    Schema { name: "by_jaccard", title: Key::new("by jaccard"), columns: COLUMNS.split_at(2).1 };

pub static SWEEP_VIEW: View = View::new("sweep", "sweep", &SWEEP);
pub static HISTOGRAM: View = View::new("histogram", "histogram", &SWEEP);
pub static BY_J_VIEW: View = View::new("similarity", "similarity", &BY_JACCARD);

const NO_PAIR: &str = "No pair to measure.";

pub fn outcome(sweep: &Sweep, graded: &Sweep, family: Family, error: f64, has_data: bool) -> Outcome {
    let row = |point: &Point| {
        let [a, b] = point.pair.names.clone();
        row![a, b, point.pair.jaccard, point.hashes, point.mean(), point.std(), point.theory(), point.ratio()]
    };
    let graded_rows = graded.points.iter().map(|point| row(point).split_off(2));
    let mut outcome = Outcome {
        tables: vec![SWEEP.table(sweep.points.iter().map(row)), BY_JACCARD.table(graded_rows)],
        explanation: explanation(sweep.points.first().or(graded.points.first()), error),
        headline: ratios(sweep)
            .map_or(NO_PAIR.into(), |ratios| format!("Measured error is {ratios} × theory"))
            .into(),
        ..Outcome::default()
    };
    let by_hashes = (0..sweep.points.len()).map(|row| sweep_chart(sweep, row));
    outcome.add_figure(&SWEEP_VIEW, Figure::per_row(by_hashes, NO_PAIR));
    outcome.add_figure(&HISTOGRAM, Figure::per_row(sweep.points.iter().map(histogram), NO_PAIR));
    outcome.add_figure(&BY_J_VIEW, graded_chart(graded));

    outcome.findings.push(verdict(sweep, family, has_data).under(&[&SWEEP_VIEW, &HISTOGRAM]));
    if let Some(widest) = graded.points.iter().max_by(|a, b| a.std().total_cmp(&b.std())) {
        let text = format!(
            "At L = {} the measured error is largest at J = {:.2}, {:.4}; theory puts the peak at J = 0.5, {:.4}.",
            show::count(widest.hashes as u64),
            widest.pair.jaccard,
            widest.std(),
            theory_std(0.5, widest.hashes),
        );
        outcome.findings.push(Finding::informs(text).under(&[&BY_J_VIEW]));
    }
    let here = sweep.pairs.first().map(|pair| {
        format!("{} at J = {:.2}, and ", show::count(hashes_for_error(pair.jaccard, error)), pair.jaccard)
    });
    outcome.findings.push(Finding::informs(format!(
        "In theory, σ = {} needs L = {}{} at any J.",
        show::brief(error, 3),
        here.unwrap_or_default(),
        show::count(hashes_for_error(0.5, error)),
    )));
    outcome
}

fn ratios(sweep: &Sweep) -> Option<String> {
    let all = || sweep.points.iter().map(Point::ratio);
    Some(format!("{:.2}–{:.2}", all().reduce(f64::min)?, all().reduce(f64::max)?))
}

fn verdict(sweep: &Sweep, family: Family, has_data: bool) -> Finding {
    let Some(ratios) = ratios(sweep) else {
        let remedy = if has_data {
            "Try a smaller --shingle, --unit char, or a corpus with more alike documents"
        } else {
            "Set --keep between 0.55 and 0.95, and use few --clusters and a --universe well above --size"
        };
        return Finding::warns(format!(
            "No pair has J from {} to {}. {remedy}.",
            USEFUL.start(),
            USEFUL.end()
        ));
    };
    let measured = format!("Over {} trials the error is {ratios} × theory", show::count(sweep.trials()));
    if let Some(point) = sweep.points.iter().rfind(|point| point.is_biased()) {
        let (name, mean, truth) =
            (crate::model::param::Choice::name(family), point.mean(), point.pair.jaccard);
        return Finding::warns(format!(
            "{measured}, but {name} is biased on these sets: it averages {mean:.4} for J = {truth:.4}."
        ));
    }
    let off: Vec<&Point> = sweep.points.iter().filter(|point| point.is_off()).collect();
    if off.is_empty() {
        let slope = quadrupling(sweep)
            .map(|factor| format!(" Four times the hashes leave {factor:.2} of it; theory says 0.50."));
        Finding::agrees(format!("{measured}, as chance allows.{}", slope.unwrap_or_default()))
    } else if family == Family::Fast && off.iter().all(|point| point.ratio() < 1.0) {
        Finding::informs(format!(
            "{measured}: below the binomial, because on small sets fast shares its slots out evenly among the items."
        ))
    } else {
        Finding::warns(format!(
            "{measured}. In {} of {} rows that is further off than chance allows.",
            off.len(),
            sweep.points.len()
        ))
    }
}

/// What four times the hashes do to the measured error: 4 to the slope of the best log–log line.
fn quadrupling(sweep: &Sweep) -> Option<f64> {
    let centre =
        sweep.lengths.iter().map(|&hashes| (hashes as f64).ln()).sum::<f64>() / sweep.lengths.len() as f64;
    let offset = |point: &Point| (point.hashes as f64).ln() - centre;
    let rise: f64 = sweep.points.iter().map(|point| offset(point) * point.std().ln()).sum();
    let run: f64 = sweep.points.iter().map(|point| offset(point).powi(2)).sum();
    (run > 1e-9 && rise.is_finite()).then(|| 4f64.powf(rise / run))
}

/// The error of one row's pair at every length.
fn sweep_chart(sweep: &Sweep, row: usize) -> Chart {
    let pair = sweep.points[row].pair;
    let points = || sweep.points.iter().skip(row % sweep.pairs.len()).step_by(sweep.pairs.len());
    let lengths = || sweep.lengths.iter().map(|&hashes| hashes as f64);
    let ends = [lengths().fold(f64::MAX, f64::min) / 1.3, lengths().fold(0.0, f64::max) * 1.3];
    let [a, b] = pair
        .names
        .each_ref()
        .map(|name| verbatim(&crate::words::Language::English.say(name.show(Format::Text))));
    Chart {
        title: format!("Error at J = {:.2}, log–log (sets {a}, {b})", pair.jaccard).into(),
        x: Axis::log("hashes L", Format::ShortCount).ticked_at(lengths()),
        y: Axis::log("standard deviation σ", Format::Brief),
        series: vec![
            Series::theory(
                "√(J(1−J)/L)",
                ends.map(|hashes| (hashes, theory_std(pair.jaccard, 1) / hashes.sqrt())),
            ),
            Series::measured(0, "measured", points().map(|point| (point.hashes as f64, point.std()))),
        ],
    }
}

fn graded_chart(graded: &Sweep) -> Chart {
    let hashes = graded.lengths[0];
    Chart {
        title: format!("Error against J, at L = {}", show::count(hashes as u64)).into(),
        x: Axis::linear("true J", Format::Brief),
        y: Axis::linear("standard deviation σ", Format::Brief).including(&[1.1 * theory_std(0.5, hashes)]),
        series: vec![
            Series::curve("√(J(1−J)/L)", (0.0, 1.0), |j| theory_std(j, hashes)),
            Series::measured(
                0,
                "measured",
                graded.points.iter().map(|point| (point.pair.jaccard, point.std())),
            ),
        ],
    }
}

fn histogram(point: &Point) -> Chart {
    let (hashes, width) = (point.hashes as f64, point.bin_width as f64);
    let centre = |bin: u64| (bin as f64 * width + (width - 1.0) / 2.0) / hashes;
    let mut expected: BTreeMap<u64, f64> = BTreeMap::new();
    for (agreed, chance) in binomial(point.hashes as u64, point.pair.jaccard) {
        *expected.entry(agreed / point.bin_width).or_default() += chance;
    }
    let trials = point.histogram.values().sum::<u64>() as f64;
    let outer = [
        point.histogram.first_key_value().map(|(&bin, _)| centre(bin) - 0.5 * width / hashes),
        point.histogram.last_key_value().map(|(&bin, _)| centre(bin) + 0.5 * width / hashes),
    ];
    let edges: Vec<f64> = outer.into_iter().flatten().collect();
    let seen = point.histogram.iter().map(|(&bin, &count)| (centre(bin), count as f64 / trials));
    Chart {
        title: format!(
            "Estimates of J = {:.2} at L = {}",
            point.pair.jaccard,
            show::count(point.hashes as u64)
        )
        .into(),
        x: Axis::linear("estimate", Format::Brief).including(&edges),
        y: Axis::linear("share of trials", Format::Percent).including(&[0.0]),
        series: vec![
            Series::new(Role::Measured(0), Shape::Columns(width / hashes), "measured", seen),
            Series::theory(
                "binomial",
                expected
                    .into_iter()
                    .filter(|&(_, chance)| chance > 1e-3)
                    .map(|(bin, chance)| (centre(bin), chance)),
            ),
        ],
    }
}

fn explanation(point: Option<&Point>, error: f64) -> Vec<Paragraph> {
    let (j, hashes) = point.map_or((0.5, 64), |point| (point.pair.jaccard, point.hashes));
    let wanted = show::brief(error, 3);
    vec![
        Paragraph::prose(
            "Each slot of a signature is a coin that lands on “match” with probability J. The estimate is the share of matches in L tosses, so it follows the binomial distribution.",
        ),
        Paragraph::formula(format!(
            "σ = √(J(1−J)/L) = √({j:.3}·{:.3}/{hashes}) = {:.4}",
            1.0 - j,
            theory_std(j, hashes)
        )),
        Paragraph::prose(
            "On log–log axes that is a line of slope −1/2: four times the hashes halve the error. About 95% of estimates fall within 2σ. The worst case is J = 0.5:",
        ),
        Paragraph::formula(format!(
            "L = J(1−J)/σ² = 0.25/{wanted}² = {}",
            show::count(hashes_for_error(0.5, error))
        )),
        Paragraph::prose("Each trial draws the hashes afresh and keeps the sets."),
    ]
}
