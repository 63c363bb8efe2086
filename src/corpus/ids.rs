//! Where each document came from, and a name for it that no other document has.

use std::borrow::Cow;
use std::io;

use super::error::ReadError;
use super::outline::Outline;
use super::own_ids::{OwnIds, Spelling};
use super::runs::Runs;

/// The names and places of a corpus's documents.
///
/// Those that were read within a bound on memory may lie in temporary files, which can fail. Ask for
/// them with [`try_get`](Self::try_get) and [`try_place`](Self::try_place).
#[derive(Debug)]
pub struct Ids {
    naming: Naming,
    /// The records' own ids, up to the first that has none.
    own: OwnIds,
    has_any_own: bool,
    /// The length of the longest own id, as long as all are printable ASCII.
    longest_plain: Option<usize>,
    files: Vec<String>,
    runs: Runs,
    /// Only if the documents will be written again.
    pub(super) outline: Option<Outline>,
}

/// What documents are called.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Naming {
    /// By their own ids, which are all there and distinct.
    #[default]
    Own,
    /// By their numbers, as one file has no id.
    Numbers,
    /// `FILE:RECORD`, as several files have no id.
    NoIds,
    /// `FILE:RECORD`, as some have no id, of which this is the first.
    MissingId(usize),
    /// `FILE:RECORD`, as several have this id.
    RepeatedId(String),
}

const IN_MEMORY: &str = "ids that are all in memory";

impl Default for Ids {
    fn default() -> Self {
        Self::within(u64::MAX)
    }
}

impl Ids {
    pub(super) fn within(memory: u64) -> Self {
        Self {
            naming: Naming::default(),
            own: OwnIds::new(memory - memory / 8),
            has_any_own: false,
            longest_plain: Some(0),
            files: Vec::new(),
            runs: Runs::new(memory / 8),
            outline: None,
        }
    }

    /// The number of documents.
    pub fn len(&self) -> usize {
        self.runs.documents()
    }

    /// Whether there is no document.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// What the documents are called, and why.
    pub fn naming(&self) -> &Naming {
        &self.naming
    }

    /// The name of a document.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    pub fn get(&self, document: usize) -> Cow<'_, str> {
        self.try_get(document).expect(IN_MEMORY)
    }

    /// The name of a document.
    ///
    /// # Errors
    /// If it lies in a temporary file that cannot be read.
    pub fn try_get(&self, document: usize) -> Result<Cow<'_, str>, ReadError> {
        if self.naming == Naming::Own {
            return self.own.get(document).map_err(ReadError::temporary);
        }
        let (file, record) = self.try_place(document)?;
        Ok(if self.naming == Naming::Numbers { record.to_string() } else { format!("{file}:{record}") }
            .into())
    }

    /// The names of all the documents, in order, as [`get`](Self::get) gives them.
    pub fn iter(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.len()).map(|document| self.get(document))
    }

    /// The name of a document's file, and its number among the records there, from 1.
    ///
    /// # Panics
    /// Where [`try_place`](Self::try_place) fails.
    pub fn place(&self, document: usize) -> (&str, u64) {
        self.try_place(document).expect(IN_MEMORY)
    }

    /// The name of a document's file, and its number among the records there, from 1.
    ///
    /// # Errors
    /// If that lies in a temporary file that cannot be read.
    pub fn try_place(&self, document: usize) -> Result<(&str, u64), ReadError> {
        let (file, record) = self.runs.place(document).map_err(ReadError::temporary)?;
        Ok((&self.files[file], record))
    }

    /// The document of this name.
    ///
    /// # Panics
    /// Where [`try_get`](Self::try_get) fails.
    pub fn position(&self, id: &str) -> Option<usize> {
        if self.naming == Naming::Own {
            return self.own.position(|own| own == id).expect(IN_MEMORY);
        }
        let record: u64 = id.rsplit(':').next()?.parse().ok()?;
        let mut candidates = self.runs.iter().filter_map(|run| run.expect(IN_MEMORY).document(record));
        candidates.find(|&document| self.get(document) == id)
    }

    /// The greatest `width` of any name, or `most` if that is less. Few names are looked at, as
    /// `width` is taken to give each printable ASCII character one column.
    pub(crate) fn widest(&self, most: usize, width: impl Fn(&str) -> usize) -> Result<usize, ReadError> {
        let mut widest = 0;
        if self.naming != Naming::Own {
            let mut runs = self.runs.iter().peekable();
            while let Some(run) = runs.next() {
                let run = run.map_err(ReadError::temporary)?;
                if !matches!(runs.peek(), Some(Ok(next)) if next.file == run.file) {
                    widest = widest.max(width(&self.try_get(run.documents.end - 1)?));
                }
            }
        } else if let Some(length) = self.longest_plain {
            widest = length;
        } else {
            let reaches_the_most = |id: &str| {
                widest = widest.max(width(id));
                widest >= most
            };
            self.own.position(reaches_the_most).map_err(ReadError::temporary)?;
        }
        Ok(widest.min(most))
    }

    /// The memory that they take.
    pub fn bytes(&self) -> u64 {
        self.own.bytes() + self.runs.bytes() + self.outline.as_ref().map_or(0, Outline::bytes)
    }

    pub(super) fn begin_file(&mut self, name: &str) {
        self.files.push(name.to_owned());
    }

    /// Adds a record of the latest file.
    pub(super) fn push(&mut self, record: u64, id: Option<&str>) -> io::Result<()> {
        if let Some(id) = id.filter(|id| !id.trim_start().is_empty()) {
            self.has_any_own = true;
            if self.own.len() == self.len() {
                self.own.push(id)?;
                let is_plain = id.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'));
                self.longest_plain = self.longest_plain.filter(|_| is_plain).map(|most| most.max(id.len()));
            }
        }
        self.runs.push(self.files.len() - 1, record)
    }

    /// Chooses the naming, once all the documents are known.
    pub(super) fn settle(&mut self, spelling: Spelling) -> io::Result<()> {
        self.naming = if self.own.len() == self.len() {
            self.own.repeated(spelling)?.map_or(Naming::Own, Naming::RepeatedId)
        } else if self.has_any_own {
            Naming::MissingId(self.own.len())
        } else if self.files.len() == 1 {
            Naming::Numbers
        } else {
            Naming::NoIds
        };
        if self.naming != Naming::Own {
            self.own = OwnIds::new(0);
        }
        Ok(())
    }
}
