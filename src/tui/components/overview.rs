//! The first screen: a live tile for each pane, in two rows.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use crate::model::Pane;
use crate::model::outcome::{Figure, Outcome, Role};
use crate::model::param::shared::SEED;
use crate::panes::PANES;
use crate::tui::action::{Action, AppAction, OverviewAction};
use crate::tui::canvas::Canvas;
use crate::tui::runs::Status;
use crate::tui::widgets::{BarGroup, ChartView, FigureView, prose};
use crate::tui::workspace::Workspace;
use crate::words::layout::clipped;
use crate::words::text;

#[derive(Default)]
pub struct Overview {
    pub selected: usize,
}

fn columns() -> usize {
    PANES.len().div_ceil(2)
}

impl Overview {
    /// Gives the place of the pane to open, if one is to be.
    pub fn update(&mut self, action: OverviewAction) -> Option<usize> {
        match action {
            OverviewAction::Sideways(direction) => {
                self.selected = direction.cycle(self.selected, PANES.len());
            }
            OverviewAction::OtherRow => {
                self.selected = ((self.selected + columns()) % (2 * columns())).min(PANES.len() - 1);
            }
            OverviewAction::Open => return Some(self.selected),
        }
        None
    }

    pub fn render(&self, canvas: &mut Canvas, workspace: &Workspace, area: Rect) {
        let theme = canvas.theme;
        let [heading, top, bottom] = area.layout(&Layout::vertical([Length(1), Fill(1), Fill(1)]));
        if heading.width >= 76 {
            let seed = text!("seed-is", seed = workspace.session.shared().get(&SEED).to_string());
            canvas.put(Line::from(theme.padded(seed, theme.muted())).right_aligned(), heading);
        }
        let key = vec![
            theme.padded(text!("overview-subject"), theme.strong()),
            theme.span(text!("key-measured"), theme.role(Role::Measured(0))),
            theme.padded(text!("overview-against"), theme.plain()),
            theme.span(text!("overview-theory"), theme.role(Role::Theory)),
        ];
        canvas.put(Line::from(key), heading);
        let tiles = [top, bottom]
            .map(|row| Layout::horizontal(vec![Fill(1); columns()]).split(row).to_vec())
            .concat();
        for (place, tile) in (0..PANES.len()).zip(tiles) {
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

        let (message, style) = match (&run.status, shown) {
            (Status::Stopped(stop), _) => (stop.text(), theme.error()),
            (_, None) => (pane.question.into(), theme.muted()),
            (_, Some(shown)) => {
                render_result(canvas, pane, shown.outcome, inner);
                return canvas.dim_if(shown.dimmed, inner);
            }
        };
        let room = inner.inner(Margin::new(1, 0));
        let lines = prose::lines(message, room.width, style, theme);
        canvas.lines(prose::cut(lines, room.width, room.height, "…", theme), room);
    }
}

fn render_result(canvas: &mut Canvas, pane: &Pane, outcome: &Outcome, area: Rect) {
    let theme = canvas.theme;
    let is_roomy = area.width >= 42 && area.height >= 14;
    let rows = [Length(is_roomy.into()), Fill(1), Length(if is_roomy { 4 } else { 2 })];
    let [question, place, words] = area.layout(&Layout::vertical(rows));
    canvas.put(theme.span(pane.question, theme.muted()), question.inner(Margin::new(1, 0)));
    match outcome.figure(pane.views[0]).map(|figure| figure.for_row(0)) {
        Some(figure) if is_roomy => _ = FigureView { figure, scroll: 0, theme }.draw(place, canvas.buffer),
        Some(Figure::Chart(chart)) => ChartView { chart, theme }.draw_bare(place, canvas.buffer),
        Some(Figure::Bars(groups)) => canvas.put(BarGroup { bars: &groups[0], theme }, place),
        _ => {}
    }
    let words = words.inner(Margin::new(1, 0));
    let lines = match outcome.findings.first() {
        Some(finding) if is_roomy => prose::finding(finding, words.width, theme),
        _ => prose::lines(&outcome.headline, words.width, theme.plain(), theme),
    };
    canvas.lines(prose::cut(lines, words.width, words.height, "…", theme), words);
}
