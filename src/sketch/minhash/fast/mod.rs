//! Fast Similarity Sketching (Dahlgaard, Knudsen and Thorup, 2017), in O(n + L log L).
//!
//! In each round every item is thrown into one slot at random, and a slot keeps the least value of
//! the earliest round that reached it. A large set fills all slots in the first round. What a small
//! set leaves empty after the last round is filled by ordinary MinHash.
//!
//! The paper allows L rounds. This allows L/8, because the ordinary hashes run on vectors and
//! throws do not. Both the bound and the lack of bias hold for any fixed share of L.
//!
//! Throws land one by one, so two short cuts save most of them. Neither changes the signature:
//! a large set throws only its lowest values, and the last few empty slots search for their winners.

mod first_round;
mod lowest;
mod round;
mod scratch;

use pulp::{Simd, WithSimd};

use self::first_round::FirstRound;
use self::lowest::Lowest;
use self::round::Round;
use self::scratch::{Scratch, aligned};
use super::kernel::{Signing, SlotHash, least_hashes};
use super::{MinHash, Mixed};
use crate::sketch::Instructions;
use crate::sketch::lanes::{WIDEST, mask_of, prefetch, take_lowest};

/// Searching for this many slots takes about as long as a round of throws.
const FEW: usize = 8;

/// How many items ahead the set is fetched from memory.
const AHEAD: usize = 512;

/// How many vectors later scrambled items are thrown, so that no throw waits for its item.
const BEHIND: usize = 4;

/// Up to so many items a slot, throwing all as they are scrambled is quicker than picking the lowest.
const ALL_THROWN: usize = 13;

/// A sketch that fills all L slots in one pass. Its slots are not independent: an item that wins
/// one is less likely to win another, which makes the error smaller than √(J(1−J)/L) on small sets.
#[derive(Clone, Debug)]
pub struct Fast {
    fallback: Mixed,
    rounds: Vec<Round>,
}

impl Fast {
    /// Draws a sketch of L slots.
    pub fn new(hashes: usize, seed: u64) -> Self {
        let rounds = (0..hashes.div_ceil(8)).map(|number| Round::new(number, hashes, seed)).collect();
        Self { fallback: Mixed::new(hashes, seed), rounds }
    }

    /// The same sketch on other vector instructions.
    #[must_use]
    pub fn on(self, instructions: Instructions) -> Self {
        Self { fallback: self.fallback.on(instructions), ..self }
    }

    /// The items in 32 bits each, as whole vectors. Repeats make up the last. It gives each vector to
    /// `meanwhile`, whose work then overlaps with the hashing and with the wait for memory.
    #[inline(always)]
    fn scramble<'a>(
        &self,
        items: &[u64],
        buffer: &'a mut Vec<u32>,
        mut meanwhile: impl FnMut(&[u32; WIDEST]),
    ) -> &'a [u32] {
        let scrambled = aligned(buffer, items.len().next_multiple_of(WIDEST));
        let (vectors, (whole, rest)) = (scrambled.as_chunks_mut().0, items.as_chunks());
        for (number, items) in whole.iter().enumerate() {
            prefetch(items, AHEAD);
            prefetch(items, AHEAD + WIDEST / 2);
            vectors[number] = self.narrow(items);
            if number >= BEHIND {
                meanwhile(&vectors[number - BEHIND]);
            }
        }
        if let Some(vector) = vectors.get_mut(whole.len()) {
            let repeated = || std::array::from_fn(|lane| rest[lane % rest.len()]);
            *vector = self.narrow(&items.last_chunk().copied().unwrap_or_else(repeated));
        }
        for vector in &vectors[whole.len().saturating_sub(BEHIND)..] {
            meanwhile(vector);
        }
        scrambled
    }

    /// By value, because narrowing straight into the buffer makes a large set two or three times slower.
    #[inline(always)]
    fn narrow(&self, items: &[u64; WIDEST]) -> [u32; WIDEST] {
        let mut vector = [0; WIDEST];
        for (lane, &item) in vector.iter_mut().zip(items) {
            *lane = self.fallback.narrow(item);
        }
        vector
    }
}

#[inline(always)]
fn count_empty(slots: &[u32]) -> usize {
    slots.iter().map(|&slot| u32::from(slot == u32::MAX)).sum::<u32>() as usize
}

#[inline(always)]
fn throw_all<'a>(family: &Fast, items: &[u64], buffer: &'a mut Vec<u32>, slots: &mut [u32]) -> &'a [u32] {
    let mut first = FirstRound::default();
    let scrambled = family.scramble(
        items,
        buffer,
        #[inline(always)]
        |vector| first.throw(vector),
    );
    first.fill(slots);
    // The round is not run again, so the one hash that `first` takes for none is thrown here.
    let last = slots.len() - 1;
    if slots[last] == u32::MAX && scrambled.contains(&u32::MAX) {
        slots[last] = u32::MAX >> slots.len().ilog2();
    }
    scrambled
}

/// Memory would be idle during these throws, and the next set usually lies just after this one.
#[inline(always)]
fn throw_and_fetch(hashes: &[u32], set: &[u64], slots: &mut [u32]) {
    let mut first = FirstRound::default();
    for (number, eight) in hashes.as_chunks::<8>().0.iter().enumerate() {
        prefetch(set, set.len() + AHEAD + 8 * number);
        first.throw(eight);
    }
    first.fill(slots);
}

struct Filling<'a>(Signing<'a, Fast>, &'a mut Scratch);

impl WithSimd for Filling<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Self(Signing { family, items, signature: slots }, Scratch { throws, scrambled, lowest }) = self;
        slots.fill(u32::MAX);
        if items.is_empty() {
            return;
        }

        let is_usual_length = FirstRound::suits(slots.len());
        let mut rounds = &family.rounds[..];
        let scrambled = if is_usual_length && items.len() <= ALL_THROWN * slots.len() {
            rounds = &rounds[1..];
            throw_all(family, items, scrambled, slots)
        } else if let Some(mut lowest) = Lowest::among(items.len(), slots.len(), lowest) {
            let scrambled = family.scramble(
                items,
                scrambled,
                #[inline(always)]
                |&vector| lowest.pick(simd, vector),
            );
            if is_usual_length {
                throw_and_fetch(lowest.finish(), items, slots);
            } else {
                rounds[0].throw(lowest.finish(), throws, slots);
            }
            scrambled
        } else {
            family.scramble(items, scrambled, |_| {})
        };
        let mut empty = count_empty(slots);

        // Later rounds never displace earlier ones, so it does no harm to look only now and then.
        let few = FEW.min(items.len() / 8);
        while empty > few && !rounds.is_empty() {
            let now;
            (now, rounds) = rounds.split_at(slots.len().div_ceil(scrambled.len()).min(rounds.len()));
            for round in now {
                round.throw(scrambled, throws, slots);
            }
            empty = count_empty(slots);
        }

        if (1..=few).contains(&empty) {
            for (number, block) in slots.chunks_mut(64).enumerate() {
                let mut open = mask_of(block, |slot| slot == u32::MAX);
                while open != 0 {
                    let place = take_lowest(&mut open);
                    for round in rounds {
                        if let Some(value) = round.search(simd, scrambled, 64 * number + place) {
                            (block[place], empty) = (value, empty - 1);
                            break;
                        }
                    }
                }
            }
        }

        if empty > 0 {
            let mut ordinary = vec![0; slots.len()];
            least_hashes(simd, &family.fallback, items, &mut ordinary);
            for (slot, value) in slots.iter_mut().zip(ordinary) {
                *slot = (*slot).min(1 << 31 | value >> 1);
            }
        }
    }
}

impl MinHash for Fast {
    fn hashes(&self) -> usize {
        self.fallback.hashes()
    }

    fn bytes(&self) -> u64 {
        self.fallback.bytes() + size_of_val(&self.rounds[..]) as u64
    }

    fn sign_into(&self, items: &[u64], signature: &mut [u32]) {
        assert_eq!(signature.len(), self.hashes());
        let signing = Signing { family: self, items, signature };
        Scratch::with(|scratch| self.fallback.instructions.run(Filling(signing, scratch)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_greatest_hash_is_thrown_in_the_first_round() {
        let (family, item) = (Fast::new(128, 2026), 0xdd94_f111_fa4d_145d);
        assert_eq!(family.fallback.narrow(item), u32::MAX);
        assert_eq!(family.sign(&[item])[127], u32::MAX >> 7);
    }
}
