//! A step of a walk-through, on the grid of cells that a small terminal has.

use ratatui::layout::Rect;

use super::canvas::{Anchor, COLUMN, Canvas, FAINT, INK, MUTED, Point, SHARED, WIDTH, colour};
use super::chart;
use crate::model::Walk;
use crate::model::outcome::Verdict;
use crate::model::scene::{Ink, Piece, Row};
use crate::report::scene::GRID;
use crate::words::layout::first_columns;
use crate::words::symbols::Symbols;
use crate::words::width::width;
use crate::words::{Language, Voice};

const CELL: Point = (11.5, 24.0);
const SIZE: f64 = CELL.0 / COLUMN;

fn corner(column: usize, row: u16) -> Point {
    ((WIDTH - CELL.0 * f64::from(GRID.width)) / 2.0 + CELL.0 * column as f64, 6.0 + CELL.1 * f64::from(row))
}

pub fn draw(canvas: &mut Canvas, walk: &Walk, language: Language) {
    for (area, piece) in walk.scene(GRID, Voice { language, symbols: Symbols::Unicode }).pieces {
        let (x, y) = corner(area.x.into(), area.y);
        let size = (CELL.0 * f64::from(area.width), CELL.1 * f64::from(area.height));
        match piece {
            Piece::Frame(title) => {
                canvas
                    .outline((x + CELL.0 / 2.0, y + CELL.1 / 2.0), (size.0 - CELL.0, size.1 - CELL.1 * 0.8));
                canvas.rectangle(
                    (x + 1.5 * CELL.0, y),
                    (CELL.0 * (width(&title) as f64 + 1.0), CELL.1),
                    "#ffffff",
                );
                canvas.inked((x + 2.0 * CELL.0, y + 18.0), &title, SIZE, MUTED);
            }
            Piece::Rows(rows) => {
                for (row, place) in rows.iter().zip(area.rows()) {
                    draw_row(canvas, row, place);
                }
            }
            Piece::Centred(row) => {
                let indent = area.width.saturating_sub(row.width() as u16) / 2;
                draw_row(canvas, &row, Rect { x: area.x + indent, width: area.width - indent, ..area });
            }
            Piece::Large(phrase) => draw_row(canvas, &phrase.into(), area),
            Piece::Chart(figure) => {
                canvas.text((x + CELL.0, y + 22.0), &figure.title, 18.0, INK, Anchor::Start);
                chart::draw_between(canvas, &figure, y + 56.0, y + size.1 - 54.0);
            }
        }
    }
}

fn draw_row(canvas: &mut Canvas, row: &Row, place: Rect) {
    let mut column = usize::from(place.x);
    for phrase in &row.0 {
        let text = first_columns(&phrase.text, usize::from(place.right()).saturating_sub(column));
        let (x, y) = corner(column, place.y);
        let length = CELL.0 * width(text) as f64;
        let (fill, ground) = colours(phrase.ink);
        if let Some(ground) = ground {
            canvas.rectangle((x - 1.0, y + 1.0), (length + 2.0, CELL.1 - 2.0), ground);
        }
        // SVG would close up a run of spaces.
        for piece in text.split_inclusive("  ") {
            if !piece.trim().is_empty() {
                canvas.inked((corner(column, place.y).0, y + 18.5), piece, SIZE, fill);
            }
            column += width(piece);
        }
    }
}

/// Of the letters, and of the ground behind them.
fn colours(ink: Ink) -> (&'static str, Option<&'static str>) {
    match ink {
        Ink::Plain | Ink::Strong | Ink::Verdict(Verdict::Informs) => (INK, None),
        Ink::Muted => (MUTED, None),
        Ink::Faint => (FAINT, None),
        Ink::Accent => ("#005a8c", None),
        Ink::Shared => (INK, Some(SHARED)),
        Ink::Of(role) => (colour(role), None),
        Ink::Underlined(role) => (colour(role), Some("#eeeeee")),
        Ink::Filled(role) | Ink::Lit(role) => ("#ffffff", Some(colour(role))),
        Ink::Verdict(Verdict::Agrees) => ("#007a59", None),
        Ink::Verdict(Verdict::Warns) => ("#c24700", None),
    }
}
