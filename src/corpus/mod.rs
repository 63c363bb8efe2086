//! Files become documents, and documents become sets.
//!
//! ```
//! use sketchscope::corpus::{Shingler, Shingling};
//! use sketchscope::sketch::set::jaccard;
//!
//! let mut shingler = Shingler::new(Shingling::default());
//! let a = shingler.set("The cat sat on the mat.").to_vec();
//! assert_eq!(jaccard(&a, shingler.set("the cat sat on the RUG")), 3.0 / 5.0);
//! ```

mod decode;
mod delimited;
mod documents;
mod error;
mod folder;
mod json;
mod passages;
mod reader;
mod shingle;
mod sink;
mod sort;
mod source;
mod words;

use std::sync::Arc;

pub(crate) use documents::{Documents, Strings};
pub(crate) use error::{ReadError, Remedy};
pub(crate) use passages::Passage;
pub(crate) use reader::Reader;
pub(crate) use shingle::shingle_into;
pub use shingle::{SetRule, Shingler, Shingling, Unit};
pub(crate) use source::{Input, SAMPLE, Source};

pub use words::Signs;
pub(crate) use words::words;

use crate::sketch::set::Sets;

/// Sets with their names and, if they came from documents, their text. A document without words
/// keeps its place, with an empty set.
#[derive(Debug)]
pub(crate) struct Corpus {
    pub sets: Sets,
    pub origin: Origin,
}

#[derive(Debug)]
pub(crate) enum Origin {
    /// Made-up sets, named by their number from 0, with their clusters if they have any.
    Generated(Vec<u32>),
    Read(Arc<Documents>, SetRule),
}

impl Corpus {
    pub fn id(&self, index: usize) -> String {
        match &self.origin {
            Origin::Generated(_) => index.to_string(),
            Origin::Read(documents, _) => documents.ids.get(index).to_owned(),
        }
    }

    pub fn cluster(&self, index: usize) -> Option<u32> {
        match &self.origin {
            Origin::Generated(clusters) => clusters.get(index).copied(),
            Origin::Read(..) => None,
        }
    }

    /// The first set with exactly this id.
    pub fn position(&self, id: &str) -> Option<usize> {
        match &self.origin {
            Origin::Generated(_) => id.parse().ok().filter(|&index| index < self.sets.len()),
            Origin::Read(documents, _) => documents.ids.iter().position(|other| other == id),
        }
    }

    /// Ids that hold `part` in any letter case: the shortest of the first thousand.
    pub fn suggest(&self, part: &str, most: usize) -> Vec<String> {
        let lower = part.to_lowercase();
        let holds = |id: &str| {
            if id.is_ascii() && !lower.is_empty() {
                id.as_bytes().windows(lower.len()).any(|window| window.eq_ignore_ascii_case(lower.as_bytes()))
            } else {
                id.to_lowercase().contains(&lower)
            }
        };
        let mut found: Vec<String> = match &self.origin {
            Origin::Generated(_) => self
                .position(part)
                .into_iter()
                .chain((0..most).filter(|_| part.is_empty()))
                .filter(|&index| index < self.sets.len())
                .map(|index| self.id(index))
                .collect(),
            Origin::Read(documents, _) => documents
                .ids
                .iter()
                .filter(|id| holds(id))
                .take(if part.is_empty() { most } else { 1000 })
                .map(str::to_owned)
                .collect(),
        };
        found.sort_by_key(|id| if part.is_empty() { 0 } else { id.len() });
        found.truncate(most);
        found
    }

    /// The numbers of the sets that are not empty.
    pub fn usable(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.sets.len()).filter(|&index| !self.sets[index].is_empty())
    }
}
