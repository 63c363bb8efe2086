//! From what was typed to a value, or to the reason why it is none.

use super::kind::{Kind, Number};
use super::value::Value;
use crate::words::read::{self, Unreadable};
use crate::words::{Text, text};

/// The most values in a list.
const LONGEST_LIST: usize = 16;

#[derive(Clone, Debug)]
pub enum Refusal {
    Unreadable { typed: String, why: Unreadable, wanted: Number },
    OutOfRange { typed: String, wanted: Number },
    NotAChoice { typed: String, wanted: Kind },
    Empty,
    ListLength,
    LeadingZero { typed: String },
    InList(Box<Refusal>),
}

impl From<Refusal> for Text {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Unreadable { typed, why, wanted } => {
                text!("refusal-unreadable", reason = why.text(&typed), range = wanted.range())
            }
            Refusal::OutOfRange { typed, wanted } => {
                text!("refusal-out-of-range", typed = Self::user(typed.trim()), range = wanted.range())
            }
            Refusal::NotAChoice { typed, wanted } => {
                text!("refusal-not-a-choice", typed = Self::user(typed), range = wanted.range())
            }
            Refusal::Empty => text!("refusal-empty"),
            Refusal::ListLength => text!("refusal-list-length", most = LONGEST_LIST),
            Refusal::LeadingZero { typed } => text!("refusal-leading-zero", typed = Self::user(typed)),
            Refusal::InList(refusal) => text!("refusal-in-list", reason = *refusal),
        }
    }
}

impl Kind {
    pub fn read(self, typed: &str) -> Result<Value, Refusal> {
        match self {
            Self::One(number) => number.read(typed),
            Self::List(number) => {
                let parts = typed.split([',', ' ']).filter(|part| !part.is_empty());
                let values = parts.map(|part| number.read_in_list(part)).collect::<Result<Vec<_>, _>>()?;
                match values.len() {
                    1..=LONGEST_LIST => Ok(Value::List(values)),
                    _ => Err(Refusal::ListLength),
                }
            }
            Self::Choice(names) => match names.iter().find(|name| name.eq_ignore_ascii_case(typed.trim())) {
                Some(&name) => Ok(Value::Text(name.to_owned())),
                None => Err(Refusal::NotAChoice { typed: typed.to_owned(), wanted: self }),
            },
            Self::Switch => match typed.trim().to_lowercase().as_str() {
                "yes" | "true" => Ok(Value::Switch(true)),
                "no" | "false" => Ok(Value::Switch(false)),
                _ => Err(Refusal::NotAChoice { typed: typed.to_owned(), wanted: self }),
            },
            Self::Text(_) | Self::Texts(_) if typed.is_empty() => Err(Refusal::Empty),
            Self::Text(_) | Self::Texts(_) => Ok(Value::Text(typed.to_owned())),
        }
    }

    /// The value of a flag that was given several times. Only texts add up; else the last one counts.
    pub fn read_all(self, typed: &[impl AsRef<str>]) -> Result<Option<Value>, Refusal> {
        let mut values =
            typed.iter().map(|typed| self.read(typed.as_ref())).collect::<Result<Vec<_>, _>>()?;
        Ok(if matches!(self, Self::Texts(_)) && values.len() > 1 {
            Some(Value::List(values))
        } else {
            values.pop()
        })
    }
}

impl Number {
    fn read(self, typed: &str) -> Result<Value, Refusal> {
        let value = match self {
            Self::Count(..) => read::count(typed).map(Value::Count),
            Self::Bytes(..) => read::bytes(typed).map(Value::Count),
            Self::ExactBytes(..) => read::bytes_and_bits(typed).map(|(bytes, bits)| {
                // From 2⁵⁰ bytes up, a real number has no room for eighths.
                if bits == 0 || bytes >= 1 << 50 {
                    Value::Count(bytes)
                } else {
                    Value::Real(bytes as f64 + bits as f64 / 8.0)
                }
            }),
            Self::Positive(..) => read::real(typed).map(Value::Real),
            _ => read::rate(typed).map(Value::Real),
        };
        match value {
            Ok(value) if self.allows(&value) => Ok(value),
            Ok(_) => Err(Refusal::OutOfRange { typed: typed.to_owned(), wanted: self }),
            Err(why) => Err(Refusal::Unreadable { typed: typed.to_owned(), why, wanted: self }),
        }
    }

    /// `1,024` and `0,5` split into values that were surely not meant.
    fn read_in_list(self, typed: &str) -> Result<Value, Refusal> {
        let read = match typed.as_bytes() {
            [b'0', b'0'..=b'9', ..] => Err(Refusal::LeadingZero { typed: typed.to_owned() }),
            _ => self.read(typed),
        };
        read.map_err(|refusal| Refusal::InList(Box::new(refusal)))
    }
}
