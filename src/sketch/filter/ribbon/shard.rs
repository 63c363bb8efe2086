//! A shard of a ribbon filter, and the equation that it gives a key.

use crate::sketch::filter::hashing::{scale, spread};

/// The cells that one equation spans, which are also the cells of a block.
pub const SPAN: u32 = 64;

/// The spare cells that a ribbon needs grow with its length, so a long one is cut into shards.
const SHARD_KEYS: u64 = 4096;

pub fn shards_for(entries: u64) -> u64 {
    entries.div_ceil(SHARD_KEYS).max(1)
}

/// A sixteenth to spare, at which about one shard in twenty needs another seed.
pub fn cells_for(entries: u64) -> u64 {
    let blocks = (entries.saturating_add(entries / 16).saturating_add(8)).div_ceil(SPAN.into());
    blocks.saturating_mul(SPAN.into())
}

#[derive(Clone, Copy, Debug)]
pub struct Shard {
    pub first_block: u32,
    pub blocks: u16,
    /// The seed with which its equations had a solution.
    pub attempt: u16,
}

/// The XOR of the cells `start + i`, for each bit i of `coefficients`, is the key's fingerprint.
#[derive(Clone, Copy)]
pub struct Equation {
    /// Counted from the shard's first cell.
    pub start: u32,
    pub coefficients: u64,
}

impl Shard {
    pub fn cells(self) -> u32 {
        u32::from(self.blocks) * SPAN
    }

    #[inline(always)]
    pub fn equation(self, hash: u64) -> Equation {
        // The hashes of a shard share their high bits, so they are mixed again.
        let seeded = (hash ^ spread(self.attempt.into())).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (seeded ^ seeded >> 32).wrapping_mul(0x94d0_49bb_1331_11eb);
        Equation { start: scale(seeded, self.cells() - SPAN + 1), coefficients: (mixed ^ mixed >> 29) | 1 }
    }
}
