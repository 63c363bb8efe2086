//! One number, large enough for the back row.

use font8x8::legacy::BASIC_LEGACY;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::symbols::pixel::QUADRANTS;
use ratatui::text::{Line, Span};

use crate::model::KeyFigure;
use crate::model::outcome::Role;
use crate::tui::canvas::Canvas;

/// The columns, and the rows, of one large digit.
pub const DIGIT: u16 = 4;
pub const HEIGHT: u16 = DIGIT + 1;

pub fn render(canvas: &mut Canvas, KeyFigure { figure, label }: &KeyFigure, role: Role, area: Rect) {
    let theme = canvas.theme;
    let figure = &theme.voice.language.say(figure);
    let style = theme.role(role).bold();
    let [digits, under] =
        area.centered_vertically(Length(HEIGHT)).layout(&Layout::vertical([Length(DIGIT), Length(1)]));
    render_digits(canvas, figure, style, digits);
    canvas.put(Line::from(theme.span(label, theme.muted())).centered(), under);
}

/// The large font has only ASCII, so anything else is drawn small.
pub fn render_digits(canvas: &mut Canvas, figure: &str, style: Style, digits: Rect) {
    let theme = canvas.theme;
    let is_number = figure.chars().all(|c| c.is_ascii_graphic() || c == ' ');
    if is_number && !theme.is_ascii() && DIGIT * (figure.len().min(100) as u16) <= digits.width {
        // The font's zero has a slash, and from afar reads as an eight.
        let figure = figure.replace('0', "O");
        for (row, area) in digits.rows().take(DIGIT.into()).enumerate() {
            let cells: String = figure.bytes().flat_map(|letter| large_row(letter, row)).collect();
            canvas.put(Line::from(Span::styled(cells, style)).centered(), area);
        }
    } else {
        canvas.put(Line::from(theme.span(figure, style)).centered(), digits.centered_vertically(Length(1)));
    }
}

/// One row of cells of a large letter. The font has eight dots by eight, and a cell holds two by two.
fn large_row(letter: u8, row: usize) -> [char; DIGIT as usize] {
    let dots = BASIC_LEGACY[usize::from(letter)];
    let (upper, lower) = (usize::from(dots[2 * row]), usize::from(dots[2 * row + 1]));
    [0, 2, 4, 6].map(|column| QUADRANTS[(upper >> column & 3) | (lower >> column & 3) << 2])
}
