//! The banding pane's charts.

use super::alternatives::{self, Alternative};
use super::bins::{BINS, bin_of};
use super::strata::Stratum;
use crate::dedup::Plan;
use crate::model::outcome::{Axis, Chart, Format, Role, Series, Shape, Side};
use crate::panes::common::theory::{self, in_words};
use crate::sketch::banding::Banding;
use crate::words::{show, text};

fn threshold(plan: &Plan, from: f64, to: f64) -> Series {
    Series::guide(format!("t = {}", theory::threshold(plan)), (plan.threshold, from), (plan.threshold, to))
}

pub fn s_curve(plan: &Plan, strata: &[Stratum]) -> Chart {
    let measured = strata.iter().map(|Stratum { tried, .. }| (tried.mean_similarity(), tried.found_share()));
    let chance = |similarity| plan.banding.probability(similarity);
    let t = plan.threshold;
    let rise = (1.0 / plan.banding.bands as f64).powf(1.0 / plan.banding.rows as f64);
    let mut wasted = Series::band("", (0.0, t), |similarity| (0.0, chance(similarity)));
    let mut lost = Series::band("", (t, 1.0), |similarity| (chance(similarity), 1.0));
    // An area is named, on its own side of the threshold, if it is large enough to see.
    if chance(t) > 0.1 {
        wasted = wasted.labelled((t, 0.02), Side::Left, text!("banding-false-positives"));
    }
    if chance(t) < 0.9 {
        lost = lost.labelled((t, 0.9), Side::Right, text!("banding-false-negatives"));
    }
    Chart {
        title: in_words(plan.banding),
        x: Axis::linear(text!("banding-axis-similarity"), Format::Brief),
        y: Axis::linear(text!("banding-axis-found"), Format::Percent).including(&[0.0, 1.0]),
        series: vec![
            threshold(plan, 0.0, 1.0),
            wasted,
            lost,
            Series::curve("1 − (1 − sʳ)ᵇ", (0.0, 1.0), chance),
            Series::measured(0, text!("banding-measured"), measured),
            Series::chosen(format!("(1/b)^(1/r) = {rise:.2}"), (rise, chance(rise))),
        ],
    }
}

pub fn histogram(plan: &Plan, strata: &[Stratum]) -> Chart {
    // A logarithmic axis has no 0, so an interval that starts there starts at its foot.
    const FOOT: f64 = 0.6;
    let width = 1.0 / BINS as f64;
    let mut counted = Vec::new();
    let mut sampled = Vec::new();
    let mut candidates = Vec::new();
    let mut intervals = Vec::new();
    let mut top: f64 = 10.0;
    for parts in strata.chunk_by(|a, b| bin_of(a.range.0) == bin_of(b.range.0)) {
        let middle = (bin_of(parts[0].range.0) as f64 + 0.5) * width;
        let mut pairs = 0.0;
        let mut low = 0.0;
        let mut high = 0.0;
        for part in parts {
            let interval = part.interval.unwrap_or((part.pairs, part.pairs));
            pairs += part.pairs;
            low += interval.0;
            high += interval.1;
        }
        top = top.max(high);
        let found = parts.iter().map(|part| part.pairs * part.tried.found_share());
        let found: f64 = found.filter(|found| found.is_finite()).sum();
        if found >= FOOT {
            candidates.push((middle, found));
        }
        if parts.iter().all(|part| part.interval.is_none()) {
            counted.push((middle, pairs));
        } else {
            sampled.push((middle, pairs));
            intervals.extend([(middle, FOOT.max(low)), (middle, high)]);
        }
    }
    Chart {
        title: text!("banding-chart-similarities"),
        x: Axis::linear(text!("banding-axis-similarity"), Format::Brief).including(&[0.0, 1.0]),
        y: Axis::log(text!("banding-axis-sharing"), Format::ShortCount),
        series: vec![
            Series::new(Role::Measured(1), Shape::Columns(width), text!("column-candidates"), candidates),
            Series::new(Role::Measured(0), Shape::Outline(width), text!("banding-counted"), counted),
            Series::new(Role::Measured(0), Shape::Intervals, "95%", intervals),
            Series::measured(0, text!("banding-column-sampled"), sampled),
            threshold(plan, FOOT, 1.5 * top),
        ],
    }
}

pub fn trade_off(plan: &Plan, alternatives: &[Alternative]) -> Chart {
    let of = |banding| alternatives.iter().find(|one| one.banding == banding).and_then(point);
    let theirs = alternatives::of_datasketch(plan);
    let their_name = if theirs.bands > 1 { "datasketch".into() } else { text!("banding-one-band") };
    let (meeting, short): (Vec<_>, Vec<_>) = alternatives
        .iter()
        .filter(|one| ![plan.banding, theirs].contains(&one.banding))
        .filter_map(point)
        .partition(|&(_, recall)| recall >= plan.recall);
    let lowest = alternatives.iter().map(|one| one.recall).fold(plan.recall, f64::min);
    let wanted = show::brief_rate(plan.recall);
    let mut labels = Series::new(Role::Guide, Shape::Points, "", []);
    for (point, names) in names_by_point(alternatives, [plan.banding, theirs]) {
        labels = labels.labelled(point, Side::Any, names.join(", "));
    }
    Chart {
        title: text!("banding-chart-recall", threshold = theory::threshold(plan)),
        x: Axis::log(text!("banding-axis-candidates"), Format::ShortCount),
        y: Axis::linear(text!("banding-recall"), Format::Percent).including(&[(lowest - 0.02).max(0.0), 1.0]),
        series: vec![
            Series::measured(0, format!("≥ {wanted}"), meeting),
            Series::measured(1, format!("< {wanted}"), short),
            Series::measured(2, their_name, of(theirs)),
            Series::new(Role::Chosen, Shape::Points, text!("banding-yours"), of(plan.banding)),
            labels,
        ],
    }
}

fn point(one: &Alternative) -> Option<(f64, f64)> {
    Some((one.candidates?.pairs, one.recall))
}

/// Choices that measure alike share a label, or one would seem to have the other's name. The `first` lead,
/// as there may be no room for all.
fn names_by_point(alternatives: &[Alternative], first: [Banding; 2]) -> Vec<((f64, f64), Vec<String>)> {
    let mut in_order: Vec<&Alternative> = alternatives.iter().collect();
    in_order.sort_by_key(|one| !first.contains(&one.banding));
    let mut all: Vec<(_, Vec<String>)> = Vec::new();
    for one in in_order {
        let Some(point) = point(one) else { continue };
        let name = format!("{}×{}", one.banding.bands, one.banding.rows);
        match all.iter_mut().find(|(other, _)| *other == point) {
            Some((_, names)) if names.len() < 2 => names.insert(0, name),
            Some(_) => {}
            None => all.push((point, vec![name])),
        }
    }
    all
}
