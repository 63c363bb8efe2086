//! The pictures of the kinds side by side.

use rayon::prelude::*;

use super::kinds::{CLASSIC, Contest, Entrant, Goal, name};
use crate::model::outcome::{
    Axis, Bar, BarChart, BarScale, Chart, Figure, Format, Role, Series, Shape, Side,
};
use crate::model::{Stop, Watch};
use crate::sketch::bloom::least_bits_per_entry;
use crate::sketch::filter::{Design, Kind};
use crate::sketch::stats::Z95;
use crate::words::{Text, text};

/// A rate, and the bits a key.
type Point = (f64, f64);

/// What each kind needs at other rates.
pub struct Curves {
    /// The ends of the rates, as log₂(1/p).
    ends: [f64; 2],
    of_kinds: Vec<(Kind, Vec<Point>)>,
}

impl Curves {
    pub fn of(contest: &Contest, watch: &Watch) -> Result<Self, Stop> {
        const STEPS: u32 = 5;
        let least = contest.entrants.iter().map(|entrant| least_bits_per_entry(entrant.predicted));
        let middle = least.filter(|bits| bits.is_finite()).fold(0.0, f64::max).min(64.0);
        // Whole multiples keep the axis still while the rate is turned a little.
        let ends = [2.0, 5.0 * (1.0 + middle / 4.0).ceil().max(4.0)];
        let curve = |kind: Kind| {
            // A small Bloom filter's exact rate is slow to work out, and would hardly move the line.
            let entries =
                contest.entries.max(if kind.takes_inserts() && kind != Kind::Cuckoo { 1 << 20 } else { 1 });
            let mut points = Vec::new();
            for step in 0..=STEPS {
                watch.check()?;
                let bits = (ends[0] + (ends[1] - ends[0]) * f64::from(step) / f64::from(STEPS)).round();
                if let Ok(design) = Design::for_fpr(kind, entries, (-bits).exp2()) {
                    points.push((design.predicted_fpr(), design.bits() as f64 / entries as f64));
                }
            }
            Ok((kind, points))
        };
        Ok(Self { ends, of_kinds: Kind::ALL.into_par_iter().map(curve).collect::<Result<_, Stop>>()? })
    }
}

/// The part of a rising curve that is not above `top`.
fn below(points: &[Point], top: f64) -> Vec<Point> {
    let mut kept: Vec<Point> = points.iter().copied().take_while(|&(_, bits)| bits <= top).collect();
    if let (Some(&(from_rate, from)), Some(&(to_rate, to))) = (kept.last(), points.get(kept.len())) {
        kept.push((from_rate * (to_rate / from_rate).powf((top - from) / (to - from)), top));
    }
    kept
}

fn measured_point(entrant: &Entrant) -> Option<Point> {
    let total = entrant.measured()?.mistakes.total;
    (total.false_positives > 0).then(|| (total.fpr(), entrant.bits_per_entry()))
}

/// Every kind's theory is drawn, and that of the selected one stands out.
pub fn bits(contest: &Contest, curves: &Curves, selected: Kind) -> Chart {
    let ends = curves.ends;
    let tallest = contest.entrants.iter().map(Entrant::bits_per_entry).filter(|bits| bits.is_finite());
    let top = tallest.fold(2.0 * ends[1], f64::max).min(8.0 * ends[1]);
    let [loose, strict] = ends.map(|bits| ((-bits).exp2(), bits));
    let mut series = Vec::new();
    for (kind, points) in curves.of_kinds.iter().rev().filter(|(kind, _)| *kind != selected) {
        let points = below(points, top);
        let mut line = Series::new(Role::Guide, Shape::Dashed, "", points.clone());
        if let Some(&end) = points.last() {
            line = line.labelled(end, Side::Left, name(*kind));
        }
        series.push(line);
    }
    series.push(Series::new(Role::Guide, Shape::Line, text!("filters-bound"), [loose, strict]));
    for (_, points) in curves.of_kinds.iter().filter(|(kind, _)| *kind == selected) {
        series.push(Series::theory(name(selected), below(points, top)));
    }
    series.push(Series::measured(
        0,
        text!("bloom-measured"),
        contest.entrants.iter().filter_map(measured_point),
    ));
    if let Some(point) = contest.entrant(selected).and_then(measured_point) {
        series.push(Series::chosen("", point));
    }
    Chart {
        title: text!("filters-bits-by-rate"),
        // The names stand to the left of the curves.
        x: Axis::log(text!("bloom-rate-axis"), Format::Rate).including(&[strict.0.powf(1.3)]),
        y: Axis::linear(text!("filters-bits-axis"), Format::Brief).including(&[0.0]),
        series,
    }
}

/// Memory against the time of a query.
pub fn speed(contest: &Contest, selected: Kind) -> Chart {
    let mut series = Series::measured(0, text!("bloom-measured"), []);
    let mut chosen = Series::new(Role::Chosen, Shape::Points, name(selected), []);
    for (entrant, measured) in contest.measured().filter(|_| contest.entries > 0) {
        let point = (measured.query_ns, entrant.bits_per_entry());
        series.points.push(point);
        series = series.labelled(point, Side::Leader, entrant.name());
        if entrant.design.kind() == selected {
            chosen.points.push(point);
        }
    }
    let slowest = series.points.iter().map(|&(time, _)| time).fold(0.0, f64::max);
    let smallest = series.points.iter().map(|&(_, bits)| bits).reduce(f64::min).unwrap_or(1.0);
    let largest = series.points.iter().map(|&(_, bits)| bits).fold(smallest, f64::max);
    let doublings = (-4..60)
        .map(|step| 5.0 * f64::from(step).exp2())
        .filter(|bits| (0.6 * smallest..1.2 * largest).contains(bits));
    Chart {
        title: text!("filters-memory-by-time"),
        x: Axis::linear(text!("filters-time-axis"), Format::Nanoseconds).including(&[0.0, 1.15 * slowest]),
        y: Axis::log(text!("filters-memory-axis"), Format::Brief)
            .including(&[0.6 * smallest, 1.2 * largest])
            .ticked_at(doublings),
        series: vec![series, chosen],
    }
}

/// Each measured rate with its interval, as a multiple of the predicted one, a kind to a row.
pub fn rates(contest: &Contest) -> Figure {
    const FEWEST_MISTAKES: f64 = 5.0;
    let mut rows = Vec::new();
    for (entrant, measured) in contest.measured() {
        if entrant.predicted * measured.mistakes.total.queries as f64 >= FEWEST_MISTAKES {
            let (low, high) = measured.mistakes.interval(Z95);
            rows.push((
                entrant.name(),
                [low, measured.mistakes.total.fpr(), high].map(|rate| rate / entrant.predicted),
            ));
        }
    }
    let Some(furthest) =
        rows.iter().flat_map(|(_, ratios)| ratios).map(|ratio| (ratio - 1.0).abs()).reduce(f64::max)
    else {
        return Figure::Absent(text!("filters-too-few-mistakes"));
    };
    let reach =
        [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5].into_iter().find(|&reach| reach >= furthest);
    let reach = reach.unwrap_or(furthest.ceil());
    let left = (1.0 - reach).max(0.0);
    let bottom = 1.0 - rows.len() as f64;
    let mut series = vec![Series::theory(text!("bloom-predicted"), [(1.0, 0.0), (1.0, bottom)])];
    let mut points = Series::measured(0, text!("bloom-measured"), []);
    for (row, (name, [low, ratio, high])) in rows.into_iter().enumerate() {
        let y = -(row as f64);
        series.push(Series::new(Role::Measured(0), Shape::Line, "95%", [(low, y), (high, y)]));
        points.points.push((ratio, y));
        points = points.labelled((left, y), Side::Left, name);
    }
    series.push(points);
    let x = Axis::linear(text!("filters-ratio-axis"), Format::Brief);
    Figure::Chart(Chart {
        title: text!("filters-rates"),
        x: x.including(&[left - reach, 1.0 + reach]).ticked_at([left, 1.0, 1.0 + reach]),
        y: Axis::linear(text!("filters-column-kind"), Format::Text).ticked_at([f64::MAX]),
        series,
    })
}

/// A kind's name, with what sets it apart from those that take only inserts.
fn name_and_changes(kind: Kind) -> Text {
    if kind.takes_deletes() {
        text!("filters-deletes", kind = name(kind))
    } else if kind.takes_inserts() {
        name(kind)
    } else {
        text!("filters-fixed", kind = name(kind))
    }
}

/// First what the goal leaves open, which is the bits or the rate, and then the times.
pub fn sizes(contest: &Contest) -> Figure {
    let bars = |role, value: &dyn Fn(&Entrant) -> Option<f64>| {
        let value = |kind| contest.entrant(kind).and_then(value).filter(|value| value.is_normal());
        Vec::from(Kind::ALL.map(|kind| Bar { label: name_and_changes(kind), value: value(kind), role }))
    };
    let chart =
        |title: Text, format, lengths, bars| BarChart { title, format, lengths, bars, pinned: Vec::new() };
    let bound = |value: f64| Bar {
        label: text!("bloom-lower-bound"),
        value: Some(value).filter(|value| value.is_normal()),
        role: Role::Guide,
    };
    let open = match contest.goal {
        Goal::Rate(fpr) => {
            let mut bars = bars(Role::Theory, &|entrant| Some(entrant.bits_per_entry()));
            bars.push(bound(least_bits_per_entry(fpr)));
            chart(text!("filters-bits-needed"), Format::Fixed(2), BarScale::Linear, bars)
        }
        Goal::Bits(bits) => {
            let mut bars = bars(Role::Theory, &|entrant| Some(entrant.predicted));
            bars.push(bound((-(bits as f64) / contest.entries as f64).exp2()));
            chart(text!("filters-rate-reached"), Format::Rate, BarScale::Log, bars)
        }
    };
    let mut charts = vec![open];
    if contest.entrant(CLASSIC).and_then(Entrant::measured).is_some() {
        let query = bars(Role::Measured(0), &|entrant| Some(entrant.measured()?.query_ns));
        let build = bars(Role::Measured(0), &|entrant| entrant.measured()?.build_ns);
        charts.push(chart(text!("bloom-a-query"), Format::Nanoseconds, BarScale::Linear, query));
        charts.push(chart(text!("filters-a-build"), Format::Nanoseconds, BarScale::Linear, build));
    }
    Figure::Bars(charts)
}
