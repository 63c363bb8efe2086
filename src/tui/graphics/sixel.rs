//! A picture as sixels. It is cut into bands six pixels high, and each band is printed once for
//! each of its colours, with one character for a column of six pixels.

use std::io::{self, Write};
use std::ops::Range;

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::layout::{Rect, Size};

use super::quantise::Indexed;

/// xterm crops any picture that is wider or higher, so a large one goes in tiles.
const LONGEST_SIDE: u16 = 1000;

pub fn write(out: &mut Vec<u8>, image: &Indexed, area: Rect, cell: Size) -> io::Result<()> {
    for (row, ys) in tiles(area.height, cell.height) {
        for (column, xs) in tiles(area.width, cell.width) {
            queue!(out, MoveTo(area.x + column, area.y + row))?;
            write_tile(out, image, &xs, &ys)?;
        }
    }
    Ok(())
}

/// Along one side, the first cell of each tile, and its pixels.
fn tiles(cells: u16, cell_length: u16) -> impl Iterator<Item = (u16, Range<usize>)> {
    let step = LONGEST_SIDE / cell_length;
    let pixel = move |cell: u16| usize::from(cell.min(cells)) * usize::from(cell_length);
    (0..cells).step_by(step.into()).map(move |first| (first, pixel(first)..pixel(first.saturating_add(step))))
}

fn write_tile(out: &mut Vec<u8>, image: &Indexed, xs: &Range<usize>, ys: &Range<usize>) -> io::Result<()> {
    // The 1 before the q leaves unpainted pixels clear, and the two after it make pixels square.
    write!(out, "\x1bP0;1q\"1;1;{};{}", xs.len(), ys.len())?;
    for (number, colour) in image.palette.iter().enumerate() {
        let [red, green, blue] = colour.map(|channel| (u32::from(channel) * 100 + 127) / 255);
        write!(out, "#{number};2;{red};{green};{blue}")?;
    }
    for top in ys.clone().step_by(6) {
        if top > ys.start {
            out.push(b'-');
        }
        let layers = layers(image, xs, top..ys.end.min(top + 6));
        for (number, columns) in layers.iter().enumerate().filter(|(_, columns)| !columns.is_empty()) {
            write!(out, "#{number}")?;
            write_columns(out, columns)?;
            out.push(b'$');
        }
    }
    write!(out, "\x1b\\")
}

/// For each colour, the pixels that it has in each column of a band, as bits, up to its last.
fn layers(image: &Indexed, xs: &Range<usize>, band: Range<usize>) -> Vec<Vec<u8>> {
    let mut layers = vec![Vec::new(); image.palette.len()];
    for (bit, y) in band.enumerate() {
        let row = &image.pixels[y * image.width..][xs.clone()];
        for (x, pixel) in row.iter().enumerate() {
            let Some(colour) = *pixel else { continue };
            let columns = &mut layers[usize::from(colour)];
            if columns.len() <= x {
                columns.resize(x + 1, 0);
            }
            columns[x] |= 1 << bit;
        }
    }
    layers
}

fn write_columns(out: &mut Vec<u8>, columns: &[u8]) -> io::Result<()> {
    for run in columns.chunk_by(|a, b| a == b) {
        let character = b'?' + run[0];
        if run.len() > 3 {
            write!(out, "!{}", run.len())?;
            out.push(character);
        } else {
            out.resize(out.len() + run.len(), character);
        }
    }
    Ok(())
}
