//! The costs as a table, charts and findings.

use super::run::{Cost, Run, Unbuilt};
use crate::model::outcome::{
    Axis, Bar, BarChart, BarScale, Cell, Chart, Column, Figure, Finding, Format, Outcome, Paragraph, Role,
    Schema, Series, View, row,
};
use crate::model::param::Choice;
use crate::panes::common::family::Family;
use crate::sketch::minhash::{Linear, theory_std};
use crate::sketch::stats::SURPRISE;
use crate::words::{Key, Text, show, text};

pub static FAMILIES: Schema = Schema {
    name: "families",
    title: Key::new("cost-families"),
    columns: &[
        Column::given("family", "family-label", Format::Text),
        Column::theory("bytes", "cost-memory", Format::Bytes).compared(),
        Column::given("built", "cost-built", Format::Text),
        Column::measured("build_ns", "cost-to-build", Format::Nanoseconds),
        Column::measured("ns_per_set", "cost-a-signature", Format::Nanoseconds).compared(),
        Column::measured("rmse", "cost-error", Format::Fixed(4)),
        Column::theory("theory_rmse", "cost-error", Format::Fixed(4)),
    ],
};

pub static BARS: View = View::new("bars", "cost-bars", &FAMILIES);
pub static GROWTH: View = View::new("growth", "cost-growth", &FAMILIES);

pub fn outcome(run: &Run) -> Outcome {
    let mut outcome = Outcome {
        tables: vec![FAMILIES.table(run.costs().map(|cost| table_row(run, cost)))],
        findings: vec![memory_finding(run), accuracy_finding(run)],
        explanation: explanation(run),
        headline: text!("cost-headline", table = memory(&run.permutation), linear = memory(&run.linear)),
        ..Outcome::default()
    };
    outcome.add_figure(&BARS, bars(run));
    outcome.add_figure(&GROWTH, growth(run));
    outcome
}

fn memory(cost: &Cost) -> String {
    show::bytes(cost.bytes as f64)
}

fn table_row(run: &Run, cost: &Cost) -> Vec<Cell> {
    row![
        cost.family.name(),
        cost.bytes,
        cost.measured.is_some(),
        cost.measured.map(|measured| measured.build_ns),
        cost.measured.map(|measured| measured.ns_per_set),
        cost.measured.map(|measured| measured.rmse),
        theory_std(run.jaccard, run.hashes)
    ]
}

fn bars(run: &Run) -> Figure {
    let chart = |title: Text, format, value: fn(&Cost) -> Option<f64>| {
        let bar = |cost: &Cost| Bar {
            label: cost.family.title(),
            value: value(cost),
            role: if cost.measured.is_some() { Role::Measured(0) } else { Role::Theory },
        };
        BarChart {
            title,
            format,
            lengths: BarScale::Log,
            bars: run.costs().map(bar).into(),
            pinned: Vec::new(),
        }
    };
    Figure::Bars(vec![
        chart(text!("cost-memory-bars"), Format::Bytes, |cost| Some(cost.bytes as f64)),
        chart(text!("cost-signing-bars"), Format::Nanoseconds, |cost| Some(cost.measured?.ns_per_set)),
        chart(text!("cost-building-bars"), Format::Nanoseconds, |cost| Some(cost.measured?.build_ns)),
        chart(text!("cost-error-bars"), Format::Brief, |cost| Some(cost.measured?.rmse)),
    ])
}

fn growth(run: &Run) -> Chart {
    let ends = [run.universe.min(1000), Linear::PRIME];
    let linear_bytes = run.linear.bytes as f64;
    let table_line =
        ends.map(|end| (end.into(), Family::Permutation.over(end).table_bytes(run.hashes) as f64));
    let linear_line = ends.map(|end| (end.into(), linear_bytes));
    let built = [&run.permutation, &run.linear].into_iter().filter(|cost| cost.measured.is_some());
    Chart {
        title: text!("cost-growth-title"),
        x: Axis::log(text!("generated-universe"), Format::ShortCount),
        y: Axis::log(text!("cost-memory"), Format::Bytes).including(&[linear_bytes / 3.0]),
        series: vec![
            Series::theory(Family::Permutation.title(), table_line),
            Series::theory(Family::Linear.title(), linear_line).dashed(),
            Series::measured(
                0,
                text!("cost-built"),
                built.map(|cost| (run.universe.into(), cost.bytes as f64)),
            ),
        ],
    }
}

fn memory_finding(run: &Run) -> Finding {
    let table = memory(&run.permutation);
    let linear = memory(&run.linear);
    let times = if run.permutation.bytes > 100 * run.linear.bytes {
        show::count(run.permutation.bytes / run.linear.bytes)
    } else {
        show::brief(run.permutation.bytes as f64 / run.linear.bytes as f64, 2)
    };
    if let (Some(shuffled), Some(hashed)) = (run.permutation.measured, run.linear.measured) {
        let slower = show::brief(shuffled.ns_per_set / hashed.ns_per_set, 2);
        return Finding::informs(text!(
            "cost-compared",
            table = table,
            times = times,
            linear = linear,
            slower = slower
        ));
    }
    Finding::informs(match run.unbuilt {
        Unbuilt::UnderWay => text!("cost-under-way", table = table, times = times, linear = linear),
        Unbuilt::OverBudget => text!("cost-over-budget", table = table, times = times, linear = linear),
        Unbuilt::OutsideThePane => {
            text!("cost-outside-the-pane", table = table, times = times, linear = linear)
        }
    })
}

fn accuracy_finding(run: &Run) -> Finding {
    let theory = theory_std(run.jaccard, run.hashes);
    let ratio_of = |cost: &Cost| Some((cost.family, cost.measured?.rmse / theory));
    let ratios: Vec<(Family, f64)> = run.costs().into_iter().filter_map(ratio_of).collect();
    // The standard error of a root mean square is 1/√(2n) of it.
    let allowed = 0.03 + SURPRISE / (2.0 * run.pairs as f64).sqrt();
    let off: Vec<_> = ratios.iter().filter(|(_, ratio)| (ratio - 1.0).abs() > allowed).collect();
    if off.is_empty() {
        return Finding::agrees(text!("cost-all-binomial", pairs = run.pairs));
    }
    let families = Text::and(off.iter().map(|(family, ratio)| {
        text!("cost-family-ratio", family = family.title(), ratio = format!("{ratio:.2}"))
    }));
    let text = if off.len() < ratios.len() {
        text!("cost-some-off", pairs = run.pairs, families = families)
    } else {
        text!("cost-all-off", pairs = run.pairs, families = families)
    };
    if off.iter().all(|(_, ratio)| *ratio < 1.0) { Finding::informs(text) } else { Finding::warns(text) }
}

fn explanation(run: &Run) -> Vec<Paragraph> {
    let hashes = show::count(run.hashes as u64);
    let universe = show::count(run.universe.into());
    vec![
        Paragraph::Prose(text!("cost-explain-shuffle")),
        Paragraph::Formula(vec![
            text!("cost-table-formula"),
            format!("{hashes} · {universe} · 4 B").into(),
            memory(&run.permutation).into(),
        ]),
        Paragraph::Prose(text!("cost-explain-linear")),
        Paragraph::Formula(vec![
            "L · 2 · 8 B".into(),
            format!("{hashes} · 16 B").into(),
            memory(&run.linear).into(),
        ]),
        Paragraph::Prose(text!(
            "cost-explain-time",
            size = run.size,
            hashes = run.hashes,
            jaccard = format!("{:.2}", run.jaccard)
        )),
    ]
}
