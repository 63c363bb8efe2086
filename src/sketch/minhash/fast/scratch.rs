//! The buffers that each thread keeps from one signature to the next.

use std::cell::RefCell;

use crate::sketch::lanes::WIDEST;
use crate::sketch::minhash::kernel::CHUNK;

/// A thread keeps room for at most so many items.
const MOST_KEPT: usize = 1 << 18;

/// The slots and the values of a chunk of throws.
#[repr(align(64))]
pub struct Throws(pub [[u32; CHUNK]; 2]);

/// Clearing this afresh would take a sixth of the time of a set of a thousand items.
pub struct Scratch {
    pub throws: Throws,
    pub scrambled: Vec<u32>,
    pub lowest: Vec<u32>,
}

impl Scratch {
    const fn new() -> Self {
        Self { throws: Throws([[0; CHUNK]; 2]), scrambled: Vec::new(), lowest: Vec::new() }
    }

    /// Lends out this thread's.
    pub fn with(work: impl FnOnce(&mut Self)) {
        SCRATCH.with_borrow_mut(|scratch| {
            work(scratch);
            if scratch.scrambled.len() > MOST_KEPT {
                *scratch = Self::new();
            }
        });
    }
}

thread_local! {
    static SCRATCH: RefCell<Scratch> = const { RefCell::new(Scratch::new()) };
}

/// Room for so many items, from the start of a cache line.
#[inline(always)]
pub fn aligned(buffer: &mut Vec<u32>, length: usize) -> &mut [u32] {
    if buffer.len() < length + WIDEST {
        *buffer = vec![0; length + WIDEST];
    }
    let skip = buffer.as_ptr().align_offset(4 * WIDEST);
    &mut buffer[skip..][..length]
}
