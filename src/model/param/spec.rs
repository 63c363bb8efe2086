//! The declaration of a parameter.

use std::marker::PhantomData;

use super::choice::Choice;
use super::kind::PATH;
use super::kind::{AND, Kind};
use super::value::Value;
use crate::words::{Key, Text, text};

/// A parameter whose value is read as a `T`. One without a default is an `Option`.
pub struct Param<T> {
    pub spec: Spec,
    value: PhantomData<fn() -> T>,
}

#[derive(Debug)]
pub struct Spec {
    /// The flag and lesson key.
    pub name: &'static str,
    /// The name in the form.
    pub label: Key,
    /// Its letter in formulas, if it has one.
    pub symbol: Option<&'static str>,
    pub kind: Kind,
    /// As it would be typed.
    pub default: Option<&'static str>,
    pub help: Key,
    pub applies: Applies,
}

/// When a parameter has any effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Applies {
    Always,
    ToGenerated,
    ToData,
    /// Only if the parameter of this name is given.
    With(&'static str),
    Without(&'static str),
}

impl<T> Param<T> {
    /// `label` and `help` name messages.
    pub const fn new(name: &'static str, label: &'static str, kind: Kind, help: &'static str) -> Self {
        Self {
            spec: Spec {
                name,
                label: Key::new(label),
                symbol: None,
                kind,
                default: None,
                help: Key::new(help),
                applies: Applies::Always,
            },
            value: PhantomData,
        }
    }

    pub const fn default(mut self, typed: &'static str) -> Self {
        self.spec.default = Some(typed);
        self
    }

    pub const fn symbol(mut self, symbol: &'static str) -> Self {
        self.spec.symbol = Some(symbol);
        self
    }

    pub const fn applies(mut self, applies: Applies) -> Self {
        self.spec.applies = applies;
        self
    }

    /// A refusal of this parameter's value.
    pub fn invalid(&'static self, reason: impl Into<Text>) -> Invalid {
        Invalid { spec: &self.spec, reason: reason.into() }
    }
}

impl<T: Choice> Param<T> {
    pub const fn choice(name: &'static str, label: &'static str, help: &'static str) -> Self {
        Self::new(name, label, Kind::Choice(T::NAMES), help)
    }
}

impl Spec {
    pub fn is_path(&self) -> bool {
        matches!(self.kind, Kind::Texts(PATH))
    }

    /// A value as a form shows it. Of a path, the end says the most.
    pub fn in_brief(&self, value: &Value) -> Text {
        let end = |path: &String| path.rsplit('/').find(|part| !part.is_empty()).unwrap_or(path).to_owned();
        match self.kind {
            _ if self.is_path() => {
                Text::user(self.kind.each_typed(value).iter().map(end).collect::<Vec<_>>().join(AND))
            }
            kind if kind.is_text() => Text::user(kind.shown(value)),
            kind => kind.shown(value).into(),
        }
    }

    pub fn default_value(&self) -> Option<Value> {
        self.default.map(|typed| self.kind.read(typed).expect("a default within its own range"))
    }

    pub fn read_all(&'static self, typed: &[impl AsRef<str>]) -> Result<Option<Value>, Invalid> {
        self.kind.read_all(typed).map_err(|reason| Invalid { spec: self, reason: reason.into() })
    }
}

/// Parameters of one name are one flag, though panes may give it different defaults.
impl PartialEq for Spec {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// A value that cannot be used, with the parameter to change.
#[derive(Clone, Debug, PartialEq)]
pub struct Invalid {
    pub spec: &'static Spec,
    pub reason: Text,
}

impl Invalid {
    pub fn text(&self) -> Text {
        text!("invalid-flag", flag = self.spec.name, reason = &self.reason)
    }
}
