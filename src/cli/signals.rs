//! A signal to end, while a corpus is being written, first lets the unfinished files be removed.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

#[cfg(unix)]
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

pub struct Signals {
    ends_at_once: Arc<AtomicBool>,
    has_come: Arc<AtomicBool>,
}

impl Signals {
    /// Until [`hold`](Self::hold), a signal ends the program as usual.
    pub fn watch() -> io::Result<Self> {
        let signals = Self { ends_at_once: Arc::new(AtomicBool::new(true)), has_come: Arc::default() };
        #[cfg(unix)]
        for signal in [SIGHUP, SIGINT, SIGTERM] {
            signal_hook::flag::register_conditional_default(signal, signals.ends_at_once.clone())?;
            signal_hook::flag::register(signal, signals.has_come.clone())?;
        }
        Ok(signals)
    }

    /// From now on a signal is only noted. Says whether one has come.
    pub fn hold(&self) -> bool {
        self.ends_at_once.store(false, Relaxed);
        self.has_come.load(Relaxed)
    }

    pub fn release(&self) {
        self.ends_at_once.store(true, Relaxed);
    }
}
