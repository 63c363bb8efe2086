//! The parts of a pane that its layouts and a lesson's slides are made of.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::view::PaneView;
use crate::model::outcome::{Figure, Finding, Pinned, Role, Table, Verdict, View};
use crate::model::{Stop, versus};
use crate::tui::action::{Action, PaneAction};
use crate::tui::canvas::Canvas;
use crate::tui::runs::Status;
use crate::tui::theme::Theme;
use crate::tui::widgets::{FigureView, TableView, prose};
use crate::words::layout::clipped;
use crate::words::{Text, text};

pub fn render_figure(canvas: &mut Canvas, pane: &PaneView, view: &View, area: Rect) {
    let waiting = Figure::Absent(match pane.run().status {
        Status::Stopped(_) => text!("figure-none"),
        _ => text!("figure-waiting"),
    });
    let (figure, is_dimmed) = pane.figure(view).unwrap_or((&waiting, false));
    let scroll = if view == pane.view() { pane.scroll } else { None };
    canvas.figure(FigureView { figure, scroll, held: pane.axes.of(view), theme: canvas.theme }, area);
    canvas.dim_if(is_dimmed, area);
}

pub fn render_table(canvas: &mut Canvas, pane: &PaneView, area: Rect) {
    let Some(table) = pane.table() else { return };
    let pins = pane.versus();
    if !pins.is_empty() && !pane.in_table {
        let (rows, names) = beside_pins(table, pane.row, &pins);
        canvas.put(
            TableView { table: &rows, names: &names, row: usize::MAX, focused: false, theme: canvas.theme },
            area,
        );
        canvas.on_click(area, Action::Pane(PaneAction::SwitchFocus));
        return canvas.dim_if(pane.is_dimmed(), area);
    }
    let view = TableView { table, names: &[], row: pane.row, focused: pane.in_table, theme: canvas.theme };
    for (place, row) in area.rows().skip(1).zip(view.window(area)) {
        canvas.on_click(place, Action::Pane(PaneAction::SelectRow(row)));
    }
    canvas.put(view, area);
    canvas.dim_if(pane.is_dimmed(), area);
}

/// One row of a table under the same row of each pinned run, and what each is called.
fn beside_pins(table: &Table, row: usize, pins: &[(usize, &Pinned)]) -> (Table, Vec<(Text, Role)>) {
    let mut rows = Vec::new();
    let mut names = Vec::new();
    for &(number, pin) in pins {
        if let Some(theirs) = pin.outcome.table(table.schema).and_then(|theirs| theirs.row_on_show(row)) {
            rows.push(theirs.clone());
            names.push((pin.name.clone(), Role::Pinned(number)));
        }
    }
    rows.extend(table.row_on_show(row).cloned());
    names.push((text!("pin-now"), Role::Chosen));
    (table.schema.table(rows), names)
}

pub fn render_reading(canvas: &mut Canvas, pane: &PaneView, row: Rect) {
    let Some(reading) = pane.shown().and_then(|shown| shown.outcome.reading.as_ref()) else { return };
    let theme = canvas.theme;
    // The counts matter more than the file's name, which the form has too.
    let named = theme.text(reading.headline());
    let text = if named.width() > row.width.into() { theme.text(&reading.counts) } else { named };
    canvas.put(Line::styled(clipped(&text, row.width.into()), theme.muted()).right_aligned(), row);
    canvas.dim_if(pane.is_dimmed(), row);
}

/// Why the run failed, if it did.
pub fn failure(pane: &PaneView, width: u16, theme: Theme) -> Option<Vec<Line<'static>>> {
    match &pane.run().status {
        Status::Stopped(stop) if !matches!(stop, Stop::Cancelled) => {
            Some(prose::marked(theme.span("✗", theme.error()), stop.text(), width, theme.error(), theme))
        }
        _ => None,
    }
}

/// The findings of some views, or else the failure. Warnings come early, in case not all fit.
pub fn findings(pane: &PaneView, views: &[&View], width: u16, theme: Theme) -> Vec<Line<'static>> {
    if let Some(failure) = failure(pane, width, theme) {
        return failure;
    }
    let Some(shown) = pane.shown() else { return Vec::new() };
    // Beside a finished pin, the figures so far would read as the parameter's doing.
    let is_partial = pane.run().fresh.is_some() && pane.run().finished().is_none();
    let comparison = versus::findings(shown.outcome, pane.view(), pane.row).pop().filter(|_| !is_partial);
    let mut findings: Vec<&Finding> = comparison.iter().collect();
    for finding in views.iter().flat_map(|view| shown.outcome.findings_for(view)) {
        if findings.iter().all(|other| other.text != finding.text) {
            findings.push(finding);
        }
    }
    if let Some(rest) = findings.get_mut(1..) {
        rest.sort_by_key(|finding| finding.verdict != Verdict::Warns);
    }
    findings.into_iter().flat_map(|finding| prose::finding(finding, width, theme)).collect()
}

/// As many of the lines as fit, with a pointer to the rest.
pub fn render_words(canvas: &mut Canvas, pane: &PaneView, lines: Vec<Line<'static>>, area: Rect) {
    let theme = canvas.theme;
    canvas.lines(prose::cut(lines, area.width, area.height, text!("words-cut"), theme), area);
    canvas.dim_if(pane.is_dimmed() && failure(pane, area.width, theme).is_none(), area);
}
