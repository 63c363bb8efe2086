use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::sources;

/// Each message of a language, with the variables that it quotes.
fn catalogue(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages: Vec<(String, String)> = Vec::new();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales").join(language);
    for file in folder.read_dir().unwrap() {
        for line in std::fs::read_to_string(file.unwrap().path()).unwrap().lines() {
            match (line.split_once(" ="), messages.last_mut()) {
                _ if line.starts_with('#') || line.is_empty() => {}
                (_, Some((_, value))) if line.starts_with(' ') => value.push_str(line),
                (Some((id, value)), _) => messages.push((id.to_owned(), value.to_owned())),
                _ => panic!("{line}"),
            }
        }
    }
    let variables = |value: &str| {
        let name = |rest: &str| rest.split([' ', '}']).next().unwrap().to_owned();
        value.split("{ $").skip(1).map(name).collect()
    };
    messages.iter().map(|(id, value)| (id.clone(), variables(value))).collect()
}

#[test]
fn each_language_has_every_message() {
    let ids = |language| catalogue(language).into_keys().collect::<BTreeSet<_>>();
    let (english, chinese) = (ids("en"), ids("zh"));
    assert_eq!(english.symmetric_difference(&chinese).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_message_is_used() {
    let strings: BTreeSet<String> = sources::all().into_iter().flat_map(|source| source.strings).collect();
    let unused: Vec<String> = catalogue("en").into_keys().filter(|id| !strings.contains(id)).collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn every_use_names_a_message_and_gives_its_variables() {
    for language in ["en", "zh"] {
        let catalogue = catalogue(language);
        for source in sources::all() {
            for (id, given) in &source.messages {
                let quoted = catalogue.get(id).unwrap_or_else(|| panic!("no {id} in {language}"));
                assert!(
                    quoted.iter().all(|name| given.contains(name)),
                    "{id} in {language}, from {}",
                    source.name()
                );
            }
        }
    }
}
