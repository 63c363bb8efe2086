//! The near-duplicates of a corpus: banding proposes pairs, and the exact Jaccard similarity decides.
//!
//! [`read`] turns files into sets, and a [`Plan`] chooses the bands. [`Plan::pairs`] then gives every
//! pair that it finds, and [`Plan::drops`] the documents to leave out. No match is false, and the
//! results do not depend on the number of threads.
//!
//! ```
//! use sketchscope::corpus::{Shingler, Shingling};
//! use sketchscope::dedup::{Match, Plan, unwatched};
//! use sketchscope::sketch::set::Sets;
//!
//! let texts = ["The cat sat on the mat.", "Dogs bark at night.", "the cat sat on the RUG"];
//! let mut shingler = Shingler::new(Shingling::default());
//! let sets: Sets = texts.iter().map(|text| shingler.set(text).to_vec()).collect();
//!
//! let plan = Plan::builder().threshold(0.5).recall(0.999).build()?;
//! let drops: Vec<Match> = plan.drops(&sets, &unwatched)?.collect::<Result<_, _>>()?;
//! assert_eq!(drops, [Match { document: 2, other: 0, jaccard: 0.6 }]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod check;
mod family;
mod index;
mod keep;
mod pairs;
mod plan;
mod progress;
mod read;
mod sign;

pub use check::Match;
pub use family::Family;
pub(crate) use index::Index;
pub use plan::{Plan, PlanBuilder, PlanError};
pub use progress::{Cancelled, OnProgress, Progress, Stage, unwatched};
pub use read::{Unread, read};
pub(crate) use sign::{Signatures, sign_in_parts};
