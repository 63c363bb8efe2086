//! Pane 6. Bands and rows, measured against the exact truth.
//!
//! Each stage is kept until something that it rests on changes, so a change of bands or rows
//! redoes only the last two:
//!
//! ```text
//! corpus → groups ─┬→ survey
//!                  ├→ truth (threshold) ──────────┐
//!                  └→ signatures (L) → buckets → tally
//! ```

mod charts;
pub mod configs;
mod estimate;
mod findings;
mod groups;
pub(super) mod index;
mod near;
pub mod plan;
mod present;
mod strata;
mod survey;
mod tally;
mod truth;
mod unchecked;

pub mod walk;

use std::sync::Arc;

use foldhash::HashMap;

use self::groups::Groups;
use self::index::Index;
use self::plan::{BANDS, FAMILY, HASHES, Plan, RECALL, ROWS, THRESHOLD};
use self::present::{ALTERNATIVES, Report};
use self::survey::Survey;
use self::tally::Tally;
use self::truth::Truth;
use crate::corpus::{Corpus, Origin};
use crate::model::outcome::Outcome;
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::param::{Choice, Invalid, Kind, Param, Settings, Step};
use crate::model::{Audience, Cache, Form, Memo, Pane, Same, Stop, Watch};
use crate::panes::common::data::Loaded;
use crate::panes::common::family::{Family, Signatures};
use crate::panes::common::{data, family};
use crate::sketch::banding::Banding;
use crate::sketch::generate::graded_pairs;
use crate::words::Key;

static SAMPLE: Param<Option<usize>> = Param::new(
    "sample",
    "sample",
    Kind::count(1, 4_000_000_000, Step::Decades),
    "Estimate the truth from this many query documents, in place of all",
);
static LIST: Param<usize> = Param::new(
    "list",
    "list",
    Kind::count(0, 1_000_000, Step::Decades),
    "The most missed pairs, and false candidates, to list",
)
.default("1000");

pub static PANE: Pane = Pane {
    name: "banding",
    title: Key::new("Banding"),
    question: Key::new("Which bands and rows find the true pairs?"),
    params: &[
        &THRESHOLD.spec,
        &BANDS.spec,
        &ROWS.spec,
        &HASHES.spec,
        &RECALL.spec,
        &FAMILY.spec,
        &SAMPLE.spec,
        &LIST.spec,
    ],
    takes_data: true,
    tables: &[
        &present::CHOICE,
        &present::CURVE,
        &ALTERNATIVES,
        &present::MISSED,
        &present::FALSE,
        &configs::CONFIGS,
        &unchecked::UNCHECKED,
    ],
    views: &[
        &present::S_CURVE,
        &present::SIMILARITIES,
        &present::TRADE_OFF,
        &present::MISSED_VIEW,
        &present::FALSE_VIEW,
        &unchecked::VIEW,
        &configs::VIEW,
    ],
    resolve,
    form: Form::PLAIN,
    keys: &[],
    walk: &walk::TOPIC,
    when_all_print: None,
    experiment,
};

fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    let plan = Plan::of(settings)?;
    Ok(plan.resolved(settings).with(&FAMILY.spec, plan.family.unwrap_or(Family::Mixed).value()))
}

#[derive(Default)]
struct Kept {
    generated: Memo<u64, Loaded>,
    stages: Memo<(Same<Corpus>, u64), (Groups, Stages)>,
}

#[derive(Default)]
struct Stages {
    survey: Memo<(), Survey>,
    truth: Truth,
    /// By the threshold and the number of queries.
    near: Option<((f64, usize), Survey)>,
    /// With the candidates of each banding that has been tried on them.
    signatures: Memo<(Family, usize, Option<usize>), (Signatures, Candidates)>,
    unchecked: Memo<unchecked::Request, unchecked::Slot>,
}

type Candidates = HashMap<Banding, tally::Candidates>;

fn experiment(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let (plan, seed) = (Plan::of(settings)?, settings.get(&SEED));
    let family = plan.family.unwrap_or(Family::Mixed);
    let data = data::load(settings, cache, watch)?;
    let kept = cache.kept::<Kept>();
    let Loaded { corpus, reading } =
        data.map_or_else(|| kept.generated.get(seed, || Ok(generate(seed))).cloned(), Ok)?;
    let (groups, stages) = kept
        .stages
        .get((Same(corpus.clone()), seed), || Ok((Groups::of(&corpus, seed, watch)?, Stages::default())))?;
    let sets = groups.sets(&corpus);

    let index_bytes = 4 * plan.banding.bands as u64 * sets.len() as u64;
    family::fits_budget(
        "the signatures and index",
        Signatures::bytes(sets.len(), plan.hashes) + index_bytes,
        settings,
    )?;
    let sample = settings.get(&SAMPLE);
    let (signatures, candidates) = stages.signatures.get((family, plan.hashes, sample), || {
        Ok((
            Signatures::of_many(&*family.over_any_items().draw(plan.hashes, seed, watch)?, &sets, watch)?,
            HashMap::default(),
        ))
    })?;
    // Each of these has a part that only one thread can do.
    let (survey, prepared) = rayon::join(
        || stages.survey.get((), || Survey::of(groups, &sets, watch)),
        || stages.truth.prepare(&sets, plan.threshold, settings.get(&BUDGET), watch),
    );
    let survey = prepared.and(survey)?;

    let room = settings.get(&BUDGET).saturating_sub(Signatures::bytes(sets.len(), plan.hashes));
    let request = unchecked::Request::new(&sets, plan.threshold, room, watch);
    let simulation = &*stages.unchecked.get(request, || Ok(unchecked::Slot::new()))?;

    let queries = &groups.order[..sample.unwrap_or(usize::MAX).min(groups.order.len())];
    let index = Index::build(plan.banding, signatures, sets.len(), watch)?;
    let mut tally = Tally::new(&plan, groups, settings.get(&LIST));
    let present = |tally: &Tally, near: Option<&Survey>, candidates: &Candidates| Outcome {
        reading: reading.clone(),
        ..Report {
            plan: &plan,
            settings,
            corpus: &corpus,
            groups,
            survey,
            near,
            signatures,
            tally,
            candidates,
            simulation: simulation.get(),
        }
        .outcome()
    };
    let near_key = (plan.threshold, queries.len());
    stages.near.take_if(|(key, _)| *key != near_key);
    for batch in watch.batches("exact truth", queries.len()) {
        let batch = batch?;
        let matches = stages.truth.matches(&sets, queries, batch.clone(), watch)?;
        tally.add(&queries[batch], &matches, &sets, signatures, &index, watch)?;
        watch.show(|| present(&tally, stages.near.as_ref().map(|(_, near)| near), candidates));
    }
    drop(index);

    if stages.near.is_none() && watch.audience != Audience::Tile {
        watch.show(|| present(&tally, None, candidates));
        let near = near::count(groups, &sets, queries, stages.truth.frequencies()?, plan.threshold, watch)?;
        stages.near = Some((near_key, near));
    }
    let near = stages.near.as_ref().map(|(_, near)| near);

    for alternative in plan.alternatives().into_iter().filter(|_| watch.audience != Audience::Tile) {
        if alternative != plan.banding && !candidates.contains_key(&alternative) {
            watch.show(|| present(&tally, near, candidates));
            let index = Index::build(alternative, signatures, sets.len(), watch)?;
            candidates.insert(alternative, tally::count_candidates(&index, groups, queries, watch)?);
        }
    }
    if simulation.get().is_none() && watch.audience != Audience::Tile {
        watch.show_now(|| present(&tally, near, candidates));
        let done = request.simulate(&corpus, groups, watch)?;
        simulation.get_or_init(|| done);
    }
    Ok(present(&tally, near, candidates))
}

fn generate(seed: u64) -> Loaded {
    let corpus = Corpus { sets: graded_pairs(1000, 100, seed), origin: Origin::Generated(Vec::new()) };
    Loaded { corpus: Arc::new(corpus), reading: None }
}
