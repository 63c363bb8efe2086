//! A pane's task, on a thread of its own. Unlike the worker's jobs it goes on while parameters are turned,
//! and only Esc or quitting calls it off.

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use crate::model::param::Settings;
use crate::model::{Audience, Progress, Stop, Task, Update, Watch};
use crate::words::Text;

/// Held while an errand may have unfinished files.
static UNDERWAY: Mutex<()> = Mutex::new(());

static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// For whoever is about to end the process by force. Any errand is called off at its next report.
#[cfg(unix)]
pub fn end_any() {
    IS_ENDING.store(true, Ordering::Relaxed);
    drop(UNDERWAY.lock());
}

#[derive(Clone, Debug)]
pub struct Errand {
    pub task: &'static Task,
    pub settings: Settings,
    pub path: PathBuf,
    cancelled: Arc<AtomicBool>,
}

#[derive(Debug)]
pub enum News {
    Progress(Progress),
    Ended(Result<Text, Stop>),
}

/// An errand as the screen knows it.
pub struct Underway {
    pub errand: Errand,
    pub has_started: bool,
    pub progress: Option<Progress>,
}

impl Errand {
    pub fn new(task: &'static Task, settings: Settings, path: PathBuf) -> Self {
        Self { task, settings, path, cancelled: Arc::default() }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn run(&self, report: &(impl Fn(News) + Sync)) {
        let listener = |update| {
            if IS_ENDING.load(Ordering::Relaxed) {
                self.cancel();
            }
            if let Update::Progress(progress) = update {
                report(News::Progress(progress));
            }
        };
        let watch = Watch::new(Audience::Print, &self.cancelled, &listener);
        report(News::Ended(Stop::catching(|| (self.task.run)(&self.settings, &self.path, &watch))));
    }

    pub fn spawn(self, report: impl Fn(News) + Send + Sync + 'static) -> io::Result<Runner> {
        let errand = self.clone();
        // In the worker's pool it would keep every thread until the whole corpus is read.
        let pool = rayon::ThreadPoolBuilder::new().build().map_err(io::Error::other)?;
        let thread = std::thread::Builder::new().spawn(move || {
            let _underway = UNDERWAY.lock();
            pool.install(|| errand.run(&report));
        })?;
        Ok(Runner { errand: self, thread: Some(thread) })
    }
}

/// Dropping it calls the errand off, and waits until its unfinished files are gone.
pub struct Runner {
    errand: Errand,
    thread: Option<JoinHandle<()>>,
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.errand.cancel();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::words::Key;

    #[test]
    fn a_task_that_panics_still_ends() {
        static BROKEN: Task = Task {
            command: "duplicates",
            title: Key::new("hint-copy"),
            hint: Key::new("hint-copy"),
            specs: Vec::new,
            offer: |_| Ok(String::new()),
            run: |_, _, _| panic!("a fault in the task"),
        };
        let (sender, news) = mpsc::channel();
        let errand = Errand::new(&BROKEN, Settings::default(), PathBuf::new());
        let _runner = errand.spawn(move |news| sender.send(news).unwrap()).unwrap();
        assert!(matches!(news.recv(), Ok(News::Ended(Err(_)))));
    }
}
