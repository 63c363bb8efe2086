//! What several panes need: the corpus, generated sets, the hash families and the sizing of filters.

pub mod account;
pub mod advice;
mod cause;
pub mod column;
pub mod commands;
pub mod data;
pub mod family;
pub mod formula;
pub mod generated;
mod loading;
pub mod mistakes;
pub mod plan;
pub mod policy;
pub mod progress;
pub mod sentences;
pub mod shares;
pub mod small_sets;
pub mod source;
pub mod systems;
pub mod theory;
pub mod word_list;
mod wording;
