//! Any figure, in its frame.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Padding, Widget};

use super::{ChartView, bars, comparison, prose, slots};
use crate::outcome::Figure;
use crate::tui::theme::Theme;

pub struct FigureView<'a> {
    pub figure: &'a Figure,
    pub scroll: usize,
    pub theme: Theme,
}

impl FigureView<'_> {
    /// Whether it needs the whole width.
    pub fn is_wide(&self) -> bool {
        matches!(self.figure, Figure::Slots(_) | Figure::Comparison(_) | Figure::Code(_))
    }

    /// Draws it, and returns how far it can scroll.
    pub fn draw(self, area: Rect, buffer: &mut Buffer) -> usize {
        let theme = self.theme;
        match self.figure {
            Figure::Chart(chart) => ChartView { chart, theme }.render(area, buffer),
            Figure::Bars(groups) => bars::draw_groups(groups, area, buffer, theme),
            Figure::Slots(signatures) => return slots::draw(signatures, self.scroll, area, buffer, theme),
            Figure::Comparison(pair) => return comparison::draw(pair, self.scroll, area, buffer, theme),
            Figure::Code(code) => {
                let frame = theme
                    .frame(&code.title)
                    .title_bottom(Line::from(theme.span(" y copies it ", theme.accent())).right_aligned());
                let frame = frame.padding(Padding::horizontal(1));
                let inner = frame.inner(area);
                let lines: Vec<Line> = code
                    .text
                    .lines()
                    .flat_map(|line| prose::lines(line, inner.width, Style::new(), theme))
                    .collect();
                frame.render(area, buffer);
                centred(lines, inner, buffer);
            }
            Figure::Absent(reason) => {
                let inner = theme.frame("").inner(area);
                theme.frame("").render(area, buffer);
                let lines = prose::lines(reason, inner.width.saturating_sub(2), theme.muted(), theme);
                centred(lines.into_iter().map(Line::centered).collect(), inner, buffer);
            }
            Figure::PerRow(_) => {}
        }
        0
    }
}

fn centred(lines: Vec<Line>, area: Rect, buffer: &mut Buffer) {
    let area = area.centered_vertically(Constraint::Length(lines.len() as u16));
    Text::from(lines).render(area, buffer);
}
