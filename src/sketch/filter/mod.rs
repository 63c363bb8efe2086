//! Seven kinds of filter behind one trait: three Bloom layouts, counting Bloom, cuckoo, binary fuse
//! and ribbon. A [`Design`] sizes a kind for a rate or for a memory, and builds it.
//!
//! ```
//! use sketchscope::sketch::filter::{Design, Kind};
//!
//! let keys: Vec<u64> = (0..100_000).collect();
//! let design = Design::for_fpr(Kind::Cuckoo, 100_000, 0.01)?;
//! assert_eq!(design.cell_bits(), 10);
//!
//! let mut filter = design.build(&keys, 7)?;
//! assert_eq!(filter.count_present(&keys), keys.len());
//! assert!(filter.remove(42)?);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bloom;
pub(crate) mod counting;
pub(crate) mod cuckoo;
mod design;
mod fuse;
mod groups;
mod hashing;
mod interface;
mod kind;
mod packed;
mod ribbon;
mod sizing;

pub use design::{Design, DesignError};
pub use interface::{BuildError, ChangeError, Filter};
pub use kind::Kind;
