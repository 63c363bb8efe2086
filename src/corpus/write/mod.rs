//! The kept records, written as they were read.

mod checks;
mod cutter;
mod error;
mod output;
mod packer;
mod parquet;
mod partial;
mod plan;
mod rewrite;
mod target;

pub use error::WriteError;
pub use output::Output;
pub use target::Written;
