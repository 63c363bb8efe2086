//! Which documents to keep, and which to drop.

use super::check::{Checker, Match};
use super::index::{Index, Mates};
use super::plan::Plan;
use super::progress::{Cancelled, Meter, OnProgress, Stage, until_cancelled};
use crate::sketch::set::Sets;

impl Plan {
    /// Each document that matches an earlier one that is kept, with the most similar of those, in
    /// input order. The time stays linear among many copies of one document.
    ///
    /// # Errors
    /// If the callback cancels: here while the index is built, and later as the last item.
    pub fn drops<'a>(
        &self,
        sets: &'a Sets,
        on_progress: OnProgress<'a>,
    ) -> Result<impl Iterator<Item = Result<Match, Cancelled>> + use<'a>, Cancelled> {
        let mut index = Index::of_sets(sets, self, Mates::Earlier, on_progress)?;
        let mut checker = Checker::new(sets, self.threshold);
        let meter = Meter::new(Stage::Matching, sets.len(), on_progress);
        let mut is_dropped = vec![false; sets.len()];
        let mut documents = 0..sets.len();
        Ok(until_cancelled(move || {
            for document in documents.by_ref() {
                meter.pass_set(document)?;
                // Dropped sets leave the buckets, so a crowd of copies is met as one kept document.
                index.skip(document, |other| is_dropped[other]);
                if let Some(best) = most_similar(checker.matches(document, &index)) {
                    is_dropped[document] = true;
                    return Ok(Some(best));
                }
            }
            Ok(None)
        }))
    }
}

/// Of equals, the first.
fn most_similar(matches: Vec<Match>) -> Option<Match> {
    matches.into_iter().min_by(|a, b| b.jaccard.total_cmp(&a.jaccard))
}
