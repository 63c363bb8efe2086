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

use std::sync::OnceLock;

use super::candidates::{ByBanding, Candidates};
use super::groups::Groups;
use super::index::Index;
use super::measurements::Measurements;
use super::params::{LIST, SAMPLE, SCALE};
use super::preview::Preview;
use super::simulation::{self, Simulation};
use super::survey::Survey;
use super::tally::Tally;
use super::truth::Truth;
use super::unchecked::UNCHECKED;
use super::{alternatives, configs, near, present};
use crate::corpus::Corpus;
use crate::dedup::{Family, Plan, Signatures};
use crate::model::outcome::Outcome;
use crate::model::param::shared::{BUDGET, DATA};
use crate::model::param::{Invalid, Settings};
use crate::model::{Audience, Cache, Memo, Same, Stop, Watch};
use crate::panes::common::data::{Loaded, Request, Which};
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
    preview: Option<Preview>,
    /// By the threshold and the number of queries.
    near: Option<((f64, usize), Survey)>,
    /// With the candidates of each banding that has been tried on them.
    signatures: Memo<(Family, usize, Option<usize>), (Signatures, ByBanding)>,
    unchecked: Memo<simulation::Request, OnceLock<Simulation>>,
}

/// One run, once its signatures are made.
struct Run<'a> {
    plan: &'a Plan,
    settings: &'a Settings,
    loaded: &'a Loaded,
    groups: &'a Groups,
    sets: &'a [&'a [u64]],
    queries: &'a [usize],
    signatures: &'a Signatures,
    survey: &'a Survey,
    simulation: &'a OnceLock<Simulation>,
    candidates: &'a mut ByBanding,
    near: &'a mut Option<((f64, usize), Survey)>,
    watch: &'a Watch<'a>,
}

pub fn experiment(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let plan = &plan::plan(settings)?;
    let loaded = &load(plan, settings, cache, watch)?;
    let corpus = &loaded.corpus;
    let fresh = || Ok((Groups::of(corpus, plan.seed, watch)?, Stages::default()));
    let (groups, stages) = cache.kept::<Kept>().stages.get((Same(corpus.clone()), plan.seed), fresh)?;
    let sets = &groups.sets(corpus);

    let bytes = bytes_a_set(plan) * sets.len() as u64;
    family::fits_budget(text!("banding-signatures-and-index"), bytes, settings)?;
    let family = plan.family_for(&corpus.sets);
    let sample = settings.get(&SAMPLE);
    let (signatures, candidates) = stages.signatures.get((family, plan.hashes, sample), || {
        Ok((Signatures::of(sets, plan, family, &reporting_to(watch))?, ByBanding::default()))
    })?;
    let room = settings.get(&BUDGET).saturating_sub(Signatures::bytes(sets.len(), plan.hashes));
    let request = simulation::Request::new(sets, plan.threshold, room, watch);
    let queries = &groups.order[..sample.unwrap_or(usize::MAX).min(groups.order.len())];
    stages.near.take_if(|(key, _)| *key != (plan.threshold, queries.len()));
    let mut run = Run {
        plan,
        settings,
        loaded,
        groups,
        sets,
        queries,
        signatures,
        survey: stages.survey.get((), || Survey::of(groups, sets, watch))?,
        simulation: stages.unchecked.get(request, || Ok(OnceLock::new()))?,
        candidates,
        near: &mut stages.near,
        watch,
    };

    let previewed = run.preview(&mut stages.preview)?;
    let tally = &run.tally(&mut stages.truth, previewed)?;
    if watch.audience != Audience::Tile {
        run.count_near_pairs(&stages.truth, tally)?;
        run.count_alternatives(tally)?;
        run.simulate(request, &stages.truth, tally)?;
    }
    Ok(run.outcome(tally))
}

fn bytes_a_set(plan: &Plan) -> u64 {
    Signatures::bytes(1, plan.hashes) + plan.banding.index_bytes(1)
}

fn load(plan: &Plan, settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Loaded, Stop> {
    let request =
        Request { which: Which::Main, source: source(settings)?, bytes_a_document: bytes_a_set(plan) };
    let loaded = match request.load(settings, cache, watch)? {
        Some(loaded) => loaded,
        None => cache.kept::<Kept>().generated.get(plan.seed, || Ok(generate(plan.seed)))?.clone(),
    };
    let held = loaded.corpus.sets.len();
    if settings.get(&SCALE).is_some_and(|whole| whole < held as u64) {
        return Err(SCALE.invalid(text!("banding-scale-too-small", held = held)).into());
    }
    Ok(loaded)
}

impl<'a> Run<'a> {
    fn new_tally(&self) -> Tally<'a> {
        Tally::new(self.plan, self.groups, self.settings.get(&LIST))
    }

    /// Shows a first estimate, if the whole will take a while. Gives the number of its queries.
    fn preview(&self, kept: &mut Option<Preview>) -> Result<usize, Stop> {
        let &Self { plan, sets, signatures, watch, .. } = self;
        if watch.audience != Audience::Pane || !Preview::is_worth_it(sets) {
            return Ok(0);
        }
        let preview = match kept.take().filter(|preview| preview.serves(plan.threshold)) {
            Some(preview) => preview,
            None => Preview::of(sets, &self.groups.order, plan.threshold, watch)?,
        };
        let matches = kept.insert(preview).at(plan.threshold);
        let queries = &self.queries[..matches.len().min(self.queries.len())];
        let index = Index::around(queries, signatures, plan.banding);
        let mut tally = self.new_tally();
        tally.add(queries, &matches, sets, signatures, &index, watch)?;
        watch.show_now(|| self.outcome(&tally));
        Ok(queries.len())
    }

    fn tally(&self, truth: &mut Truth, previewed: usize) -> Result<Tally<'a>, Stop> {
        let &Self { plan, sets, queries, signatures, watch, .. } = self;
        let budget = self.settings.get(&BUDGET);
        // Each of these has a part that only one thread can do.
        let (index, prepared) = rayon::join(
            || Index::of(signatures, plan.banding, watch),
            || truth.prepare(sets, plan.threshold, budget, watch),
        );
        let index = prepared.and(index)?;
        let mut tally = self.new_tally();
        for batch in watch.batches("banding-doing-truth", queries.len()) {
            let batch = batch?;
            let matches = truth.matches(sets, queries, batch.clone(), watch)?;
            tally.add(&queries[batch], &matches, sets, signatures, &index, watch)?;
            if tally.queries > previewed {
                watch.show(|| self.outcome(&tally));
            }
        }
        Ok(tally)
    }

    fn count_near_pairs(&mut self, truth: &Truth, tally: &Tally) -> Result<(), Stop> {
        let &mut Self { plan, groups, sets, queries, watch, .. } = self;
        if self.near.is_none() {
            watch.show(|| self.outcome(tally));
            let near = near::count(groups, sets, queries, truth.frequencies(), plan.threshold, watch)?;
            *self.near = Some(((plan.threshold, queries.len()), near));
        }
        Ok(())
    }

    fn count_alternatives(&mut self, tally: &Tally) -> Result<(), Stop> {
        let &mut Self { plan, groups, queries, signatures, watch, .. } = self;
        for banding in alternatives::bandings(plan) {
            if banding != plan.banding && !self.candidates.contains_key(&banding) {
                watch.show(|| self.outcome(tally));
                let index = Index::of(signatures, banding, watch)?;
                self.candidates.insert(banding, Candidates::count(&index, groups, queries, watch)?);
            }
        }
        Ok(())
    }

    fn simulate(&self, request: simulation::Request, truth: &Truth, tally: &Tally) -> Result<(), Stop> {
        let is_wanted = [&UNCHECKED, &configs::CONFIGS].iter().any(|table| self.watch.wants(table));
        if is_wanted && self.simulation.get().is_none() {
            self.watch.show_now(|| self.outcome(tally));
            let done = request.simulate(&self.loaded.corpus, self.groups, truth.known(), self.watch)?;
            self.simulation.get_or_init(|| done);
        }
        Ok(())
    }

    fn outcome(&self, tally: &Tally) -> Outcome {
        let measured = Measurements {
            plan: self.plan,
            settings: self.settings,
            loaded: self.loaded,
            groups: self.groups,
            survey: self.survey,
            near: self.near.as_ref().map(|(_, near)| near),
            signatures: self.signatures,
            tally,
            candidates: self.candidates,
            simulation: self.simulation.get(),
        };
        Outcome { reading: self.loaded.reading.clone(), ..present::outcome(&measured) }
    }
}

fn generate(seed: u64) -> Loaded {
    Loaded::made_up(graded_pairs(GENERATED_PAIRS, GENERATED_SIZE, seed), Vec::new())
}
