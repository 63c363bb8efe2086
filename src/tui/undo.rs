//! Undo and redo, of any change to the session.

use super::components::page::{Page, Pages};
use super::workspace::Workspace;
use crate::model::outcome::Finding;
use crate::model::param::Direction;
use crate::model::{History, Session};
use crate::panes;
use crate::words::text;

/// What undo goes back to: the session, and the pane in which it was then changed.
struct Moment {
    session: Session,
    pane: Option<usize>,
}

#[derive(Default)]
pub struct Undo(History<Moment>);

impl Undo {
    pub fn record(&mut self, before: Session, pages: &Pages) {
        self.0.record(Moment { session: before, pane: pages.pane().map(|screen| panes::index(screen.pane)) });
    }

    /// Goes back or forward one change, in the pane where it was made.
    pub fn travel(&mut self, direction: Direction, pages: &mut Pages, workspace: &mut Workspace) {
        let present = |other: &Moment| Moment { session: workspace.session.clone(), pane: other.pane };
        let (moment, nothing) = match direction {
            Direction::Previous => (self.0.undo(present), text!("undo-nothing")),
            Direction::Next => (self.0.redo(present), text!("redo-nothing")),
        };
        let Some(Moment { session, pane }) = moment else {
            workspace.notice = Some(Finding::informs(nothing));
            return;
        };
        workspace.session = session;
        if let Some(place) = pane {
            pages.open(Page::Pane(place));
        }
        // What was good for this walk before is good for it again.
        let _ = pages.refresh_walk(&workspace.session);
    }
}
