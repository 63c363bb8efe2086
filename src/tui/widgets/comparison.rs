//! Two documents side by side, with what they share marked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Padding, Widget};

use crate::model::outcome::Comparison;
use crate::tui::theme::Theme;
use crate::words::layout::clipped;
use crate::words::symbols::verbatim;
use crate::words::text;

/// The lines above the window are marked again for each frame, so there is a limit to them.
const MOST_SCROLL: usize = 1000;

/// Returns how far it can scroll, as far as is known.
pub fn draw(comparison: &Comparison, scroll: usize, area: Rect, buffer: &mut Buffer, theme: Theme) -> usize {
    let halves: [Rect; 2] = area.layout(&Layout::horizontal([Constraint::Fill(1); 2]));
    let notes = [
        Line::from(vec![
            Span::raw(" "),
            theme.span(text!("comparison-shared"), theme.shared()),
            theme.span(
                text!("comparison-exact", jaccard = format!("{:.4}", comparison.jaccard)),
                theme.muted(),
            ),
        ]),
        Line::from(theme.padded(text!("comparison-scroll"), theme.muted())).right_aligned(),
    ];
    let mut most_scroll = 0;
    for (side, (half, note)) in halves.into_iter().zip(notes).enumerate() {
        let id = theme.text(verbatim(&comparison.corpus.id(comparison.pair[side])));
        let frame = theme
            .frame(&*clipped(&id, usize::from(half.width).saturating_sub(4)))
            .padding(Padding::horizontal(1));
        let kind = Line::from(theme.padded(comparison.kind, theme.accent()));
        let frame = if side == 1 { frame.title_bottom(kind) } else { frame };
        let inner = frame.inner(half);
        let lines = comparison.lines(
            side,
            inner.width.into(),
            scroll + 2 * usize::from(inner.height),
            theme.users_text(),
        );
        most_scroll = lines.len().saturating_sub(inner.height.into()).clamp(most_scroll, MOST_SCROLL);

        let shown = lines.into_iter().skip(scroll).take(inner.height.into()).map(|line| {
            Line::from_iter(line.into_iter().map(|passage| {
                Span::styled(passage.text, if passage.shared { theme.shared() } else { Style::new() })
            }))
        });
        if side == 0 || most_scroll > 0 { frame.title_bottom(note) } else { frame }.render(half, buffer);
        Text::from_iter(shown).render(inner, buffer);
    }
    most_scroll
}
