//! Parameters. Each is declared once, as a [`Param`]; its flag, form field, lesson key, checking
//! and line in the docs all follow from that.

mod choice;
mod kind;
mod parse;
mod settings;
pub mod shared;
mod spec;
mod spelling;
mod step;
mod value;

pub(crate) use choice::choices;
pub use choice::{Auto, Choice};
pub use kind::{AND, Kind, Number, Step};
pub use settings::Settings;
pub use spec::{Applies, Invalid, Param, Spec};
pub use step::Direction;
pub use value::Value;
