//! All that has been measured so far. The tables, charts and findings are made from this.

use super::alternatives::Alternative;
use super::candidates::ByBanding;
use super::groups::Groups;
use super::simulation::Simulation;
use super::survey::Survey;
use super::tally::Tally;
use crate::dedup::{Plan, Signatures};
use crate::model::param::Settings;
use crate::panes::common::data::Loaded;
use crate::sketch::banding::Banding;

pub struct Measurements<'a> {
    pub plan: &'a Plan,
    pub settings: &'a Settings,
    pub loaded: &'a Loaded,
    pub groups: &'a Groups,
    pub survey: &'a Survey,
    /// The pairs just under the threshold, once they are counted.
    pub near: Option<&'a Survey>,
    pub signatures: &'a Signatures,
    pub tally: &'a Tally<'a>,
    pub candidates: &'a ByBanding,
    pub simulation: Option<&'a Simulation>,
}

impl Measurements<'_> {
    pub fn index_bytes(&self, banding: Banding) -> u64 {
        banding.index_bytes(self.groups.documents as usize)
    }

    pub fn alternatives(&self) -> Vec<Alternative> {
        let true_pairs = self.tally.total().pairs;
        let mut alternatives = Vec::new();
        for (banding, found) in self.tally.found_by_alternatives() {
            let candidates = if banding == self.plan.banding {
                Some(self.tally.candidates())
            } else {
                self.candidates.get(&banding).copied()
            };
            alternatives.push(Alternative { banding, found, recall: found / true_pairs, candidates });
        }
        alternatives
    }
}
