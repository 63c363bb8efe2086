//! The results on show, and which job they call for. No action starts a job itself: after each
//! round of events, what should be on screen is compared with what was last asked for.

use super::{App, Page};
use crate::experiment::{Audience, PANES, Pane, Progress, Stop, Update};
use crate::outcome::{Outcome, View};
use crate::param::Settings;
use crate::tui::worker::{Job, Message, News};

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
        let fresh = self.fresh.as_ref().filter(has_view).map(|outcome| Shown { outcome, dimmed: false });
        // Dimming for the few milliseconds of a quick run would only flicker.
        let dimmed = !matches!(self.status, Status::Running(None));
        fresh.or(self.old.as_ref().filter(has_view).map(|outcome| Shown { outcome, dimmed }))
    }

    pub fn finished(&self) -> Option<&Outcome> {
        self.fresh.as_ref().filter(|_| matches!(self.status, Status::Done))
    }

    fn is_done_for(&self, settings: &Settings) -> bool {
        self.finished().is_some() && self.settings.as_ref() == Some(settings)
    }

    fn restart(&mut self, settings: &Settings, view: &View) {
        let fresh = self.fresh.take().filter(|fresh| fresh.figure(view).is_some() || self.old.is_none());
        self.old = fresh.or(self.old.take());
        (self.settings, self.status) = (Some(settings.clone()), Status::Running(None));
    }
}

#[derive(Default)]
pub struct Runs {
    panes: [Run; PANES.len()],
    tiles: [Run; PANES.len()],
    job: u64,
    reading: u64,
    asked: Option<Wanted>,
    cancelling: bool,
}

type Wanted = (Audience, Vec<(&'static Pane, Settings)>);

impl Runs {
    pub fn of(&self, pane: &Pane) -> &Run {
        &self.panes[pane.index()]
    }

    /// The pane's own result if it has one for these settings, and otherwise the tile's quick one.
    pub fn tile(&self, pane: &Pane, settings: &Settings) -> &Run {
        if self.of(pane).is_done_for(settings) { self.of(pane) } else { &self.tiles[pane.index()] }
    }

    /// The runs of the present job.
    fn current(&mut self) -> &mut [Run] {
        if matches!(self.asked, Some((Audience::Tile, _))) { &mut self.tiles } else { &mut self.panes }
    }

    pub(super) fn receive(&mut self, Message { job, pane, news }: Message) -> Option<&Stop> {
        if job != self.job || self.cancelling {
            return None;
        }
        let run = &mut self.current()[pane.index()];
        match news {
            News::Update(Update::Progress(progress)) => run.status = Status::Running(Some(progress)),
            News::Update(Update::Partial(outcome)) => run.fresh = Some(*outcome),
            News::Ended(Ok(outcome)) => {
                (run.fresh, run.old, run.status) = (Some(*outcome), None, Status::Done);
            }
            News::Ended(Err(stop)) => run.status = Status::Stopped(stop),
        }
        if let Status::Stopped(stop) = &run.status { Some(stop) } else { None }
    }

    /// Stops whatever is running, and leaves what it has found so far.
    pub(super) fn cancel(&mut self) {
        let mut stopped = false;
        for run in self.current().iter_mut().filter(|run| matches!(run.status, Status::Running(_))) {
            (run.status, stopped) = (Status::Stopped(Stop::Cancelled), true);
        }
        self.cancelling |= stopped;
    }

    /// Has the page's results made again. The corpus is read anew too, in case its file has changed,
    /// unless there is a cancelled run to carry on.
    pub(super) fn forget(&mut self, open: Option<&Pane>) {
        let shown = open.map_or(&self.tiles[..], |pane| std::slice::from_ref(self.of(pane)));
        let carries_on = shown.iter().any(|run| matches!(run.status, Status::Stopped(Stop::Cancelled)));
        let rereads = !carries_on && open.is_none_or(|pane| pane.takes_data);
        (self.asked, self.reading) = (None, self.reading + u64::from(rereads));
        let stale = PANES.into_iter().filter(|&pane| Some(pane) == open || rereads && pane.takes_data);
        for pane in stale {
            self.panes[pane.index()].settings = None;
        }
        for run in &mut self.tiles {
            run.settings = None;
        }
    }
}

impl App {
    /// The job that the screen now calls for, unless the worker has it already.
    pub fn next_job(&mut self) -> Option<Job> {
        let (audience, panes) = match self.page {
            Page::Overview => (Audience::Tile, PANES.to_vec()),
            Page::Pane(pane) => (Audience::Pane, vec![pane]),
            Page::Walk(..) => (Audience::Pane, Vec::new()),
        };
        let wanted: Wanted =
            (audience, panes.into_iter().map(|pane| (pane, self.session.settings(pane).clone())).collect());
        let (is_new, cancelling) =
            (self.runs.asked.as_ref() != Some(&wanted), std::mem::take(&mut self.runs.cancelling));
        if !is_new && !cancelling {
            return None;
        }

        self.runs.asked = Some(wanted.clone());
        let mut runs = if is_new { wanted.1 } else { Vec::new() };
        runs.retain(|(pane, settings)| {
            !self.runs.of(pane).is_done_for(settings)
                && !self.runs.current()[pane.index()].is_done_for(settings)
        });
        // The tiles that need no corpus must not wait while one loads.
        runs.sort_by_key(|(pane, _)| pane.takes_data);
        for (pane, settings) in &runs {
            let view = self.view(pane);
            self.runs.current()[pane.index()].restart(settings, view);
        }
        self.runs.job += 1;
        Some(Job { id: self.runs.job, audience, open: self.pane(), reading: self.runs.reading, runs })
    }
}
