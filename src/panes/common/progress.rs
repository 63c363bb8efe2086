//! The library's progress and cancelling, as an experiment has them.

use std::ops::ControlFlow;

use crate::dedup::{Cancelled, Progress, Stage};
use crate::model::{Stop, Watch};

pub fn reporting_to(watch: &Watch) -> impl Fn(Progress) -> ControlFlow<()> + Sync {
    |progress| match watch.progress(doing(progress.stage), progress.share) {
        Ok(()) => ControlFlow::Continue(()),
        Err(_) => ControlFlow::Break(()),
    }
}

fn doing(stage: Stage) -> &'static str {
    match stage {
        Stage::Reading => "banding-doing-reading",
        Stage::Signing => "banding-doing-signing",
        Stage::Indexing => "banding-doing-indexing",
        Stage::Matching => "banding-doing-matching",
        Stage::Writing => "doing-writing",
    }
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}
