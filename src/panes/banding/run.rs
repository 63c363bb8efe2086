//! The experiment.
//!
//! Each stage is kept until something that it rests on changes, so a change of bands or rows
//! redoes only the last two:
//!
//! ```text
//! corpus → groups ─┬→ survey
//!                  ├→ truth (threshold) ──────────┐
//!                  └→ signatures (L) → buckets → tally
//! ```

use std::sync::{Arc, OnceLock};

use super::candidates::{ByBanding, Candidates};
use super::groups::Groups;
use super::index::Index;
use super::measurements::Measurements;
use super::params::{LIST, SAMPLE};
use super::survey::Survey;
use super::tally::Tally;
use super::truth::Truth;
use super::unchecked::{self, Simulation};
use super::{alternatives, near, present};
use crate::corpus::{Corpus, Origin};
use crate::dedup::{Family, Signatures};
use crate::model::outcome::Outcome;
use crate::model::param::shared::{BUDGET, DATA};
use crate::model::param::{Invalid, Settings};
use crate::model::{Audience, Cache, Memo, Same, Stop, Watch};
use crate::panes::common::data::{Loaded, Request, Side};
use crate::panes::common::family;
use crate::panes::common::plan::{self, FAMILY};
use crate::panes::common::progress::reporting_to;
use crate::panes::common::source::source;
use crate::sketch::generate::graded_pairs;
use crate::words::text;

const GENERATED_PAIRS: u32 = 1000;
const GENERATED_SIZE: u32 = 100;

/// A corpus's default family depends on its sets, so it is not known here.
pub fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    let resolved = plan::with_plan(settings, &plan::plan(settings)?);
    if settings.has(&DATA.spec) || settings.has(&FAMILY.spec) {
        return Ok(resolved);
    }
    Ok(plan::with_family(resolved, Family::fastest_for(GENERATED_SIZE as usize)))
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
    signatures: Memo<(Family, usize, Option<usize>), (Signatures, ByBanding)>,
    unchecked: Memo<unchecked::Request, OnceLock<Simulation>>,
}

pub fn experiment(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let plan = plan::plan(settings)?;
    let seed = plan.seed;
    let on_progress = reporting_to(watch);
    let bytes_a_document = Signatures::bytes(1, plan.hashes) + 4 * plan.banding.bands as u64;
    let data = Request { side: Side::Main, source: source(settings)?, bytes_a_document }
        .load(settings, cache, watch)?;
    let kept = cache.kept::<Kept>();
    let Loaded { corpus, reading } = match data {
        Some(loaded) => loaded,
        None => kept.generated.get(seed, || Ok(generate(seed)))?.clone(),
    };
    let family = plan.family_for(&corpus.sets);
    let (groups, stages) = kept
        .stages
        .get((Same(corpus.clone()), seed), || Ok((Groups::of(&corpus, seed, watch)?, Stages::default())))?;
    let sets = groups.sets(&corpus);

    let index_bytes = 4 * plan.banding.bands as u64 * sets.len() as u64;
    family::fits_budget(
        text!("banding-signatures-and-index"),
        Signatures::bytes(sets.len(), plan.hashes) + index_bytes,
        settings,
    )?;
    let sample = settings.get(&SAMPLE);
    let (signatures, candidates) = stages.signatures.get((family, plan.hashes, sample), || {
        Ok((Signatures::of(&sets, &plan, family, &on_progress)?, ByBanding::default()))
    })?;
    // Each of these has a part that only one thread can do.
    let (survey, prepared) = rayon::join(
        || stages.survey.get((), || Survey::of(groups, &sets, watch)),
        || stages.truth.prepare(&sets, plan.threshold, settings.get(&BUDGET), watch),
    );
    let survey = prepared.and(survey)?;

    let room = settings.get(&BUDGET).saturating_sub(Signatures::bytes(sets.len(), plan.hashes));
    let request = unchecked::Request::new(&sets, plan.threshold, room, watch);
    let simulation = &*stages.unchecked.get(request, || Ok(OnceLock::new()))?;

    let queries = &groups.order[..sample.unwrap_or(usize::MAX).min(groups.order.len())];
    let index = Index::of(signatures, plan.banding, watch)?;
    let mut tally = Tally::new(&plan, groups, settings.get(&LIST));
    let present = |tally: &Tally, near: Option<&Survey>, candidates: &ByBanding| Outcome {
        reading: reading.clone(),
        ..present::outcome(&Measurements {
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
        })
    };
    let near_key = (plan.threshold, queries.len());
    stages.near.take_if(|(key, _)| *key != near_key);
    for batch in watch.batches("banding-doing-truth", queries.len()) {
        let batch = batch?;
        let matches = stages.truth.matches(&sets, queries, batch.clone(), watch)?;
        tally.add(&queries[batch], &matches, &sets, signatures, &index, watch)?;
        watch.show(|| present(&tally, stages.near.as_ref().map(|(_, near)| near), candidates));
    }
    drop(index);

    if watch.audience == Audience::Tile {
        return Ok(present(&tally, stages.near.as_ref().map(|(_, near)| near), candidates));
    }
    if stages.near.is_none() {
        watch.show(|| present(&tally, None, candidates));
        let near = near::count(groups, &sets, queries, stages.truth.frequencies()?, plan.threshold, watch)?;
        stages.near = Some((near_key, near));
    }
    let near = stages.near.as_ref().map(|(_, near)| near);

    for alternative in alternatives::bandings(&plan) {
        if alternative != plan.banding && !candidates.contains_key(&alternative) {
            watch.show(|| present(&tally, near, candidates));
            let index = Index::of(signatures, alternative, watch)?;
            candidates.insert(alternative, Candidates::count(&index, groups, queries, watch)?);
        }
    }
    if simulation.get().is_none() {
        watch.show_now(|| present(&tally, near, candidates));
        let done = request.simulate(&corpus, groups, watch)?;
        simulation.get_or_init(|| done);
    }
    Ok(present(&tally, near, candidates))
}

fn generate(seed: u64) -> Loaded {
    let corpus = Corpus {
        sets: graded_pairs(GENERATED_PAIRS, GENERATED_SIZE, seed),
        origin: Origin::Generated(Vec::new()),
    };
    Loaded { corpus: Arc::new(corpus), reading: None }
}
