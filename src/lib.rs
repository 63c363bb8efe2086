//! MinHash and Bloom filters, measured against their theory.
//!
//! The public API is the mathematics in [`sketch`] and the shingling in [`corpus`]. The rest is the
//! `sketchscope` program. Each module imports only from those below it:
//!
//! ```text
//! cli          flags in; the dashboard or a printed report out
//! tui          event loop, app state, worker, key table, views
//! lesson       lesson files: reading, checking, appending
//! report       a result as text, Markdown, CSV, JSON or SVG
//! walk         the walk-throughs, as plain state
//! experiment   parameters in, a stream of results out
//! outcome      a result as plain data: tables, figures, findings
//! param        parameters, each declared once
//! corpus       files → documents → sets
//! sketch       sets, MinHash, banding, Bloom filters
//! notation     numbers and text as people type and read them
//! ```
#![warn(missing_docs)]

mod cli;
pub mod corpus;
mod experiment;
mod lesson;
mod notation;
mod outcome;
mod param;
mod report;
pub mod sketch;
mod tui;
mod walk;

#[doc(hidden)]
pub use cli::main;
