//! Which files an output will have, and under what names.

use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashSet;
use walkdir::{DirEntry, WalkDir};

use crate::corpus::error::{Fault, ReadError};
use crate::corpus::folder::is_hidden;
use crate::corpus::listing::{self, identity};
use crate::corpus::source::Source;
use crate::corpus::stamp::StampedFile;
use crate::corpus::summary::Summary;

/// An input, and its place in the output.
#[derive(Debug)]
pub struct Planned {
    pub file: Arc<StampedFile>,
    /// From the output folder.
    pub name: PathBuf,
    /// Who may use it, as on Unix.
    pub mode: u32,
    /// Whether it is among the files that are read, and is no companion of theirs.
    pub is_data: bool,
}

/// A pipe's nameless copy, and a name for it.
pub struct Stream {
    pub copy: Arc<StampedFile>,
    pub name: PathBuf,
}

pub fn plan(source: &Source, streams: &[Stream]) -> Result<Vec<Planned>, ReadError> {
    let parts = listing::list(source, |name| name.into(), &mut Summary::default())?;
    let data: HashSet<&Path> = parts.iter().map(|part| part.path.as_path()).collect();
    let identities: HashSet<_> =
        parts.iter().map(|part| identity(&part.path, part.metadata.as_ref())).collect();
    let is_stream = |path: &Path| streams.iter().any(|stream| stream.copy.path == path);
    let roots: Vec<&Path> =
        source.paths.iter().map(PathBuf::as_path).filter(|path| !is_stream(path)).collect();
    let is_only_folder = source.paths.len() == 1 && source.paths[0].is_dir();
    let root_names = if is_only_folder { vec![PathBuf::new()] } else { names_apart(&roots)? };

    let mut planned = Vec::new();
    let mut paths = HashSet::default();
    let mut names = HashSet::default();
    for (root, root_name) in roots.iter().zip(root_names) {
        for (path, metadata) in files_of(root)? {
            let is_data = data.contains(path.as_path());
            // A second way to a file would bring its dropped records back.
            if !is_data && identities.contains(&identity(&path, Some(&metadata))) {
                continue;
            }
            let within = path.strip_prefix(root).unwrap_or(&path);
            let name: PathBuf = root_name.iter().chain(within).collect();
            if paths.insert(path.clone()) && names.insert(name.clone()) {
                let file = Arc::new(StampedFile::new(&path, &metadata));
                planned.push(Planned { file, name, mode: mode_of(&metadata), is_data });
            }
        }
    }
    for Stream { copy, name } in streams {
        let mut name = name.clone();
        while names.iter().any(|taken| taken.starts_with(&name)) {
            name = format!("pipe-{}", name.display()).into();
        }
        names.insert(name.clone());
        planned.push(Planned { file: copy.clone(), name, mode: 0o666, is_data: true });
    }
    Ok(planned)
}

/// A private input gives a private output. The owner may always change it.
#[cfg(unix)]
pub fn mode_of(metadata: &Metadata) -> u32 {
    std::os::unix::fs::MetadataExt::mode(metadata) & 0o777 | if metadata.is_dir() { 0o700 } else { 0o600 }
}

#[cfg(not(unix))]
pub fn mode_of(_: &Metadata) -> u32 {
    0o777
}

/// Their last names or, if two share one, their paths from the folder that holds them all.
fn names_apart(roots: &[&Path]) -> Result<Vec<PathBuf>, ReadError> {
    let absolute = |root: &&Path| {
        let path = match root.file_name() {
            Some(name) => super::checks::parent(root).canonicalize().map(|parent| parent.join(name)),
            None => root.canonicalize(),
        };
        path.map_err(|error| Fault::from(error).in_file(root))
    };
    let paths: Vec<PathBuf> = roots.iter().map(absolute).collect::<Result<_, _>>()?;
    let last_name = |path: &PathBuf| PathBuf::from(path.file_name().unwrap_or_default());
    // Some file systems do not tell letter case apart.
    let distinct: HashSet<String> =
        paths.iter().map(|path| last_name(path).to_string_lossy().to_lowercase()).collect();
    if distinct.len() == paths.len() {
        return Ok(paths.iter().map(last_name).collect());
    }
    let holds_all = |folder: &&Path| paths.iter().all(|path| path != folder && path.starts_with(folder));
    let shared = paths[0].ancestors().find(holds_all).map_or(0, |folder| folder.components().count());
    let from_shared = |path: &PathBuf| {
        let parts =
            path.components().skip(shared).filter(|part| matches!(part, std::path::Component::Normal(_)));
        parts.collect()
    };
    Ok(paths.iter().map(from_shared).collect())
}

/// The file itself, or the plain files beneath the folder.
fn files_of(root: &Path) -> Result<Vec<(PathBuf, Metadata)>, ReadError> {
    let mut files = Vec::new();
    let entries = WalkDir::new(root).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_left_out(entry)) {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(root).to_owned();
            Fault::from(error.into_io_error().unwrap_or(std::io::ErrorKind::Other.into())).in_file(&path)
        })?;
        if let Some(metadata) = entry.path().metadata().ok().filter(Metadata::is_file) {
            files.push((entry.into_path(), metadata));
        }
    }
    Ok(files)
}

/// A hidden folder such as `.git` may hold every dropped record, and Hadoop refuses a file that does
/// not fit the hidden checksum beside it.
fn is_left_out(entry: &DirEntry) -> bool {
    is_hidden(entry)
        && (entry.file_type().is_dir() || entry.path().extension().is_some_and(|last| last == "crc"))
}
