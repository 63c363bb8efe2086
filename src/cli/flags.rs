//! The flags that were given.

use std::io::{self, Write};

use clap::ArgMatches;

use super::command::SLIDES;
use super::memory;
use crate::model::Pane;
use crate::model::param::{Applies, Invalid, Settings, Spec, Value, shared};
use crate::report::Format;
use crate::words::layout::printable;
use crate::words::symbols::Symbols;
use crate::words::{Language, Text, Voice, text};

pub struct Flags<'a> {
    /// Those before the subcommand, if there is one.
    pub before: Option<&'a ArgMatches>,
    pub matches: &'a ArgMatches,
    pub language: Language,
}

impl Flags<'_> {
    /// Every value of a flag, in the order given. A bare path counts as `--data`.
    pub fn texts(&self, name: &str) -> Vec<&str> {
        let ids: &[&str] = if name == shared::DATA.spec.name { &[name, "path"] } else { &[name] };
        let mut all = Vec::new();
        for matches in self.before.into_iter().chain([self.matches]) {
            let mut placed = Vec::new();
            for id in ids {
                if let Ok(Some(values)) = matches.try_get_many::<String>(id) {
                    placed.extend(matches.indices_of(id).into_iter().flatten().zip(values));
                }
            }
            placed.sort();
            all.extend(placed.into_iter().map(|(_, value)| value.as_str()));
        }
        all
    }

    /// `None` also if this subcommand has no such flag.
    pub fn text(&self, name: &str) -> Option<&str> {
        self.texts(name).pop()
    }

    pub fn format(&self) -> Option<Format> {
        self.text("format").and_then(Format::named)
    }

    pub fn wants_slides(&self) -> bool {
        self.text("format").is_some_and(|name| name.eq_ignore_ascii_case(SLIDES))
    }

    pub fn voice(&self) -> Voice {
        let symbols = if self.matches.get_flag("ascii") { Symbols::Ascii } else { Symbols::Unicode };
        Voice { language: self.language, symbols }
    }

    pub fn settings(&self, specs: impl IntoIterator<Item = &'static Spec>) -> Result<Settings, Invalid> {
        let mut settings = Settings::default();
        for spec in specs {
            settings.set(spec, spec.read_all(&self.texts(spec.name))?);
            if spec == &shared::BUDGET.spec && !settings.has(spec) {
                let lower = memory::safe_budget().filter(|&safe| safe < settings.get(&shared::BUDGET));
                settings.set(spec, lower.map(|bytes| Value::Count(bytes.next_multiple_of(1 << 20))));
            }
        }
        Ok(settings)
    }

    /// Names the flags that are for a corpus when there is none, or for generated sets when there is one.
    pub fn say_which_do_not_apply(&self, pane: Option<&Pane>) -> Result<(), Invalid> {
        let own = pane.map_or(&[][..], |pane| pane.params);
        let specs: Vec<&Spec> =
            shared::all().filter(|spec| !own.contains(spec)).chain(own.iter().copied()).collect();
        let given = self.settings(specs.iter().copied())?;
        let has_effect = |spec| pane.map_or(given.uses(spec), |pane| pane.uses(&given, spec));
        for spec in specs.into_iter().filter(|spec| given.has(spec) && !has_effect(spec)) {
            let notice = match spec.applies {
                Applies::ToData => text!("notice-needs-data", flag = spec.name),
                Applies::With(other) => text!("notice-needs", flag = spec.name, other = other),
                Applies::Without(other) => text!("notice-not-with", flag = spec.name, other = other),
                Applies::ToGenerated | Applies::Always => text!("notice-not-with-data", flag = spec.name),
            };
            tell(self.language, notice);
        }
        Ok(())
    }
}

/// `--lang`, or else the locale's. It is read before the other flags, whose help and refusals need it.
pub fn language() -> Language {
    let arguments = std::env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned());
    let mut arguments = arguments.take_while(|argument| argument != "--");
    let mut chosen = None;
    while let Some(argument) = arguments.next() {
        if argument == "--lang" {
            chosen = arguments.next().and_then(|code| Language::named(&code));
        } else if let Some(code) = argument.strip_prefix("--lang=") {
            chosen = Language::named(code);
        }
    }
    chosen.unwrap_or_else(Language::of_locale)
}

/// A line on standard error.
pub fn tell(language: Language, text: Text) {
    // The terminal may be gone, and `eprintln!` would panic.
    let _ = writeln!(io::stderr(), "sketchscope: {}", printable(&language.say(text)));
}
