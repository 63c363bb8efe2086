//! The pages, each with the user's place in it, and which of them is open.

use std::borrow::Cow;

use super::open_walk::OpenWalk;
use super::overview::Overview;
use super::pane::PaneScreen;
use super::purpose::Purpose;
use crate::lesson::Screen;
use crate::model::outcome::Outcome;
use crate::model::param::Direction;
use crate::model::{Audience, Focus, Pane, Session, Topic, Walk, versus};
use crate::panes::{self, PANES, WALKS};
use crate::tui::action::OverviewAction;
use crate::tui::keys::Scope;
use crate::tui::runs::Wanted;
use crate::tui::workspace::Workspace;
use crate::words::Text;

pub enum Page {
    Overview,
    /// By its place in the registry.
    Pane(usize),
    Walk(Box<OpenWalk>),
    /// A lesson's step of words alone.
    Words,
}

pub struct Pages {
    pub page: Page,
    pub overview: Overview,
    panes: Vec<PaneScreen>,
}

fn place_of(topic: &Topic) -> usize {
    WALKS.iter().position(|&other| other == topic).expect("a walk of the registry")
}

impl Pages {
    pub fn new() -> Self {
        let panes = PANES.iter().map(|pane| PaneScreen::new(pane, Focus::default(), 0)).collect();
        Self { page: Page::Overview, overview: Overview::default(), panes }
    }

    pub fn open(&mut self, page: Page) {
        self.page = page;
        if let Some(screen) = self.pane_mut() {
            screen.scroll = None;
        }
    }

    pub fn open_pane_at(&mut self, pane: &'static Pane, focus: Focus, field: usize) {
        self.panes[panes::index(pane)] = PaneScreen::new(pane, focus, field);
        self.page = Page::Pane(panes::index(pane));
    }

    pub fn pane(&self) -> Option<&PaneScreen> {
        if let Page::Pane(place) = self.page { Some(&self.panes[place]) } else { None }
    }

    pub fn pane_mut(&mut self) -> Option<&mut PaneScreen> {
        if let Page::Pane(place) = self.page { Some(&mut self.panes[place]) } else { None }
    }

    pub fn walk(&self) -> Option<&Walk> {
        if let Page::Walk(open) = &self.page { Some(&open.walk) } else { None }
    }

    pub fn walk_mut(&mut self) -> Option<&mut OpenWalk> {
        if let Page::Walk(open) = &mut self.page { Some(open) } else { None }
    }

    /// The pane that a corpus would be opened in.
    pub fn data_pane(&self) -> &'static Pane {
        self.pane().map(|screen| screen.pane).filter(|pane| pane.takes_data).unwrap_or(panes::FOR_DATA)
    }

    /// Goes to the pane of a corpus that was just named. The overview stays, and shows that pane.
    pub fn show_data(&mut self, place: usize) {
        if matches!(self.page, Page::Overview) {
            self.overview.selected = place;
        } else {
            self.open(Page::Pane(place));
        }
    }

    pub fn scopes(&self) -> Vec<Scope> {
        match &self.page {
            Page::Words => Vec::new(),
            Page::Overview => vec![Scope::Overview],
            &Page::Pane(place) => vec![Scope::Pane, Scope::OnePane(place)],
            Page::Walk(open) => vec![Scope::Walk, Scope::OneWalk(place_of(open.walk.topic))],
        }
    }

    /// The results that the open page shows.
    pub fn wanted(&self, workspace: &Workspace) -> (Audience, Vec<Wanted>) {
        let wanted = |screen: &PaneScreen| Wanted {
            pane: screen.pane,
            settings: workspace.session.settings(screen.pane).clone(),
            view: screen.read(workspace).view(),
        };
        match self.page {
            Page::Overview => (Audience::Tile, self.panes.iter().map(wanted).collect()),
            _ => (Audience::Pane, self.pane().map(wanted).into_iter().collect()),
        }
    }

    /// The open page's result, as far as it has come.
    pub fn outcome<'a>(&'a self, workspace: &'a Workspace) -> Option<Cow<'a, Outcome>> {
        match self.pane() {
            Some(screen) => screen.read(workspace).run().fresh.as_ref().map(Cow::Borrowed),
            None => self.walk().map(|walk| Cow::Owned(walk.outcome())),
        }
    }

    /// What the open page itself finds, once it has finished.
    pub fn finding(&self, workspace: &Workspace) -> Option<Text> {
        let Some(screen) = self.pane() else { return self.walk().map(|walk| walk.finding(walk.step).text) };
        let shown = screen.read(workspace);
        let outcome = shown.run().finished()?;
        versus::leading_finding(outcome, shown.view(), shown.row).map(|finding| finding.text)
    }

    /// The open page as a step of a lesson.
    pub fn as_step(&self, workspace: &Workspace) -> Option<Screen> {
        match self.pane() {
            Some(screen) => Some(Screen::Pane {
                pane: screen.pane,
                focus: screen.read(workspace).focus(),
                with_table: false,
            }),
            None => self.walk().cloned().map(Screen::Walk),
        }
    }

    /// Leaves a walk-through or a table, and says whether there was one to leave.
    pub fn back(&mut self) -> bool {
        if let Page::Walk(open) = &self.page {
            self.open(open.from.map_or(Page::Overview, Page::Pane));
            return true;
        }
        self.pane_mut().is_some_and(PaneScreen::back)
    }

    /// Holds every pane's axes across a change of the session.
    pub fn hold_axes(&mut self, before: &Session, workspace: &Workspace) {
        for screen in &mut self.panes {
            screen.hold_axes(before.settings(screen.pane), workspace);
        }
    }

    /// Gives the open walk-through the session's seed and example.
    pub fn refresh_walk(&mut self, session: &Session) -> Result<(), Text> {
        self.walk_mut().map_or(Ok(()), |open| open.follow(session))
    }

    pub fn update_overview(&mut self, action: OverviewAction) -> Option<Purpose> {
        let opened = self.overview.update(action)?;
        self.open(Page::Pane(opened));
        None
    }

    /// The walk-through of the open page's idea, or the one after the open one.
    pub fn next_walk(&self, session: &Session) -> Option<Page> {
        let (topic, from) = match &self.page {
            Page::Words => (WALKS[0], None),
            Page::Overview => (PANES[self.overview.selected].walk, None),
            &Page::Pane(place) => (PANES[place].walk, Some(place)),
            Page::Walk(open) => {
                (WALKS[Direction::Next.cycle(place_of(open.walk.topic), WALKS.len())], open.from)
            }
        };
        Some(Page::Walk(Box::new(OpenWalk::of(topic, from, session).ok()?)))
    }
}
