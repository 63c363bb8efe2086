//! Where the parts of a pane go.
//!
//! ```text
//!  small                        wide
//! ┌──────┬──────────────┐      ┌─────────┬─────────────────────────┐
//! │ form │ figure       │      │ form    │ views                   │
//! │      │              │      │         │ figure    │ next figure │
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
use crate::tui::action::{Action, PaneAction};
use crate::tui::canvas::Canvas;
use crate::tui::widgets::prose;
use crate::words::{Text, text};

/// From this size up, a pane has its form at the side and two views at once.
const WIDE: (u16, u16) = (130, 32);

/// The form's width beside a figure: usually, where the form is the point, and on a wide screen.
const NARROW_FORM: u16 = 24;
const ANSWERING_FORM: u16 = 29;
const WIDE_FORM: u16 = 38;

pub fn render(canvas: &mut Canvas, pane: &PaneView, area: Rect) {
    if pane.is_zoomed {
        let [roller, figure] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        form::render_roller(canvas, pane, roller);
        parts::render_figure(canvas, pane, pane.view(), figure);
    } else if area.width >= WIDE.0 && area.height >= WIDE.1 {
        render_wide(canvas, pane, area);
    } else {
        render_small(canvas, pane, area);
    }
}

/// A plot keeps half the screen's rows, and the table has what is left. With the focus it takes more.
fn render_small(canvas: &mut Canvas, pane: &PaneView, area: Rect) {
    const AROUND_A_PLOT: u16 = 5;
    let findings = parts::findings(pane, &[pane.view()], area.width - 2, canvas.theme);
    let is_wide = needs_whole_width(pane, pane.view());
    let figure_height = area.height / 2 + 1 + AROUND_A_PLOT;
    let reading_height = u16::from(pane.shown().is_some_and(|shown| shown.outcome.reading.is_some()));
    let spare = area.height.saturating_sub(figure_height + reading_height);
    let words_height = (findings.len() as u16).min(spare / 2 + 1).max(2);
    let table_rows =
        if pane.in_table { area.height / 3 } else { spare.saturating_sub(words_height + 1).max(1) };
    let table_height = pane.table_height(table_rows.max(if is_wide { 2 } else { 1 }), 0);
    let words_height = spare.saturating_sub(table_height).max(2);
    let [stage, reading, table, bottom] = area.layout(&Layout::vertical([
        Fill(1),
        Length(reading_height),
        Length(table_height),
        Length(words_height),
    ]));

    let form_width = if pane.pane.form.answer.is_some() { ANSWERING_FORM } else { NARROW_FORM };
    if is_wide || area.width < 3 * NARROW_FORM {
        let [roller, figure] = stage.layout(&Layout::vertical([Length(1), Fill(1)]));
        form::render_roller(canvas, pane, roller);
        parts::render_figure(canvas, pane, pane.view(), figure);
    } else {
        let [side, figure] = stage.layout(&Layout::horizontal([Length(form_width), Fill(1)]));
        form::render_panel(canvas, pane, side);
        parts::render_figure(canvas, pane, pane.view(), figure);
    }
    parts::render_reading(canvas, pane, reading.inner(Margin::new(1, 0)));
    parts::render_table(canvas, pane, table);
    parts::render_words(canvas, pane, findings, bottom.inner(Margin::new(1, 0)));
}

fn render_wide(canvas: &mut Canvas, pane: &PaneView, area: Rect) {
    let theme = canvas.theme;
    let [side, main] = area.layout(&Layout::horizontal([Length(WIDE_FORM), Fill(1)]));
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

/// The next view that has something to draw, and that leaves room: documents or code would
/// squash the open view.
fn companion(pane: &PaneView) -> Option<&'static View> {
    if matches!(pane.figure(pane.view()), Some((Figure::Code(_), _))) {
        return None;
    }
    let views = pane.pane.views;
    let others = views.iter().cycle().skip(pane.view_index + 1).take(views.len() - 1);
    others.copied().find(|view| {
        let is_absent = matches!(pane.figure(view), Some((Figure::Absent(_), _)));
        !is_absent && !needs_whole_width(pane, view)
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
