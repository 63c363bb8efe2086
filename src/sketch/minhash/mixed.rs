//! Scramble each item once, then apply L cheap hashes to the result.
//!
//! A linear hash keeps the pattern in its input, such as a run of consecutive ids. After the
//! scramble there is no pattern left, so one 32-bit multiply-add a slot is enough.

use pulp::{Simd, WithSimd};

use super::MinHash;
use super::kernel::{Signing, SlotHash, least_hashes, padded};
use crate::sketch::Instructions;
use crate::sketch::random::stream;

/// L independent hashes of scrambled items: unbiased on any input, in O(n·L).
#[derive(Clone, Debug)]
pub struct Mixed {
    hashes: usize,
    salt: u64,
    multipliers: Vec<u32>,
    offsets: Vec<u32>,
    pub(super) instructions: Instructions,
}

impl Mixed {
    /// Draws L hashes.
    pub fn new(hashes: usize, seed: u64) -> Self {
        let words: Vec<u64> = (0..hashes).map(|slot| stream(seed, slot as u64 + 1)).collect();
        Self {
            hashes,
            salt: stream(seed, 0),
            multipliers: padded(&words, |word| word as u32 | 1),
            offsets: padded(&words, |word| (word >> 32) as u32),
            instructions: Instructions::best(),
        }
    }

    /// The same hashes on other vector instructions.
    #[must_use]
    pub fn on(self, instructions: Instructions) -> Self {
        Self { instructions, ..self }
    }
}

impl SlotHash<2> for Mixed {
    #[inline(always)]
    fn coefficients(&self) -> [&[u32]; 2] {
        [&self.multipliers, &self.offsets]
    }

    /// The product of the two salted halves is much like NH, the hash of UMAC, and takes one vector
    /// multiplication. The rest breaks up the even spacing that it leaves in a run of items.
    #[inline(always)]
    fn narrow(&self, item: u64) -> u32 {
        let salted = item ^ self.salt;
        let product = (salted & 0xffff_ffff) * (salted >> 32);
        let word = (product as u32 ^ (product >> 32) as u32).wrapping_mul(0x7feb_352d);
        (word ^ (word >> 15)).wrapping_mul(0x846c_a68b)
    }

    #[inline(always)]
    fn hash<S: Simd>(simd: S, [multiplier, offset]: [S::u32s; 2], item: S::u32s) -> S::u32s {
        simd.add_u32s(simd.mul_u32s(multiplier, item), offset)
    }
}

impl WithSimd for Signing<'_, Mixed> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        least_hashes(simd, self.family, self.items, self.signature);
    }
}

impl MinHash for Mixed {
    fn hashes(&self) -> usize {
        self.hashes
    }

    fn bytes(&self) -> u64 {
        8 + 8 * self.hashes as u64
    }

    fn sign_into(&self, items: &[u64], signature: &mut [u32]) {
        assert_eq!(signature.len(), self.hashes);
        self.instructions.run(Signing { family: self, items, signature });
    }
}
