use std::collections::{BTreeMap, BTreeSet};

use crate::sources::{self, ItemPath, Source};

/// From the top down, as the crate's own documentation lists them.
fn layers() -> Vec<&'static str> {
    let map = include_str!("../../src/lib.rs").split("```text").nth(1).unwrap().split("```").next().unwrap();
    map.lines().filter_map(|line| line.split_whitespace().nth(1)).collect()
}

fn paths(source: &Source) -> impl Iterator<Item = &ItemPath> {
    source.uses.iter().chain(&source.exports)
}

#[test]
fn each_layer_imports_only_from_those_below_it() {
    let layers = layers();
    let depth =
        |path: &ItemPath| layers.iter().position(|layer| path.first().is_some_and(|first| first == layer));
    for source in sources::all().iter().filter(|source| !["lib", "main"].contains(&source.name().as_str())) {
        let own = depth(&source.module).unwrap_or_else(|| panic!("{} is in no layer", source.name()));
        for path in paths(source) {
            assert!(depth(path).is_some_and(|other| other >= own), "{} imports {path:?}", source.name());
        }
    }
}

#[test]
fn nothing_outside_the_registry_names_a_pane() {
    let sources = sources::all();
    let registry = sources.iter().find(|source| source.name() == "panes").unwrap();
    let is_pane = |path: &&ItemPath| path.last().is_some_and(|item| item == "PANE");
    let names: BTreeSet<&String> = registry.uses.iter().filter(is_pane).map(|path| &path[1]).collect();
    assert!(names.len() >= 6);
    assert!(
        !registry.exports.iter().any(|path| names.contains(&path[1])),
        "the registry exports a pane's own"
    );
    for source in sources.iter().filter(|source| source.module[0] != "panes") {
        for path in paths(source).filter(|path| path[0] == "panes") {
            assert!(
                path.get(1).is_none_or(|item| !names.contains(item)),
                "{} imports {path:?}",
                source.name()
            );
        }
        // The built-in lessons are named for their subjects too.
        if source.name() != "lesson/built_in" {
            let found = source.strings.iter().find(|string| names.contains(string));
            assert_eq!(found, None, "in {}", source.name());
        }
    }
}

/// The file that defines an item, behind any `pub use`.
fn home<'a>(path: &ItemPath, sources: &'a [Source]) -> &'a Source {
    let enclosing = sources.iter().filter(|source| path.starts_with(&source.module));
    let file = enclosing.max_by_key(|source| source.module.len()).unwrap();
    let item = path.get(file.module.len());
    match file.exports.iter().find(|export| item.is_some() && export.last() == item && *export != path) {
        Some(export) => home(export, sources),
        None => file,
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let sources = sources::all();
    let mut imports: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for source in &sources {
        let mut files: BTreeSet<String> =
            source.uses.iter().map(|path| home(path, &sources).name()).collect();
        files.remove(&source.name());
        imports.insert(source.name(), files);
    }
    let reaches = |from: &String, to: &String| {
        let mut seen = BTreeSet::new();
        let mut waiting = vec![from];
        while let Some(file) = waiting.pop() {
            if seen.insert(file) {
                waiting.extend(&imports[file]);
            }
        }
        seen.contains(to)
    };
    let mut in_circles = Vec::new();
    for (name, files) in &imports {
        in_circles
            .extend(files.iter().filter(|file| reaches(file, name)).map(|file| format!("{name} → {file}")));
    }
    assert_eq!(in_circles, [""; 0]);
}
