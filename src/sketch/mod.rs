//! The mathematics: sets, MinHash, banding and Bloom filters. Nothing here does I/O.

pub mod banding;
pub mod bloom;
pub(crate) mod generate;
pub(crate) mod join;
mod memory;
pub mod minhash;
pub(crate) mod random;
pub mod set;
pub(crate) mod stats;
pub(crate) mod vector;

pub use vector::Instructions;
