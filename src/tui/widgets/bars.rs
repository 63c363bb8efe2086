//! Labelled bars.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Padding, Widget};
use unicode_width::UnicodeWidthStr;

use super::chart::draw_ticks;
use super::plot::marker_glyphs;
use crate::model::outcome::{Bar, BarChart, BarScale, Role, Scale};
use crate::tui::theme::Theme;
use crate::words::text;

/// As many groups as fit, in a grid.
pub fn draw_groups(groups: &[BarChart], area: Rect, buffer: &mut Buffer, theme: Theme) {
    let tall = groups.iter().map(|group| group.bars.len()).max().unwrap_or(0) + 2;
    let rows_possible = (usize::from(area.height) / tall).max(1);
    let columns = if area.width >= 70 && rows_possible < groups.len() { 2 } else { 1 };
    let rows = rows_possible.min(groups.len().div_ceil(columns));
    let cells = Layout::vertical(vec![Constraint::Fill(1); rows]).split(area);
    for (row, groups) in cells.iter().zip(groups.chunks(columns)) {
        for (&cell, bars) in
            Layout::horizontal(vec![Constraint::Fill(1); groups.len()]).split(*row).iter().zip(groups)
        {
            let mut note = Line::default().right_aligned();
            if bars.lengths == BarScale::Log {
                note.push_span(theme.padded(text!("bars-log-scale"), theme.muted()));
            }
            let mut legend = Line::default();
            for (role, name, _) in &bars.pinned {
                legend.push_span(
                    theme.padded(
                        format!("{} {}", marker_glyphs(*role)[1], theme.text(name)),
                        theme.role(*role),
                    ),
                );
            }
            let frame = theme
                .frame(&bars.title)
                .title(note)
                .title_bottom(legend.right_aligned())
                .padding(Padding::horizontal(1));
            BarGroup { bars, theme }.render(frame.inner(cell), buffer);
            frame.render(cell, buffer);
        }
    }
}

/// One group, without a frame. It has an axis if there is room.
pub struct BarGroup<'a> {
    pub bars: &'a BarChart,
    pub theme: Theme,
}

impl Widget for BarGroup<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (group, theme) = (self.bars, self.theme);
        let count = group.bars.len() as u16;
        let labels = group.bars.iter().map(|bar| theme.text(&bar.label).width()).max().unwrap_or(0) as u16;
        let values = group.bars.iter().map(|bar| group.shown(bar).width()).max().unwrap_or(0).max(6) as u16;
        let length = area.width.saturating_sub(labels + values + 2);
        if length < 8 {
            return self.stacked(area, buffer);
        }
        // Bars from 0 can be read without their axis, so the gaps between them come first.
        let axis_rows = if group.lengths == BarScale::Log { 2 } else { 0 };
        let pitch = if area.height + 1 >= 2 * count + axis_rows { 2 } else { 1 };
        let height = pitch * (count - 1) + 1;
        let has_axis = area.height >= height + 2 && length >= 12;
        let area = area.centered_vertically(Constraint::Length(height + 2 * u16::from(has_axis)));
        let span = Rect::new(area.x + labels + 1, area.y, length, height);
        let scale = group.scale(usize::from(length / 7).max(2));

        for ((place, bar), y) in
            group.bars.iter().enumerate().zip((area.y..area.bottom()).step_by(pitch.into()))
        {
            buffer.set_string(area.x, y, theme.text(&bar.label), theme.muted());
            buffer.set_stringn(span.x, y, body(bar, &scale, length), length.into(), theme.role(bar.role));
            for (role, _, values) in &group.pinned {
                if let Some(share) = values[place].and_then(|value| scale.share(value)) {
                    buffer.set_string(
                        span.x + cell_of(share, length),
                        y,
                        marker_glyphs(*role)[1],
                        theme.role(*role).bold(),
                    );
                }
            }
            Line::from(theme.text(group.shown(bar)))
                .right_aligned()
                .render(Rect::new(span.right(), y, values + 1, 1), buffer);
        }
        if has_axis {
            buffer.set_string(span.x, span.bottom(), "─".repeat(length.into()), theme.faint());
            draw_ticks(&scale, span, area, buffer, theme);
        }
    }
}

impl BarGroup<'_> {
    /// For a narrow space: each bar under its label, for as many as fit.
    fn stacked(&self, area: Rect, buffer: &mut Buffer) {
        let (group, theme, scale) = (self.bars, self.theme, self.bars.scale(2));
        let area = area.inner(Margin::new(1, 0));
        for (bar, top) in group.bars.iter().zip(area.rows().step_by(2)).take(usize::from(area.height / 2)) {
            Line::styled(theme.text(&bar.label), theme.muted()).render(top, buffer);
            Line::from(theme.text(group.shown(bar))).right_aligned().render(top, buffer);
            Line::styled(body(bar, &scale, area.width), theme.role(bar.role))
                .render(Rect { y: top.y + 1, ..top }, buffer);
        }
    }
}

fn cell_of(share: f64, length: u16) -> u16 {
    ((share * f64::from(length)) as u16).min(length.saturating_sub(1))
}

/// Shading sets a calculated bar apart without colour.
fn body(bar: &Bar, scale: &Scale, length: u16) -> String {
    let share = bar.value.and_then(|value| scale.share(value));
    let cells = share.map_or(0, |share| usize::from(cell_of(share, length)) + 1);
    (if bar.role == Role::Theory { "▒" } else { "▇" }).repeat(cells)
}
