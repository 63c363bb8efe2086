//! Sixteen bytes of a set, which rule out most of the pairs that are far from matching.
//!
//! Each item flips one bit, so two outlines differ in at most as many bits as their sets have items
//! that are not shared (Sandes, Teodoro and Melo, 2020).

use crate::sketch::random::mix;

#[derive(Clone, Copy, Debug, Default)]
pub struct Outline {
    low: u64,
    high: u32,
    size: u32,
}

impl Outline {
    pub fn of(set: &[u64]) -> Self {
        let bit = |item: u64| 1u128 << (((mix(item) & 0xffff_ffff) * 96) >> 32);
        let bits = set.iter().fold(0, |bits, &item| bits ^ bit(item));
        Self { low: bits as u64, high: (bits >> 64) as u32, size: set.len() as u32 }
    }

    /// False only if the two sets' similarity is below `threshold`.
    #[inline(always)]
    pub fn may_reach(self, other: Self, threshold: f64) -> bool {
        let flipped = (self.low ^ other.low).count_ones() + (self.high ^ other.high).count_ones();
        let unshared = f64::from(flipped.max(self.size.abs_diff(other.size)));
        let sizes = f64::from(self.size) + f64::from(other.size);
        // J = (sizes − unshared)/(sizes + unshared).
        sizes - unshared + 1e-6 >= threshold * (sizes + unshared)
    }
}
