//! Keys go through the real update and view, with the worker's jobs run on the spot.

mod abuse;
mod behaviour;
mod cleaning;
mod comparing;
mod docs;
mod filters;
mod languages;
mod screens;
mod teaching;

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use crossterm::event::KeyCode;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;

use super::app::{App, Effect, Start};
use super::draw;
use super::event::Event;
use super::input::Input;
use super::theme::{Palette, Theme};
use super::worker::{Job, Message};
use crate::model::{Cache, Session};
use crate::panes::PANES;
use crate::words::symbols::Symbols;
use crate::words::{Language, Voice};

struct Bench {
    app: App,
    cache: Cache,
    terminal: Terminal<TestBackend>,
    effects: Vec<Effect>,
}

impl Bench {
    fn new(width: u16, height: u16) -> Self {
        let app = App::new(
            Session::new(PANES),
            Start::Overview,
            Theme {
                palette: Palette::Dark,
                has_pixels: false,
                voice: Voice { language: Language::English, symbols: Symbols::Unicode },
            },
        );
        Self {
            app,
            cache: Cache::default(),
            terminal: Terminal::new(TestBackend::new(width, height)).unwrap(),
            effects: Vec::new(),
        }
    }

    /// A bench at 80x24 after some keys.
    fn after(keys: &str) -> Self {
        let mut bench = Self::new(80, 24);
        bench.press(keys);
        bench
    }

    fn input(&mut self, input: Input) {
        self.effects.extend(self.app.update(Event::Input(input)));
    }

    /// Each character is a key. Those that have none are `⏎ ⇥ ⌫ ⎋ ⇟ ⇞`.
    fn type_only(&mut self, keys: &str) {
        for key in keys.chars() {
            let code = match key {
                '⏎' => KeyCode::Enter,
                '⇥' => KeyCode::Tab,
                '⌫' => KeyCode::Backspace,
                '⎋' => KeyCode::Esc,
                '⇟' => KeyCode::PageDown,
                '⇞' => KeyCode::PageUp,
                key => KeyCode::Char(key),
            };
            self.input(Input::Key(code.into()));
        }
    }

    /// Types the keys, runs the job that they call for, and draws.
    fn press(&mut self, keys: &str) -> &mut Self {
        self.type_only(keys);
        if let Some(job) = self.app.next_job() {
            let messages = self.run(job, &AtomicBool::new(false));
            self.deliver(messages);
        }
        if let Some(errand) = self.app.next_errand() {
            let all = Mutex::new(Vec::new());
            errand.run(&|news| all.lock().unwrap().push(news));
            for news in all.into_inner().unwrap() {
                self.app.update(Event::Errand(news));
            }
        }
        self.draw();
        self
    }

    fn run(&mut self, job: Job, cancelled: &AtomicBool) -> Vec<Message> {
        let messages = Mutex::new(Vec::new());
        job.run(&mut self.cache, cancelled, &|message| messages.lock().unwrap().push(message));
        messages.into_inner().unwrap()
    }

    fn deliver(&mut self, messages: Vec<Message>) {
        for message in messages {
            self.app.update(Event::Worker(message));
        }
    }

    fn draw(&mut self) -> Buffer {
        let mut painted = None;
        let buffer =
            self.terminal.draw(|frame| painted = Some(draw::draw(frame, &self.app))).unwrap().buffer.clone();
        self.app.painted = painted.unwrap();
        buffer
    }

    fn text(&mut self) -> String {
        let buffer = self.draw();
        let line = |cells: &[ratatui::buffer::Cell]| {
            let mut line = String::new();
            for (column, cell) in cells.iter().enumerate() {
                // The cell after a wide character is hidden under it.
                line.extend((line.is_ascii() || line.width() <= column).then(|| cell.symbol()));
            }
            line.trim_end().to_owned() + "\n"
        };
        buffer.content.chunks(usize::from(buffer.area.width).max(1)).map(line).collect()
    }

    #[track_caller]
    fn shows(&mut self, parts: &[&str]) -> &mut Self {
        let text = self.text();
        for part in parts {
            assert!(text.contains(part), "no {part:?} in:\n{text}");
        }
        self
    }

    /// Where some text starts.
    fn find(&mut self, part: &str) -> Position {
        let text = self.text();
        let found = text
            .lines()
            .zip(0..)
            .find_map(|(line, y)| Some(Position::new(line[..line.find(part)?].width() as u16, y)));
        found.unwrap_or_else(|| panic!("no {part:?} in:\n{text}"))
    }

    /// Selects the field of this flag, in the open pane.
    #[track_caller]
    fn choose(&mut self, flag: &str) -> &mut Self {
        for _ in 0..40 {
            if self.app.pages.pane().unwrap().read(&self.app.workspace).selected_spec().name == flag {
                return self;
            }
            self.type_only("j");
        }
        panic!("there is no field {flag}");
    }

    /// Types a value into the field of this flag.
    #[track_caller]
    fn set(&mut self, flag: &str, value: &str) -> &mut Self {
        self.choose(flag).press(&format!("⏎{value}⏎"))
    }

    /// The command that `y` copies.
    fn command(&mut self) -> String {
        self.type_only("y⎋");
        let Some(Effect::Copy(command)) = self.effects.pop() else { panic!("nothing was copied") };
        command
    }
}
