//! A search, from stored documents to their matches:
//!
//! ```text
//! sample → keys → postings → buckets → links → matches
//! ```

use std::ops::Range;

use super::buckets::{self, Mates};
use super::budget::Budget;
use super::check::Index;
use super::choose;
use super::error::Error;
use super::keys::{Keys, Wanted};
use super::matches::{Goal, Matches};
use super::measure::Measure;
use super::plan::Plan;
use super::postings::{Postings, Side};
use super::prefer::Order;
use super::progress::{Meter, OnProgress, Stage};
use super::sample::{self, Sample};
use super::store::Store;
use crate::sketch::outline::{self, Outlines};
use crate::sketch::set::Sets;

/// What is known of one corpus's sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// The documents without words.
    pub empty: usize,
    /// The median size of the others.
    pub median: usize,
    /// Whether that median is a sample's.
    pub is_sampled: bool,
}

impl Census {
    /// Of sets that are all at hand.
    pub fn of(sets: &Sets) -> Self {
        let mut sizes: Vec<usize> = sets.iter().map(<[u64]>::len).filter(|&size| size > 0).collect();
        let middle = sizes.len() / 2;
        let median = if sizes.is_empty() { 0 } else { *sizes.select_nth_unstable(middle).1 };
        Self { empty: sets.len() - sizes.len(), median, is_sampled: false }
    }
}

/// The corpus that the main one is checked against. Its documents follow the main ones in the store.
pub struct Other {
    pub first: usize,
    pub measure: Measure,
    /// Whether each is passed over, as a copy of an earlier one.
    pub is_repeat: Vec<bool>,
}

pub struct Search<'a> {
    pub store: Store<'a>,
    pub goal: Goal,
    pub other: Option<Other>,
    pub order: Option<Order>,
    /// The main corpus's bands, if they were made while it was read.
    pub banded: Option<Postings>,
    pub budget: Budget,
}

impl<'a> Search<'a> {
    /// The matches, and a census of the main corpus and of any other.
    pub fn run(
        mut self,
        plan: &Plan,
        on_progress: OnProgress<'a>,
    ) -> Result<(Matches<'a>, Vec<Census>), Error> {
        let documents = self.store.len();
        let samples = self.corpora().into_iter().map(|corpus| Sample::draw(&self.store, corpus));
        let samples: Vec<Sample> = samples.collect::<Result<_, _>>()?;
        let (dealt, mut outlines) = self.postings(plan, &samples, on_progress)?.finish();
        let census = |(sample, empty): (Sample, usize)| Census {
            empty,
            is_sampled: sample.factor() > 1.0,
            ..Census::of(&sample.sets)
        };
        let censuses = samples.into_iter().zip(dealt.empty).map(census).collect();

        let turns = self.order.as_ref().map(Order::turns);
        let first_other = self.other.as_ref().map(|other| other.first);
        let mates = match (first_other, self.goal) {
            (Some(first), _) => Mates::From(first as u32),
            (None, Goal::Pairs) => Mates::Later,
            (None, Goal::Drops) => Mates::Kept(turns.as_deref()),
        };
        let links = buckets::link(&dealt.shards, documents, mates, self.budget, on_progress)?;
        outlines.put_in_turn(turns.unwrap_or_default());
        let index = Index {
            store: self.store,
            links,
            outlines,
            order: self.order.map(|order| order.0),
            measure: self.other.map_or(Measure::Jaccard, |other| other.measure),
            threshold: plan.threshold,
        };
        let matches =
            Matches::new(index, self.goal, dealt.method, first_other, self.budget.links(), on_progress);
        Ok((matches, censuses))
    }

    fn corpora(&self) -> Vec<Range<usize>> {
        let first_other = self.other.as_ref().map(|other| other.first);
        let main = 0..first_other.unwrap_or(self.store.len());
        [main].into_iter().chain(first_other.map(|first| first..self.store.len())).collect()
    }

    fn postings(
        &mut self,
        plan: &Plan,
        samples: &[Sample],
        on_progress: OnProgress,
    ) -> Result<Postings, Error> {
        let documents = self.store.len();
        let meter = Meter::new(Stage::Signing, documents, on_progress);
        let banded = self.banded.take();
        let keys = self.keys(plan, samples, &meter)?;
        let width = if keys.has_outlines() { self.outline_width(&samples[0])? } else { 0 };
        let banded = banded.filter(|banded| banded.keys.method() == keys.method());
        let has_main = banded.is_some();
        let mut postings = banded.unwrap_or_else(|| Postings::new(keys, self.budget));
        postings.outlines = Outlines::blank(documents, width);
        // The other corpus comes first, as containment looks for its keys in the main one.
        if let Some(Other { first, is_repeat, .. }) = &self.other {
            postings.post(&self.store, *first..documents, Side::Other, is_repeat, &meter)?;
        }
        if !has_main {
            postings.post(&self.store, samples[0].of.clone(), Side::Main, &[], &meter)?;
        }
        Ok(postings)
    }

    /// Short outlines rule out fewer candidates, and give the same matches.
    fn outline_width(&self, sample: &Sample) -> Result<usize, Error> {
        let documents = self.store.len();
        let of_order = if self.order.is_some() { 8 } else { 0 };
        let allowed = |width: usize| {
            self.budget.allows(((8 * width + of_order) * documents) as u64, documents).map(|()| width)
        };
        allowed(Outlines::width_for(sample.sets.mean_size())).or_else(|_| allowed(outline::SHORT))
    }

    fn keys(&self, plan: &Plan, samples: &[Sample], meter: &Meter) -> Result<Keys, Error> {
        let threshold = plan.threshold;
        if let Some(Other { first, measure: Measure::Containment, .. }) = self.other {
            let inner = &samples[1];
            let wanted = Wanted::new(inner.of.len() * inner.sets.mean_size());
            let rarity = sample::rarity(&self.store, samples)?;
            return Ok(Keys::Contained { rarity, threshold, first_inner: first, wanted });
        }
        let opening = self.store.opening(samples[0].of.end)?;
        let bands = Keys::bands(plan, plan.family_for(&opening));
        Ok(choose::join_instead(&bands, &self.store, samples, threshold, meter)?.unwrap_or(bands))
    }
}
