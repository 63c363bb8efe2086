//! A lesson that is being given, and its present step.

use std::path::Path;

use super::page::{OpenWalk, Page, Pages};
use crate::lesson::{self, Lesson, Screen, Step};
use crate::model::outcome::Finding;
use crate::model::param::Direction;
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::{Focus, Pane, Session};
use crate::panes::PANES;
use crate::report::save;
use crate::tui::workspace::Workspace;
use crate::words::{Language, Text, text};

pub struct Presenter {
    pub lesson: Lesson,
    pub step: usize,
}

impl Presenter {
    pub fn new(lesson: Lesson) -> Self {
        Self { lesson, step: 0 }
    }

    /// A lesson starts from the defaults, and not from what the user has turned. Only the budget,
    /// which belongs to the machine, carries over.
    pub fn open(name: &str, session: &Session, language: Language) -> Result<Lesson, Text> {
        if lesson::built_in_names().all(|built_in| built_in != name) {
            // The screen would stand still until a pipe's writer is done.
            save::refuse_special(Path::new(name)).map_err(|error| save::cause(&error))?;
        }
        let mut base = Session::new(PANES);
        base.share(&BUDGET.spec, session.shared().given(&BUDGET.spec));
        Lesson::open(name, &base, language).map_err(|mistake| mistake.text())
    }

    pub fn current(&self) -> &Step {
        &self.lesson.steps[self.step]
    }

    /// Gives a notice if there is no further step.
    pub fn turn(&mut self, direction: Direction) -> Option<Finding> {
        match direction {
            Direction::Next if self.step + 1 == self.lesson.steps.len() => {
                return Some(Finding::informs(text!("lesson-ended")));
            }
            Direction::Next => self.step += 1,
            Direction::Previous => self.step = self.step.saturating_sub(1),
        }
        None
    }

    /// A built-in lesson goes on in the other language, whose walk-throughs have their own examples.
    pub fn translate(&mut self, language: Language, pages: &mut Pages) {
        let Some(translated) = self.lesson.translated(language) else { return };
        self.step = self.step.min(translated.steps.len() - 1);
        self.lesson = translated;
        if let (Screen::Walk(walk), true) = (&self.current().screen, self.is_on_page(pages)) {
            pages.open(Page::Walk(OpenWalk { walk: walk.clone(), from: None }));
        }
    }

    /// Puts back everything that the lecturer may have turned since.
    pub fn show(&self, pages: &mut Pages, workspace: &mut Workspace) {
        let Step { session, screen, .. } = self.current();
        workspace.session = session.clone();
        *pages = Pages::new();
        match screen {
            &Screen::Pane { pane, focus, .. } => {
                // The field that the step sets is the one that a question will be about.
                let field = session.fields(pane).iter().position(|spec| session.settings(pane).has(spec));
                pages.open_pane_at(pane, focus, field.unwrap_or(0));
            }
            Screen::Walk(walk) => pages.open(Page::Walk(OpenWalk { walk: walk.clone(), from: None })),
        }
    }

    /// Whether the step's page is open, and the lecturer has not wandered off to another.
    pub fn is_on_page(&self, pages: &Pages) -> bool {
        match &self.current().screen {
            Screen::Pane { pane, .. } => pages.pane().is_some_and(|screen| screen.pane == *pane),
            Screen::Walk(walk) => pages.walk().is_some_and(|open| open.topic == walk.topic),
        }
    }

    /// Whether the screen is no longer the step's, so that its words may no longer be true.
    pub fn is_left(&self, pages: &Pages, workspace: &Workspace) -> bool {
        let step = self.current();
        match (&step.screen, pages.pane(), pages.walk()) {
            _ if !self.is_on_page(pages) => true,
            (&Screen::Pane { pane, focus, .. }, Some(screen), _) => {
                !shows_the_same(pane, (&step.session, focus), (&workspace.session, screen.focus))
            }
            (Screen::Walk(set), _, Some(now)) => now.step != set.step || now.input != set.input,
            _ => true,
        }
    }
}

/// Another seed does not count, because a step's figures come from the run.
fn shows_the_same(pane: &Pane, a: (&Session, Focus), b: (&Session, Focus)) -> bool {
    let screen = |(session, focus): (&Session, Focus)| {
        let settings = session.resolved(pane).with(&SEED.spec, None);
        let values: Vec<_> = pane.specs().into_iter().map(|spec| settings.value(spec)).collect();
        (values, focus.view_index(pane, session), focus.row)
    };
    screen(a) == screen(b)
}
