//! One word, and its hash.

use xxhash_rust::xxh3::xxh3_64;

/// Masks of the first so many bytes of two machine words. Looking them up is quicker than shifting.
const FIRST_BYTES: &[[u64; 2]; 17] = &{
    let (mut masks, mut length) = ([[0; 2]; 17], 1);
    while length <= 16 {
        let mask = u128::MAX >> (128 - 8 * length);
        masks[length] = [mask as u64, (mask >> 64) as u64];
        length += 1;
    }
    masks
};

/// A folded word, and whatever follows it in the buffer.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub(super) padded: &'a [u8],
    pub(super) length: usize,
}

impl<'a> Word<'a> {
    pub fn bytes(self) -> &'a [u8] {
        &self.padded[..self.length]
    }

    /// Nearly every word fits in 16 bytes, and is hashed without a branch on its length.
    #[inline(always)]
    pub fn hash(self) -> u64 {
        match self.padded.first_chunk() {
            Some(&bytes) if self.length <= 16 => hash_short(bytes, self.length),
            _ => hash_long(self.bytes()),
        }
    }
}

/// Out of line, or each loop over words would hold a copy of all of XXH3.
#[inline(never)]
fn hash_long(word: &[u8]) -> u64 {
    xxh3_64(word)
}

/// The hash of the first `length` of these bytes.
#[inline(always)]
pub fn hash_short(bytes: [u8; 16], length: usize) -> u64 {
    let (word, [low_mask, high_mask]) = (u128::from_le_bytes(bytes), FIRST_BYTES[length]);
    // No UTF-8 holds the byte ff, so neither factor can be zero.
    let low = word as u64 & low_mask ^ 0x2d35_8dcc_aa6c_78ff;
    let high = (word >> 64) as u64 & high_mask ^ 0x8bb8_4b93_962e_ffc9;
    let product = u128::from(low) * u128::from(high);
    (product >> 64) as u64 ^ product as u64
}
