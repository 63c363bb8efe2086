//! JSON values, opened one level at a time. What is not needed stays as it was written, so other
//! fields cost little, and no number loses digits on a way through `f64`.

use std::borrow::Cow;

use super::scan::{Scanned, Scanner, Stop};
use crate::corpus::fields;
use crate::corpus::formats::escapes::unescape_json;

/// A value that is known to be well-formed.
#[derive(Clone, Copy)]
pub struct Raw<'a>(pub Scanned<'a>);

/// A string, in which half a surrogate pair has become U+FFFD.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Name<'a>(pub Cow<'a, str>);

/// The members of an object, in their order.
pub struct Object<'a>(pub Vec<(Name<'a>, Raw<'a>)>);

/// A record, as it is met in a file.
pub enum Record<'a> {
    Object(Object<'a>),
    /// A string or a list, which is itself the document.
    Bare(Raw<'a>),
}

impl<'a> Raw<'a> {
    pub fn written(self) -> &'a str {
        self.0.written
    }

    /// Whether it holds no escape and, if it is a list or an object, no other one.
    pub fn is_plain(self) -> bool {
        self.0.is_plain
    }

    pub fn is_object(self) -> bool {
        self.written().starts_with('{')
    }

    pub fn is_list(self) -> bool {
        self.written().starts_with('[')
    }

    pub fn object(self) -> Option<Object<'a>> {
        if self.is_object() { Object::scan(&mut Scanner::new(self.written())).ok() } else { None }
    }

    pub fn list(self) -> Option<Vec<Self>> {
        if !self.is_list() {
            return None;
        }
        let mut items = Vec::new();
        Scanner::new(self.written()).items(|item| items.push(Self(item))).ok()?;
        Some(items)
    }

    pub fn record(self) -> Record<'a> {
        self.object().map_or(Record::Bare(self), Record::Object)
    }

    /// What stands between the quotes of a string.
    pub fn quoted(self) -> Option<&'a str> {
        self.written().strip_prefix('"')?.strip_suffix('"')
    }

    /// A string's text, nothing for `null`, and anything else as it is written.
    #[inline]
    pub fn text(self) -> Cow<'a, str> {
        let written = self.written();
        match self.quoted() {
            Some(plain) if self.is_plain() => plain.into(),
            Some(escaped) => unescape_json(escaped, &mut Vec::new()).to_owned().into(),
            None if written == "null" => "".into(),
            None => written.into(),
        }
    }
}

impl<'a> Object<'a> {
    #[inline]
    pub fn scan(scanner: &mut Scanner<'a>) -> Result<Self, Stop> {
        let mut members = Vec::with_capacity(8);
        scanner.members(|name, value| members.push((Name(Raw(name).text()), Raw(value))))?;
        Ok(Self(members))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.iter().map(|(name, _)| name.0.as_ref())
    }

    pub fn values(&self) -> impl Iterator<Item = Raw<'a>> {
        self.0.iter().map(|&(_, value)| value)
    }

    pub fn members(&self) -> impl Iterator<Item = (&str, Raw<'a>)> {
        self.names().zip(self.values())
    }

    /// The value at the first step of a path, and the rest of the path.
    pub fn step<'p>(&self, path: &'p str) -> Option<(Raw<'a>, &'p str)> {
        fields::step(&self.names(), path).map(|(place, rest)| (self.0[place].1, rest))
    }
}
