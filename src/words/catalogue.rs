//! One language's messages. Parsing them all would take longer than most reports do, so each is parsed
//! when it is first said. No message can therefore quote another.

use std::sync::Mutex;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use foldhash::{HashMap, HashMapExt};

use super::show;

pub struct Catalogue {
    source: &'static str,
    /// Where each message starts in the source.
    starts: HashMap<&'static str, usize>,
    parsed: Mutex<FluentBundle<FluentResource>>,
}

impl Catalogue {
    pub fn new(code: &str, source: &'static str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language's code")]);
        // The marks that isolate right-to-left text would reach the terminal.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(show::count(number.value as u64)),
            _ => None,
        }));
        let mut starts = HashMap::with_capacity(source.len() / 64);
        for start in memchr::memchr_iter(b'\n', source.as_bytes()).map(|end| end + 1) {
            let line = &source[start..];
            if line.starts_with(char::is_alphabetic)
                && let Some((id, _)) = line.split_once(' ')
            {
                starts.insert(id, start);
            }
        }
        Self { source, starts, parsed: Mutex::new(bundle) }
    }

    pub fn say(&self, id: &str, arguments: &FluentArgs) -> String {
        let mut bundle = self.parsed.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        if !bundle.has_message(id)
            && let Some(message) = self.parse(id)
        {
            bundle.add_resource_overriding(message);
        }
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message is called {id:?}");
            return id.to_owned();
        };
        let mut errors = Vec::new();
        let said = bundle.format_pattern(pattern, Some(arguments), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        said
    }

    /// A message is the line that starts with its name, and the indented or empty ones after it.
    fn parse(&self, id: &str) -> Option<FluentResource> {
        let mut lines = self.source[*self.starts.get(id)?..].split_inclusive('\n');
        let mut message = lines.next()?.to_owned();
        message.extend(lines.take_while(|line| line.starts_with([' ', '\r', '\n'])));
        FluentResource::try_new(message).ok()
    }

    /// Parses the whole source, and each message alone.
    #[cfg(test)]
    pub fn check(&self) {
        let whole = FluentResource::try_new(self.source.to_owned()).unwrap();
        let mut ids: Vec<&str> = self.starts.keys().copied().collect();
        ids.sort_by_key(|id| self.starts[id]);
        assert_eq!(ids.len(), whole.entries().count());
        for (id, entry) in ids.iter().zip(whole.entries()) {
            assert_eq!(Vec::from_iter(self.parse(id).unwrap().entries()), [entry], "{id}");
        }
    }
}
