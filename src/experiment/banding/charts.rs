//! The banding pane's charts.

use super::plan::Plan;
use super::present::{Alternative, Stratum};
use super::survey::{BINS, bin_of};
use crate::notation::show;
use crate::outcome::{Axis, Chart, Format, Role, Series, Shape};

fn threshold(plan: &Plan, from: f64, to: f64) -> Series {
    Series::guide(
        format!("t = {}", show::brief(plan.threshold, 4)),
        (plan.threshold, from),
        (plan.threshold, to),
    )
}

pub fn s_curve(plan: &Plan, strata: &[Stratum]) -> Chart {
    let measured = strata
        .iter()
        .map(|Stratum { tried, .. }| (tried.similarity / tried.pairs, tried.found / tried.pairs));
    Chart {
        title: plan.banding.to_string(),
        x: Axis::linear("similarity s", Format::Brief),
        y: Axis::linear("pairs found", Format::Percent).including(&[0.0, 1.0]),
        series: vec![
            threshold(plan, 0.0, 1.0),
            Series::curve("1 − (1 − sʳ)ᵇ", (0.0, 1.0), |similarity| {
                plan.banding.probability(similarity)
            }),
            Series::measured(0, "measured", measured),
        ],
    }
}

pub fn histogram(plan: &Plan, strata: &[Stratum]) -> Chart {
    let mut counts = [0.0; BINS];
    for stratum in strata {
        counts[bin_of(stratum.range.0)] += stratum.pairs;
    }
    let width = 1.0 / BINS as f64;
    let columns = counts.iter().zip(0..).map(|(&count, bin)| ((f64::from(bin) + 0.5) * width, count));
    let top = counts.into_iter().fold(10.0, f64::max) * 1.5;
    Chart {
        title: "Pairs by similarity".to_owned(),
        x: Axis::linear("similarity s", Format::Brief).including(&[0.0, 1.0]),
        y: Axis::log("pairs that share an item", Format::ShortCount),
        series: vec![
            Series::new(Role::Measured(0), Shape::Columns(width), "measured", columns),
            threshold(plan, 0.6, top),
        ],
    }
}

pub fn trade_off(plan: &Plan, alternatives: &[Alternative]) -> Chart {
    let point = |one: &Alternative| Some((one.candidates?.pairs, one.recall));
    let of = |banding| alternatives.iter().find(|one| one.banding == banding).and_then(point);
    let theirs = plan.datasketch();
    // A few rows of a terminal cannot show on which side of the wanted recall a point lies.
    let (meeting, short): (Vec<_>, Vec<_>) = alternatives
        .iter()
        .filter(|one| ![plan.banding, theirs].contains(&one.banding))
        .filter_map(point)
        .partition(|&(_, recall)| recall >= plan.recall);
    let lowest = alternatives.iter().map(|one| one.recall).fold(plan.recall, f64::min);
    let wanted = show::brief_rate(plan.recall);
    Chart {
        title: format!("Recall at J ≥ {}", show::brief(plan.threshold, 4)),
        x: Axis::log("candidates to check", Format::ShortCount),
        y: Axis::linear("recall", Format::Percent).including(&[(lowest - 0.02).max(0.0), 1.0]),
        series: vec![
            Series::measured(0, format!("≥ {wanted}"), meeting),
            Series::measured(1, format!("< {wanted}"), short),
            Series::measured(2, "datasketch", of(theirs)),
            Series::new(Role::Chosen, Shape::Points, "yours", of(plan.banding)),
        ],
    }
}
