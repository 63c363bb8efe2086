//! The exact comparison, which makes a candidate a match.

use crate::sketch::set::{jaccard_of_counts, shared_for_jaccard};

/// What must reach the threshold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    /// |A ∩ B| / |A ∪ B|.
    #[default]
    Jaccard,
    /// |A ∩ B| / |B|, where B is from the corpus that is checked against.
    Containment,
}

/// Two documents that reach the threshold, by their places in the input, from 0.
#[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Match {
    /// The earlier of a pair, or the one to drop.
    pub document: usize,
    /// The later of a pair, or the one that is kept. With two corpora, it is a place in the second.
    pub other: usize,
    /// Their exact similarity.
    pub jaccard: f64,
    /// The share of `other`'s items that `document` has.
    pub containment: f64,
}

impl Measure {
    /// What this measure makes of a match.
    pub fn of(self, found: &Match) -> f64 {
        match self {
            Self::Jaccard => found.jaccard,
            Self::Containment => found.containment,
        }
    }

    /// The match of two documents, each with its set, if they reach the threshold.
    pub(super) fn compare(
        self,
        (document, a): (usize, &[u64]),
        (other, b): (usize, &[u64]),
        threshold: f64,
    ) -> Option<Match> {
        let shared = match self {
            Self::Jaccard => shared_for_jaccard(a, b, threshold)?,
            Self::Containment => contained(a, b, threshold)?,
        };
        let jaccard = jaccard_of_counts(shared, a.len(), b.len());
        let found = Match { document, other, jaccard, containment: shared as f64 / b.len() as f64 };
        (self.of(&found) >= threshold).then_some(found)
    }
}

/// How many of `inner` are in `outer`, unless too many are not. `outer` may be far longer, so it is
/// searched and not walked.
fn contained(outer: &[u64], inner: &[u64], threshold: f64) -> Option<usize> {
    let spare = inner.len() - (threshold * inner.len() as f64) as usize;
    let mut missing = 0;
    for item in inner {
        missing += usize::from(outer.binary_search(item).is_err());
        if missing > spare {
            return None;
        }
    }
    Some(inner.len() - missing)
}
