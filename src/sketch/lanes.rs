//! Steps of the kernels that a compiler does not vectorise by itself. Each is spelled out for x86,
//! with plain code for other processors.

#[cfg(target_arch = "x86_64")]
use pulp::{cast, core_arch::x86 as baseline, x86};

/// The 32-bit lanes of the widest vector.
pub const WIDEST: usize = 16;

/// Bit i of the result says whether item i of up to 64 passes. Shifting each answer into place would
/// keep the tests off the vectors, so they go into bytes, which are then packed.
#[inline(always)]
pub fn mask_of<T: Copy>(items: &[T], passes: impl Fn(T) -> bool) -> u64 {
    let mut answers = [0u8; 64];
    for (answer, &item) in answers.iter_mut().zip(items) {
        *answer = if passes(item) { u8::MAX } else { 0 };
    }
    #[cfg(target_arch = "x86_64")]
    if let Some(sse) = baseline::Sse2::try_new() {
        // Joined in pairs, the four become one instruction where the vectors are wide enough.
        let quarters: [[u8; 16]; 4] = cast(answers);
        let pack = |quarter: usize| u32::from(sse._mm_movemask_epi8(cast(quarters[quarter])) as u16);
        let (low, high) = (pack(0) | pack(1) << 16, pack(2) | pack(3) << 16);
        return u64::from(low) | u64::from(high) << 32;
    }
    pack_by_multiplying(&answers)
}

/// One multiplication gathers the low bits of eight bytes in the top one.
#[inline(always)]
fn pack_by_multiplying(answers: &[u8; 64]) -> u64 {
    let pack = |&eight: &[u8; 8]| {
        (u64::from_le_bytes(eight) & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
    };
    answers.as_chunks().0.iter().rev().fold(0, |mask, eight| mask << 8 | pack(eight))
}

/// Clears the lowest set bit of a mask, and says which it was.
#[inline(always)]
pub fn take_lowest(mask: &mut u64) -> usize {
    let place = mask.trailing_zeros() as usize;
    *mask &= mask.wrapping_sub(1);
    place
}

/// Copies the items that pass to the front of `kept`, which needs room for all, and counts them.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn keep<S: pulp::Simd>(
    simd: S,
    items: [u32; WIDEST],
    passes: impl Fn(u32) -> bool,
    kept: &mut [u32],
) -> usize {
    let (mut answers, kept, mut count) = ([0u32; WIDEST], &mut kept[..WIDEST], 0);
    for (answer, item) in answers.iter_mut().zip(items) {
        *answer = if passes(item) { u32::MAX } else { 0 };
    }
    #[cfg(target_arch = "x86_64")]
    {
        // The type is known when the kernel is compiled, so only one of these ways remains in it.
        let simd: &dyn std::any::Any = &simd;
        if let Some(x86::V4 { avx512f, avx512dq, .. }) = simd.downcast_ref() {
            let mask = avx512dq._mm512_movepi32_mask(cast(answers));
            kept.copy_from_slice(&cast::<_, [u32; 16]>(
                avx512f._mm512_maskz_compress_epi32(mask, cast(items)),
            ));
            return mask.count_ones() as usize;
        }
        if let Some(x86::V3 { avx, avx2, .. }) = simd.downcast_ref() {
            for (&items, &answers) in items.as_chunks::<8>().0.iter().zip(answers.as_chunks::<8>().0) {
                let mask = avx._mm256_movemask_ps(cast(answers)) as u8;
                let packed = avx2._mm256_permutevar8x32_epi32(cast(items), cast(SET_BITS[usize::from(mask)]));
                kept[count..][..8].copy_from_slice(&cast::<_, [u32; 8]>(packed));
                count += mask.count_ones() as usize;
            }
            return count;
        }
    }
    for (item, answer) in items.into_iter().zip(answers) {
        kept[count] = item;
        count += usize::from(answer != 0);
    }
    count
}

/// For each byte, the places of its set bits.
#[cfg(target_arch = "x86_64")]
static SET_BITS: [[u32; 8]; 256] = {
    let (mut table, mut at) = ([[0; 8]; 256], 0usize);
    while at < 256 * 8 {
        // A clear bit writes too, and the next set bit overwrites it.
        let (byte, bit) = (at / 8, at % 8);
        table[byte][(byte % (1 << bit)).count_ones() as usize] = bit as u32;
        at += 1;
    }
    table
};

/// Asks for the cache line of `items[index]` ahead of its use. The index may lie past the end.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn prefetch<T>(items: &[T], index: usize) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse) = baseline::Sse::try_new() {
        sse._mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(items.as_ptr().wrapping_add(index).cast());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::random::mix;

    #[test]
    fn both_ways_of_packing_give_back_the_mask() {
        for mask in (0..200).map(mix).chain([0, u64::MAX]) {
            let answers = std::array::from_fn(|bit| u8::MAX * (mask >> bit & 1) as u8);
            assert_eq!(
                (pack_by_multiplying(&answers), mask_of(&answers, |answer| answer != 0)),
                (mask, mask)
            );
        }
    }
}
