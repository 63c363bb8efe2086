//! From the paths that were given to the files that are read, each once and under one name.

use std::fs::Metadata;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashMapExt, HashSet, HashSetExt};

use super::error::{Fault, ReadError};
use super::folder;
use super::own_ids::Spelling;
use super::part::Part;
use super::source::{SAMPLE, STANDARD_INPUT, Source};
use super::summary::{Skip, Summary};

pub fn list(source: &Source, spelling: Spelling, summary: &mut Summary) -> Result<Vec<Part>, ReadError> {
    let mut parts = Vec::new();
    for path in &source.paths {
        let name = path.to_string_lossy().into_owned();
        let (input, is_link) = (source.input, path.is_symlink());
        let copy = source.copy_of(path);
        if copy.is_some() || [STANDARD_INPUT, SAMPLE].contains(&name.as_str()) {
            let metadata = copy.and_then(|copy| copy.open().ok()?.metadata().ok());
            parts.push(Part { path: path.clone(), name, input, metadata, is_link });
            continue;
        }
        let metadata = path.metadata().map_err(|error| Fault::from(error).in_file(path))?;
        if metadata.is_dir() {
            let files = folder::parts(path, source, summary)?;
            // A folder may have millions, which are not held twice.
            if parts.is_empty() { parts = files } else { parts.extend(files) }
        } else {
            parts.push(Part { path: path.clone(), name, input, metadata: Some(metadata), is_link });
        }
    }
    remove_repeats(&mut parts, summary);
    name_apart(&mut parts, spelling);
    Ok(parts)
}

/// What two ways to one file have in common.
#[derive(PartialEq, Eq, Hash)]
pub enum Identity {
    #[cfg(unix)]
    Inode(u64, u64),
    Path(PathBuf),
}

pub fn identity(path: &Path, metadata: Option<&Metadata>) -> Identity {
    match metadata {
        #[cfg(unix)]
        Some(metadata) => {
            use std::os::unix::fs::MetadataExt;
            Identity::Inode(metadata.dev(), metadata.ino())
        }
        _ => Identity::Path(path.canonicalize().unwrap_or_else(|_| path.to_owned())),
    }
}

/// A file's own name wins over a link's, or the advice would be to drop it and keep the link.
fn remove_repeats(parts: &mut Vec<Part>, summary: &mut Summary) {
    let mut ways: HashMap<Identity, usize> = HashMap::with_capacity(parts.len());
    for (index, part) in parts.iter().enumerate() {
        let chosen = ways.entry(identity(&part.path, part.metadata.as_ref())).or_insert(index);
        if parts[*chosen].is_link && !part.is_link {
            *chosen = index;
        }
    }
    let mut is_chosen = vec![false; parts.len()];
    for index in ways.into_values() {
        is_chosen[index] = true;
    }
    let mut is_chosen = is_chosen.into_iter();
    for part in parts.extract_if(.., |_| is_chosen.next() == Some(false)) {
        summary.skip(Skip::Repeated, &part.name, None);
    }
}

/// Two folders may hold the same names, and two names may print alike.
fn name_apart(parts: &mut [Part], spelling: Spelling) {
    let are_distinct = |parts: &[Part]| {
        let mut seen = HashSet::with_capacity(parts.len());
        parts.iter().all(|part| seen.insert(spelling(&part.name)))
    };
    if are_distinct(parts) {
        return;
    }
    for part in &mut *parts {
        part.name = part.path.to_string_lossy().into_owned();
    }
    if !are_distinct(parts) {
        for part in parts {
            part.name = format!("\"{}\"", part.path.as_os_str().as_encoded_bytes().escape_ascii());
        }
    }
}
