//! The commands `walk` and `lesson`. Each either prints, or gives where the dashboard is to start.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::failure::Failure;
use super::flags::Flags;
use super::progress::with_progress;
use crate::lesson::{self, Lesson, built_in_names};
use crate::model::{Session, Walk};
use crate::panes::WALKS;
use crate::report::{self, Format, spelled};
use crate::tui::Start;
use crate::words::layout::{Align, padded};
use crate::words::{Text, text};

pub fn walk(flags: &Flags) -> Result<Option<Start>, Failure> {
    let mut out = io::stdout();
    let chosen = flags.matches.subcommand();
    let Some((&topic, (_, matches))) =
        WALKS.iter().find(|topic| Some(topic.name) == chosen.map(|(name, _)| name)).zip(chosen)
    else {
        for topic in WALKS {
            writeln!(
                out,
                "{}{}",
                padded(topic.name, 12, Align::Left),
                spelled(flags.voice(), topic.question)
            )?;
        }
        return Ok(None);
    };
    let flags = Flags { before: Some(flags.matches), matches, language: flags.language };
    let walk = Walk::new(topic, flags.settings(topic.specs())?).map_err(Failure::Usage)?;
    let step = matches.get_one::<u32>("at").map(|&at| at as usize - 1);
    if step.is_some_and(|step| step >= walk.steps()) {
        let reason = text!("failure-walk-step", steps = walk.steps());
        return Err(Failure::Usage(text!("invalid-flag", flag = "at", reason = reason)));
    }
    let wants_print = flags.text("table").is_some() || !out.is_terminal();
    let Some(format) = flags.format().or(wants_print.then_some(Format::Text)) else {
        return Ok(Some(Start::Walk(walk.at(step.unwrap_or(0)))));
    };
    report::write_walk(
        &walk.at(step.unwrap_or(usize::MAX)),
        flags.text("table"),
        format,
        flags.voice(),
        &mut out,
    )?;
    Ok(None)
}

pub fn lesson(flags: &Flags, session: &Session) -> Result<Option<Start>, Failure> {
    let mut out = io::stdout();
    let Some(name) = flags.text("name") else {
        for name in built_in_names() {
            let lesson = Lesson::open(name, session, flags.language)?;
            let steps = text!("cli-lesson-steps", steps = format!("{:>3}", lesson.steps.len()));
            let steps = flags.language.say(steps);
            writeln!(out, "{}{steps}  {}", padded(name, 12, Align::Left), lesson.title)?;
        }
        return Ok(None);
    };
    let lesson = Lesson::open(name, session, flags.language)?;
    match flags.format() {
        _ if flags.wants_slides() => hand_out(&lesson, lesson::write_deck, flags)?,
        Some(Format::Markdown) => hand_out(&lesson, lesson::write_handout, flags)?,
        Some(Format::Csv | Format::Json | Format::Svg) => {
            return Err(Failure::Usage(text!("failure-lesson-format")));
        }
        None if out.is_terminal() => return Ok(Some(Start::Lesson(lesson))),
        None | Some(Format::Text) => {
            let verdict =
                text!("cli-lesson-checked", title = Text::user(&lesson.title), steps = lesson.steps.len());
            writeln!(out, "{}", spelled(flags.voice(), verdict))?;
        }
    }
    Ok(None)
}

/// Every step is run before anything is printed, so that a failure leaves no half of a file.
fn hand_out(lesson: &Lesson, write: lesson::Writer, flags: &Flags) -> Result<(), Failure> {
    let mut voice = flags.voice();
    voice.language = lesson.language.unwrap_or(voice.language);
    let outcomes = with_progress(voice, |watch, _| lesson.run(watch))?;
    let mut out = BufWriter::new(io::stdout().lock());
    write(&lesson.title, &outcomes, voice, &mut out)?;
    Ok(out.flush()?)
}
