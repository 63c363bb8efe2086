//! A file as it was when it was opened, so that a change between two readings is noticed.

use std::fs::{File, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::error::{Cause, Fault, ReadError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub length: u64,
    modified: Option<SystemTime>,
    /// The inode, and when it last changed. No program can set that time back.
    #[cfg(unix)]
    inode: (u64, i64, i64),
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Self {
        #[cfg(unix)]
        use std::os::unix::fs::MetadataExt;
        Self {
            length: metadata.len(),
            modified: metadata.modified().ok(),
            #[cfg(unix)]
            inode: (metadata.ino(), metadata.ctime(), metadata.ctime_nsec()),
        }
    }
}

/// A plain file that can be opened again.
#[derive(Debug)]
pub struct StampedFile {
    pub path: PathBuf,
    pub stamp: Stamp,
    /// The nameless file that stands in for a pipe.
    copy: Option<Arc<File>>,
}

impl StampedFile {
    pub fn new(path: &Path, metadata: &Metadata) -> Self {
        Self { path: path.to_owned(), stamp: Stamp::of(metadata), copy: None }
    }

    pub fn copy_of(pipe: &Path, copy: File) -> io::Result<Self> {
        Ok(Self { path: pipe.to_owned(), stamp: Stamp::of(&copy.metadata()?), copy: Some(Arc::new(copy)) })
    }

    /// Fails if it is no longer the same.
    pub fn open(&self) -> Result<Arc<File>, ReadError> {
        if let Some(copy) = &self.copy {
            return Ok(copy.clone());
        }
        // Before it is opened, as a pipe in its place would never answer.
        self.check_unchanged()?;
        File::open(&self.path).map(Arc::new).map_err(|error| Fault::from(error).in_file(&self.path))
    }

    pub fn check_unchanged(&self) -> Result<(), ReadError> {
        let is_same = |now: Metadata| Stamp::of(&now) == self.stamp;
        if self.copy.is_some() || self.path.metadata().is_ok_and(is_same) {
            Ok(())
        } else {
            Err(self.changed())
        }
    }

    pub fn changed(&self) -> ReadError {
        Fault::from(Cause::Changed).in_file(&self.path)
    }
}
