//! Styles, named by their role. The colours are the nearest to Okabe and Ito's colour-blind-safe
//! set among the 256 that every terminal has, so no true colour is needed.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use crate::model::outcome::{Basis, Role, Verdict};
use crate::model::scene::Ink;
use crate::words::symbols::{MARK, Symbols, ascii, verbatim};
use crate::words::width::steady;
use crate::words::{Text, Voice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    Dark,
    Light,
    Mono,
}

impl Palette {
    pub const ALL: [(Self, &str); 3] = [(Self::Dark, "dark"), (Self::Light, "light"), (Self::Mono, "mono")];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|(_, other)| other.eq_ignore_ascii_case(name)).map(|(palette, _)| palette)
    }

    #[must_use]
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()].0
    }

    /// The one that `NO_COLOR` calls for.
    pub fn of_environment() -> Option<Self> {
        std::env::var_os("NO_COLOR").filter(|value| !value.is_empty()).map(|_| Self::Mono)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub palette: Palette,
    pub voice: Voice,
    /// Whether the terminal paints plots in pixels.
    pub has_pixels: bool,
}

impl Theme {
    fn colour(self, dark: u8, light: u8) -> Color {
        match self.palette {
            Palette::Dark => Color::Indexed(dark),
            Palette::Light => Color::Indexed(light),
            Palette::Mono => Color::Reset,
        }
    }

    fn ink(self, dark: u8, light: u8) -> Style {
        Style::new().fg(self.colour(dark, light))
    }

    /// What stands in for colour when there is none.
    fn if_mono(self, modifier: Modifier) -> Modifier {
        if self.palette == Palette::Mono { modifier } else { Modifier::empty() }
    }

    pub fn background(self) -> Color {
        self.colour(233, 231)
    }

    pub fn plain(self) -> Style {
        self.ink(253, 235).bg(self.background())
    }

    pub fn strong(self) -> Style {
        self.ink(231, 16).bold()
    }

    pub fn muted(self) -> Style {
        self.ink(247, 241)
    }

    pub fn faint(self) -> Style {
        self.ink(240, 249)
    }

    pub fn accent(self) -> Style {
        self.ink(147, 55).bold()
    }

    pub fn selected(self) -> Style {
        self.strong().bg(self.colour(238, 189)).add_modifier(self.if_mono(Modifier::REVERSED))
    }

    /// Whatever two sets have in common. Where there is no colour, it is underlined.
    pub fn shared(self) -> Style {
        self.ink(117, 24).bold().add_modifier(self.if_mono(Modifier::UNDERLINED))
    }

    /// What only one of two documents has.
    pub fn differing(self) -> Style {
        self.ink(230, 16).bg(self.colour(94, 222)).add_modifier(self.if_mono(Modifier::REVERSED))
    }

    pub fn inverse(self, role: Role) -> Style {
        self.ink(16, 231)
            .bg(self.role(role).fg.unwrap_or_default())
            .add_modifier(self.if_mono(Modifier::REVERSED))
    }

    pub fn role(self, role: Role) -> Style {
        match role {
            Role::Measured(number) => {
                [self.ink(75, 25), self.ink(79, 29), self.ink(218, 126), self.ink(159, 31)][number % 4]
            }
            Role::Theory => self.ink(214, 130),
            Role::Pinned(number) => [self.ink(177, 91), self.ink(186, 58), self.ink(250, 239)][number % 3],
            Role::Chosen => self.strong(),
            Role::Guide => self.muted(),
        }
    }

    /// The ground of a shaded area.
    pub fn shade(self, role: Role) -> Style {
        Style::new().bg(if role == Role::Theory { self.colour(235, 230) } else { self.colour(234, 255) })
    }

    pub fn basis(self, basis: Basis) -> Style {
        match basis {
            Basis::Given => self.muted(),
            Basis::Measured => self.role(Role::Measured(0)),
            Basis::Theory => self.role(Role::Theory),
        }
    }

    pub fn verdict(self, verdict: Verdict) -> Style {
        match verdict {
            Verdict::Agrees => self.ink(79, 29).bold(),
            Verdict::Warns => self.ink(210, 160).bold(),
            Verdict::Informs => self.muted(),
        }
    }

    pub fn error(self) -> Style {
        self.verdict(Verdict::Warns)
    }

    pub fn inked(self, ink: Ink) -> Style {
        match ink {
            Ink::Plain => Style::new(),
            Ink::Strong => self.strong(),
            Ink::Muted => self.muted(),
            Ink::Faint => self.faint(),
            Ink::Accent => self.accent(),
            Ink::Shared => self.shared(),
            Ink::Of(role) => self.role(role),
            Ink::Underlined(role) => self.role(role).underlined(),
            Ink::Filled(role) => self.inverse(role),
            Ink::Lit(role) => self.inverse(role).bold(),
            Ink::Verdict(verdict) => self.verdict(verdict),
        }
    }

    /// A key, and what it does.
    pub fn hint(self, key: &str, word: impl Into<Text>) -> Line<'static> {
        Line::from(vec![self.span(format!(" {key}"), self.accent()), self.padded(word, self.muted())])
    }

    pub fn is_ascii(self) -> bool {
        self.voice.symbols == Symbols::Ascii
    }

    pub fn text(self, text: impl Into<Text>) -> String {
        self.voice.shown(text)
    }

    /// What stands in for `text` when all of it is the user's.
    pub fn users_text(self) -> fn(&str) -> Cow<str> {
        if self.is_ascii() { |text| verbatim(&steady(text)).into() } else { steady }
    }

    pub fn span(self, text: impl Into<Text>, style: Style) -> Span<'static> {
        Span::styled(self.text(text), style)
    }

    /// With a space on either side.
    pub fn padded(self, text: impl Into<Text>, style: Style) -> Span<'static> {
        Span::styled(format!(" {} ", self.text(text)), style)
    }

    pub fn frame(self, title: impl Into<Text>) -> Block<'static> {
        let block = Block::bordered().border_type(BorderType::Rounded).border_style(self.faint());
        let title = title.into();
        if title.is_empty() { block } else { block.title(self.padded(title, self.strong())) }
    }

    /// Greys out a result that is being replaced.
    pub fn dim(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(
            area,
            self.ink(242, 247).bg(self.background()).not_bold().add_modifier(self.if_mono(Modifier::DIM)),
        );
    }

    /// Under `--ascii`, replaces what the widgets drew: borders, markers and braille.
    pub fn finish(self, buffer: &mut Buffer) {
        for cell in buffer.content.iter_mut().filter(|cell| self.is_ascii() && !cell.symbol().is_ascii()) {
            let ours = cell.symbol().chars().next().filter(|_| !cell.symbol().contains(MARK));
            if let Some(plain) =
                ours.map(|symbol| ascii(&symbol.to_string())).filter(|plain| plain.is_ascii())
            {
                cell.set_symbol(plain.trim_start_matches('^').get(..1).unwrap_or("^"));
            }
        }
    }
}
