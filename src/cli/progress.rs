//! A progress bar on standard error, if that is a terminal and the work takes a while.

use std::sync::atomic::AtomicBool;

use indicatif::{ProgressBar, ProgressStyle};

use crate::model::{Audience, Progress, Update, Watch};
use crate::report::spelled;
use crate::words::Voice;
use crate::words::layout::{Align, padded};

pub fn with_progress<T>(voice: Voice, work: impl FnOnce(&Watch, &ProgressBar) -> T) -> T {
    const STEPS: u64 = 1000;
    let style = |template| {
        ProgressStyle::with_template(template)
            .expect("a valid template")
            .progress_chars("=> ")
            .tick_chars("|/-\\ ")
    };
    let known = style("{msg} [{bar:40}] {percent:>3}%  {elapsed}");
    let unknown = style("{msg} {spinner}  {elapsed}");
    let bar = ProgressBar::new(STEPS);
    let listener = |update| {
        let Update::Progress(Progress { doing, share }) = update else { return };
        if bar.is_finished() {
            return;
        }
        bar.set_style(if share.is_some() { known.clone() } else { unknown.clone() });
        bar.set_message(padded(&spelled(voice, doing), 18, Align::Left));
        bar.update(|state| state.set_pos((share.unwrap_or(0.0) * STEPS as f64) as u64));
    };
    let result = work(&Watch::new(Audience::Print, &AtomicBool::new(false), &listener), &bar);
    bar.finish_and_clear();
    result
}
