//! Pane 5. Size a Bloom filter, then build it and count its mistakes.

mod layouts;
mod measurement;
mod overfill;
mod sizing;
mod specimen;
mod tally;
pub mod walk;

use crate::model::outcome::Outcome;
use crate::model::param::{Settings, Spec};
use crate::model::{Audience, Cache, Command, Form, Pane, PaneKey, Stop, Watch};
use crate::panes::common::policy::params::{
    BITS, BITS_PER_ENTRY, ENTRIES, FPR, FULL_SIZE, HASHES, LINKED, MEMORY, QUERIES,
};
use crate::panes::common::policy::plan::Plan;
use crate::panes::common::policy::{form, plan};
use crate::panes::common::systems;
use crate::words::Key;

pub static PANE: Pane = Pane {
    name: "bloom",
    title: Key::new("bloom-title"),
    question: Key::new("bloom-question"),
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
    tables: &[&sizing::POLICY, &measurement::MEASURED, &overfill::OVERFILL, &systems::SYSTEMS],
    views: &[
        &sizing::BY_HASHES,
        &sizing::BY_BITS,
        &layouts::CONVERGING,
        &layouts::SPEED,
        &overfill::VIEW,
        &systems::VIEW,
    ],
    resolve: form::resolve,
    form: Form {
        title: Key::new("bloom-form"),
        given: plan::with_defaults,
        before_edit: form::before_edit,
        linked: &LINKED,
        answer: Some(form::answer),
        main: 4,
    },
    keys: &[PaneKey {
        keys: &[('n', Command::Change(form::toggle_solving))],
        hint: Key::new("bloom-solve-hint"),
        help: Key::new("bloom-solve-help"),
    }],
    walk: &walk::TOPIC,
    when_all_print: Some(&[&QUERIES_WHEN_ALL_PRINT]),
    experiment,
};

static QUERIES_WHEN_ALL_PRINT: Spec =
    Spec { default: Some("0"), help: Key::new("bloom-queries-when-all-print"), ..QUERIES.spec };

/// The parts are added quickest first, so the form's own figures never wait for a measurement.
fn experiment(settings: &Settings, _: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let plan = Plan::of(settings)?;
    let mut outcome = sizing::outcome(&plan);
    if watch.audience == Audience::Tile {
        return Ok(outcome);
    }
    watch.show_now(|| outcome.clone());
    systems::add(&plan, &mut outcome, watch)?;
    layouts::add(&plan, settings, &mut outcome, watch)?;
    watch.show(|| outcome.clone());
    overfill::add(&plan, settings, &mut outcome, watch)?;
    outcome.tables.sort_by_key(|table| PANE.tables.iter().position(|&schema| schema == table.schema));
    Ok(outcome)
}
