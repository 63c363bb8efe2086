//! Axes hold still while a parameter turns, unless the data would leave them.

use std::collections::BTreeMap;

use crate::model::outcome::{Extent, Figure, Outcome, View};
use crate::model::param::Spec;
use crate::model::param::shared::{DATA, SEED};

#[derive(Default)]
pub struct HeldAxes {
    /// By the name of the view.
    extents: BTreeMap<&'static str, Extent>,
    /// The parameters that were last changed.
    turning: Vec<&'static Spec>,
}

impl HeldAxes {
    pub fn of(&self, view: &View) -> Option<&Extent> {
        self.extents.get(view.name)
    }

    pub fn release(&mut self) {
        self.extents.clear();
    }

    /// Holds the axes of the result that a change of these parameters is about to replace.
    pub fn hold(&mut self, outcome: Option<&Outcome>, row: usize, mut changed: Vec<&'static Spec>) {
        if changed.contains(&&DATA.spec) {
            return self.release();
        }
        // What another parameter swept through is of no more interest. A new seed is only another look.
        changed.retain(|&spec| spec != &SEED.spec);
        if changed.iter().any(|spec| !self.turning.contains(spec)) {
            self.release();
            self.turning = changed;
        }
        for (view, figure) in outcome.iter().flat_map(|outcome| &outcome.figures) {
            if let Figure::Chart(chart) = figure.for_row(row) {
                self.extents.entry(view).or_default().add(chart);
            }
        }
    }
}
