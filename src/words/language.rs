//! The languages, and the putting of a text into one.

use std::sync::LazyLock;

use fluent_bundle::FluentArgs;

use super::catalogue::Catalogue;
use super::show;
use super::text::{Argument, COMMA, Key, NEXT_SENTENCE, Text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// Simplified.
    Chinese,
}

static ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::new("en", include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))));
static CHINESE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::new("zh", include_str!(concat!(env!("OUT_DIR"), "/zh.ftl"))));

/// Fluent holds numbers as `f64`, which is exact up to here.
const LARGEST_EXACT: u64 = 1 << 53;

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    pub fn named(code: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// By the first of the locale's variables that is set, as POSIX has it.
    pub fn of_locale() -> Self {
        let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).unwrap_or_default();
        locale.split(['_', '-', '.']).next().and_then(Self::named).unwrap_or_default()
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn say(self, text: impl Into<Text>) -> String {
        match text.into() {
            Text::Plain(plain) => plain,
            Text::Message(key, arguments) => self.message(key, arguments),
            Text::List(last_joint, items) => self.join(items, COMMA, last_joint),
            Text::Sentences(sentences) => self.join(sentences, NEXT_SENTENCE, NEXT_SENTENCE),
            Text::Joined(pieces) => pieces.into_iter().map(|piece| self.say(piece)).collect(),
        }
    }

    fn join(self, items: Vec<Text>, joint: Key, last_joint: Key) -> String {
        let count = items.len();
        let mut joined = String::new();
        for (place, item) in items.into_iter().enumerate() {
            let key = if place + 1 == count { last_joint } else { joint };
            joined = match place {
                0 => self.say(item),
                _ => self.message(key, vec![("first", joined.into()), ("last", item.into())]),
            };
        }
        joined
    }

    fn message(self, Key(id): Key, arguments: Vec<(&'static str, Argument)>) -> String {
        let catalogue: &Catalogue = match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        };
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            match argument {
                Argument::Count(count) if count <= LARGEST_EXACT => values.set(name, count),
                Argument::Count(count) => values.set(name, show::count(count)),
                Argument::Text(text) => values.set(name, self.say(text)),
            }
        }
        catalogue.say(id, &values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_message_is_well_formed_and_found_whole() {
        ENGLISH.check();
        CHINESE.check();
    }

    #[test]
    fn lists_are_joined_as_each_language_does() {
        let list = Text::and(["a", "b", "c"]);
        assert_eq!(Language::ALL.map(|language| language.say(&list)), ["a, b and c", "a、b 和 c"]);
        assert_eq!(Language::English.say(Text::or(["a"])), "a");
    }
}
