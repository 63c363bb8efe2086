//! Bloom filters: how to size one, what rate it will really have, and the filter itself.
//!
//! ```
//! use sketchscope::sketch::bloom::{Filter, Layout, size_for_fpr};
//!
//! let size = size_for_fpr(0.01, 1_000)?;
//! assert_eq!((size.bits(), size.hashes()), (9_593, 7));
//!
//! let mut filter = Filter::new(Layout::Classic, size, 7)?;
//! filter.insert_all(&[1, 2, 3]);
//! assert!(filter.contains(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod double_hashing;
mod filter;
mod layout;
mod policy;
pub(crate) mod probe;
mod rate;
pub(crate) mod systems;

pub use filter::Filter;
pub use layout::Layout;
pub use policy::{Policy, PolicyError, Size, size_for_bits, size_for_fpr};
pub(crate) use rate::BlockedRates;
pub use rate::{exact_fpr, least_bits_per_entry, predicted_fpr};
