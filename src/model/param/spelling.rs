//! A value written out, to be typed again or to be shown.

use super::kind::{AND, Kind, Number};
use super::value::Value;
use crate::words::symbols::verbatim;
use crate::words::{read, show};

impl Kind {
    /// A value as shown, kept from `--ascii` if it is free text.
    pub fn marked(&self, shown: String) -> String {
        if matches!(self, Self::Text(..) | Self::Texts(..)) { verbatim(&shown) } else { shown }
    }

    /// What [`read_all`](Self::read_all) would read as this value.
    pub fn each_typed(self, value: &Value) -> Vec<String> {
        match (self, value) {
            (Self::Texts(_), Value::List(texts)) => texts.iter().map(|text| self.typed(text)).collect(),
            _ => vec![self.typed(value)],
        }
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
}
