//! Pane 2. The error of an estimate falls as 1/√L.

mod charts;
mod findings;
mod pairs;
mod params;
mod present;
mod run;
mod sweep;

use self::present::{BY_J_VIEW, BY_JACCARD, HISTOGRAM, SWEEP, SWEEP_VIEW};
use self::run::{Run, Subjects};
use crate::model::outcome::Outcome;
use crate::model::param::Settings;
use crate::model::{Cache, Form, Pane, Stop, Watch};
use crate::words::Key;

pub static PANE: Pane = Pane {
    name: "variance",
    title: Key::new("variance-title"),
    question: Key::new("variance-question"),
    params: &params::ALL,
    takes_data: true,
    tables: &[&SWEEP, &BY_JACCARD],
    views: &[&SWEEP_VIEW, &HISTOGRAM, &BY_J_VIEW],
    resolve: params::resolve,
    form: Form::PLAIN,
    keys: &[],
    walk: &crate::panes::consistency::walk::TOPIC,
    when_all_print: Some(&[]),
    experiment,
};

/// A spread needs a few trials before it means anything.
const FEWEST_TRIALS_SHOWN: u64 = 4;

fn experiment(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let hashing = params::hashing(settings)?;
    hashing.suits_audience(params::longest(settings), watch)?;
    let subjects = Subjects::find(settings, cache, watch)?;
    let mut run = Run::new(&subjects, hashing, settings);
    for trials in watch.batches("doing-trials", watch.trials(settings.get(&params::TRIALS))) {
        run.add_trials(trials?, settings, watch)?;
        if run.by_jaccard.trials() >= FEWEST_TRIALS_SHOWN {
            watch.show(|| present::outcome(&run));
        }
    }
    Ok(present::outcome(&run))
}
