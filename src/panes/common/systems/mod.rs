//! The form's entries and rate, as calls to real systems, with what each of them makes of it.

mod calls;
mod system;

use self::calls::{Call, Filters, rounded_up};
use self::system::System;
use crate::model::outcome::{
    Axis, Cell, Chart, Code, Column, Figure, Finding, Format, Outcome, Role, Schema, Series, Shape, Side,
    View, row,
};
use crate::model::{Stop, Watch};
use crate::panes::common::policy::plan::Plan;
use crate::sketch::bloom::systems::{Allocation, Refusal};
use crate::sketch::bloom::{Policy, least_bits_per_entry};
use crate::words::{Key, Text, show, text};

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

/// A call that the system accepts, and what comes of it.
struct Built {
    call: Call,
    filters: Filters,
    fpr: f64,
}

impl Built {
    fn name(&self) -> &'static str {
        self.call.system.name()
    }

    fn misses(&self, asked_fpr: f64) -> bool {
        self.fpr > 1.05 * asked_fpr
    }

    fn row(&self, entries: u64) -> Vec<Cell> {
        let bytes = self.filters.bytes();
        let rate = if self.fpr > 0.0 || entries == 0 { Cell::Real(self.fpr) } else { Cell::Underflow };
        let bits_per_entry = 8.0 * bytes as f64 / entries as f64;
        row![
            self.name(),
            self.call.code(),
            bytes,
            self.filters.hashes(),
            rate,
            bits_per_entry,
            self.call.system.covers()
        ]
    }

    fn point(&self, entries: u64) -> (f64, f64) {
        (8.0 * self.filters.bytes() as f64 / entries as f64, self.fpr)
    }

    fn code(&self, chart: Chart) -> Code {
        let title = text!("bloom-call-for", system = self.name());
        Code { title, text: self.call.code(), chart: Some(Box::new(chart)) }
    }
}

/// Each system's memory and rate, beside the ideal Bloom filter's.
fn chart(all: &[&Built], chosen: &Built, entries: u64, fpr: f64) -> Chart {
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
    let mut systems = Series::new(Role::Theory, Shape::Points, "", all.iter().map(|one| one.point(entries)));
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

pub fn add(plan: &Plan, outcome: &mut Outcome, watch: &Watch) -> Result<(), Stop> {
    let fpr = plan.fpr.unwrap_or_else(|| rounded_up(plan.policy.fpr()));
    if !(fpr > 0.0 && fpr < 1.0) {
        outcome.tables.push(SYSTEMS.table([]));
        outcome.add_figure(&VIEW, Figure::Absent(text!("bloom-no-system")));
        return Ok(());
    }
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
                figures.push(one.code(chart(&built, one, plan.entries, fpr)).into());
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

    let findings = comparison(plan, &built, fpr, least_bytes)
        .into_iter()
        .chain(refusals)
        .chain(hashing_floors(&built, fpr))
        .chain(parts(&built));
    outcome.findings.extend(findings.map(|finding| finding.under(&[&VIEW])));
    Ok(())
}

/// The call for the rate, loosened until it fits a given size; or why there is none.
fn build(plan: &Plan, system: System, fpr: f64) -> Result<Built, Text> {
    let asked = Call::for_rate(system, plan.entries, fpr);
    let fitting = plan.given_bits.map_or(Some(asked), |bits| asked.within(bits / 8));
    let filters = fitting.unwrap_or(asked).filters().map_err(|refusal| refused(system, refusal))?;
    let Some(call) = fitting else {
        return Err(text!(
            "bloom-cannot-fit",
            system = system.name(),
            entries = plan.entries,
            memory = plan.memory()
        ));
    };
    Ok(Built { call, fpr: filters.mean(Allocation::fpr), filters })
}

fn refused(system: System, refusal: Refusal) -> Text {
    let system = system.name();
    match refusal {
        Refusal::Size => text!("bloom-refuses-size", system = system),
        Refusal::Over255Hashes => text!("bloom-refuses-hashes", system = system),
        Refusal::Over16Gibibytes => text!("bloom-refuses-memory", system = system),
        Refusal::RateBelow(least) => {
            text!("systems-refuses-rate", system = system, least = show::brief_rate(least))
        }
        Refusal::Over2To30Slots => text!("systems-refuses-slots", system = system),
        Refusal::Entries => text!("bloom-refuses-entries", system = system),
    }
}

fn comparison(plan: &Plan, built: &[&Built], fpr: f64, least_bytes: f64) -> Option<Finding> {
    let worst = built.iter().max_by(|a, b| a.fpr.total_cmp(&b.fpr))?;
    let asked = show::brief_rate(fpr);
    let rate = show::rate(worst.fpr);
    let sentences = if plan.given_bits.is_some() {
        let verdict = if worst.misses(fpr) {
            text!("bloom-fitted-misses", asked = asked, system = worst.name(), rate = rate)
        } else {
            text!("bloom-fitted-meets", asked = asked, rate = rate)
        };
        [text!("bloom-each-fits", memory = plan.memory()), verdict]
    } else {
        let verdict = if worst.misses(fpr) {
            text!("bloom-called-misses", asked = asked, system = worst.name(), rate = rate)
        } else {
            text!("bloom-called-meets", asked = asked, rate = rate)
        };
        let largest = built.iter().max_by_key(|one| one.filters.bytes())?;
        let memory = show::binary_bytes(largest.filters.bytes() as f64);
        let least = show::binary_bytes(least_bytes);
        [verdict, text!("bloom-takes-most", system = largest.name(), memory = memory, least = least)]
    };
    let text = Text::sentences(sentences);
    Some(if worst.misses(fpr) { Finding::warns(text) } else { Finding::informs(text) })
}

/// Names the systems that miss the rate because of how they hash, which more bits hardly mend.
fn hashing_floors(built: &[&Built], fpr: f64) -> Option<Finding> {
    let has_floor = |one: &&Built| one.misses(fpr) && one.fpr > 1.2 * one.filters.mean(Allocation::ideal_fpr);
    let with_cause = |one: &Built| match one.call.system {
        System::Guava | System::RedisBloom | System::Cassandra | System::Brin | System::Spark => {
            text!("bloom-floor-doubled", system = one.name())
        }
        System::RocksDb | System::RocksDbRibbon | System::Parquet => {
            text!("bloom-floor-in-block", system = one.name())
        }
        System::Fastbloom | System::ClickHouse | System::BitsAndBlooms | System::RedisCuckoo => {
            text!("bloom-floor-64-bits", system = one.name())
        }
    };
    let systems: Vec<Text> = built.iter().copied().filter(has_floor).map(with_cause).collect();
    if systems.is_empty() {
        return None;
    }
    Some(Finding::warns(text!("bloom-hashing-floor", systems = Text::and(systems))))
}

/// A key is looked for in every part, so the parts' mistakes add up.
fn parts(built: &[&Built]) -> Option<Finding> {
    let mut systems = Vec::new();
    for one in built.iter().filter(|one| one.filters.count() > 1) {
        systems.push(text!(
            "systems-passes",
            passed = show::brief(one.fpr * one.filters.count() as f64, 3),
            filters = one.filters.count(),
            system = one.name()
        ));
    }
    if systems.is_empty() {
        return None;
    }
    Some(Finding::informs(text!("systems-parts", systems = Text::and(systems))))
}
