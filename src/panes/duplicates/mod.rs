//! The `duplicates` command: its parameters, tables and summary, over [`crate::dedup`].

pub(super) mod failure;
pub(super) mod params;
mod run;
pub(super) mod summary;
pub(super) mod tables;
pub(super) mod task;

pub use self::params::{OWN, specs};
pub use self::run::Duplicates;
pub use self::tables::Wanted;
pub use super::common::progress::reporting_to;
