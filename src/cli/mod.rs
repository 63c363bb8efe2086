//! Flags in; the dashboard or a printed report out.

#[cfg(unix)]
mod abort;
mod command;
mod flags;
mod memory;
mod print;
mod progress;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::ArgMatches;

use self::flags::Flags;
use crate::corpus::READING_THREAD;
use crate::lesson::{BUILT_IN, Lesson, Mistake};
use crate::model::param::{Invalid, shared};
use crate::model::{Focus, Pane, Session, Stop};
use crate::panes::{PANES, duplicates};
use crate::report::{Format, en};
use crate::tui::{self, Start};
use crate::words::layout::{Align, padded, printable};

/// Why the program ends without its result.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// A bad flag or value.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Other(String),
    #[error("cannot write: {0}")]
    Output(#[from] io::Error),
}

impl From<Invalid> for Failure {
    fn from(invalid: Invalid) -> Self {
        Self::Usage(en(invalid.text()))
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        if let Stop::Invalid(invalid) = stop { invalid.into() } else { Self::Other(en(stop.text())) }
    }
}

impl From<Mistake> for Failure {
    fn from(mistake: Mistake) -> Self {
        Self::Other(mistake.to_string())
    }
}

/// The `sketchscope` program.
pub fn main() -> ExitCode {
    silence_the_reader();
    match start_threads().and_then(|()| run(&command::build().get_matches())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            // The terminal may be gone, and `eprintln!` would panic.
            let _ = writeln!(io::stderr(), "sketchscope: {}", printable(&failure.to_string()));
            ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
        }
    }
}

/// Left to itself, rayon would start its threads on first use, and panic if it could not.
fn start_threads() -> Result<(), Failure> {
    let refused = |cause: String| {
        Failure::Other(format!(
            "cannot start its threads ({cause}); allow it more memory, or set RAYON_NUM_THREADS=1"
        ))
    };
    #[cfg(unix)]
    abort::explain_when_it_comes().map_err(|error| refused(error.to_string()))?;
    rayon::ThreadPoolBuilder::new().build_global().map_err(|error| refused(error.to_string()))
}

/// A panic there is a damaged file's doing, and comes back as an error that says so.
fn silence_the_reader() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().name() != Some(READING_THREAD) {
            report(panic);
        }
    }));
}

fn run(all: &ArgMatches) -> Result<(), Failure> {
    let (name, matches) = all.subcommand().unwrap_or(("", all));
    let flags = Flags { before: all.subcommand().map(|_| all), matches };
    for (pane, spec) in command::flags_when_all_print() {
        if all.subcommand().is_some() && all.contains_id(spec.name) {
            let reason =
                format!("give it after the pane, as in: sketchscope {} --{} 5M", pane.name, spec.name);
            return Err(Invalid { spec, reason: reason.into() }.into());
        }
    }
    let mut session = Session::new(PANES);
    let given = flags.settings(shared::all())?;
    for spec in shared::all() {
        session.share(spec, given.given(spec));
    }
    match name {
        "completions" => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            let shell = *matches.get_one::<clap_complete::Shell>("shell").expect("a required argument");
            clap_complete::generate(shell, &mut command::build(), "sketchscope", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        "man" => Ok(command::write_manual(&mut io::stdout())?),
        "lesson" => lesson(&flags, session),
        "duplicates" => {
            if !given.has(&shared::DATA.spec) {
                return Err(Failure::Usage("name a corpus: sketchscope duplicates PATH".to_owned()));
            }
            if flags.text("sample").is_some() {
                flags::say_unused(
                    "sample",
                    "as duplicates reads every document; --limit N reads only the first N",
                );
            }
            print::duplicates(&flags.settings(duplicates::specs())?, &flags)
        }
        name => panes(crate::panes::named(name), &flags, session),
    }
}

fn panes(pane: Option<&'static Pane>, flags: &Flags, mut session: Session) -> Result<(), Failure> {
    let mut focus = Focus::default();
    let has_data = !flags.texts(shared::DATA.spec.name).is_empty();
    if let Some(pane) = pane {
        if !pane.takes_data && has_data {
            return Err(shared::DATA
                .invalid(format!(
                    "{} makes its own sets; variance, retrieval and banding take a corpus",
                    pane.name
                ))
                .into());
        }
        session.adopt(pane, flags.settings(pane.specs())?)?;
        focus.view = flags.text("view").and_then(|name| pane.views.iter().position(|view| view.name == name));
        focus.row = flags.matches.get_one::<u32>("row").map_or(0, |row| *row as usize - 1);
    } else {
        for (pane, spec) in command::flags_when_all_print() {
            session.edit(pane, spec, spec.read_all(&flags.texts(spec.name))?)?;
        }
    }
    let wants_print = flags.text("table").is_some() || !io::stdout().is_terminal();
    let format = flags.format().or(wants_print.then_some(Format::Text));
    if format.is_some() {
        // In the dashboard, a corpus can still be opened or closed.
        flags.say_which_do_not_apply(pane)?;
    }
    match (format, pane) {
        (Some(format), Some(pane)) => print::pane(pane, &session, focus, format, flags),
        (Some(format), None) => print::all_panes(session, format, flags),
        (None, _) => dashboard(flags, session, pane.map_or(Start::Overview, |pane| Start::Pane(pane, focus))),
    }
}

fn lesson(flags: &Flags, session: Session) -> Result<(), Failure> {
    let mut out = io::stdout();
    let Some(name) = flags.text("name") else {
        for (name, _) in BUILT_IN {
            let lesson = Lesson::open(name, &session, flags.voice().language)?;
            writeln!(
                out,
                "{}{:>3} steps  {}",
                padded(name, 12, Align::Left),
                lesson.steps.len(),
                lesson.title
            )?;
        }
        return Ok(());
    };
    let lesson = Lesson::open(name, &session, flags.voice().language)?;
    if out.is_terminal() {
        return dashboard(flags, session, Start::Lesson(lesson));
    }
    Ok(writeln!(
        out,
        "{}: {} steps, no mistakes. Play it in a terminal.",
        printable(&lesson.title),
        lesson.steps.len()
    )?)
}

fn dashboard(flags: &Flags, session: Session, start: Start) -> Result<(), Failure> {
    let palette = flags.text("theme").and_then(tui::Palette::named);
    tui::run(session, start, palette, flags.voice()).map_err(|error| {
        Failure::Other(match error {
            tui::Error::Thread(cause) => format!(
                "cannot start its threads ({cause}); allow it more memory, or set RAYON_NUM_THREADS=1"
            ),
            tui::Error::Terminal(cause) => format!("the terminal failed: {cause}"),
        })
    })
}
