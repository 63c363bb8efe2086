//! What a pane shows just now: the user's place, brought within the fields and rows that there are.

use crate::model::outcome::{Figure, Table, View};
use crate::model::param::Spec;
use crate::model::{Focus, Pane};
use crate::tui::runs::{Run, Shown};
use crate::tui::workspace::Workspace;

pub struct PaneView<'a> {
    pub pane: &'static Pane,
    pub workspace: &'a Workspace,
    pub fields: Vec<&'static Spec>,
    pub field: usize,
    pub view_index: usize,
    pub row: usize,
    pub in_table: bool,
    pub scroll: usize,
}

impl<'a> PaneView<'a> {
    pub fn view(&self) -> &'static View {
        self.pane.views[self.view_index]
    }

    pub fn focus(&self) -> Focus {
        Focus { view: Some(self.view_index), row: self.row }
    }

    pub fn selected_spec(&self) -> &'static Spec {
        self.fields[self.field]
    }

    pub fn run(&self) -> &'a Run {
        self.workspace.runs.of(self.pane)
    }

    /// The newest result that has the open view.
    pub fn shown(&self) -> Option<Shown<'a>> {
        self.run().shown(self.view())
    }

    pub fn is_dimmed(&self) -> bool {
        self.shown().is_some_and(|shown| shown.dimmed)
    }

    /// The table of the open view, if it has any rows.
    pub fn table(&self) -> Option<&'a Table> {
        self.shown()?.outcome.table(self.view().table).filter(|table| !table.rows.is_empty())
    }

    /// A view's figure for the selected row, and whether it is dimmed.
    pub fn figure(&self, view: &View) -> Option<(&'a Figure, bool)> {
        let shown = self.run().shown(view)?;
        let row = if view.table == self.view().table { self.row } else { 0 };
        Some((shown.outcome.figure(view)?.for_row(row), shown.dimmed))
    }

    /// With its header: all of a table of up to `whole` rows, and otherwise a window of `window`.
    pub fn table_height(&self, window: u16, whole: u16) -> u16 {
        match self.table().map(|table| table.rows.len()) {
            None => 0,
            Some(rows) if rows <= whole.max(window).into() => 1 + rows as u16,
            Some(_) => 1 + window,
        }
    }
}
