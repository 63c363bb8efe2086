//! What a parameter may hold.

use super::value::Value;
use crate::words::{Text, show, text};

/// What stands between several texts on one line. Paths and names often hold commas.
pub const AND: &str = " + ";

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    One(Number),
    List(Number),
    Choice(&'static [&'static str]),
    Switch,
    /// Free text, with the word that stands for it in the help.
    Text(&'static str),
    /// One text or several. The flag is repeated, and the form has [`AND`] between them.
    Texts(&'static str),
}

/// A kind of number, with its range and step.
#[derive(Clone, Copy, Debug)]
pub enum Number {
    Count(u64, u64, Step),
    Bytes(u64, u64),
    /// Bytes that are exact to the bit: `100 bits` is the real number 12.5.
    ExactBytes(u64, u64),
    /// From 0 to 1, both allowed.
    Share(Step),
    /// Above 0, up to 1.
    Similarity(Step),
    /// Strictly between 0 and 1, and shown as a percentage.
    Rate(Step),
    /// Above 0, up to a limit.
    Positive(f64, Step),
}

/// How far an arrow key moves a number.
#[derive(Clone, Copy, Debug)]
pub enum Step {
    /// To the next whole number.
    One,
    /// To the next multiple of 1/n.
    Parts(u32),
    Doubling,
    /// 1, 2, 5, 10, 20 and so on.
    Decades,
    Ladder(&'static [f64]),
}

pub const PATH: &str = "PATH";

impl Kind {
    /// Files or folders.
    pub const PATHS: Self = Self::Texts(PATH);

    pub const fn count(least: u64, most: u64, step: Step) -> Self {
        Self::One(Number::Count(least, most, step))
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Text(_) | Self::Texts(_))
    }

    /// The allowed values, in words.
    pub fn range(self) -> Text {
        match self {
            Self::One(number) => number.range(),
            Self::List(number) => text!("range-list", range = number.range()),
            Self::Choice(names) => Text::or(names.iter().copied()),
            Self::Switch => Text::or(["yes", "no"]),
            Self::Text(_) => text!("range-text"),
            Self::Texts(_) => text!("range-texts"),
        }
    }

    /// The word that stands for a value in the help.
    pub fn placeholder(self) -> &'static str {
        match self {
            Self::One(Number::Count(..)) => "N",
            Self::One(Number::Bytes(..) | Number::ExactBytes(..)) => "SIZE",
            Self::One(Number::Rate(_)) => "RATE",
            Self::One(_) => "X",
            Self::List(_) => "LIST",
            Self::Choice(_) => "NAME",
            Self::Switch => "yes|no",
            Self::Text(word) | Self::Texts(word) => word,
        }
    }
}

impl Number {
    pub(super) fn allows(self, value: &Value) -> bool {
        match (self, value) {
            (
                Self::Count(least, most, _) | Self::Bytes(least, most) | Self::ExactBytes(least, most),
                Value::Count(count),
            ) => (least..=most).contains(count),
            (Self::ExactBytes(least, most), &Value::Real(bytes)) => (least..most).contains(&(bytes as u64)),
            (Self::Share(_), Value::Real(share)) => (0.0..=1.0).contains(share),
            (Self::Similarity(_), &Value::Real(share)) => share > 0.0 && share <= 1.0,
            (Self::Rate(_), &Value::Real(rate)) => rate > 0.0 && rate < 1.0,
            (Self::Positive(most, _), &Value::Real(real)) => real > 0.0 && real <= most,
            _ => false,
        }
    }

    pub(super) fn range(self) -> Text {
        let count = |count: u64| {
            if count == i64::MAX as u64 { "2⁶³ − 1".to_owned() } else { show::count(count) }
        };
        let bytes = |bytes: u64| show::binary_bytes(bytes as f64);
        let between = |least: String, most: String| text!("range-between", least = least, most = most);
        let up_to = |most: String| text!("range-up-to", most = most);
        match self {
            Self::Count(least, most, _) => between(least.to_string(), count(most)),
            Self::Bytes(least, most) | Self::ExactBytes(least, most) => between(bytes(least), bytes(most)),
            Self::Share(_) => between(count(0), count(1)),
            Self::Similarity(_) => up_to(count(1)),
            Self::Rate(_) => text!("range-rate"),
            Self::Positive(most, _) if most >= 1.0 => up_to(count(most as u64)),
            Self::Positive(most, _) => up_to(most.to_string()),
        }
    }
}
