//! A step of a walk-through as lines of plain text.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use crate::model::Walk;
use crate::model::scene::{Piece, Row};
use crate::words::Voice;
use crate::words::symbols::unmarked;
use crate::words::width::width;

/// That of a small terminal.
pub const GRID: Rect = Rect::new(0, 0, 80, 20);

/// Boxes leave only their titles, and charts nothing.
pub fn scene_lines(walk: &Walk, voice: Voice) -> Vec<String> {
    let text = |row: &Row| row.0.iter().map(|phrase| unmarked(&phrase.text)).collect::<String>();
    let mut placed: BTreeMap<(u16, u16), String> = BTreeMap::new();
    for (area, piece) in walk.scene(GRID, voice).pieces {
        match piece {
            Piece::Frame(title) => _ = placed.insert((area.y, area.x), format!("[{}]", unmarked(&title))),
            Piece::Rows(rows) => {
                placed.extend(area.rows().zip(&rows).map(|(place, row)| ((place.y, place.x), text(row))));
            }
            Piece::Centred(row) => {
                let indent = area.width.saturating_sub(row.width() as u16) / 2;
                placed.insert((area.y, area.x + indent), text(&row));
            }
            Piece::Large(phrase) => _ = placed.insert((area.y, area.x), phrase.text),
            Piece::Chart(_) => {}
        }
    }
    let mut lines: BTreeMap<u16, String> = BTreeMap::new();
    for ((y, x), text) in placed.into_iter().filter(|(_, text)| !text.trim().is_empty()) {
        let line = lines.entry(y).or_default();
        *line =
            format!("{line}{}{}", " ".repeat(usize::from(x).saturating_sub(width(line))), text.trim_end());
    }
    lines.into_values().collect()
}
