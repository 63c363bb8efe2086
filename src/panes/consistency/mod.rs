//! Pane 1. Different families give different signatures, and the same estimate.

mod containment;
mod params;
mod present;
mod run;
pub mod walk;

use self::present::{CONTAINMENT, CONTAINMENT_VIEW, ESTIMATES, MEANS, SIGNATURES, SINGLE};
use self::run::Run;
use crate::model::outcome::Outcome;
use crate::model::param::Settings;
use crate::model::param::shared::SEED;
use crate::model::{Cache, Form, Pane, Stop, Watch};
use crate::words::Key;

pub static PANE: Pane = Pane {
    name: "consistency",
    title: Key::new("consistency-title"),
    question: Key::new("consistency-question"),
    params: &params::ALL,
    takes_data: false,
    tables: &[&ESTIMATES, &CONTAINMENT],
    views: &[&SINGLE, &SIGNATURES, &MEANS, &CONTAINMENT_VIEW],
    resolve: params::resolve,
    form: Form::PLAIN,
    keys: &[],
    walk: &walk::TOPIC,
    when_all_print: Some(&[]),
    experiment,
};

fn experiment(settings: &Settings, _: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let mut run = Run::with_one_draw(settings, watch)?;
    for trials in watch.batches("doing-trials", watch.trials(settings.get(&params::TRIALS))) {
        run.add_trials(trials?, settings.get(&SEED), watch)?;
        watch.show(|| present::outcome(&run));
    }
    Ok(present::outcome(&run))
}
