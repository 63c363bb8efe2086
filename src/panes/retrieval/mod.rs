//! Pane 4. The sets whose signatures are most like a query's, beside the exact answer.

mod findings;
mod params;
mod present;
mod ranking;
mod run;

use self::params::QUERY;
use self::present::{COMPARE, MATCHES, MISSED, MISSED_VIEW, SCATTER};
use crate::model::outcome::Outcome;
use crate::model::param::{Direction, Settings};
use crate::model::{Cache, Command, Form, Pane, PaneKey, Stop, Watch};
use crate::words::Key;

pub static PANE: Pane = Pane {
    name: "retrieval",
    title: Key::new("retrieval-title"),
    question: Key::new("retrieval-question"),
    params: &params::ALL,
    takes_data: true,
    tables: &[&MATCHES, &MISSED],
    views: &[&SCATTER, &COMPARE, &MISSED_VIEW],
    resolve: params::resolve,
    form: Form { before_edit: params::before_edit, ..Form::PLAIN },
    keys: &[
        PaneKey {
            keys: &[('/', Command::Type(&QUERY.spec))],
            hint: Key::new("retrieval-search-hint"),
            help: Key::new("retrieval-search-help"),
        },
        PaneKey {
            keys: &[
                ('[', Command::Step(&QUERY.spec, Direction::Previous)),
                (']', Command::Step(&QUERY.spec, Direction::Next)),
            ],
            hint: Key::new("retrieval-step-hint"),
            help: Key::new("retrieval-step-help"),
        },
    ],
    walk: &crate::panes::consistency::walk::TOPIC,
    when_all_print: Some(&[]),
    experiment,
};

fn experiment(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    Ok(present::outcome(run::search(settings, cache, watch)?))
}
