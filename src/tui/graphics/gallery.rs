//! The pictures on the screen, kept in step with each frame.
//!
//! Ratatui is given blank cells wherever a picture belongs, so it never writes over one. To take a
//! picture down is to make those cells as blank as ratatui believes them to be.

use std::io::{self, Write};

use crossterm::cursor::{RestorePosition, SavePosition};
use crossterm::queue;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::layout::{Position, Rect};

use super::studio::{Picture, Studio, Subject};
use super::support::Support;
use crate::tui::theme::Theme;
use crate::tui::widgets::Inset;

/// What to write on either side of a frame's cells.
#[derive(Default)]
pub struct PictureCommands {
    pub before_cells: Vec<u8>,
    pub after_cells: Vec<u8>,
}

pub struct Gallery {
    support: Support,
    studio: Studio,
    screen: Rect,
    shown: Vec<Subject>,
    ordered: Vec<Subject>,
}

impl Gallery {
    /// `announce` is called when there are new pictures, which the next frame then shows.
    pub fn spawn(support: Support, announce: impl Fn() + Send + 'static) -> io::Result<Self> {
        let studio = Studio::spawn(support, announce)?;
        Ok(Self { support, studio, screen: Rect::ZERO, shown: Vec::new(), ordered: Vec::new() })
    }

    pub fn suits(&self, theme: Theme) -> bool {
        self.support.suits(theme)
    }

    /// Takes the plots out of a frame, and says how to show them as pictures. Until a plot is
    /// painted, the last picture in its place stays.
    pub fn update(
        &mut self,
        insets: &[Inset],
        theme: Theme,
        buffer: &mut Buffer,
    ) -> io::Result<PictureCommands> {
        let mut changes = PictureCommands::default();
        if buffer.area != self.screen {
            // Ratatui has cleared the screen.
            self.screen = buffer.area;
            self.forget(&mut changes.before_cells)?;
        }
        let wanted = if theme.has_pixels { self.take_subjects(insets, theme, buffer) } else { Vec::new() };
        let arrivals = self.arrivals(&wanted);
        for old in std::mem::take(&mut self.shown) {
            let is_replaced = arrivals.iter().any(|picture| picture.subject.has_place_of(&old));
            if is_replaced || !wanted.iter().any(|subject| subject.has_place_of(&old)) {
                self.take_down(&old, &mut changes.before_cells)?;
            } else {
                self.shown.push(old);
            }
        }
        for picture in arrivals {
            hang(&picture, buffer, &mut changes.after_cells)?;
            self.shown.push(picture.subject);
        }
        self.order_missing(wanted);
        Ok(changes)
    }

    /// For when every cell is cleared anyway.
    pub fn forget(&mut self, out: &mut impl Write) -> io::Result<()> {
        self.shown.drain(..).try_for_each(|old| self.support.protocol.delete(out, old.inset.with_axes()))
    }

    fn take_subjects(&self, insets: &[Inset], theme: Theme, buffer: &mut Buffer) -> Vec<Subject> {
        let cell = self.support.cell();
        let mut subjects = Vec::new();
        for inset in insets {
            let words = inset.labels.iter().flat_map(|&label| cells_of(label, buffer)).collect();
            let blank = blank(theme);
            for position in inset.with_axes().intersection(buffer.area).positions() {
                buffer[position] = blank.clone();
            }
            subjects.push(Subject { inset: inset.clone(), words, theme, cell });
        }
        subjects
    }

    /// The newest picture for each place that needs one. It may be behind already, as it is while a
    /// key is held, but it is nearer than the one on show.
    fn arrivals(&mut self, wanted: &[Subject]) -> Vec<Picture> {
        let mut finished = self.studio.collect();
        self.ordered.retain(|subject| finished.iter().all(|picture| picture.subject != *subject));
        let mut arrivals = Vec::new();
        for subject in wanted.iter().filter(|subject| !self.shown.contains(subject)) {
            if let Some(place) = finished.iter().rposition(|picture| picture.subject.has_place_of(subject)) {
                arrivals.push(finished.remove(place));
            }
        }
        arrivals
    }

    fn take_down(&self, old: &Subject, out: &mut Vec<u8>) -> io::Result<()> {
        self.support.protocol.delete(out, old.inset.with_axes())?;
        let blank = blank(old.theme);
        CrosstermBackend::new(out).draw(old.inset.with_axes().positions().map(|at| (at.x, at.y, &blank)))
    }

    fn order_missing(&mut self, mut wanted: Vec<Subject>) {
        wanted.retain(|subject| !self.shown.contains(subject));
        if wanted != self.ordered {
            self.studio.order(wanted.clone());
            self.ordered = wanted;
        }
    }
}

fn blank(theme: Theme) -> Cell {
    let mut cell = Cell::EMPTY;
    cell.set_style(theme.plain());
    cell
}

/// Without those that a wide character covers.
fn cells_of(label: Rect, buffer: &Buffer) -> Vec<(Position, Cell)> {
    let mut cells = Vec::new();
    let mut at = label.as_position();
    while let Some(cell) = buffer.cell(at).filter(|_| at.x < label.right()) {
        cells.push((at, cell.clone()));
        at.x += cell.cell_width().max(1);
    }
    cells
}

/// The words come last, as some terminals clear the cells under a picture. Konsole clears the
/// column after it too.
fn hang(picture: &Picture, buffer: &Buffer, out: &mut Vec<u8>) -> io::Result<()> {
    queue!(out, SavePosition)?;
    out.extend(&picture.commands);
    let words = picture.subject.words.iter().map(|(at, cell)| (at.x, at.y, cell));
    let area = picture.subject.inset.with_axes();
    let beside = area.rows().filter_map(|row| Some((row.right(), row.y, buffer.cell((row.right(), row.y))?)));
    CrosstermBackend::new(&mut *out).draw(words.chain(beside))?;
    queue!(out, RestorePosition)
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;

    #[test]
    fn a_label_keeps_its_wide_characters_whole() {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 10, 1));
        buffer.set_string(2, 0, "3 段x", Style::new());
        let cells = cells_of(Rect::new(2, 0, 5, 1), &buffer);
        let cells: Vec<_> = cells.iter().map(|(at, cell)| (at.x, cell.symbol())).collect();
        assert_eq!(cells, [(2, "3"), (3, " "), (4, "段"), (6, "x")]);
    }
}
