//! Flags in; the dashboard or a printed report out.

#[cfg(unix)]
mod abort;
mod command;
mod duplicates;
mod failure;
mod flags;
mod manual;
mod memory;
mod print;
mod progress;
mod signals;
mod teaching;
mod usage;

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::process::ExitCode;

use self::failure::Failure;
use self::flags::{Flags, tell};
use crate::corpus::is_panic_caught;
use crate::model::param::{Invalid, shared};
use crate::model::{Changes, Focus, Pane, Session};
use crate::panes::PANES;
use crate::report::Format;
use crate::tui::{self, Start};
use crate::words::{Language, Text, text};

/// The `sketchscope` program.
pub fn main() -> ExitCode {
    silence_the_decoders();
    let language = flags::language();
    match run(language) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            tell(language, failure.text());
            failure.status()
        }
    }
}

/// Their panic is a damaged file's doing, and comes back as an error that says so.
fn silence_the_decoders() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !is_panic_caught() {
            report(panic);
        }
    }));
}

fn run(language: Language) -> Result<(), Failure> {
    #[cfg(unix)]
    abort::explain_when_it_comes(language).map_err(Failure::Threads)?;
    // Left to itself, rayon would start its threads on first use, and panic if it could not.
    rayon::ThreadPoolBuilder::new()
        .build_global()
        .map_err(|error| Failure::Threads(io::Error::other(error)))?;

    let all = usage::parse(language)?;
    let (name, matches) = all.subcommand().unwrap_or(("", &all));
    let flags = Flags { before: all.subcommand().map(|_| &all), matches, language };
    for (pane, spec) in command::flags_when_all_print() {
        if all.subcommand().is_some() && all.contains_id(spec.name) {
            let reason = text!("failure-flag-before-pane", pane = pane.name, flag = spec.name);
            return Err(Invalid { spec, reason }.into());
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
            clap_complete::generate(shell, &mut command::build(language), "sketchscope", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        "man" => Ok(manual::write(language, &mut io::stdout())?),
        "lesson" => {
            teaching::lesson(&flags, &session)?.map_or(Ok(()), |start| dashboard(&flags, session, start))
        }
        _ if flags.wants_slides() => Err(Failure::Usage(text!("failure-only-lessons"))),
        "walk" => teaching::walk(&flags)?.map_or(Ok(()), |start| dashboard(&flags, session, start)),
        "duplicates" => {
            if !given.has(&shared::DATA.spec) {
                return Err(Failure::NoCorpus);
            }
            if flags.text("sample").is_some() {
                tell(language, text!("notice-no-sample"));
            }
            duplicates::run(&flags.settings(crate::panes::duplicates::specs())?, &flags)
        }
        name => panes(crate::panes::named(name), &flags, session),
    }
}

fn panes(pane: Option<&'static Pane>, flags: &Flags, mut session: Session) -> Result<(), Failure> {
    let mut focus = Focus::default();
    let has_data = !flags.texts(shared::DATA.spec.name).is_empty();
    if let Some(pane) = pane {
        if !pane.takes_data && has_data {
            let others = PANES.iter().filter(|other| other.takes_data).map(|other| other.name);
            let reason = text!("failure-takes-no-data", pane = pane.name, others = Text::and(others));
            return Err(shared::DATA.invalid(reason).into());
        }
        let mut settings = flags.settings(pane.specs())?;
        (pane.resolve)(&settings)?;
        for typed in flags.texts("versus") {
            let pinned = Changes::read(pane, typed).and_then(|changes| changes.pin(pane, &mut settings));
            pinned
                .map_err(|reason| Failure::Usage(text!("invalid-flag", flag = "versus", reason = reason)))?;
        }
        session.adopt(pane, settings)?;
        focus.view = flags.text("view").and_then(|name| pane.views.iter().position(|view| view.name == name));
        focus.row = flags.matches.get_one::<u32>("row").map_or(0, |row| *row as usize - 1);
    } else {
        for (pane, spec) in command::flags_when_all_print() {
            session.edit(pane, spec, spec.read_all(&flags.texts(spec.name))?)?;
        }
    }
    let wants_print =
        flags.text("table").is_some() || flags.text("output").is_some() || !io::stdout().is_terminal();
    let format = flags.format().or(wants_print.then_some(Format::Text));
    if format.is_some() {
        // In the dashboard, a corpus can still be opened or closed.
        flags.say_which_do_not_apply(pane)?;
    }
    if let Some((pane, path)) = pane.zip(flags.text("output")) {
        duplicates::for_pane(pane, &session, Path::new(path), flags)?;
    }
    match (format, pane) {
        (Some(format), Some(pane)) => print::pane(pane, &session, focus, format, flags),
        (Some(format), None) => print::all_panes(session, format, flags),
        (None, _) => dashboard(flags, session, pane.map_or(Start::Overview, |pane| Start::Pane(pane, focus))),
    }
}

fn dashboard(flags: &Flags, session: Session, start: Start) -> Result<(), Failure> {
    let palette = flags.text("theme").and_then(tui::Palette::named);
    let graphics = flags.text("graphics").and_then(tui::Graphics::named).unwrap_or_default();
    Ok(tui::run(session, start, palette, graphics, flags.voice())?)
}
