//! The inner loop of the families that hash every item into every slot.

use pulp::Simd;

use crate::sketch::lanes::WIDEST;

/// Items are narrowed to 32 bits this many at a time, in a buffer that stays in the nearest cache.
pub const CHUNK: usize = 256;

/// One coefficient for each slot, padded so that the last vector can be loaded whole.
#[inline(always)]
pub fn padded<T: Copy>(slots: &[T], coefficient: impl Fn(T) -> u32) -> Vec<u32> {
    let mut padded = vec![0; slots.len().next_multiple_of(WIDEST)];
    for (place, &slot) in padded.iter_mut().zip(slots) {
        *place = coefficient(slot);
    }
    padded
}

/// A family whose hash for a slot takes `K` coefficients.
pub trait SlotHash<const K: usize> {
    fn coefficients(&self) -> [&[u32]; K];
    fn narrow(&self, item: u64) -> u32;
    fn hash<S: Simd>(simd: S, coefficients: [S::u32s; K], item: S::u32s) -> S::u32s;
}

/// Fills each slot with the least hash of any item.
#[inline(always)]
pub fn least_hashes<S: Simd, H: SlotHash<K>, const K: usize>(
    simd: S,
    family: &H,
    items: &[u64],
    slots: &mut [u32],
) {
    let mut coefficients: [&[S::u32s]; K] = [&[]; K];
    for (vectors, words) in coefficients.iter_mut().zip(family.coefficients()) {
        *vectors = S::as_simd_u32s(words).0;
    }
    slots.fill(u32::MAX);
    let (whole, tail) = S::as_mut_simd_u32s(slots);
    let mut last = [simd.splat_u32s(u32::MAX)];
    let mut buffer = [0; CHUNK];
    for chunk in items.chunks(CHUNK) {
        let narrow = &mut buffer[..chunk.len()];
        for (narrow, &item) in narrow.iter_mut().zip(chunk) {
            *narrow = family.narrow(item);
        }
        // Four vectors at a time keep the multipliers busy while each minimum waits for the last.
        let (fours, ones) = whole.as_chunks_mut::<4>();
        let mut at = 0;
        for least in fours {
            at = lower::<S, H, K, 4>(simd, coefficients, at, narrow, least);
        }
        for least in ones.as_chunks_mut::<1>().0 {
            at = lower::<S, H, K, 1>(simd, coefficients, at, narrow, least);
        }
        if !tail.is_empty() {
            lower::<S, H, K, 1>(simd, coefficients, at, narrow, &mut last);
        }
    }
    simd.partial_store_u32s(tail, last[0]);
}

/// Runs all items past the `N` vectors of slots that start at vector `at`, keeping them in
/// registers. Returns where the next vectors start.
#[inline(always)]
fn lower<S: Simd, H: SlotHash<K>, const K: usize, const N: usize>(
    simd: S,
    coefficients: [&[S::u32s]; K],
    at: usize,
    items: &[u32],
    slots: &mut [S::u32s; N],
) -> usize {
    let held: [[S::u32s; K]; N] = std::array::from_fn(|n| std::array::from_fn(|k| coefficients[k][at + n]));
    let mut least = *slots;
    for &item in items {
        let item = simd.splat_u32s(item);
        for (least, held) in least.iter_mut().zip(held) {
            *least = simd.min_u32s(*least, H::hash(simd, held, item));
        }
    }
    *slots = least;
    at + N
}

/// A signature to be computed, in the form that [`Instructions`](crate::sketch::Instructions) runs.
pub struct Signing<'a, H> {
    pub family: &'a H,
    pub items: &'a [u64],
    pub signature: &'a mut [u32],
}
