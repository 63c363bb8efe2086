//! The values that were given. Whatever is absent has its default, or is derived.

use std::collections::BTreeMap;

use super::value::FromValue;
use super::{Applies, Param, Spec, Value, shared};
use crate::words::Text;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    values: BTreeMap<&'static str, Value>,
    /// The settings of the runs that are pinned beside this one.
    pub pins: Vec<Settings>,
}

impl Spec {
    /// `L = 64`.
    pub fn with_value(&self, settings: &Settings) -> Text {
        let name = self.symbol.map_or(self.label.into(), Text::from);
        let value = settings.value(self).map_or("–".into(), |value| self.in_brief(&value));
        Text::Joined(vec![name, " = ".into(), value])
    }
}

impl Settings {
    pub fn get<T: FromValue>(&self, param: &Param<T>) -> T {
        T::from_value(self.value(&param.spec).as_ref()).expect("a parameter's kind fits its type")
    }

    /// The given value, or else the default.
    pub fn value(&self, spec: &Spec) -> Option<Value> {
        self.given(spec).cloned().or_else(|| spec.default_value())
    }

    pub fn given(&self, spec: &Spec) -> Option<&Value> {
        self.values.get(spec.name)
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn has(&self, spec: &Spec) -> bool {
        self.values.contains_key(spec.name)
    }

    /// Gives a value, or with `None` takes it back.
    pub fn set(&mut self, spec: &Spec, value: impl Into<Option<Value>>) {
        match value.into() {
            Some(value) => self.values.insert(spec.name, value),
            None => self.values.remove(spec.name),
        };
    }

    #[must_use]
    pub fn with(mut self, spec: &Spec, value: impl Into<Option<Value>>) -> Self {
        self.set(spec, value);
        self
    }

    pub fn without_pins(&self) -> Self {
        Self { values: self.values.clone(), pins: Vec::new() }
    }

    /// Whether the parameter has any effect here.
    pub fn uses(&self, spec: &Spec) -> bool {
        match spec.applies {
            Applies::Always => true,
            Applies::ToData => self.has(&shared::DATA.spec),
            Applies::ToGenerated => !self.has(&shared::DATA.spec),
            Applies::With(other) => self.values.contains_key(other),
            Applies::Without(other) => !self.values.contains_key(other),
        }
    }
}
