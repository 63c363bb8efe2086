//! Boxes that lie over the page.

use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::widgets::{Clear, Padding};
use unicode_width::UnicodeWidthStr;

use crate::tui::action::{Action, AppAction};
use crate::tui::canvas::Canvas;
use crate::words::Text;

/// The columns that a box's border and padding take.
pub const EDGES: u16 = 4;

/// Draws an empty box, and gives the room inside it.
pub fn clear(canvas: &mut Canvas, title: impl Into<Text>, area: Rect) -> Rect {
    // A wide character that straddles the left edge would hide the border.
    for y in area.top()..area.bottom() {
        if let Some(outside) = area.x.checked_sub(1).and_then(|x| canvas.buffer.cell_mut((x, y)))
            && outside.symbol().width() > 1
        {
            outside.set_symbol(" ");
        }
    }
    let theme = canvas.theme;
    let frame =
        theme.frame(title).border_style(theme.accent()).style(theme.plain()).padding(Padding::horizontal(1));
    let inner = frame.inner(area);
    canvas.cover(area);
    canvas.put(Clear, area);
    canvas.put(frame, area);
    inner
}

/// A box in the middle of the greyed page. A click anywhere closes it.
pub fn modal(canvas: &mut Canvas, title: impl Into<Text>, width: u16, lines: usize, page: Rect) -> Rect {
    canvas.theme.dim(page, canvas.buffer);
    canvas.cover(page);
    canvas.on_click(page, Action::App(AppAction::Back));
    clear(canvas, title, page.centered(Length(width), Length(lines.min(500) as u16 + 2)))
}

/// The place just under a field, moved as little as keeps it on the page.
pub fn beside(field: Rect, width: u16, height: u16, page: Rect) -> Rect {
    Rect::new(field.x, field.bottom(), width, height).clamp(page)
}
