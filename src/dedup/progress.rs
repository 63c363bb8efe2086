//! How a long step reports, and is called off.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

/// One set in so many makes a report.
const SETS_A_REPORT: usize = 32;

/// What is being done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Files become sets.
    Reading,
    /// Sets become signatures.
    Signing,
    /// Each band's keys go into buckets.
    Indexing,
    /// Candidates are checked.
    Matching,
}

/// How far the work has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done.
    pub stage: Stage,
    /// The share of that stage that is done, if it is known.
    pub share: Option<f64>,
}

/// It is called often and from several threads, so it should be quick. `Break` cancels the work.
pub type OnProgress<'a> = &'a (dyn Fn(Progress) -> ControlFlow<()> + Sync);

/// The callback that shows nothing and never cancels.
pub fn unwatched(_: Progress) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// The callback called the work off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cancelled")]
pub struct Cancelled;

pub(super) fn report(on_progress: OnProgress, stage: Stage, share: Option<f64>) -> Result<(), Cancelled> {
    on_progress(Progress { stage, share }).continue_value().ok_or(Cancelled)
}

/// Counts the steps of one stage, which the threads take in any order.
pub(super) struct Meter<'a> {
    on_progress: OnProgress<'a>,
    stage: Stage,
    steps: usize,
    done: AtomicUsize,
}

impl<'a> Meter<'a> {
    pub fn new(stage: Stage, steps: usize, on_progress: OnProgress<'a>) -> Self {
        Self { on_progress, stage, steps, done: AtomicUsize::new(0) }
    }

    pub fn advance(&self, steps: usize) -> Result<(), Cancelled> {
        let done = self.done.fetch_add(steps, Relaxed).min(self.steps);
        report(self.on_progress, self.stage, Some(done as f64 / self.steps.max(1) as f64))
    }

    /// For steps that are too short to report each.
    pub fn pass_set(&self, set: usize) -> Result<(), Cancelled> {
        if set.is_multiple_of(SETS_A_REPORT) { self.advance(SETS_A_REPORT) } else { Ok(()) }
    }

    /// Asks whether to go on, in the middle of a long step.
    pub fn check(&self) -> Result<(), Cancelled> {
        self.advance(0)
    }
}

/// The results of `next` until it has no more, or up to and with its first error.
pub(super) fn until_cancelled<T>(
    mut next: impl FnMut() -> Result<Option<T>, Cancelled>,
) -> impl Iterator<Item = Result<T, Cancelled>> {
    let mut is_cancelled = false;
    std::iter::from_fn(move || {
        if is_cancelled {
            return None;
        }
        let result = next();
        is_cancelled = result.is_err();
        result.transpose()
    })
}
