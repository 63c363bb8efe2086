//! What several panes need: the corpus, generated sets and the hash families.

pub mod account;
pub mod advice;
mod cause;
pub mod data;
pub mod family;
pub mod formula;
pub mod generated;
mod loading;
pub mod plan;
pub mod progress;
pub mod sentences;
pub mod source;
pub mod theory;
mod wording;
