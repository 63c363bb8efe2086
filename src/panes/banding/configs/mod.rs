//! The present choice, as Python for the tools that run it at scale. `docs/banding.md` names the
//! versions that each was run against.

mod config;
mod libraries;
mod spark;
mod template;
mod unchecked;

use self::config::Config;
use super::simulation::Simulation;
use crate::dedup::Plan;
use crate::model::outcome::{Column, Figure, Format, Outcome, Schema, View};
use crate::model::param::Settings;
use crate::panes::common::data::{self, Loaded};
use crate::words::Key;

pub static CONFIGS: Schema = Schema {
    name: "configs",
    title: Key::new("banding-title-configs"),
    columns: &[
        Column::given("tool", "banding-column-tool", Format::Text),
        Column::given("config", "banding-column-config", Format::Code),
        Column::given("note", "banding-column-note", Format::Text),
        Column::given("bands", "column-bands", Format::Count),
        Column::given("rows", "column-rows", Format::Count),
    ],
};

pub static VIEW: View = View::new("configs", "banding-title-configs", &CONFIGS);

pub fn add(
    plan: &Plan,
    settings: &Settings,
    loaded: &Loaded,
    simulation: Option<&Simulation>,
    outcome: &mut Outcome,
) {
    let rule = data::set_rule(settings);
    let mut configs =
        vec![libraries::datasketch(plan, rule), libraries::rensa(plan, rule), libraries::gaoya(plan, rule)];
    configs.extend(unchecked::configs(simulation, rule));
    configs.push(spark::job(plan, rule, settings, loaded));

    outcome.tables.push(CONFIGS.table(configs.iter().map(Config::row)));
    outcome.add_figure(&VIEW, Figure::per_row(configs.into_iter().map(Config::figure), ""));
}
