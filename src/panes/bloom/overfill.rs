//! The rate of a classic filter as it fills, from empty to four times its plan.

use rayon::prelude::*;

use super::specimen::{ABSENT, Specimen};
use crate::model::outcome::{
    Axis, Cell, Chart, Column, Figure, Finding, Format, Outcome, Schema, Series, View, row,
};
use crate::model::param::Settings;
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::{Stop, Watch};
use crate::panes::common::policy::params::QUERIES;
use crate::panes::common::policy::plan::Plan;
use crate::sketch::bloom::{Filter, Layout, predicted_fpr};
use crate::sketch::random::stream;
use crate::sketch::stats::{Z95, wilson};
use crate::words::{Key, Text, show, text};

pub static OVERFILL: Schema = Schema {
    name: "overfill",
    title: Key::new("bloom-overfill"),
    columns: &[
        Column::given("load", "bloom-column-load", Format::Fixed(2)),
        Column::given("inserted", "bloom-column-inserted", Format::Count),
        Column::measured("fpr", "column-rate", Format::Rate).compared(),
        Column::theory("predicted_fpr", "column-rate", Format::Rate),
    ],
};

pub static VIEW: View = View::new("overfilled", "bloom-view-overfilled", &OVERFILL);

/// The entries that the measured filter is planned for, at most.
const SCALE: u64 = 100_000;

/// The filter with some number of entries in it.
struct Stage {
    /// Those entries, as a multiple of the plan's.
    load: f64,
    predicted: f64,
    measured: Cell,
}

pub fn add(plan: &Plan, settings: &Settings, outcome: &mut Outcome, watch: &Watch) -> Result<(), Stop> {
    if plan.entries == 0 {
        outcome.tables.push(OVERFILL.table([]));
        outcome.add_figure(&VIEW, Figure::Absent(text!("bloom-no-multiples")));
        return Ok(());
    }
    let specimen = Specimen::of(plan, Layout::Classic, SCALE);
    let mut counts: Vec<u64> = (0..=16).map(|quarters| specimen.entries * quarters / 4).collect();
    counts.dedup();
    let queries =
        if specimen.size.bytes() > settings.get(&BUDGET) { 0 } else { settings.get(&QUERIES).min(100_000) };
    let measured = measure(specimen, &counts, queries, settings, watch)?;

    let mut stages = Vec::new();
    for (&count, measured) in counts.iter().zip(measured) {
        watch.check()?;
        let load = count as f64 / specimen.entries as f64;
        stages.push(Stage {
            load,
            predicted: predicted_fpr(Layout::Classic, specimen.size, count),
            measured,
        });
    }
    let rows = stages.iter().map(|stage| {
        let inserted = (stage.load * plan.entries as f64).round() as u64;
        row![stage.load, inserted, stage.measured.clone(), stage.predicted]
    });
    outcome.tables.push(OVERFILL.table(rows));
    outcome.add_figure(&VIEW, chart(&stages));

    let at = |load: f64| stages.iter().find(|stage| stage.load == load);
    if let (Some(planned), Some(doubled)) = (at(1.0), at(2.0)) {
        let sentences = [at_twice(plan, specimen, planned, doubled), text!("bloom-no-sign")];
        outcome.findings.push(Finding::informs(Text::sentences(sentences)).under(&[&VIEW]));
    }
    Ok(())
}

fn chart(stages: &[Stage]) -> Chart {
    let measured = stages.iter().filter_map(|stage| match stage.measured {
        Cell::Real(rate) => Some((stage.load, rate)),
        _ => None,
    });
    let top = stages.last().map_or(1.0, |stage| stage.predicted);
    Chart {
        title: text!("bloom-rate-as-it-fills"),
        x: Axis::linear(text!("bloom-load-axis"), Format::Brief),
        y: Axis::linear(text!("column-rate"), Format::Rate),
        series: vec![
            Series::guide(text!("bloom-plan"), (1.0, 0.0), (1.0, top)),
            Series::theory(
                text!("bloom-predicted"),
                stages.iter().map(|stage| (stage.load, stage.predicted)),
            ),
            Series::measured(0, text!("bloom-measured"), measured),
        ],
    }
}

fn at_twice(plan: &Plan, specimen: Specimen, planned: &Stage, doubled: &Stage) -> Text {
    let rate = show::rate(doubled.predicted);
    let planned = show::rate(planned.predicted);
    let measured = doubled.measured.show(Format::Rate);
    if doubled.measured == Cell::Empty {
        text!("bloom-twice", rate = rate, planned = planned)
    } else if specimen.entries < plan.entries {
        text!(
            "bloom-twice-scaled",
            rate = rate,
            planned = planned,
            measured = measured,
            entries = specimen.entries
        )
    } else {
        text!("bloom-twice-measured", rate = rate, planned = planned, measured = measured)
    }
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
    let seed = settings.get(&SEED);
    let budget = settings.get(&BUDGET);
    let filters = (SCALE / specimen.entries).min(1000).min(queries);
    let queries_each = queries / filters;
    let mistakes_of = |number: usize| -> Result<Vec<u64>, Stop> {
        let mut filter = Filter::new(specimen.layout, specimen.size, stream(!seed, number as u64))
            .map_err(Stop::out_of_memory)?;
        let mut inserted = 0;
        let mut mistakes = Vec::new();
        for &count in counts {
            specimen.feed(inserted..count, watch, |chunk| filter.insert_all(chunk))?;
            inserted = count;
            mistakes.push(specimen.count_present(&filter, ABSENT..ABSENT + queries_each, watch)?);
        }
        Ok(mistakes)
    };
    let mut totals = vec![0; counts.len()];
    for batch in watch.batches("bloom-doing-overfilling", filters as usize) {
        let numbers = batch?.into_par_iter().with_min_len(specimen.least_share(budget));
        for mistakes in numbers.map(mistakes_of).collect::<Result<Vec<_>, _>>()? {
            for (total, count) in totals.iter_mut().zip(mistakes) {
                *total += count;
            }
        }
    }
    let asked = (queries_each * filters) as f64;
    let rate = |total| match total {
        0 => Cell::Below(wilson(0.0, asked, Z95).1),
        _ => Cell::from(total as f64 / asked),
    };
    Ok(totals.into_iter().map(rate).collect())
}
