//! A table that fits its width: minor columns go first, and then text is cut short.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::model::outcome::Table;
use crate::tui::theme::Theme;
use crate::words::Text;
use crate::words::layout::{clipped, padded};

/// Column widths come from this many rows and those in view, so they hold still while scrolling.
const SAMPLED_ROWS: usize = 100;

pub struct TableView<'a> {
    pub table: &'a Table,
    pub row: usize,
    pub focused: bool,
    pub theme: Theme,
}

impl TableView<'_> {
    /// The rows in view under the header, with the selected one as near the middle as may be.
    pub fn window(&self, area: Rect) -> Range<usize> {
        let count = usize::from(area.height.saturating_sub(1)).min(self.table.rows.len());
        let first = self.row.saturating_sub(count / 2).min(self.table.rows.len() - count);
        first..first + count
    }

    /// The columns that fit, each with its width, and the gap between them.
    fn fit(&self, area: Rect) -> (Vec<(usize, usize)>, usize) {
        let (columns, room) = (self.table.schema.columns, usize::from(area.width).saturating_sub(3));
        let width = |column: usize| {
            let rows = (0..self.table.rows.len().min(SAMPLED_ROWS)).chain(self.window(area));
            rows.map(|row| self.theme.text(self.table.displayed(row, column)).width())
                .fold(self.theme.text(columns[column].marked_heading()).width(), usize::max)
        };
        let mut fitted: Vec<(usize, usize)> =
            self.table.grid_columns().into_iter().map(|column| (column, width(column).min(64))).collect();
        let needed = |fitted: &[(usize, usize)], gap: usize| {
            fitted.iter().map(|(_, width)| width + gap).sum::<usize>() - gap
        };
        while needed(&fitted, 2) > room {
            let widest_text = fitted
                .iter()
                .enumerate()
                .filter(|(_, (column, _))| columns[*column].format.is_text())
                .max_by_key(|(_, (_, width))| *width);
            match (fitted.iter().rposition(|&(column, _)| columns[column].minor), widest_text) {
                (Some(minor), _) => _ = fitted.remove(minor),
                (None, Some((place, &(_, 13..)))) => fitted[place].1 -= 1,
                _ => break,
            }
        }
        let gap = (1..=6).rfind(|&gap| needed(&fitted, gap) <= room).unwrap_or(1);
        (fitted, gap)
    }
}

impl Widget for TableView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { table, theme, .. } = self;
        let ((fitted, gap), window) = (self.fit(area), self.window(area));
        let line = |lead: &'static str, cell: &dyn Fn(usize) -> (Text, Style)| {
            let cells = fitted.iter().flat_map(|&(column, width)| {
                let (text, style) = cell(column);
                let text = padded(
                    &clipped(&theme.text(&text), width),
                    width,
                    table.schema.columns[column].format.align(),
                );
                [Span::styled(text, style), Span::raw(" ".repeat(gap))]
            });
            Line::from_iter(std::iter::once(Span::styled(lead, theme.accent())).chain(cells))
        };

        let heading = |column: usize| {
            (table.schema.columns[column].marked_heading(), theme.basis(table.schema.columns[column].basis))
        };
        let rows = window.clone().map(|row| {
            let selected =
                row == self.row && (self.focused || table.rows.len() > 1 && table.chosen.is_none());
            let lead = if selected {
                "▸ "
            } else if table.chosen == Some(row) {
                "◆ "
            } else {
                "  "
            };
            let style = if selected && self.focused {
                theme.selected()
            } else if table.chosen == Some(row) {
                theme.strong()
            } else {
                Style::new()
            };
            line(lead, &|column| (table.displayed(row, column), Style::new())).style(style)
        });
        for (line, row) in std::iter::once(line("  ", &heading)).chain(rows).zip(area.rows()) {
            line.render(row, buffer);
        }
        for (more, y, arrow) in [
            (window.start > 0, area.y + 1, "↑"),
            (window.end < table.rows.len(), area.bottom().saturating_sub(1), "↓"),
        ] {
            if more && area.height > 1 && area.width > 0 {
                buffer.set_string(area.right() - 1, y, arrow, theme.accent());
            }
        }
    }
}
