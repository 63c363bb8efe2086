//! What a parameter may hold, and how it is typed and shown.

use super::{Step, Value};
use crate::words::symbols::verbatim;
use crate::words::{read, show};

/// The most values in a list.
const LONGEST_LIST: usize = 16;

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

impl Kind {
    /// A value as shown, kept from `--ascii` if it is free text.
    pub fn marked(&self, shown: String) -> String {
        if matches!(self, Self::Text(..) | Self::Texts(..)) { verbatim(&shown) } else { shown }
    }

    pub const fn count(least: u64, most: u64, step: Step) -> Self {
        Self::One(Number::Count(least, most, step))
    }

    pub fn read(self, typed: &str) -> Result<Value, String> {
        match self {
            Self::One(number) => number.read(typed),
            Self::List(number) => {
                let parts = typed.split([',', ' ']).filter(|part| !part.is_empty());
                let values = parts.map(|part| number.read_in_list(part)).collect::<Result<Vec<_>, _>>()?;
                match values.len() {
                    1..=LONGEST_LIST => Ok(Value::List(values)),
                    _ => Err(format!("give from 1 to {LONGEST_LIST} values, with commas between them")),
                }
            }
            Self::Choice(names) => match names.iter().find(|name| name.eq_ignore_ascii_case(typed.trim())) {
                Some(&name) => Ok(Value::Text(name.to_owned())),
                None => Err(format!("“{typed}” is not {}", self.range())),
            },
            Self::Switch => match typed.trim().to_lowercase().as_str() {
                "yes" | "true" => Ok(Value::Switch(true)),
                "no" | "false" => Ok(Value::Switch(false)),
                _ => Err(format!("“{typed}” is not {}", self.range())),
            },
            Self::Text(_) | Self::Texts(_) if typed.is_empty() => Err("it must not be empty".to_owned()),
            Self::Text(_) | Self::Texts(_) => Ok(Value::Text(typed.to_owned())),
        }
    }

    /// The value of a flag that was given several times. Only texts add up; else the last one counts.
    pub fn read_all(self, typed: &[impl AsRef<str>]) -> Result<Option<Value>, String> {
        let mut values =
            typed.iter().map(|typed| self.read(typed.as_ref())).collect::<Result<Vec<_>, _>>()?;
        Ok(if matches!(self, Self::Texts(_)) && values.len() > 1 {
            Some(Value::List(values))
        } else {
            values.pop()
        })
    }

    /// What [`read_all`](Self::read_all) would read as this value.
    pub fn each_typed(self, value: &Value) -> Vec<String> {
        match (self, value) {
            (Self::Texts(_), Value::List(texts)) => texts.iter().map(|text| self.typed(text)).collect(),
            _ => vec![self.typed(value)],
        }
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Text(_) | Self::Texts(_))
    }

    /// The value as it would be typed. Reading it back gives the same value exactly.
    pub fn typed(self, value: &Value) -> String {
        match (self, value) {
            (Self::List(number), Value::List(values)) => {
                values.iter().map(|value| Self::One(number).typed(value)).collect::<Vec<_>>().join(",")
            }
            (Self::One(Number::ExactBytes(..)), Value::Real(bytes)) => format!("{}bits", 8.0 * bytes),
            (Self::One(Number::Bytes(..) | Number::ExactBytes(..)), Value::Count(bytes)) => {
                let spellings = [show::binary_bytes(*bytes as f64), show::bytes(*bytes as f64)];
                let exact = spellings
                    .into_iter()
                    .filter(|text| read::bytes(text) == Ok(*bytes))
                    .min_by_key(String::len);
                exact.map_or_else(|| bytes.to_string(), |text| text.replace(' ', ""))
            }
            (Self::One(Number::Rate(_)), Value::Real(rate))
                if read::rate(&show::brief_rate(*rate)) == Ok(*rate) =>
            {
                show::brief_rate(*rate)
            }
            (_, Value::Count(count)) => show::short_count(*count),
            (_, Value::Real(real)) if *real != 0.0 && *real < 1e-5 => format!("{real:e}"),
            (_, Value::Real(real)) => real.to_string(),
            (_, Value::Switch(on)) => (if *on { "yes" } else { "no" }).to_owned(),
            (_, Value::Text(text)) => text.clone(),
            (_, Value::List(texts)) => {
                texts.iter().map(|text| self.typed(text)).collect::<Vec<_>>().join(AND)
            }
        }
    }

    /// The value as the form shows it, rounded where it is long.
    pub fn shown(self, value: &Value) -> String {
        match (self, value) {
            (Self::One(Number::ExactBytes(..)), Value::Real(bytes)) => format!("{} bits", 8.0 * bytes),
            (Self::One(Number::Bytes(..) | Number::ExactBytes(..)), Value::Count(bytes)) => {
                match self.typed(value) {
                    typed if typed.ends_with('B') && !typed.ends_with("iB") => show::bytes(*bytes as f64),
                    _ => show::binary_bytes(*bytes as f64),
                }
            }
            (Self::One(Number::Rate(_)), Value::Real(rate)) => show::brief_rate(*rate),
            (_, Value::Real(real)) => show::brief(*real, 4),
            (_, Value::Count(count)) if *count >= 10_000 && self.typed(value) == count.to_string() => {
                show::count(*count)
            }
            _ => self.typed(value),
        }
    }

    /// The allowed values, in words.
    pub fn range(self) -> String {
        match self {
            Self::One(number) => number.range(),
            Self::List(number) => format!("a list, each {}", number.range()),
            Self::Choice(names) => show::listed(names, "or"),
            Self::Switch => "yes or no".to_owned(),
            Self::Text(_) => "text".to_owned(),
            Self::Texts(_) => "text; repeatable".to_owned(),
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
    fn read(self, typed: &str) -> Result<Value, String> {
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
            Ok(_) => Err(format!("{} is out of range; it must be {}", typed.trim(), self.range())),
            Err(reason) => Err(format!("{reason}; it must be {}", self.range())),
        }
    }

    /// `1,024` and `0,5` split into values that were surely not meant.
    fn read_in_list(self, typed: &str) -> Result<Value, String> {
        let read = match typed.as_bytes() {
            [b'0', b'0'..=b'9', ..] => Err(format!("“{typed}” starts with 0")),
            _ => self.read(typed),
        };
        read.map_err(|reason| format!("{reason} (in a list, commas only separate values)"))
    }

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

    fn range(self) -> String {
        let count = |count: u64| {
            if count == i64::MAX as u64 { "2⁶³ − 1".to_owned() } else { show::count(count) }
        };
        match self {
            Self::Count(least, most, _) => format!("from {least} to {}", count(most)),
            Self::Bytes(least, most) | Self::ExactBytes(least, most) => {
                format!("from {} to {}", show::binary_bytes(least as f64), show::binary_bytes(most as f64))
            }
            Self::Share(_) => "from 0 to 1".to_owned(),
            Self::Similarity(_) => "above 0 and at most 1".to_owned(),
            Self::Rate(_) => "above 0 and below 1".to_owned(),
            Self::Positive(most, _) if most >= 1.0 => format!("above 0 and at most {}", count(most as u64)),
            Self::Positive(most, _) => format!("above 0 and at most {most}"),
        }
    }
}
