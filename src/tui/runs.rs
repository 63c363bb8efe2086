//! The results on show, and which job they call for. No action starts a job itself: after each
//! round of events, what should be on screen is compared with what was last asked for.

use super::worker::{Job, Message, News};
use crate::model::outcome::{Outcome, View};
use crate::model::param::Settings;
use crate::model::{Audience, Pane, Progress, Stop, Update};
use crate::panes::{self, PANES};

#[derive(Clone, Debug, Default)]
pub enum Status {
    #[default]
    Waiting,
    /// There is no progress to show for the first few frames.
    Running(Option<Progress>),
    Done,
    Stopped(Stop),
}

#[derive(Default)]
pub struct Run {
    settings: Option<Settings>,
    pub status: Status,
    /// The result of these settings, whole or so far.
    pub fresh: Option<Outcome>,
    /// The last result of other settings, until the fresh one can take its place.
    old: Option<Outcome>,
}

#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub outcome: &'a Outcome,
    pub dimmed: bool,
}

impl Run {
    /// The newest result that has this view.
    pub fn shown(&self, view: &View) -> Option<Shown<'_>> {
        let has_view = |outcome: &&Outcome| outcome.figure(view).is_some();
        if let Some(outcome) = self.fresh.as_ref().filter(has_view) {
            return Some(Shown { outcome, dimmed: false });
        }
        // Dimming for the few milliseconds of a quick run would only flicker.
        let dimmed = !matches!(self.status, Status::Running(None));
        self.old.as_ref().filter(has_view).map(|outcome| Shown { outcome, dimmed })
    }

    /// The newest result of any kind.
    pub fn latest(&self) -> Option<&Outcome> {
        self.fresh.as_ref().or(self.old.as_ref())
    }

    /// The newest result that was not stopped short.
    pub fn last_finished(&self) -> Option<&Outcome> {
        self.finished().or(self.old.as_ref())
    }

    pub fn finished(&self) -> Option<&Outcome> {
        self.fresh.as_ref().filter(|_| matches!(self.status, Status::Done))
    }

    /// The result of these very settings, whole or so far.
    pub fn of_settings(&self, settings: &Settings) -> Option<&Outcome> {
        self.fresh.as_ref().filter(|_| self.settings.as_ref() == Some(settings))
    }

    fn is_done_for(&self, settings: &Settings) -> bool {
        self.finished().is_some() && self.settings.as_ref() == Some(settings)
    }

    fn restart(&mut self, settings: &Settings, view: &View) {
        if let Some(fresh) = self.fresh.take()
            && (fresh.figure(view).is_some() || self.old.is_none())
        {
            self.old = Some(fresh);
        }
        self.settings = Some(settings.clone());
        self.status = Status::Running(None);
    }

    fn finish(&mut self, outcome: Outcome) {
        self.fresh = Some(outcome);
        self.old = None;
        self.status = Status::Done;
    }
}

/// A result that the screen calls for.
pub struct Wanted {
    pub pane: &'static Pane,
    pub settings: Settings,
    pub view: &'static View,
}

pub struct Runs {
    panes: Vec<Run>,
    tiles: Vec<Run>,
    job: u64,
    rereadings: u64,
    audience: Audience,
    asked: Option<Vec<(&'static Pane, Settings)>>,
    is_cancelling: bool,
}

impl Runs {
    pub fn new() -> Self {
        let runs = || PANES.iter().map(|_| Run::default()).collect();
        Self {
            panes: runs(),
            tiles: runs(),
            job: 0,
            rereadings: 0,
            audience: Audience::Tile,
            asked: None,
            is_cancelling: false,
        }
    }

    pub fn of(&self, pane: &Pane) -> &Run {
        &self.panes[panes::index(pane)]
    }

    /// The pane's own result if it has one for these settings, and otherwise the tile's quick one.
    pub fn tile(&self, pane: &Pane, settings: &Settings) -> &Run {
        if self.of(pane).is_done_for(settings) { self.of(pane) } else { &self.tiles[panes::index(pane)] }
    }

    /// The runs of the present job.
    fn current(&mut self) -> &mut [Run] {
        if self.audience == Audience::Tile { &mut self.tiles } else { &mut self.panes }
    }

    /// Takes in the worker's news, and gives the reason if a run has stopped short.
    pub fn receive(&mut self, Message { job, pane, news }: Message) -> Option<Stop> {
        if job != self.job || self.is_cancelling {
            return None;
        }
        let run = &mut self.current()[panes::index(pane)];
        match news {
            News::Update(Update::Progress(progress)) => run.status = Status::Running(Some(progress)),
            News::Update(Update::Partial(outcome)) => run.fresh = Some(*outcome),
            News::Ended(Ok(outcome)) => run.finish(*outcome),
            News::Ended(Err(stop)) => {
                run.status = Status::Stopped(stop.clone());
                return Some(stop);
            }
        }
        None
    }

    /// Stops whatever is running, and leaves what it has found so far.
    pub fn cancel(&mut self) {
        let mut any_was_running = false;
        for run in self.current().iter_mut().filter(|run| matches!(run.status, Status::Running(_))) {
            run.status = Status::Stopped(Stop::Cancelled);
            any_was_running = true;
        }
        self.is_cancelling |= any_was_running;
    }

    /// Has the page's results made again. The corpus is read anew too, in case its file has changed,
    /// unless there is a cancelled run to carry on.
    pub fn forget(&mut self, open: Option<&Pane>) {
        let shown = open.map_or(&self.tiles[..], |pane| std::slice::from_ref(self.of(pane)));
        let carries_on = shown.iter().any(|run| matches!(run.status, Status::Stopped(Stop::Cancelled)));
        let rereads = !carries_on && open.is_none_or(Pane::reads_files);
        self.asked = None;
        self.rereadings += u64::from(rereads);
        for (&pane, run) in PANES.iter().zip(&mut self.panes) {
            if Some(pane) == open || (rereads && pane.reads_files()) {
                run.settings = None;
            }
        }
        for run in &mut self.tiles {
            run.settings = None;
        }
    }

    /// The job that makes what is wanted, unless the worker has it already.
    pub fn job_for(&mut self, audience: Audience, mut wanted: Vec<Wanted>) -> Option<Job> {
        let asked: Vec<_> = wanted.iter().map(|one| (one.pane, one.settings.clone())).collect();
        let is_new = self.audience != audience || self.asked.as_ref() != Some(&asked);
        let is_cancelling = std::mem::take(&mut self.is_cancelling);
        if !is_new && !is_cancelling {
            return None;
        }
        let open = wanted.first().map(|one| one.pane).filter(|_| audience == Audience::Pane);
        self.audience = audience;
        self.asked = Some(asked);
        self.job += 1;

        // The tiles that need no corpus must not wait while one loads.
        wanted.sort_by_key(|one| one.pane.takes_data);
        let mut runs = Vec::new();
        for Wanted { pane, settings, view } in wanted {
            let is_done_in_full = self.of(pane).is_done_for(&settings);
            let run = &mut self.current()[panes::index(pane)];
            if is_new && !is_done_in_full && !run.is_done_for(&settings) {
                run.restart(&settings, view);
                runs.push((pane, settings));
            }
        }
        Some(Job { id: self.job, audience, open, rereadings: self.rereadings, runs })
    }
}
