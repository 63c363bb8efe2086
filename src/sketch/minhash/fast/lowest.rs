//! The items with the lowest values in the first round, where an item is its own hash. The rest could change
//! nothing in a slot that one of these reaches.

use pulp::Simd;

use super::scratch::aligned;
use crate::sketch::lanes::{WIDEST, keep};

pub struct Lowest<'a> {
    slots: u32,
    cutoff: u32,
    kept: &'a mut [u32],
    count: usize,
}

impl<'a> Lowest<'a> {
    /// None if so many would be kept that picking them saves nothing.
    #[inline(always)]
    pub fn among(items: usize, slots: usize, buffer: &'a mut Vec<u32>) -> Option<Self> {
        // λ·L throws leave L·e^−λ slots empty. The larger the set, the more each search costs, and
        // the total is least a little above λ = ln(n/16).
        let wanted = slots * (items.max(8 * slots) / 16).max(4).ilog2() as usize * 4 / 5;
        if 4 * items <= 5 * wanted {
            return None;
        }
        let cutoff = (((wanted as u64) << 32) / items as u64) as u32;
        Some(Self { slots: slots as u32, cutoff, kept: aligned(buffer, items + 2 * WIDEST), count: 0 })
    }

    #[inline(always)]
    pub fn pick<S: Simd>(&mut self, simd: S, vector: [u32; WIDEST]) {
        let Self { slots, cutoff, .. } = *self;
        self.count +=
            keep(simd, vector, move |item| item.wrapping_mul(slots) < cutoff, &mut self.kept[self.count..]);
    }

    /// As whole vectors. Repeats make up the last.
    #[inline(always)]
    pub fn finish(self) -> &'a [u32] {
        if let Some(&last) = self.kept[..self.count].last() {
            self.kept[self.count..][..WIDEST].fill(last);
        }
        &self.kept[..self.count.next_multiple_of(WIDEST)]
    }
}
