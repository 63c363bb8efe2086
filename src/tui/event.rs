//! Everything that can wake the event loop, and the threads that listen for it.

use std::sync::mpsc::Sender;

use super::input::{Input, Sieve};
use super::worker::Message;

#[derive(Debug)]
pub enum Event {
    Input(Input),
    Worker(Message),
    /// A walk-through that plays by itself is due to move on.
    Tick,
    /// The process is told to end, or its terminal has gone.
    Terminate,
    #[cfg(unix)]
    Suspend,
    #[cfg(unix)]
    Resume,
}

pub fn forward_input(events: Sender<Event>) {
    std::thread::spawn(move || {
        let mut sieve = Sieve::default();
        while let Ok(event) = crossterm::event::read() {
            if sieve.sift(event).is_some_and(|input| events.send(Event::Input(input)).is_err()) {
                return;
            }
        }
        let _ = events.send(Event::Terminate);
    });
}

#[cfg(unix)]
pub fn forward_signals(events: Sender<Event>) -> std::io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    std::thread::spawn(move || {
        for signal in signals.forever() {
            let _ = events.send(match signal {
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Resume,
                _ => Event::Terminate,
            });
        }
    });
    Ok(())
}
