//! What tools that check no candidate would do to the corpus. That does not depend on the pane's own bands
//! and rows, so it is simulated last, and once for each corpus and threshold.

use super::groups::Groups;
use super::truth::Matches;
use crate::corpus::{Corpus, Origin};
use crate::model::{Stop, Watch};
use crate::sketch::unchecked::{self, Choice, Input};

/// What decides a simulation, beside the corpus.
#[derive(Clone, Copy, PartialEq)]
pub struct Request {
    threshold: f64,
    /// None if the memory does not allow one.
    runs: Option<usize>,
}

pub struct Simulation {
    pub threshold: f64,
    pub has_lists: bool,
    pub is_made_up: bool,
    pub documents: u64,
    pub choice: Option<Choice>,
}

impl Request {
    pub fn new(sets: &[&[u64]], threshold: f64, room: u64, watch: &Watch) -> Self {
        Self { threshold, runs: unchecked::runs(sets, threshold, room).map(|runs| watch.trials(runs)) }
    }

    /// `known` has the matches of the first groups in their order.
    pub fn simulate(
        self,
        corpus: &Corpus,
        groups: &Groups,
        known: &[Matches],
        watch: &Watch,
    ) -> Result<Simulation, Stop> {
        let in_order = groups.in_input_order();
        let by_group = groups.sets(corpus);
        let sets: Vec<&[u64]> = in_order.iter().map(|&group| by_group[group]).collect();
        let copies: Vec<u64> = in_order.iter().map(|&group| groups.copies(group)).collect();
        let pairs = (known.len() == in_order.len()).then(|| all_pairs(groups, &in_order, known));
        let input =
            Input { sets: &sets, copies: &copies, threshold: self.threshold, pairs: pairs.as_deref() };
        let is_made_up = matches!(corpus.origin, Origin::Generated(_));
        // On made-up sets it takes a moment, and its name would only flash across a slide.
        let go_on =
            || if is_made_up { watch.check() } else { watch.progress("banding-doing-simulating", None) };
        Ok(Simulation {
            threshold: self.threshold,
            has_lists: corpus.holds_lists(),
            is_made_up,
            documents: corpus.sets.len() as u64,
            choice: self.runs.map(|runs| unchecked::choose(input, runs, &go_on)).transpose()?,
        })
    }
}

/// The true pairs, by the places of their groups in the input.
fn all_pairs(groups: &Groups, in_order: &[usize], known: &[Matches]) -> Vec<[u32; 2]> {
    let mut places = vec![0; in_order.len()];
    for (&group, place) in in_order.iter().zip(0..) {
        places[group] = place;
    }
    let mut pairs = Vec::new();
    for (&query, matches) in groups.order.iter().zip(known) {
        pairs.extend(matches.iter().map(|&(other, _)| [places[other], places[query]]));
    }
    pairs
}
