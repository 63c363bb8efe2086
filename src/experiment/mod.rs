//! The experiments: parameters in, a stream of results out. Nothing here knows about a terminal.

mod account;
mod advice;
pub mod banding;
pub mod bloom;
mod cache;
pub mod consistency;
pub mod cost;
mod data;
pub mod duplicates;
mod family;
mod generated;
pub mod retrieval;
mod session;
mod source;
pub mod variance;
mod watch;

pub use advice::{Remedy, Unreadable};
pub use cache::Cache;
pub use session::Session;
pub use source::source;
pub use watch::{Audience, Progress, Stop, Update, Watch};

use crate::outcome::{Finding, Outcome, Paragraph, Schema, View};
use crate::param::{Invalid, Settings, Spec, shared};

/// Every pane, in the order of its key.
pub static PANES: [&Pane; 6] =
    [&consistency::PANE, &variance::PANE, &cost::PANE, &retrieval::PANE, &bloom::PANE, &banding::PANE];

#[derive(Debug)]
pub struct Pane {
    pub name: &'static str,
    pub title: &'static str,
    /// What the pane finds out.
    pub question: &'static str,
    /// Its own parameters, most used first.
    pub params: &'static [&'static Spec],
    pub takes_data: bool,
    pub tables: &'static [&'static Schema],
    pub views: &'static [&'static View],
    /// Checks the parameters against each other, and adds the derived ones. It must be quick.
    pub resolve: fn(&Settings) -> Result<Settings, Invalid>,
    /// Given the settings before an edit and the edited parameter, takes back whatever the edit
    /// replaces. Most panes leave everything as it is.
    pub make_room: fn(&Settings, &Spec) -> Settings,
    /// Runs on the given settings, once they have passed `resolve`.
    pub experiment: fn(&Settings, &mut Cache, &Watch) -> Result<Outcome, Stop>,
}

impl PartialEq for Pane {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Pane {
    pub fn named(name: &str) -> Option<&'static Self> {
        PANES.into_iter().find(|pane| pane.name == name)
    }

    /// Its place in [`PANES`].
    pub fn index(&self) -> usize {
        PANES.iter().position(|&pane| pane == self).unwrap_or(0)
    }

    /// Its own and the shared parameters, in the order of the form.
    pub fn specs(&self) -> Vec<&'static Spec> {
        let (shingling, reading): (&[_], &[_]) =
            if self.takes_data { (&shared::SHINGLING, &shared::READING) } else { (&[], &[]) };
        [self.params, shingling, &[&shared::SEED.spec, &shared::BUDGET.spec], reading].concat()
    }

    pub fn spec(&self, name: &str) -> Option<&'static Spec> {
        self.specs().into_iter().find(|spec| spec.name == name)
    }

    /// The index of the view that the pane opens on.
    pub fn first_view(&self, settings: &Settings) -> usize {
        let has_data = settings.has(&shared::DATA.spec);
        self.views.iter().position(|view| has_data && view.leads_with_data).unwrap_or(0)
    }

    pub fn run(&self, settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
        cache.enter(Some(self));
        (self.resolve)(settings)?;
        let mut outcome = (self.experiment)(settings, cache, watch)?;
        if let Some(reading) = &outcome.reading {
            let warnings = reading.warnings.iter().map(|warning| Finding::warns(format!("{warning}.")));
            outcome.findings.splice(..0, warnings);
            outcome.explanation.push(Paragraph::prose(format!("Read {reading}.")));
        }
        Ok(outcome)
    }
}

fn leave_as_is(settings: &Settings, _: &Spec) -> Settings {
    settings.clone()
}
