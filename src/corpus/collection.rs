//! A corpus without its text, which is dropped as soon as it is shingled.

use std::sync::Arc;

use super::ids::Ids;
use super::reader::{Finished, Next};
use super::shingle::{SetRule, shingle_into};
use super::summary::Summary;
use crate::sketch::set::Sets;

/// The sets of a corpus's documents, with their names.
#[derive(Clone, Debug)]
pub struct Collection {
    /// In input order. A document without words keeps its place, with an empty set.
    pub sets: Sets,
    /// The name of each set.
    pub ids: Arc<Ids>,
    /// What was read, and what was passed over.
    pub summary: Summary,
}

impl Collection {
    /// Shingles the batches that `next` gives. It is shown the sets so far.
    pub(crate) fn gather<E>(
        rule: SetRule,
        mut next: impl FnMut(&Sets) -> Result<Next, E>,
    ) -> Result<Self, E> {
        let mut sets = Sets::default();
        loop {
            match next(&sets)? {
                Next::Documents(batch) => shingle_into(&mut sets, &batch, 0..batch.len(), rule),
                Next::Finished(Finished { ids, summary }) => return Ok(Self { sets, ids, summary }),
            }
        }
    }
}
