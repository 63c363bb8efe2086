//! The thread that paints and encodes. It always takes the newest order, so none queue up.

use std::io;
use std::sync::mpsc::{Receiver, Sender, channel};

use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

use super::paint::{paint, underlay};
use super::protocol::{Protocol, write_iterm2, write_kitty};
use super::quantise::quantise;
use super::support::Support;
use super::{colours, png, sixel};
use crate::tui::theme::Theme;
use crate::tui::widgets::Inset;

/// All that decides how a picture looks.
#[derive(Clone)]
pub struct Subject {
    pub inset: Inset,
    /// The cells of its labels.
    pub words: Vec<(Position, Cell)>,
    pub theme: Theme,
    /// In pixels.
    pub cell: Size,
}

impl Subject {
    /// Whether a picture of the one can stand in for the other until that is painted.
    pub fn has_place_of(&self, other: &Self) -> bool {
        self.inset.area == other.inset.area
            && self.cell == other.cell
            && self.theme.palette == other.theme.palette
    }
}

impl PartialEq for Subject {
    fn eq(&self, other: &Self) -> bool {
        self.has_place_of(other) && self.inset == other.inset && self.words == other.words
    }
}

pub struct Picture {
    pub subject: Subject,
    /// What makes the terminal show it.
    pub commands: Vec<u8>,
}

pub struct Studio {
    orders: Sender<Vec<Subject>>,
    pictures: Receiver<Picture>,
}

impl Studio {
    pub fn spawn(support: Support, announce: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (orders, inbox) = channel::<Vec<Subject>>();
        let (outbox, pictures) = channel();
        std::thread::Builder::new().spawn(move || {
            while let Ok(next) = inbox.recv() {
                for subject in inbox.try_iter().last().unwrap_or(next) {
                    let mut commands = Vec::new();
                    if encode(&mut commands, &subject, &support).is_ok() {
                        let _ = outbox.send(Picture { subject, commands });
                    }
                }
                announce();
            }
        })?;
        Ok(Self { orders, pictures })
    }

    /// It replaces any order that has not been started.
    pub fn order(&self, order: Vec<Subject>) {
        let _ = self.orders.send(order);
    }

    /// The pictures finished since the last call, oldest first.
    pub fn collect(&self) -> Vec<Picture> {
        self.pictures.try_iter().collect()
    }
}

fn encode(out: &mut Vec<u8>, subject: &Subject, support: &Support) -> io::Result<()> {
    let Some(mut pixmap) = paint(&subject.inset, subject.cell, subject.theme) else { return Ok(()) };
    let area = subject.inset.with_axes();
    let background = colours::rgb(subject.theme.background());
    match support.protocol {
        Protocol::Sixel => {
            let background = background.unwrap_or(support.background);
            sixel::write(out, &quantise(&pixmap, background, support.sixel_colours), area, subject.cell)
        }
        Protocol::Kitty => write_kitty(out, &png::encode(&pixmap)?, area),
        Protocol::Iterm2 => {
            // It takes the place of its cells, so the terminal's own background would show through.
            if let Some(background) = background {
                underlay(&mut pixmap, background);
            }
            write_iterm2(out, &png::encode(&pixmap)?, area)
        }
    }
}
