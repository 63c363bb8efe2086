//! The ways to send a picture, and the commands of the two that carry a PNG file.

use std::io::{self, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::layout::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Sixel,
    Kitty,
    Iterm2,
}

impl Protocol {
    /// Kitty keeps pictures apart from the text. The others lose them when their cells are written.
    pub fn delete(self, out: &mut impl Write, area: Rect) -> io::Result<()> {
        match self {
            Self::Kitty => write!(out, "\x1b_Ga=d,d=I,i={},q=2\x1b\\", kitty_id(area)),
            Self::Sixel | Self::Iterm2 => Ok(()),
        }
    }
}

/// No two plots start in the same cell.
fn kitty_id(area: Rect) -> u32 {
    (u32::from(area.y) << 16 | u32::from(area.x)) + 1
}

pub fn write_kitty(out: &mut Vec<u8>, png: &[u8], area: Rect) -> io::Result<()> {
    // It makes 4,096 characters, the most that one command may carry.
    const CHUNK: usize = 3072;
    queue!(out, MoveTo(area.x, area.y))?;
    let mut chunks = png.chunks(CHUNK).peekable();
    // Show a PNG file over these cells, and leave the cursor where it is.
    let mut keys = format!("a=T,f=100,i={},c={},r={},C=1,", kitty_id(area), area.width, area.height);
    while let Some(chunk) = chunks.next() {
        let has_more = u8::from(chunks.peek().is_some());
        // With q=2 the terminal sends no reply, which would be taken for keys.
        write!(out, "\x1b_G{keys}q=2,m={has_more};{}\x1b\\", BASE64_STANDARD.encode(chunk))?;
        keys.clear();
    }
    Ok(())
}

pub fn write_iterm2(out: &mut Vec<u8>, png: &[u8], area: Rect) -> io::Result<()> {
    queue!(out, MoveTo(area.x, area.y))?;
    let Rect { width, height, .. } = area;
    write!(out, "\x1b]1337;File=inline=1;size={};width={width};height={height};", png.len())?;
    write!(out, "preserveAspectRatio=0:{}\x07", BASE64_STANDARD.encode(png))
}
