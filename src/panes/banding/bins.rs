//! Pairs, sorted by their similarity into bins of equal width.

pub const BINS: usize = 20;

pub fn bin_of(jaccard: f64) -> usize {
    ((jaccard * BINS as f64 + 1e-9) as usize).min(BINS - 1)
}

/// Pairs of about one similarity. The other sums are weighted like `pairs`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bin {
    pub pairs: f64,
    pub found: f64,
    pub expected: f64,
    pub similarity: f64,
}

impl Bin {
    /// Pairs of identical sets, which any banding finds.
    pub fn identical(pairs: u64) -> Self {
        let pairs = pairs as f64;
        Self { pairs, found: pairs, expected: pairs, similarity: pairs }
    }

    /// `chance` is what theory gives a pair of this similarity.
    pub fn add(&mut self, weight: u64, jaccard: f64, is_found: bool, chance: f64) {
        let weight = weight as f64;
        self.pairs += weight;
        self.found += weight * f64::from(is_found);
        self.expected += weight * chance;
        self.similarity += weight * jaccard;
    }

    pub fn mean_similarity(&self) -> f64 {
        self.similarity / self.pairs
    }

    pub fn found_share(&self) -> f64 {
        self.found / self.pairs
    }

    pub fn expected_share(&self) -> f64 {
        self.expected / self.pairs
    }

    pub fn merge(&mut self, other: &Self, factor: f64) {
        self.pairs += factor * other.pairs;
        self.found += factor * other.found;
        self.expected += factor * other.expected;
        self.similarity += factor * other.similarity;
    }
}
