//! What several panes need: the corpus, generated sets and the hash families.

pub mod account;
mod advice;
mod cause;
pub mod data;
pub mod family;
pub mod formula;
pub mod generated;
pub mod sentences;
pub mod source;
mod wording;
