//! The languages, and the putting of a text into one.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::show;
use super::text::{Argument, COMMA, Key, NEXT_SENTENCE, Text};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// Simplified.
    Chinese,
}

type Catalogue = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| catalogue(Language::English, include_str!(concat!(env!("OUT_DIR"), "/en.ftl"))));
static CHINESE: LazyLock<Catalogue> =
    LazyLock::new(|| catalogue(Language::Chinese, include_str!(concat!(env!("OUT_DIR"), "/zh.ftl"))));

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
        let Some(pattern) = catalogue.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message is called {id:?}");
            return id.to_owned();
        };
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (name, argument) in arguments {
            match argument {
                Argument::Count(count) if count <= LARGEST_EXACT => values.set(name, count),
                Argument::Count(count) => values.set(name, show::count(count)),
                Argument::Text(text) => values.set(name, self.say(text)),
            }
        }
        let mut errors = Vec::new();
        let said = catalogue.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        said
    }
}

fn catalogue(language: Language, messages: &str) -> Catalogue {
    let mut catalogue = Catalogue::new_concurrent(vec![language.code().parse().expect("a language's code")]);
    // The marks that isolate right-to-left text would reach the terminal.
    catalogue.set_use_isolating(false);
    catalogue.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(show::count(number.value as u64)),
        _ => None,
    }));
    let messages = FluentResource::try_new(messages.to_owned()).map_err(|(_, errors)| errors);
    catalogue.add_resource(messages.expect("well-formed messages")).expect("no message twice");
    catalogue
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_are_joined_as_each_language_does() {
        let list = Text::and(["a", "b", "c"]);
        assert_eq!(Language::ALL.map(|language| language.say(&list)), ["a, b and c", "a、b 和 c"]);
        assert_eq!(Language::English.say(Text::or(["a"])), "a");
    }
}
