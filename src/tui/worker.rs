//! The thread that runs experiments. It always takes the newest job, and a new job cancels the last.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::time::Instant;

use crate::model::outcome::Outcome;
use crate::model::param::Settings;
use crate::model::{Audience, Cache, Pane, Stop, Update, Watch};
use crate::words::layout::printable;
use crate::words::{Language, show};

#[derive(Debug)]
pub struct Job {
    pub id: u64,
    pub audience: Audience,
    /// The pane on show. Whatever another one kept is freed.
    pub open: Option<&'static Pane>,
    /// How often the user has asked for the corpus to be read anew.
    pub rereadings: u64,
    /// It may be empty, and then only cancels and frees.
    pub runs: Vec<(&'static Pane, Settings)>,
}

#[derive(Debug)]
pub struct Message {
    pub job: u64,
    pub pane: &'static Pane,
    pub news: News,
}

#[derive(Debug)]
pub enum News {
    Update(Update),
    Ended(Result<Box<Outcome>, Stop>),
}

pub struct Worker {
    jobs: Sender<(Job, Arc<AtomicBool>)>,
    cancel_last: Arc<AtomicBool>,
}

impl Worker {
    pub fn spawn(report: impl Fn(Message) + Send + Sync + 'static) -> std::io::Result<Self> {
        let (jobs, queue) = channel::<(Job, Arc<AtomicBool>)>();
        std::thread::Builder::new().spawn(move || {
            let mut cache = Cache::default();
            while let Ok(next) = queue.recv() {
                let (job, cancelled) = queue.try_iter().last().unwrap_or(next);
                job.run(&mut cache, &cancelled, &report);
            }
        })?;
        Ok(Self { jobs, cancel_last: Arc::default() })
    }

    pub fn submit(&mut self, job: Job) {
        std::mem::take(&mut self.cancel_last).store(true, Ordering::Relaxed);
        let _ = self.jobs.send((job, self.cancel_last.clone()));
    }
}

impl Job {
    pub fn run(self, cache: &mut Cache, cancelled: &AtomicBool, report: &(impl Fn(Message) + Sync)) {
        cache.enter(self.open.map(|pane| pane.name));
        cache.catch_up(self.rereadings);
        for (pane, settings) in self.runs {
            let name = if self.audience == Audience::Tile {
                format!("{} tile", pane.name)
            } else {
                pane.name.to_owned()
            };
            log::info!("{name} started");
            let started = Instant::now();
            let listener = |update| report(Message { job: self.id, pane, news: News::Update(update) });
            let watch = Watch::new(self.audience, cancelled, &listener);
            let ended = Stop::catching(|| pane.run(&settings, cache, &watch));
            if matches!(ended, Err(Stop::Crashed(_))) {
                // What it kept may be half updated.
                *cache = Cache::default();
            }

            let took = show::nanoseconds(started.elapsed().as_nanos() as f64).replace('µ', "u");
            match &ended {
                Ok(_) => log::info!("{name} finished in {took}"),
                Err(Stop::Cancelled) => return log::info!("{name} cancelled after {took}"),
                Err(stop) => log::warn!(
                    "{name} failed after {took}: {}",
                    printable(&Language::English.say(stop.text()))
                ),
            }
            report(Message { job: self.id, pane, news: News::Ended(ended.map(Box::new)) });
        }
    }
}
