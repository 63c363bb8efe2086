//! A lesson that is being given, and its present step.

use std::path::Path;

use super::open_walk::OpenWalk;
use super::page::{Page, Pages};
use crate::lesson::{self, Lesson, Screen, Step};
use crate::model::outcome::Finding;
use crate::model::param::Direction;
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::{Focus, Pane, Session, Walk};
use crate::panes::PANES;
use crate::report::save;
use crate::tui::workspace::Workspace;
use crate::words::{Language, Text, text};

pub struct Presenter {
    pub lesson: Lesson,
    pub step: usize,
    /// The step's walk-through as it was first shown, with the audience's example.
    shown: Option<Walk>,
}

impl Presenter {
    pub fn new(lesson: Lesson) -> Self {
        Self { lesson, step: 0, shown: None }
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
    pub fn translate(&mut self, language: Language, pages: &mut Pages, session: &mut Session) {
        let Some(translated) = self.lesson.translated(language) else { return };
        self.step = self.step.min(translated.steps.len() - 1);
        self.lesson = translated;
        if self.is_on_page(pages) {
            self.open_walk(pages, session);
        }
    }

    /// Keeps to the step when only its example has changed.
    pub fn follow_example(&mut self, before: &Session, pages: &mut Pages, session: &mut Session) {
        let has_only_texts = session.example == session.example.carried();
        if has_only_texts && session.example != before.example && self.is_on_page(pages) {
            self.open_walk(pages, session);
        }
    }

    /// Opens the step's walk-through, if it has one. Words that the audience added come before the step's own.
    fn open_walk(&mut self, pages: &mut Pages, session: &mut Session) {
        let Screen::Walk(walk) = &self.current().screen else { return };
        let mut later = 0;
        if let Some(spec) = walk.topic.list()
            && let Some(own) = walk.settings.given(spec)
            && !session.example.added.is_empty()
        {
            let all = [session.example.added.clone(), spec.kind.each_typed(own)].concat();
            session.example.set(spec, spec.read_all(&all).ok().flatten());
            later = session.example.added.len();
        }
        let mut open = OpenWalk::new(walk.clone(), None, session);
        let step = if self.current().counts_from_end || walk.is_at_end() {
            (open.walk.steps() + walk.step).saturating_sub(walk.steps())
        } else {
            walk.step + later
        };
        open.walk = open.walk.at(step);
        self.shown = Some(open.walk.clone());
        pages.open(Page::Walk(Box::new(open)));
    }

    /// Puts back everything that the lecturer may have turned since, but for the audience's example.
    pub fn show(&mut self, pages: &mut Pages, workspace: &mut Workspace) {
        let Step { session, screen, .. } = self.current();
        let example = workspace.session.example.carried();
        workspace.session = session.clone();
        workspace.session.example = example;
        *pages = Pages::new();
        match screen {
            &Screen::Pane { pane, focus, .. } => {
                // The field that the step sets is the one that a question will be about.
                let field = session.fields(pane).iter().position(|spec| session.settings(pane).has(spec));
                pages.open_pane_at(pane, focus, field.unwrap_or(0));
            }
            Screen::Walk(_) => self.open_walk(pages, &mut workspace.session),
            Screen::Words { .. } => pages.open(Page::Words),
        }
    }

    /// Whether the step's page is open, and the lecturer has not wandered off to another.
    pub fn is_on_page(&self, pages: &Pages) -> bool {
        match &self.current().screen {
            Screen::Pane { pane, .. } => pages.pane().is_some_and(|screen| screen.pane == *pane),
            Screen::Walk(walk) => pages.walk().is_some_and(|open| open.topic == walk.topic),
            Screen::Words { .. } => matches!(pages.page, Page::Words),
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
            (Screen::Walk(_), _, Some(now)) => {
                let screen = |walk: &Walk| (walk.step, walk.settings.clone().with(&SEED.spec, None));
                self.shown.as_ref().map(screen) != Some(screen(now))
            }
            (Screen::Words { .. }, ..) => false,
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
