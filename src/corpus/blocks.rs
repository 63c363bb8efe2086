//! Looking through text a block at a time, with a bit for each byte.

use std::ops::Range;

use crate::sketch::lanes::{mask_of, take_lowest};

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

/// The bytes that follow one of `mask`, given the same mask of the block before.
#[inline(always)]
pub fn after(mask: u64, before: u64) -> u64 {
    mask << 1 | before >> 63
}

/// Unlike `contains`, this has no branch, so a block is tested on vectors.
#[inline(always)]
pub fn is_one_of<const N: usize>(byte: u8, choices: [u8; N]) -> bool {
    choices.iter().fold(u8::MAX, |least, choice| least.min(byte ^ choice)) == 0
}

/// The places of the lines of a text without CR. Where they are short, it is several times as quick as `lines`.
#[inline(always)]
pub fn for_each_line(text: &str, mut each: impl FnMut(Range<usize>)) {
    let mut start = 0;
    for first in (0..text.len()).step_by(BLOCK) {
        let mut ends = block_mask(&text.as_bytes()[first..], |byte| byte == b'\n');
        while ends != 0 {
            let end = first + take_lowest(&mut ends);
            each(start..end);
            start = end + 1;
        }
    }
    if start < text.len() {
        each(start..text.len());
    }
}
