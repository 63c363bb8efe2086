//! A search of sets that are at hand.

use super::budget::Budget;
use super::error::Error;
use super::matches::{Goal, Matches};
use super::measure::Measure;
use super::plan::Plan;
use super::prefer::Order;
use super::progress::OnProgress;
use super::search::{Other, Search};
use super::store::Store;
use crate::sketch::set::Sets;

pub struct InMemory<'a> {
    pub sets: &'a Sets,
    pub against: Option<(&'a Sets, Measure)>,
    pub order: Option<Order>,
    pub budget: u64,
}

impl<'a> InMemory<'a> {
    fn of(sets: &'a Sets) -> Self {
        Self { sets, against: None, order: None, budget: u64::MAX }
    }
}

impl Plan {
    /// Every pair among some sets, in order of its first document and then its second.
    ///
    /// # Errors
    /// If the callback cancels: here while the index is built, and later as the last item.
    pub fn pairs<'a>(&self, sets: &'a Sets, on_progress: OnProgress<'a>) -> Result<Matches<'a>, Error> {
        self.search(InMemory::of(sets), Goal::Pairs, on_progress)
    }

    /// Each set that matches an earlier one that is kept, with the most similar of those, in input
    /// order. The time stays linear among many copies of one document.
    ///
    /// # Errors
    /// As for [`pairs`](Self::pairs).
    pub fn drops<'a>(&self, sets: &'a Sets, on_progress: OnProgress<'a>) -> Result<Matches<'a>, Error> {
        self.search(InMemory::of(sets), Goal::Drops, on_progress)
    }

    pub(crate) fn search<'a>(
        &self,
        InMemory { sets, against, order, budget }: InMemory<'a>,
        goal: Goal,
        on_progress: OnProgress<'a>,
    ) -> Result<Matches<'a>, Error> {
        let store = Store::Sets(sets, against.map(|(sets, _)| sets));
        let other = against.map(|(_, measure)| Other { first: sets.len(), measure, is_repeat: Vec::new() });
        let search = Search { store, goal, other, order, banded: None, budget: Budget(budget) };
        Ok(search.run(self, on_progress)?.0)
    }
}
