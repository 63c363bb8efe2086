//! The form's entries and rate, as calls to real systems, with what each of them makes of it.

use super::form::Plan;
use crate::experiment::{Stop, Watch};
use crate::notation::show;
use crate::outcome::{Cell, Code, Column, Figure, Finding, Format, Outcome, Schema, View, row};
use crate::sketch::bloom::least_bits_per_entry;
use crate::sketch::bloom::systems::{self, Answer};

pub static SYSTEMS: Schema = Schema {
    name: "systems",
    columns: &[
        Column::given("system", "system", Format::Text),
        Column::given("call", "call", Format::Code),
        Column::theory("bytes", "bytes", Format::Count),
        Column::theory("hashes", "hashes", Format::Count),
        Column::theory("fpr", "rate", Format::Rate),
        Column::theory("bits_per_entry", "bits/entry", Format::Fixed(2)),
    ],
};

pub static VIEW: View = View::new("elsewhere", &SYSTEMS);

fn ask(entries: u64, fpr: f64) -> [(&'static str, String, Answer); 5] {
    // Debug prints 1e-9 and 0.01, both of which every one of these languages reads.
    let (n, p, bits) = (entries, format!("{fpr:?}"), systems::rocksdb_bits_per_key(fpr));
    let rocksdb = format!(
        "options.filter_policy.reset(\n    NewBloomFilterPolicy({bits}));\noptions.optimize_filters_for_memory = false;"
    );
    let parquet = format!(
        "WriterProperties::builder()\n    .set_bloom_filter_fpp({p})\n    .set_bloom_filter_max_ndv({n})"
    );
    [
        (
            "Guava",
            format!("BloomFilter.create(\n    Funnels.longFunnel(),\n    {n}L, {p})"),
            systems::guava(n, fpr),
        ),
        ("RedisBloom", format!("BF.RESERVE key {p} {n}"), systems::redis_bloom(n, fpr)),
        ("RocksDB", rocksdb, systems::rocksdb(n, bits)),
        ("Parquet", parquet, systems::parquet(n, fpr)),
        (
            "fastbloom",
            format!("BloomFilter::with_false_pos({p})\n    .expected_items({n})"),
            systems::fastbloom(n, fpr),
        ),
    ]
}

/// A derived rate to three digits, as one would type it. Rounding up never asks for more memory.
fn rounded_up(fpr: f64) -> f64 {
    let unit = 10f64.powf(fpr.log10().floor() - 2.0);
    format!("{:.2e}", (fpr / unit).ceil() * unit).parse().unwrap_or(fpr)
}

pub fn add(plan: &Plan, outcome: &mut Outcome, watch: &Watch) -> Result<(), Stop> {
    let (entries, fpr) = (plan.entries, plan.fpr.unwrap_or_else(|| rounded_up(plan.policy.fpr())));
    if !(fpr > 0.0 && fpr < 1.0) {
        outcome.tables.push(SYSTEMS.table([]));
        outcome.add_figure(&VIEW, Figure::Absent("No system can be asked for this rate.".to_owned()));
        return Ok(());
    }
    let (mut rows, mut figures, mut given, mut limits) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for (system, call, answer) in ask(entries, fpr) {
        watch.check()?;
        rows.push(match answer {
            Ok(filter) => {
                let rate = filter.fpr(entries);
                if system == "Parquet" && filter.bytes == systems::PARQUET_MOST_BYTES && rate > fpr {
                    let text = "Parquet stops at 128 MiB a filter; write smaller row groups.".to_owned();
                    limits.push(Finding::informs(text).under(&[&VIEW]));
                }
                given.push((system, filter.bytes, rate));
                let rate = if rate > 0.0 || entries == 0 { Cell::Real(rate) } else { Cell::Underflow };
                row![
                    system,
                    call.as_str(),
                    filter.bytes,
                    filter.size.hashes(),
                    rate,
                    8.0 * filter.bytes as f64 / entries as f64
                ]
            }
            Err(reason) => {
                limits.push(Finding::warns(format!("{system} refuses: {reason}.")).under(&[&VIEW]));
                row![system, call.as_str(), Cell::Empty, Cell::Empty, Cell::Empty, Cell::Empty]
            }
        });
        figures.push(Code { title: format!("The call for {system}"), text: call }.into());
    }
    let least = least_bits_per_entry(fpr);
    let least_bytes = (least * entries as f64 / 8.0).ceil();
    rows.push(row!["lower bound", Cell::Empty, least_bytes as u64, Cell::Empty, fpr, least]);
    figures.push(Figure::Absent(format!(
        "No filter can do with less than log₂(1/p) = {least:.2} bits an entry."
    )));
    outcome.tables.push(SYSTEMS.table(rows));
    outcome.add_figure(&VIEW, Figure::PerRow(figures));

    let worst = given.iter().max_by(|a, b| a.2.total_cmp(&b.2));
    if let (Some((largest, bytes, _)), Some(&(loosest, _, rate))) =
        (given.iter().max_by_key(|one| one.1), worst)
    {
        let memory = format!(
            "{largest} takes the most, {}, where the lower bound is {}.",
            show::binary_bytes(*bytes as f64),
            show::binary_bytes(least_bytes)
        );
        let finding = if rate > 1.05 * fpr {
            Finding::warns(format!(
                "Called with a rate of {}, {loosest} really gives {}. {memory}",
                show::brief_rate(fpr),
                show::rate(rate)
            ))
        } else {
            Finding::informs(format!(
                "Called with a rate of {}, none gives worse than {}. {memory}",
                show::brief_rate(fpr),
                show::rate(rate)
            ))
        };
        outcome.findings.push(finding.under(&[&VIEW]));
    }
    if let Some(memory) = plan.memory {
        let over: Vec<&str> = given.iter().filter(|one| one.1 > memory).map(|one| one.0).collect();
        let text = format!(
            "Over your {}: {}.",
            show::binary_bytes(memory as f64),
            show::listed(over.iter().copied(), "and")
        );
        outcome.findings.extend((!over.is_empty()).then(|| Finding::warns(text).under(&[&VIEW])));
    }
    outcome.findings.extend(limits);
    Ok(())
}
