//! The file and the record of each document. Consecutive records of a file are noted together.

use std::io;
use std::ops::Range;

use super::spool::Spool;
use super::window::Window;

/// Documents that are consecutive records of one file.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub documents: Range<usize>,
    pub file: usize,
    pub first_record: u64,
}

impl Run {
    pub fn record(&self, document: usize) -> u64 {
        self.first_record + (document - self.documents.start) as u64
    }

    pub fn document(&self, record: u64) -> Option<usize> {
        self.documents.clone().nth(usize::try_from(record.checked_sub(self.first_record)?).ok()?)
    }
}

#[derive(Debug)]
pub struct Runs {
    /// Four numbers for each run before the last.
    earlier: Spool,
    count: usize,
    last: Run,
}

impl Runs {
    pub fn new(memory: u64) -> Self {
        Self { earlier: Spool::new(memory), count: 0, last: Run::default() }
    }

    pub fn documents(&self) -> usize {
        self.last.documents.end
    }

    pub fn bytes(&self) -> u64 {
        self.earlier.bytes()
    }

    #[inline]
    pub fn push(&mut self, file: usize, record: u64) -> io::Result<()> {
        let next = self.documents();
        if self.count > 0 && self.last.file == file && self.last.record(next) == record {
            self.last.documents.end += 1;
            return Ok(());
        }
        if self.count > 0 {
            let Run { documents, file, first_record } = &self.last;
            self.earlier.append(&[
                documents.start as u64,
                documents.end as u64,
                *file as u64,
                *first_record,
            ])?;
        }
        self.last = Run { documents: next..next + 1, file, first_record: record };
        self.count += 1;
        Ok(())
    }

    pub fn iter(&self) -> impl Iterator<Item = io::Result<Run>> {
        let mut window = Window::default();
        (0..self.count).map(move |index| self.get(index, &mut window))
    }

    /// A document's file and record.
    pub fn place(&self, document: usize) -> io::Result<(usize, u64)> {
        assert!(document < self.documents(), "there is no document {document}");
        let mut window = Window::default();
        let mut among = 0..self.count;
        loop {
            let middle = among.start.midpoint(among.end);
            let run = self.get(middle, &mut window)?;
            if document < run.documents.start {
                among.end = middle;
            } else if document >= run.documents.end {
                among.start = middle + 1;
            } else {
                return Ok((run.file, run.record(document)));
            }
        }
    }

    fn get(&self, index: usize, window: &mut Window) -> io::Result<Run> {
        if index + 1 == self.count {
            return Ok(self.last.clone());
        }
        let [start, end, file, first_record]: [u64; 4] = window.value_of(&self.earlier, index)?;
        Ok(Run { documents: start as usize..end as usize, file: file as usize, first_record })
    }
}
