//! The form's entries and rate, as calls to real systems, with what each of them makes of it.

mod built;
mod calls;
mod chart;
mod findings;
mod system;

use self::built::{Built, build};
use self::calls::rounded_up;
use self::chart::chart;
use self::findings::{comparison, hashing_floors, parts};
use self::system::System;
use crate::model::outcome::{Cell, Column, Figure, Finding, Format, Outcome, Schema, View, row};
use crate::model::{Stop, Watch};
use crate::panes::common::policy::plan::Plan;
use crate::sketch::bloom::least_bits_per_entry;
use crate::words::{Key, text};

pub static SYSTEMS: Schema = Schema {
    name: "systems",
    title: Key::new("bloom-systems"),
    columns: &[
        Column::given("system", "bloom-column-system", Format::Text),
        Column::given("call", "bloom-column-call", Format::Code),
        Column::theory("bytes", "bloom-column-bytes", Format::Count).compared(),
        Column::theory("hashes", "column-hashes", Format::Count).minor(),
        Column::theory("fpr", "column-rate", Format::Rate).compared(),
        Column::theory("bits_per_entry", "bloom-column-bits-per-entry", Format::Fixed(2)),
        Column::given("covers", "systems-covers", Format::Text),
    ],
};

pub static VIEW: View = View::new("elsewhere", "bloom-view-elsewhere", &SYSTEMS);

pub fn add(plan: &Plan, outcome: &mut Outcome, watch: &Watch) -> Result<(), Stop> {
    let fpr = plan.fpr.unwrap_or_else(|| rounded_up(plan.policy.fpr()));
    if !(fpr > 0.0 && fpr < 1.0) {
        outcome.tables.push(SYSTEMS.table([]));
        outcome.add_figure(&VIEW, Figure::Absent(text!("bloom-no-system")));
        return Ok(());
    }
    // Under a given size the calls need not ask for `fpr`, so they are held against the form's own rate.
    let aim = if plan.given_bits.is_some() { plan.fpr.unwrap_or(plan.policy.fpr()) } else { fpr };
    let mut rows = Vec::new();
    let mut figures = Vec::new();
    let mut results = Vec::new();
    for system in System::ALL {
        watch.check()?;
        results.push(build(plan, system, fpr));
    }
    let built: Vec<&Built> = results.iter().flatten().collect();
    let mut refusals = Vec::new();
    for (system, result) in System::ALL.into_iter().zip(&results) {
        match result {
            Ok(one) => {
                rows.push(one.row(plan.entries));
                figures.push(one.code(chart(&built, one, plan.entries, aim)).into());
            }
            Err(refusal) => {
                let mut row = vec![Cell::Empty; SYSTEMS.columns.len()];
                row[0] = system.name().into();
                rows.push(row);
                figures.push(Figure::Absent(refusal.clone()));
                refusals.push(Finding::warns(refusal.clone()));
            }
        }
    }
    let least = least_bits_per_entry(fpr);
    let least_bytes = (least * plan.entries as f64 / 8.0).ceil();
    rows.push(row![
        text!("bloom-lower-bound"),
        Cell::Empty,
        least_bytes as u64,
        Cell::Empty,
        fpr,
        least,
        Cell::Empty
    ]);
    figures.push(Figure::Absent(text!("bloom-lower-bound-note", bits = format!("{least:.2}"))));
    outcome.tables.push(SYSTEMS.table(rows));
    outcome.add_figure(&VIEW, Figure::PerRow(figures));

    let findings = comparison(plan, &built, aim, least_bytes)
        .into_iter()
        .chain(refusals)
        .chain(hashing_floors(&built, fpr))
        .chain(parts(&built));
    outcome.findings.extend(findings.map(|finding| finding.under(&[&VIEW])));
    Ok(())
}
