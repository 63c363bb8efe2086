//! How the memory is shared out. Whatever outgrows its share goes to a temporary file.

use super::error::Error;

/// A small budget still leaves so much for what each document must keep in memory.
const ALWAYS_ALLOWED: u64 = 24 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Budget(pub u64);

impl Budget {
    pub fn texts(self) -> u64 {
        self.0 / 8
    }

    pub fn ids(self) -> u64 {
        self.0 / 8
    }

    pub fn postings(self) -> u64 {
        self.0 / 4
    }

    pub fn links(self) -> u64 {
        self.0 / 16
    }

    pub fn buckets(self) -> u64 {
        self.0 / 16
    }

    /// The sets that are compared often, and before them the postings that are being sorted.
    pub fn working(self) -> u64 {
        self.0 / 8
    }

    /// Fails if what no file can take, such as the order of the documents, is too much.
    pub fn allows(self, bytes: u64, documents: usize) -> Result<(), Error> {
        let needed = 2 * bytes.saturating_sub(ALWAYS_ALLOWED);
        if needed <= self.0 { Ok(()) } else { Err(Error::OverBudget { documents, needed }) }
    }
}
