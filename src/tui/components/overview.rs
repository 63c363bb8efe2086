//! The first screen: what this is, where to start, and the panes. A small screen lists them beside one
//! chart, and a wide one has a live tile for each.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use crate::model::Pane;
use crate::panes::PANES;
use crate::tui::action::{Action, AppAction, LessonAction, OverviewAction};
use crate::tui::canvas::Canvas;
use crate::tui::runs::{Shown, Status};
use crate::tui::widgets::{FigureView, prose};
use crate::tui::workspace::Workspace;
use crate::words::layout::clipped;
use crate::words::{Text, text};

#[derive(Default)]
pub struct Overview {
    pub selected: usize,
}

/// From this size up there are tiles.
const WIDE: (u16, u16) = (130, 32);
const LIST_WIDTH: u16 = 19;

impl Overview {
    /// Gives the place of the pane to open, if one is to be.
    pub fn update(&mut self, action: OverviewAction) -> Option<usize> {
        match action {
            OverviewAction::Choose(direction) => self.selected = direction.cycle(self.selected, PANES.len()),
            OverviewAction::Select(place) if place != self.selected => self.selected = place,
            OverviewAction::Select(_) | OverviewAction::Open => return Some(self.selected),
        }
        None
    }

    pub fn render(&self, canvas: &mut Canvas, workspace: &Workspace, area: Rect) {
        let theme = canvas.theme;
        let welcome = text!("overview-welcome");
        let welcome = prose::lines(welcome, area.width - 2, theme.strong(), theme);
        let [top, body] = area.layout(&Layout::vertical([Length(welcome.len() as u16), Fill(1)]));
        canvas.lines(welcome, top.inner(Margin::new(1, 0)));
        if area.width >= WIDE.0 && area.height >= WIDE.1 {
            let [starts, tiles] = body.layout(&Layout::vertical([Length(1), Fill(1)]));
            render_starts_in_a_row(canvas, starts);
            self.render_tiles(canvas, workspace, tiles);
        } else {
            let [side, tile] = body.layout(&Layout::horizontal([Length(LIST_WIDTH), Fill(1)]));
            self.render_list(canvas, side);
            render_preview(canvas, workspace, PANES[self.selected], tile);
            canvas.on_click(tile, Action::Overview(OverviewAction::Open));
        }
    }

    fn render_list(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let [top, bottom] = area.layout(&Layout::vertical([Length(starts().len() as u16 + 2), Fill(1)]));
        let frame = theme.frame(text!("overview-start"));
        let rows = frame.inner(top).rows();
        canvas.put(frame, top);
        for ((key, words, action), mut row) in starts().into_iter().zip(rows) {
            canvas.button(theme.hint(key, words), action, &mut row);
        }

        let frame = theme.frame(text!("overview-panes"));
        let rows = frame.inner(bottom).rows();
        canvas.put(frame, bottom);
        for ((place, pane), row) in PANES.iter().enumerate().zip(rows) {
            let line = if place == self.selected {
                Line::styled(format!("▸{} {}", place + 1, theme.text(pane.title)), theme.selected())
            } else {
                theme.hint(&(place + 1).to_string(), pane.title)
            };
            canvas.put(line, row);
            canvas.on_click(row, Action::Overview(OverviewAction::Select(place)));
        }
    }

    fn render_tiles(&self, canvas: &mut Canvas, workspace: &Workspace, area: Rect) {
        let columns = Layout::horizontal(vec![Fill(1); PANES.len().div_ceil(2)]);
        let rows: [Rect; 2] = area.layout(&Layout::vertical([Fill(1); 2]));
        for (place, tile) in (0..PANES.len()).zip(rows.map(|row| columns.split(row).to_vec()).concat()) {
            self.render_tile(canvas, workspace, place, tile);
        }
    }

    fn render_tile(&self, canvas: &mut Canvas, workspace: &Workspace, place: usize, area: Rect) {
        let (theme, pane) = (canvas.theme, PANES[place]);
        let run = workspace.runs.tile(pane, workspace.session.settings(pane));
        let shown = run.shown(pane.views[0]);

        let title = vec![
            Span::styled(format!(" {}", place + 1), theme.accent()),
            theme.padded(pane.title, theme.strong()),
        ];
        let mut frame = theme.frame("").title(title);
        if self.selected == place {
            frame = frame.border_type(BorderType::Thick).border_style(theme.accent());
            frame = frame.title(Line::from(theme.padded("⏎", theme.accent())).right_aligned());
        }
        if let Some(reading) = shown.and_then(|shown| shown.outcome.reading.as_ref()) {
            let name =
                clipped(&theme.text(&reading.name), usize::from(area.width).saturating_sub(6)).into_owned();
            frame = frame.title_bottom(Line::from(theme.padded(name, theme.muted())).right_aligned());
        }
        let inner = frame.inner(area);
        canvas.put(frame, area);
        canvas.on_click(area, Action::App(AppAction::OpenPane(place)));

        let [question, body] = inner.layout(&Layout::vertical([Length(1), Fill(1)]));
        canvas.put(theme.span(pane.question, theme.muted()), question.inner(Margin::new(1, 0)));
        render_result(canvas, workspace, pane, body);
    }
}

/// The ways in, each with its key.
fn starts() -> [(&'static str, Text, Action); 3] {
    [
        ("w", text!("overview-walk"), Action::App(AppAction::OpenWalk)),
        ("p", text!("overview-lesson"), Action::Lesson(LessonAction::List)),
        ("o", text!("overview-data"), Action::App(AppAction::OpenData)),
    ]
}

fn render_starts_in_a_row(canvas: &mut Canvas, mut row: Rect) {
    let theme = canvas.theme;
    for (key, words, action) in starts() {
        canvas.button(theme.hint(key, words), action, &mut row);
    }
}

fn render_preview(canvas: &mut Canvas, workspace: &Workspace, pane: &Pane, area: Rect) {
    let [question, body] = area.layout(&Layout::vertical([Length(2), Fill(1)]));
    let question = Rect { y: question.y + 1, height: 1, ..question }.inner(Margin::new(1, 0));
    let theme = canvas.theme;
    canvas.put(theme.span(pane.question, theme.accent()), question);
    let shown = workspace.runs.tile(pane, workspace.session.settings(pane)).shown(pane.views[0]);
    if let Some(reading) = shown.and_then(|shown| shown.outcome.reading.as_ref()) {
        let read = clipped(&theme.text(reading.headline()), question.width.into()).into_owned();
        canvas.put(Line::styled(read, theme.muted()), Rect { y: area.y, ..question });
    }
    render_result(canvas, workspace, pane, body);
}

/// A pane's first figure, and what it comes to.
fn render_result(canvas: &mut Canvas, workspace: &Workspace, pane: &Pane, area: Rect) {
    let theme = canvas.theme;
    let run = workspace.runs.tile(pane, workspace.session.settings(pane));
    let [place, words] = area.layout(&Layout::vertical([Fill(1), Length(2)]));
    let words = words.inner(Margin::new(1, 0));
    if let Status::Stopped(stop) = &run.status {
        let room = area.inner(Margin::new(1, 1));
        let lines = prose::lines(stop.text(), room.width, theme.error(), theme);
        return canvas.lines(prose::cut(lines, room.width, room.height, "…", theme), room);
    }
    let Some(Shown { outcome, dimmed }) = run.shown(pane.views[0]) else { return };
    if let Some(figure) = outcome.figure(pane.views[0]) {
        canvas.figure(FigureView { figure: figure.for_row(0), scroll: None, held: None, theme }, place);
    }
    let lines = prose::lines(&outcome.headline, words.width, theme.plain(), theme);
    canvas.lines(prose::cut(lines, words.width, words.height, "…", theme), words);
    canvas.dim_if(dimmed, area);
}
