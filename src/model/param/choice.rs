//! Parameters that are one of a few things, each held as a value of its own type.

use super::value::{FromValue, Value};
use crate::corpus::{Input, Signs, Unit};

pub trait Choice: Copy + PartialEq + 'static {
    /// The names as they are typed, and the value of each.
    const NAMES: &'static [&'static str];
    const VALUES: &'static [Self];

    fn name(self) -> &'static str {
        Self::NAMES[Self::VALUES.iter().position(|&value| value == self).expect("every value has a name")]
    }

    fn value(self) -> Value {
        Value::Text(self.name().to_owned())
    }
}

impl<T: Choice> FromValue for T {
    fn from_value(value: Option<&Value>) -> Option<Self> {
        let Some(Value::Text(typed)) = value else { return None };
        Self::NAMES.iter().position(|name| name == typed).map(|place| Self::VALUES[place])
    }
}

/// Gives a type's values their names: `choices!(Unit { "word" => Unit::Word, … })`.
macro_rules! choices {
    ($type:ty { $($name:literal => $value:expr),* $(,)? }) => {
        impl $crate::model::param::Choice for $type {
            const NAMES: &'static [&'static str] = &[$($name),*];
            const VALUES: &'static [Self] = &[$($value),*];
        }
    };
}
pub(crate) use choices;

/// A choice that may be left to the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Auto<T>(pub Option<T>);

choices!(Auto<bool> { "auto" => Auto(None), "yes" => Auto(Some(true)), "no" => Auto(Some(false)) });
choices!(Unit { "word" => Unit::Word, "char" => Unit::Char });
choices!(Signs { "symbols" => Signs::Symbols, "none" => Signs::None, "all" => Signs::All });
choices!(Auto<Input> {
    "auto" => Auto(None),
    "lines" => Auto(Some(Input::Lines)),
    "jsonl" => Auto(Some(Input::Json)),
    "csv" => Auto(Some(Input::Csv)),
    "parquet" => Auto(Some(Input::Parquet)),
    "files" => Auto(Some(Input::Files)),
});
