//! Every pair. There can be quadratically many, so they are found in rounds, as they are taken.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::check::{Checker, Match};
use super::index::{Index, Mates};
use super::plan::Plan;
use super::progress::{Cancelled, Meter, OnProgress, Stage, until_cancelled};
use crate::sketch::set::Sets;

/// No further set is matched while this many pairs, 6 MiB of them, wait to be taken.
const MOST_WAITING: usize = 1 << 18;

/// The documents of a round. Rounds grow, so that the first pairs come soon.
const SHORTEST_ROUND: usize = 64;
const LONGEST_ROUND: usize = 1 << 16;

impl Plan {
    /// Every pair that the bands find, in order of its first document and then its second.
    ///
    /// # Errors
    /// If the callback cancels: here while the index is built, and later as the last item.
    pub fn pairs<'a>(
        &self,
        sets: &'a Sets,
        on_progress: OnProgress<'a>,
    ) -> Result<impl Iterator<Item = Result<Match, Cancelled>> + use<'a>, Cancelled> {
        let mut rounds = Rounds {
            sets,
            threshold: self.threshold,
            index: Index::of_sets(sets, self, Mates::Later, on_progress)?,
            meter: Meter::new(Stage::Matching, sets.len(), on_progress),
            done: 0,
        };
        let mut waiting = Vec::new().into_iter().flatten();
        Ok(until_cancelled(move || {
            loop {
                let pair = waiting.next();
                if pair.is_some() || rounds.done == sets.len() {
                    return Ok(pair);
                }
                waiting = rounds.next_round()?.into_iter().flatten();
            }
        }))
    }
}

struct Rounds<'a> {
    sets: &'a Sets,
    threshold: f64,
    index: Index,
    meter: Meter<'a>,
    /// The documents that have been matched.
    done: usize,
}

impl Rounds<'_> {
    /// The pairs of each of the next documents. The threads take the documents in turn, so those that
    /// are done have no gap between them.
    fn next_round(&mut self) -> Result<Vec<Vec<Match>>, Cancelled> {
        let end = self.sets.len().min(self.done + self.done.clamp(SHORTEST_ROUND, LONGEST_ROUND));
        let next = AtomicUsize::new(self.done);
        let waiting = AtomicUsize::new(0);
        let work = |_| {
            let mut checker = Checker::new(self.sets, self.threshold);
            let mut found = Vec::new();
            while waiting.load(Relaxed) < MOST_WAITING {
                let document = next.fetch_add(1, Relaxed);
                if document >= end {
                    break;
                }
                self.meter.pass_set(document).inspect_err(|_| next.store(end, Relaxed))?;
                let pairs = checker.matches(document, &self.index);
                if !pairs.is_empty() {
                    waiting.fetch_add(pairs.len(), Relaxed);
                    found.push(pairs);
                }
            }
            Ok(found)
        };
        let threads = (0..rayon::current_num_threads()).into_par_iter();
        let by_thread: Vec<_> = threads.map(work).collect::<Result<_, Cancelled>>()?;
        let mut found: Vec<Vec<Match>> = by_thread.into_iter().flatten().collect();
        found.sort_unstable_by_key(|pairs| pairs[0].document);
        self.done = next.into_inner().min(end);
        Ok(found)
    }
}
