//! What every filter answers, and how it refuses.

use std::fmt::Debug;
use std::io;
use std::ops::ControlFlow;

/// The keys that are hashed, asked for and looked up together.
pub const BATCH: usize = 512;

/// A set of 64-bit keys that may wrongly say yes, and never wrongly says no. Hash longer keys down to
/// 64 bits first.
pub trait Filter: Debug + Send + Sync {
    /// Whether the filter claims to hold the key.
    fn contains(&self, key: u64) -> bool;

    /// The answer for each key. Beyond the cache, this is several times faster than one by one.
    ///
    /// # Panics
    /// Unless there are as many answers as keys.
    fn contains_each(&self, keys: &[u64], answers: &mut [bool]);

    /// How many of the keys the filter claims to hold.
    fn count_present(&self, keys: &[u64]) -> usize {
        let mut answers = [false; 32 * BATCH];
        let mut present = 0;
        for batch in keys.chunks(answers.len()) {
            let answers = &mut answers[..batch.len()];
            self.contains_each(batch, answers);
            present += usize::from(answers.iter().map(|&answer| u16::from(answer)).sum::<u16>());
        }
        present
    }

    /// Adds a key. A kind that takes deletes holds it once more each time.
    ///
    /// # Errors
    /// If the kind takes no inserts, or the filter is full. It is then as it was.
    fn insert(&mut self, _key: u64) -> Result<(), ChangeError> {
        Err(ChangeError::Unsupported)
    }

    /// Removes a key once, and says whether the filter claimed to hold it. The key must have been
    /// added: removing a false positive takes another key's place away.
    ///
    /// # Errors
    /// If the kind takes no deletes.
    fn remove(&mut self, _key: u64) -> Result<bool, ChangeError> {
        Err(ChangeError::Unsupported)
    }
}

/// Why a filter was not changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChangeError {
    /// See [`Kind::takes_inserts`](super::Kind::takes_inserts) and its sibling.
    #[error("this kind of filter does not take that change")]
    Unsupported,
    /// A cuckoo filter found no chain of evictions that ends in a free slot.
    #[error("the filter is full")]
    Full,
}

/// Why there is no filter. One that lacks a key is never returned.
#[derive(Debug, thiserror::Error)]
pub enum BuildError {
    /// There are more keys than the design has entries.
    #[error("there are more keys than the filter was designed for")]
    TooManyKeys,
    /// A cuckoo, fuse or ribbon filter would have 2³² cells or more.
    #[error("a filter of this kind must have fewer than 2³² cells")]
    TooLarge,
    /// Every seed that was tried left a key without a place. A cuckoo filter has room for only eight
    /// copies of one key.
    #[error("no seed gave every key a place")]
    NoPlace,
    /// The caller asked to stop.
    #[error("the build was stopped")]
    Stopped,
    /// The system has no memory for it.
    #[error("there is no memory for the filter")]
    Memory(#[from] io::Error),
}

/// Told now and then what share of a build is done.
#[derive(Clone, Copy)]
pub struct Progress<'a>(pub &'a dyn Fn(f64) -> ControlFlow<()>);

impl Progress<'_> {
    /// The keys between two reports.
    pub const STRIDE: usize = 1 << 16;

    pub fn report(self, share: f64) -> Result<(), BuildError> {
        if (self.0)(share).is_break() { Err(BuildError::Stopped) } else { Ok(()) }
    }
}
