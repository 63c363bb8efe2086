//! Asking the terminal about itself, once, at the start.
//!
//! All the questions go out together. The last is one that every terminal answers, so its answer
//! ends the wait, and only a terminal that says nothing is waited for in full.

mod answers;
#[cfg(unix)]
mod parse;

use std::time::Duration;

pub use answers::Answers;

const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Topics {
    pub background: bool,
    pub pixels: bool,
}

/// The terminal must be in raw mode, and nothing else may be reading it yet.
#[cfg(unix)]
pub fn ask(topics: Topics) -> Answers {
    const BACKGROUND: &str = "\x1b]11;?\x07";
    const NAME: &str = "\x1b[>0q";
    const CELL_SIZE: &str = "\x1b[16t";
    const SIXEL_COLOURS: &str = "\x1b[?1;1;0S";
    const ATTRIBUTES: &str = "\x1b[c";

    // These print the questions, or answer them out of order.
    let term = std::env::var("TERM").unwrap_or_default();
    let is_confused = ["", "dumb", "Eterm", "screen"].contains(&term.as_str()) || term.starts_with("screen.");
    if is_confused || !(topics.background || topics.pixels) {
        return Answers::default();
    }
    let mut questions = vec![BACKGROUND];
    if topics.pixels {
        questions.extend([NAME, CELL_SIZE, SIXEL_COLOURS]);
    }
    questions.push(ATTRIBUTES);
    exchange(&questions.concat()).unwrap_or_default()
}

#[cfg(unix)]
fn exchange(questions: &str) -> std::io::Result<Answers> {
    use std::io::{Read, Write};

    use rustix::termios::{OptionalActions, SpecialCodeIndex, tcgetattr, tcsetattr};

    // Standard input may hold the data.
    let mut terminal = std::fs::File::options().read(true).write(true).open("/dev/tty")?;
    terminal.write_all(questions.as_bytes())?;

    // The terminal's driver times the reads, in tenths of a second: macOS cannot poll this file.
    let untimed = tcgetattr(&terminal)?;
    let mut timed = untimed.clone();
    timed.special_codes[SpecialCodeIndex::VMIN] = 0;
    timed.special_codes[SpecialCodeIndex::VTIME] = (PATIENCE.as_millis() / 100) as u8;
    tcsetattr(&terminal, OptionalActions::Now, &timed)?;

    let started = std::time::Instant::now();
    let mut received = Vec::new();
    let mut answers = Answers::default();
    while !answers.are_complete && started.elapsed() < PATIENCE {
        let mut chunk = [0; 4096];
        let Ok(length @ 1..) = terminal.read(&mut chunk) else { break };
        received.extend(&chunk[..length]);
        answers = parse::answers(&String::from_utf8_lossy(&received));
    }
    tcsetattr(&terminal, OptionalActions::Now, &untimed)?;
    Ok(answers)
}

/// Windows Terminal is known by its variable, and scales sixels as if a cell were 10 by 20.
#[cfg(not(unix))]
pub fn ask(topics: Topics) -> Answers {
    let mut answers = Answers::default();
    if topics.background {
        let mut options = terminal_colorsaurus::QueryOptions::default();
        options.timeout = PATIENCE;
        answers.background = terminal_colorsaurus::background_color(options).ok();
    }
    if topics.pixels && std::env::var_os("WT_SESSION").is_some() {
        answers.has_sixel = true;
        answers.cell = Some(ratatui::layout::Size::new(10, 20));
    }
    answers
}
