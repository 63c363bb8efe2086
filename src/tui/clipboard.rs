//! The system's clipboard, by way of its own programs. They run on a thread apart, as one may hang.

use std::io::{self, Seek, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

use crate::words::{Text, text};

/// A program that takes longer is ended, and the next is tried.
const PATIENCE: Duration = Duration::from_secs(2);

/// What is known of a text that was copied. The terminal is always asked too, and never answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Pending,
    Clipboard,
    TmuxBuffer,
    Unconfirmed,
}

impl Delivery {
    pub fn title(self) -> Text {
        match self {
            Self::Pending => text!("copy-pending"),
            Self::Clipboard => text!("copy-done"),
            Self::TmuxBuffer => text!("copy-tmux"),
            Self::Unconfirmed => text!("copy-unconfirmed"),
        }
    }
}

pub struct Clipboard(Sender<String>);

impl Clipboard {
    pub fn spawn(report: impl Fn(String, Delivery) + Send + 'static) -> io::Result<Self> {
        let (texts, queue) = channel::<String>();
        std::thread::Builder::new().spawn(move || {
            while let Ok(next) = queue.recv() {
                let text = queue.try_iter().last().unwrap_or(next);
                let delivery = deliver(&text);
                report(text, delivery);
            }
        })?;
        Ok(Self(texts))
    }

    pub fn copy(&self, text: String) {
        let _ = self.0.send(text);
    }
}

fn deliver(text: &str) -> Delivery {
    let has = |variable: &str| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    // Over SSH, this machine's own clipboard is not the one in front of the user.
    let is_local = !has("SSH_CONNECTION");
    let is_windows = cfg!(windows) || has("WSL_DISTRO_NAME");
    let programs: [(bool, &str, &[&str], Delivery); 7] = [
        (cfg!(target_os = "macos") && is_local, "pbcopy", &[], Delivery::Clipboard),
        // It would read anything but ASCII in the console's code page.
        (is_windows && is_local && text.is_ascii(), "clip.exe", &[], Delivery::Clipboard),
        (has("WAYLAND_DISPLAY"), "wl-copy", &["--type", "text/plain"], Delivery::Clipboard),
        (has("DISPLAY"), "xclip", &["-selection", "clipboard"], Delivery::Clipboard),
        (has("DISPLAY"), "xsel", &["--clipboard", "--input"], Delivery::Clipboard),
        (has("TMUX"), "tmux", &["load-buffer", "-w", "-"], Delivery::TmuxBuffer),
        // Before 3.2, tmux has no -w.
        (has("TMUX"), "tmux", &["load-buffer", "-"], Delivery::TmuxBuffer),
    ];
    for (_, program, arguments, delivery) in programs.into_iter().filter(|&(applies, ..)| applies) {
        match hand_over(text, Command::new(program).args(arguments)) {
            Ok(()) => return delivery,
            Err(error) => log::warn!("{program} did not copy: {error}"),
        }
    }
    Delivery::Unconfirmed
}

fn hand_over(text: &str, command: &mut Command) -> io::Result<()> {
    // Writing to a pipe would wait for a program that does not read.
    let mut input = tempfile::tempfile()?;
    input.write_all(text.as_bytes())?;
    input.rewind()?;
    // Some stay behind to serve the text, and should outlive the terminal.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let mut child = command.stdin(input).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let started = Instant::now();
    while started.elapsed() < PATIENCE {
        match child.try_wait()? {
            Some(status) if status.success() => return Ok(()),
            Some(status) => return Err(io::Error::other(status.to_string())),
            None => std::thread::sleep(Duration::from_millis(5)),
        }
    }
    child.kill()?;
    child.wait()?;
    Err(io::Error::other("it did not answer"))
}
