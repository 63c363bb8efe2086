//! MinHash and Bloom filters, measured against their theory.
//!
//! The public API is the mathematics in [`sketch`], the reading and shingling in [`corpus`], and the
//! finding of near-duplicates in [`dedup`]. The rest is the `sketchscope` program.
//! Each module imports only from those below it:
//!
//! ```text
//! cli      flags in; the dashboard or a printed report out
//! tui      event loop, worker, key table, components
//! lesson   lesson files: reading, checking, appending
//! report   a result as text, Markdown, CSV, JSON or SVG
//! panes    each pane's parameters, run, presentation, keys and walk-through
//! model    parameters, sessions, results and scenes, as plain data
//! words    messages, and numbers as people type and read them
//! dedup    choose bands, index, check, keep
//! corpus   files → records → sets
//! sketch   sets, MinHash, banding, filters
//! ```
#![warn(missing_docs)]
// Some of the library serves only the program.
#![cfg_attr(not(feature = "program"), allow(dead_code, unused_imports))]

#[cfg(feature = "program")]
mod cli;
pub mod corpus;
pub mod dedup;
#[cfg(feature = "program")]
mod lesson;
#[cfg(feature = "program")]
mod model;
#[cfg(feature = "program")]
mod panes;
#[cfg(feature = "program")]
mod report;
pub mod sketch;
#[cfg(feature = "program")]
mod tui;
#[cfg(feature = "program")]
mod words;

#[cfg(feature = "program")]
#[doc(hidden)]
pub use cli::main;
