//! The order by estimate, beside the exact order.

use rayon::prelude::*;

/// How like the query one set is.
#[derive(Clone, Copy)]
pub struct Score {
    pub index: usize,
    pub estimate: f64,
    pub jaccard: f64,
}

pub struct Ranking {
    /// By falling estimate; of equal ones, the earlier set first.
    pub scores: Vec<Score>,
    /// How many are listed.
    pub top: usize,
    /// All the exact similarities, falling.
    exact: Vec<f64>,
}

impl Ranking {
    pub fn new(mut scores: Vec<Score>, top: usize) -> Self {
        scores.par_sort_by(|a, b| b.estimate.total_cmp(&a.estimate));
        let mut exact: Vec<f64> = scores.iter().map(|score| score.jaccard).collect();
        exact.par_sort_unstable_by(|a, b| b.total_cmp(a));
        Self { top: top.min(scores.len()), scores, exact }
    }

    pub fn listed(&self) -> &[Score] {
        &self.scores[..self.top]
    }

    pub fn unlisted(&self) -> &[Score] {
        &self.scores[self.top..]
    }

    pub fn highest_jaccard(&self) -> Option<f64> {
        self.exact.first().copied()
    }

    pub fn lowest_listed_jaccard(&self) -> f64 {
        self.listed().iter().map(|score| score.jaccard).fold(1.0, f64::min)
    }

    pub fn exact_rank(&self, score: &Score) -> usize {
        1 + self.count_above(score.jaccard)
    }

    fn count_above(&self, jaccard: f64) -> usize {
        self.exact.partition_point(|&other| other > jaccard)
    }

    /// How many places of the exact top are filled. Sets that tie at its cut share the places left.
    pub fn found(&self) -> usize {
        let Some(&cut) = self.exact[..self.top].last() else { return 0 };
        let above_cut = self.listed().iter().filter(|score| score.jaccard > cut).count();
        let at_cut = self.listed().iter().filter(|score| score.jaccard.total_cmp(&cut).is_eq()).count();
        let places_left = self.top - self.count_above(cut);
        above_cut + at_cut.min(places_left)
    }

    /// The unlisted sets of the exact top that are more similar than one that is listed.
    pub fn missed(&self) -> Vec<Score> {
        let lowest = self.lowest_listed_jaccard();
        let is_missed = |score: &Score| score.jaccard > lowest && self.exact_rank(score) <= self.top;
        let mut missed: Vec<Score> = self.unlisted().iter().copied().filter(is_missed).collect();
        missed.sort_by(|a, b| b.jaccard.total_cmp(&a.jaccard).then(a.index.cmp(&b.index)));
        missed.truncate(self.top);
        missed
    }
}
