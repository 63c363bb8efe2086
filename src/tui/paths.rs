//! The paths that the user types, and their completions.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use crate::corpus::{SAMPLE, STANDARD_INPUT, named_format};
use crate::report::Format;
use crate::words::{Text, text};

/// A path as a shell would take it: `~` is the home folder, and dragging a file in adds quotes.
pub fn expand(typed: &str) -> PathBuf {
    let typed = typed.trim();
    let unquoted = ['\'', '"'].into_iter().find_map(|quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let typed = unquoted.unwrap_or(typed);
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}

pub fn corpus(typed: &str) -> Result<String, Text> {
    let path = expand(typed).to_string_lossy().into_owned();
    match path.as_str() {
        STANDARD_INPUT if std::io::stdin().is_terminal() => Err(text!("path-is-keyboard")),
        STANDARD_INPUT | SAMPLE => Ok(path),
        _ if Path::new(&path).exists() => Ok(path),
        _ => Err(text!("path-missing", path = Text::user(path))),
    }
}

/// The paths that start with what is typed. A folder ends in `/`.
fn completions(typed: &str) -> Vec<String> {
    const MOST_ENTRIES: usize = 10_000;
    let (folder, start) = typed.split_at(typed.rfind(std::path::is_separator).map_or(0, |at| at + 1));
    let Ok(entries) = std::fs::read_dir(Path::new(".").join(expand(folder))) else { return Vec::new() };
    let mut paths = Vec::new();
    for entry in entries.take(MOST_ENTRIES).flatten() {
        let Ok(name) = entry.file_name().into_string() else { continue };
        let is_hidden = start.is_empty() && name.starts_with('.');
        if name.starts_with(start) && !is_hidden {
            let slash = if entry.file_type().is_ok_and(|kind| kind.is_dir()) { "/" } else { "" };
            paths.push(format!("{folder}{name}{slash}"));
        }
    }
    paths.sort();
    paths
}

/// What is most likely a corpus comes first.
pub fn corpora(typed: &str) -> Vec<String> {
    let is_likely =
        |path: &Path| named_format(path).is_some() || path.extension().is_some_and(|end| end == "txt");
    let mut paths = completions(typed);
    paths.sort_by_key(|path| !is_likely(Path::new(path)));
    if SAMPLE.starts_with(typed) {
        paths.insert(0, SAMPLE.to_owned());
    }
    paths
}

pub fn lessons(typed: &str) -> Vec<String> {
    let (folders, files): (Vec<_>, Vec<_>) =
        completions(typed).into_iter().partition(|path| path.ends_with('/'));
    files.into_iter().filter(|path| path.to_lowercase().ends_with(".toml")).chain(folders).collect()
}

/// The typed name with each format's extension.
pub fn formats(typed: &str) -> Vec<String> {
    let stem = match typed.rsplit_once('.') {
        Some((stem, extension)) if extension.is_empty() || Format::named(extension).is_some() => stem,
        _ => typed,
    };
    Format::ALL.map(|(_, _, extension)| format!("{stem}.{extension}")).to_vec()
}
