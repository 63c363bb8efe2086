//! Looking through text a block at a time, with a bit for each byte.

use crate::sketch::lanes::mask_of;

pub const BLOCK: usize = 64;

/// Which bytes of the first block pass a test.
#[inline(always)]
pub fn block_mask(bytes: &[u8], passes: impl Fn(u8) -> bool) -> u64 {
    if let Some(block) = bytes.first_chunk::<BLOCK>() {
        return mask_of(block, passes);
    }
    let mut padded = [0; BLOCK];
    padded[..bytes.len()].copy_from_slice(bytes);
    mask_of(&padded, passes) & ((1 << bytes.len()) - 1)
}
