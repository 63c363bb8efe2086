//! What a terminal said about itself.

use crossterm::event::KeyEvent;
use ratatui::layout::Size;
use terminal_colorsaurus::Color;

use crate::tui::theme::Palette;

#[derive(Debug, Default)]
pub struct Answers {
    pub background: Option<Color>,
    /// In lower case, with its version.
    pub name: String,
    /// In pixels.
    pub cell: Option<Size>,
    pub has_sixel: bool,
    pub sixel_colours: Option<usize>,
    /// The keys that the user pressed meanwhile.
    pub typed: Vec<KeyEvent>,
    #[cfg(unix)]
    pub are_complete: bool,
}

impl Answers {
    /// A terminal that is slow to tell its background is taken for dark.
    pub fn palette(&self) -> Palette {
        match &self.background {
            Some(colour) if colour.perceived_lightness() > 0.5 => Palette::Light,
            _ => Palette::Dark,
        }
    }
}
