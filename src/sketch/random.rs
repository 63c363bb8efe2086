//! Random draws that equal those of NumPy's `default_rng(seed)`, so that a handout made with NumPy
//! and the dashboard show the same numbers.

use std::ops::Range;

use foldhash::{HashSet, HashSetExt};
use rand::Rng;
use rand_pcg::Pcg64;

pub struct NumpyRng {
    generator: Pcg64,
    /// The high half of the last 64-bit output, which is the next 32-bit draw.
    spare: Option<u32>,
}

impl NumpyRng {
    pub fn new(seed: u64) -> Self {
        let pool = entropy_pool(seed);
        let mut scrambler = Scrambler { key: 0x8b51_f9dd, multiplier: 0x58f3_8ded };
        let words: [u128; 8] = std::array::from_fn(|i| scrambler.scramble(pool[i % 4]).into());
        let join = |w: &[u128]| (w[0] | w[1] << 32) << 64 | w[2] | w[3] << 32;
        Self { generator: Pcg64::new(join(&words[..4]), join(&words[4..])), spare: None }
    }

    #[inline]
    fn draw(&mut self) -> u32 {
        self.spare.take().unwrap_or_else(|| {
            let output = self.generator.next_u64();
            self.spare = Some((output >> 32) as u32);
            output as u32
        })
    }

    /// The next draws, two from each output.
    fn fill(&mut self, mut draws: &mut [u32]) {
        if self.spare.is_some()
            && let Some(first) = draws.split_off_first_mut()
        {
            *first = self.draw();
        }
        let (pairs, last) = draws.as_chunks_mut();
        let mut generator = self.generator.clone();
        for pair in pairs {
            let output = generator.next_u64();
            *pair = [output as u32, (output >> 32) as u32];
        }
        self.generator = generator;
        last.fill_with(|| self.draw());
    }

    /// `integers(bound)`, by Lemire's multiply-and-reject.
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        if bound <= 1 {
            return 0;
        }
        loop {
            let product = u64::from(self.draw()) * u64::from(bound);
            // The first test spares nearly every division.
            if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// `integers(start, end, count)`, for a range of at least two numbers. It is [`below`](Self::below)
    /// in bulk.
    #[inline(always)]
    pub fn integers(&mut self, range: Range<u32>, count: usize) -> Vec<u32> {
        let bound = range.end - range.start;
        let rejected = bound.wrapping_neg() % bound;
        let mut all = Vec::with_capacity(count);
        while all.len() < count {
            let first = all.len();
            all.resize(count, 0);
            self.fill(&mut all[first..]);
            if all[first..].iter().fold(false, |any, draw| any | (draw.wrapping_mul(bound) < rejected)) {
                all.retain(|draw| draw.wrapping_mul(bound) >= rejected);
            }
        }
        for draw in &mut all {
            *draw = range.start + ((u64::from(*draw) * u64::from(bound)) >> 32) as u32;
        }
        all
    }

    /// The draws of `permutation`: for each place, from the last down to 1, the place that it is
    /// swapped with. `partners[0]` belongs to place `first`, so a long shuffle can be drawn in parts.
    pub fn swap_partners(&mut self, first: u32, partners: &mut [u32]) {
        let mut left = partners.len();
        while left > usize::from(first == 0) {
            let place = first + left as u32 - 1;
            let mask = u32::MAX >> place.leading_zeros();
            // The mask holds down to the next power of two, which keeps it out of the inner loop.
            let floor = (mask / 2 + 1).saturating_sub(first) as usize;
            while left > floor {
                // A quarter of the draws are rejected at random, so overwriting beats branching.
                let partner = self.draw() & mask;
                partners[left - 1] = partner;
                left -= usize::from(partner < first + left as u32);
            }
        }
    }

    /// `choice(population, count, replace=False)`. `count` must not exceed `population`.
    pub fn choice(&mut self, population: u32, count: u32) -> Vec<u32> {
        if population > 10_000 && count > population / 50 {
            let mut all: Vec<u32> = (0..population).collect();
            self.shuffle_down_to(&mut all, population - count);
            return all.split_off((population - count) as usize);
        }
        // Floyd's sampling.
        let mut seen = HashSet::with_capacity(count as usize);
        let mut chosen = Vec::with_capacity(count as usize);
        for top in population - count..population {
            let drawn = self.below(top + 1);
            if seen.insert(drawn) {
                chosen.push(drawn);
            } else {
                seen.insert(top);
                chosen.push(top);
            }
        }
        self.shuffle_down_to(&mut chosen, 1);
        chosen
    }

    fn shuffle_down_to(&mut self, items: &mut [u32], last: u32) {
        for place in (last.max(1)..items.len() as u32).rev() {
            items.swap(place as usize, self.below(place + 1) as usize);
        }
    }
}

/// The hash inside NumPy's `SeedSequence`, whose key moves on with each use.
struct Scrambler {
    key: u32,
    multiplier: u32,
}

impl Scrambler {
    fn scramble(&mut self, word: u32) -> u32 {
        let keyed = word ^ self.key;
        self.key = self.key.wrapping_mul(self.multiplier);
        fold(keyed.wrapping_mul(self.key))
    }
}

fn fold(word: u32) -> u32 {
    word ^ (word >> 16)
}

fn entropy_pool(seed: u64) -> [u32; 4] {
    let mut scrambler = Scrambler { key: 0x43b0_d7e5, multiplier: 0x931e_8875 };
    let mut pool = [seed as u32, (seed >> 32) as u32, 0, 0].map(|word| scrambler.scramble(word));
    for source in 0..4 {
        for other in (0..4).filter(|&other| other != source) {
            let taken = scrambler.scramble(pool[source]).wrapping_mul(0x4973_f715);
            pool[other] = fold(pool[other].wrapping_mul(0xca01_f9dd).wrapping_sub(taken));
        }
    }
    pool
}

/// The finaliser of SplitMix64: a one-to-one scramble in which every bit affects every other.
#[inline(always)]
pub fn mix(word: u64) -> u64 {
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

/// The `index`th word of the stream that `seed` names. Neighbouring seeds give unrelated streams.
#[inline(always)]
pub fn stream(seed: u64, index: u64) -> u64 {
    mix(mix(seed).wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_in_bulk_are_those_made_one_by_one() {
        let [mut bulk, mut single] = [7, 7].map(NumpyRng::new);
        // The last range rejects a quarter of the draws.
        for range in [1..(1 << 31) - 1, 5..7, 0..3 << 30] {
            for count in 0..40 {
                let expected = (0..count).map(|_| range.start + single.below(range.end - range.start));
                assert_eq!(bulk.integers(range.clone(), count), expected.collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn draws_follow_numpy_from_call_to_call() {
        let mut rng = NumpyRng::new(2026);
        assert_eq!(rng.below(4), 3);
        assert_eq!(rng.choice(4096, 5), [2619, 1913, 1496, 108, 732]);

        let (mut partners, mut order) = ([0; 6], [0, 1, 2, 3, 4, 5]);
        rng.swap_partners(3, &mut partners[3..]);
        rng.swap_partners(0, &mut partners[..3]);
        for place in (1..6).rev() {
            order.swap(place, partners[place] as usize);
        }
        assert_eq!(order, [2, 1, 3, 5, 4, 0]);

        assert_eq!(rng.choice(20_000, 500)[..4], [979, 6918, 824, 14431]);
    }
}
