//! The parameters of the variance pane.

use crate::model::param::Applies::ToGenerated;
use crate::model::param::shared::SEED;
use crate::model::param::{Choice, Invalid, Kind, Number, Param, Settings, Spec, Step};
use crate::panes::common::family::{FAMILY, Hashing, LENGTH};
use crate::panes::common::generated::KEEP;
use crate::panes::common::{family, generated};
use crate::sketch::generate::Clustered;
use crate::words::text;

pub static HASHES: Param<Vec<usize>> =
    Param::new("hashes", "hashes-label", Kind::List(LENGTH), "variance-hashes-help")
        .symbol("L")
        .default("16,64,256,1024");
pub static TRIALS: Param<usize> = family::trials("300");
pub static ERROR: Param<f64> =
    Param::new("error", "variance-error", Kind::One(Number::Rate(Step::Decades)), "variance-error-help")
        .default("1%");
pub static AT: Param<usize> =
    Param::new("at", "variance-at", Kind::One(LENGTH), "variance-at-help").symbol("L").default("64");
static SIZE: Param<u32> = generated::size("60").applies(ToGenerated);
static UNIVERSE: Param<u32> = generated::universe("4096").applies(ToGenerated);
static CLUSTERS: Param<u32> = generated::clusters("4");

pub static ALL: [&Spec; 9] = [
    &HASHES.spec,
    &TRIALS.spec,
    &FAMILY.spec,
    &ERROR.spec,
    &AT.spec,
    &SIZE.spec,
    &UNIVERSE.spec,
    &CLUSTERS.spec,
    &KEEP.spec,
];

pub fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    if settings.uses(&SIZE.spec) {
        let Clustered { size, universe, clusters, .. } = recipe(settings);
        generated::check_room(&UNIVERSE, universe, size, 1)?;
        family::fits_budget(text!("budget-clusters"), 8 * u64::from(clusters * size), settings)?;
    }
    Ok(settings.clone().with(&FAMILY.spec, hashing(settings)?.family.value()))
}

/// The largest L that is tried.
pub fn longest(settings: &Settings) -> usize {
    settings.get(&HASHES).into_iter().fold(settings.get(&AT), usize::max)
}

pub fn hashing(settings: &Settings) -> Result<Hashing, Invalid> {
    Hashing::chosen(settings, longest(settings), settings.get(&UNIVERSE))
}

pub fn recipe(settings: &Settings) -> Clustered {
    Clustered {
        size: settings.get(&SIZE),
        universe: settings.get(&UNIVERSE),
        clusters: settings.get(&CLUSTERS),
        keep: settings.get(&KEEP),
        seed: settings.get(&SEED),
    }
}
