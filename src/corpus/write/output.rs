//! The cleaned corpus: checked before the reading, and written after it.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf, is_separator};
use std::sync::Arc;

use super::checks::{self, Ending};
use super::error::WriteError;
use super::plan::{Stream, plan};
use super::rewrite::Selection;
use super::target::{Target, Written};
use crate::corpus::bytes::{nameless_copy, open_raw, read_head};
use crate::corpus::error::{Fault, ReadError};
use crate::corpus::ids::Ids;
use crate::corpus::source::{Rereading, SAMPLE, STANDARD_INPUT, Source, is_stream};
use crate::corpus::stamp::StampedFile;

/// Where the kept records of a source will go: a file for one file, and else a folder.
///
/// [`prepare`](Self::prepare) it, read its [`source`](Self::source), and then [`write`](Self::write).
#[derive(Debug)]
pub struct Output {
    source: Source,
    target: Target,
}

impl Output {
    /// Notes how each input is now, and copies any pipe to a temporary file, to its end. Nothing is
    /// made at `path` yet.
    ///
    /// # Errors
    /// If `path` exists, lies inside an input, cannot be made, or has a name that promises another
    /// format or packing.
    pub fn prepare(source: &Source, path: &Path) -> Result<Self, WriteError> {
        if path.symlink_metadata().is_err() {
            checks::check_is_outside(path, &source.paths)?;
        }
        checks::check_is_free(path)?;
        checks::check_is_writable(path)?;
        let ends_in_slash = path.to_string_lossy().ends_with(is_separator);
        let is_folder = ends_in_slash || source.paths.len() != 1 || source.paths[0].is_dir();
        if is_folder && !ends_in_slash {
            checks::check_folder_name(path, source)?;
        }

        let mut streams: Vec<Stream> = Vec::new();
        for input in &source.paths {
            let needs_copy = is_stream(input) || input == Path::new(SAMPLE);
            if (is_folder && !needs_copy) || streams.iter().any(|stream| stream.copy.path == *input) {
                continue;
            }
            let in_input = |fault: Fault| fault.in_file(input);
            let mut raw = open_raw(input).map_err(|error| in_input(error.into()))?;
            let head = read_head(&mut raw).map_err(|error| in_input(error.into()))?;
            let ending = Ending::of(input, &head, source);
            if !is_folder {
                ending.check(path, input)?;
            }
            if needs_copy {
                let copy = nameless_copy(Cursor::new(head).chain(raw)).map_err(in_input)?;
                let copy = Arc::new(StampedFile::copy_of(input, copy).map_err(ReadError::temporary)?);
                streams.push(Stream { copy, name: stream_name(input, &ending) });
            }
        }
        let copies = streams.iter().map(|stream| stream.copy.clone()).collect();
        let source = Source { rereading: Some(Rereading(copies)), ..source.clone() };
        let inputs = plan(&source, &streams)?;
        Ok(Self { source, target: Target { path: path.components().collect(), is_folder, inputs } })
    }

    /// Refuses an output inside other inputs, such as those that the corpus is compared against.
    ///
    /// # Errors
    /// If it lies inside one.
    pub fn check_outside(&self, inputs: &[PathBuf]) -> Result<(), WriteError> {
        checks::check_is_outside(&self.target.path, inputs)
    }

    /// The source to read. It has the same paths, and makes the reading note where each record lies.
    pub fn source(&self) -> Source {
        self.source.clone()
    }

    /// Writes all but the dropped documents. `ids` are those of a reading of [`source`](Self::source),
    /// and number the documents.
    ///
    /// `go_on` is told the share that is done, and cancels with `false`. A program should let it
    /// cancel on a signal: on Linux a file has no name until it is whole, but a folder has a hidden one.
    ///
    /// # Errors
    /// If an input has changed, the writing fails or is cancelled. Nothing is left then.
    pub fn write(
        &self,
        ids: &Ids,
        is_dropped: &(dyn Fn(usize) -> bool + Sync),
        go_on: &(dyn Fn(f64) -> bool + Sync),
    ) -> Result<Written, WriteError> {
        let outline = ids.outline.as_ref().ok_or(WriteError::OtherSource)?;
        let selection = Selection { source: &self.source, ids, outline, is_dropped };
        self.target.write(&selection, go_on)
    }
}

fn stream_name(input: &Path, ending: &Ending) -> PathBuf {
    match input.to_str() {
        Some(STANDARD_INPUT) => ending.added_to("stdin".into()),
        Some(SAMPLE) => ending.added_to("sample".into()),
        _ if input.extension().is_some() => input.file_name().unwrap_or_default().into(),
        _ => ending.added_to(input.file_name().unwrap_or_default().into()),
    }
}
