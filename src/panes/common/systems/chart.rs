//! Each system's memory and rate, beside the ideal Bloom filter's.

use super::built::Built;
use crate::model::outcome::{Axis, Chart, Format, Role, Series, Shape, Side};
use crate::sketch::bloom::{Policy, least_bits_per_entry};
use crate::words::{show, text};

pub fn chart(all: &[&Built], chosen: &Built, entries: u64, fpr: f64) -> Chart {
    let least = least_bits_per_entry(fpr);
    // One system with ten times the bits would push all the others into a corner.
    let widest = (4.0 * least).max(chosen.point(entries).0);
    let all: Vec<&Built> = all.iter().copied().filter(|one| one.point(entries).0 <= widest).collect();
    let most = all
        .iter()
        .map(|one| one.point(entries).0)
        .filter(|bits| bits.is_finite())
        .fold(1.5 * least, f64::max);
    let range = (least, 1.08 * most);
    let ideal = |bits| Policy::for_bits(bits).map_or(f64::NAN, Policy::fpr);
    let lowest = all.iter().map(|one| one.fpr).fold(fpr, f64::min);
    let mut formula = Series::curve(text!("bloom-formula"), range, ideal);
    formula.points.retain(|&(_, rate)| rate >= lowest / 2.0 && rate <= 3.0 * fpr);
    let mut systems = Series::new(
        Role::Theory,
        Shape::Points,
        text!("bloom-other-systems"),
        all.iter().map(|one| one.point(entries)),
    );
    // In the crowd round the formula, a name could be taken for any of the points.
    let is_crowded = |one: &Built| {
        let is_near = |other: &&&Built| (other.point(entries).0 - one.point(entries).0).abs() < 0.04 * most;
        all.iter().filter(is_near).count() > 1
    };
    for one in all.iter().filter(|one| !is_crowded(one)) {
        systems = systems.labelled(one.point(entries), Side::Any, one.name());
    }
    Chart {
        title: text!("bloom-systems-chart"),
        x: Axis::linear(text!("bloom-bits-axis"), Format::Brief),
        y: Axis::log(text!("bloom-rate-axis"), Format::Rate),
        series: vec![
            Series::guide(format!("p = {}", show::brief_rate(fpr)), (range.0, fpr), (range.1, fpr)),
            formula,
            systems,
            Series::chosen(chosen.name(), chosen.point(entries)),
        ],
    }
}
