//! The experiment: theory at once, and then one kind after another.

use super::charts::Curves;
use super::keys::{self, Keys, OwnKeys};
use super::kinds::{Contest, Entrant, Goal, Unbuilt};
use super::measure::{Bench, Failure};
use super::params::KEYS;
use super::present;
use crate::model::outcome::Outcome;
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::param::{Settings, Value};
use crate::model::{Audience, Cache, Stop, Watch};
use crate::panes::common::policy::params::{BITS, ENTRIES, FULL_SIZE, MEMORY, QUERIES};
use crate::panes::common::policy::plan::{Plan, solves_for_entries};
use crate::panes::common::systems;
use crate::words::text;

/// A larger filter is measured at this many entries: with the same cells for each, it has the same rate.
const SCALE: u64 = 2_000_000;
/// Below this, a smaller filter no longer has the rate of a large one.
const LEAST_SCALE: u64 = 20_000;

pub fn experiment(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let own = keys::load(settings, cache, watch)?;
    let own = own.as_deref();
    let plan = plan(settings, own)?;
    let goal = plan.fpr.map_or(Goal::Bits(plan.size.bits()), Goal::Rate);
    let mut contest = Contest::new(plan.entries, goal);
    if watch.audience == Audience::Tile {
        return Ok(present::outcome(&contest, None, own, Outcome::default()));
    }
    watch.show_now(|| present::outcome(&contest, None, own, Outcome::default()));
    let curves = Curves::of(&contest, watch)?;
    let mut elsewhere = Outcome::default();
    systems::add(&plan, &mut elsewhere, watch)?;
    let presented = |contest: &Contest| present::outcome(contest, Some(&curves), own, elsewhere.clone());
    measure(&mut contest, settings, own, watch, presented)?;
    Ok(presented(&contest))
}

fn plan(settings: &Settings, own: Option<&OwnKeys>) -> Result<Plan, Stop> {
    let Some(own) = own else { return Ok(Plan::of(settings)?) };
    if own.keys.present.is_empty() {
        return Err(KEYS.invalid(text!("filters-no-keys", name = &own.reading.name)).into());
    }
    if solves_for_entries(settings) {
        let size = if settings.has(&BITS.spec) { &BITS.spec } else { &MEMORY.spec };
        let reason = text!("filters-keys-fix-entries", flag = size.name);
        return Err(KEYS.invalid(reason).into());
    }
    Ok(Plan::of(&settings.clone().with(&ENTRIES.spec, Value::Count(own.keys.present.len() as u64)))?)
}

fn measure(
    contest: &mut Contest,
    settings: &Settings,
    own: Option<&OwnKeys>,
    watch: &Watch,
    presented: impl Fn(&Contest) -> Outcome,
) -> Result<(), Stop> {
    let queries = watch.trials(settings.get(&QUERIES) as usize) as u64;
    if queries == 0 {
        return Ok(());
    }
    let budget = settings.get(&BUDGET);
    let key_bytes = |entries: u64| own.map_or(entries, |own| own.keys.present.len() as u64).saturating_mul(8);
    let bytes = |entrant: &Entrant, entries| {
        entrant.design.scaled_down_to(entries).bytes_to_build().saturating_add(key_bytes(entries))
    };
    let mut entries = contest.entries;
    if watch.audience == Audience::Rehearsal {
        entries = entries.min(LEAST_SCALE);
    } else if !settings.get(&FULL_SIZE) {
        entries = entries.min(SCALE);
        while entries > LEAST_SCALE && contest.entrants.iter().any(|entrant| bytes(entrant, entries) > budget)
        {
            entries = (entries / 2).max(LEAST_SCALE);
        }
    }

    let mut numbers = None;
    for place in 0..contest.entrants.len() {
        watch.show_now(|| presented(contest));
        watch.progress("bloom-doing-measuring", place as f64 / contest.entrants.len() as f64)?;
        let entrant = &mut contest.entrants[place];
        if bytes(entrant, entries) > budget {
            entrant.measured = Some(Err(Unbuilt::OverBudget(bytes(entrant, entries))));
            continue;
        }
        let keys = match (own, &mut numbers) {
            (Some(own), _) => &own.keys,
            (None, Some(numbers)) => numbers,
            (None, unmade) => unmade.insert(Keys::numbers(entries, watch)?),
        };
        let design = entrant.design.scaled_down_to(entries);
        let trial = Bench {
            design,
            keys,
            queries,
            seed: settings.get(&SEED),
            room: budget - key_bytes(entries),
            watch,
        };
        entrant.measured = Some(match trial.run() {
            Ok(measured) => Ok(measured),
            Err(Failure::Unbuilt(reason)) => Err(reason),
            Err(Failure::Stopped(stop)) => return Err(stop),
        });
    }
    Ok(())
}
