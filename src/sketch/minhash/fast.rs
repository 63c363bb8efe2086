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

use std::cell::RefCell;

use pulp::{Simd, WithSimd};

use super::kernel::{CHUNK, Signing, SlotHash, least_hashes};
use super::{MinHash, Mixed};
use crate::sketch::Instructions;
use crate::sketch::lanes::{WIDEST, keep, mask_of, prefetch, take_lowest};
use crate::sketch::random::stream;

/// Searching for this many slots takes about as long as a round of throws.
const FEW: usize = 12;

/// How many items ahead the set is fetched from memory.
const AHEAD: usize = 512;

/// A thread keeps scratch space for at most so many items.
const MOST_KEPT: usize = 1 << 18;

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
        let rank_bits = hashes.max(4).ilog2();
        let round = |number: usize| {
            let word = if number == 0 { 1 } else { stream(!seed, number as u64) };
            Round {
                multiplier: word as u32 | 1,
                offset: (word >> 32) as u32,
                slots: hashes as u32,
                rank: (number as u32) << (32 - rank_bits),
                rank_bits,
            }
        };
        Self { fallback: Mixed::new(hashes, seed), rounds: (0..hashes.div_ceil(8)).map(round).collect() }
    }

    /// The same sketch on other vector instructions.
    #[must_use]
    pub fn on(self, instructions: Instructions) -> Self {
        Self { fallback: self.fallback.on(instructions), ..self }
    }

    /// The items in 32 bits each, as whole vectors. Repeats make up the last.
    #[inline(always)]
    fn scramble<'a>(&self, items: &[u64], buffer: &'a mut Vec<u32>) -> &'a [u32] {
        let scrambled = aligned(buffer, items.len().next_multiple_of(WIDEST));
        let (vectors, (whole, rest)) = (scrambled.as_chunks_mut().0, items.as_chunks());
        for (vector, items) in vectors.iter_mut().zip(whole) {
            prefetch(items, AHEAD);
            prefetch(items, AHEAD + WIDEST / 2);
            *vector = self.narrow(items);
        }
        if let Some(vector) = vectors.get_mut(whole.len()) {
            let repeated = || std::array::from_fn(|lane| rest[lane % rest.len()]);
            *vector = self.narrow(&items.last_chunk().copied().unwrap_or_else(repeated));
        }
        scrambled
    }

    #[inline(always)]
    fn narrow(&self, items: &[u64; WIDEST]) -> [u32; WIDEST] {
        let mut vector = [0; WIDEST];
        for (lane, &item) in vector.iter_mut().zip(items) {
            *lane = self.fallback.narrow(item);
        }
        vector
    }
}

/// The slots and the values of a chunk of throws.
#[repr(align(64))]
struct Throws([[u32; CHUNK]; 2]);

/// Clearing this afresh would take a sixth of the time of a set of a thousand items.
struct Scratch {
    throws: Throws,
    scrambled: Vec<u32>,
    lowest: Vec<u32>,
}

impl Scratch {
    const fn new() -> Self {
        Self { throws: Throws([[0; CHUNK]; 2]), scrambled: Vec::new(), lowest: Vec::new() }
    }
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = const { RefCell::new(Scratch::new()) };
}

/// Room for so many items, from the start of a cache line.
#[inline(always)]
fn aligned(buffer: &mut Vec<u32>, length: usize) -> &mut [u32] {
    if buffer.len() < length + WIDEST {
        *buffer = vec![0; length + WIDEST];
    }
    let skip = buffer.as_ptr().align_offset(4 * WIDEST);
    &mut buffer[skip..][..length]
}

#[derive(Clone, Copy, Debug)]
struct Round {
    multiplier: u32,
    offset: u32,
    slots: u32,
    /// The round's number, in the high `rank_bits` of a value, so that an earlier round always wins.
    rank: u32,
    rank_bits: u32,
}

impl Round {
    /// A hash's slot and its value there: the whole and the fractional part of L·hash.
    #[inline(always)]
    fn landing(self, hash: u32) -> (u32, u32) {
        let product = u64::from(hash) * u64::from(self.slots);
        ((product >> 32) as u32, self.rank | product as u32 >> self.rank_bits)
    }

    /// Throws whole vectors of items: they are worked out together, and land one by one.
    #[inline(always)]
    fn throw(self, items: &[u32], Throws([places, values]): &mut Throws, slots: &mut [u32]) {
        for chunk in items.chunks(CHUNK) {
            for ((place, value), item) in places.iter_mut().zip(&mut *values).zip(chunk) {
                (*place, *value) = self.landing(item.wrapping_mul(self.multiplier).wrapping_add(self.offset));
            }
            // A processor that is set not to guess holds every load until the addresses of all earlier
            // stores are known. Reading eight places ahead of their stores keeps it from stalling.
            for (&places, values) in
                places[..chunk.len()].as_chunks::<8>().0.iter().zip(values.as_chunks::<8>().0)
            {
                for (place, &value) in places.into_iter().zip(values) {
                    slots[place as usize] = slots[place as usize].min(value);
                }
            }
        }
    }

    /// About `wanted` of the items, those with the lowest values, as whole vectors. The rest could change
    /// nothing in a slot that one of these reaches. Only for the first round, where an item is its own hash.
    #[inline(always)]
    fn lowest<'a, S: Simd>(
        self,
        simd: S,
        items: &[u32],
        wanted: usize,
        buffer: &'a mut Vec<u32>,
    ) -> &'a [u32] {
        let cutoff = (((wanted as u64) << 32) / items.len() as u64) as u32;
        let (lowest, mut count) = (aligned(buffer, items.len() + WIDEST), 0);
        for &vector in items.as_chunks().0 {
            count +=
                keep(simd, vector, move |item| item.wrapping_mul(self.slots) < cutoff, &mut lowest[count..]);
        }
        if let Some(&last) = lowest[..count].last() {
            lowest[count..][..WIDEST].fill(last);
        }
        &lowest[..count.next_multiple_of(WIDEST)]
    }

    /// The value that this round gives one slot, if any. A slot is a range of hashes, so its winner
    /// follows the start of the range most closely, and finding a minimum runs on vectors.
    #[inline(always)]
    fn search<S: Simd>(self, simd: S, items: &[u32], slot: usize) -> Option<u32> {
        let start = ((slot as u64) << 32).div_ceil(self.slots.into()) as u32;
        let (multiplier, offset) =
            (simd.splat_u32s(self.multiplier), simd.splat_u32s(self.offset.wrapping_sub(start)));
        let mut gaps = [simd.splat_u32s(u32::MAX)];
        for &items in S::as_simd_u32s(items).0 {
            gaps[0] = simd.min_u32s(gaps[0], simd.add_u32s(simd.mul_u32s(items, multiplier), offset));
        }
        let gap = bytemuck::cast_slice::<_, u32>(&gaps).iter().fold(u32::MAX, |least, &gap| gap.min(least));
        let (place, value) = self.landing(start.wrapping_add(gap));
        (place as usize == slot).then_some(value)
    }
}

#[inline(always)]
fn count_empty(slots: &[u32]) -> usize {
    slots.iter().map(|&slot| u32::from(slot == u32::MAX)).sum::<u32>() as usize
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

        let scrambled = family.scramble(items, scrambled);
        let (mut rounds, mut empty) = (&family.rounds[..], slots.len());

        // λ·L throws leave L·e^−λ slots empty. The larger the set, the more each search costs, and
        // the total is least near λ = ln(n/16).
        let wanted = slots.len() * (items.len().max(8 * slots.len()) / 16).max(4).ilog2() as usize * 7 / 10;
        if 2 * items.len() > 3 * wanted {
            rounds[0].throw(rounds[0].lowest(simd, scrambled, wanted, lowest), throws, slots);
            empty = count_empty(slots);
        }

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
        SCRATCH.with_borrow_mut(|scratch| {
            self.fallback.instructions.run(Filling(Signing { family: self, items, signature }, scratch));
            if scratch.scrambled.len() > MOST_KEPT {
                *scratch = Scratch::new();
            }
        });
    }
}
