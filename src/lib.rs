//! MinHash and Bloom filters, measured against their theory.
//!
//! The public API is the mathematics in [`sketch`] and the shingling in [`corpus`]. The rest is the
//! `sketchscope` program. Each module imports only from those below it:
//!
//! ```text
//! cli      flags in; the dashboard or a printed report out
//! tui      event loop, worker, key table, components
//! lesson   lesson files: reading, checking, appending
//! report   a result as text, Markdown, CSV, JSON or SVG
//! panes    each pane's parameters, run, presentation, keys and walk-through
//! model    parameters, sessions, results and scenes, as plain data
//! words    messages, and numbers as people type and read them
//! corpus   files → records → sets
//! sketch   sets, MinHash, banding, Bloom filters
//! ```
#![warn(missing_docs)]

mod cli;
pub mod corpus;
mod lesson;
mod model;
mod panes;
mod report;
pub mod sketch;
mod tui;
mod words;

#[doc(hidden)]
pub use cli::main;
