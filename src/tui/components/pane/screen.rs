//! The user's place in a pane, which is kept while they are elsewhere, and what keys do there.

use super::axes::HeldAxes;
use super::view::PaneView;
use crate::model::outcome::{Finding, Table, View};
use crate::model::param::{Direction, Invalid, Settings, Spec, Value, shared};
use crate::model::{Command, Focus, Pane, versus};
use crate::tui::action::PaneAction;
use crate::tui::components::purpose::Purpose;
use crate::tui::workspace::Workspace;
use crate::words::text;

pub struct PaneScreen {
    pub pane: &'static Pane,
    pub focus: Focus,
    /// How far the figure is scrolled, if it has been.
    pub scroll: Option<usize>,
    field: usize,
    in_table: bool,
    shows_all_fields: bool,
    pub is_zoomed: bool,
    axes: HeldAxes,
}

impl PaneScreen {
    pub fn new(pane: &'static Pane, focus: Focus, field: usize) -> Self {
        Self {
            pane,
            focus,
            scroll: None,
            field,
            in_table: false,
            shows_all_fields: false,
            is_zoomed: false,
            axes: HeldAxes::default(),
        }
    }

    pub fn read<'a>(&'a self, workspace: &'a Workspace) -> PaneView<'a> {
        let fields = workspace.session.fields(self.pane);
        let mut view = PaneView {
            pane: self.pane,
            workspace,
            field: self.field.min(fields.len() - 1),
            fields,
            view_index: self.focus.view_index(self.pane, &workspace.session),
            row: self.focus.row,
            in_table: self.in_table,
            scroll: self.scroll,
            shows_all_fields: self.shows_all_fields,
            is_zoomed: self.is_zoomed,
            axes: &self.axes,
        };
        if view.shown().is_some() {
            view.row = view.row.min(view.table().map_or(0, |table| table.rows.len() - 1));
        }
        view
    }

    /// Leaves the zoom or else the table, and says whether there was one to leave.
    pub fn back(&mut self) -> bool {
        std::mem::take(&mut self.is_zoomed) || std::mem::take(&mut self.in_table)
    }

    /// Holds the axes of the result on show, whose settings have just been replaced.
    pub fn hold_axes(&mut self, before: &Settings, workspace: &Workspace) {
        let now = workspace.session.settings(self.pane);
        let changed: Vec<_> = versus::differing(&self.pane.specs(), before, now).collect();
        if !changed.is_empty() {
            self.axes.hold(workspace.runs.of(self.pane).last_finished(), self.focus.row, changed);
        }
    }

    pub fn release_axes(&mut self) {
        self.axes.release();
    }

    /// Gives what to ask the user, if anything.
    pub fn update(&mut self, action: PaneAction, workspace: &mut Workspace) -> Option<Purpose> {
        let view = self.read(workspace);
        let rows = view.table().map_or(0, |table| table.rows.len());
        let PaneView { fields, view_index, field, row, .. } = view;
        self.field = field;
        self.focus.row = row;
        let pane = self.pane;
        let spec = fields[self.field];

        let mut edited = Ok(());
        match action {
            PaneAction::Choose(direction) if !self.in_table => {
                self.field = direction.cycle(self.field, fields.len());
                // Moving past the main fields brings out the rest.
                let spec = fields[self.field];
                self.shows_all_fields |= !pane.is_main(spec) && !workspace.session.settings(pane).has(spec);
            }
            PaneAction::Choose(direction) | PaneAction::ChooseRow(direction) => {
                self.select_row(direction.cycle(self.focus.row, rows));
            }
            PaneAction::SelectRow(row) => self.select_row(row),
            PaneAction::SwitchFocus => self.in_table = !self.in_table,
            PaneAction::SelectField(field) if field == self.field && !self.in_table => {
                return Some(Purpose::Value(pane, spec));
            }
            PaneAction::SelectField(field) => self.select_field(field),
            PaneAction::TurnField(field, direction) => {
                self.select_field(field);
                edited = self.step(fields.get(field)?, direction, workspace);
            }
            PaneAction::CycleView(direction) => {
                self.select_view(view_index, direction.cycle(view_index, pane.views.len()));
            }
            PaneAction::SelectView(next) => self.select_view(view_index, next.min(pane.views.len() - 1)),

            PaneAction::Change(direction) => edited = self.step(spec, direction, workspace),
            PaneAction::Enter => match self.take_row(workspace) {
                Some(taken) => edited = taken,
                None => return Some(Purpose::Value(pane, spec)),
            },
            PaneAction::Clear => edited = workspace.session.edit(pane, spec, None),
            PaneAction::Reset => {
                workspace.session.reset(pane);
                workspace.notice = Some(Finding::informs(text!("pane-reset")));
            }
            PaneAction::Pin => workspace.session.pin(pane),
            PaneAction::ClearPins => {
                workspace.session.clear_pins(pane);
                self.axes.release();
            }
            PaneAction::ToggleMore => {
                self.shows_all_fields = !self.shows_all_fields;
                if !self.shows_all_fields && !pane.is_main(spec) {
                    self.field = 0;
                }
            }
            PaneAction::ToggleZoom => self.is_zoomed = !self.is_zoomed,
            PaneAction::Save => {
                return Some(Purpose::Save {
                    offer: format!("{}-{}.svg", pane.name, pane.views[view_index].name),
                });
            }
            PaneAction::Own(Command::Type(spec)) => return Some(Purpose::Value(pane, spec)),
            PaneAction::Own(Command::Step(spec, direction)) => edited = self.step(spec, direction, workspace),
            PaneAction::Own(Command::Change(change)) => {
                let changed = change(workspace.session.settings(pane));
                edited = workspace.session.adopt(pane, changed);
            }
            PaneAction::Own(Command::OnRow(view, change)) => {
                edited = self.change_by_row(view, change, workspace);
            }
            PaneAction::Own(Command::Run(task)) => {
                let offer = workspace.offer_for(pane, task)?;
                return Some(Purpose::Task { task, settings: workspace.session.for_task(pane, task), offer });
            }
            // Only the app can reach the clipboard, and it has taken this one.
            PaneAction::Own(Command::Copy(_)) => {}
        }
        workspace.refusal = edited.err();
        None
    }

    fn select_row(&mut self, row: usize) {
        self.focus.row = row;
        self.in_table = true;
        self.scroll = None;
    }

    fn select_field(&mut self, field: usize) {
        self.field = field;
        self.in_table = false;
    }

    fn select_view(&mut self, from: usize, to: usize) {
        self.focus.view = Some(to);
        self.axes.release();
        self.scroll = None;
        if self.pane.views[to].table != self.pane.views[from].table {
            self.focus.row = 0;
        }
    }

    fn step(
        &mut self,
        spec: &'static Spec,
        direction: Direction,
        workspace: &mut Workspace,
    ) -> Result<(), Invalid> {
        let Some(documents) = workspace.documents(self.pane, spec) else {
            return workspace.session.step(self.pane, spec, direction);
        };
        let given = workspace.session.settings(self.pane).given(spec).map(|id| spec.kind.typed(id));
        let next = documents.step(given.as_deref(), direction);
        self.scroll = None;
        workspace.session.edit(self.pane, spec, next.map(Value::Text))
    }

    /// The row must be of the present settings, or a key that repeats would act on it twice.
    fn change_by_row(
        &mut self,
        view: &View,
        change: fn(&Settings, &Table, usize) -> Settings,
        workspace: &mut Workspace,
    ) -> Result<(), Invalid> {
        let open = self.focus.view_index(self.pane, &workspace.session);
        if self.pane.views[open] != view {
            self.select_view(open, self.pane.views.iter().position(|&other| other == view).unwrap_or(open));
            return Ok(());
        }
        let settings = workspace.session.settings(self.pane);
        let Some(table) =
            workspace.runs.of(self.pane).of_settings(settings).and_then(|fresh| fresh.table(view.table))
        else {
            return Ok(());
        };
        let changed = change(settings, table, self.focus.row);
        self.focus.row = 0;
        self.scroll = None;
        workspace.session.adopt(self.pane, changed)
    }

    /// Sets the parameters that the selected row offers, if it offers any.
    fn take_row(&mut self, workspace: &mut Workspace) -> Option<Result<(), Invalid>> {
        let table = self.read(workspace).table().filter(|_| self.in_table)?;
        let is_replaced = table.chosen.is_none();
        let before = workspace.session.settings(self.pane);
        let mut settings = table.taken(self.focus.row, before)?;
        let shared: Vec<_> =
            shared::all().filter(|spec| before.value(spec) != settings.value(spec)).collect();
        for spec in shared {
            (self.pane.form.before_edit)(&mut settings, spec);
        }
        // A table that does not mark the present choice among its rows is about to be another table.
        if is_replaced {
            self.select_row(0);
        }
        Some(workspace.session.adopt(self.pane, settings))
    }
}
