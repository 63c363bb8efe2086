//! The three layouts, each measured against its own prediction.

use rayon::prelude::*;

use super::form::{FULL_SIZE, Plan, QUERIES};
use super::measure::{Specimen, Tally};
use crate::model::outcome::{
    Axis, Bar, BarChart, Cell, Chart, Column, Figure, Finding, Format, Outcome, Role, Schema, Series, Shape,
    View, row,
};
use crate::model::param::Settings;
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::{Stop, Watch};
use crate::sketch::bloom::{Filter, Layout, predicted_fpr};
use crate::sketch::random::stream;
use crate::sketch::stats::{SURPRISE, Z95, poisson_tail};
use crate::words::{Key, show};

pub static MEASURED: Schema = Schema {
    name: "measured",
    title: Key::new("measured"),
    columns: &[
        Column::given("layout", "layout", Format::Text),
        Column::given("bits", "bits built", Format::Count).minor(),
        Column::given("queries", "queries", Format::Count).minor(),
        Column::measured("false_positives", "false +", Format::Count).minor(),
        Column::measured("fpr", "rate", Format::Rate),
        Column::measured("low", "95% from", Format::Rate),
        Column::measured("high", "to", Format::Rate),
        Column::theory("predicted_fpr", "rate", Format::Rate),
        Column::measured("false_negatives", "false −", Format::Count),
        Column::measured("fill", "filled", Format::Percent),
        Column::measured("insert_ns", "insert", Format::Nanoseconds).minor(),
        Column::measured("query_ns", "query", Format::Nanoseconds).minor(),
        Column::given("entries", "entries", Format::Count).minor(),
        Column::given("filters", "filters", Format::Count).minor(),
    ],
};

pub static CONVERGING: View = View::new("measured", "measured", &MEASURED);
pub static SPEED: View = View::new("speed", "speed", &MEASURED);

/// A larger filter is measured at this many entries: with the same policy it has the same rate.
const SCALE: u64 = 2_000_000;

struct Measurement {
    tally: Tally,
    predicted: f64,
    insert_ns: f64,
    query_ns: f64,
}

/// The plan's filter, scaled down to at most so many entries.
pub fn specimen(plan: &Plan, layout: Layout, most_entries: u64) -> Specimen {
    match plan.policy.size(most_entries) {
        Ok(size) if most_entries < plan.entries => Specimen { layout, size, entries: most_entries },
        _ => Specimen { layout, size: plan.size, entries: plan.entries },
    }
}

pub fn add(plan: &Plan, settings: &Settings, outcome: &mut Outcome, watch: &Watch) -> Result<(), Stop> {
    let (queries, seed, budget) =
        (watch.trials(settings.get(&QUERIES) as usize) as u64, settings.get(&SEED), settings.get(&BUDGET));
    let specimens = Layout::ALL
        .map(|layout| specimen(plan, layout, if settings.get(&FULL_SIZE) { u64::MAX } else { SCALE }));
    let bytes = Layout::Blocked.bits(specimens[0].size) / 8;
    if queries == 0 || bytes > budget {
        let reason = match queries {
            0 => "Nothing is measured while --queries is 0.".to_owned(),
            _ => format!(
                "A filter of {} is over --budget, so it is not built or measured.",
                show::binary_bytes(bytes as f64)
            ),
        };
        outcome.tables.push(MEASURED.table([]));
        outcome
            .findings
            .extend((queries > 0).then(|| Finding::warns(reason.clone()).under(&[&CONVERGING, &SPEED])));
        for view in [&CONVERGING, &SPEED] {
            outcome.add_figure(view, Figure::Absent(reason.clone().into()));
        }
        return Ok(());
    }

    let filters = specimens[0].filters(queries);
    let observe = |specimen: Specimen, number: u64| {
        let mut filter = Filter::new(specimen.layout, specimen.size, stream(seed, number))?;
        let share = queries / filters + u64::from(number < queries % filters);
        Ok::<_, Stop>((specimen.observe(&mut filter, share, watch)?, filter))
    };
    // The first filter of each layout is also timed, so nothing runs beside it.
    let mut all = Vec::new();
    for specimen in specimens {
        watch.progress("measuring", None)?;
        let (observation, mut filter) = observe(specimen, 0)?;
        let [insert_ns, query_ns] = specimen.time(&mut filter);
        let mut tally = Tally::new(specimen);
        tally.add(&observation);
        all.push(Measurement {
            tally,
            predicted: predicted_fpr(specimen.layout, specimen.size, specimen.entries),
            insert_ns,
            query_ns,
        });
    }
    for batch in watch.batches("measuring", filters as usize - 1) {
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

fn presented(plan: &Plan, all: &[Measurement], mut outcome: Outcome) -> Outcome {
    outcome.tables.push(MEASURED.table(all.iter().map(Measurement::row)));
    outcome.add_figure(&CONVERGING, Figure::per_row(all.iter().map(Measurement::chart), ""));
    let bars = |title: &str, format, role, value: fn(&Measurement) -> f64| {
        let bar = |one: &Measurement| Bar {
            label: one.name().into(),
            value: Some(value(one)).filter(|value| value.is_normal()),
            role,
        };
        BarChart { title: title.into(), format, bars: all.iter().map(bar).collect() }
    };
    outcome.add_figure(
        &SPEED,
        Figure::Bars(vec![
            bars("An insert", Format::Nanoseconds, Role::Measured(0), |one| one.insert_ns),
            bars("Predicted rate", Format::Rate, Role::Theory, |one| one.predicted),
            bars("A negative query", Format::Nanoseconds, Role::Measured(0), |one| one.query_ns),
        ]),
    );

    outcome.findings.push(verdict(all).under(&[&CONVERGING]));
    let (classic, split) = (&all[0], &all[2]);
    if classic.predicted > 0.0 {
        let text = format!(
            "Beside classic, split-block inserts in {:.2} and queries in {:.2} × the time, for {} × the predicted false positives.",
            split.insert_ns / classic.insert_ns,
            split.query_ns / classic.query_ns,
            show::brief((split.predicted / classic.predicted).min(f64::MAX), 3),
        );
        outcome.findings.push(Finding::informs(text).under(&[&SPEED]));
    }
    let Tally { specimen, filters, .. } = classic.tally;
    let scale = if specimen.entries < plan.entries {
        format!(
            "Measured at {} entries with the same policy; “full size” (--full-size) builds all {}.",
            show::count(specimen.entries),
            show::count(plan.entries)
        )
    } else {
        format!(
            "Measured over {} of {}.",
            show::counted(filters, "fresh filter"),
            show::counted(specimen.entries, "entry")
        )
    };
    outcome.findings.push(Finding::informs(scale).under(&[&CONVERGING, &SPEED]));
    outcome
}

fn verdict(all: &[Measurement]) -> Finding {
    let lost: u64 = all.iter().map(|one| one.tally.false_negatives).sum();
    let classic = &all[0];
    let queries = show::counted(classic.tally.queries, "query");
    if lost > 0 {
        Finding::warns(format!(
            "{} went missing, which a Bloom filter must never allow.",
            show::counted(lost, "entry")
        ))
    } else if let Some(off) = all.iter().find(|one| one.is_surprising()) {
        let (measured, predicted) =
            (crate::words::Language::English.say(off.rate().show(Format::Rate)), show::rate(off.predicted));
        Finding::warns(format!(
            "The {} layout measures {measured}, further from the predicted {predicted} than chance allows.",
            off.name()
        ))
    } else if let Cell::Below(bound) = classic.rate() {
        Finding::informs(format!(
            "The classic filter made no mistake in {queries}, which shows only that its rate is below {}. No false negatives.",
            show::rate(bound),
        ))
    } else {
        let inside = all.iter().filter(|one| one.predicts_within(Z95)).count();
        Finding::agrees(format!(
            "Over {queries} classic measures {} against {} predicted. {inside} of 3 predictions lie in their 95% interval; no false negatives.",
            show::rate(classic.tally.fpr()),
            show::rate(classic.predicted),
        ))
    }
}

impl Measurement {
    fn name(&self) -> &'static str {
        self.tally.specimen.layout.name()
    }

    fn rate(&self) -> Cell {
        if self.tally.false_positives == 0 {
            Cell::Below(self.tally.interval(Z95).1)
        } else {
            self.tally.fpr().into()
        }
    }

    fn predicts_within(&self, z: f64) -> bool {
        let (low, high) = self.tally.interval(z);
        (low..=high).contains(&self.predicted)
    }

    /// With only a few mistakes the normal approximation cries wolf, so the Poisson tail must agree.
    fn is_surprising(&self) -> bool {
        let expected = self.predicted * self.tally.queries as f64;
        !self.predicts_within(SURPRISE)
            && (expected > 100.0 || poisson_tail(expected, self.tally.false_positives) < 3e-5)
    }

    fn row(&self) -> Vec<Cell> {
        let Tally { specimen, queries, false_positives, false_negatives, filters, .. } = self.tally;
        let (bits, (low, high)) = (specimen.layout.bits(specimen.size), self.tally.interval(Z95));
        let predicted = if self.predicted > 0.0 || specimen.entries == 0 {
            Cell::Real(self.predicted)
        } else {
            Cell::Underflow
        };
        let mut row = row![
            self.name(),
            bits,
            queries,
            false_positives,
            self.rate(),
            low,
            high,
            predicted,
            false_negatives
        ];
        row.extend(row![self.tally.fill(), self.insert_ns, self.query_ns, specimen.entries, filters]);
        row
    }

    fn chart(&self) -> Chart {
        let tally = &self.tally;
        let last = (tally.queries, tally.false_positives);
        // Where there are mistakes enough, the wild first steps would only squash the rest.
        let plenty = tally.false_positives >= 200;
        let steps = || {
            tally
                .trace
                .iter()
                .copied()
                .chain([last])
                .filter(|&(asked, _)| !plenty || asked as f64 * tally.fpr() >= 40.0)
        };
        let edge = |side: fn((f64, f64)) -> f64| {
            Series::new(
                Role::Measured(0),
                Shape::Dashed,
                "95%",
                steps().map(|step| (step.0 as f64, side(tally.interval_at(step, Z95)))),
            )
        };
        let rate = |(asked, wrong): (u64, u64)| (asked as f64, wrong as f64 / asked as f64);
        let ends = [steps().next().unwrap_or(last), last].map(|(asked, _)| (asked as f64, self.predicted));
        Chart {
            title: format!("Rate of {}", self.name()).into(),
            x: Axis::log("queries", Format::ShortCount),
            y: if plenty {
                Axis::linear("false-positive rate", Format::Rate)
            } else {
                Axis::log("false-positive rate", Format::Rate)
            },
            series: vec![
                edge(|(low, _)| low),
                edge(|(_, high)| high),
                Series::theory("predicted", ends),
                Series::new(Role::Measured(0), Shape::Line, "", steps().map(rate)),
                Series::measured(0, "measured", (last.1 > 0).then(|| rate(last))),
            ],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Audience;
    use crate::sketch::bloom::size_for_fpr;

    /// The share of 400 measurements whose 95% interval holds the true rate. Its own σ is 0.011.
    fn coverage(layout: Layout, entries: u64, fpr: f64, queries: u64) -> f64 {
        let specimen = Specimen { layout, size: size_for_fpr(fpr, entries).unwrap(), entries };
        let (truth, watch) =
            (predicted_fpr(layout, specimen.size, entries), Watch::unattended(Audience::Print));
        let covers = |&run: &u64| {
            let (mut tally, filters) = (Tally::new(specimen), specimen.filters(queries));
            let mut filter = Filter::new(layout, specimen.size, 0).unwrap();
            for number in 0..filters {
                filter.reset(stream(run, number));
                tally.add(&specimen.observe(&mut filter, queries / filters, &watch).unwrap());
            }
            let (low, high) = tally.interval(Z95);
            (low..=high).contains(&truth)
        };
        (0..400).into_par_iter().filter(covers).count() as f64 / 400.0
    }

    #[test]
    fn the_interval_holds_the_true_rate_about_95_times_in_100() {
        let cases = [
            (Layout::Classic, 12, 0.1, 200_000),
            (Layout::Blocked, 100, 0.01, 100_000),
            (Layout::Classic, 20_000, 0.5, 20_000),
            (Layout::Blocked, 20_000, 0.01, 60_000),
            (Layout::SplitBlock, 20_000, 0.01, 20_000),
        ];
        for (layout, entries, fpr, queries) in cases {
            let coverage = coverage(layout, entries, fpr, queries);
            assert!((0.915..=0.985).contains(&coverage), "{layout:?} with {entries} entries: {coverage}");
        }
    }
}
