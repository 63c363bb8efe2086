//! The first screen: a live tile for each pane.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::BorderType;

use super::Painter;
use crate::experiment::{PANES, Pane};
use crate::notation::text::clipped;
use crate::outcome::{Figure, Role};
use crate::param::shared::SEED;
use crate::tui::action::Action;
use crate::tui::app::{Shown, Status};
use crate::tui::widgets::{BarGroup, ChartView, prose};

impl Painter<'_> {
    pub(super) fn overview(&mut self, area: Rect) {
        let theme = self.theme;
        let [heading, top, bottom] = area.layout(&Layout::vertical([Length(1), Fill(1), Fill(1)]));
        let key = [
            Span::styled(" MinHash and Bloom filters: ", theme.strong()),
            Span::styled("● measured", theme.role(Role::Measured(0))),
            Span::raw(" against "),
            Span::styled("── theory", theme.role(Role::Theory)),
        ];
        if heading.width >= 76 {
            self.put(
                Line::styled(
                    format!("seed {} ", self.app.session.settings(PANES[0]).get(&SEED)),
                    theme.muted(),
                )
                .right_aligned(),
                heading,
            );
        }
        self.put(Line::from(key.to_vec()), heading);
        let tiles = [top, bottom].map(|row| row.layout::<3>(&Layout::horizontal([Fill(1); 3])));
        for (pane, &tile) in PANES.into_iter().zip(tiles.as_flattened()) {
            self.tile(pane, tile);
        }
    }

    fn tile(&mut self, pane: &'static Pane, area: Rect) {
        let (app, theme) = (self.app, self.theme);
        let (number, roomy) = (pane.index() + 1, area.width >= 44 && area.height >= 16);
        let title = [
            Span::styled(format!(" {number} "), theme.accent()),
            Span::styled(format!("{} ", pane.title), theme.strong()),
        ];
        let mut frame = theme.frame("").title(Line::from(title.to_vec()));
        if app.tile == pane.index() {
            frame = frame.border_type(BorderType::Thick).border_style(theme.accent());
            frame = frame.title(Line::from(theme.span(" ⏎ ", theme.accent())).right_aligned());
        }
        let (run, view) = (app.runs.tile(pane, app.session.settings(pane)), pane.views[0]);
        if let Some(reading) = run.shown(view).and_then(|shown| shown.outcome.reading.as_ref()) {
            let name = format!(
                " {} ",
                clipped(&theme.text(&reading.name), usize::from(area.width).saturating_sub(6))
            );
            frame = frame.title_bottom(Line::styled(name, theme.muted()).right_aligned());
        }
        let inner = frame.inner(area);
        self.put(frame, area);
        self.painted.targets.push((area, Action::Open(number)));

        let text = inner.inner(Margin::new(1, 0));
        let Some(Shown { outcome, dimmed }) =
            run.shown(view).filter(|_| !matches!(run.status, Status::Stopped(_)))
        else {
            let (message, style) = if let Status::Stopped(stop) = &run.status {
                (stop.to_string(), theme.error())
            } else {
                (pane.question.to_owned(), theme.muted())
            };
            return self.lines(
                prose::cut(
                    prose::lines(&message, text.width, style, theme),
                    text.width,
                    text.height,
                    "…",
                    theme,
                ),
                text,
            );
        };

        let [question, figure, words] = inner.layout(&Layout::vertical([
            Length(roomy.into()),
            Fill(1),
            Length(if roomy { 4 } else { 2 }),
        ]));
        self.put(Line::styled(pane.question, theme.muted()), question.inner(Margin::new(1, 0)));
        match outcome.figure(view).map(|figure| figure.for_row(0)) {
            Some(Figure::Chart(chart)) if roomy => self.put(ChartView { chart, theme }, figure),
            Some(Figure::Chart(chart)) => ChartView { chart, theme }.draw_bare(figure, self.buffer),
            Some(whole @ Figure::Bars(_)) if roomy => {
                _ = crate::tui::widgets::FigureView { figure: whole, scroll: 0, theme }
                    .draw(figure, self.buffer);
            }
            Some(Figure::Bars(groups)) => self.put(BarGroup { bars: &groups[0], theme }, figure),
            _ => {}
        }
        let lines = match outcome.findings.first() {
            Some(finding) if roomy => prose::finding(finding, text.width, theme),
            _ => prose::lines(&outcome.headline, text.width, theme.plain(), theme),
        };
        self.lines(prose::cut(lines, text.width, words.height, "…", theme), words.inner(Margin::new(1, 0)));
        if dimmed {
            theme.dim(inner, self.buffer);
        }
    }
}
