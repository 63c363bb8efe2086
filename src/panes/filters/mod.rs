//! Pane 8. Size seven kinds of filter for one case, build them all, and compare them.

mod charts;
pub mod counting;
pub mod cuckoo;
mod explanation;
mod findings;
mod keys;
mod kinds;
mod measure;
mod params;
mod present;
mod run;

pub use self::keys::source as source_of_keys;
use crate::model::{Form, Pane};
use crate::panes::common::policy::params::LINKED;
use crate::panes::common::policy::{form, plan};
use crate::panes::common::systems;
use crate::words::Key;

pub static PANE: Pane = Pane {
    name: "filters",
    title: Key::new("filters-title"),
    question: Key::new("filters-question"),
    params: &params::ALL,
    takes_data: false,
    tables: &[&kinds::KINDS, &systems::SYSTEMS],
    views: &[&kinds::SIZES, &kinds::BITS, &kinds::SPEED, &kinds::RATES, &systems::VIEW],
    resolve: params::resolve,
    form: Form {
        given: plan::with_defaults,
        before_edit: form::before_edit,
        linked: &LINKED,
        main: 4,
        ..Form::PLAIN
    },
    keys: &[],
    walk: &counting::TOPIC,
    when_all_print: None,
    experiment: run::experiment,
};
