//! Pane 3. What each family costs in memory and time, and what it buys.

mod params;
mod present;
mod run;

use self::present::{BARS, FAMILIES, GROWTH};
use self::run::Run;
use crate::model::outcome::Outcome;
use crate::model::param::Settings;
use crate::model::{Cache, Form, Pane, Stop, Watch};
use crate::words::Key;

pub static PANE: Pane = Pane {
    name: "cost",
    title: Key::new("cost-title"),
    question: Key::new("cost-question"),
    params: &params::ALL,
    takes_data: false,
    tables: &[&FAMILIES],
    views: &[&BARS, &GROWTH],
    resolve: params::resolve,
    form: Form::PLAIN,
    keys: &[],
    walk: &crate::panes::consistency::walk::TOPIC,
    when_all_print: Some(&[]),
    experiment,
};

fn experiment(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let show_so_far = |run: &Run| watch.show_now(|| present::outcome(run));
    let run = Run::measure(settings, cache, watch, show_so_far)?;
    Ok(present::outcome(&run))
}
