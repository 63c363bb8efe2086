//! What a pane shows just now: the user's place, brought within the fields and rows that there are.

use super::axes::HeldAxes;
use crate::model::outcome::{Figure, Pinned, Table, View};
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
    pub scroll: Option<usize>,
    pub shows_all_fields: bool,
    pub is_zoomed: bool,
    pub axes: &'a HeldAxes,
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

    /// The main fields show, and any other that has been given a value.
    pub fn shows_field(&self, index: usize) -> bool {
        let spec = self.fields[index];
        let is_given = self.workspace.session.settings(self.pane).has(spec);
        self.shows_all_fields || self.pane.is_main(spec) || is_given || index == self.field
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

    /// The pinned runs that differ from the present one.
    pub fn versus(&self) -> Vec<(usize, &'a Pinned)> {
        let pins = self.shown().into_iter().flat_map(|shown| shown.outcome.versus.iter().enumerate());
        pins.filter(|(_, pin)| pin.present_name.is_some()).collect()
    }

    /// With its header: all of a table of up to `whole` rows, and otherwise a window of `window`.
    pub fn table_height(&self, window: u16, whole: u16) -> u16 {
        match self.table().map(|table| table.rows.len()) {
            None => 0,
            Some(_) if !self.versus().is_empty() && !self.in_table => 2 + self.versus().len() as u16,
            Some(rows) if rows <= whole.max(window).into() => 1 + rows as u16,
            Some(_) => 1 + window,
        }
    }
}
