//! The theme's colours as red, green and blue.

use ratatui::style::Color;

use crate::model::outcome::Role;
use crate::tui::theme::Theme;

pub type Rgb = [u8; 3];

/// It shows on any background, so it serves a theme without colours.
const GREY: Rgb = [138; 3];

pub fn of_role(role: Role, theme: Theme) -> Rgb {
    theme.role(role).fg.and_then(rgb).unwrap_or(GREY)
}

pub fn of_axes(theme: Theme) -> Rgb {
    theme.faint().fg.and_then(rgb).unwrap_or(GREY)
}

/// The 256 colours end with a cube of 6×6×6 and a ramp of 24 greys. The rest are the user's to define.
pub fn rgb(colour: Color) -> Option<Rgb> {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    match colour {
        Color::Indexed(index @ 16..232) => {
            let place = usize::from(index - 16);
            Some([place / 36, place / 6 % 6, place % 6].map(|level| LEVELS[level]))
        }
        Color::Indexed(index @ 232..) => Some([8 + 10 * (index - 232); 3]),
        _ => None,
    }
}
