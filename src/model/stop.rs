//! Why an experiment has no result.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use super::param::{Invalid, Spec};
use crate::words::{Text, text};

#[derive(Clone, Debug)]
pub enum Stop {
    Cancelled,
    Invalid(Invalid),
    /// The data has a fault. Of the remedies, the likeliest comes first.
    Unreadable {
        fault: Text,
        remedies: Vec<Remedy>,
    },
    /// The work is more than the budget or the audience allows.
    TooLarge(Text),
    OutOfMemory(Arc<io::Error>),
    /// With the panic's message.
    Crashed(String),
}

/// A value for a parameter, as it would be typed. An empty one takes the parameter back.
#[derive(Clone, Debug)]
pub struct Remedy {
    pub spec: &'static Spec,
    pub value: String,
}

impl Stop {
    pub fn out_of_memory(error: io::Error) -> Self {
        Self::OutOfMemory(Arc::new(error))
    }

    /// Does some work, and turns its panic into a reason.
    pub fn catching<T>(work: impl FnOnce() -> Result<T, Self>) -> Result<T, Self> {
        catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(panic.downcast_ref::<&str>().copied());
            Err(Self::Crashed(message.unwrap_or_default().to_owned()))
        })
    }

    pub fn text(&self) -> Text {
        match self {
            Self::Cancelled => text!("stop-cancelled"),
            Self::Invalid(invalid) => invalid.text(),
            Self::Unreadable { fault: text, .. } | Self::TooLarge(text) => text.clone(),
            Self::OutOfMemory(error) => text!("stop-out-of-memory", cause = error.to_string()),
            Self::Crashed(message) => text!("stop-crashed", cause = message),
        }
    }
}

impl From<Invalid> for Stop {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

/// The error of a library call whose only I/O is allocation, and whose callback may stop it.
pub struct Allocating(pub Stop);

impl From<io::Error> for Allocating {
    fn from(error: io::Error) -> Self {
        Self(Stop::out_of_memory(error))
    }
}

impl From<Allocating> for Stop {
    fn from(Allocating(stop): Allocating) -> Self {
        stop
    }
}
