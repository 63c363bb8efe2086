//! From a key's hash to places and fingerprints, in steps that a compiler can vectorise.

/// An odd number, so that multiplying by it carries every bit of a hash into the top ones.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// Maps a word evenly onto `0..range` by its high bits. Vectors have no 128-bit product.
#[inline(always)]
pub fn scale(word: u64, range: u32) -> u32 {
    let range = u64::from(range);
    let carry = ((word & 0xffff_ffff) * range) >> 32;
    (((word >> 32) * range + carry) >> 32) as u32
}

/// A word whose high bits say nothing of the places that the hash gives.
#[inline(always)]
pub fn spread(hash: u64) -> u64 {
    hash.wrapping_mul(SPREAD)
}

#[inline(always)]
pub fn fingerprint(hash: u64, width: u32) -> u64 {
    spread(hash) >> (64 - width)
}
