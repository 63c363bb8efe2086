//! The other bands and rows that a plan is set beside.

use super::candidates::Candidates;
use crate::dedup::Plan;
use crate::sketch::banding::Banding;

/// One banding, as it was measured.
pub struct Alternative {
    pub banding: Banding,
    pub found: f64,
    pub recall: f64,
    /// None until they are counted.
    pub candidates: Option<Candidates>,
}

pub fn recommended(plan: &Plan) -> Option<Banding> {
    Banding::for_recall(plan.hashes, plan.threshold, plan.recall)
}

pub fn of_datasketch(plan: &Plan) -> Banding {
    Banding::least_area(plan.hashes, plan.threshold)
}

/// The present choice, the recommended one with its neighbours, and datasketch's, by rising rows.
pub fn bandings(plan: &Plan) -> Vec<Banding> {
    let centre = recommended(plan).map_or(1, |banding| banding.rows);
    let gap = centre.div_ceil(8);
    let mut all = vec![plan.banding, of_datasketch(plan)];
    for rows in [centre.saturating_sub(gap), centre, centre + gap, centre + 2 * gap, centre + 4 * gap] {
        if (1..=plan.hashes).contains(&rows) {
            all.push(Banding::filling(plan.hashes, rows));
        }
    }
    all.sort_by_key(|banding| (banding.rows, std::cmp::Reverse(banding.bands)));
    all.dedup();
    all
}
