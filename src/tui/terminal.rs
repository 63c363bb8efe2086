//! Taking the terminal over, and giving it back whatever happens.

use std::io::{self, BufWriter, Write};
use std::mem::ManuallyDrop;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

use super::anchoring::pin;
use super::canvas::Painted;
use super::graphics::{Gallery, PictureCommands};
use super::theme::Theme;

/// Whether the terminal is in the dashboard's modes.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Standard output while the terminal is taken. A frame that comes later would land on the shell.
struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if TAKEN.load(SeqCst) { io::stdout().write(bytes) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// Standard output without its lock or its buffer.
#[cfg(unix)]
struct Unlocked;

#[cfg(unix)]
impl Write for Unlocked {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(rustix::io::write(io::stdout(), bytes)?)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct Screen {
    /// Its own drop reports errors with `eprintln!`, which aborts once the terminal has gone.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Output>>>>,
    gallery: Option<Gallery>,
}

impl Screen {
    pub fn open() -> io::Result<Self> {
        restore_on_panic();
        // A whole frame in one write does not tear.
        let terminal = Terminal::new(CrosstermBackend::new(BufWriter::with_capacity(1 << 16, Output)))?;
        let screen = Self { terminal: ManuallyDrop::new(terminal), gallery: None };
        enter()?;
        Ok(screen)
    }

    pub fn show_pictures(&mut self, gallery: Gallery) {
        self.gallery = Some(gallery);
    }

    pub fn has_pixels(&self, theme: Theme) -> bool {
        self.gallery.as_ref().is_some_and(|gallery| gallery.suits(theme))
    }

    /// Old pictures go, then the cells change, then new pictures come, all in one update.
    pub fn draw(&mut self, theme: Theme, view: impl FnOnce(&mut Frame) -> Painted) -> io::Result<Painted> {
        let mut painted = Painted::default();
        let mut changes = PictureCommands::default();
        queue!(Output, BeginSynchronizedUpdate)?;
        self.terminal.try_draw(|frame| {
            painted = view(frame);
            if let Some(gallery) = &mut self.gallery {
                changes = gallery.update(&painted.insets, theme, frame.buffer_mut())?;
            }
            pin(frame.buffer_mut());
            Output.write_all(&changes.before_cells)
        })?;
        self.terminal.backend_mut().write_all(&changes.after_cells)?;
        execute!(self.terminal.backend_mut(), EndSynchronizedUpdate)?;
        Ok(painted)
    }

    /// For when the whole screen is about to be cleared or left.
    fn drop_pictures(&mut self) -> io::Result<()> {
        self.gallery.as_mut().map_or(Ok(()), |gallery| gallery.forget(&mut Output))
    }

    /// By OSC 52, which also works over SSH.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(self.terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text))
    }

    /// Hands the terminal to the shell, and returns after `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            self.drop_pictures()?;
            restore();
            signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        }
        self.resume()
    }

    /// Takes the terminal back, and forgets what was on it.
    pub fn resume(&mut self) -> io::Result<()> {
        // The shell may have changed the mode behind crossterm's back.
        terminal::disable_raw_mode()?;
        enter()?;
        self.drop_pictures()?;
        // Unlike `clear`, this asks the terminal nothing, which the input thread would swallow.
        let area = self.terminal.size()?.into();
        self.terminal.resize(area)
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let _ = self.drop_pictures();
            restore();
        }
    }
}

fn enter() -> io::Result<()> {
    TAKEN.store(true, SeqCst);
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
    // The old Windows console has no such mode, and does well enough without.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    Ok(())
}

/// Each step is tried whatever became of the last, and there is nowhere to report a failure.
fn restore() {
    leave(&mut io::stdout());
    let _ = terminal::disable_raw_mode();
    TAKEN.store(false, SeqCst);
}

/// Restores the terminal from another thread, when the one that draws may be stuck. It allocates
/// nothing. The mode comes first, as writing waits for a terminal that is blocked.
#[cfg(unix)]
pub fn abandon() {
    if TAKEN.swap(false, SeqCst) {
        let _ = terminal::disable_raw_mode();
        leave(&mut Unlocked);
    }
}

fn leave(out: &mut impl Write) {
    let _ = execute!(out, DisableBracketedPaste);
    let _ = execute!(out, EndSynchronizedUpdate, DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
}

/// A panic on this thread ends the dashboard. One on any other is the worker's, which lives on.
fn restore_on_panic() {
    let (this_thread, report) = (std::thread::current().id(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().id() == this_thread {
            restore();
            report(panic);
        } else {
            log::error!("{panic}");
        }
    }));
}
