//! The entries, rate and memory that the Bloom and Filters forms have in common.

pub mod form;
pub mod params;
pub mod plan;
