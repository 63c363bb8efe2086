//! A last word when the program aborts, as Rust does when the system refuses an allocation.
//!
//! Safe code cannot run inside a signal handler, and the process dies as soon as the handler for
//! SIGABRT returns. So the handler only writes to two pipes. The first wakes a thread that does the
//! work. The second is full, and holds the aborting thread until that work has ended the process.

use std::io::{self, Read, Write};

use signal_hook::consts::SIGABRT;
use signal_hook::low_level::{exit, pipe};

use crate::tui;
use crate::words::{Language, text};

pub fn explain_when_it_comes(language: Language) -> io::Result<()> {
    let advice = language.say(text!("failure-aborted"));
    let message = format!("sketchscope: {advice}\n");
    let (mut alarm, bell) = io::pipe()?;
    pipe::register(SIGABRT, bell)?;
    let (hold, mut full) = io::pipe()?;
    rustix::io::ioctl_fionbio(&full, true)?;
    // Whole pages first, and then whatever room they leave.
    while full.write(&[0; 4096]).is_ok() {}
    while full.write(&[0]).is_ok() {}

    let (started, has_started) = std::sync::mpsc::channel();
    std::thread::Builder::new().stack_size(128 << 10).spawn(move || {
        // Closing this end would let the aborting thread go.
        let _hold = hold;
        let _ = started.send(());
        // Nothing from here on may allocate, or take a lock that the aborting thread could hold.
        if alarm.read_exact(&mut [0]).is_ok() {
            tui::abandon_terminal();
            let _ = rustix::io::write(io::stderr(), message.as_bytes());
            exit(1);
        }
    })?;
    // Starting a thread takes memory too, and nothing may be held for one that never runs.
    has_started.recv().map_err(io::Error::other)?;
    pipe::register(SIGABRT, full.try_clone()?)?;
    // Registering makes a pipe non-blocking.
    Ok(rustix::io::ioctl_fionbio(&full, false)?)
}
