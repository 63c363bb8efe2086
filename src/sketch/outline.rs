//! A few bytes of each set, which rule out most of the pairs that are far from matching.
//!
//! Each item flips one bit, so two outlines differ in at most as many bits as their sets have items
//! that are not shared (Sandes, Teodoro and Melo, 2020). The first 32 bits hold the set's size instead.

use rayon::prelude::*;

use super::random::mix;

/// The 64-bit words of an outline. Larger sets fill the short one, and it then tells nothing.
pub const SHORT: usize = 2;
const LONG: usize = 6;
const LONG_FROM: usize = 32;

/// The outline of each document, or of none.
#[derive(Default)]
pub struct Outlines {
    pub width: usize,
    pub words: Vec<u64>,
}

impl Outlines {
    /// The width that suits sets of this mean size.
    pub fn width_for(size: usize) -> usize {
        if size < LONG_FROM { SHORT } else { LONG }
    }

    pub fn blank(documents: usize, width: usize) -> Self {
        Self { width, words: vec![0; width * documents] }
    }

    pub fn of(sets: &[&[u64]]) -> Self {
        let items: usize = sets.iter().map(|set| set.len()).sum();
        let mut outlines = Self::blank(sets.len(), Self::width_for(items / sets.len().max(1)));
        outlines.words.par_chunks_mut(outlines.width).zip(sets).for_each(|(outline, set)| draw(set, outline));
        outlines
    }

    #[inline(always)]
    pub fn get(&self, document: usize) -> &[u64] {
        &self.words[document * self.width..][..self.width]
    }

    /// Moves each document's outline to its turn. It works in place, as there may be no room for a copy.
    pub fn put_in_turn(&mut self, mut turns: Vec<u32>) {
        for place in 0..if self.width > 0 { turns.len() } else { 0 } {
            while turns[place] as usize != place {
                let turn = turns[place] as usize;
                for word in 0..self.width {
                    self.words.swap(place * self.width + word, turn * self.width + word);
                }
                turns.swap(place, turn);
            }
        }
    }
}

/// Fills a blank outline.
pub fn draw(set: &[u64], outline: &mut [u64]) {
    let Some(size) = outline.first_mut() else { return };
    *size = set.len() as u64;
    let bits = 64 * outline.len() as u64 - 32;
    for &item in set {
        let bit = 32 + (((mix(item) & 0xffff_ffff) * bits) >> 32) as usize;
        outline[bit / 64] ^= 1 << (bit % 64);
    }
}

/// False only if the similarity of the two sets is below `threshold`. Empty outlines rule nothing out.
#[inline(always)]
pub fn may_reach(a: &[u64], b: &[u64], threshold: f64) -> bool {
    let ([first_a, second_a, rest_a @ ..], [first_b, second_b, rest_b @ ..]) = (a, b) else { return true };
    let mut flipped = ((first_a ^ first_b) >> 32).count_ones() + (second_a ^ second_b).count_ones();
    for (a, b) in rest_a.iter().zip(rest_b) {
        flipped += (a ^ b).count_ones();
    }
    let [size_a, size_b] = [*first_a as u32, *first_b as u32];
    let unshared = f64::from(flipped.max(size_a.abs_diff(size_b)));
    let sizes = f64::from(size_a + size_b);
    // J = (sizes − unshared)/(sizes + unshared).
    sizes - unshared + 1e-6 >= threshold * (sizes + unshared)
}

/// Whether two sets pass by outlines of this width.
pub fn passes(a: &[u64], b: &[u64], width: usize, threshold: f64) -> bool {
    let [a, b] = [a, b].map(|set| {
        let mut outline = vec![0; width];
        draw(set, &mut outline);
        outline
    });
    may_reach(&a, &b, threshold)
}
