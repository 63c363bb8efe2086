//! A chart with its frame, legend and axes. ratatui's own `Chart` spreads its labels evenly, whatever
//! their values, and hides its legend when it is small, so this one draws those itself.
//!
//! ```text
//! ╭ Title ──────────── ■ measured  ── theory ╮
//! │ 0.1 ┤ plot                               │
//! │     └┬─────────┬─────────┬────────────   │
//! │      16        64       256              │
//! ╰ ↑ y name ────────────────────── x name → ╯
//! ```

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::labels;
use super::plot::{CellPlot, marker_glyphs};
use crate::model::outcome::{Chart, Extent, Plot, Role, Scale, Series, Shape};
use crate::tui::theme::Theme;
use crate::words::layout::clipped;

pub struct ChartView<'a> {
    pub chart: &'a Chart,
    /// The ranges that its axes keep.
    pub held: Option<&'a Extent>,
    pub theme: Theme,
}

/// A plot and the cells that it takes, which a terminal with pixels paints anew.
#[derive(Clone, Debug, PartialEq)]
pub struct Inset {
    pub area: Rect,
    pub plot: Plot,
    /// The cells within it that hold words.
    pub labels: Vec<Rect>,
    pub is_dimmed: bool,
}

impl Inset {
    /// Its picture also holds the lines of the axes, so that each tick is at its true place.
    pub fn with_axes(&self) -> Rect {
        Rect::new(self.area.x - 1, self.area.y, self.area.width + 1, self.area.height + 1)
    }
}

impl ChartView<'_> {
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Option<Inset> {
        let Self { chart, theme, .. } = *self;
        let room = usize::from(area.width);
        let title = clipped(&theme.text(&chart.title), room.saturating_sub(4)).into_owned();
        let x_name = theme.text(&chart.x.name);
        let y_name =
            clipped(&theme.text(&chart.y.name), room.saturating_sub(x_name.width() + 10)).into_owned();
        let mut frame = theme
            .frame(&title)
            .title_bottom(theme.padded(format!("↑ {y_name}"), theme.muted()))
            .title_bottom(Line::from(theme.padded(format!("{x_name} →"), theme.muted())).right_aligned());
        let mut inner = frame.inner(area);

        // The legend starts on the frame, and what does not fit there goes under it.
        let entries = chart.legend().into_iter().map(|series| legend_entry(series, theme));
        let mut lines = flow(entries, room.saturating_sub(title.width() + 5), inner.width.into()).into_iter();
        frame = frame.title(lines.next().unwrap_or_default().right_aligned());
        for line in lines {
            line.right_aligned().render(Rect { height: inner.height.min(1), ..inner }, buffer);
            inner.y += 1;
            inner.height = inner.height.saturating_sub(1);
        }
        frame.render(area, buffer);
        self.draw_bare(inner, buffer)
    }

    /// The axes and the plot, without frame or legend.
    pub fn draw_bare(&self, area: Rect, buffer: &mut Buffer) -> Option<Inset> {
        let Self { chart, held, theme } = *self;
        if area.width < 16 || area.height < 4 {
            return None;
        }
        let height = area.height - 2;
        let [xs, ys] = chart.values(held);
        let y = chart.y.fit_rows(&ys, height);
        let label_width =
            y.ticks.iter().map(|(_, label)| theme.text(label).width()).max().unwrap_or(0) as u16;
        let margin = u16::from(area.width > 30);
        let axis = area.x + margin + label_width.min(area.width / 2) + margin;
        let inside = Rect::new(axis + 1, area.y, area.right() - axis - 1 - margin, height);
        let x = chart
            .x
            .fit(&xs, usize::from(area.width / 8).clamp(3, 11))
            .with_margin(1.0 / f64::from(inside.width));
        let plot = Plot::new(chart, x, y);

        for row in inside.top()..inside.bottom() {
            buffer.set_string(axis, row, "│", theme.faint());
        }
        for (share, label) in &plot.y.ticks {
            let row = inside.bottom() - 1 - ((share * f64::from(height)) as u16).min(height - 1);
            buffer.set_string(axis, row, "┤", theme.faint());
            let place = Rect::new(area.x, row, axis - area.x - margin, 1);
            Line::from(theme.span(label, theme.muted())).right_aligned().render(place, buffer);
        }
        buffer.set_string(
            axis,
            inside.bottom(),
            format!("└{}", "─".repeat(inside.width.into())),
            theme.faint(),
        );
        draw_ticks(&plot.x, inside, area, buffer, theme);

        let cells = CellPlot { plot: &plot, area: inside, theme };
        cells.draw(buffer);
        let mut labels = Vec::new();
        for (place, text, role) in labels::place(&cells) {
            buffer.set_string(place.x, place.y, text, theme.role(role));
            labels.push(place);
        }
        Some(Inset { area: inside, plot, labels, is_dimmed: false })
    }
}

/// Ticks in the row under `span`, and their labels in the next, kept within `bounds`. A label that
/// would touch the one before is left out, with its tick.
pub fn draw_ticks(scale: &Scale, span: Rect, bounds: Rect, buffer: &mut Buffer, theme: Theme) {
    let mut free = bounds.x;
    for (share, label) in &scale.ticks {
        let x = span.x + ((share * f64::from(span.width)) as u16).min(span.width - 1);
        let label = theme.text(label);
        let width = label.width() as u16;
        let start = x.saturating_sub(width.saturating_sub(1) / 2).min(bounds.right().saturating_sub(width));
        if start >= free {
            buffer.set_string(x, span.bottom(), "┬", theme.faint());
            buffer.set_string(start, span.bottom() + 1, label, theme.muted());
            free = start + width + 1;
        }
    }
}

/// The marker that a role has on this terminal.
pub fn marker(role: Role, theme: Theme) -> &'static str {
    if theme.has_pixels { role.marker().symbol() } else { marker_glyphs(role)[1] }
}

fn legend_entry(series: &Series, theme: Theme) -> Line<'static> {
    let sample = match series.shape {
        Shape::Line | Shape::Outline(_) => "━━",
        Shape::Dashed => "╌╌",
        // A digit alone would read as part of the name.
        Shape::Points if !theme.has_pixels && matches!(series.role, Role::Pinned(_)) => {
            &format!("({})", marker(series.role, theme))
        }
        Shape::Points => marker(series.role, theme),
        Shape::Dots => "·",
        Shape::Intervals => "│",
        Shape::Band => "░░",
        Shape::Columns(_) => "█",
    };
    Line::from(vec![
        Span::styled(format!(" {sample}"), theme.role(series.role)),
        theme.padded(&series.name, theme.plain().not_bold()),
    ])
}

/// The entries on as few lines as hold them. The first line has its own width, and may stay empty.
fn flow(
    entries: impl Iterator<Item = Line<'static>>,
    first_width: usize,
    width: usize,
) -> Vec<Line<'static>> {
    let mut lines = vec![Line::default()];
    for entry in entries {
        let room = if lines.len() == 1 { first_width } else { width };
        match lines.last_mut() {
            Some(line) if line.width() + entry.width() <= room => line.extend(entry),
            _ => lines.push(entry),
        }
    }
    lines
}
