//! The three layouts, each measured against its own prediction.

use rayon::prelude::*;

use super::measurement::{MEASURED, Measurement};
use super::specimen::Specimen;
use super::tally::Tally;
use crate::model::outcome::{Bar, BarChart, BarScale, Cell, Figure, Finding, Format, Outcome, Role, View};
use crate::model::param::Settings;
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::{Stop, Watch};
use crate::panes::common::mistakes::filters_for;
use crate::panes::common::policy::params::{FULL_SIZE, QUERIES};
use crate::panes::common::policy::plan::Plan;
use crate::panes::common::shares;
use crate::sketch::bloom::{Filter, Layout, predicted_fpr};
use crate::sketch::random::stream;
use crate::sketch::stats::Z95;
use crate::words::{Text, show, text};

pub static CONVERGING: View = View::new("measured", "bloom-measured", &MEASURED);
pub static SPEED: View = View::new("speed", "bloom-view-speed", &MEASURED);

/// A larger filter is measured at this many entries: with the same policy it has the same rate.
const SCALE: u64 = 2_000_000;

pub fn add(plan: &Plan, settings: &Settings, outcome: &mut Outcome, watch: &Watch) -> Result<(), Stop> {
    let queries = watch.trials(settings.get(&QUERIES) as usize) as u64;
    if queries == 0 {
        add_nothing(outcome, &text!("bloom-no-queries"));
        return Ok(());
    }
    let most_entries = if settings.get(&FULL_SIZE) { u64::MAX } else { SCALE };
    let blocked = Specimen::of(plan, Layout::Blocked, most_entries);
    let bytes = blocked.layout.bits(blocked.size) / 8;
    let budget = settings.get(&BUDGET);
    if bytes > budget {
        let reason = text!("bloom-over-budget", memory = show::binary_bytes(bytes as f64));
        add_nothing(outcome, &reason);
        outcome.findings.push(Finding::warns(reason).under(&[&CONVERGING, &SPEED]));
        return Ok(());
    }

    let seed = settings.get(&SEED);
    let filters = filters_for(blocked.entries, queries);
    let observe = |specimen: Specimen, number: u64| {
        let mut filter =
            Filter::new(specimen.layout, specimen.size, stream(seed, number)).map_err(Stop::out_of_memory)?;
        let share = shares::queries_of(number, queries, filters);
        Ok::<_, Stop>((specimen.observe(&mut filter, share, watch)?, filter))
    };
    // The first filter of each layout is also timed, so nothing runs beside it.
    let mut all = Vec::new();
    for layout in Layout::ALL {
        watch.progress("bloom-doing-measuring", None)?;
        let specimen = Specimen::of(plan, layout, most_entries);
        let (observation, mut filter) = observe(specimen, 0)?;
        let mut tally = Tally::new(specimen);
        tally.add(&observation);
        all.push(Measurement {
            tally,
            predicted: predicted_fpr(layout, specimen.size, specimen.entries),
            speed: specimen.time(&mut filter),
        });
    }
    for batch in watch.batches("bloom-doing-measuring", filters as usize - 1) {
        watch.show(|| presented(plan, &all, outcome.clone()));
        for Measurement { tally, .. } in &mut all {
            let numbers = batch.clone()?.into_par_iter().with_min_len(tally.specimen.least_share(budget));
            let observed = numbers.map(|number| Ok(observe(tally.specimen, number as u64 + 1)?.0));
            for observation in observed.collect::<Result<Vec<_>, Stop>>()? {
                tally.add(&observation);
            }
        }
    }
    *outcome = presented(plan, &all, std::mem::take(outcome));
    Ok(())
}

fn add_nothing(outcome: &mut Outcome, reason: &Text) {
    outcome.tables.push(MEASURED.table([]));
    for view in [&CONVERGING, &SPEED] {
        outcome.add_figure(view, Figure::Absent(reason.clone()));
    }
}

fn of_layout(all: &[Measurement], layout: Layout) -> &Measurement {
    all.iter().find(|one| one.tally.specimen.layout == layout).expect("every layout is measured")
}

fn presented(plan: &Plan, all: &[Measurement], mut outcome: Outcome) -> Outcome {
    outcome.tables.push(MEASURED.table(all.iter().map(Measurement::row)));
    outcome.add_figure(&CONVERGING, Figure::per_row(all.iter().map(|one| one.chart(plan.policy.fpr())), ""));
    outcome.add_figure(&SPEED, speed_bars(all));

    outcome.findings.push(verdict(all).under(&[&CONVERGING]));
    let classic = of_layout(all, Layout::Classic);
    if classic.predicted > 0.0 {
        outcome.findings.push(trade_off(classic, of_layout(all, Layout::SplitBlock)).under(&[&SPEED]));
    }
    let Tally { specimen, mistakes, .. } = classic.tally;
    let scale = if specimen.entries < plan.entries {
        text!("bloom-scaled-down", entries = specimen.entries, planned = plan.entries)
    } else {
        text!("bloom-measured-over", filters = mistakes.filters, entries = specimen.entries)
    };
    outcome.findings.push(Finding::informs(scale).under(&[&CONVERGING, &SPEED]));
    outcome
}

fn speed_bars(all: &[Measurement]) -> Figure {
    let bars = |title, format, role, value: fn(&Measurement) -> f64| {
        let bar = |one: &Measurement| Bar {
            label: one.name(),
            value: Some(value(one)).filter(|value| value.is_normal()),
            role,
        };
        BarChart {
            title,
            format,
            lengths: BarScale::Log,
            bars: all.iter().map(bar).collect(),
            pinned: Vec::new(),
        }
    };
    Figure::Bars(vec![
        bars(text!("bloom-an-insert"), Format::Nanoseconds, Role::Measured(0), |one| one.speed.insert_ns),
        bars(text!("bloom-predicted-rate"), Format::Rate, Role::Theory, |one| one.predicted),
        bars(text!("bloom-a-query"), Format::Nanoseconds, Role::Measured(0), |one| one.speed.query_ns),
    ])
}

fn trade_off(classic: &Measurement, split: &Measurement) -> Finding {
    Finding::informs(text!(
        "bloom-trade-off",
        insert = format!("{:.2}", split.speed.insert_ns / classic.speed.insert_ns),
        query = format!("{:.2}", split.speed.query_ns / classic.speed.query_ns),
        rate = show::brief((split.predicted / classic.predicted).min(f64::MAX), 3),
    ))
}

fn verdict(all: &[Measurement]) -> Finding {
    let lost: u64 = all.iter().map(|one| one.tally.false_negatives).sum();
    let classic = of_layout(all, Layout::Classic);
    let queries = classic.tally.mistakes.total.queries;
    if lost > 0 {
        Finding::warns(text!("bloom-entries-lost", lost = lost))
    } else if let Some(off) = all.iter().find(|one| one.tally.mistakes.are_surprising(one.predicted)) {
        Finding::warns(text!(
            "bloom-surprising",
            layout = off.name(),
            measured = off.tally.mistakes.rate().show(Format::Rate),
            predicted = show::rate(off.predicted)
        ))
    } else if let Cell::Below(bound) = classic.tally.mistakes.rate() {
        Finding::informs(text!("bloom-no-mistake", queries = queries, bound = show::rate(bound)))
    } else {
        Finding::agrees(text!(
            "bloom-agrees",
            queries = queries,
            measured = show::rate(classic.tally.mistakes.total.fpr()),
            predicted = show::rate(classic.predicted),
            inside = all.iter().filter(|one| one.tally.mistakes.allow(one.predicted, Z95)).count(),
            layouts = all.len(),
        ))
    }
}
