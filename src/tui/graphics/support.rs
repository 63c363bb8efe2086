//! Whether this terminal gets pictures, and of which kind.

use std::env;

use ratatui::layout::Size;

use super::colours::Rgb;
use super::protocol::Protocol;
use crate::tui::query::Answers;
use crate::tui::theme::{Palette, Theme};

/// What the user asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Graphics {
    #[default]
    Auto,
    Off,
    Always(Protocol),
}

impl Graphics {
    pub const ALL: [(Self, &str); 5] = [
        (Self::Auto, "auto"),
        (Self::Off, "off"),
        (Self::Always(Protocol::Sixel), "sixel"),
        (Self::Always(Protocol::Kitty), "kitty"),
        (Self::Always(Protocol::Iterm2), "iterm2"),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|(_, other)| other.eq_ignore_ascii_case(name)).map(|(choice, _)| choice)
    }

    /// Terminals with pictures give their size in pixels, except that of Windows. So no other is
    /// asked, or waited for.
    pub fn is_worth_asking_about(self) -> bool {
        match self {
            Self::Auto => {
                !is_multiplexed() && (window_cell().is_some() || env::var_os("WT_SESSION").is_some())
            }
            Self::Off => false,
            Self::Always(_) => true,
        }
    }
}

/// Pictures that pass through tmux or screen spill over their splits.
fn is_multiplexed() -> bool {
    let term = env::var("TERM").unwrap_or_default();
    ["tmux", "screen"].iter().any(|name| term.starts_with(name))
        || ["TMUX", "STY", "ZELLIJ"].iter().any(|variable| env::var_os(variable).is_some())
}

#[derive(Clone, Copy, Debug)]
pub struct Support {
    pub protocol: Protocol,
    pub sixel_colours: usize,
    /// What lies behind a theme that has no background of its own.
    pub background: Rgb,
    cell: Size,
    is_forced: bool,
}

impl Support {
    pub fn new(graphics: Graphics, answers: &Answers) -> Option<Self> {
        const USUAL_CELL: Size = Size::new(10, 20);
        let cell = window_cell().or(answers.cell.filter(is_plausible));
        let (protocol, cell) = match graphics {
            Graphics::Auto if graphics.is_worth_asking_about() => (best_protocol(answers)?, cell?),
            Graphics::Auto | Graphics::Off => return None,
            Graphics::Always(protocol) => (protocol, cell.unwrap_or(USUAL_CELL)),
        };
        Some(Self {
            protocol,
            sixel_colours: answers.sixel_colours.unwrap_or(256),
            background: answers.background.as_ref().map_or([0; 3], |colour| colour.scale_to_8bit().into()),
            cell,
            is_forced: graphics != Graphics::Auto,
        })
    }

    /// Whoever turns off colours or symbols wants plain characters, unless they name a protocol.
    pub fn suits(&self, theme: Theme) -> bool {
        self.is_forced || (theme.palette != Palette::Mono && !theme.is_ascii())
    }

    /// The pixels of a cell just now, as the font may have been zoomed.
    pub fn cell(&self) -> Size {
        window_cell().unwrap_or(self.cell)
    }
}

fn best_protocol(answers: &Answers) -> Option<Protocol> {
    // Kitty and Ghostty are also known by `TERM`, should they be slow to answer.
    let term = env::var("TERM").unwrap_or_default();
    let own_name = if answers.name.is_empty() { term.trim_start_matches("xterm-") } else { &answers.name };
    let is_any_of = |names: [&str; 2]| names.iter().any(|name| own_name.starts_with(name));
    if is_any_of(["kitty", "ghostty"]) {
        Some(Protocol::Kitty)
    } else if is_any_of(["iterm2", "wezterm"]) {
        Some(Protocol::Iterm2)
    } else if is_any_of(["tmux", "zellij"]) {
        None
    } else {
        answers.has_sixel.then_some(Protocol::Sixel)
    }
}

fn window_cell() -> Option<Size> {
    let window = crossterm::terminal::window_size().ok()?;
    let cell = Size::new(window.width.checked_div(window.columns)?, window.height.checked_div(window.rows)?);
    Some(cell).filter(is_plausible)
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "it is a filter")]
fn is_plausible(cell: &Size) -> bool {
    (2..=128).contains(&cell.width) && (4..=256).contains(&cell.height)
}
