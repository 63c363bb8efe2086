//! What was typed into the walk-throughs. It stays until it is reset, from one walk-through to the
//! next and through the steps of a lesson.

use std::ptr;

use super::param::{Kind, Settings, Spec, Value};

#[derive(Clone, Debug, Default)]
pub struct Example {
    /// Two walk-throughs share a value only if they share its very declaration: the k of one is not
    /// the L of another, though both are `--hashes`.
    values: Vec<(&'static Spec, Value)>,
    /// The pieces that were typed one by one onto a list, such as the words of a filter.
    pub added: Vec<String>,
}

impl PartialEq for Example {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Example {
    pub fn set(&mut self, spec: &'static Spec, value: Option<Value>) {
        self.values.retain(|(other, _)| !ptr::eq(*other, spec));
        self.values.extend(value.map(|value| (spec, value)));
    }

    /// Whether any of these holds a text that was typed.
    pub fn has_text_in(&self, specs: &[&'static Spec]) -> bool {
        self.values.iter().any(|&(spec, _)| spec.kind.is_text() && is_among(spec, specs))
    }

    /// The settings of a walk-through with these parameters, with what was typed laid over them.
    pub fn over(&self, base: &Settings, specs: &[&'static Spec]) -> Settings {
        let mut settings = base.clone();
        for (spec, value) in self.values.iter().filter(|(spec, _)| is_among(spec, specs)) {
            settings.set(spec, value.clone());
        }
        settings
    }

    /// What goes on to a lesson's next step: the texts. Numbers are each step's own.
    #[must_use]
    pub fn carried(&self) -> Self {
        let mut carried = self.clone();
        carried.values.retain(|(spec, _)| matches!(spec.kind, Kind::Text(_)));
        carried
    }

    pub fn reset(&mut self, specs: &[&'static Spec]) {
        self.values.retain(|&(spec, _)| !is_among(spec, specs));
        if specs.iter().any(|spec| matches!(spec.kind, Kind::Texts(_))) {
            self.added.clear();
        }
    }
}

fn is_among(spec: &Spec, specs: &[&'static Spec]) -> bool {
    specs.iter().any(|&other| ptr::eq(other, spec))
}
