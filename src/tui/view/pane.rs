//! A pane: its form, figure, table and findings.
//!
//! ```text
//!  small                        wide
//! ┌─────────────────────┐      ┌─────────┬─────────────────────────┐
//! │ form                │      │ form    │ views                   │
//! │ figure              │      │         │ figure    │ next figure │
//! │ table               │      │ the     │ table                   │
//! │ findings            │      │ idea    │ findings                │
//! └─────────────────────┘      └─────────┴─────────────────────────┘
//! ```

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Padding;

use super::Painter;
use crate::experiment::{Pane, Stop, bloom};
use crate::notation::text::clipped;
use crate::outcome::{Basis, Figure, Finding, Table, Verdict, View};
use crate::param::shared::DATA;
use crate::tui::action::Action;
use crate::tui::app::{Shown, Status};
use crate::tui::widgets::{FigureView, TableView, prose};

const FORM_WIDTH: u16 = 36;

impl<'a> Painter<'a> {
    pub(super) fn pane(&mut self, pane: &'static Pane, area: Rect, wide: bool) {
        if wide { self.wide_pane(pane, area) } else { self.small_pane(pane, area) }
    }

    fn small_pane(&mut self, pane: &'static Pane, area: Rect) {
        let view = self.app.view(pane);
        let findings = prose::cut(
            self.findings(pane, &[view], area.width - 2),
            area.width - 2,
            4,
            "… e for all",
            self.theme,
        );
        // Bloom's form is the point of its pane, so it keeps its panel.
        let has_panel = pane == &bloom::PANE && area.width >= 76;
        let reads = self.app.session.settings(pane).has(&DATA.spec);
        let table_height =
            self.table_height(pane, if area.height < 22 { 3 } else { 4 }, area.height.saturating_sub(16));
        let rows = [
            Length(if has_panel { 0 } else { 2 }),
            Length(reads.into()),
            Fill(1),
            Length(table_height),
            Length(findings.len().max(3) as u16),
        ];
        let [strip, reading, mut figure, table, bottom] = area.layout(&Layout::vertical(rows));
        if has_panel {
            let panel;
            [panel, figure] = figure.layout(&Layout::horizontal([Length(FORM_WIDTH - 1), Fill(1)]));
            self.form_panel(pane, panel);
        } else {
            self.form_strip(pane, strip);
        }
        self.reading(pane, reading.inner(Margin::new(1, 0)));
        self.figure(pane, view, figure);
        self.table(pane, table);
        self.put_findings(pane, findings, bottom.inner(Margin::new(1, 0)));
    }

    fn wide_pane(&mut self, pane: &'static Pane, area: Rect) {
        let theme = self.theme;
        let [side, main] = area.layout(&Layout::horizontal([Length(FORM_WIDTH + 4), Fill(1)]));
        let [form, idea] = side.layout(&Layout::vertical([Length(self.form_height(pane)), Fill(1)]));
        self.form_panel(pane, form);
        self.idea(pane, idea);

        let index = self.app.cursor(pane).focus.view_index(pane, &self.app.session);
        // Beside it goes the next view that has something to draw, and that leaves room: two sets of
        // documents at once would be four columns of prose.
        let (open, figure) =
            (pane.views[index], |view: &View| self.figure_view(pane, view).map(|(figure, _)| figure));
        let is_wide = |view: &View| figure(view).is_some_and(|figure| figure.is_wide());
        let is_absent =
            |view: &View| figure(view).is_some_and(|view| matches!(view.figure, Figure::Absent(_)));
        let mut others = pane.views.iter().cycle().skip(index + 1).take(pane.views.len() - 1);
        let beside = others.find(|view| !(is_absent(view) || is_wide(view) && is_wide(open)));
        let views: Vec<&View> = std::iter::once(open).chain(beside.copied()).collect();
        let shares = vec![Fill(1); views.len()];
        let layout = if views.iter().any(|view| is_wide(view)) {
            Layout::vertical(shares)
        } else {
            Layout::horizontal(shares)
        };
        let findings = self.findings(pane, &views, main.width - 4);
        let rows = [
            Length(1),
            Fill(1),
            Length(self.table_height(pane, main.height / 4, main.height / 4 + 1) + 2),
            Length(findings.len().clamp(3, 8) as u16 + 2),
        ];
        let [mut tabs, figures, table, bottom] = main.layout(&Layout::vertical(rows));
        for (number, view) in pane.views.iter().enumerate() {
            let tab = if number == index {
                Line::styled(format!("▸{} ", view.name), theme.selected())
            } else {
                Line::styled(format!(" {} ", view.name), theme.muted())
            };
            self.button(tab, Action::SelectView(number), &mut tabs);
        }
        self.reading(pane, tabs.inner(Margin::new(1, 0)));

        // The open view is drawn last, because it is the one that scrolls.
        for (view, &place) in views.iter().zip(layout.split(figures).iter()).rev() {
            self.figure(pane, view, place);
        }

        let key = [(Basis::Measured, "measured"), (Basis::Theory, "theory")]
            .map(|(basis, name)| Span::styled(format!(" {} {name} ", basis.mark()), theme.basis(basis)));
        let frame = theme
            .frame(&views[0].table.name.replace('_', " "))
            .title(Line::from(key.to_vec()).right_aligned());
        self.table(pane, frame.inner(table));
        self.put(frame, table);
        let frame = theme.frame("Findings").padding(Padding::horizontal(1));
        let inner = frame.inner(bottom);
        self.put_findings(pane, prose::cut(findings, inner.width, inner.height, "… e for all", theme), inner);
        self.put(frame, bottom);
    }

    pub(super) fn shown(&self, pane: &'static Pane) -> Option<Shown<'a>> {
        self.app.runs.of(pane).shown(self.app.view(pane))
    }

    fn dim_if(&mut self, dimmed: bool, area: Rect) {
        if dimmed {
            self.theme.dim(area, self.buffer);
        }
    }

    fn idea(&mut self, pane: &'static Pane, area: Rect) {
        let frame = self.theme.frame("The idea").padding(Padding::horizontal(1));
        let inner = frame.inner(area);
        self.put(frame, area);
        if let Some(Shown { outcome, dimmed }) = self.shown(pane) {
            let lines = prose::explanation(&outcome.explanation, inner.width, self.theme);
            self.lines(prose::cut(lines, inner.width, inner.height, "… e for all", self.theme), inner);
            self.dim_if(dimmed, inner);
        }
    }

    fn reading(&mut self, pane: &'static Pane, row: Rect) {
        if let Some((reading, dimmed)) =
            self.shown(pane).and_then(|shown| Some((shown.outcome.reading.as_ref()?, shown.dimmed)))
        {
            // The counts matter more than the file's name, which the form has too.
            let named = format!("{}: {}", reading.name, reading.counts);
            let text =
                &self.theme.text(if named.len() > row.width.into() { &reading.counts } else { &named });
            self.put(Line::styled(clipped(text, row.width.into()), self.theme.muted()).right_aligned(), row);
            self.dim_if(dimmed, row);
        }
    }

    fn figure_view(&self, pane: &'static Pane, view: &View) -> Option<(FigureView<'a>, bool)> {
        let (shown, open) = (self.app.runs.of(pane).shown(view)?, self.app.view(pane));
        let row = if view.table.name == open.table.name { self.app.cursor(pane).focus.row } else { 0 };
        let scroll = if view.name == open.name && matches!(self.app.mode, crate::tui::app::Mode::Browse) {
            self.app.scroll
        } else {
            0
        };
        Some((
            FigureView { figure: shown.outcome.figure(view)?.for_row(row), scroll, theme: self.theme },
            shown.dimmed,
        ))
    }

    pub(super) fn figure(&mut self, pane: &'static Pane, view: &View, area: Rect) {
        let waiting = Figure::Absent(
            if matches!(self.app.runs.of(pane).status, Status::Stopped(_)) {
                "No result."
            } else {
                "Working…"
            }
            .to_owned(),
        );
        let (figure, dimmed) = self
            .figure_view(pane, view)
            .unwrap_or((FigureView { figure: &waiting, scroll: 0, theme: self.theme }, false));
        self.painted.most_scroll = figure.draw(area, self.buffer);
        self.dim_if(dimmed, area);
    }

    fn shown_table(&self, pane: &'static Pane) -> Option<&'a Table> {
        self.app.table(pane).filter(|table| !table.rows.is_empty())
    }

    /// With its header: all of a table of up to `whole` rows, and otherwise a window of `window`.
    pub(super) fn table_height(&self, pane: &'static Pane, window: u16, whole: u16) -> u16 {
        self.shown_table(pane).map_or(0, |table| {
            1 + if table.rows.len() <= whole.max(window).into() { table.rows.len() as u16 } else { window }
        })
    }

    pub(super) fn table(&mut self, pane: &'static Pane, area: Rect) {
        let Some(table) = self.shown_table(pane) else { return };
        let cursor = self.app.cursor(pane);
        let view = TableView { table, row: cursor.focus.row, focused: cursor.in_table, theme: self.theme };
        self.painted.targets.extend(area.rows().skip(1).zip(view.window(area).map(Action::SelectRow)));
        self.put(view, area);
        self.dim_if(self.shown(pane).is_some_and(|shown| shown.dimmed), area);
    }

    /// Why the run failed, if it did.
    pub(super) fn failure(&self, pane: &Pane, width: u16) -> Option<Vec<Line<'static>>> {
        match &self.app.runs.of(pane).status {
            Status::Stopped(stop) if !matches!(stop, Stop::Cancelled) => Some(prose::marked(
                self.theme.span("✗", self.theme.error()),
                &stop.to_string(),
                width,
                self.theme.error(),
                self.theme,
            )),
            _ => None,
        }
    }

    /// The findings of some views, or else the failure. Warnings come early, in case not all fit.
    pub(super) fn findings(&self, pane: &'static Pane, views: &[&View], width: u16) -> Vec<Line<'static>> {
        self.failure(pane, width).unwrap_or_else(|| {
            let Some(Shown { outcome, .. }) = self.shown(pane) else { return Vec::new() };
            let mut findings: Vec<&Finding> = Vec::new();
            for finding in views.iter().flat_map(|view| outcome.findings_for(view)) {
                findings.extend(findings.iter().all(|other| other.text != finding.text).then_some(finding));
            }
            if let Some(rest) = findings.get_mut(1..) {
                rest.sort_by_key(|finding| finding.verdict != Verdict::Warns);
            }
            findings.into_iter().flat_map(|finding| prose::finding(finding, width, self.theme)).collect()
        })
    }

    fn put_findings(&mut self, pane: &'static Pane, lines: Vec<Line>, area: Rect) {
        self.lines(lines, area);
        self.dim_if(
            self.failure(pane, area.width).is_none() && self.shown(pane).is_some_and(|shown| shown.dimmed),
            area,
        );
    }
}
