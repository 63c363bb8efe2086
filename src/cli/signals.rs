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
    #[cfg_attr(not(unix), expect(clippy::unnecessary_wraps, reason = "only Unix has signals to watch"))]
    pub fn watch() -> io::Result<Self> {
        let signals = Self { ends_at_once: Arc::new(AtomicBool::new(true)), has_come: Arc::default() };
        #[cfg(unix)]
        for signal in [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal)) {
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

/// `nohup` starts a program with SIGHUP ignored, and a handler would undo that. Only Linux tells safe code
/// what is ignored. Elsewhere it goes by standard error, which `nohup` never leaves on a terminal.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match mask.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        None => signal == SIGHUP && !io::stderr().is_terminal(),
    }
}
