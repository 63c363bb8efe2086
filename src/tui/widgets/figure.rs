//! Any figure, in its frame.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Padding, Widget};

use super::{ChartView, Inset, Scrolled, bars, comparison, prose, slots};
use crate::model::outcome::{Code, Extent, Figure};
use crate::tui::theme::Theme;
use crate::words::text;

pub struct FigureView<'a> {
    pub figure: &'a Figure,
    /// `None` is where the figure opens.
    pub scroll: Option<usize>,
    pub held: Option<&'a Extent>,
    pub theme: Theme,
}

#[derive(Default)]
pub struct Drawn {
    pub scrolled: Scrolled,
    pub inset: Option<Inset>,
}

impl FigureView<'_> {
    pub fn draw(self, area: Rect, buffer: &mut Buffer) -> Drawn {
        let theme = self.theme;
        let mut drawn = Drawn::default();
        let scroll = self.scroll.unwrap_or(0);
        match self.figure {
            Figure::Chart(chart) => {
                drawn.inset = ChartView { chart, held: self.held, theme }.draw(area, buffer);
            }
            Figure::Bars(groups) => bars::draw_groups(groups, area, buffer, theme),
            Figure::Slots(signatures) => {
                drawn.scrolled = Scrolled::new(scroll, slots::draw(signatures, scroll, area, buffer, theme));
            }
            Figure::Comparison(pair) => {
                drawn.scrolled = comparison::draw(pair, self.scroll, area, buffer, theme);
            }
            Figure::Code(code) => {
                let mut area = area;
                if let Some(chart) = &code.chart {
                    let height = code_lines(code, area.width.saturating_sub(4), theme).len() as u16 + 2;
                    let [above, below] =
                        area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(height)]));
                    drawn.inset = ChartView { chart, held: None, theme }.draw(above, buffer);
                    area = below;
                }
                drawn.scrolled = Scrolled::new(scroll, draw_code(code, scroll, area, buffer, theme));
            }
            Figure::Absent(reason) => {
                let inner = theme.frame("").inner(area);
                theme.frame("").render(area, buffer);
                let lines = prose::lines(reason, inner.width.saturating_sub(2), theme.muted(), theme);
                centred(lines.into_iter().map(Line::centered).collect(), inner, buffer);
            }
            Figure::PerRow(_) => {}
        }
        drawn
    }
}

fn code_lines(code: &Code, width: u16, theme: Theme) -> Vec<Line<'static>> {
    code.text.lines().flat_map(|line| prose::lines(line, width, Style::new(), theme)).collect()
}

fn draw_code(code: &Code, scroll: usize, area: Rect, buffer: &mut Buffer, theme: Theme) -> usize {
    let frame = theme.frame(&code.title).padding(Padding::horizontal(1));
    let inner = frame.inner(area);
    let mut lines = code_lines(code, inner.width, theme);
    let most = lines.len().saturating_sub(inner.height.into());
    let keys = if most > 0 { text!("code-scroll-and-copy") } else { text!("code-copy") };
    frame.title_bottom(Line::from(theme.padded(keys, theme.accent())).right_aligned()).render(area, buffer);
    centred(lines.split_off(scroll.min(most)), inner, buffer);
    most
}

fn centred(lines: Vec<Line>, area: Rect, buffer: &mut Buffer) {
    let area = area.centered_vertically(Constraint::Length(lines.len() as u16));
    Text::from(lines).render(area, buffer);
}
