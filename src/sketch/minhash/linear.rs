//! The textbook family, h(x) = (a·x + b) mod p, computed without division.
//!
//! With A = ⌈a·2⁶⁴/p⌉ and B = ⌈b·2⁶⁴/p⌉, the wrapping value A·x + B is h(x)·2⁶⁴/p plus less than
//! 2³¹. Hashes therefore lie more than 2³³ apart in it, and its high 32 bits alone order the items
//! as h does. The kernel takes the least of those, and only the winner is turned back into a hash.

use pulp::{Simd, WithSimd};

use super::MinHash;
use super::kernel::{Signing, SlotHash, least_hashes, padded};
use crate::sketch::Instructions;
use crate::sketch::random::NumpyRng;

const P: u64 = Linear::PRIME as u64;

/// L linear hashes, drawn as NumPy would draw them. Items are taken mod p. The estimate is
/// unbiased for random items but not for consecutive ones; [`Mixed`](super::Mixed) is for both.
#[derive(Clone, Debug)]
pub struct Linear {
    hashes: usize,
    a_high: Vec<u32>,
    a_low: Vec<u32>,
    /// B rounded up to its high word. That shifts a slot's values alike, and leaves their order.
    b_high: Vec<u32>,
    /// What the rounding added.
    b_excess: Vec<u32>,
    instructions: Instructions,
}

impl Linear {
    /// The modulus p, 2³¹ − 1.
    pub const PRIME: u32 = (1 << 31) - 1;

    /// Draws L hashes.
    pub fn new(hashes: usize, seed: u64) -> Self {
        let mut rng = NumpyRng::new(seed);
        let [a, b] = Instructions::best().call(
            #[inline(always)]
            || [rng.integers(1..Self::PRIME, hashes), rng.integers(0..Self::PRIME, hashes)],
        );
        Self::with_coefficients(&a, &b)
    }

    /// The hashes (aᵢ·x + bᵢ) mod p for coefficients of your own.
    ///
    /// # Panics
    /// If the lengths differ, or a coefficient is not below p.
    pub fn with_coefficients(a: &[u32], b: &[u32]) -> Self {
        let instructions = Instructions::best();
        instructions.call(
            #[inline(always)]
            || {
                let largest = a.iter().zip(b).fold(0, |most, (&a, &b)| a.max(b).max(most));
                assert!(a.len() == b.len() && largest < Self::PRIME);
                Self {
                    hashes: a.len(),
                    a_high: padded(a, |a| (scaled(a) >> 32) as u32),
                    a_low: padded(a, |a| scaled(a) as u32),
                    b_high: padded(b, |b| scaled(b).div_ceil(1 << 32) as u32),
                    b_excess: padded(b, |b| (scaled(b) as u32).wrapping_neg()),
                    instructions,
                }
            },
        )
    }

    /// The same hashes on other vector instructions.
    #[must_use]
    pub fn on(self, instructions: Instructions) -> Self {
        Self { instructions, ..self }
    }
}

/// ⌈c·2⁶⁴/p⌉. Since 2⁶⁴ = p·(2³³ + 4) + 4, that is c·(2³³ + 4) + ⌈4c/p⌉.
#[inline(always)]
fn scaled(coefficient: u32) -> u64 {
    let c = u64::from(coefficient);
    c * ((1 << 33) + 4) + (c >> 29) + u64::from(c > 0)
}

impl SlotHash<3> for Linear {
    #[inline(always)]
    fn coefficients(&self) -> [&[u32]; 3] {
        [&self.a_high, &self.a_low, &self.b_high]
    }

    /// `item % p` in shifts and adds, which vectorise: 2³¹ is 1 mod p.
    #[inline(always)]
    fn narrow(&self, item: u64) -> u32 {
        let folded = (item & P) + (item >> 31);
        let folded = ((folded & P) + (folded >> 31)) as u32;
        folded.min(folded.wrapping_sub(Self::PRIME))
    }

    #[inline(always)]
    fn hash<S: Simd>(simd: S, [a_high, a_low, b_high]: [S::u32s; 3], item: S::u32s) -> S::u32s {
        let (_, carried) = simd.widening_mul_u32s(a_low, item);
        simd.add_u32s(simd.add_u32s(simd.mul_u32s(a_high, item), b_high), carried)
    }
}

/// The same hashes of items under 2¹⁵, as those of a small universe are. For them the top 17 bits of A's low
/// word, rounded up, keep the error under 2³¹, and no product needs more than 32 bits.
struct OfSmallItems<'a>(&'a Linear);

const SMALL_BITS: u32 = 15;

impl SlotHash<3> for OfSmallItems<'_> {
    #[inline(always)]
    fn coefficients(&self) -> [&[u32]; 3] {
        self.0.coefficients()
    }

    #[inline(always)]
    fn narrow(&self, item: u64) -> u32 {
        item as u32
    }

    #[inline(always)]
    fn hash<S: Simd>(simd: S, [a_high, a_low, b_high]: [S::u32s; 3], item: S::u32s) -> S::u32s {
        let top = simd.wrapping_dyn_shr_u32s(a_low, simd.splat_u32s(SMALL_BITS));
        let product = simd.mul_u32s(simd.add_u32s(top, simd.splat_u32s(1)), item);
        let carried = simd.wrapping_dyn_shr_u32s(product, simd.splat_u32s(32 - SMALL_BITS));
        simd.add_u32s(simd.add_u32s(simd.mul_u32s(a_high, item), b_high), carried)
    }
}

impl WithSimd for Signing<'_, Linear> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        if self.items.iter().fold(0, |all, item| all | item) >> SMALL_BITS == 0 {
            least_hashes(simd, &OfSmallItems(self.family), self.items, self.signature);
        } else {
            least_hashes(simd, self.family, self.items, self.signature);
        }
        if self.items.is_empty() {
            return;
        }
        for (slot, &excess) in self.signature.iter_mut().zip(&self.family.b_excess) {
            // (slot + 1)·2³² − excess is just above h·2⁶⁴/p, so times p/2⁶⁴ it rounds down to h.
            let scaled_hash = (u64::from(*slot) + 1) * P - ((u64::from(excess) * P) >> 32);
            *slot = (scaled_hash >> 32) as u32;
        }
    }
}

impl MinHash for Linear {
    fn hashes(&self) -> usize {
        self.hashes
    }

    fn bytes(&self) -> u64 {
        16 * self.hashes as u64
    }

    fn sign_into(&self, items: &[u64], signature: &mut [u32]) {
        assert_eq!(signature.len(), self.hashes);
        self.instructions.run(Signing { family: self, items, signature });
    }
}
