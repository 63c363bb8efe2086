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
use crate::sketch::vector::mask_of;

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
            if round == 0 { [1, 0] } else { [word as u32 | 1, (word >> 32) as u32] }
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
    /// of L·hash. A scrambled item is its own hash for the first round.
    #[inline(always)]
    fn landing(&self, hash: u32) -> (u32, u32) {
        let product = u64::from(hash) * u64::from(self.hashes() as u32);
        ((product >> 32) as u32, product as u32)
    }

    /// Throws up to [`CHUNK`] scrambled items in one round.
    #[inline(always)]
    fn throw(&self, items: &[u32], round: usize, throws: &mut Throws, slots: &mut [u32]) {
        let ([multiplier, offset], rank) = (self.rounds[round], (round as u32) << (32 - self.round_bits));
        for ((place, value), item) in throws.places.iter_mut().zip(&mut throws.values).zip(items) {
            let landing = self.landing(item.wrapping_mul(multiplier).wrapping_add(offset));
            (*place, *value) = (landing.0, rank | landing.1 >> self.round_bits);
        }
        // A processor that is set not to guess holds every load until the addresses of all earlier
        // stores are known. Reading eight places ahead of their stores keeps it from stalling.
        let (eights, rest) = throws.places[..items.len()].as_chunks::<8>();
        let (values, last_values) = throws.values.split_at(items.len() - rest.len());
        for (&places, values) in eights.iter().zip(values.as_chunks::<8>().0) {
            for (place, &value) in places.into_iter().zip(values) {
                slots[place as usize] = slots[place as usize].min(value);
            }
        }
        for (&place, &value) in rest.iter().zip(last_values) {
            slots[place as usize] = slots[place as usize].min(value);
        }
    }

    /// The first round for a set so large that only the lowest values can win. It throws all
    /// those below `cutoff`; if every slot then holds one, the rest could have changed nothing.
    #[inline(always)]
    fn throw_lowest(&self, items: &[u64], cutoff: u32, throws: &mut Throws, slots: &mut [u32]) {
        let (mut buffer, mut lowest, mut count) = ([0; CHUNK], [0; CHUNK], 0);
        let (chunks, rest) = items.as_chunks::<CHUNK>();
        for chunk in chunks {
            for group in self.fallback.narrow_all(chunk, &mut buffer).as_chunks::<64>().0 {
                let mut low = mask_of(group, |item| self.landing(item).1 < cutoff);
                while low != 0 {
                    lowest[count % CHUNK] = group[low.trailing_zeros() as usize];
                    (low, count) = (low & (low - 1), count + 1);
                }
                if count > CHUNK - 64 {
                    self.throw(&lowest[..std::mem::take(&mut count)], 0, throws, slots);
                }
            }
        }
        self.throw(&lowest[..count], 0, throws, slots);
        self.throw(self.fallback.narrow_all(rest, &mut buffer), 0, throws, slots);
    }
}

/// Scratch space for a chunk of throws: they are worked out on vectors, and land one by one.
struct Throws {
    places: [u32; CHUNK],
    values: [u32; CHUNK],
}

#[inline(always)]
fn highest(slots: &[u32]) -> u32 {
    slots.iter().fold(0, |most, &slot| slot.max(most))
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

        let (mut buffer, mut throws) = ([0; CHUNK], Throws { places: [0; CHUNK], values: [0; CHUNK] });

        // With L·(ln L + 4) throws a slot stays empty in about one set of 55.
        let ample = family.throws_to_fill + 4 * slots.len();
        if items.len() > 2 * ample {
            let cutoff = (((ample as u64) << 32) / items.len() as u64) as u32;
            family.throw_lowest(items, cutoff, &mut throws, slots);
            if highest(slots) < cutoff >> family.round_bits {
                return;
            }
        }

        // Later rounds never displace earlier ones, so it does no harm to look only now and then.
        let (mut done, mut wanted) = (0, family.throws_to_fill.max(1));
        while done < family.rounds.len() {
            let until = (done + wanted.div_ceil(items.len())).min(family.rounds.len());
            for chunk in items.chunks(CHUNK) {
                let narrow = family.fallback.narrow_all(chunk, &mut buffer);
                for round in done..until {
                    family.throw(narrow, round, &mut throws, slots);
                }
            }
            if highest(slots) < u32::MAX {
                return;
            }
            (done, wanted) = (until, slots.len());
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
