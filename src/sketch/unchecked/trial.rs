//! What a simulation takes, and what one banding comes to in it.

use crate::sketch::banding::Banding;
use crate::sketch::stats::{Z95, wilson};

/// The longest signature that is chosen.
pub const HASHES: usize = 512;

/// The share of the removals that may have no match at all.
pub const TOLERANCE: f64 = 0.03;

/// Distinct sets that are not empty, in order of first appearance.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub sets: &'a [&'a [u64]],
    /// How many documents have each set.
    pub copies: &'a [u64],
    pub threshold: f64,
    /// Every pair of sets that reaches it, if they are known. Otherwise they are searched for.
    pub pairs: Option<&'a [[u32; 2]]>,
}

/// What a banding does, as means over the runs. Each run has hash functions of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trial {
    pub banding: Banding,
    pub removed: f64,
    /// Removed, though no document reaches the threshold with them.
    pub wrongly_removed: f64,
    /// The standard deviation of that from run to run.
    pub spread: f64,
    /// Kept, though an earlier kept document reaches the threshold with them.
    pub left: f64,
    /// The removals, with all the copies of one set counted once.
    pub distinct_removed: f64,
}

impl Trial {
    /// A real tool is one more run, so the mean must pass with a margin.
    pub fn is_safe(&self) -> bool {
        self.wrongly_removed + self.spread <= TOLERANCE * self.removed
    }

    /// Whether there are enough removals to overrule theory. A crowd of copies proves nothing.
    pub(super) fn is_proven(&self) -> bool {
        let trials = self.distinct_removed;
        self.is_safe() && trials > 0.0 && wilson(self.wrongly_removed / trials, trials, Z95).1 <= TOLERANCE
    }
}
