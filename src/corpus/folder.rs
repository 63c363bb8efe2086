//! A folder: each text file beneath it is a document, or with `--input` a part of the corpus.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::decode::Text;
use super::documents::Body;
use super::error::{Fault, Halt, ReadError};
use super::sink::Sink;
use super::source::{Input, NOT_TEXT, Source, inner_extension, unpack};

/// A file is binary if a NUL comes this early in it, which is also how git decides.
const HEAD: u64 = 8000;

pub fn read(source: &Source, sink: &mut Sink) -> Result<(), ReadError> {
    let files = list(&source.path, sink)?;
    if source.input.is_none() && holds_only_shards(&files) {
        let fault = Fault::new("its files are JSON; give --input jsonl to read their records");
        return Err(fault.mended_by("input", ["jsonl"]).in_file(&source.path));
    }
    let (done, total) = (Rc::new(Cell::new(0usize)), files.len());
    let seen = done.clone();
    sink.watch(move || Some(seen.get() as f64 / total.max(1) as f64));
    for path in &files {
        match read_file(source, path, sink) {
            Ok(()) => done.set(done.get() + 1),
            Err(Halt::Enough) => break,
            Err(Halt::Fault(fault)) => return Err(fault.in_file(path)),
        }
    }
    Ok(())
}

/// Whether all the files are JSON, but for the empty markers that Spark and its kin leave beside them.
fn holds_only_shards(files: &[PathBuf]) -> bool {
    let is_json = |path: &PathBuf| Input::of(path) == Some(Input::Json);
    let is_empty = |path: &PathBuf| path.metadata().is_ok_and(|file| file.len() == 0);
    files.iter().any(is_json) && files.iter().all(|path| is_json(path) || is_empty(path))
}

fn list(root: &Path, sink: &mut Sink) -> Result<Vec<PathBuf>, ReadError> {
    let is_visible = |entry: &walkdir::DirEntry| {
        let hidden = entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        sink.tally.hidden += u64::from(hidden);
        !hidden
    };
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(is_visible) {
        let entry = entry.map_err(|error| {
            let path = error.path().unwrap_or(root).to_owned();
            Fault::from(io::Error::from(error)).in_file(&path)
        })?;
        if !entry.file_type().is_dir() && entry.depth() > 0 {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

fn read_file(source: &Source, path: &Path, sink: &mut Sink) -> Result<(), Halt> {
    if !path.is_file() {
        sink.tally.irregular += 1;
        return Ok(());
    }
    let mut bytes = unpack(File::open(path)?, path)?;
    let mut head = Vec::new();
    bytes.by_ref().take(HEAD).read_to_end(&mut head)?;
    let encoding = Encoding::for_bom(&head).map_or(source.encoding, |(encoding, _)| encoding);
    let extension = inner_extension(path);
    if NOT_TEXT.contains(&extension.as_str())
        || head.contains(&0) && ![UTF_16LE, UTF_16BE].contains(&encoding)
    {
        sink.tally.binary += 1;
        return Ok(());
    }
    let bytes = Box::new(io::Cursor::new(head).chain(bytes));
    if source.input.is_some() {
        return source.parse(bytes, &extension, sink);
    }
    let text = io::read_to_string(Text::new(bytes, encoding, sink.unclaimed()))?;
    let parts: Vec<_> =
        path.strip_prefix(&source.path).unwrap_or(path).iter().map(|part| part.to_string_lossy()).collect();
    sink.push(1, Some(&parts.join("/")), Body::Text(&text))
}
