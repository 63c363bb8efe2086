//! Pane 5. Size a Bloom filter, then build it and count its mistakes.

mod calls;
mod elsewhere;
pub mod form;
mod measure;
mod measured;
mod overfill;
mod sizing;

use self::form::{BITS, BITS_PER_ENTRY, ENTRIES, FPR, FULL_SIZE, HASHES, MEMORY, Plan, QUERIES};
use super::{Audience, Cache, Pane, Stop, Watch};
use crate::outcome::Outcome;
use crate::param::Settings;

pub static PANE: Pane = Pane {
    name: "bloom",
    title: "Bloom",
    question: "How large must a filter be?",
    params: &[
        &ENTRIES.spec,
        &FPR.spec,
        &BITS_PER_ENTRY.spec,
        &HASHES.spec,
        &MEMORY.spec,
        &BITS.spec,
        &QUERIES.spec,
        &FULL_SIZE.spec,
    ],
    takes_data: false,
    tables: &[&sizing::POLICY, &measured::MEASURED, &overfill::OVERFILL, &elsewhere::SYSTEMS],
    views: &[
        &sizing::BY_HASHES,
        &sizing::BY_BITS,
        &measured::CONVERGING,
        &measured::SPEED,
        &overfill::VIEW,
        &elsewhere::VIEW,
    ],
    resolve: form::resolve,
    make_room: form::make_room,
    experiment,
};

/// The parts are added quickest first, so the form's own figures never wait for a measurement.
fn experiment(settings: &Settings, _: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let plan = Plan::of(settings)?;
    let mut outcome = sizing::outcome(&plan);
    if watch.audience == Audience::Tile {
        return Ok(outcome);
    }
    watch.show_now(|| outcome.clone());
    elsewhere::add(&plan, &mut outcome, watch)?;
    measured::add(&plan, settings, &mut outcome, watch)?;
    watch.show(|| outcome.clone());
    overfill::add(&plan, settings, &mut outcome, watch)?;
    outcome
        .tables
        .sort_by_key(|table| PANE.tables.iter().position(|schema| schema.name == table.schema.name));
    Ok(outcome)
}
