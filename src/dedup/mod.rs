//! The near-duplicates of a corpus: shared keys propose pairs, and the exact similarity decides.
//!
//! A [`Plan`] chooses the bands. A [`Job`] runs it on files of any size, and [`Plan::pairs`] and
//! [`Plan::drops`] on sets in memory. No match is false, and the results depend neither on the number of
//! threads nor on the memory.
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
//! assert_eq!(drops, [Match { document: 2, other: 0, jaccard: 0.6, containment: 0.75 }]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod buckets;
mod budget;
mod check;
mod choose;
mod clusters;
mod error;
mod family;
mod in_memory;
mod job;
mod keep;
mod keys;
mod links;
mod matches;
mod measure;
mod plan;
mod postings;
mod prefer;
mod progress;
mod rarity;
mod read;
mod rounds;
mod sample;
mod search;
mod shards;
mod sign;
mod store;

pub use clusters::{Cluster, Clusters};
pub use error::Error;
pub use family::Family;
pub(crate) use in_memory::InMemory;
pub use job::{Against, Contents, Found, Job};
pub use keys::Method;
pub use matches::{Goal, Matches};
pub use measure::{Match, Measure};
pub use plan::{Plan, PlanBuilder, PlanError};
pub use prefer::Prefer;
pub(crate) use prefer::{Merits, Order};
pub use progress::{Cancelled, OnProgress, Progress, Stage, unwatched};
pub use search::Census;
pub(crate) use sign::{Signatures, sign_in_parts};
