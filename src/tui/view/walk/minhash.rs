//! The union in a row, each set's words under it, the tally, and the estimate closing in.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::notation::symbols::verbatim;
use crate::notation::text::clipped;
use crate::notation::width::steady;
use crate::outcome::{Role, Verdict};
use crate::tui::view::Painter;
use crate::tui::widgets::{ChartView, prose};
use crate::walk::Walk;
use crate::walk::minhash::{Shuffles, Word, hashes_at};

const LABEL: usize = 7;

impl Painter<'_> {
    pub(super) fn shuffles(&mut self, walk: &Walk, shuffles: &Shuffles, area: Rect) {
        let (theme, step) = (self.theme, walk.step);
        let (hashes, order) = (hashes_at(step), shuffles.order(step));
        let [top, bottom] =
            area.layout(&Layout::vertical([Length(if hashes > 0 { 7 } else { area.height }), Fill(1)]));
        let title = if step == 0 {
            "Two sets of words".to_owned()
        } else {
            format!("Shuffled by hash {}", hashes.max(1))
        };
        let inner = self.scene_box(&title, Some(walk), top);

        let room = usize::from(inner.width).saturating_sub(LABEL + 1);
        if hashes == 0 {
            let lines = self.sets(shuffles, &order, room, inner.height);
            let inner = inner.centered_vertically(Length(lines.len() as u16));
            return self.lines(lines, inner);
        }
        let ([union, a, b], _) = self.word_rows(&order, room, true);
        let firsts =
            [0, 1].map(|side| order.iter().find(|word| word.within[side]).map_or("", |word| &word.text));
        let (verdict, words) = if order[0].is_shared() {
            (Verdict::Agrees, "✓ match")
        } else {
            (Verdict::Warns, "✗ no match")
        };
        let result = [
            Span::styled(format!("{:LABEL$}", "first"), theme.muted()),
            theme.span(&format!("“{}” and “{}”  ", firsts[0], firsts[1]), Style::new()),
            theme.span(words, theme.verdict(verdict)),
        ];
        self.lines(
            vec![union, a, b, Line::from(result.to_vec()), self.tally(shuffles, step, inner.width)],
            inner,
        );
        self.put(ChartView { chart: &shuffles.chart(step), theme }, bottom);
    }

    /// The sentences and all their words, on as many rows as they need.
    fn sets(&self, shuffles: &Shuffles, mut order: &[&Word], room: usize, height: u16) -> Vec<Line<'static>> {
        let theme = self.theme;
        let sentence = |side: usize| {
            let label = Span::styled(format!("{:<1$}", ["A", "B"][side], LABEL - 1), theme.muted());
            prose::marked(
                label,
                &format!("“{}”", shuffles.sentences[side]),
                (LABEL + room) as u16,
                theme.strong(),
                theme,
            )
        };
        let mut blocks = vec![[sentence(0), sentence(1)].concat()];
        while !order.is_empty() {
            let (rows, shown) = self.word_rows(order, room, false);
            blocks.push(rows.to_vec());
            order = &order[shown.max(1)..];
        }
        if let ([_, rows], 13..) = (&mut blocks[..], height) {
            *rows = rows.iter().flat_map(|row| [Line::default(), row.clone()]).collect();
        }
        blocks.push(vec![Line::from(vec![
            Span::raw(" ".repeat(LABEL)),
            Span::styled("in both sets", theme.shared()),
        ])]);
        blocks.join(&Line::default())
    }

    /// The union and each set, as far as one row holds them, and how many words that is.
    fn word_rows(&self, order: &[&Word], room: usize, light_first: bool) -> ([Line<'static>; 3], usize) {
        let (theme, widths) = (self.theme, column_widths(order, room));
        let row = |label: &str, cell: &dyn Fn(usize, &Word) -> Option<Style>| {
            let cells = order.iter().zip(&widths).enumerate().flat_map(|(place, (word, &width))| {
                let shown = cell(place, word).map_or(Span::styled("·", theme.faint()), |style| {
                    Span::styled(clipped(&theme.text(&verbatim(&word.text)), width - 1).into_owned(), style)
                });
                let rest = Span::raw(" ".repeat(width.saturating_sub(shown.width())));
                [shown, rest]
            });
            let more = (widths.len() < order.len()).then(|| Span::raw("…"));
            Line::from_iter(
                [Span::styled(format!("{label:LABEL$}"), theme.muted())].into_iter().chain(cells).chain(more),
            )
        };
        let style_of = |word: &Word| if word.is_shared() { theme.shared().bold() } else { Style::new() };
        let [a, b] = [0, 1].map(|side| {
            let first = order.iter().position(|word| word.within[side]).filter(|_| light_first);
            row(["set A", "set B"][side], &|place, word| {
                word.within[side].then(|| if Some(place) == first { theme.lit() } else { style_of(word) })
            })
        });
        ([row("union", &|_, word| Some(style_of(word))), a, b], widths.len())
    }

    /// The latest hashes, as many as fit.
    fn tally(&self, shuffles: &Shuffles, step: usize, width: u16) -> Line<'static> {
        let (theme, room) = (self.theme, usize::from(width).saturating_sub(LABEL));
        let gap = if 2 * hashes_at(step) <= room { " " } else { "" };
        let marks = shuffles.tally(step).skip(hashes_at(step).saturating_sub(room)).map(|matched| {
            if matched {
                Span::styled(format!("■{gap}"), theme.role(Role::Measured(0)))
            } else {
                Span::styled(format!("·{gap}"), theme.muted())
            }
        });
        Line::from_iter([Span::styled(format!("{:LABEL$}", "tally"), theme.muted())].into_iter().chain(marks))
    }
}

/// The widths of as many words as fit, spread out if there is room to spare.
fn column_widths(order: &[&Word], room: usize) -> Vec<usize> {
    let natural = || order.iter().map(|word| steady(&word.text).width().min(16) + 1);
    let spare = (room.saturating_sub(natural().sum()) / order.len()).min(4);
    let mut used = 0;
    let fits = |width: &usize| {
        used += width;
        used <= room
    };
    natural().map(|width| width + spare).take_while(fits).collect()
}
