//! Containment beside Jaccard: why a short text inside a long one is not found.

use super::run::{Run, TargetPair};
use crate::model::outcome::{Axis, Chart, Finding, Format, Series};
use crate::panes::common::family::Family;
use crate::panes::common::formula::likely_estimates;
use crate::words::text;

/// The J of two sets of these sizes, when the larger holds this share of the smaller.
fn jaccard_at(containment: f64, [small, large]: [f64; 2]) -> f64 {
    containment * small / (small + large - containment * small)
}

fn sizes(run: &Run) -> [usize; 2] {
    let [a, b] = run.pairs[0].sets.each_ref().map(Vec::len);
    [a.min(b), a.max(b)]
}

pub fn chart(run: &Run) -> Chart {
    let [small, large] = sizes(run);
    let jaccard = |containment| jaccard_at(containment, [small as f64, large as f64]);
    let estimate = |pair: &TargetPair| Some((pair.containment(), pair.estimate(Family::Mixed)?));
    Chart {
        title: text!("consistency-sizes", small = small, large = large),
        x: Axis::linear(text!("consistency-containment"), Format::Brief),
        y: Axis::linear(text!("consistency-similarity"), Format::Brief),
        series: vec![
            Series::guide(text!("consistency-containment"), (0.0, 0.0), (1.0, 1.0)),
            Series::band("", (0.0, 1.0), |containment| likely_estimates(jaccard(containment), run.hashes)),
            Series::curve("J", (0.0, 1.0), jaccard),
            Series::measured(0, text!("column-estimate"), run.pairs.iter().filter_map(estimate)),
        ],
    }
}

pub fn finding(run: &Run) -> Finding {
    let [small, large] = sizes(run);
    Finding::informs(if small == large {
        text!("consistency-equal-sizes")
    } else {
        text!(
            "consistency-contained",
            small = small,
            large = large,
            jaccard = format!("{:.3}", small as f64 / large as f64)
        )
    })
}
