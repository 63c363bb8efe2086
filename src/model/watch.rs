//! How a running experiment reports, and learns that it is no longer wanted.

use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use super::outcome::{Outcome, Schema};
use super::stop::Stop;
use crate::words::Key;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub doing: Key,
    pub share: Option<f64>,
}

#[derive(Debug)]
pub enum Update {
    Progress(Progress),
    Partial(Box<Outcome>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// A pane, which shows results as they converge.
    Pane,
    /// A tile of the overview, which must be quick and small: no large table, and few trials.
    Tile,
    /// A printed report, which wants only the end result.
    Print,
    /// The check of a lesson, which wants every table and row, and few trials.
    Rehearsal,
}

/// The clock decides only how often something is shown, never what is computed.
pub struct Watch<'a> {
    pub audience: Audience,
    /// The name of the table, if a report prints only one.
    only_table: Option<&'a str>,
    cancelled: &'a AtomicBool,
    listener: &'a (dyn Fn(Update) + Sync),
    started: Instant,
    /// When the next of each is due, in milliseconds from the start.
    next_progress: AtomicU64,
    next_partial: AtomicU64,
}

impl<'a> Watch<'a> {
    pub fn new(audience: Audience, cancelled: &'a AtomicBool, listener: &'a (dyn Fn(Update) + Sync)) -> Self {
        // A job that ends within these first moments goes straight to its result, without a flicker.
        let (next_progress, next_partial) = (AtomicU64::new(40), AtomicU64::new(5));
        Self {
            audience,
            only_table: None,
            cancelled,
            listener,
            started: Instant::now(),
            next_progress,
            next_partial,
        }
    }

    /// A watch that nobody cancels or listens to.
    pub fn unattended(audience: Audience) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self::new(audience, &NEVER, &|_| {})
    }

    /// The same watch, for a part of the work whose partial results are to be changed or held back.
    pub fn relaying<T>(
        &self,
        relay: impl Fn(Outcome) -> Option<Outcome> + Sync,
        work: impl FnOnce(&Watch) -> T,
    ) -> T {
        let listener = |update| match update {
            Update::Partial(outcome) => {
                if let Some(relayed) = relay(*outcome) {
                    (self.listener)(Update::Partial(Box::new(relayed)));
                }
            }
            progress @ Update::Progress(_) => (self.listener)(progress),
        };
        work(&Watch { only_table: self.only_table, ..Watch::new(self.audience, self.cancelled, &listener) })
    }

    /// The same watch, for a report that prints this table alone.
    #[must_use]
    pub fn for_table(&self, only_table: Option<&'a str>) -> Self {
        Self { only_table, ..Self::new(self.audience, self.cancelled, self.listener) }
    }

    /// Whether a table will be seen. The work for one that is not may be left out.
    pub fn wants(&self, table: &Schema) -> bool {
        self.only_table.is_none_or(|only| only == table.name)
    }

    pub fn check(&self) -> Result<(), Stop> {
        if self.cancelled.load(Relaxed) { Err(Stop::Cancelled) } else { Ok(()) }
    }

    /// Reports progress if a report is due, and stops the caller if it is cancelled. `doing` names a message.
    pub fn progress(&self, doing: &'static str, share: impl Into<Option<f64>>) -> Result<(), Stop> {
        if self.is_due(&self.next_progress) {
            (self.listener)(Update::Progress(Progress { doing: Key::new(doing), share: share.into() }));
        }
        self.check()
    }

    /// Shows the result so far, if one is due.
    pub fn show(&self, outcome: impl FnOnce() -> Outcome) {
        if self.is_due(&self.next_partial) {
            self.show_now(outcome);
        }
    }

    /// Shows the result so far, before a long step.
    pub fn show_now(&self, outcome: impl FnOnce() -> Outcome) {
        if matches!(self.audience, Audience::Pane | Audience::Tile) {
            (self.listener)(Update::Partial(Box::new(outcome())));
        }
    }

    fn is_due(&self, next: &AtomicU64) -> bool {
        let now = self.started.elapsed().as_millis() as u64;
        next.fetch_update(Relaxed, Relaxed, |due| (now >= due).then_some(now + 50)).is_ok()
    }

    /// Cuts `0..total` into ranges that each take about a frame, with progress between them.
    /// What the caller computes must not depend on where the cuts fall.
    pub fn batches(
        &self,
        doing: &'static str,
        total: usize,
    ) -> impl Iterator<Item = Result<Range<usize>, Stop>> {
        let threads = rayon::current_num_threads();
        let (mut done, mut size, mut began) = (0, threads, Instant::now());
        std::iter::from_fn(move || {
            match began.elapsed() {
                took if took < Duration::from_millis(1) => size *= 4,
                took if took < Duration::from_millis(10) => size *= 2,
                took if took > Duration::from_millis(40) => size /= 2,
                _ => {}
            }
            size = if done == 0 { threads } else { size.clamp(threads, 1 << 16) };
            let range = done..total.min(done + size);
            done = range.end;
            began = Instant::now();
            (!range.is_empty())
                .then(|| self.progress(doing, range.start as f64 / total as f64).map(|()| range))
        })
    }

    /// The trials to run of those asked for. A tile stops at a few hundred.
    pub fn trials(&self, asked: usize) -> usize {
        match self.audience {
            Audience::Tile => asked.min(500),
            Audience::Rehearsal => asked.min(2),
            Audience::Pane | Audience::Print => asked,
        }
    }

    /// The most memory that a table of permutations may take.
    pub fn table_limit(&self, budget: u64) -> u64 {
        if self.audience == Audience::Tile { budget.min(24 << 20) } else { budget }
    }
}
