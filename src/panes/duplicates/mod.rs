//! The `duplicates` command: its parameters, tables and summary, over [`crate::dedup`].

pub(super) mod failure;
pub(super) mod params;
mod run;
mod summary;
mod tables;

pub use self::params::{OWN, specs};
pub use self::run::Duplicates;
pub use self::tables::Wanted;
pub use super::common::progress::reporting_to;
