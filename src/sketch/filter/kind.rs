//! The kinds of filter, and what each can do.

use crate::sketch::bloom::Layout;

/// A way to hold a set approximately.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A Bloom filter in one of its layouts.
    Bloom(Layout),
    /// A classic Bloom filter with a 4-bit counter in place of each bit.
    Counting,
    /// Fingerprints in one of two buckets of four.
    Cuckoo,
    /// Three cells in neighbouring segments, whose XOR is the key's fingerprint.
    Fuse,
    /// Some of 64 neighbouring cells, whose XOR is the key's fingerprint.
    Ribbon,
}

impl Kind {
    /// Every kind.
    pub const ALL: [Self; 7] = [
        Self::Bloom(Layout::Classic),
        Self::Bloom(Layout::Blocked),
        Self::Bloom(Layout::SplitBlock),
        Self::Counting,
        Self::Cuckoo,
        Self::Fuse,
        Self::Ribbon,
    ];

    /// The name used in reports.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bloom(layout) => layout.name(),
            Self::Counting => "counting",
            Self::Cuckoo => "cuckoo",
            Self::Fuse => "fuse",
            Self::Ribbon => "ribbon",
        }
    }

    /// Whether keys can be added once it is built.
    pub fn takes_inserts(self) -> bool {
        !matches!(self, Self::Fuse | Self::Ribbon)
    }

    /// Whether keys can be removed.
    pub fn takes_deletes(self) -> bool {
        matches!(self, Self::Counting | Self::Cuckoo)
    }
}
