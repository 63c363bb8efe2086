//! The rate of a classic filter as it fills, from empty to four times its plan.

use rayon::prelude::*;

use super::form::{Plan, QUERIES};
use super::measure::{ABSENT, Specimen};
use super::measured::specimen;
use crate::model::outcome::{
    Axis, Cell, Chart, Column, Figure, Finding, Format, Outcome, Schema, Series, View, row,
};
use crate::model::param::Settings;
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::{Stop, Watch};
use crate::sketch::bloom::{Filter, Layout, predicted_fpr};
use crate::sketch::random::stream;
use crate::sketch::stats::{Z95, wilson};
use crate::words::{Key, show};

pub static OVERFILL: Schema = Schema {
    name: "overfill",
    title: Key::new("overfill"),
    columns: &[
        Column::given("load", "× the plan", Format::Fixed(2)),
        Column::given("inserted", "inserted", Format::Count),
        Column::measured("fpr", "rate", Format::Rate),
        Column::theory("predicted_fpr", "rate", Format::Rate),
    ],
};

pub static VIEW: View = View::new("overfilled", "overfilled", &OVERFILL);

/// The entries that the measured filter is planned for, at most.
const SCALE: u64 = 100_000;

pub fn add(plan: &Plan, settings: &Settings, outcome: &mut Outcome, watch: &Watch) -> Result<(), Stop> {
    if plan.entries == 0 {
        outcome.tables.push(OVERFILL.table([]));
        outcome.add_figure(&VIEW, Figure::Absent("A plan for no entries has no multiples.".into()));
        return Ok(());
    }
    let specimen = specimen(plan, Layout::Classic, SCALE);
    let mut counts: Vec<u64> = (0..=16).map(|quarters| specimen.entries * quarters / 4).collect();
    counts.dedup();
    let queries =
        if specimen.size.bytes() > settings.get(&BUDGET) { 0 } else { settings.get(&QUERIES).min(100_000) };
    let measured = measure(specimen, &counts, queries, settings, watch)?;

    let mut steps = Vec::new();
    for (&count, measured) in counts.iter().zip(measured) {
        watch.check()?;
        steps.push((
            count as f64 / specimen.entries as f64,
            predicted_fpr(Layout::Classic, specimen.size, count),
            measured,
        ));
    }
    let rows = steps.iter().map(|(load, predicted, measured)| {
        row![*load, (load * plan.entries as f64).round() as u64, measured.clone(), *predicted]
    });
    outcome.tables.push(OVERFILL.table(rows));

    let seen =
        steps.iter().filter_map(
            |(load, _, measured)| if let Cell::Real(rate) = measured { Some((*load, *rate)) } else { None },
        );
    let top = steps.last().map_or(1.0, |step| step.1);
    let chart = Chart {
        title: "Rate as it fills".into(),
        x: Axis::linear("inserted, × the plan", Format::Brief),
        y: Axis::linear("rate", Format::Rate),
        series: vec![
            Series::guide("plan", (1.0, 0.0), (1.0, top)),
            Series::theory("predicted", steps.iter().map(|&(load, predicted, _)| (load, predicted))),
            Series::measured(0, "measured", seen),
        ],
    };
    outcome.add_figure(&VIEW, chart);

    let at = |load: f64| steps.iter().find(|step| step.0 == load);
    if let (Some((_, planned, _)), Some((_, doubled, measured))) = (at(1.0), at(2.0)) {
        let scale = if specimen.entries < plan.entries {
            format!(", on a filter for {}", show::count(SCALE))
        } else {
            String::new()
        };
        let measured = if queries > 0 {
            format!(" (measured {}{scale})", crate::words::Language::English.say(measured.show(Format::Rate)))
        } else {
            String::new()
        };
        let text = format!(
            "At twice the planned entries the predicted rate is {}, against {} as planned{measured}. The filter gives no sign of it.",
            show::rate(*doubled),
            show::rate(*planned),
        );
        outcome.findings.push(Finding::informs(text).under(&[&VIEW]));
    }
    Ok(())
}

/// The rate after each count of inserts. Small filters vary, so many are filled side by side.
fn measure(
    specimen: Specimen,
    counts: &[u64],
    queries: u64,
    settings: &Settings,
    watch: &Watch,
) -> Result<Vec<Cell>, Stop> {
    if queries == 0 {
        return Ok(vec![Cell::Empty; counts.len()]);
    }
    let (seed, budget) = (settings.get(&SEED), settings.get(&BUDGET));
    let filters = (SCALE / specimen.entries).min(1000).min(queries);
    let (each, mut wrong) = (queries / filters, vec![0; counts.len()]);
    let mistakes = |number: usize| {
        let (mut filter, mut inserted) =
            (Filter::new(specimen.layout, specimen.size, stream(!seed, number as u64))?, 0);
        let after = |&count: &u64| {
            specimen.feed(std::mem::replace(&mut inserted, count)..count, watch, |chunk| {
                filter.insert_all(chunk);
            })?;
            specimen.count_present(&filter, ABSENT..ABSENT + each, watch)
        };
        counts.iter().map(after).collect::<Result<Vec<u64>, Stop>>()
    };
    for batch in watch.batches("overfilling", filters as usize) {
        let numbers = batch?.into_par_iter().with_min_len(specimen.least_share(budget));
        for one in numbers.map(mistakes).collect::<Result<Vec<_>, _>>()? {
            wrong.iter_mut().zip(one).for_each(|(all, one)| *all += one);
        }
    }
    let asked = (each * filters) as f64;
    Ok(wrong
        .into_iter()
        .map(
            |wrong| {
                if wrong == 0 {
                    Cell::Below(wilson(0.0, asked, Z95).1)
                } else {
                    (wrong as f64 / asked).into()
                }
            },
        )
        .collect())
}
