//! A pane's description of itself. Its tab, tile, form, keys, flags, help and reference page are all
//! made from this.

use std::sync::Arc;

use super::cache::Cache;
use super::outcome::{Finding, Outcome, Paragraph, Pinned, Schema, Table, View};
use super::param::{Direction, Invalid, Settings, Spec, shared};
use super::stop::Stop;
use super::task::Task;
use super::versus;
use super::walk::Topic;
use super::watch::{Audience, Watch};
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
    /// How many of the pane's parameters show at first. The rest are a key away.
    pub main: usize,
    /// Adds the defaults that count as given, and not as derived.
    pub given: fn(&Settings) -> Settings,
    /// Takes back whatever an edit of this parameter replaces.
    pub before_edit: fn(&mut Settings, &Spec),
    /// The parameters that it has in common with the other forms that list them. They are edited as one.
    pub linked: &'static [&'static Spec],
    /// What the form works out, if it is itself the point of the pane.
    pub answer: Option<fn(&Settings) -> Option<KeyFigure>>,
}

impl Form {
    /// A form whose fields do not depend on each other.
    pub const PLAIN: Self = Self {
        title: Key::new("form-parameters"),
        main: 3,
        given: Settings::clone,
        before_edit: |_, _| {},
        linked: &[],
        answer: None,
    };
}

/// One number for the back row, and the words under it.
pub struct KeyFigure {
    pub figure: Text,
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
    /// Changes the settings by the selected row of this view's table. In another view, it opens this one.
    OnRow(&'static View, fn(&Settings, &Table, usize) -> Settings),
    /// Asks where to write, and starts the task.
    Run(&'static Task),
    /// Copies the command that does the task.
    Copy(&'static Task),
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

    /// Whether it takes a shared parameter, and not one of its own by the same name.
    pub fn shares(&self, spec: &Spec) -> bool {
        shared::contains(spec) && self.takes(spec) && !self.params.contains(&spec)
    }

    /// Whether a parameter has any effect here, with the defaults that count as given.
    pub fn uses(&self, settings: &Settings, spec: &Spec) -> bool {
        (self.form.given)(settings).uses(spec)
    }

    /// What one of its keys writes. In print, `--output` does the same.
    pub fn task(&self) -> Option<&'static Task> {
        let mut commands = self.keys.iter().flat_map(|key| key.keys);
        commands.find_map(|&(_, command)| if let Command::Run(task) = command { Some(task) } else { None })
    }

    /// Whether it can be given a corpus, or a file of another kind.
    pub fn reads_files(&self) -> bool {
        self.takes_data || self.params.iter().any(|spec| spec.is_path())
    }

    /// The index of the view that the pane opens on.
    pub fn first_view(&self, settings: &Settings) -> usize {
        let has_data = settings.has(&shared::DATA.spec);
        self.views.iter().position(|view| has_data && view.leads_with_data).unwrap_or(0)
    }

    /// Whether a parameter is among the few that its form shows at first.
    pub fn is_main(&self, spec: &Spec) -> bool {
        self.params.iter().take(self.form.main).any(|&main| main == spec) || spec == &shared::SHINGLE.spec
    }

    /// Runs the pinned settings, unless they have been run, and then the present ones.
    pub fn run(&self, settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
        cache.enter(Some(self.name));
        let present = settings.without_pins();
        if watch.audience == Audience::Tile {
            return self.run_alone(&present, cache, watch);
        }
        cache.finished.keep_only(self.name, &settings.pins);
        let mut pins = Vec::new();
        for pin in &settings.pins {
            pins.push(self.pinned(pin, &present, cache, watch)?);
        }
        let with_pins = |mut outcome: Outcome| {
            versus::add(&mut outcome, &pins);
            outcome
        };
        if let Some(same) = cache.finished.get(self.name, &present) {
            return Ok(with_pins(Outcome::clone(&same)));
        }
        let outcome = watch
            .relaying(|partial| Some(with_pins(partial)), |watch| self.run_alone(&present, cache, watch))?;
        // It may be pinned next, and should then stay as it is. A large one is measured again.
        if watch.audience == Audience::Pane && outcome.tables.iter().all(|table| table.rows.len() <= 2000) {
            cache.finished.keep(self.name, present, Arc::new(outcome.clone()));
        }
        Ok(with_pins(outcome))
    }

    fn pinned(
        &self,
        pin: &Settings,
        present: &Settings,
        cache: &mut Cache,
        watch: &Watch,
    ) -> Result<Pinned, Stop> {
        let outcome = if let Some(outcome) = cache.finished.get(self.name, pin) {
            outcome
        } else {
            let outcome = Arc::new(watch.relaying(|_| None, |watch| self.run_alone(pin, cache, watch))?);
            cache.finished.keep(self.name, pin.clone(), outcome.clone());
            outcome
        };
        let specs = self.specs();
        let settings = (self.resolve)(pin)?;
        let present_settings = (self.resolve)(present)?;
        // A value that one run is given may be the very one that the other derives.
        let is_apart = |spec: &&Spec| settings.value(spec) != present_settings.value(spec);
        let apart: Vec<&Spec> = versus::differing(&specs, pin, present).filter(is_apart).collect();
        Ok(Pinned {
            name: versus::name(&apart, &settings),
            present_name: (!apart.is_empty()).then(|| versus::name(&apart, &present_settings)),
            settings,
            outcome,
        })
    }

    fn run_alone(&self, settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
        (self.resolve)(settings)?;
        let mut outcome = (self.experiment)(settings, cache, watch)?;
        if let Some(reading) = &outcome.reading {
            outcome.findings.splice(..0, reading.warnings.iter().map(Finding::warns));
            outcome.explanation.push(Paragraph::Prose(reading.in_full()));
        }
        Ok(outcome)
    }
}
