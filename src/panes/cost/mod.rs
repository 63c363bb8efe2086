//! Pane 3. What each family costs in memory and time, and what it buys.

use std::time::Instant;

use crate::model::outcome::{
    Axis, Bar, BarChart, Chart, Column, Figure, Finding, Format, Outcome, Paragraph, Role, Schema, Series,
    View, row,
};
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::param::{Choice, Invalid, Param, Settings};
use crate::model::{Audience, Cache, Form, Memo, Pane, Stop, Watch};
use crate::panes::common::family::{Family, Hashing};
use crate::panes::common::{family, generated};
use crate::sketch::generate::random_pair;
use crate::sketch::minhash::{Linear, MinHash, estimate, theory_std};
use crate::sketch::random::stream;
use crate::sketch::set::{Sets, jaccard};
use crate::sketch::stats::{SURPRISE, median};
use crate::words::{Key, show};

static HASHES: Param<usize> = family::hashes("128");
static UNIVERSE: Param<u32> = generated::universe("1M");
static SIZE: Param<u32> = generated::size("60");

static FAMILIES: Schema = Schema {
    name: "families",
    title: Key::new("families"),
    columns: &[
        Column::given("family", "family", Format::Text),
        Column::theory("bytes", "memory", Format::Bytes),
        Column::given("built", "built", Format::Text),
        Column::measured("build_ns", "to build", Format::Nanoseconds),
        Column::measured("ns_per_set", "a signature", Format::Nanoseconds),
        Column::measured("rmse", "error", Format::Fixed(4)),
        Column::theory("theory_rmse", "error", Format::Fixed(4)),
    ],
};

static BARS: View = View::new("bars", "bars", &FAMILIES);
static GROWTH: View = View::new("growth", "growth", &FAMILIES);

pub static PANE: Pane = Pane {
    name: "cost",
    title: Key::new("Cost"),
    question: Key::new("Why does nobody store real shuffles?"),
    params: &[&HASHES.spec, &UNIVERSE.spec, &SIZE.spec],
    takes_data: false,
    tables: &[&FAMILIES],
    views: &[&BARS, &GROWTH],
    resolve,
    form: Form::PLAIN,
    keys: &[],
    walk: &crate::panes::consistency::walk::TOPIC,
    when_all_print: Some(&[]),
    experiment,
};

fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    generated::check_room(&UNIVERSE, settings.get(&UNIVERSE), settings.get(&SIZE), 2)?;
    Ok(settings.clone())
}

struct Built {
    family: Box<dyn MinHash>,
    nanoseconds: f64,
}

#[derive(Clone, Copy)]
struct Measured {
    build_ns: f64,
    ns_per_set: f64,
    rmse: f64,
}

struct Cost {
    family: Family,
    bytes: u64,
    measured: Option<Measured>,
}

struct Run {
    hashes: usize,
    universe: u32,
    size: u32,
    /// The similarity of the pairs: 0.5, or as near as their size allows.
    jaccard: f64,
    pairs: usize,
    costs: [Cost; 4],
    /// What to say while the permutations are missing.
    absence: &'static str,
}

fn experiment(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let (hashes, universe, size) = (settings.get(&HASHES), settings.get(&UNIVERSE), settings.get(&SIZE));
    let seed = settings.get(&SEED);
    // Enough fresh pairs that their rows of a large table cannot stay in cache, and fewer if each is slow.
    let pairs = ((1 << 24) / (size as usize * hashes.max(32))).clamp(8, 2000);
    let mut sets = Sets::default();
    for pair in 0..pairs {
        watch.check()?;
        for set in random_pair(0.5, size, universe, stream(seed, pair as u64)) {
            sets.push(set);
        }
    }

    let costs = [Family::Permutation, Family::Linear, Family::Mixed, Family::Fast].map(|family| Cost {
        family,
        bytes: family.over(universe).table_bytes(hashes),
        measured: None,
    });
    let jaccard = jaccard(&sets[0], &sets[1]);
    let mut run = Run { hashes, universe, size, jaccard, pairs, costs, absence: "are being built" };
    let [table, others @ ..] = &mut run.costs;
    for cost in others {
        // These take microseconds, so one go would mostly time the allocator warming up.
        let mut builds = (0..5)
            .map(|_| build(cost.family.over(universe), hashes, seed, watch))
            .collect::<Result<Vec<_>, _>>()?;
        builds.sort_by(|a, b| a.nanoseconds.total_cmp(&b.nanoseconds));
        cost.bytes = builds[2].family.bytes();
        cost.measured = Some(measure(&builds[2], &sets, watch)?);
    }

    let (family, kept) = (table.family, cache.kept::<Memo<(usize, u32, u64), Built>>());
    if table.bytes > settings.get(&BUDGET) {
        *kept = Memo::default();
        run.absence = "are over --budget and not built";
    } else if matches!(watch.audience, Audience::Tile | Audience::Rehearsal) {
        run.absence = "are built only in the pane";
    } else {
        let built = kept.get((hashes, universe, seed), || {
            watch.show_now(|| run.outcome());
            build(family.over(universe), hashes, seed, watch)
        })?;
        run.costs[0].measured = Some(measure(built, &sets, watch)?);
    }
    Ok(run.outcome())
}

fn build(family: Hashing, hashes: usize, seed: u64, watch: &Watch) -> Result<Built, Stop> {
    let started = Instant::now();
    let family = family.draw(hashes, seed, watch)?;
    Ok(Built { family, nanoseconds: started.elapsed().as_nanos() as f64 })
}

/// Signs each set once, on this thread. The time is the median of some forty groups, so that an
/// interruption spoils only one.
fn measure(built: &Built, sets: &Sets, watch: &Watch) -> Result<Measured, Stop> {
    let (hashes, truth) = (built.family.hashes(), jaccard(&sets[0], &sets[1]));
    let all: Vec<&[u64]> = sets.iter().collect();
    let at_once = 2 * (all.len() / 80).clamp(1, ((1 << 14) / hashes).max(1));
    let (mut signatures, mut times, mut squares) = (vec![1; at_once * hashes], Vec::new(), 0.0);
    for group in all.chunks(at_once) {
        watch.progress("timing", None)?;
        let started = Instant::now();
        for (set, signature) in group.iter().zip(signatures.chunks_mut(hashes)) {
            family::sign(&*built.family, set, signature, watch)?;
        }
        times.push(started.elapsed().as_nanos() as f64 / group.len() as f64);
        for pair in signatures.chunks(2 * hashes).take(group.len() / 2) {
            squares += (estimate(&pair[..hashes], &pair[hashes..]) - truth).powi(2);
        }
    }
    let rmse = (squares / (all.len() / 2) as f64).sqrt();
    Ok(Measured { build_ns: built.nanoseconds, ns_per_set: median(&mut times), rmse })
}

impl Run {
    fn outcome(&self) -> Outcome {
        let theory = theory_std(self.jaccard, self.hashes);
        let rows = self.costs.iter().map(|cost| {
            let [build, sign, rmse] =
                [|m: Measured| m.build_ns, |m: Measured| m.ns_per_set, |m: Measured| m.rmse]
                    .map(|part| cost.measured.map(part));
            row![cost.family.name(), cost.bytes, cost.measured.is_some(), build, sign, rmse, theory]
        });
        let [table, linear] = [0, 1].map(|index| show::bytes(self.costs[index].bytes as f64));
        let mut outcome = Outcome {
            tables: vec![FAMILIES.table(rows)],
            findings: self.findings(theory),
            explanation: self.explanation(),
            headline: format!("{table} of shuffles, or {linear} of hashes").into(),
            ..Outcome::default()
        };
        let bars = |title: &str, format, value: fn(&Cost) -> Option<f64>| {
            let bar = |cost: &Cost| Bar {
                label: cost.family.name().into(),
                value: value(cost),
                role: if cost.measured.is_some() { Role::Measured(0) } else { Role::Theory },
            };
            BarChart { title: title.into(), format, bars: self.costs.iter().map(bar).collect() }
        };
        outcome.add_figure(
            &BARS,
            Figure::Bars(vec![
                bars("Memory", Format::Bytes, |cost| Some(cost.bytes as f64)),
                bars("Time a signature", Format::Nanoseconds, |cost| Some(cost.measured?.ns_per_set)),
                bars("Time to build", Format::Nanoseconds, |cost| Some(cost.measured?.build_ns)),
                bars("Error", Format::Brief, |cost| Some(cost.measured?.rmse)),
            ]),
        );
        outcome.add_figure(&GROWTH, self.growth());
        outcome
    }

    fn growth(&self) -> Chart {
        let ends = [self.universe.min(1000), Linear::PRIME];
        let [table, linear, ..] = &self.costs;
        let built = [table, linear].into_iter().filter(|cost| cost.measured.is_some());
        Chart {
            title: "Memory, log–log".into(),
            x: Axis::log("universe", Format::ShortCount),
            y: Axis::log("memory", Format::Bytes).including(&[linear.bytes as f64 / 3.0]),
            series: vec![
                Series::theory(
                    "permutation",
                    ends.map(|end| {
                        (end.into(), Family::Permutation.over(end).table_bytes(self.hashes) as f64)
                    }),
                ),
                Series::theory("linear", ends.map(|end| (end.into(), linear.bytes as f64))).dashed(),
                Series::measured(0, "built", built.map(|cost| (self.universe.into(), cost.bytes as f64))),
            ],
        }
    }

    fn findings(&self, theory: f64) -> Vec<Finding> {
        let [table, linear, ..] = &self.costs;
        let memory = format!(
            "{}, {} × the {} of linear hashes",
            show::bytes(table.bytes as f64),
            if table.bytes > 100 * linear.bytes {
                show::count(table.bytes / linear.bytes)
            } else {
                show::brief(table.bytes as f64 / linear.bytes as f64, 2)
            },
            show::bytes(linear.bytes as f64),
        );
        let first = match (table.measured, linear.measured) {
            (Some(table), Some(linear)) => {
                format!(
                    "Permutations take {memory}, and {} × their time a signature.",
                    show::brief(table.ns_per_set / linear.ns_per_set, 2)
                )
            }
            _ => format!("The permutations {}; by calculation they take {memory}.", self.absence),
        };

        let ratios =
            || self.costs.iter().filter_map(|cost| Some((cost.family.name(), cost.measured?.rmse / theory)));
        // The standard error of a root mean square is 1/√(2n) of it.
        let allowed = 0.03 + SURPRISE / (2.0 * self.pairs as f64).sqrt();
        let off: Vec<(&str, f64)> = ratios().filter(|(_, ratio)| (ratio - 1.0).abs() > allowed).collect();
        let pairs = format!("On {} fresh pairs", show::count(self.pairs as u64));
        let accuracy = if off.is_empty() {
            Finding::agrees(format!("{pairs} each family’s error is the binomial one, as chance allows."))
        } else {
            let others = if off.len() < ratios().count() { ", the others about 1" } else { "" };
            let listed =
                show::listed(off.iter().map(|(name, ratio)| format!("{name} has {ratio:.2}")), "and");
            let text = format!("{pairs} {listed} × theory’s error{others}.");
            if off.iter().all(|&(_, ratio)| ratio < 1.0) {
                Finding::informs(text)
            } else {
                Finding::warns(text)
            }
        };
        vec![Finding::informs(first), accuracy]
    }

    fn explanation(&self) -> Vec<Paragraph> {
        let [hashes, universe, size] =
            [self.hashes as u64, self.universe.into(), self.size.into()].map(show::count);
        let [table, linear] = [0, 1].map(|index| show::bytes(self.costs[index].bytes as f64));
        vec![
            Paragraph::prose(
                "A real shuffle must store a rank for every possible item, and a signature needs L shuffles.",
            ),
            Paragraph::formula(format!("L · universe · 4 B = {hashes} · {universe} · 4 B = {table}")),
            Paragraph::prose("A linear hash is two numbers, however large the universe."),
            Paragraph::formula(format!("L · 2 · 8 B = {hashes} · 16 B = {linear}")),
            Paragraph::prose(format!(
                "Linear and mixed compute {size} · {hashes} hashes a set; fast throws each item into one slot, and wins on large sets. Each set is signed once, on one thread, so the table’s rows come from memory as they would in real use. The error is the root mean square at J = {:.2}.",
                self.jaccard,
            )),
        ]
    }
}
