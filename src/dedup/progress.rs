//! How a long step reports, and is called off.

use std::ops::ControlFlow;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use crate::sketch::random::mix;

/// Items times hashes.
const LONG_WORK: usize = 1 << 20;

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
    /// The kept records go to the output.
    Writing,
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
pub struct Meter<'a> {
    on_progress: OnProgress<'a>,
    stage: Stage,
    steps: usize,
    done: AtomicUsize,
}

impl<'a> Meter<'a> {
    pub fn new(stage: Stage, steps: usize, on_progress: OnProgress<'a>) -> Self {
        Self { on_progress, stage, steps, done: AtomicUsize::new(0) }
    }

    /// For a stage whose share is reported elsewhere, or not known.
    pub fn without_steps(stage: Stage, on_progress: OnProgress<'a>) -> Self {
        Self::new(stage, 0, on_progress)
    }

    pub fn advance(&self, steps: usize) -> Result<(), Cancelled> {
        let done = self.done.fetch_add(steps, Relaxed).min(self.steps);
        report(self.on_progress, self.stage, (self.steps > 0).then(|| done as f64 / self.steps as f64))
    }

    /// For steps that are too short to report each.
    pub fn pass_set(&self, set: usize) -> Result<(), Cancelled> {
        if set.is_multiple_of(SETS_A_REPORT) { self.advance(SETS_A_REPORT) } else { Ok(()) }
    }

    /// Asks now and then whether to go on.
    pub fn pass_turn(&self, turn: usize) -> Result<(), Cancelled> {
        if mix(turn as u64).is_multiple_of(SETS_A_REPORT as u64) { self.check() } else { Ok(()) }
    }

    /// A set with much work is worth asking about by itself.
    pub fn before_signing(&self, items: usize, hashes: usize) -> Result<(), Cancelled> {
        if items >= LONG_WORK / hashes { self.check() } else { Ok(()) }
    }

    /// Asks whether to go on, in the middle of a long step.
    pub fn check(&self) -> Result<(), Cancelled> {
        self.advance(0)
    }
}
