//! Which copy is kept: the order in which the documents take their turns.

use std::cmp::{Ordering, Reverse};

use rayon::prelude::*;

use super::error::Error;
use crate::corpus::{Body, Note, Purpose, Strings};

/// What people write where a field has no value.
const NO_VALUE: [&str; 7] = ["nan", "na", "n/a", "null", "none", "nat", "-"];

/// Which of several copies is kept. Of equals, it is the first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Prefer {
    /// The first in the input.
    #[default]
    First,
    /// The last in the input.
    Last,
    /// The one with the most characters.
    Longest,
    /// The one with the greatest value in this field. Numbers compare as numbers, and other values as
    /// text. A record without a value comes last.
    Max(String),
    /// The one with the least value in this field.
    Min(String),
}

impl Prefer {
    /// The field that must be read beside the text.
    pub(crate) fn note(&self) -> Option<Note> {
        match self {
            Self::Max(field) | Self::Min(field) => {
                Some(Note { field: field.clone(), purpose: Purpose::Preference })
            }
            Self::First | Self::Last | Self::Longest => None,
        }
    }
}

/// The document of each turn.
#[derive(Clone, Debug)]
pub struct Order(pub(super) Vec<u32>);

impl Order {
    /// The turn of each document.
    pub(super) fn turns(&self) -> Vec<u32> {
        let mut turns = vec![0; self.0.len()];
        for (&document, turn) in self.0.iter().zip(0..) {
            turns[document as usize] = turn;
        }
        turns
    }
}

/// What decides the order, gathered while the documents pass.
pub struct Merits<'a> {
    prefer: &'a Prefer,
    documents: usize,
    lengths: Vec<u32>,
    /// While the values are all numbers, they are kept as such. Then each is its `f64` and, for a whole
    /// number too long for that, what the `f64` lacks.
    numbers: Vec<(f64, f64)>,
    a_number: Option<String>,
    texts: Strings,
}

impl<'a> Merits<'a> {
    pub fn new(prefer: &'a Prefer) -> Self {
        let texts = Strings::default();
        Self { prefer, documents: 0, lengths: Vec::new(), numbers: Vec::new(), a_number: None, texts }
    }

    /// The memory that they take, with the order that they will make.
    pub fn bytes(&self) -> u64 {
        let order = if *self.prefer == Prefer::First { 0 } else { 8 * self.documents };
        (order + size_of_val(&self.lengths[..]) + size_of_val(&self.numbers[..])) as u64 + self.texts.bytes()
    }

    /// Adds a document, with the value of its field.
    pub fn add(&mut self, body: Body, value: Option<&str>) -> Result<(), Error> {
        match self.prefer {
            Prefer::First | Prefer::Last => {}
            Prefer::Longest => self.lengths.push(body.as_str().chars().count() as u32),
            Prefer::Max(_) | Prefer::Min(_) => self.add_value(value)?,
        }
        self.documents += 1;
        Ok(())
    }

    /// As text 9 comes after 10, so a field with values of both kinds has no order that is safe.
    fn add_value(&mut self, value: Option<&str>) -> Result<(), Error> {
        let is_absent = |value: &str| NO_VALUE.iter().any(|word| word.eq_ignore_ascii_case(value));
        let Some(value) = value.map(str::trim).filter(|value| !is_absent(value)) else { return Ok(()) };
        match (value.parse::<f64>(), &self.a_number) {
            (Ok(_), _) if self.texts.len() > 0 => {
                let text = self.texts.get(self.texts.len() - 1).to_owned();
                return Err(Error::MixedField { number: value.to_owned(), text });
            }
            (Err(_), Some(number)) => {
                return Err(Error::MixedField { number: number.clone(), text: value.to_owned() });
            }
            (Ok(number), _) => {
                let rest = value.parse::<i128>().map_or(0.0, |whole| (whole - number as i128) as f64);
                self.numbers.resize(self.documents, (f64::NAN, 0.0));
                self.numbers.push((number, rest));
                self.a_number.get_or_insert_with(|| value.to_owned());
            }
            (Err(_), None) => {
                while self.texts.len() < self.documents {
                    self.texts.push("");
                }
                self.texts.push(value);
            }
        }
        Ok(())
    }

    /// Whether the field's values are compared as text.
    pub fn are_texts(&self) -> bool {
        self.texts.len() > 0
    }

    /// `None` if it is the input's order.
    pub fn order(self) -> Option<Order> {
        if *self.prefer == Prefer::First {
            return None;
        }
        let mut order: Vec<u32> = (0..self.documents as u32).collect();
        match self.prefer {
            Prefer::First => {}
            Prefer::Last => order.reverse(),
            Prefer::Longest => {
                order.par_sort_unstable_by_key(|&document| {
                    (Reverse(self.lengths[document as usize]), document)
                });
            }
            Prefer::Max(_) | Prefer::Min(_) => {
                order.par_sort_unstable_by(|&a, &b| self.compare(a as usize, b as usize).then(a.cmp(&b)));
            }
        }
        Some(Order(order))
    }

    fn compare(&self, a: usize, b: usize) -> Ordering {
        let value = |document: usize| {
            let number = self.numbers.get(document).filter(|(number, _)| !number.is_nan());
            let text = (document < self.texts.len()).then(|| self.texts.get(document));
            (number, text.filter(|text| !text.is_empty()))
        };
        let [a, b] = [a, b].map(value);
        let rising = a.partial_cmp(&b).expect("no value is NaN");
        let has_both = a != (None, None) && b != (None, None);
        if has_both && matches!(self.prefer, Prefer::Min(_)) { rising } else { rising.reverse() }
    }
}
