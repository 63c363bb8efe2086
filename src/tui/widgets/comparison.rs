//! Two documents side by side, with what differs marked. They open at the first difference.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::scrolled::Scrolled;
use crate::model::outcome::Comparison;
use crate::tui::theme::Theme;
use crate::words::layout::clipped;
use crate::words::symbols::verbatim;
use crate::words::text;

pub fn draw(
    comparison: &Comparison,
    scroll: Option<usize>,
    area: Rect,
    buffer: &mut Buffer,
    theme: Theme,
) -> Scrolled {
    let halves: [Rect; 2] = area.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
    let insides = halves.map(|half| half.inner(Margin::new(2, 1)));
    let size = (insides[0].width.min(insides[1].width).into(), insides[0].height.into());
    let window = comparison.window(scroll, size, theme.users_text());

    let verdict = if comparison.jaccard == 1.0 {
        theme.span(text!("comparison-same"), theme.muted())
    } else {
        theme.span(text!("comparison-differs"), theme.differing())
    };
    let key = Line::from(vec![
        Span::raw(" "),
        verdict,
        theme.span(text!("comparison-exact", jaccard = format!("{:.4}", comparison.jaccard)), theme.muted()),
    ]);
    let frames = [0, 1].map(|side| {
        let id = theme.text(verbatim(&comparison.id(side)));
        theme.frame(&*clipped(&id, usize::from(halves[side].width).saturating_sub(4)))
    });
    let [mut left, mut right] = frames;
    left = left.title_bottom(key);
    right = right.title_bottom(Line::from(theme.padded(comparison.kind, theme.accent())));
    if window.last_top > 0 {
        let keys = theme.padded(text!("comparison-scroll"), theme.muted());
        right = right.title_bottom(Line::from(keys).right_aligned());
    }
    left.render(halves[0], buffer);
    right.render(halves[1], buffer);

    for (lines, inside) in window.sides.into_iter().zip(insides) {
        let shown = lines.into_iter().map(|line| {
            Line::from_iter(line.into_iter().map(|passage| {
                let style = if passage.differs() { theme.differing() } else { Style::new() };
                Span::styled(passage.text, style)
            }))
        });
        Text::from_iter(shown).render(inside, buffer);
    }
    Scrolled { at: window.top, most: window.last_top, next_difference: window.next_difference }
}
