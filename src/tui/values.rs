//! From a typed line to a parameter's value.

use super::paths;
use super::workspace::Workspace;
use crate::model::param::shared::{DATA, READING};
use crate::model::param::{AND, Kind, Spec};
use crate::model::{NamedDocument, Pane, Remedy};
use crate::words::{Language, Text, text};

pub const MOST_SUGGESTIONS: usize = 500;

pub fn suggestions(pane: &Pane, spec: &Spec, typed: &str, workspace: &Workspace) -> Vec<String> {
    if spec.is_path() {
        let (before, last) = typed.split_at(typed.rfind(AND).map_or(0, |at| at + AND.len()));
        return paths::corpora(last).iter().map(|path| format!("{before}{path}")).collect();
    }
    workspace
        .documents(pane, spec)
        .map(|named| named.corpus.suggest(typed, MOST_SUGGESTIONS))
        .unwrap_or_default()
}

/// Gives a parameter what was typed. An empty line takes its value back.
pub fn submit(pane: &Pane, spec: &'static Spec, line: &str, workspace: &mut Workspace) -> Result<(), Text> {
    let values = match (spec.kind, workspace.documents(pane, spec)) {
        _ if line.trim().is_empty() => Vec::new(),
        (_, Some(named)) => {
            NamedDocument::find(spec, &named.corpus, line).map_err(|invalid| invalid.reason)?;
            vec![line]
        }
        // A file whose own name has a plus in it is still one file.
        (Kind::Texts(_), _) if !paths::expand(line).exists() => line.split(AND).map(str::trim).collect(),
        _ => vec![line.trim()],
    };
    give(pane, spec, &values, workspace)
}

/// Takes the remedy that was chosen. Anything else is a value for the first one's parameter.
pub fn submit_remedy(
    pane: &Pane,
    remedies: &[Remedy],
    line: &str,
    language: Language,
    workspace: &mut Workspace,
) -> Result<(), Text> {
    let chosen = remedy_names(remedies, language).iter().position(|name| name == line);
    match chosen.map(|place| &remedies[place]) {
        Some(Remedy { spec, value }) if value.is_empty() => give(pane, spec, &[], workspace),
        Some(Remedy { spec, value }) => give(pane, spec, &[value], workspace),
        None => submit(pane, remedies[0].spec, line, workspace),
    }
}

/// Remedies as their list shows them. One for another parameter than the first is spelled as its flag.
pub fn remedy_names(remedies: &[Remedy], language: Language) -> Vec<String> {
    let name = |remedy: &Remedy| match remedy.value.as_str() {
        "" => language.say(text!("remedy-without", flag = remedy.spec.name)),
        value if remedy.spec == remedies[0].spec => value.to_owned(),
        value => format!("--{} {value}", remedy.spec.name),
    };
    remedies.iter().map(name).collect()
}

fn give(pane: &Pane, spec: &'static Spec, typed: &[&str], workspace: &mut Workspace) -> Result<(), Text> {
    let is_data = spec == &DATA.spec;
    let mut values = Vec::new();
    for &typed in typed {
        values.push(if spec.is_path() { paths::corpus(typed)? } else { typed.to_owned() });
    }
    let value = spec.read_all(&values).map_err(|invalid| invalid.reason)?;
    let session = &mut workspace.session;
    if is_data && session.shared().given(spec).is_some_and(|before| Some(before) != value.as_ref()) {
        // How one file is read says nothing about the next.
        for spec in READING {
            session.share(spec, None);
        }
    }
    session
        .edit(pane, spec, value)
        .map_err(|invalid| if invalid.spec == spec { invalid.reason } else { invalid.text() })?;
    workspace.may_ask = spec.is_path() || READING.contains(&spec);
    if spec.is_path() {
        // The same path again means that the file has changed.
        workspace.runs.forget(Some(pane));
    }
    Ok(())
}
