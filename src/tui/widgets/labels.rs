//! The words within a plot.

use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::plot::CellPlot;
use crate::model::outcome::{Geometry, Role, Side};

/// Where each label goes: beside its point, where it covers no marker and no other label.
pub fn place(cells: &CellPlot) -> Vec<(Rect, String, Role)> {
    let mut busy: Vec<Rect> = Vec::new();
    for mark in &cells.plot.marks {
        if let Geometry::Markers(points) = &mark.geometry {
            busy.extend(
                points.iter().map(|&point| cells.cell(point)).map(|cell| Rect::new(cell.x, cell.y, 1, 1)),
            );
        }
    }
    let mut labels = Vec::new();
    for mark in &cells.plot.marks {
        let Geometry::Label(point, side, text) = &mark.geometry else { continue };
        let text = cells.theme.text(text);
        let width = text.width() as u16;
        let Position { x, y } = cells.cell(*point);
        let (after, before, centred) = (x + 2, x.saturating_sub(width + 1), x.saturating_sub(width / 2));
        let above = y.saturating_sub(1);
        let places = match side {
            Side::Any => {
                vec![(centred, y + 1), (centred, above), (after, y), (before, y), (centred, y + 2)]
            }
            Side::Left => vec![(before, y), (before, above)],
            Side::Right => vec![(after, y), (after, y + 1)],
        };
        let is_clear = |place: &Rect| {
            let with_margins = Rect { x: place.x.saturating_sub(1), width: width + 2, ..*place };
            cells.area.intersection(*place) == *place
                && !busy.iter().any(|other| other.intersects(with_margins))
        };
        if let Some(place) = places.into_iter().map(|(x, y)| Rect::new(x, y, width, 1)).find(is_clear) {
            busy.push(place);
            labels.push((place, text, mark.role));
        }
    }
    labels
}
