//! What a reading notes of each file, so that the file can be written again without some records.

use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::spool::Spool;
use super::window::Window;

/// How a record is taken out of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// By cutting out the span that was noted for it.
    Spans,
    /// With a comma, from the list that the file is.
    JsonList,
    /// From each list or object that holds a part of it, within the object that the file is.
    JsonObject,
    Parquet,
    /// The file is the record.
    Whole,
}

#[derive(Debug)]
pub struct Outline {
    pub files: Vec<OutlinedFile>,
    /// For each document, where its record starts and ends, by [`Text::offset`](super::text::Text::offset).
    spans: Spool,
}

#[derive(Debug)]
pub struct OutlinedFile {
    pub path: PathBuf,
    pub shape: Shape,
    pub documents: Range<usize>,
}

impl Outline {
    pub fn new(memory: u64) -> Self {
        Self { files: Vec::new(), spans: Spool::new(memory) }
    }

    pub fn bytes(&self) -> u64 {
        self.spans.bytes()
    }

    pub fn begin_file(&mut self, path: &Path) {
        let next = self.files.last().map_or(0, |file| file.documents.end);
        self.files.push(OutlinedFile { path: path.to_owned(), shape: Shape::Spans, documents: next..next });
    }

    pub fn set_shape(&mut self, shape: Shape) {
        if let Some(file) = self.files.last_mut() {
            file.shape = shape;
        }
    }

    /// Adds a document of the latest file.
    pub fn push(&mut self, span: Range<u64>) -> io::Result<()> {
        if let Some(file) = self.files.last_mut() {
            file.documents.end += 1;
        }
        self.spans.append(&[span.start, span.end]).map(|_| ())
    }

    pub fn span(&self, document: usize, window: &mut Window) -> io::Result<Range<u64>> {
        let [start, end]: [u64; 2] = window.value_of(&self.spans, document)?;
        Ok(start..end)
    }
}
