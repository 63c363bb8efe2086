//! A folder is either a data set, whose files hold records, or a heap of documents.

use std::path::Path;
use std::sync::Mutex;

use walkdir::{DirEntry, WalkDir};

use super::bytes::Bytes;
use super::error::{Cause, Fault, Foreign, ReadError};
use super::guess;
use super::part::Part;
use super::source::{Input, Source};
use super::summary::{Skip, Summary};

/// The files to read beneath a folder, in path order.
pub fn parts(root: &Path, source: &Source, summary: &mut Summary) -> Result<Vec<Part>, ReadError> {
    let mut files = walk(root, summary).map_err(|fault| fault.in_file(root))?;
    let is_data = |file: &Part| file.length() > 0 && !guess::is_companion(&file.path);
    let data: Vec<&Part> = files.iter().filter(|file| is_data(file)).collect();
    let holds_documents = match source.input {
        Some(input) => input == Input::Files,
        None => !is_data_set(root, &data, source)?,
    };
    if holds_documents {
        for file in &mut files {
            file.input = Some(Input::Files);
        }
        return Ok(files);
    }

    // Where some files are named for the wanted format, the others must show that they hold it.
    let wanted = source.input.filter(|&input| data.iter().any(|file| named(file) == Some(input)));
    let mut shards = Vec::new();
    for file in files {
        if !is_data(&file) {
            summary.skip(Skip::Companion, &file.name, None);
        } else if wanted.is_some() && named(&file).or_else(|| apparent(&file, source)) != wanted {
            summary.skip(Skip::OtherFormat, &file.name, None);
        } else {
            shards.push(Part { input: source.input, ..file });
        }
    }
    Ok(shards)
}

fn is_data_set(root: &Path, data: &[&Part], source: &Source) -> Result<bool, ReadError> {
    let Some(largest) = data.iter().max_by_key(|file| file.length()) else { return Ok(false) };
    if let Some(foreign) =
        foreign(largest).filter(|&kind| data.iter().all(|file| foreign(file) == Some(kind)))
    {
        return Err(Fault::from(Cause::Foreign(foreign)).in_file(&largest.path));
    }
    // Opening every file twice would be slow, so the largest says whether the names can be trusted.
    let trusts_names = named(largest).is_some() || apparent(largest, source).is_none();
    let format =
        |file: &Part| named(file).or_else(|| if trusts_names { None } else { apparent(file, source) });
    let records: Vec<(&Part, Input)> = data.iter().filter_map(|&file| Some((file, format(file)?))).collect();

    let is_certain = |&(file, input): &(&Part, Input)| input == Input::Parquet || named(file).is_some();
    if records.len() == data.len() && records.iter().all(is_certain) {
        return Ok(true);
    }
    let record_bytes: u64 = records.iter().map(|(file, _)| file.length()).sum();
    let all_bytes: u64 = data.iter().map(|file| file.length()).sum();
    match records.iter().max_by_key(|(file, _)| file.length()) {
        Some(&(_, input)) if 2 * record_bytes > all_bytes => {
            Err(Fault::from(Cause::MixedFolder(input)).in_file(root))
        }
        _ => Ok(false),
    }
}

fn named(file: &Part) -> Option<Input> {
    guess::named_format(&file.path)
}

fn apparent(file: &Part, source: &Source) -> Option<Input> {
    let bytes = Bytes::open(&file.path).ok()?;
    if guess::is_parquet(&bytes.head) {
        return Some(Input::Parquet);
    }
    guess::apparent_format(bytes.opening(source.encoding).ahead())
}

fn foreign(file: &Part) -> Option<Foreign> {
    guess::foreign(&file.path, &Bytes::open(&file.path).ok()?.head)
}

/// Every plain file that is not hidden. A link to a file counts, and a link to a folder is not followed.
fn walk(root: &Path, summary: &mut Summary) -> Result<Vec<Part>, Fault> {
    root.read_dir()?;
    // Within a folder this is the order of the names, without taking each path apart again and again.
    let by_path = |a: &DirEntry, b: &DirEntry| a.path().as_os_str().cmp(b.path().as_os_str());
    let mut entries = WalkDir::new(root).min_depth(1).sort_by(by_path).into_iter();
    let mut found = Vec::new();
    while let Some(entry) = entries.next() {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => {
                let cause = error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                summary.skip_unreadable(&relative(error.path().unwrap_or(root), root), &cause);
                continue;
            }
        };
        let is_folder = entry.file_type().is_dir();
        if is_hidden(&entry) {
            summary.skip(Skip::Hidden, &relative(entry.path(), root), None);
            if is_folder {
                entries.skip_current_dir();
            }
        } else if !is_folder {
            found.push(entry);
        }
    }
    let mut files = parts_of(&found, root);
    for file in files.extract_if(.., |file| file.metadata.is_none()) {
        summary.skip(Skip::Irregular, &file.name, None);
    }
    Ok(files)
}

/// On threads of its own, as those of the pool may all be waiting for documents.
fn parts_of(entries: &[DirEntry], root: &Path) -> Vec<Part> {
    const AT_ONCE: usize = 256;
    let root_is_link = root.is_symlink();
    let part = |entry: &DirEntry| Part {
        // Copied, so that paths lie in memory in the order of reading. That saves a cache miss at each use.
        path: entry.path().to_owned(),
        name: relative(entry.path(), root),
        input: None,
        metadata: entry.path().metadata().ok().filter(std::fs::Metadata::is_file),
        is_link: root_is_link || entry.path_is_symlink(),
    };
    let mut files: Vec<Part> = entries.iter().map(|_| Part::default()).collect();
    let chunks = Mutex::new(files.chunks_mut(AT_ONCE).zip(entries.chunks(AT_ONCE)));
    let next_chunk = || chunks.lock().ok()?.next();
    let work = || {
        for (files, entries) in std::iter::from_fn(next_chunk) {
            for (file, entry) in files.iter_mut().zip(entries) {
                *file = part(entry);
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..rayon::current_num_threads().min(entries.len().div_ceil(AT_ONCE)) {
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    files
}

pub fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// With `/` between its parts on every system.
fn relative(path: &Path, root: &Path) -> String {
    let within = path.strip_prefix(root).unwrap_or(path).to_string_lossy();
    if cfg!(windows) { within.replace('\\', "/") } else { within.into_owned() }
}
