//! Zeroed tables that are read at random.

use std::io;
use std::ops::{Deref, DerefMut, Range};

use memmap2::MmapMut;

const CACHE_LINE: usize = 64;
pub const HUGE_PAGE: usize = 2 << 20;

/// Bytes that start on a cache line.
#[derive(Debug)]
pub enum Table {
    /// Thousands of small filters come and go, and each mapping would stop every core.
    Small(Vec<u8>, Range<usize>),
    /// Unlike a `Vec`, a mapping fails without aborting, and returns to the system when dropped.
    Large(MmapMut, usize),
}

impl Table {
    pub fn zeroed(bytes: u64) -> io::Result<Self> {
        let bytes = usize::try_from(bytes).map_err(io::Error::other)?;
        // Even half of a huge page is quicker to get than as many small ones.
        if bytes < HUGE_PAGE / 2 {
            return Ok(Self::in_small_pages(bytes));
        }
        let map = MmapMut::map_anon(bytes.max(HUGE_PAGE))?;
        // Random reads of a large table mostly wait for the page table. The advice is only a hint.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self::Large(map, bytes))
    }

    /// Only what is used of it takes memory.
    pub fn in_small_pages(bytes: usize) -> Self {
        let padded = vec![0; bytes + CACHE_LINE];
        let start = padded.as_ptr().align_offset(CACHE_LINE);
        Self::Small(padded, start..start + bytes)
    }
}

impl Deref for Table {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Small(padded, used) => &padded[used.clone()],
            Self::Large(map, length) => &map[..*length],
        }
    }
}

impl DerefMut for Table {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Small(padded, used) => &mut padded[used.clone()],
            Self::Large(map, length) => &mut map[..*length],
        }
    }
}
