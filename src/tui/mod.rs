//! The dashboard.
//!
//! ```text
//! input ──┐                         ┌─→ job ─→ worker
//! worker ─┼─→ one channel ─→ App::update
//! signals ┘                         └─→ draw::draw, if anything changed
//! ```
//!
//! [`App`] does no drawing and [`draw`] changes nothing, so tests drive both without a terminal.

mod action;
mod anchoring;
mod app;
mod canvas;
mod clipboard;
mod components;
mod draw;
mod errand;
mod event;
mod files;
mod graphics;
mod input;
mod keys;
mod logging;
mod paths;
mod query;
mod recorder;
mod runs;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod undo;
mod values;
mod widgets;
mod worker;
mod workspace;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

pub use app::Start;
pub use graphics::Graphics;
#[cfg(unix)]
pub use terminal::abandon as abandon_terminal;
pub use theme::Palette;

use self::app::{App, Effect};
use self::clipboard::Clipboard;
use self::event::Event;
use self::graphics::{Gallery, Support};
use self::input::Input;
use self::query::Topics;
use self::terminal::Screen;
use self::theme::Theme;
use self::worker::Worker;
use crate::model::Session;
use crate::words::Voice;

/// A terminal can close without a signal, so the loop looks this often whether it is still there.
const PULSE: Duration = Duration::from_secs(1);

/// Waiting events are taken before drawing, but not for longer than this.
const HALF_A_FRAME: Duration = Duration::from_millis(8);

#[derive(Debug)]
pub enum Error {
    Thread(io::Error),
    Terminal(io::Error),
}

/// Runs the dashboard until the user quits. Without a palette, it asks the terminal.
pub fn run(
    session: Session,
    start: Start,
    palette: Option<Palette>,
    graphics: Graphics,
    voice: Voice,
) -> Result<(), Error> {
    let (sender, events) = mpsc::channel();
    // Before anything touches the terminal, so that no signal can leave it in raw mode.
    #[cfg(unix)]
    event::forward_signals(sender.clone()).map_err(Error::Thread)?;
    logging::start();
    let mut screen = Screen::open().map_err(Error::Terminal)?;

    let palette = palette.or_else(Palette::of_environment);
    let answers =
        query::ask(Topics { background: palette.is_none(), pixels: graphics.is_worth_asking_about() });
    let theme = Theme { palette: palette.unwrap_or_else(|| answers.palette()), voice, has_pixels: false };
    if let Some(support) = Support::new(graphics, &answers) {
        let wakes = sender.clone();
        let gallery =
            Gallery::spawn(support, move || _ = wakes.send(Event::Painted)).map_err(Error::Thread)?;
        screen.show_pictures(gallery);
    }
    for key in answers.typed {
        let _ = sender.send(Event::Input(Input::Key(key)));
    }

    event::forward_input(sender.clone()).map_err(Error::Thread)?;
    let copies = sender.clone();
    let clipboard = Clipboard::spawn(move |text, delivery| _ = copies.send(Event::Copied(text, delivery)))
        .map_err(Error::Thread)?;
    let errands = sender.clone();
    let worker =
        Worker::spawn(move |message| _ = sender.send(Event::Worker(message))).map_err(Error::Thread)?;
    event_loop(App::new(session, start, theme), &mut screen, worker, &clipboard, (&errands, &events))
        .map_err(Error::Terminal)
}

fn event_loop(
    mut app: App,
    screen: &mut Screen,
    mut worker: Worker,
    clipboard: &Clipboard,
    (sender, events): (&Sender<Event>, &Receiver<Event>),
) -> io::Result<()> {
    let mut next_step = None;
    let mut runner = None;
    loop {
        if let Some(errand) = app.next_errand() {
            let sender = sender.clone();
            runner.replace(errand.spawn(move |news| _ = sender.send(Event::Errand(news)))?);
        }
        if let Some(job) = app.next_job() {
            worker.submit(job);
        }
        tui_logger::move_events();
        app.theme.has_pixels = screen.has_pixels(app.theme);
        app.painted = screen.draw(app.theme, |frame| draw::draw(frame, &app))?;

        next_step = app.pause().map(|pause| next_step.unwrap_or_else(|| Instant::now() + pause));
        let mut next = Some(wait(events, next_step));
        let woken = Instant::now();
        while let Some(event) = next {
            if matches!(event, Event::Tick) {
                next_step = None;
            }
            match app.update(event) {
                Some(Effect::Quit) => return Ok(()),
                Some(Effect::Copy(text)) => {
                    screen.copy(&text)?;
                    clipboard.copy(text);
                }
                Some(Effect::Suspend) => screen.suspend()?,
                Some(Effect::Repaint) => screen.resume()?,
                None => {}
            }
            next = if woken.elapsed() < HALF_A_FRAME { events.try_recv().ok() } else { None };
        }
    }
}

/// Sleeps until there is an event, or a walk-through is due to move on.
fn wait(events: &Receiver<Event>, next_step: Option<Instant>) -> Event {
    loop {
        let left = next_step.map_or(PULSE, |due| due.saturating_duration_since(Instant::now()));
        if left.is_zero() {
            return Event::Tick;
        }
        match events.recv_timeout(left.min(PULSE)) {
            Ok(event) => return event,
            Err(mpsc::RecvTimeoutError::Timeout) if io::stdout().is_terminal() => {}
            Err(_) => return Event::Terminate,
        }
    }
}
