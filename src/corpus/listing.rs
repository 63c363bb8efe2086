//! From the paths that were given to the files that are read, each once and under one name.

use std::fs::Metadata;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};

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
            parts.extend(folder::parts(path, source, summary)?);
        } else {
            parts.push(Part { path: path.clone(), name, input, metadata: Some(metadata), is_link });
        }
    }
    let mut parts = without_repeats(parts, summary);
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
fn without_repeats(parts: Vec<Part>, summary: &mut Summary) -> Vec<Part> {
    let mut ways: HashMap<Identity, usize> = HashMap::default();
    for (index, part) in parts.iter().enumerate() {
        let chosen = ways.entry(identity(&part.path, part.metadata.as_ref())).or_insert(index);
        if parts[*chosen].is_link && !part.is_link {
            *chosen = index;
        }
    }
    let chosen: HashSet<usize> = ways.into_values().collect();
    let mut kept = Vec::new();
    for (index, part) in parts.into_iter().enumerate() {
        if chosen.contains(&index) {
            kept.push(part);
        } else {
            summary.skip(Skip::Repeated, &part.name, None);
        }
    }
    kept
}

/// Two folders may hold the same names, and two names may print alike.
fn name_apart(parts: &mut [Part], spelling: Spelling) {
    let are_distinct = |parts: &[Part]| {
        let mut seen = HashSet::default();
        parts.iter().all(|part| seen.insert(spelling(&part.name).into_owned()))
    };
    if !are_distinct(parts) {
        for part in &mut *parts {
            part.name = part.path.to_string_lossy().into_owned();
        }
    }
    if !are_distinct(parts) {
        for part in parts {
            part.name = format!("\"{}\"", part.path.as_os_str().as_encoded_bytes().escape_ascii());
        }
    }
}
