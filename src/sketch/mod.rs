//! The mathematics: sets, MinHash, banding and filters. Nothing here does I/O.

pub mod banding;
pub mod bloom;
pub mod filter;
pub(crate) mod generate;
pub(crate) mod join;
pub(crate) mod lanes;
pub(crate) mod memory;
pub mod minhash;
pub(crate) mod outline;
pub(crate) mod overlap;
pub(crate) mod random;
pub mod set;
pub(crate) mod stats;
pub(crate) mod unchecked;
mod vector;

pub use vector::Instructions;
