//! A chart with its frame, legend and axes. ratatui's own `Chart` spreads its labels evenly, whatever
//! their values, and hides its legend when it is small, so this one draws those itself.
//!
//! ```text
//! ╭ Title ──────────── ● measured  ── theory ╮
//! │ 0.1 ┤ plot                               │
//! │     └┬─────────┬─────────┬────────────   │
//! │      16        64       256              │
//! ╰ ↑ y name ────────────────────── x name → ╯
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::plot::Plot;
use crate::model::outcome::{Chart, Scale, Series, Shape};
use crate::tui::theme::Theme;
use crate::words::layout::clipped;

pub struct ChartView<'a> {
    pub chart: &'a Chart,
    pub theme: Theme,
}

impl Widget for ChartView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { chart, theme } = self;
        let title = theme.text(&chart.title);
        let title = clipped(&title, usize::from(area.width).saturating_sub(4));
        let x_name = theme.text(&chart.x.name);
        let y_name =
            clipped(&theme.text(&chart.y.name), usize::from(area.width).saturating_sub(x_name.width() + 10))
                .into_owned();
        let mut frame = theme
            .frame(&*title)
            .title_bottom(theme.padded(format!("↑ {y_name}"), theme.muted()))
            .title_bottom(Line::from(theme.padded(format!("{x_name} →"), theme.muted())).right_aligned());
        let mut inner = frame.inner(area);

        let entries: Vec<Line> =
            chart.legend().into_iter().map(|series| legend_entry(series, theme)).collect();
        if title.width() + entries.iter().map(Line::width).sum::<usize>() + 5 <= area.width.into() {
            frame = frame.title(Line::from_iter(entries.into_iter().flatten()).right_aligned());
        } else {
            for line in flow(entries, inner.width) {
                line.right_aligned().render(Rect { height: inner.height.min(1), ..inner }, buffer);
                (inner.y, inner.height) = (inner.y + 1, inner.height.saturating_sub(1));
            }
        }
        frame.render(area, buffer);
        self.draw_bare(inner, buffer);
    }
}

impl ChartView<'_> {
    /// The axes and the plot, without frame or legend.
    pub fn draw_bare(&self, area: Rect, buffer: &mut Buffer) {
        let Self { chart, theme } = *self;
        if area.width < 16 || area.height < 4 {
            return;
        }
        let height = area.height - 2;
        let y_ticks = if height < 12 { (height / 2 + 1).max(3) } else { height / 3 + 2 };
        let (x_scale, y_scale) = chart.scales(usize::from(area.width / 9).clamp(3, 11), y_ticks.into());
        let y_scale = y_scale.snapped(height);
        let labels =
            y_scale.ticks.iter().map(|(_, label)| theme.text(label).width()).max().unwrap_or(0) as u16;
        let margin = u16::from(area.width > 30);
        let axis = area.x + margin + labels.min(area.width / 2) + margin;
        let plot = Plot {
            area: Rect::new(axis + 1, area.y, area.right() - axis - 1 - margin, height),
            x: &x_scale,
            y: &y_scale,
            theme,
        };

        for y in plot.area.top()..plot.area.bottom() {
            buffer.set_string(axis, y, "│", theme.faint());
        }
        for (share, label) in &y_scale.ticks {
            let (y, label) = (plot.row(*share), theme.text(label));
            buffer.set_string(axis, y, "┤", theme.faint());
            Line::styled(label, theme.muted())
                .right_aligned()
                .render(Rect::new(area.x, y, axis - area.x - margin, 1), buffer);
        }
        buffer.set_string(
            axis,
            plot.area.bottom(),
            format!("└{}", "─".repeat(plot.area.width.into())),
            theme.faint(),
        );
        draw_ticks(&x_scale, plot.area, area, buffer, theme);
        plot.draw(&chart.series, buffer);
    }
}

/// Ticks in the row under `span`, and their labels in the next, kept within `bounds`. A label that
/// would touch the one before is left out, with its tick.
pub fn draw_ticks(scale: &Scale, span: Rect, bounds: Rect, buffer: &mut Buffer, theme: Theme) {
    let mut free = bounds.x;
    for (share, label) in &scale.ticks {
        let (x, label) = (span.x + (share * f64::from(span.width - 1)).round() as u16, theme.text(label));
        let width = label.width() as u16;
        let start = x.saturating_sub(width.saturating_sub(1) / 2).min(bounds.right().saturating_sub(width));
        if start >= free {
            buffer.set_string(x, span.bottom(), "┬", theme.faint());
            buffer.set_string(start, span.bottom() + 1, label, theme.muted());
            free = start + width + 1;
        }
    }
}

fn legend_entry(series: &Series, theme: Theme) -> Line<'static> {
    let sample = match series.shape {
        Shape::Line => "──",
        Shape::Dashed => "··",
        Shape::Points => series.role.marker().symbol(),
        Shape::Dots => "·",
        Shape::Intervals => "│",
        Shape::Columns(_) => "█",
    };
    let sample = Span::styled(format!(" {sample}"), theme.role(series.role));
    Line::from(vec![sample, theme.padded(&series.name, theme.plain().patch(Style::new().not_bold()))])
}

/// The entries on as few lines as hold them.
fn flow(entries: Vec<Line<'static>>, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.width() + entry.width() <= width.into() => line.extend(entry),
            _ => lines.push(entry),
        }
    }
    lines
}
