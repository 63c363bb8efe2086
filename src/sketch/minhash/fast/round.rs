//! One round: a hash that throws each item into one slot.

use pulp::Simd;

use super::scratch::Throws;
use crate::sketch::minhash::kernel::CHUNK;
use crate::sketch::random::stream;

#[derive(Clone, Copy, Debug)]
pub struct Round {
    multiplier: u32,
    offset: u32,
    slots: u32,
    /// The round's number, in the high `rank_bits` of a value, so that an earlier round always wins.
    rank: u32,
    rank_bits: u32,
}

impl Round {
    /// The first round leaves items as they are, because they are scrambled already.
    pub fn new(number: usize, slots: usize, seed: u64) -> Self {
        let word = if number == 0 { 1 } else { stream(!seed, number as u64) };
        let rank_bits = slots.max(4).ilog2();
        let rank = (number as u32) << (32 - rank_bits);
        Self {
            multiplier: word as u32 | 1,
            offset: (word >> 32) as u32,
            slots: slots as u32,
            rank,
            rank_bits,
        }
    }

    /// A hash's slot and its value there: the whole and the fractional part of L·hash.
    #[inline(always)]
    fn landing(self, hash: u32) -> (u32, u32) {
        let product = u64::from(hash) * u64::from(self.slots);
        ((product >> 32) as u32, self.rank | product as u32 >> self.rank_bits)
    }

    /// Throws whole vectors of items: they are worked out together, and land one by one.
    #[inline(always)]
    pub fn throw(self, items: &[u32], Throws([places, values]): &mut Throws, slots: &mut [u32]) {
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

    /// The value that this round gives one slot, if any. A slot is a range of hashes, so its winner
    /// follows the start of the range most closely, and finding a minimum runs on vectors.
    #[inline(always)]
    pub fn search<S: Simd>(self, simd: S, items: &[u32], slot: usize) -> Option<u32> {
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
