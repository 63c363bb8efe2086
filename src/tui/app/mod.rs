//! The state of the dashboard. Events change it through [`App::update`], and [`App::next_job`] then
//! says what the worker should do about it.

mod files;
mod pane;
mod prompt;
mod runs;
mod teach;
mod update;

use std::path::PathBuf;

use ratatui::layout::Rect;

pub use self::prompt::{Prompt, Purpose};
pub use self::runs::{Runs, Shown, Status};
use super::action::Action;
use super::keys::Scope;
use super::theme::Theme;
use crate::experiment::{PANES, Pane, Session, bloom, retrieval};
use crate::lesson::Lesson;
use crate::outcome::{Finding, View};
use crate::param::Invalid;
use crate::report::Focus;
use crate::walk::{Topic, Walk};

pub enum Start {
    Overview,
    Pane(&'static Pane, Focus),
    Lesson(Lesson),
}

/// What only the event loop can do.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Quit,
    Suspend,
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal asks for it"))]
    Repaint,
    Copy(String),
}

pub enum Page {
    Overview,
    Pane(&'static Pane),
    /// With the pane that it was opened from.
    Walk(Box<Walk>, Option<&'static Pane>),
}

/// What lies over the page, and has the first claim on keys.
pub enum Mode {
    Browse,
    Typing(Box<Prompt>),
    Help,
    Explain,
    /// Shows what was just copied, for terminals that have no clipboard.
    Copied(String, super::clipboard::Delivery),
    /// The list of lessons, with the selected one.
    Lessons(usize),
}

/// The user's place in a pane, which is kept while they are elsewhere.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    pub focus: Focus,
    pub field: usize,
    pub in_table: bool,
}

pub struct Presenting {
    pub lesson: Lesson,
    pub step: usize,
}

/// What the last frame learned of the layout, which the mouse and scrolling need.
#[derive(Default)]
pub struct Painted {
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Action)>,
    pub most_scroll: usize,
}

pub struct App {
    pub session: Session,
    pub runs: Runs,
    pub theme: Theme,
    pub page: Page,
    pub mode: Mode,
    pub presenting: Option<Presenting>,
    cursors: [Cursor; PANES.len()],
    pub tile: usize,
    /// Of the overlay if there is one, and otherwise of the documents.
    pub scroll: usize,
    pub show_log: bool,
    /// Why the last edit was refused. Like the notice, it stays until the next key.
    pub refusal: Option<Invalid>,
    pub notice: Option<Finding>,
    /// Whether no key has come since a corpus was named, so that a question about it interrupts nothing.
    just_opened: bool,
    /// Where steps are appended, once the user has said.
    lesson_file: Option<PathBuf>,
    pub painted: Painted,
}

impl App {
    pub fn new(session: Session, start: Start, theme: Theme) -> Self {
        let mut app = Self {
            session,
            runs: Runs::default(),
            theme,
            page: Page::Overview,
            mode: Mode::Browse,
            presenting: None,
            cursors: Default::default(),
            tile: 0,
            scroll: 0,
            show_log: false,
            refusal: None,
            notice: None,
            just_opened: !matches!(start, Start::Lesson(_)),
            lesson_file: None,
            painted: Painted::default(),
        };
        match start {
            Start::Overview => {}
            Start::Pane(pane, focus) => {
                (app.page, app.cursors[pane.index()].focus) = (Page::Pane(pane), focus);
            }
            Start::Lesson(lesson) => app.present(lesson),
        }
        app
    }

    pub fn pane(&self) -> Option<&'static Pane> {
        if let Page::Pane(pane) = self.page { Some(pane) } else { None }
    }

    pub fn view(&self, pane: &'static Pane) -> &'static View {
        pane.views[self.cursors[pane.index()].focus.view_index(pane, &self.session)]
    }

    /// The cursor, brought within the fields and rows that there are now.
    pub fn cursor(&self, pane: &'static Pane) -> Cursor {
        let mut cursor = self.cursors[pane.index()];
        cursor.field = cursor.field.min(self.session.fields(pane).len() - 1);
        if let Some(table) = self.table(pane) {
            cursor.focus.row = cursor.focus.row.min(table.rows.len().saturating_sub(1));
        }
        cursor
    }

    /// The scopes whose keys hold just now.
    pub fn scopes(&self) -> Vec<Scope> {
        let mut scopes = match &self.page {
            Page::Overview => vec![Scope::Overview],
            Page::Pane(pane) if *pane == &retrieval::PANE => vec![Scope::Pane, Scope::Retrieval],
            Page::Pane(pane) if *pane == &bloom::PANE => vec![Scope::Pane, Scope::Bloom],
            Page::Pane(_) => vec![Scope::Pane],
            Page::Walk(walk, _) if walk.topic == Topic::MinHash => vec![Scope::Walk, Scope::MinHashWalk],
            Page::Walk(walk, _) if walk.topic == Topic::Bloom => vec![Scope::Walk, Scope::BloomWalk],
            Page::Walk(..) => vec![Scope::Walk],
        };
        scopes.extend(self.presenting.is_some().then_some(Scope::Lesson));
        match self.mode {
            Mode::Help | Mode::Explain | Mode::Copied(..) => scopes.push(Scope::Overlay),
            Mode::Lessons(_) => scopes = vec![Scope::Menu],
            Mode::Browse | Mode::Typing(_) => {}
        }
        scopes.push(Scope::Everywhere);
        scopes
    }

    fn open(&mut self, page: Page) {
        (self.page, self.mode, self.scroll) = (page, Mode::Browse, 0);
    }
}
