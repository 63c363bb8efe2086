//! The bits as a grid, with the present word's probes lit.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::notation::show;
use crate::outcome::{Role, Verdict};
use crate::tui::view::Painter;
use crate::tui::widgets::prose;
use crate::walk::Walk;
use crate::walk::bloom::{BITS, Event, Grid, HASHES};

const ACROSS: usize = 12;

impl Painter<'_> {
    pub(super) fn grid(&mut self, walk: &Walk, grid: &Grid, area: Rect) {
        let (theme, step) = (self.theme, walk.step);
        let [top, bottom] = area.layout(&Layout::vertical([Fill(1), Length((area.height / 4).max(4))]));
        let inner = self.scene_box(&format!("{BITS} bits, {HASHES} hashes"), Some(walk), top);
        let pitch = (inner.height.saturating_sub(1) / (BITS / ACROSS) as u16).clamp(2, 4);
        let [heading, bits] =
            inner.layout(&Layout::vertical([Fill(1), Length(pitch * (BITS / ACROSS) as u16)]));
        if let Some(event) = grid.event(step) {
            self.put(
                self.event_line(event, grid.holds(&event.word, step)).centered(),
                heading.centered_vertically(Length(1)),
            );
        }

        let width = (bits.width / ACROSS as u16).min(8);
        let bits = bits.centered_horizontally(Length(width * ACROSS as u16));
        for bit in 0..BITS {
            let cell = Rect::new(
                bits.x + width * (bit % ACROSS) as u16,
                bits.y + pitch * (bit / ACROSS) as u16,
                width - 1,
                1,
            )
            .intersection(bits.union(top));
            let is_probed = grid.event(step).is_some_and(|event| event.probes.contains(&bit));
            let (text, style) = match (grid.setter(bit, step).is_some(), is_probed) {
                (true, true) => ("▸1‹", theme.lit()),
                (true, false) => ("1", theme.selected().patch(theme.role(Role::Measured(0)))),
                (false, true) => ("▸0‹", theme.error().reversed()),
                (false, false) => ("0", theme.faint()),
            };
            self.put(Line::styled(text.replace('▸', "›"), style).centered(), cell);
            self.put(
                Line::styled(bit.to_string(), if is_probed { theme.strong() } else { theme.faint() })
                    .centered(),
                Rect { y: cell.y + 1, ..cell },
            );
        }

        let words: Vec<&str> = grid.added(step).map(|event| event.word.as_str()).collect();
        let inner =
            self.scene_box(&format!("{} added", show::counted(words.len() as u64, "word")), None, bottom);
        let figures = Line::from(vec![
            Span::styled(
                format!("● {} of {BITS} bits set", grid.bits_set(step)),
                theme.role(Role::Measured(0)),
            ),
            theme.span(
                &format!(
                    "   ─ a new word passes with chance ({}/{BITS})³ = {}",
                    grid.bits_set(step),
                    show::percent(grid.fpr(step))
                ),
                theme.role(Role::Theory),
            ),
        ]);
        let newest_first = words.into_iter().rev().collect::<Vec<_>>().join(" ");
        let listed = prose::cut(
            prose::lines(&newest_first, inner.width, Style::new(), theme),
            inner.width,
            inner.height.saturating_sub(1),
            " and more",
            theme,
        );
        self.lines(std::iter::once(figures).chain(listed).collect(), inner);
    }

    /// `test “cow” → 3, 17, 40 → certainly not`.
    fn event_line(&self, event: &Event, is_member: bool) -> Line<'static> {
        let theme = self.theme;
        let probes = event.probes.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        let mut line = Line::from(theme.span(
            &format!("{} “{}” → bits {probes}", if event.adds { "add" } else { "test" }, event.word),
            theme.strong(),
        ));
        let answer = match (event.claimed, is_member) {
            (false, _) => (" → no", Verdict::Agrees),
            (true, true) => (" → maybe", Verdict::Agrees),
            (true, false) => (" → maybe: a false positive", Verdict::Warns),
        };
        line.extend((!event.adds).then(|| theme.span(answer.0, theme.verdict(answer.1))));
        line
    }
}
