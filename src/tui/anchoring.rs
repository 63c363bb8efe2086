//! Holding each character of a finished frame in its own columns.
//!
//! Ratatui trusts the cursor to move as far as it expects. A terminal with other Unicode tables,
//! which may not know a new emoji at all, would shift the rest of the line.

use std::num::NonZeroU16;

use crossterm::cursor::MoveToColumn;
use ratatui::buffer::{Buffer, CellDiffOption, CellWidth};

use crate::words::width::glyph;

/// Makes each doubtful cell blank its columns, draw itself, and put the cursor after them.
pub fn pin(buffer: &mut Buffer) {
    for row in buffer.content.chunks_mut(usize::from(buffer.area.width).max(1)) {
        let mut x = 0;
        while x < row.len() {
            if is_one_column_everywhere(row[x].symbol()) {
                x += 1;
                continue;
            }
            let room = usize::from(row[x].cell_width()).clamp(1, row.len() - x);
            let (start, end) = (MoveToColumn(x as u16), MoveToColumn((x + room) as u16));
            let pinned = format!("{}{start}{}{end}", " ".repeat(room), glyph(row[x].symbol(), room));
            let width = NonZeroU16::new(room as u16).unwrap_or(NonZeroU16::MIN);
            row[x].set_symbol(&pinned).set_diff_option(CellDiffOption::ForcedWidth(width));
            // These now differ from any cell that takes their place, even a blank, so it gets drawn.
            for covered in &mut row[x + 1..x + room] {
                covered.set_symbol("").set_diff_option(CellDiffOption::Skip);
            }
            x += room;
        }
    }
}

/// ASCII, and the lines, blocks and braille that fill most of a frame.
fn is_one_column_everywhere(symbol: &str) -> bool {
    let mut chars = symbol.chars();
    matches!((chars.next(), chars.next()), (Some(' '..='~' | '─'..='◯' | '\u{2800}'..='\u{28ff}'), None))
}
