//! One number, large enough for the back row.

use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::text::Line;
use tui_big_text::{BigText, PixelSize};

use super::Painter;
use crate::outcome::Role;

/// The columns, and the rows, of one large digit.
pub const DIGIT: u16 = 4;
pub const KEY_FIGURE_HEIGHT: u16 = DIGIT + 1;

impl Painter<'_> {
    /// The large font has only ASCII, so anything else is drawn small.
    pub(super) fn key_figure(&mut self, figure: &str, label: &str, role: Role, area: Rect) {
        let (theme, style) = (self.theme, self.theme.role(role).bold());
        let [digits, under] = area
            .centered_vertically(Length(KEY_FIGURE_HEIGHT))
            .layout(&Layout::vertical([Length(DIGIT), Length(1)]));
        let is_number = figure.chars().all(|c| c.is_ascii_graphic() || c == ' ');
        if is_number && !theme.ascii && DIGIT * (figure.len().min(100) as u16) < area.width {
            self.put(
                BigText::builder()
                    .pixel_size(PixelSize::Quadrant)
                    .style(style)
                    .lines(vec![figure.into()])
                    .centered()
                    .build(),
                digits,
            );
        } else {
            self.put(Line::from(theme.span(figure, style)).centered(), digits.centered_vertically(Length(1)));
        }
        self.put(Line::from(theme.span(label, theme.muted())).centered(), under);
    }
}
