//! Pane 2. The error of an estimate falls as 1/√L.

mod pairs;
mod present;
mod sweep;

use rayon::prelude::*;

use self::pairs::Pairs;
use self::present::{BY_J_VIEW, BY_JACCARD, HISTOGRAM, SWEEP, SWEEP_VIEW};
use self::sweep::Sweep;
use crate::corpus::Corpus;
use crate::model::outcome::Outcome;
use crate::model::param::Applies::ToGenerated;
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::param::{Choice, Invalid, Kind, Number, Param, Settings, Step};
use crate::model::{Cache, Form, Memo, Pane, Same, Stop, Watch};
use crate::panes::common::family::{FAMILY, Hashing, LENGTH};
use crate::panes::common::generated::KEEP;
use crate::panes::common::{data, family, generated};
use crate::sketch::generate::Clustered;
use crate::words::Key;

static HASHES: Param<Vec<usize>> =
    Param::new("hashes", "hashes L", Kind::List(LENGTH), "The lengths of signature to sweep")
        .default("16,64,256,1024");
static TRIALS: Param<usize> = family::trials("300");
static ERROR: Param<f64> = Param::new(
    "error",
    "wanted σ",
    Kind::One(Number::Rate(Step::Decades)),
    "The standard deviation to work out L for",
)
.default("1%");
static AT: Param<usize> =
    Param::new("at", "one L", Kind::One(LENGTH), "The L at which the error is measured against J")
        .default("64");
static SIZE: Param<u32> = generated::size("60").applies(ToGenerated);
static UNIVERSE: Param<u32> = generated::universe("4096").applies(ToGenerated);
static CLUSTERS: Param<u32> = generated::clusters("4");

pub static PANE: Pane = Pane {
    name: "variance",
    title: Key::new("Variance"),
    question: Key::new("What does a longer signature buy?"),
    params: &[
        &HASHES.spec,
        &TRIALS.spec,
        &FAMILY.spec,
        &ERROR.spec,
        &AT.spec,
        &SIZE.spec,
        &UNIVERSE.spec,
        &CLUSTERS.spec,
        &KEEP.spec,
    ],
    takes_data: true,
    tables: &[&SWEEP, &BY_JACCARD],
    views: &[&SWEEP_VIEW, &HISTOGRAM, &BY_J_VIEW],
    resolve,
    form: Form::PLAIN,
    keys: &[],
    walk: &crate::panes::consistency::walk::TOPIC,
    when_all_print: Some(&[]),
    experiment,
};

fn longest(settings: &Settings) -> usize {
    settings.get(&HASHES).into_iter().fold(settings.get(&AT), usize::max)
}

fn chosen_family(settings: &Settings) -> Result<Hashing, Invalid> {
    Hashing::chosen(settings, longest(settings), settings.get(&UNIVERSE))
}

fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    if settings.uses(&SIZE.spec) {
        generated::check_room(&UNIVERSE, settings.get(&UNIVERSE), settings.get(&SIZE), 1)?;
        family::fits_budget(
            "the clusters",
            8 * u64::from(settings.get(&CLUSTERS) * settings.get(&SIZE)),
            settings,
        )?;
    }
    Ok(settings.clone().with(&FAMILY.spec, chosen_family(settings)?.family.value()))
}

fn experiment(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let (family, seed) = (chosen_family(settings)?, settings.get(&SEED));
    family.suits_audience(longest(settings), watch)?;
    let (swept, graded, reading) = if let Some(loaded) = data::load(settings, cache, watch)? {
        let found = cache.kept::<Memo<Same<Corpus>, Pairs>>();
        let pairs = found.get(Same(loaded.corpus.clone()), || Pairs::in_corpus(&loaded.corpus, watch))?;
        (pairs.clone(), pairs.clone(), loaded.reading)
    } else {
        let (size, universe) = (settings.get(&SIZE), settings.get(&UNIVERSE));
        let recipe =
            Clustered { size, universe, clusters: settings.get(&CLUSTERS), keep: settings.get(&KEEP), seed };
        (Pairs::in_clusters(recipe, watch)?, Pairs::graded(size.min(universe / 2), universe, seed), None)
    };

    let mut sweeps = [Sweep::new(&swept, &settings.get(&HASHES)), Sweep::new(&graded, &[settings.get(&AT)])];
    let present = |[by_hashes, by_jaccard]: &[Sweep; 2]| Outcome {
        reading: reading.clone(),
        ..present::outcome(by_hashes, by_jaccard, family.family, settings.get(&ERROR), reading.is_some())
    };
    // Each thread holds one table of permutations, and together they must keep to the budget.
    let tables = family.table_bytes(longest(settings)) * rayon::current_num_threads() as u64;
    let at_once = if tables > watch.table_limit(settings.get(&BUDGET)) { usize::MAX } else { 1 };
    for batch in watch.batches("trials", watch.trials(settings.get(&TRIALS))) {
        let trial = |trial: usize| {
            let [first, second] =
                sweeps.each_ref().map(|sweep| sweep.trial(family, seed + 1000 + trial as u64, watch));
            Ok([first?, second?])
        };
        let trials: Vec<_> =
            batch?.into_par_iter().with_min_len(at_once).map(trial).collect::<Result<_, Stop>>()?;
        for trial in trials {
            sweeps.iter_mut().zip(trial).for_each(|(sweep, agreed)| sweep.add(&agreed));
        }
        // A spread needs a few trials before it means anything.
        if sweeps[1].trials() >= 4 {
            watch.show(|| present(&sweeps));
        }
    }
    Ok(present(&sweeps))
}
