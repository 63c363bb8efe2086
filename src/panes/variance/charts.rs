//! The measured error beside the binomial's.

use std::collections::BTreeMap;

use super::pairs::Pair;
use super::sweep::{Point, Sweep};
use crate::model::outcome::{Axis, Cell, Chart, Format, Role, Series, Shape};
use crate::sketch::minhash::theory_std;
use crate::sketch::stats::binomial;
use crate::words::{Text, text};

const THEORY: &str = "√(J(1−J)/L)";

/// The error of one pair at every length.
pub fn by_hashes(sweep: &Sweep, pair: &Pair) -> Chart {
    let lengths = || sweep.lengths.iter().map(|&hashes| hashes as f64);
    let ends = [lengths().fold(f64::MAX, f64::min) / 1.3, lengths().fold(0.0, f64::max) * 1.3];
    let theory = ends.map(|hashes| (hashes, theory_std(pair.jaccard, 1) / hashes.sqrt()));
    let measured = sweep.points_of(pair).map(|point| (point.hashes as f64, point.std()));
    let [a, b] = pair.names.each_ref().map(set_name);
    Chart {
        title: text!("variance-by-hashes-title", jaccard = format!("{:.2}", pair.jaccard), a = a, b = b),
        x: Axis::log(text!("hashes-label"), Format::ShortCount).ticked_at(lengths()),
        y: Axis::log(text!("variance-std-axis"), Format::Brief),
        series: vec![
            Series::theory(THEORY, theory),
            Series::measured(0, text!("variance-measured"), measured),
        ],
    }
}

fn set_name(name: &Cell) -> Text {
    match name {
        Cell::Text(id) => Text::user(id),
        number => number.show(Format::Text),
    }
}

pub fn by_jaccard(sweep: &Sweep) -> Chart {
    let hashes = sweep.lengths[0];
    let measured = sweep.points.iter().map(|point| (point.pair.jaccard, point.std()));
    Chart {
        title: text!("variance-by-jaccard-title", hashes = hashes),
        x: Axis::linear(text!("column-true-j"), Format::Brief),
        y: Axis::linear(text!("variance-std-axis"), Format::Brief)
            .including(&[1.1 * theory_std(0.5, hashes)]),
        series: vec![
            Series::curve(THEORY, (0.0, 1.0), |j| theory_std(j, hashes)),
            Series::measured(0, text!("variance-measured"), measured),
        ],
    }
}

/// It is a density on the x axis of the shortest signature, so that a longer one is seen to be narrower.
pub fn histogram(sweep: &Sweep, point: &Point) -> Chart {
    let hashes = point.hashes as f64;
    let width = point.bin_width as f64;
    let centre = |bin: u64| (bin as f64 * width + (width - 1.0) / 2.0) / hashes;

    let jaccard = point.pair.jaccard;
    let widest = 3.5 * theory_std(jaccard, sweep.lengths.iter().copied().min().unwrap_or(point.hashes));
    let edges = [(jaccard - widest).max(0.0), (jaccard + widest).min(1.0)];
    let density = |share: f64| share * hashes / width;
    let trials = point.histogram.values().sum::<u64>() as f64;
    let seen = point.histogram.iter().map(|(&bin, &count)| (centre(bin), density(count as f64 / trials)));
    let expected = likely_bins(point).into_iter().map(|(bin, chance)| (centre(bin), density(chance)));
    Chart {
        title: text!(
            "variance-histogram-title",
            jaccard = format!("{:.2}", point.pair.jaccard),
            hashes = point.hashes
        ),
        x: Axis::linear(text!("column-estimate"), Format::Brief).including(&edges),
        y: Axis::linear(text!("variance-share-axis"), Format::Brief).including(&[0.0]),
        series: vec![
            Series::new(Role::Measured(0), Shape::Columns(width / hashes), text!("variance-measured"), seen),
            Series::theory(text!("variance-binomial"), expected),
        ],
    }
}

/// The binomial's chance of each bin in which it is large enough to see.
fn likely_bins(point: &Point) -> BTreeMap<u64, f64> {
    let mut chances: BTreeMap<u64, f64> = BTreeMap::new();
    for (agreed, chance) in binomial(point.hashes as u64, point.pair.jaccard) {
        *chances.entry(agreed / point.bin_width).or_default() += chance;
    }
    chances.retain(|_, chance| *chance > 1e-3);
    chances
}
