//! MinHash: a set becomes a signature of L numbers, and the share of slots in which two signatures
//! agree estimates the Jaccard similarity of their sets.
//!
//! ```
//! use sketchscope::sketch::minhash::{MinHash, Mixed, estimate, theory_std};
//!
//! let (a, b): (Vec<u64>, Vec<u64>) = ((0..60).collect(), (20..80).collect()); // J = 0.5
//! let family = Mixed::new(1024, 7);
//! let error = estimate(&family.sign(&a), &family.sign(&b)) - 0.5;
//! assert!(error.abs() < 3.0 * theory_std(0.5, 1024));
//! ```

mod fast;
mod kernel;
mod linear;
mod mixed;
mod permutation;

pub use fast::Fast;
pub use linear::Linear;
pub use mixed::Mixed;
pub use permutation::Permutation;

/// L hash functions of one family.
pub trait MinHash: Send + Sync {
    /// L, the length of a signature.
    fn hashes(&self) -> usize;

    /// The memory that the hash functions take.
    fn bytes(&self) -> u64;

    /// Writes the signature of `items`, which may come in any order and with repeats.
    /// The signature of no items is `u32::MAX` in every slot.
    ///
    /// # Panics
    /// If `signature` is not [`hashes`](Self::hashes) long.
    fn sign_into(&self, items: &[u64], signature: &mut [u32]);

    /// The signature of `items`.
    fn sign(&self, items: &[u64]) -> Vec<u32> {
        let mut signature = vec![0; self.hashes()];
        self.sign_into(items, &mut signature);
        signature
    }
}

/// The number of slots in which two signatures agree.
pub fn agreements(a: &[u32], b: &[u32]) -> u32 {
    a.iter().zip(b).map(|(x, y)| u32::from(x == y)).sum()
}

/// The estimate of the Jaccard similarity: the share of slots that agree.
pub fn estimate(a: &[u32], b: &[u32]) -> f64 {
    f64::from(agreements(a, b)) / a.len() as f64
}

/// √(J(1−J)/L): each slot agrees with probability J, and the estimate is the mean of L of them.
pub fn theory_std(jaccard: f64, hashes: usize) -> f64 {
    (jaccard * (1.0 - jaccard) / hashes as f64).sqrt()
}

/// The least L whose standard deviation at this similarity is at most `error`.
pub fn hashes_for_error(jaccard: f64, error: f64) -> u64 {
    // Without the slack, 0.25/0.01² could round up to 2,501.
    ((jaccard * (1.0 - jaccard) / (error * error) - 1e-9).ceil() as u64).max(1)
}
