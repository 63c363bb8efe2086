//! Everything that can wake the event loop, and the threads that listen for it.

use std::sync::mpsc::Sender;
use std::{io, thread};

use super::clipboard::Delivery;
use super::errand;
use super::input::{Input, Translator};
use super::worker::Message;

#[derive(Debug)]
pub enum Event {
    Input(Input),
    Worker(Message),
    Errand(errand::News),
    /// What became of a text that was copied.
    Copied(String, Delivery),
    /// The picture of a plot is ready to be shown.
    Painted,
    /// A walk-through that plays by itself is due to move on.
    Tick,
    /// The process is told to end, or its terminal has gone.
    Terminate,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Resume,
}

pub fn forward_input(events: Sender<Event>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        let mut translator = Translator::default();
        while let Ok(event) = crossterm::event::read() {
            if translator.translate(event).is_some_and(|input| events.send(Event::Input(input)).is_err()) {
                return;
            }
        }
        let _ = events.send(Event::Terminate);
    })?;
    Ok(())
}

#[cfg(unix)]
pub fn forward_signals(events: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGTSTP => _ = events.send(Event::Suspend),
                SIGCONT => _ = events.send(Event::Resume),
                _ => terminate(&events),
            }
        }
    })?;
    Ok(())
}

/// Asks the event loop to end, and ends the process without it if it is stuck, as it is on a
/// terminal that takes no output.
#[cfg(unix)]
fn terminate(events: &Sender<Event>) -> ! {
    const GRACE: std::time::Duration = std::time::Duration::from_millis(400);

    let _ = events.send(Event::Terminate);
    thread::sleep(GRACE);
    // This may get stuck too.
    let _ = thread::Builder::new().spawn(super::terminal::abandon);
    thread::sleep(GRACE);
    errand::end_any();
    signal_hook::low_level::exit(0)
}
