//! What several panes need: the corpus, generated sets and the hash families.

pub mod account;
mod advice;
pub mod data;
pub mod family;
pub mod generated;
pub mod source;
