//! A corpus that is held in memory.

use std::borrow::Cow;
use std::sync::Arc;

use super::documents::{Body, Documents};
use super::names::Names;
use super::shingle::SetRule;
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
    Read(Arc<Documents>, SetRule, Names),
}

impl Corpus {
    pub fn id(&self, index: usize) -> String {
        match &self.origin {
            Origin::Generated(_) => index.to_string(),
            Origin::Read(.., names) => names.get(index).into_owned(),
        }
    }

    /// Its texts, unless it is made up.
    pub fn documents(&self) -> Option<&Arc<Documents>> {
        match &self.origin {
            Origin::Generated(_) => None,
            Origin::Read(documents, ..) => Some(documents),
        }
    }

    /// Whether any document is a list of items, and not a text.
    pub fn holds_lists(&self) -> bool {
        let Some(documents) = self.documents() else { return false };
        self.usable().any(|index| matches!(documents.body(index), Body::Items(_)))
    }

    pub fn cluster(&self, index: usize) -> Option<u32> {
        match &self.origin {
            Origin::Generated(clusters) => clusters.get(index).copied(),
            Origin::Read(..) => None,
        }
    }

    /// The set with exactly this id.
    pub fn position(&self, id: &str) -> Option<usize> {
        match &self.origin {
            Origin::Generated(_) => id.parse().ok().filter(|&index| index < self.sets.len()),
            Origin::Read(.., names) => names.position(id),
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
            Origin::Read(.., names) => (0..self.sets.len())
                .map(|index| names.get(index))
                .filter(|id| holds(id))
                .take(if part.is_empty() { most } else { 1000 })
                .map(Cow::into_owned)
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
