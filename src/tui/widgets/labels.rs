//! The words within a plot.

use ratatui::layout::{Position, Rect};
use unicode_width::UnicodeWidthStr;

use super::plot::CellPlot;
use crate::model::outcome::leaders::{self, Leader, Named};
use crate::model::outcome::{Geometry, Role, Side};

/// Where each label goes: beside its point, where it covers no marker and no other label.
pub fn place(cells: &CellPlot) -> Vec<(Rect, String, Role)> {
    let mut taken = Vec::new();
    for mark in &cells.plot.marks {
        if let Geometry::Markers(points) = &mark.geometry {
            cells.marker_cells(points, mark.role, &mut taken);
        }
    }
    let mut busy: Vec<Rect> = taken.into_iter().map(|cell| Rect::new(cell.x, cell.y, 1, 1)).collect();
    let mut labels = with_leaders(cells);
    for mark in &cells.plot.marks {
        let Geometry::Label(point, side, text) = &mark.geometry else { continue };
        let text = cells.theme.text(text);
        let width = text.width() as u16;
        let Position { x, y } = cells.cell(*point);
        let (after, before, centred) = (x + 2, x.saturating_sub(width + 1), x.saturating_sub(width / 2));
        let above = y.saturating_sub(1);
        let places = match side {
            Side::Any => {
                vec![
                    (centred, y + 1),
                    (centred, above),
                    (after, y),
                    (before, y),
                    (centred, y + 2),
                    (x, y + 1),
                ]
            }
            Side::Left => vec![(before, y), (before, above), (before, y.saturating_sub(2))],
            Side::Leader => continue,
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

/// The names at the ends of lines, and each cell of those lines.
fn with_leaders(cells: &CellPlot) -> Vec<(Rect, String, Role)> {
    let CellPlot { plot, area, theme } = *cells;
    let labels = plot.led_labels();
    let mut points = Vec::new();
    for &(point, text, _) in &labels {
        let Position { x, y } = cells.cell(point);
        let point = (i32::from(x - area.x), i32::from(y - area.y));
        points.push(Named { point, width: theme.text(text).width() as i32 });
    }
    let leaders = leaders::place(&points, (area.width.into(), area.height.into()));
    let rect =
        |(x, y): (i32, i32), width: usize| Rect::new(area.x + x as u16, area.y + y as u16, width as u16, 1);
    let (mut lines, mut bends, mut names) = (Vec::new(), Vec::new(), Vec::new());
    for (leader, (_, text, role)) in leaders.into_iter().zip(labels) {
        let Some(leader) = leader else { continue };
        for cell in leader.line() {
            if cell.1 == leader.row {
                bends.push((rect(cell, 1), theme.text(bend(&leader)), Role::Guide));
            } else {
                lines.push((rect(cell, 1), theme.text("│"), Role::Guide));
            }
        }
        names.push((rect((leader.columns.start, leader.row), leader.columns.len()), theme.text(text), role));
    }
    [lines, bends, names].concat()
}

fn bend(leader: &Leader) -> &'static str {
    match (leader.row - leader.point.1, leader.goes_right()) {
        (0, _) => "─",
        (..0, true) => "╭",
        (..0, false) => "╮",
        (_, true) => "╰",
        (_, false) => "╯",
    }
}
