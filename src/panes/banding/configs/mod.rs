//! The present choice, as Python for the tools that run it at scale. `docs/banding.md` names the
//! versions that each was run against.

mod libraries;
mod spark;
pub mod template;
mod unchecked;

use super::plan::Plan;
use super::unchecked::Simulation;
use crate::corpus::Corpus;
use crate::model::outcome::{Code, Column, Figure, Format, Outcome, Schema, View, row};
use crate::model::param::Settings;
use crate::panes::common::data;
use crate::sketch::banding::Banding;
use crate::words::Key;

pub static CONFIGS: Schema = Schema {
    name: "configs",
    title: Key::new("configs"),
    columns: &[
        Column::given("tool", "tool", Format::Text),
        Column::given("config", "config", Format::Code),
        Column::given("note", "watch for", Format::Text),
        Column::given("bands", "bands", Format::Count),
        Column::given("rows", "rows", Format::Count),
    ],
};

pub static VIEW: View = View::new("configs", "configs", &CONFIGS);

pub fn add(
    plan: &Plan,
    settings: &Settings,
    corpus: &Corpus,
    simulation: Option<&Simulation>,
    outcome: &mut Outcome,
) {
    let rule = data::set_rule(settings);
    let mut configs =
        vec![libraries::datasketch(plan, rule), libraries::rensa(plan, rule), libraries::gaoya(plan, rule)];
    configs.extend(unchecked::configs(simulation, rule));
    configs.push(spark::job(plan, rule, settings, corpus));

    outcome.tables.push(CONFIGS.table(configs.iter().map(|config| {
        let (bands, rows) = config.banding.map(|Banding { bands, rows }| (bands, rows)).unzip();
        row![config.tool, config.code.as_deref(), config.note.as_str(), bands, rows]
    })));
    outcome.add_figure(&VIEW, Figure::per_row(configs.into_iter().map(Config::figure), ""));
}

/// One row of the table.
pub struct Config {
    tool: &'static str,
    banding: Option<Banding>,
    code: Option<String>,
    /// What to watch for, or why there is no code.
    note: String,
}

impl Config {
    /// Python that runs with this banding.
    pub fn code(tool: &'static str, banding: Banding, code: String, note: impl Into<String>) -> Self {
        Self { tool, banding: Some(banding), code: Some(code), note: note.into() }
    }

    /// A sentence in place of code, for a tool that cannot do what the pane measured.
    pub fn sentence(tool: &'static str, why: impl Into<String>) -> Self {
        Self { tool, banding: None, code: None, note: why.into() }
    }

    fn figure(self) -> Figure {
        match self.code {
            Some(text) => Code { title: format!("Python for {}", self.tool).into(), text }.into(),
            None => Figure::Absent(self.note.into()),
        }
    }
}
