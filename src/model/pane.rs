//! A pane's description of itself. Its tab, tile, form, keys, flags, help and reference page are all
//! made from this.

use super::cache::Cache;
use super::outcome::{Finding, Outcome, Paragraph, Schema, View};
use super::param::{Direction, Invalid, Settings, Spec, shared};
use super::stop::Stop;
use super::walk::Topic;
use super::watch::Watch;
use crate::words::{Key, Text};

#[derive(Debug)]
pub struct Pane {
    pub name: &'static str,
    pub title: Key,
    /// What the pane finds out.
    pub question: Key,
    /// Its own parameters, most used first.
    pub params: &'static [&'static Spec],
    pub takes_data: bool,
    pub form: Form,
    pub tables: &'static [&'static Schema],
    pub views: &'static [&'static View],
    /// The keys that it has beside those of every pane.
    pub keys: &'static [PaneKey],
    /// The walk-through of its idea.
    pub walk: &'static Topic,
    /// `None` leaves it out when all panes print. Otherwise these of its parameters have other
    /// defaults there, and are flags of the bare command.
    pub when_all_print: Option<&'static [&'static Spec]>,
    /// Checks the parameters against each other, and adds the derived ones. It must be quick.
    pub resolve: fn(&Settings) -> Result<Settings, Invalid>,
    /// Runs on the given settings, once they have passed `resolve`.
    pub experiment: fn(&Settings, &mut Cache, &Watch) -> Result<Outcome, Stop>,
}

#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub title: Key,
    /// Adds the defaults that count as given, and not as derived.
    pub given: fn(&Settings) -> Settings,
    /// Takes back whatever an edit of this parameter replaces.
    pub before_edit: fn(&mut Settings, &Spec),
    /// What the form works out, if it is itself the point of the pane. It then keeps its panel on a
    /// small screen.
    pub answer: Option<fn(&Settings) -> Option<KeyFigure>>,
}

impl Form {
    /// A form whose fields do not depend on each other.
    pub const PLAIN: Self = Self {
        title: Key::new("form-parameters"),
        given: Settings::clone,
        before_edit: |_, _| {},
        answer: None,
    };
}

/// One number for the back row, and the words under it.
pub struct KeyFigure {
    pub figure: String,
    pub label: Text,
}

#[derive(Debug)]
pub struct PaneKey {
    pub keys: &'static [(char, Command)],
    /// A word for the footer.
    pub hint: Key,
    pub help: Key,
}

#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// Asks for a parameter's value.
    Type(&'static Spec),
    Step(&'static Spec, Direction),
    Change(fn(&Settings) -> Settings),
}

impl PartialEq for Pane {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Pane {
    /// Its own and the shared parameters, in the order of the form.
    pub fn specs(&self) -> Vec<&'static Spec> {
        let always = [&shared::SEED.spec, &shared::BUDGET.spec];
        if self.takes_data {
            [self.params, &shared::SHINGLING, &always, &shared::READING].concat()
        } else {
            [self.params, &always].concat()
        }
    }

    pub fn takes(&self, spec: &Spec) -> bool {
        self.specs().contains(&spec)
    }

    /// The index of the view that the pane opens on.
    pub fn first_view(&self, settings: &Settings) -> usize {
        let has_data = settings.has(&shared::DATA.spec);
        self.views.iter().position(|view| has_data && view.leads_with_data).unwrap_or(0)
    }

    pub fn run(&self, settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
        cache.enter(Some(self.name));
        (self.resolve)(settings)?;
        let mut outcome = (self.experiment)(settings, cache, watch)?;
        if let Some(reading) = &outcome.reading {
            outcome.findings.splice(..0, reading.warnings.iter().map(Finding::warns));
            outcome.explanation.push(Paragraph::Prose(reading.in_full()));
        }
        Ok(outcome)
    }
}
