//! The form's entries and rate, as calls to real systems, with what each of them makes of it.

use super::calls::{Call, Filters, System, rounded_up};
use super::form::Plan;
use crate::model::outcome::{Cell, Code, Column, Figure, Finding, Format, Outcome, Schema, View, row};
use crate::model::{Stop, Watch};
use crate::sketch::bloom::least_bits_per_entry;
use crate::sketch::bloom::systems::{Allocation, PARQUET_GROUP_ROWS};
use crate::words::{Key, show};

pub static SYSTEMS: Schema = Schema {
    name: "systems",
    title: Key::new("systems"),
    columns: &[
        Column::given("system", "system", Format::Text),
        Column::given("call", "call", Format::Code),
        Column::theory("bytes", "bytes", Format::Count),
        Column::theory("hashes", "hashes", Format::Count),
        Column::theory("fpr", "rate", Format::Rate),
        Column::theory("bits_per_entry", "bits/entry", Format::Fixed(2)),
    ],
};

pub static VIEW: View = View::new("elsewhere", "elsewhere", &SYSTEMS);

/// A call that the system accepts, and what comes of it.
struct Built {
    system: System,
    filters: Filters,
    fpr: f64,
}

pub fn add(plan: &Plan, outcome: &mut Outcome, watch: &Watch) -> Result<(), Stop> {
    let (entries, fpr) = (plan.entries, plan.fpr.unwrap_or_else(|| rounded_up(plan.policy.fpr())));
    if !(fpr > 0.0 && fpr < 1.0) {
        outcome.tables.push(SYSTEMS.table([]));
        outcome.add_figure(&VIEW, Figure::Absent("No system can be asked for this rate.".into()));
        return Ok(());
    }
    let (mut rows, mut figures, mut built, mut refusals) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for system in System::ALL {
        watch.check()?;
        let name = system.name();
        match call_for(plan, system, fpr) {
            Ok((call, filters)) => {
                let (rate, bytes) = (filters.mean(Allocation::fpr), filters.bytes());
                let shown = if rate > 0.0 || entries == 0 { Cell::Real(rate) } else { Cell::Underflow };
                let (code, hashes) = (call.code(), filters.0[0].filter.size.hashes());
                rows.push(row![
                    name,
                    code.as_str(),
                    bytes,
                    hashes,
                    shown,
                    8.0 * bytes as f64 / entries as f64
                ]);
                figures.push(Code { title: format!("The call for {name}").into(), text: code }.into());
                built.push(Built { system, filters, fpr: rate });
            }
            Err(refusal) => {
                rows.push(row![name, Cell::Empty, Cell::Empty, Cell::Empty, Cell::Empty, Cell::Empty]);
                figures.push(Figure::Absent(refusal.clone().into()));
                refusals.push(Finding::warns(refusal));
            }
        }
    }
    let least = least_bits_per_entry(fpr);
    let least_bytes = (least * entries as f64 / 8.0).ceil();
    rows.push(row!["lower bound", Cell::Empty, least_bytes as u64, Cell::Empty, fpr, least]);
    figures.push(Figure::Absent(
        format!("No filter can do with less than log₂(1/p) = {least:.2} bits an entry.").into(),
    ));
    outcome.tables.push(SYSTEMS.table(rows));
    outcome.add_figure(&VIEW, Figure::PerRow(figures));

    let findings = comparison(plan, &built, fpr, least_bytes)
        .into_iter()
        .chain(refusals)
        .chain(hashing_floors(&built, fpr))
        .chain(built.iter().filter_map(row_groups));
    outcome.findings.extend(findings.map(|finding| finding.under(&[&VIEW])));
    Ok(())
}

/// The call for the rate, loosened until it fits a given size; or why there is none.
fn call_for(plan: &Plan, system: System, fpr: f64) -> Result<(Call, Filters), String> {
    let asked = Call::for_rate(system, plan.entries, fpr);
    let fitting = plan.given_bits.map_or(Some(asked), |bits| asked.within(bits / 8));
    match (fitting, fitting.unwrap_or(asked).filters()) {
        (_, Err(reason)) => Err(format!("{} refuses: {reason}.", system.name())),
        (None, Ok(_)) => Err(format!(
            "{} cannot fit {} in {}.",
            system.name(),
            show::counted(plan.entries, "entry"),
            plan.memory()
        )),
        (Some(call), Ok(filters)) => Ok((call, filters)),
    }
}

fn comparison(plan: &Plan, built: &[Built], fpr: f64, least_bytes: f64) -> Option<Finding> {
    let worst = built.iter().max_by(|a, b| a.fpr.total_cmp(&b.fpr))?;
    let misses = worst.fpr > 1.05 * fpr;
    let verdict = if misses {
        format!("{} really gives {}", worst.system.name(), show::rate(worst.fpr))
    } else {
        format!("none gives worse than {}", show::rate(worst.fpr))
    };
    let text = if plan.given_bits.is_some() {
        format!(
            "Each call fits in {}. Against the form’s {}, {verdict}.",
            plan.memory(),
            show::brief_rate(fpr)
        )
    } else {
        let largest = built.iter().max_by_key(|one| one.filters.bytes())?;
        format!(
            "Called with a rate of {}, {verdict}. {} takes the most, {}, where the lower bound is {}.",
            show::brief_rate(fpr),
            largest.system.name(),
            show::binary_bytes(largest.filters.bytes() as f64),
            show::binary_bytes(least_bytes)
        )
    };
    Some(if misses { Finding::warns(text) } else { Finding::informs(text) })
}

/// Names the systems that miss the rate because of how they hash, which more bits hardly mend.
fn hashing_floors(built: &[Built], fpr: f64) -> Option<Finding> {
    let lifted: Vec<String> = built
        .iter()
        .filter(|one| one.fpr > 1.05 * fpr && one.fpr > 1.2 * one.filters.mean(Allocation::ideal_fpr))
        .map(|one| {
            let cause = match one.system {
                System::Guava | System::RedisBloom => "double hashing",
                System::RocksDb | System::Parquet => "32 bits within a block",
                System::Fastbloom => "64-bit hash",
            };
            format!("{} ({cause})", one.system.name())
        })
        .collect();
    if lifted.is_empty() {
        return None;
    }
    Some(Finding::warns(format!(
        "Hashing puts a floor under the rate of {}. It is modelled here, not measured.",
        show::listed(lifted, "and")
    )))
}

fn row_groups(built: &Built) -> Option<Finding> {
    let count = built.filters.count();
    if count == 1 {
        return None;
    }
    Some(Finding::informs(format!(
        "Parquet writes {} filters, one for each row group of {} rows. Its rate is their mean, so an absent key passes {} of them.",
        show::count(count),
        show::count(PARQUET_GROUP_ROWS),
        show::brief(built.fpr * count as f64, 3)
    )))
}
