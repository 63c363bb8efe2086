//! JSON values, opened one level at a time. What is not needed stays as it was written, so other
//! fields cost little, and no number loses digits on a way through `f64`.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::corpus::fields;
use crate::corpus::formats::escapes::unescape_json;

/// A value that is known to be well-formed.
#[derive(Clone, Copy, serde::Deserialize)]
pub struct Raw<'a>(#[serde(borrow)] &'a RawValue);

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
        self.0.get()
    }

    pub fn is_object(self) -> bool {
        self.written().starts_with('{')
    }

    pub fn is_list(self) -> bool {
        self.written().starts_with('[')
    }

    pub fn object(self) -> Option<Object<'a>> {
        if self.is_object() { serde_json::from_str(self.written()).ok() } else { None }
    }

    pub fn list(self) -> Option<Vec<Self>> {
        if self.is_list() { serde_json::from_str(self.written()).ok() } else { None }
    }

    pub fn record(self) -> Record<'a> {
        self.object().map_or(Record::Bare(self), Record::Object)
    }

    /// What stands between the quotes of a string.
    pub fn quoted(self) -> Option<&'a str> {
        self.written().strip_prefix('"')?.strip_suffix('"')
    }

    /// A string's text, nothing for `null`, and anything else as it is written.
    pub fn text(self) -> Cow<'a, str> {
        let written = self.written();
        match self.quoted() {
            Some(plain) if memchr::memchr(b'\\', plain.as_bytes()).is_none() => plain.into(),
            Some(escaped) => {
                let mut text = String::with_capacity(escaped.len());
                unescape_json(escaped, &mut text);
                text.into()
            }
            None if written == "null" => "".into(),
            None => written.into(),
        }
    }
}

impl<'a> Object<'a> {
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

impl<'de: 'a, 'a> Deserialize<'de> for Object<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ObjectVisitor)
    }
}

struct ObjectVisitor;

impl<'de> de::Visitor<'de> for ObjectVisitor {
    type Value = Object<'de>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::with_capacity(8);
        while let Some(member) = map.next_entry()? {
            members.push(member);
        }
        Ok(Object(members))
    }
}

/// Asked for bytes, the parser lets half a surrogate pair through, which it refuses in a string.
impl<'de: 'a, 'a> Deserialize<'de> for Name<'a> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_bytes(NameVisitor)
    }
}

struct NameVisitor;

impl<'de> de::Visitor<'de> for NameVisitor {
    type Value = Name<'de>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a string")
    }

    fn visit_borrowed_bytes<E: de::Error>(self, bytes: &'de [u8]) -> Result<Self::Value, E> {
        Ok(Name(decoded(bytes)))
    }

    fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Self::Value, E> {
        Ok(Name(decoded(bytes).into_owned().into()))
    }
}

fn decoded(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode_without_bom_handling(bytes).0
}
