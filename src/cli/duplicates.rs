//! The `duplicates` command: its rows as they are found, and a summary on standard error.

use std::cell::RefCell;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::Path;

use indicatif::ProgressBar;

use super::failure::Failure;
use super::flags::Flags;
use super::progress::with_progress;
use super::signals::Signals;
use crate::dedup::{Progress, Stage};
use crate::model::outcome::Finding;
use crate::model::param::Settings;
use crate::model::{Pane, Session};
use crate::panes::duplicates::{self, Duplicates, Wanted};
use crate::report::{self, Document, Format, Sheet};
use crate::words::{Text, text};

pub fn run(settings: &Settings, flags: &Flags) -> Result<(), Failure> {
    let format = flags.format().unwrap_or(Format::Text);
    if format == Format::Svg {
        return Err(Failure::NoChart);
    }
    let output = flags.text("output").map(Path::new);
    let wanted = match Wanted::ALL.into_iter().find(|wanted| flags.text("table") == Some(wanted.name())) {
        Some(Wanted::Pairs) if output.is_some() => {
            return Err(Failure::Usage(text!("failure-output-of-pairs")));
        }
        Some(wanted) => wanted,
        None if output.is_some() => Wanted::Drop,
        None => Wanted::Pairs,
    };
    let summary = start(settings, wanted, output, flags, |run, bar| {
        if io::stdout().is_terminal() {
            bar.finish_and_clear();
        }
        print(run, format, flags)
    })?;
    Ok(writeln!(io::stderr(), "{}", report::spelled(flags.voice(), summary))?)
}

/// Writes what a pane's key would write.
pub fn for_pane(pane: &Pane, session: &Session, path: &Path, flags: &Flags) -> Result<(), Failure> {
    let Some(task) = pane.task() else { return Ok(()) };
    let settings = session.for_task(pane, task);
    (task.offer)(&settings).map_err(Failure::Usage)?;
    let written =
        start(&settings, Wanted::Drop, Some(path), flags, |run, _| Ok(run.written().unwrap_or_default()))?;
    Ok(writeln!(io::stderr(), "{}", report::spelled(flags.voice(), written))?)
}

/// Reads the corpus and writes any output, and hands the run to `finish`.
fn start(
    settings: &Settings,
    wanted: Wanted,
    output: Option<&Path>,
    flags: &Flags,
    finish: impl FnOnce(Duplicates, &ProgressBar) -> Result<Text, Failure>,
) -> Result<Text, Failure> {
    let signals = output.map(|_| Signals::watch()).transpose().map_err(Failure::Threads)?;
    with_progress(flags.voice(), |watch, bar| {
        let report = duplicates::reporting_to(watch);
        let on_progress = |progress: Progress| {
            let is_told_to_end =
                progress.stage == Stage::Writing && signals.as_ref().is_some_and(Signals::hold);
            if is_told_to_end { ControlFlow::Break(()) } else { report(progress) }
        };
        let run = Duplicates::start(settings, wanted, output, &on_progress)?;
        if let Some(signals) = &signals {
            signals.release();
        }
        finish(run, bar)
    })
}

fn print(run: Duplicates, format: Format, flags: &Flags) -> Result<Text, Failure> {
    let parameters = report::parameters(duplicates::specs(), &run.settings);
    let schema = run.schema();
    let columns = run.widths().into_iter().enumerate().collect();
    // The findings are asked for after the rows have been taken.
    let run = RefCell::new(run);
    let rows = Box::new(std::iter::from_fn(|| run.borrow_mut().next_row()));
    let findings =
        || vec![run.borrow().summary().map_or_else(|stop| Finding::warns(stop.text()), Finding::informs)];
    let document = Document {
        name: "duplicates",
        heading: None,
        parameters,
        reading: None,
        versus: Vec::new(),
        voice: flags.voice(),
        sheets: vec![Sheet { schema, columns, rows, note: None }],
    };
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    document.write(format, findings, &mut out)?;
    out.flush()?;
    let summary = run.borrow().summary()?;
    // The process ends next, and freeing the index piece by piece would keep one core busy.
    std::mem::forget(run);
    Ok(summary)
}
