//! What the sweeps show, in sentences.

use super::pairs::USEFUL;
use super::run::Run;
use super::sweep::{Point, Sweep};
use crate::model::outcome::{Finding, Paragraph};
use crate::panes::common::family::Family;
use crate::panes::common::formula;
use crate::sketch::minhash::{hashes_for_error, theory_std};
use crate::words::{Text, show, text};

/// The range of the measured error over theory's, if anything was measured.
pub fn ratios(sweep: &Sweep) -> Option<String> {
    let least = sweep.points.iter().map(Point::ratio).reduce(f64::min)?;
    let most = sweep.points.iter().map(Point::ratio).reduce(f64::max)?;
    Some(format!("{least:.2}–{most:.2}"))
}

pub fn verdict(run: &Run) -> Finding {
    let sweep = &run.by_hashes;
    let family = run.hashing.family;
    let trials = sweep.trials();
    let Some(ratios) = ratios(sweep) else { return no_useful_pair(run) };
    if let Some(point) = sweep.points.iter().rfind(|point| point.is_biased()) {
        return Finding::warns(text!(
            "variance-biased",
            trials = trials,
            ratios = ratios,
            family = family.title(),
            mean = format!("{:.4}", point.mean()),
            jaccard = format!("{:.4}", point.pair.jaccard)
        ));
    }
    let off: Vec<&Point> = sweep.points.iter().filter(|point| point.is_off()).collect();
    if off.is_empty() {
        let mut sentences = vec![text!("variance-agrees", trials = trials, ratios = ratios)];
        if let Some(factor) = quadrupling(sweep) {
            sentences.push(text!("variance-quadrupling", factor = format!("{factor:.2}")));
        }
        Finding::agrees(Text::sentences(sentences))
    } else if family == Family::Fast && off.iter().all(|point| point.ratio() < 1.0) {
        Finding::informs(text!("variance-below", trials = trials, ratios = ratios))
    } else {
        Finding::warns(text!(
            "variance-off",
            trials = trials,
            ratios = ratios,
            off = off.len(),
            rows = sweep.points.len()
        ))
    }
}

fn no_useful_pair(run: &Run) -> Finding {
    let fault =
        text!("variance-no-useful-pair", low = USEFUL.start().to_string(), high = USEFUL.end().to_string());
    let remedy =
        if run.reading.is_some() { text!("variance-try-data") } else { text!("variance-try-generated") };
    Finding::warns(Text::sentences([fault, remedy]))
}

/// What four times the hashes do to the measured error: 4 to the slope of the best log–log line.
fn quadrupling(sweep: &Sweep) -> Option<f64> {
    let log_sum: f64 = sweep.lengths.iter().map(|&hashes| (hashes as f64).ln()).sum();
    let centre = log_sum / sweep.lengths.len() as f64;
    let offset = |point: &Point| (point.hashes as f64).ln() - centre;
    let rise: f64 = sweep.points.iter().map(|point| offset(point) * point.std().ln()).sum();
    let run: f64 = sweep.points.iter().map(|point| offset(point).powi(2)).sum();
    (run > 1e-9 && rise.is_finite()).then(|| 4f64.powf(rise / run))
}

/// The similarity at which the error is largest.
pub fn peak(sweep: &Sweep) -> Option<Finding> {
    let widest = sweep.points.iter().max_by(|a, b| a.std().total_cmp(&b.std()))?;
    Some(Finding::informs(text!(
        "variance-peak",
        hashes = widest.hashes,
        jaccard = format!("{:.2}", widest.pair.jaccard),
        measured = format!("{:.4}", widest.std()),
        theory = format!("{:.4}", theory_std(0.5, widest.hashes))
    )))
}

pub fn hashes_needed(run: &Run) -> Finding {
    let error = show::brief(run.wanted_error, 3);
    let most = hashes_for_error(0.5, run.wanted_error);
    Finding::informs(match run.by_hashes.pairs.first() {
        Some(pair) => text!(
            "variance-needs-here",
            error = error,
            hashes = hashes_for_error(pair.jaccard, run.wanted_error),
            jaccard = format!("{:.2}", pair.jaccard),
            most = most
        ),
        None => text!("variance-needs", error = error, most = most),
    })
}

pub fn explanation(run: &Run) -> Vec<Paragraph> {
    let example = match run.by_hashes.points.first().or(run.by_jaccard.points.first()) {
        Some(point) => formula::standard_deviation(point.pair.jaccard, point.hashes, 4),
        None => formula::standard_deviation(0.5, 64, 4),
    };
    vec![
        Paragraph::Prose(text!("variance-explain-coin")),
        example,
        Paragraph::Prose(text!("variance-explain-slope")),
        Paragraph::Formula(vec![
            "L".into(),
            "J(1−J)/σ²".into(),
            format!("0.25/{}²", show::brief(run.wanted_error, 3)).into(),
            show::count(hashes_for_error(0.5, run.wanted_error)).into(),
        ]),
        Paragraph::Prose(text!("variance-explain-trials")),
    ]
}
