//! Sets of 64-bit items, held as sorted slices, and their exact Jaccard similarity.
//!
//! ```
//! use sketchscope::sketch::set::{jaccard, sorted};
//!
//! assert_eq!(jaccard(&sorted([3, 1, 2, 2]), &sorted([2, 3, 4])), 0.5);
//! ```

use std::ops::Index;

use super::Instructions;

/// The items in rising order without repeats, which is the form that this module takes.
pub fn sorted(items: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut set: Vec<u64> = items.into_iter().collect();
    set.sort_unstable();
    set.dedup();
    set
}

/// |A ∩ B| / |A ∪ B|. An empty set matches nothing, not even another empty set.
pub fn jaccard(a: &[u64], b: &[u64]) -> f64 {
    jaccard_of_counts(shared(a, b), a.len(), b.len())
}

/// The Jaccard similarity if it reaches `threshold`. It gives up as soon as it cannot.
pub fn jaccard_at_least(a: &[u64], b: &[u64], threshold: f64) -> Option<f64> {
    let similarity = jaccard_of_counts(shared_for_jaccard(a, b, threshold)?, a.len(), b.len());
    (similarity >= threshold).then_some(similarity)
}

/// |A ∩ B|, unless it is clearly too little for a similarity of `threshold`.
pub(crate) fn shared_for_jaccard(a: &[u64], b: &[u64], threshold: f64) -> Option<usize> {
    // J ≥ t needs |A ∩ B| ≥ t·(|A| + |B|)/(1 + t). Rounding down keeps the borderline pairs.
    shared_at_least(a, b, (threshold * (a.len() + b.len()) as f64 / (1.0 + threshold)) as usize)
}

/// |A ∩ B|.
pub fn shared(a: &[u64], b: &[u64]) -> usize {
    shared_at_least(a, b, 0).unwrap_or(0)
}

pub(crate) fn jaccard_of_counts(shared: usize, a: usize, b: usize) -> f64 {
    shared as f64 / (a + b - shared).max(1) as f64
}

const BLOCK: usize = 8;

/// How far a merge has got.
#[derive(Clone, Copy, Default)]
struct Merged {
    /// The items passed in each set.
    i: usize,
    j: usize,
    shared: usize,
}

fn shared_at_least(a: &[u64], b: &[u64], needed: usize) -> Option<usize> {
    let (spare_a, spare_b) = (a.len().checked_sub(needed)?, b.len().checked_sub(needed)?);
    let is_lost = |Merged { i, j, shared }| i > spare_a + shared || j > spare_b + shared;
    let Merged { mut i, mut j, mut shared } = if a.len().min(b.len()) < 2 * BLOCK {
        Merged::default()
    } else {
        Instructions::best().call(
            #[inline(always)]
            || merge_blocks(a, b, is_lost),
        )?
    };
    while let (Some(x), Some(y)) = (a.get(i), b.get(j)) {
        // Hashes compare at random, so arithmetic beats a branch.
        shared += usize::from(x == y);
        i += usize::from(x <= y);
        j += usize::from(y <= x);
        if is_lost(Merged { i, j, shared }) {
            return None;
        }
    }
    Some(shared)
}

/// A merge of whole blocks, in which each item of one is compared with all of the other, on vectors.
#[inline(always)]
fn merge_blocks(a: &[u64], b: &[u64], is_lost: impl Fn(Merged) -> bool) -> Option<Merged> {
    let (mut i, mut j, mut shared) = (0, 0, 0);
    while let (Some(xs), Some(ys)) = (a[i..].first_chunk::<BLOCK>(), b[j..].first_chunk::<BLOCK>()) {
        let mut met = [0u64; BLOCK];
        for y in ys {
            for (met, x) in met.iter_mut().zip(xs) {
                *met |= u64::from(x == y);
            }
        }
        shared += met.iter().sum::<u64>() as usize;
        i += BLOCK * usize::from(xs[BLOCK - 1] <= ys[BLOCK - 1]);
        j += BLOCK * usize::from(ys[BLOCK - 1] <= xs[BLOCK - 1]);
        if is_lost(Merged { i, j, shared }) {
            return None;
        }
    }
    Some(Merged { i, j, shared })
}

/// Many sets, each [`sorted`]. `sets[i]` is the `i`th.
///
/// Each has an allocation of its own, so that the threads that make them need no copying after them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sets {
    sets: Vec<Box<[u64]>>,
    items: usize,
}

impl Sets {
    /// Adds a set, which must be [`sorted`].
    pub fn push(&mut self, set: impl Into<Box<[u64]>>) {
        let set = set.into();
        debug_assert!(set.is_sorted_by(|a, b| a < b));
        self.items += set.len();
        self.sets.push(set);
    }

    /// Keeps the sets whose numbers pass.
    pub(crate) fn retain(&mut self, stays: impl Fn(usize) -> bool) {
        let mut numbers = 0..;
        self.sets.retain(|_| numbers.next().is_some_and(&stays));
        self.items = self.iter().map(<[u64]>::len).sum();
    }

    /// Whether there is no set.
    pub fn is_empty(&self) -> bool {
        self.sets.is_empty()
    }

    /// The number of sets.
    pub fn len(&self) -> usize {
        self.sets.len()
    }

    /// The sets, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[u64]> {
        self.sets.iter().map(|set| &**set)
    }

    /// The number of items in an average set, and at least 1.
    pub fn mean_size(&self) -> usize {
        (self.items / self.len().max(1)).max(1)
    }

    /// The memory that so many sets take, with so many items in all. Each set also has a pointer,
    /// a length and the allocator's header.
    pub(crate) fn bytes_for(sets: usize, items: usize) -> u64 {
        8 * items as u64 + 32 * sets as u64
    }

    /// The memory that the sets take.
    pub fn bytes(&self) -> u64 {
        Self::bytes_for(self.len(), self.items)
    }
}

impl Index<usize> for Sets {
    type Output = [u64];

    #[inline]
    fn index(&self, index: usize) -> &[u64] {
        &self.sets[index]
    }
}

impl<S: Into<Box<[u64]>>> Extend<S> for Sets {
    fn extend<I: IntoIterator<Item = S>>(&mut self, sets: I) {
        sets.into_iter().for_each(|set| self.push(set));
    }
}

impl<S: Into<Box<[u64]>>> FromIterator<S> for Sets {
    fn from_iter<I: IntoIterator<Item = S>>(sets: I) -> Self {
        let mut all = Self::default();
        all.extend(sets);
        all
    }
}
