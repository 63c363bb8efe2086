//! The exact check, which makes a candidate a match.

use super::index::Index;
use crate::sketch::banding::Distinct;
use crate::sketch::set::{Sets, jaccard_at_least};

/// Two documents that reach the threshold, by their places in the input, from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    /// The earlier of a pair, or the one to drop.
    pub document: usize,
    /// The later of a pair, or the one that is kept.
    pub other: usize,
    /// Their exact similarity.
    pub jaccard: f64,
}

/// One thread's means of checking.
pub(super) struct Checker<'a> {
    sets: &'a Sets,
    threshold: f64,
    distinct: Distinct,
}

impl<'a> Checker<'a> {
    pub fn new(sets: &'a Sets, threshold: f64) -> Self {
        Self { sets, threshold, distinct: Distinct::new(sets.len()) }
    }

    /// The candidates of one document that pass, in input order.
    pub fn matches(&mut self, document: usize, index: &Index) -> Vec<Match> {
        let candidates = self.distinct.of(index.mates(document));
        candidates.sort_unstable();
        let mut matches = Vec::new();
        for &other in &*candidates {
            if let Some(jaccard) = jaccard_at_least(&self.sets[document], &self.sets[other], self.threshold) {
                matches.push(Match { document, other, jaccard });
            }
        }
        matches
    }
}
