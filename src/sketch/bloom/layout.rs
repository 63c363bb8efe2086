//! The ways to lay a filter's bits out.

use super::Size;

/// The words of a split block, each of which takes one probe.
pub const SPLIT_WORDS: usize = 8;

/// Where a key's probes may land. Keeping them together saves cache misses and costs accuracy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Anywhere in the filter.
    Classic,
    /// Within one block of 512 bits, which is a cache line.
    Blocked,
    /// One in each of the eight words of a 256-bit block, as in Parquet.
    SplitBlock,
}

impl Layout {
    /// Every layout, from the most accurate to the fastest.
    pub const ALL: [Self; 3] = [Self::Classic, Self::Blocked, Self::SplitBlock];

    /// The name used in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Blocked => "blocked",
            Self::SplitBlock => "split-block",
        }
    }

    pub(crate) fn block_bits(self) -> u64 {
        match self {
            Self::Classic => 1,
            Self::Blocked => 512,
            Self::SplitBlock => 256,
        }
    }

    /// The bits of `size`, rounded up to whole blocks.
    pub fn bits(self, size: Size) -> u64 {
        size.bits().next_multiple_of(self.block_bits())
    }

    /// The probes for each key.
    pub fn hashes(self, size: Size) -> u32 {
        if self == Self::SplitBlock { SPLIT_WORDS as u32 } else { size.hashes() }
    }
}
