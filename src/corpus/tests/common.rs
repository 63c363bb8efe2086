use std::io::Write;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::corpus::{Documents, Finished, Next, Output, ReadError, Reader, Source, WriteError, Written};

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }
}

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes.as_ref()).unwrap();
    packer.finish().unwrap()
}

pub fn utf_16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// The batches of a source, with `memory` for the ids.
pub fn batches(source: Source, memory: u64) -> Result<(Vec<Documents>, Finished), ReadError> {
    let mut reader = Reader::open_within(source, |id| id.into(), memory);
    let mut batches = Vec::new();
    loop {
        match reader.next()? {
            Next::Documents(batch) => batches.push(batch),
            Next::Finished(finished) => return Ok((batches, finished)),
        }
    }
}

pub fn documents(source: Source) -> Result<Documents, ReadError> {
    let mut all = Documents::default();
    for batch in batches(source, u64::MAX)?.0 {
        all.append(&batch);
    }
    Ok(all)
}

pub fn bodies(source: Source) -> Vec<String> {
    let all = documents(source).unwrap();
    (0..all.len()).map(|index| all.body(index).as_str().to_owned()).collect()
}

/// Writes a source without the documents whose text starts with `drop`.
pub fn clean(source: &Source, path: &Path) -> Result<Written, WriteError> {
    let output = Output::prepare(source, path)?;
    let (batches, finished) = batches(output.source(), 0)?;
    let goes = |batch: &Documents| {
        Vec::from_iter((0..batch.len()).map(|at| batch.body(at).as_str().starts_with("drop")))
    };
    let dropped: Vec<bool> = batches.iter().flat_map(goes).collect();
    output.write(&finished.ids, &|document| dropped[document], &|_| true)
}
