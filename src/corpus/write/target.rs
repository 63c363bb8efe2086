//! Writing every input to its place, so that the output is either whole or absent.

use std::fs::{File, Metadata};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;

use super::error::{Failure, WriteError};
use super::partial::{PartialFile, PartialFolder};
use super::plan::{Planned, mode_of};
use super::rewrite::{Rewrite, Selection};
use crate::corpus::error::{Cause, Fault, ReadError};
use crate::corpus::outline::{OutlinedFile, Shape};

#[derive(Debug)]
pub struct Target {
    pub path: PathBuf,
    pub is_folder: bool,
    pub inputs: Vec<Planned>,
}

/// What an output holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Written {
    /// The documents that were read and kept.
    pub kept: u64,
    /// The documents that it lacks.
    pub dropped: u64,
    /// Its files, with those that were only copied.
    pub files: u64,
    /// The length of those files.
    pub bytes: u64,
}

impl Target {
    pub fn write(
        &self,
        selection: &Selection,
        go_on: &(dyn Fn(f64) -> bool + Sync),
    ) -> Result<Written, WriteError> {
        let mut read: HashMap<&Path, &OutlinedFile> =
            selection.outline.files.iter().map(|file| (&*file.path, file)).collect();
        let jobs: Vec<FileEdit> = self
            .inputs
            .iter()
            .map(|input| FileEdit::new(input, read.remove(&*input.file.path), selection))
            .collect();
        if let Some(new) = read.keys().next() {
            return Err(Fault::from(Cause::Changed).in_file(new).into());
        }
        let dropped = jobs.iter().map(|job| job.dropped).sum();
        let mut writing = Writing {
            target: self,
            selection,
            go_on,
            bytes_done: 0,
            bytes_in_all: self.inputs.iter().map(|input| input.file.stamp.length).sum(),
            written: Written { kept: selection.ids.len() as u64 - dropped, dropped, files: 0, bytes: 0 },
        };
        let outcome = match &jobs[..] {
            [only] if !self.is_folder => writing.file(only),
            all => writing.folder(all),
        };
        if matches!(outcome, Err(WriteError::Input(_))) {
            // A change explains whatever fault it has led to.
            self.check_unchanged()?;
        }
        outcome.map(|()| writing.written)
    }

    fn check_unchanged(&self) -> Result<(), ReadError> {
        self.inputs.iter().filter(|input| input.is_data).try_for_each(|input| input.file.check_unchanged())
    }

    fn unwritable(&self, error: io::Error) -> WriteError {
        if error.kind() == ErrorKind::AlreadyExists && self.path.symlink_metadata().is_ok() {
            return WriteError::Exists { path: self.path.clone() };
        }
        WriteError::io(&self.path, error)
    }
}

/// An input, and what becomes of it.
struct FileEdit<'a> {
    input: &'a Planned,
    /// None if it loses no record.
    cut: Option<&'a OutlinedFile>,
    dropped: u64,
}

impl<'a> FileEdit<'a> {
    fn new(input: &'a Planned, read: Option<&'a OutlinedFile>, selection: &Selection) -> Self {
        let documents = read.map_or(0..0, |file| file.documents.clone());
        let dropped = documents.filter(|&document| (selection.is_dropped)(document)).count() as u64;
        Self { input, cut: read.filter(|_| dropped > 0), dropped }
    }
}

struct Writing<'a> {
    target: &'a Target,
    selection: &'a Selection<'a>,
    go_on: &'a (dyn Fn(f64) -> bool + Sync),
    /// Of the inputs.
    bytes_done: u64,
    bytes_in_all: u64,
    written: Written,
}

impl Writing<'_> {
    fn file(&mut self, job: &FileEdit) -> Result<(), WriteError> {
        let target = self.target;
        let unwritable = |error| target.unwritable(error);
        let partial = PartialFile::beside(&target.path, job.input.mode).map_err(unwritable)?;
        self.fill(&partial.file, job)?;
        partial.file.sync_all().map_err(unwritable)?;
        self.check_at_the_end()?;
        partial.name(&target.path).map_err(unwritable)
    }

    fn folder(&mut self, jobs: &[FileEdit]) -> Result<(), WriteError> {
        let target = self.target;
        let unwritable = |error| target.unwritable(error);
        let folders = self
            .selection
            .source
            .paths
            .iter()
            .filter_map(|path| path.metadata().ok())
            .filter(Metadata::is_dir);
        let mode = folders.fold(0o777, |mode, folder| mode & mode_of(&folder));
        let mut partial = PartialFolder::beside(&target.path, mode, jobs.len()).map_err(unwritable)?;
        for job in jobs {
            if job.cut.is_some_and(|file| file.shape == Shape::Whole) {
                self.bytes_done += job.input.file.stamp.length;
                continue;
            }
            let file = partial.create(&job.input.name, job.input.mode).map_err(unwritable)?;
            self.fill(&file, job)?;
            partial.close(&file).map_err(unwritable)?;
        }
        partial.sync().map_err(unwritable)?;
        self.check_at_the_end()?;
        partial.name(&target.path).map_err(unwritable)
    }

    fn fill(&mut self, output: &File, job: &FileEdit) -> Result<(), WriteError> {
        let file = &job.input.file;
        let (input, length) = if job.input.is_data {
            (file.open()?, file.stamp.length)
        } else {
            open_as_it_is(&file.path).map_err(|error| Fault::from(error).in_file(&file.path))?
        };
        let report = |share: f64| {
            let done = self.bytes_done as f64 + share * file.stamp.length as f64;
            if (self.go_on)(done / self.bytes_in_all.max(1) as f64) {
                Ok(())
            } else {
                Err(Failure::Cancelled)
            }
        };
        let rewrite = Rewrite { input, length, output, report: &report };
        let outcome = match job.cut {
            Some(read) => rewrite.without_dropped(read, self.selection),
            None => rewrite.copy(),
        };
        outcome.map_err(|failure| match failure {
            Failure::Reading(fault) => fault.in_file(&file.path).into(),
            Failure::Writing(error) => self.target.unwritable(error),
            Failure::Cancelled => WriteError::Cancelled,
        })?;
        self.bytes_done += file.stamp.length;
        self.written.files += 1;
        self.written.bytes += output.metadata().map_err(|error| self.target.unwritable(error))?.len();
        Ok(())
    }

    fn check_at_the_end(&self) -> Result<(), WriteError> {
        if !(self.go_on)(1.0) {
            return Err(WriteError::Cancelled);
        }
        Ok(self.target.check_unchanged()?)
    }
}

/// A companion may have changed, as a log does, since nothing was decided by it.
fn open_as_it_is(path: &Path) -> io::Result<(Arc<File>, u64)> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    Ok((Arc::new(file), length))
}
