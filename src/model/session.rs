//! The parameters of every pane, and the rules for changing them.

use super::example::Example;
use super::outcome::View;
use super::pane::Pane;
use super::param::{Direction, Invalid, Kind, Settings, Spec, Value, shared};
use super::task::Task;
use crate::words::text;

pub const MOST_PINS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    /// The shared parameters. Each pane also has a copy of those that it takes.
    shared: Settings,
    panes: Vec<(&'static Pane, Settings)>,
    pub example: Example,
}

/// The part of a pane that is on screen, or that the flags ask for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    /// `None` is the view that the pane opens on.
    pub view: Option<usize>,
    pub row: usize,
}

impl Focus {
    pub fn view(self, pane: &Pane, session: &Session) -> &'static View {
        pane.views[self.view_index(pane, session)]
    }

    pub fn view_index(self, pane: &Pane, session: &Session) -> usize {
        self.view.unwrap_or_else(|| pane.first_view(session.settings(pane)))
    }
}

impl Session {
    pub fn new(panes: &[&'static Pane]) -> Self {
        Self {
            shared: Settings::default(),
            example: Example::default(),
            panes: panes.iter().map(|&pane| (pane, Settings::default())).collect(),
        }
    }

    pub fn shared(&self) -> &Settings {
        &self.shared
    }

    fn place(&self, pane: &Pane) -> usize {
        self.panes.iter().position(|(other, _)| *other == pane).expect("a pane of this session")
    }

    pub fn settings(&self, pane: &Pane) -> &Settings {
        &self.panes[self.place(pane)].1
    }

    fn settings_mut(&mut self, pane: &Pane) -> &mut Settings {
        let place = self.place(pane);
        &mut self.panes[place].1
    }

    /// The settings with their derived values, as far as those can be had.
    pub fn resolved(&self, pane: &Pane) -> Settings {
        (pane.resolve)(self.settings(pane)).unwrap_or_else(|_| self.settings(pane).clone())
    }

    /// The parameters that have an effect just now, in the order of the form.
    pub fn fields(&self, pane: &Pane) -> Vec<&'static Spec> {
        pane.specs().into_iter().filter(|spec| pane.uses(self.settings(pane), spec)).collect()
    }

    /// Sets a shared parameter in every pane that takes it.
    pub fn share(&mut self, spec: &Spec, value: Option<&Value>) {
        if self.shared.given(spec) == value {
            return;
        }
        self.shared.set(spec, value.cloned());
        for (pane, settings) in &mut self.panes {
            if pane.shares(spec) {
                (pane.form.before_edit)(settings, spec);
                settings.set(spec, value.cloned());
            }
        }
    }

    /// Replaces all of a pane's settings, if they can be used together.
    pub fn adopt(&mut self, pane: &Pane, settings: Settings) -> Result<(), Invalid> {
        (pane.resolve)(&settings)?;
        for spec in shared::all().filter(|spec| pane.shares(spec)) {
            self.share(spec, settings.given(spec));
        }
        *self.settings_mut(pane) = settings;
        self.update_linked(pane);
        Ok(())
    }

    fn update_linked(&mut self, pane: &Pane) {
        for spec in pane.form.linked {
            let value = self.settings(pane).given(spec).cloned();
            for (other, settings) in &mut self.panes {
                if other.form.linked.contains(spec) {
                    settings.set(spec, value.clone());
                }
            }
        }
    }

    /// The settings of a task: the pane's, and for the rest those of whichever pane has them.
    pub fn for_task(&self, pane: &Pane, task: &Task) -> Settings {
        let own = (pane.form.given)(self.settings(pane));
        let mut settings = Settings::default();
        for spec in (task.specs)() {
            let elsewhere = self.panes.iter().find(|(other, _)| declares(other, spec));
            let holder = if pane.takes(spec) { Some(&own) } else { elsewhere.map(|(_, settings)| settings) };
            settings.set(spec, holder.and_then(|holder| holder.given(spec)).cloned());
        }
        settings
    }

    /// Gives a value, or with `None` takes it back. A refused edit changes nothing.
    pub fn edit(&mut self, pane: &Pane, spec: &Spec, value: Option<Value>) -> Result<(), Invalid> {
        let mut edited = self.settings(pane).clone();
        if shared::contains(spec) && !pane.params.contains(&spec) {
            (pane.resolve)(&edited.with(spec, value.clone()))?;
            self.share(spec, value.as_ref());
            return Ok(());
        }
        if value.is_some() {
            (pane.form.before_edit)(&mut edited, spec);
        }
        self.adopt(pane, edited.with(spec, value))
    }

    /// Steps a parameter from its present value, given or derived.
    pub fn step(&mut self, pane: &Pane, spec: &'static Spec, direction: Direction) -> Result<(), Invalid> {
        let Some(present) = self.resolved(pane).value(spec).filter(|_| !spec.kind.is_text()) else {
            return Err(Invalid { spec, reason: text!("step-needs-typing") });
        };
        let Some(next) = spec.kind.step(&present, direction) else {
            return Err(Invalid { spec, reason: text!("step-at-the-end", range = spec.kind.range()) });
        };
        // A choice that cannot be used here must not bar the way to those behind it.
        let beyond = spec.kind.step(&next, direction).filter(|_| matches!(spec.kind, Kind::Choice(_)));
        match (self.edit(pane, spec, Some(next)), beyond) {
            (Err(_), Some(beyond)) => self.edit(pane, spec, Some(beyond)),
            (edited, _) => edited,
        }
    }

    /// Pins a pane's present settings. The oldest pin makes way for a fourth.
    pub fn pin(&mut self, pane: &Pane) {
        let settings = self.settings_mut(pane);
        let pin = settings.without_pins();
        settings.pins.retain(|other| *other != pin);
        if settings.pins.len() == MOST_PINS {
            settings.pins.remove(0);
        }
        settings.pins.push(pin);
    }

    pub fn clear_pins(&mut self, pane: &Pane) {
        self.settings_mut(pane).pins.clear();
    }

    /// Puts a pane's own parameters and the seed back to their defaults. The corpus stays open.
    pub fn reset(&mut self, pane: &Pane) {
        for spec in pane.params {
            self.settings_mut(pane).set(spec, None);
        }
        self.update_linked(pane);
        self.clear_pins(pane);
        self.share(&shared::SEED.spec, None);
    }

    /// The given parameters that have an effect, each with what would be typed after its flags.
    /// Without a pane, they are the shared ones.
    pub fn given(&self, pane: Option<&Pane>) -> Vec<(&'static Spec, Vec<String>)> {
        let (specs, settings) = match pane {
            Some(pane) => (pane.specs(), self.settings(pane)),
            None => (shared::all().collect(), &self.shared),
        };
        let typed = |spec: &'static Spec| Some((spec, spec.kind.each_typed(settings.given(spec)?)));
        let has_effect = |spec: &&Spec| pane.map_or(settings.uses(spec), |pane| pane.uses(settings, spec));
        specs.into_iter().filter(has_effect).filter_map(typed).collect()
    }
}

/// Another pane may have a parameter of the same name that means something else.
fn declares(pane: &Pane, spec: &Spec) -> bool {
    pane.params.iter().any(|&own| std::ptr::eq(own, spec))
}
