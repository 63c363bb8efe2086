//! A progress bar on standard error, if that is a terminal and the work takes a while.

use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressStyle};

use crate::model::{Audience, Progress, Update, Watch};

pub fn with_progress<T>(work: impl FnOnce(&Watch, &ProgressBar) -> T) -> T {
    const STEPS: u64 = 1000;
    let style = |template| {
        ProgressStyle::with_template(template)
            .expect("a valid template")
            .progress_chars("=> ")
            .tick_chars("|/-\\ ")
    };
    let (known, unknown) =
        (style("{msg:18} [{bar:40}] {percent:>3}%  {elapsed}"), style("{msg:18} {spinner}  {elapsed}"));
    let bar = ProgressBar::new(STEPS);
    let listener = |update| {
        if let (Update::Progress(Progress { doing, share }), false) = (update, bar.is_finished()) {
            bar.set_style(if share.is_some() { known.clone() } else { unknown.clone() });
            bar.set_message(crate::report::en(doing));
            bar.update(|state| state.set_pos((share.unwrap_or(0.0) * STEPS as f64) as u64));
        }
    };
    let result = work(&Watch::new(Audience::Print, &AtomicBool::new(false), &listener), &bar);
    bar.finish_and_clear();
    result
}
