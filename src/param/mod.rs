//! Parameters. Each is declared once, as a [`Param`]; its flag, form field, lesson key, checking
//! and line in the docs all follow from that.

mod kind;
mod settings;
pub mod shared;
mod step;
mod value;

use std::marker::PhantomData;

pub use kind::{AND, Kind, Number};
pub use settings::Settings;
pub use step::{Direction, Step};
pub use value::Value;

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
    pub label: &'static str,
    pub kind: Kind,
    /// As it would be typed.
    pub default: Option<&'static str>,
    pub help: &'static str,
    pub applies: Applies,
}

/// When a parameter has any effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Applies {
    Always,
    ToGenerated,
    ToData,
}

impl<T> Param<T> {
    pub const fn new(name: &'static str, label: &'static str, kind: Kind, help: &'static str) -> Self {
        Self {
            spec: Spec { name, label, kind, default: None, help, applies: Applies::Always },
            value: PhantomData,
        }
    }

    pub const fn default(mut self, typed: &'static str) -> Self {
        self.spec.default = Some(typed);
        self
    }

    pub const fn applies(mut self, applies: Applies) -> Self {
        self.spec.applies = applies;
        self
    }

    /// A refusal of this parameter's value.
    pub fn invalid(&self, reason: impl Into<String>) -> Invalid {
        Invalid { name: self.spec.name, reason: reason.into() }
    }
}

impl Spec {
    pub fn default_value(&self) -> Option<Value> {
        self.default.map(|typed| self.kind.read(typed).expect("a default within its own range"))
    }

    pub fn read_all(&self, typed: &[impl AsRef<str>]) -> Result<Option<Value>, Invalid> {
        self.kind.read_all(typed).map_err(|reason| Invalid { name: self.name, reason })
    }

    pub fn read(&self, typed: &str) -> Result<Value, Invalid> {
        self.kind.read(typed).map_err(|reason| Invalid { name: self.name, reason })
    }
}

/// A value that cannot be used, with the parameter to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("--{name}: {reason}")]
pub struct Invalid {
    pub name: &'static str,
    pub reason: String,
}
