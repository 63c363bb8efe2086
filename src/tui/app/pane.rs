//! The actions of a pane: its form, its table and its views.

use super::{App, Mode};
use crate::experiment::Pane;
use crate::experiment::banding::ALTERNATIVES;
use crate::experiment::banding::plan::{BANDS, ROWS};
use crate::experiment::bloom::form;
use crate::experiment::retrieval::{self, QUERY};
use crate::outcome::{Cell, Figure, Finding, Table};
use crate::param::{Direction, Invalid, Value};
use crate::tui::action::Action;

impl App {
    pub(super) fn act_on_pane(&mut self, pane: &'static Pane, action: Action) {
        let (fields, cursor) = (self.session.fields(pane), self.cursor(pane));
        let (spec, view) = (fields[cursor.field], cursor.focus.view_index(pane, &self.session));
        let mut moved = cursor;
        let mut edited: Result<(), Invalid> = Ok(());
        match action {
            Action::Choose(direction) if cursor.in_table => {
                let rows = self.table(pane).map_or(0, |table| table.rows.len());
                moved.focus.row = direction.cycle(cursor.focus.row, rows);
            }
            Action::Choose(direction) => moved.field = direction.cycle(cursor.field, fields.len()),
            Action::SwitchFocus => moved.in_table = !cursor.in_table,
            Action::SelectRow(row) => (moved.focus.row, moved.in_table) = (row, true),
            Action::SelectField(field) if field == cursor.field && !cursor.in_table => {
                self.ask_for_value(pane, spec);
            }
            Action::SelectField(field) => (moved.field, moved.in_table) = (field, false),
            Action::CycleView(direction) => {
                return self.act_on_pane(pane, Action::SelectView(direction.cycle(view, pane.views.len())));
            }
            Action::SelectView(next) => {
                moved.focus.view = Some(next);
                if pane.views[next].table.name != pane.views[view].table.name {
                    moved.focus.row = 0;
                }
            }

            Action::Change(direction) if spec.name == QUERY.spec.name => edited = self.step_query(direction),
            Action::Change(direction) => edited = self.session.step(pane, spec, direction),
            Action::Enter if cursor.in_table && pane == &retrieval::PANE => {
                edited = self.query_the_match(cursor.focus.row);
                moved.focus.row = 0;
            }
            Action::Enter if cursor.in_table && pane.views[view].table.name == ALTERNATIVES.name => {
                edited = self.take_alternative(pane, cursor.focus.row);
            }
            Action::Enter => self.ask_for_value(pane, spec),
            Action::Clear => edited = self.session.edit(pane, spec, None),
            Action::Reset => {
                self.session.reset(pane);
                self.notice = Some(Finding::informs("back to the defaults".to_owned()));
            }
            Action::Search => self.ask_for_value(pane, &QUERY.spec),
            Action::StepQuery(direction) => edited = self.step_query(direction),
            Action::SolveForEntries => {
                edited = self.session.adopt(pane, form::toggle_solving(self.session.settings(pane)));
            }
            Action::Save => self.ask_where_to_save(pane, None),
            _ => {}
        }
        self.refusal = edited.err();
        self.cursors[pane.index()] = moved;
        if moved.focus != cursor.focus && matches!(self.mode, Mode::Browse) {
            self.scroll = 0;
        }
    }

    /// The table of the open view.
    pub fn table(&self, pane: &'static Pane) -> Option<&Table> {
        let view = self.view(pane);
        self.runs.of(pane).shown(view)?.outcome.table(view.table.name)
    }

    fn take_alternative(&mut self, pane: &'static Pane, row: usize) -> Result<(), Invalid> {
        let Some(&[Cell::Count(bands), Cell::Count(rows), ..]) =
            self.table(pane).and_then(|table| table.rows.get(row)).map(Vec::as_slice)
        else {
            return Ok(());
        };
        let settings = self.session.settings(pane).clone();
        self.session
            .adopt(pane, settings.with(&BANDS.spec, Value::Count(bands)).with(&ROWS.spec, Value::Count(rows)))
    }

    /// The figure of the selected row.
    pub(super) fn figure(&self, pane: &'static Pane) -> Option<&Figure> {
        let view = self.view(pane);
        Some(self.runs.of(pane).shown(view)?.outcome.figure(view)?.for_row(self.cursor(pane).focus.row))
    }

    /// The corpus that queries come from, and the query that is on show.
    pub fn queries(&self) -> Option<&(std::sync::Arc<crate::corpus::Corpus>, usize)> {
        let pane = &retrieval::PANE;
        self.runs.of(pane).shown(self.view(pane))?.outcome.query.as_ref()
    }

    /// Counts from the query that is set, which a held key keeps ahead of the one on show.
    fn step_query(&mut self, direction: Direction) -> Result<(), Invalid> {
        let Some((corpus, shown)) = self.queries() else { return Ok(()) };
        let from = self
            .session
            .settings(&retrieval::PANE)
            .get(&QUERY)
            .and_then(|id| corpus.position(&id))
            .unwrap_or(*shown);
        let ring =
            std::iter::successors(Some(from), |&index| Some(direction.cycle(index, corpus.sets.len())));
        let next = ring.skip(1).take(corpus.sets.len()).find(|&index| !corpus.sets[index].is_empty());
        self.set_query(next.map(|index| corpus.id(index)))
    }

    fn query_the_match(&mut self, row: usize) -> Result<(), Invalid> {
        let table = self.table(&retrieval::PANE).filter(|table| row < table.rows.len());
        self.set_query(table.map(|table| table.shown(row, 0)))
    }

    fn set_query(&mut self, id: Option<String>) -> Result<(), Invalid> {
        let Some(id) = id else { return Ok(()) };
        self.scroll = 0;
        self.session.edit(&retrieval::PANE, &QUERY.spec, Some(Value::Text(id)))
    }
}
