//! Where each document came from, and a name for it that no other document has.

use std::borrow::Cow;

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::documents::Strings;

/// How an id will be printed. Ids that print alike are not distinct.
pub type Spelling = fn(&str) -> Cow<'_, str>;

/// The names and places of a corpus's documents.
#[derive(Debug, Default)]
pub struct Ids {
    naming: Naming,
    /// The records' own ids, up to the first that has none.
    own: Strings,
    has_any_own: bool,
    files: Vec<String>,
    runs: Vec<Run>,
    documents: usize,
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

/// Documents that are consecutive records of one file.
#[derive(Debug)]
struct Run {
    first_document: usize,
    file: usize,
    first_record: u64,
}

impl Ids {
    /// The number of documents.
    pub fn len(&self) -> usize {
        self.documents
    }

    /// Whether there is no document.
    pub fn is_empty(&self) -> bool {
        self.documents == 0
    }

    /// What the documents are called, and why.
    pub fn naming(&self) -> &Naming {
        &self.naming
    }

    /// The name of a document.
    pub fn get(&self, document: usize) -> Cow<'_, str> {
        if self.naming == Naming::Own {
            return self.own.get(document).into();
        }
        let (file, record) = self.place(document);
        if self.naming == Naming::Numbers {
            record.to_string().into()
        } else {
            format!("{file}:{record}").into()
        }
    }

    /// The names of all the documents, in order.
    pub fn iter(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.documents).map(|document| self.get(document))
    }

    /// The name of a document's file, and its number among the records there, from 1.
    pub fn place(&self, document: usize) -> (&str, u64) {
        let run = &self.runs[self.runs.partition_point(|run| run.first_document <= document) - 1];
        (&self.files[run.file], run.first_record + (document - run.first_document) as u64)
    }

    /// The document of this name.
    pub fn position(&self, id: &str) -> Option<usize> {
        if self.naming == Naming::Own {
            return self.own.iter().position(|own| own == id);
        }
        let record: u64 = id.rsplit(':').next()?.parse().ok()?;
        let in_run =
            |run: &Run| run.first_document.checked_add(record.checked_sub(run.first_record)? as usize);
        self.runs
            .iter()
            .filter_map(in_run)
            .find(|&document| document < self.documents && self.get(document) == id)
    }

    /// The memory that they take.
    pub fn bytes(&self) -> u64 {
        self.own.bytes() + size_of_val(self.runs.as_slice()) as u64
    }

    pub(super) fn begin_file(&mut self, name: &str) {
        self.files.push(name.to_owned());
    }

    /// Adds a record of the latest file.
    pub(super) fn push(&mut self, record: u64, id: Option<&str>) {
        let file = self.files.len() - 1;
        let continues = |run: &Run| {
            run.file == file && run.first_record + (self.documents - run.first_document) as u64 == record
        };
        if !self.runs.last().is_some_and(continues) {
            self.runs.push(Run { first_document: self.documents, file, first_record: record });
        }
        if let Some(id) = id.filter(|id| !id.trim().is_empty()) {
            self.has_any_own = true;
            if self.own.len() == self.documents {
                self.own.push(id);
            }
        }
        self.documents += 1;
    }

    /// Chooses the naming, once all the documents are known.
    pub(super) fn settle(&mut self, spelling: Spelling) {
        self.naming = if self.own.len() == self.documents {
            self.repeated(spelling).map_or(Naming::Own, Naming::RepeatedId)
        } else if self.has_any_own {
            Naming::MissingId(self.own.len())
        } else if self.files.len() == 1 {
            Naming::Numbers
        } else {
            Naming::NoIds
        };
        if self.naming != Naming::Own {
            self.own = Strings::default();
        }
    }

    /// Hashes take less room than a set of the ids. A collision only costs the use of the ids.
    fn repeated(&self, spelling: Spelling) -> Option<String> {
        let hash = |id: &str| xxh3_64(spelling(id).as_bytes());
        let mut hashes: Vec<u64> =
            (0..self.own.len()).into_par_iter().map(|at| hash(self.own.get(at))).collect();
        hashes.par_sort_unstable();
        let twice: Vec<u64> =
            hashes.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
        if twice.is_empty() {
            return None;
        }
        self.own.iter().find(|id| twice.binary_search(&hash(id)).is_ok()).map(str::to_owned)
    }
}
