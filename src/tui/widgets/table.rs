//! A table that fits its width: minor columns go first, and then text is cut short.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use crate::model::outcome::{Role, Table};
use crate::tui::theme::Theme;
use crate::words::Text;
use crate::words::layout::{Align, clipped, padded};

/// Column widths come from this many rows and those in view, so they hold still while scrolling.
const SAMPLED_ROWS: usize = 100;

pub struct TableView<'a> {
    pub table: &'a Table,
    /// What each row is called, where they are of different runs.
    pub names: &'a [(Text, Role)],
    pub row: usize,
    pub focused: bool,
    pub theme: Theme,
}

impl TableView<'_> {
    /// The rows in view under the header, with the selected one, or else the chosen one, near the middle.
    pub fn window(&self, area: Rect) -> Range<usize> {
        let count = usize::from(area.height.saturating_sub(1)).min(self.table.rows.len());
        let middle = self.table.chosen.filter(|_| !self.focused && self.row == 0).unwrap_or(self.row);
        let first = middle.saturating_sub(count / 2).min(self.table.rows.len() - count);
        first..first + count
    }

    /// The columns before the first cell.
    fn lead_width(&self) -> usize {
        self.names.iter().map(|(name, _)| self.theme.text(name).width().min(22) + 3).max().unwrap_or(2)
    }

    fn lead(&self, row: usize) -> Span<'static> {
        if let Some((name, role)) = self.names.get(row) {
            let name = format!(" {}", clipped(&self.theme.text(name), 22));
            return Span::styled(padded(&name, self.lead_width(), Align::Left), self.theme.role(*role));
        }
        let is_marked =
            row == self.row && (self.focused || (self.table.rows.len() > 1 && self.table.chosen.is_none()));
        let mark = match self.table.chosen {
            _ if is_marked => "▸ ",
            Some(chosen) if chosen == row => "◆ ",
            _ => "  ",
        };
        Span::styled(mark, self.theme.accent())
    }

    /// The columns that fit, each with its width, and the gap between them.
    fn fit(&self, area: Rect) -> (Vec<(usize, usize)>, usize) {
        let (columns, room) =
            (self.table.schema.columns, usize::from(area.width).saturating_sub(self.lead_width() + 1));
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
                (Some(minor), _) if columns[fitted[minor].0].ends_range => {
                    fitted.drain(minor - 1..=minor);
                }
                (Some(minor), _) => _ = fitted.remove(minor),
                (None, Some((place, &(_, 13..)))) => fitted[place].1 -= 1,
                // What is compared stays, and the columns after it go.
                _ if !columns[fitted[fitted.len() - 1].0].is_compared && fitted.len() > 2 => _ = fitted.pop(),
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
        let line = |lead: Span<'static>, cell: &dyn Fn(usize) -> (Text, Style)| {
            let cells = fitted.iter().flat_map(|&(column, width)| {
                let (text, style) = cell(column);
                let text = padded(
                    &clipped(&theme.text(&text), width),
                    width,
                    table.schema.columns[column].format.align(),
                );
                [Span::styled(text, style), Span::raw(" ".repeat(gap))]
            });
            Line::from_iter(std::iter::once(lead).chain(cells))
        };

        let heading = |column: usize| {
            (table.schema.columns[column].marked_heading(), theme.basis(table.schema.columns[column].basis))
        };
        let rows = window.clone().map(|row| {
            let style = if row == self.row && self.focused {
                theme.selected()
            } else if table.chosen == Some(row) {
                theme.strong()
            } else {
                Style::new()
            };
            line(self.lead(row), &|column| (table.displayed(row, column), Style::new())).style(style)
        });
        for (line, row) in
            std::iter::once(line(" ".repeat(self.lead_width()).into(), &heading)).chain(rows).zip(area.rows())
        {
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
