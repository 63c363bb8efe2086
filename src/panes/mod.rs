//! The registry. Each folder here is all of one pane or walk-through, and nothing outside this folder names one.

mod banding;
mod bloom;
mod clusters;
mod common;
mod consistency;
mod cost;
pub mod duplicates;
mod filters;
mod matrix;
mod retrieval;
mod shingles;
mod variance;

use crate::model::param::Settings;
use crate::model::{Pane, Topic};

/// Every pane, in the order of its key.
pub static PANES: &[&Pane] = &[
    &consistency::PANE,
    &variance::PANE,
    &cost::PANE,
    &retrieval::PANE,
    &bloom::PANE,
    &banding::PANE,
    &clusters::PANE,
    &filters::PANE,
];

/// Every walk-through, in the order in which one follows another.
pub static WALKS: &[&Topic] = &[
    &shingles::TOPIC,
    &matrix::TOPIC,
    &consistency::walk::TOPIC,
    &banding::walk::TOPIC,
    &bloom::walk::TOPIC,
    &filters::counting::TOPIC,
    &filters::cuckoo::TOPIC,
];

/// The pane that opens a corpus for a screen that takes none.
pub static FOR_DATA: &Pane = &retrieval::PANE;

/// Whether the settings name data that comes through a pipe, and so can be read only once.
pub fn reads_a_stream(settings: &Settings) -> bool {
    let sources = [common::source::source(settings), filters::source_of_keys(settings)];
    sources.into_iter().flatten().flatten().any(|source| source.is_stream())
}

pub fn named(name: &str) -> Option<&'static Pane> {
    PANES.iter().copied().find(|pane| pane.name == name)
}

/// A pane's place in [`PANES`].
pub fn index(pane: &Pane) -> usize {
    PANES.iter().position(|&other| other == pane).expect("a pane of the registry")
}
