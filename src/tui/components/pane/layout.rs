//! Where the parts of a pane go.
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
use ratatui::text::Line;
use ratatui::widgets::Padding;

use super::view::PaneView;
use super::{form, parts};
use crate::model::outcome::{Basis, Figure, View};
use crate::model::param::shared::DATA;
use crate::tui::action::{Action, PaneAction};
use crate::tui::canvas::Canvas;
use crate::tui::widgets::prose;
use crate::words::{Text, text};

/// From this size up, a pane has its form at the side and two views at once.
const WIDE: (u16, u16) = (130, 32);
const FORM_WIDTH: u16 = 36;

pub fn render(canvas: &mut Canvas, pane: &PaneView, area: Rect) {
    if area.width >= WIDE.0 && area.height >= WIDE.1 {
        render_wide(canvas, pane, area);
    } else {
        render_small(canvas, pane, area);
    }
}

fn render_small(canvas: &mut Canvas, pane: &PaneView, area: Rect) {
    let findings = parts::findings(pane, &[pane.view()], area.width - 2, canvas.theme);
    let has_panel = pane.pane.form.answer.is_some() && area.width >= 76;
    let reads_data = pane.workspace.session.settings(pane.pane).has(&DATA.spec);
    let rows = [
        Length(if has_panel { 0 } else { 2 }),
        Length(reads_data.into()),
        Fill(1),
        Length(pane.table_height(if area.height < 22 { 3 } else { 4 }, area.height.saturating_sub(16))),
        Length(findings.len().clamp(3, 4) as u16),
    ];
    let [strip, reading, mut figure, table, bottom] = area.layout(&Layout::vertical(rows));
    if has_panel {
        let [panel, rest] = figure.layout(&Layout::horizontal([Length(FORM_WIDTH - 1), Fill(1)]));
        form::render_panel(canvas, pane, panel);
        figure = rest;
    } else {
        form::render_strip(canvas, pane, strip);
    }
    parts::render_reading(canvas, pane, reading.inner(Margin::new(1, 0)));
    parts::render_figure(canvas, pane, pane.view(), figure);
    parts::render_table(canvas, pane, table);
    parts::render_words(canvas, pane, findings, bottom.inner(Margin::new(1, 0)));
}

fn render_wide(canvas: &mut Canvas, pane: &PaneView, area: Rect) {
    let theme = canvas.theme;
    let [side, main] = area.layout(&Layout::horizontal([Length(FORM_WIDTH + 4), Fill(1)]));
    let [panel, idea] = side.layout(&Layout::vertical([Length(form::panel_height(pane)), Fill(1)]));
    form::render_panel(canvas, pane, panel);
    let idea = titled_box(canvas, text!("pane-idea"), idea);
    if let Some(shown) = pane.shown() {
        parts::render_words(
            canvas,
            pane,
            prose::explanation(&shown.outcome.explanation, idea.width, theme),
            idea,
        );
    }

    let mut views = vec![pane.view()];
    views.extend(companion(pane));
    let findings = parts::findings(pane, &views, main.width - 4, theme);
    let rows = [
        Length(1),
        Fill(1),
        Length(pane.table_height(main.height / 4, main.height / 4 + 1) + 2),
        Length(findings.len().clamp(3, 8) as u16 + 2),
    ];
    let [tabs, figures, table, bottom] = main.layout(&Layout::vertical(rows));
    render_view_tabs(canvas, pane, tabs);

    let shares = vec![Fill(1); views.len()];
    let is_stacked = views.iter().any(|view| needs_whole_width(pane, view));
    let places =
        if is_stacked { Layout::vertical(shares) } else { Layout::horizontal(shares) }.split(figures);
    // The open view is drawn last, because it is the one that scrolls.
    for (view, &place) in views.iter().zip(places.iter()).rev() {
        parts::render_figure(canvas, pane, view, place);
    }

    let key = vec![
        theme.padded(text!("key-measured"), theme.basis(Basis::Measured)),
        theme.padded(text!("key-theory"), theme.basis(Basis::Theory)),
    ];
    let frame = theme.frame(pane.view().table.title).title(Line::from(key).right_aligned());
    parts::render_table(canvas, pane, frame.inner(table));
    canvas.put(frame, table);
    let bottom = titled_box(canvas, text!("pane-findings"), bottom);
    parts::render_words(canvas, pane, findings, bottom);
}

fn titled_box(canvas: &mut Canvas, title: Text, area: Rect) -> Rect {
    let frame = canvas.theme.frame(title).padding(Padding::horizontal(1));
    let inner = frame.inner(area);
    canvas.put(frame, area);
    inner
}

fn needs_whole_width(pane: &PaneView, view: &View) -> bool {
    matches!(pane.figure(view), Some((Figure::Slots(_) | Figure::Comparison(_) | Figure::Code(_), _)))
}

/// The next view that has something to draw, and that leaves room: two sets of documents at once
/// would be four columns of prose.
fn companion(pane: &PaneView) -> Option<&'static View> {
    let views = pane.pane.views;
    let others = views.iter().cycle().skip(pane.view_index + 1).take(views.len() - 1);
    others.copied().find(|view| {
        let is_absent = matches!(pane.figure(view), Some((Figure::Absent(_), _)));
        let is_crowding = needs_whole_width(pane, view) && needs_whole_width(pane, pane.view());
        !is_absent && !is_crowding
    })
}

fn render_view_tabs(canvas: &mut Canvas, pane: &PaneView, mut row: Rect) {
    let theme = canvas.theme;
    for (place, view) in pane.pane.views.iter().enumerate() {
        let (mark, style) =
            if place == pane.view_index { ("▸", theme.selected()) } else { (" ", theme.muted()) };
        let tab = Line::styled(format!("{mark}{} ", theme.text(view.title)), style);
        canvas.button(tab, Action::Pane(PaneAction::SelectView(place)), &mut row);
    }
    parts::render_reading(canvas, pane, row.inner(Margin::new(1, 0)));
}
