//! The program on a pseudo-terminal, with an emulator to read its screen.

use std::io::{Read, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::{Folder, PROGRAM};

pub const PAGE_DOWN: &str = "\x1b[6~";
pub const PAGE_UP: &str = "\x1b[5~";

/// In pixels, where the terminal says.
pub const CELL_WIDTH: u16 = 16;
pub const CELL_HEIGHT: u16 = 31;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(40);

/// The emulator needs room for a wide character.
fn at_least_two(cells: u16) -> std::num::NonZeroU16 {
    cells.max(2).try_into().unwrap()
}

struct Received {
    emulator: vt100::Parser,
    bytes: Vec<u8>,
}

pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Option<(Box<dyn MasterPty + Send>, Box<dyn Write + Send>)>,
    received: Arc<Mutex<Received>>,
    hanging_up: Arc<AtomicBool>,
}

impl Pty {
    /// Runs a shell line at 80x24, in which `$S` is the program.
    pub fn shell(folder: &Folder, line: &str) -> Self {
        Self::shell_of_size(folder, line, PtySize::default())
    }

    /// The same on a terminal that gives its size in pixels.
    pub fn shell_with_pixels(folder: &Folder, line: &str) -> Self {
        let size =
            PtySize { rows: 24, cols: 80, pixel_width: 80 * CELL_WIDTH, pixel_height: 24 * CELL_HEIGHT };
        Self::shell_of_size(folder, line, size)
    }

    fn shell_of_size(folder: &Folder, line: &str, size: PtySize) -> Self {
        let pair = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", line]);
        command.cwd(folder.0.path());
        command.env("S", PROGRAM);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C");
        // With these gone, and as if over SSH, the program finds no real clipboard.
        for variable in ["NO_COLOR", "DISPLAY", "WAYLAND_DISPLAY", "TMUX", "STY", "ZELLIJ", "WT_SESSION"] {
            command.env_remove(variable);
        }
        command.env("SSH_CONNECTION", "test");
        let child = pair.slave.spawn_command(command).unwrap();

        let received = Arc::new(Mutex::new(Received {
            emulator: vt100::Parser::new(at_least_two(24), at_least_two(80), 0),
            bytes: Vec::new(),
        }));
        let hanging_up = Arc::new(AtomicBool::new(false));
        let (mut reader, sink, stop) =
            (pair.master.try_clone_reader().unwrap(), received.clone(), hanging_up.clone());
        std::thread::spawn(move || {
            let mut buffer = vec![0; 1 << 16];
            while let (Ok(length @ 1..), false) = (reader.read(&mut buffer), stop.load(Ordering::SeqCst)) {
                let mut received = sink.lock().unwrap();
                received.emulator.process(&buffer[..length]);
                received.bytes.extend(&buffer[..length]);
            }
        });
        let writer = pair.master.take_writer().unwrap();
        Self { child, master: Some((pair.master, writer)), received, hanging_up }
    }

    /// Runs the program, and waits for `text`.
    pub fn open(folder: &Folder, arguments: &str, text: &str) -> Self {
        let pty = Self::shell(folder, &format!("exec \"$S\" {arguments}"));
        pty.expect(text);
        pty
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.master.as_mut().unwrap().1.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn resize(&self, cols: u16, rows: u16) {
        self.received.lock().unwrap().emulator.screen_mut().set_size(at_least_two(rows), at_least_two(cols));
        self.master.as_ref().unwrap().0.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    /// Closes the terminal. The reading thread lets go of it at the next output, which a key provokes.
    pub fn hang_up(&mut self) {
        self.hanging_up.store(true, Ordering::SeqCst);
        self.send("t");
        self.master = None;
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&self, name: &str) {
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", self.pid())])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn screen(&self) -> vt100::Screen {
        self.received.lock().unwrap().emulator.screen().clone()
    }

    pub fn bytes(&self) -> String {
        String::from_utf8_lossy(&self.received.lock().unwrap().bytes).into_owned()
    }

    /// The text of the screen, if no frame is half drawn.
    pub fn frame(&self) -> Option<String> {
        let received = self.received.lock().unwrap();
        received.bytes.ends_with(b"\x1b[?2026l").then(|| received.emulator.screen().contents())
    }

    /// Stops the terminal's output, as flow control does.
    pub fn block(&self) {
        use rustix::fs::{Mode, OFlags};

        let name = self.master.as_ref().unwrap().0.tty_name().unwrap();
        let terminal = rustix::fs::open(name, OFlags::RDWR | OFlags::NOCTTY, Mode::empty()).unwrap();
        rustix::termios::tcflow(terminal, rustix::termios::Action::OOff).unwrap();
    }

    pub fn is_cooked(&self) -> bool {
        let modes = self.master.as_ref().unwrap().0.get_termios().unwrap();
        format!("{:?}", modes.local_flags).contains("ICANON")
    }

    /// Whether the terminal is as a shell would want it.
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        self.is_cooked()
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }

    #[track_caller]
    pub fn until(&self, what: &str, mut holds: impl FnMut(&Self) -> bool) {
        let started = Instant::now();
        while !holds(self) {
            assert!(
                started.elapsed() < PATIENCE,
                "gave up waiting for {what}:\n{}",
                self.screen().contents()
            );
            std::thread::sleep(Duration::from_millis(3));
        }
    }

    #[track_caller]
    pub fn expect(&self, text: &str) {
        self.until(text, |pty| pty.frame().is_some_and(|frame| frame.contains(text)));
    }

    pub fn exit_code(&mut self) -> u32 {
        let started = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait().unwrap() {
                assert_eq!(status.signal(), None);
                return status.exit_code();
            }
            assert!(started.elapsed() < PATIENCE, "the program did not end");
            std::thread::sleep(Duration::from_millis(3));
        }
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
