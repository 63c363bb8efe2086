//! The signatures of two sets, slot by slot.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Padding, Widget};

use crate::model::outcome::{Role, Slots};
use crate::sketch::minhash::{agreements, estimate};
use crate::tui::theme::Theme;
use crate::words::layout::{Align, padded};
use crate::words::text;

/// The ten digits of the largest value, and a space.
const SLOT: usize = 11;

/// Scrolling moves along the signature. Returns how far it can.
pub fn draw(slots: &Slots, scroll: usize, area: Rect, buffer: &mut Buffer, theme: Theme) -> usize {
    let frame = theme.frame(&slots.title).padding(Padding::horizontal(1));
    let inner = frame.inner(area);
    let hashes = slots.families.first().map_or(0, |(_, [a, _])| a.len());
    let count = (usize::from(inner.width).saturating_sub(1) / SLOT).clamp(1, hashes.max(1));
    let first = scroll.min(hashes.saturating_sub(count));
    let spaced = usize::from(inner.height) + 1 >= 4 * slots.families.len();

    let mut lines = Vec::new();
    for (number, (family, [a, b])) in slots.families.iter().enumerate() {
        let colour = theme.role(Role::Measured(number));
        let tally = format!("{:>6}/{} = {:.3} ", agreements(a, b), hashes, estimate(a, b));
        let room = usize::from(inner.width).saturating_sub(12 + tally.len());
        let strip =
            a.iter().zip(b).skip(first).take(room).map(|(x, y)| {
                if x == y { Span::styled("■", colour) } else { Span::styled("·", theme.faint()) }
            });
        lines.push(Line::from_iter(
            [Span::styled(padded(&theme.text(family), 12, Align::Left), colour.bold()), Span::raw(tally)]
                .into_iter()
                .chain(strip),
        ));
        for (name, signature) in [("A", a), ("B", b)] {
            let values = (first..first + count).flat_map(|slot| {
                let (value, style) = (
                    signature[slot].to_string(),
                    if a[slot] == b[slot] { theme.shared().patch(colour).bold() } else { theme.muted() },
                );
                [Span::raw(" ".repeat(SLOT - value.len())), Span::styled(value, style)]
            });
            lines.push(Line::from_iter(std::iter::once(Span::styled(name, Style::new())).chain(values)));
        }
        if spaced {
            lines.push(Line::default());
        }
    }
    let place = text!("slots-place", first = first + 1, last = first + count, all = hashes);
    let key = Line::from(vec![
        Span::styled(" ■", theme.role(Role::Measured(0))),
        theme.padded(text!("slots-match"), theme.plain()),
    ]);
    frame
        .title(key.right_aligned())
        .title_bottom(Line::from(theme.padded(place, theme.muted())).right_aligned())
        .render(area, buffer);
    Text::from(lines).render(inner, buffer);
    hashes.saturating_sub(count)
}
