//! The parameters of made-up sets, which several panes take with their own defaults.

use crate::model::param::Applies::ToGenerated;
use crate::model::param::{Invalid, Kind, Number, Param, Step};
use crate::model::{Stop, Watch};
use crate::panes::common::data::Loaded;
use crate::sketch::generate::Clustered;
use crate::sketch::minhash::Linear;
use crate::sketch::set::Sets;
use crate::words::text;

pub const fn size(default: &'static str) -> Param<u32> {
    Param::new("size", "generated-size", Kind::count(1, 100_000, Step::Decades), "generated-size-help")
        .default(default)
}

pub const fn universe(default: &'static str) -> Param<u32> {
    let kind = Kind::count(2, Linear::PRIME as u64, Step::Doubling);
    Param::new("universe", "generated-universe", kind, "generated-universe-help").default(default)
}

pub const fn clusters(default: &'static str) -> Param<u32> {
    Param::new("clusters", "generated-clusters", Kind::count(1, 1000, Step::One), "generated-clusters-help")
        .default(default)
        .applies(ToGenerated)
}

pub static KEEP: Param<f64> =
    Param::new("keep", "generated-keep", Kind::One(Number::Share(Step::Parts(20))), "generated-keep-help")
        .default("0.6")
        .applies(ToGenerated);

/// Refuses a universe too small for `sets` sets with no item in common.
pub fn check_room(param: &'static Param<u32>, universe: u32, size: u32, sets: u32) -> Result<(), Invalid> {
    let needed = sets * size;
    if universe >= needed {
        return Ok(());
    }
    Err(param.invalid(text!("generated-no-room", size = size, needed = needed, universe = universe)))
}

pub fn clustered(recipe: Clustered, count: usize, watch: &Watch) -> Result<Loaded, Stop> {
    let mut sets = Sets::default();
    let mut clusters = Vec::new();
    let go_on = || watch.progress("doing-making-sets", None);
    for (set, cluster) in recipe.sets(go_on)?.take(count) {
        watch.progress("doing-making-sets", sets.len() as f64 / count as f64)?;
        sets.push(set);
        clusters.push(cluster);
    }
    Ok(Loaded::made_up(sets, clusters))
}
