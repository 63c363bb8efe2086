//! The figures that are not charts.

use super::canvas::{Anchor, COLUMN, Canvas, DIFFERING, GRID, INK, MARGIN, MUTED, SHARED, WIDTH, colour};
use crate::model::outcome::{BarChart, BarScale, Code, Comparison, Role, Slots, Table};
use crate::sketch::minhash::agreements;
use crate::words::layout::{clipped, printable};
use crate::words::text;
use crate::words::width::width;

const HALF: f64 = (WIDTH - MARGIN) / 2.0;

pub fn bars(canvas: &mut Canvas, groups: &[BarChart]) {
    const MOST_BARS_IN_HALF: usize = 5;
    if groups.iter().all(|group| group.lengths == BarScale::Log) {
        canvas.title(text!("picture-log-scales"));
    }
    let is_tall = groups.iter().any(|group| group.bars.len() > MOST_BARS_IN_HALF);
    let (columns, pitch, labels) =
        if is_tall { (groups.len().max(2), 44.0, 138.0) } else { (2, 30.0, 108.0) };
    // More than two have room only if they share the labels of the first.
    let own_labels = if columns > 2 { 0.0 } else { labels };
    let across = (2.0 * HALF - labels + own_labels) / columns as f64;
    let legend = [
        (700.0, Role::Measured(0), text!("picture-measured")),
        (830.0, Role::Theory, text!("picture-theory")),
    ];
    for (x, role, name) in legend {
        canvas.rectangle((x, 28.0), (14.0, 14.0), colour(role));
        canvas.text((x + 22.0, 41.0), name, 16.0, INK, Anchor::Start);
    }
    for ((role, name, _), number) in groups.iter().take(1).flat_map(|group| &group.pinned).zip(0..) {
        let x = 430.0 + 180.0 * f64::from(number);
        canvas.marker((x, 58.0), *role);
        canvas.text((x + 14.0, 63.0), name, 15.0, INK, Anchor::Start);
    }
    for (number, group) in groups.iter().enumerate() {
        let top = 86.0 + 200.0 * (number / columns) as f64;
        let start = MARGIN + labels + across * (number % columns) as f64;
        let left = start - own_labels;
        let length = across - own_labels - 112.0;
        let bottom = top + 16.0 + pitch * group.bars.len() as f64;
        canvas.text((left, top), &group.title, 18.0, INK, Anchor::Start);
        let scale = group.scale(if columns > 2 { 3 } else { 4 });
        for (share, label) in &scale.ticks {
            canvas.rule((start + share * length, top + 10.0), (start + share * length, bottom), GRID);
            canvas.text((start + share * length, bottom + 16.0), label, 13.0, MUTED, Anchor::Middle);
        }
        for (bar, row) in group.bars.iter().zip(0u8..) {
            let y = top + 16.0 + pitch * f64::from(row);
            let reach = bar.value.and_then(|value| scale.share(value)).unwrap_or(0.0) * length;
            if number == 0 || own_labels > 0.0 {
                canvas.text((start - 10.0, y + 16.0), &bar.label, 15.0, INK, Anchor::End);
            }
            canvas.rectangle((start, y), (reach, 22.0), colour(bar.role));
            let mut end = reach;
            for (role, _, values) in &group.pinned {
                if let Some(share) = values[usize::from(row)].and_then(|value| scale.share(value)) {
                    canvas.marker((start + share * length, y + 11.0), *role);
                    end = end.max(share * length + 6.0);
                }
            }
            canvas.text((start + end + 8.0, y + 16.0), group.shown(bar), 15.0, INK, Anchor::Start);
        }
    }
}

pub fn slots(canvas: &mut Canvas, slots: &Slots) {
    const SHOWN: usize = 8;
    canvas.title(&slots.title);
    for ((family, [a, b]), number) in slots.families.iter().zip(0..) {
        let top = 96.0 + 128.0 * f64::from(number);
        let heading = text!(
            "picture-slots",
            family = family,
            matches = agreements(a, b),
            slots = a.len(),
            shown = SHOWN.min(a.len())
        );
        canvas.text((MARGIN, top), heading, 18.0, INK, Anchor::Start);
        let x = |slot: usize| MARGIN + 32.0 + 108.0 * slot as f64;
        for slot in (0..SHOWN.min(a.len())).filter(|&slot| a[slot] == b[slot]) {
            canvas.rectangle((x(slot), top + 14.0), (104.0, 76.0), SHARED);
            canvas.text(
                (x(slot) + 52.0, top + 84.0),
                text!("picture-match"),
                14.0,
                colour(Role::Measured(0)),
                Anchor::Middle,
            );
        }
        for (name, signature, y) in [("A", a, top + 36.0), ("B", b, top + 62.0)] {
            canvas.text((MARGIN, y), name, 16.0, MUTED, Anchor::Start);
            for (slot, value) in signature.iter().take(SHOWN).enumerate() {
                canvas.text((x(slot) + 52.0, y), value.to_string(), 15.0, INK, Anchor::Middle);
            }
        }
    }
}

pub fn comparison(canvas: &mut Canvas, comparison: &Comparison) {
    const SIZE: f64 = 14.0;
    const LINES: usize = 19;
    canvas.title(text!(
        "picture-comparison",
        kind = comparison.kind,
        jaccard = format!("{:.4}", comparison.jaccard)
    ));
    let window = comparison.window(None, (50, LINES), printable);
    for (side, lines) in window.sides.iter().enumerate() {
        let left = MARGIN + HALF * side as f64;
        canvas.text((left, 80.0), &*clipped(&comparison.id(side), 42), 18.0, INK, Anchor::Start);
        for (line, number) in lines.iter().zip(0..) {
            let mut x = left;
            let y = 108.0 + 20.0 * f64::from(number);
            for passage in line {
                let width = width(&passage.text) as f64 * COLUMN * SIZE;
                if passage.differs() {
                    canvas.rectangle((x, y - 14.0), (width, 19.0), DIFFERING);
                }
                canvas.monospaced((x, y), &passage.text, SIZE);
                x += width;
            }
        }
    }
}

/// Short code has the view's table under it. Long code ends with the last paragraph that fits.
pub fn code(canvas: &mut Canvas, code: &Code, table: Option<&Table>) {
    const ABOVE_TABLE: usize = 5;
    const MOST_LINES: usize = 15;
    canvas.title(&code.title);
    let mut lines: Vec<&str> = code.text.lines().collect();
    if lines.len() > MOST_LINES {
        lines
            .truncate(lines[..MOST_LINES].iter().rposition(|line| line.is_empty()).unwrap_or(MOST_LINES - 1));
        lines.push("…");
    }
    for (line, number) in lines.iter().zip(0..) {
        canvas.monospaced((MARGIN, 88.0 + 26.0 * f64::from(number)), line, 18.0);
    }
    let Some(table) = table.filter(|_| lines.len() <= ABOVE_TABLE) else { return };
    canvas.rule((MARGIN, 252.0), (WIDTH - MARGIN, 252.0), MUTED);
    for (column, place) in table.grid_columns().into_iter().zip(0..) {
        let header = table.schema.columns[column];
        let left = MARGIN + 170.0 * f64::from(place);
        let (x, anchor) =
            if header.format.is_text() { (left, Anchor::Start) } else { (left + 150.0, Anchor::End) };
        canvas.text((x, 242.0), header.marked_heading(), 17.0, MUTED, anchor);
        for row in 0..table.rows.len() {
            canvas.text((x, 280.0 + 32.0 * row as f64), table.displayed(row, column), 17.0, INK, anchor);
        }
    }
}
