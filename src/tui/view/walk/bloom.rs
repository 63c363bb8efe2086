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
        let pitch = if inner.height < 20 { 2 } else { 3 };
        let inner = inner.centered_vertically(Length(pitch * (BITS / ACROSS) as u16 + 2));
        let [heading, bits] =
            inner.layout(&Layout::vertical([Length(if inner.height < 9 { 1 } else { 2 }), Fill(1)]));
        if let Some(event) = grid.event(step) {
            self.put(self.event_line(event, grid.holds(&event.word, step)).centered(), heading);
        }

        let width = if bits.width >= 7 * ACROSS as u16 { 7 } else { (bits.width / ACROSS as u16).min(5) };
        let bits = bits.centered_horizontally(Length(width * ACROSS as u16));
        for bit in 0..BITS {
            let cell = Rect::new(
                bits.x + width * (bit % ACROSS) as u16,
                bits.y + pitch * (bit / ACROSS) as u16,
                width - 1,
                1,
            )
            .intersection(bits);
            let is_probed = grid.event(step).is_some_and(|event| event.probes.contains(&bit));
            let is_set = grid.setter(bit, step).is_some();
            let style = match (is_set, is_probed) {
                (true, true) => theme.inverse(Role::Chosen).bold(),
                (true, false) => theme.inverse(Role::Measured(0)),
                (false, true) => theme.error(),
                (false, false) => theme.muted(),
            };
            let [before, after] = match (is_probed, is_set) {
                (true, _) => ["›", "‹"],
                (false, true) => ["[", "]"],
                (false, false) => [" "; 2],
            };
            self.put(Line::styled(format!("{before}{bit:>2}{after}"), style).centered(), cell);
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
                    show::brief_rate(grid.fpr(step))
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
