//! The parameters of the retrieval pane.

use crate::dedup::Signatures;
use crate::model::param::Applies::ToGenerated;
use crate::model::param::shared::{DATA, SEED};
use crate::model::param::{Choice, Invalid, Kind, Param, Settings, Spec, Step};
use crate::panes::common::family::{FAMILY, Hashing};
use crate::panes::common::generated::KEEP;
use crate::panes::common::{family, generated};
use crate::sketch::generate::Clustered;
use crate::sketch::set::Sets;
use crate::words::text;

pub static HASHES: Param<usize> = family::hashes("256");
pub static QUERY: Param<Option<String>> =
    Param::new("query", "retrieval-query", Kind::Text("ID"), "retrieval-query-help");
pub static TOP: Param<usize> =
    Param::new("top", "retrieval-top", Kind::count(1, 1_000_000, Step::One), "retrieval-top-help")
        .default("5");
pub static SETS: Param<usize> =
    Param::new("sets", "retrieval-sets", Kind::count(2, 1_000_000, Step::Decades), "retrieval-sets-help")
        .default("200")
        .applies(ToGenerated);
static SIZE: Param<u32> = generated::size("80").applies(ToGenerated);
static UNIVERSE: Param<u32> = generated::universe("20000").applies(ToGenerated);
static CLUSTERS: Param<u32> = generated::clusters("10");

pub static ALL: [&Spec; 9] = [
    &HASHES.spec,
    &QUERY.spec,
    &TOP.spec,
    &FAMILY.spec,
    &SETS.spec,
    &SIZE.spec,
    &UNIVERSE.spec,
    &CLUSTERS.spec,
    &KEEP.spec,
];

pub fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    if settings.uses(&SETS.spec) {
        let Clustered { size, universe, clusters, .. } = recipe(settings);
        generated::check_room(&UNIVERSE, universe, size, 1)?;
        let with_bases = settings.get(&SETS) + clusters as usize;
        let bytes = Sets::bytes_for(with_bases, with_bases * size as usize);
        family::fits_budget(text!("retrieval-the-sets"), bytes, settings)?;
        check_signatures_fit(settings.get(&SETS), settings)?;
    }
    Ok(settings.clone().with(&FAMILY.spec, hashing(settings)?.family.value()))
}

pub fn check_signatures_fit(sets: usize, settings: &Settings) -> Result<(), Invalid> {
    let bytes = Signatures::bytes(sets, settings.get(&HASHES));
    family::fits_budget(text!("retrieval-the-signatures"), bytes, settings)
}

/// Fewer sets may not hold the query, and another corpus has other ids.
pub fn before_edit(settings: &mut Settings, edited: &Spec) {
    if edited == &SETS.spec || edited == &DATA.spec {
        settings.set(&QUERY.spec, None);
    }
}

pub fn hashing(settings: &Settings) -> Result<Hashing, Invalid> {
    Hashing::chosen(settings, settings.get(&HASHES), settings.get(&UNIVERSE))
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
