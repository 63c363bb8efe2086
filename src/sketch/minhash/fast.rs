//! Fast Similarity Sketching (Dahlgaard, Knudsen and Thorup, 2017), in O(n + L log L).
//!
//! In each round every item is thrown into one slot at random, and a slot keeps the least value of
//! the earliest round that reached it. A large set fills all slots in the first round. What a small
//! set leaves empty after the last round is filled by ordinary MinHash.
//!
//! The paper allows L rounds. This allows L/8, because the ordinary hashes run on vectors and
//! throws do not. Both the bound and the lack of bias hold for any fixed share of L.

use pulp::{Simd, WithSimd};

use super::kernel::{CHUNK, Signing, SlotHash, least_hashes};
use super::{MinHash, Mixed};
use crate::sketch::Instructions;
use crate::sketch::random::stream;

/// A sketch that fills all L slots in one pass. Its slots are not independent: an item that wins
/// one is less likely to win another, which makes the error smaller than √(J(1−J)/L) on small sets.
#[derive(Clone, Debug)]
pub struct Fast {
    fallback: Mixed,
    /// The multiplier and offset of each round.
    rounds: Vec<[u32; 2]>,
    /// A slot holds its round in this many high bits, so that an earlier round always wins.
    round_bits: u32,
    /// L·ln L, about the number of throws that fill every slot.
    throws_to_fill: usize,
}

impl Fast {
    /// Draws a sketch of L slots.
    pub fn new(hashes: usize, seed: u64) -> Self {
        let round = |round: usize| {
            let word = stream(!seed, round as u64);
            [word as u32 | 1, (word >> 32) as u32]
        };
        Self {
            fallback: Mixed::new(hashes, seed),
            rounds: (0..hashes.div_ceil(8)).map(round).collect(),
            round_bits: hashes.max(4).ilog2(),
            throws_to_fill: (hashes as f64 * (hashes as f64).ln()) as usize,
        }
    }

    /// The same sketch on other vector instructions.
    #[must_use]
    pub fn on(self, instructions: Instructions) -> Self {
        Self { fallback: self.fallback.on(instructions), ..self }
    }

    /// Where an item lands in a round, and how good it is there: the whole and the fractional part
    /// of L·hash.
    #[inline(always)]
    fn landing(&self, round: usize, item: u32) -> (u32, u32) {
        let [multiplier, offset] = self.rounds[round];
        let hash = item.wrapping_mul(multiplier).wrapping_add(offset);
        let product = u64::from(hash) * u64::from(self.hashes() as u32);
        ((product >> 32) as u32, product as u32)
    }

    #[inline(always)]
    fn ranked(&self, round: usize, value: u32) -> u32 {
        (round as u32) << (32 - self.round_bits) | value >> self.round_bits
    }

    /// The first round for a set so large that only the lowest values can win. It throws only
    /// those below `cutoff`; if that fills every slot, the rest could have changed nothing.
    #[inline(always)]
    fn throw_lowest(&self, items: &[u64], cutoff: u32, slots: &mut [u32]) {
        let mut buffer = [0; CHUNK];
        for chunk in items.chunks(CHUNK) {
            for group in self.fallback.narrow_all(chunk, &mut buffer).chunks(32) {
                let mut low = 0u32;
                for (index, &item) in group.iter().enumerate() {
                    low |= u32::from(self.landing(0, item).1 < cutoff) << index;
                }
                while low != 0 {
                    let (slot, value) = self.landing(0, group[low.trailing_zeros() as usize]);
                    slots[slot as usize] = slots[slot as usize].min(self.ranked(0, value));
                    low &= low - 1;
                }
            }
        }
    }

    #[inline(always)]
    fn throw_all(&self, items: &[u64], rounds: std::ops::Range<usize>, slots: &mut [u32]) {
        let mut buffer = [0; CHUNK];
        for chunk in items.chunks(CHUNK) {
            let narrow = self.fallback.narrow_all(chunk, &mut buffer);
            for round in rounds.clone() {
                for &item in narrow {
                    let (slot, value) = self.landing(round, item);
                    slots[slot as usize] = slots[slot as usize].min(self.ranked(round, value));
                }
            }
        }
    }
}

#[inline(always)]
fn is_full(slots: &[u32]) -> bool {
    slots.iter().fold(0, |most, &slot| slot.max(most)) < u32::MAX
}

impl WithSimd for Signing<'_, Fast> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self { family, items, signature: slots } = self;
        slots.fill(u32::MAX);
        if items.is_empty() {
            return;
        }

        // With L·(ln L + 4) throws a slot stays empty in about one set of 55.
        let ample = family.throws_to_fill + 4 * slots.len();
        if items.len() > 2 * ample {
            family.throw_lowest(items, (((ample as u64) << 32) / items.len() as u64) as u32, slots);
            if is_full(slots) {
                return;
            }
        }

        // Later rounds never displace earlier ones, so it does no harm to look only now and then.
        let (mut done, mut throws) = (0, family.throws_to_fill.max(1));
        while done < family.rounds.len() {
            let until = (done + throws.div_ceil(items.len())).min(family.rounds.len());
            family.throw_all(items, done..until, slots);
            if is_full(slots) {
                return;
            }
            (done, throws) = (until, slots.len());
        }

        let mut ordinary = vec![0; slots.len()];
        least_hashes(simd, &family.fallback, items, &mut ordinary);
        for (slot, value) in slots.iter_mut().zip(ordinary) {
            *slot = (*slot).min(1 << 31 | value >> 1);
        }
    }
}

impl MinHash for Fast {
    #[inline(always)]
    fn hashes(&self) -> usize {
        self.fallback.hashes()
    }

    fn bytes(&self) -> u64 {
        self.fallback.bytes() + 8 * self.rounds.len() as u64
    }

    fn sign_into(&self, items: &[u64], signature: &mut [u32]) {
        assert_eq!(signature.len(), self.hashes());
        self.fallback.instructions.run(Signing { family: self, items, signature });
    }
}
