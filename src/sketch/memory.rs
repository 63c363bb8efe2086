//! Large zeroed tables that are read at random.

use std::io;

use memmap2::MmapMut;

/// Page-aligned zeroed memory. Unlike a `Vec`, it fails without aborting and returns to the
/// system when dropped.
pub fn zeroed(bytes: u64) -> io::Result<MmapMut> {
    let map = MmapMut::map_anon(usize::try_from(bytes).map_err(io::Error::other)?)?;
    // Random reads of a large table mostly wait for the page table. The advice is only a hint.
    #[cfg(target_os = "linux")]
    let _ = map.advise(memmap2::Advice::HugePage);
    Ok(map)
}
