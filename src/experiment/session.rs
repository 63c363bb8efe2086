//! The parameters of every pane, and the rules for changing them.

use super::{PANES, Pane, retrieval};
use crate::param::{Direction, Invalid, Kind, Settings, Spec, Value, shared};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Session {
    /// Each pane has its own copy of the shared parameters that it takes.
    panes: [Settings; PANES.len()],
}

impl Session {
    pub fn settings(&self, pane: &Pane) -> &Settings {
        &self.panes[pane.index()]
    }

    /// The settings with their derived values, as far as those can be had.
    pub fn resolved(&self, pane: &Pane) -> Settings {
        (pane.resolve)(self.settings(pane)).unwrap_or_else(|_| self.settings(pane).clone())
    }

    /// The parameters that have an effect just now, in the order of the form.
    pub fn fields(&self, pane: &Pane) -> Vec<&'static Spec> {
        pane.specs().into_iter().filter(|spec| self.settings(pane).uses(spec)).collect()
    }

    /// Sets a shared parameter in every pane that takes it.
    pub fn share(&mut self, spec: &Spec, value: Option<&Value>) {
        let searching = &mut self.panes[retrieval::PANE.index()];
        if spec.name == shared::DATA.spec.name && searching.given(spec) != value {
            // Another corpus has other ids.
            searching.set(&retrieval::QUERY.spec, None);
        }
        for pane in PANES.into_iter().filter(|pane| pane.spec(spec.name).is_some()) {
            self.panes[pane.index()].set(spec, value.cloned());
        }
    }

    /// Replaces all of a pane's settings, if they can be used together.
    pub fn adopt(&mut self, pane: &Pane, settings: Settings) -> Result<(), Invalid> {
        (pane.resolve)(&settings)?;
        for spec in shared::all().filter(|spec| pane.spec(spec.name).is_some()) {
            self.share(spec, settings.given(spec));
        }
        self.panes[pane.index()] = settings;
        Ok(())
    }

    /// Gives a value, or with `None` takes it back. A refused edit changes nothing.
    pub fn edit(&mut self, pane: &Pane, spec: &Spec, value: Option<Value>) -> Result<(), Invalid> {
        let before = self.settings(pane);
        let room = if value.is_some() { (pane.make_room)(before, spec) } else { before.clone() };
        let edited = room.with(spec, value);
        if shared::all().all(|other| other.name != spec.name) {
            return self.adopt(pane, edited);
        }
        (pane.resolve)(&edited).map(|_| self.share(spec, edited.given(spec)))
    }

    /// Steps a parameter from its present value, given or derived.
    pub fn step(&mut self, pane: &Pane, spec: &Spec, direction: Direction) -> Result<(), Invalid> {
        let refuse = |reason| Err(Invalid { name: spec.name, reason });
        let Some(present) = self.resolved(pane).value(spec).filter(|_| !spec.kind.is_text()) else {
            return refuse("press Enter and type a value".to_owned());
        };
        let Some(next) = spec.kind.step(&present, direction) else {
            return refuse(format!("no further step; it must be {}", spec.kind.range()));
        };
        // A choice that cannot be used here must not bar the way to those behind it.
        let beyond = spec.kind.step(&next, direction).filter(|_| matches!(spec.kind, Kind::Choice(_)));
        self.edit(pane, spec, Some(next)).or_else(|refusal| match beyond {
            Some(beyond) => self.edit(pane, spec, Some(beyond)),
            None => Err(refusal),
        })
    }

    /// Puts a pane's own parameters and the seed back to their defaults. The corpus stays open.
    pub fn reset(&mut self, pane: &Pane) {
        for spec in pane.params {
            self.panes[pane.index()].set(spec, None);
        }
        self.share(&shared::SEED.spec, None);
    }

    /// The given parameters that have an effect, each with what would be typed after its flags.
    pub fn given(&self, pane: &Pane) -> Vec<(&'static Spec, Vec<String>)> {
        let typed =
            |spec: &'static Spec| Some((spec, spec.kind.each_typed(self.settings(pane).given(spec)?)));
        self.fields(pane).into_iter().filter_map(typed).collect()
    }
}
