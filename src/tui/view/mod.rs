//! The app as a picture. Nothing here changes the app.
//!
//! ```text
//! ┌────────────────────────────────────────┐
//! │ tabs, or a lesson's title              │ chrome
//! ├────────────────────────────────────────┤
//! │ overview, pane or walk-through         │ overview, pane, walk
//! │           ┌──────────────┐             │
//! │           │ help, prompt │             │ overlay
//! │           └──────────────┘             │
//! ├────────────────────────────────────────┤
//! │ hints and status, or a step's caption  │ chrome, lesson
//! └────────────────────────────────────────┘
//! ```

mod chrome;
mod form;
mod key_figure;
mod lesson;
mod overlay;
mod overview;
mod pane;
mod walk;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::action::Action;
use super::app::{App, Page, Painted};
use super::theme::Theme;
use super::widgets::prose;

const SMALLEST: (u16, u16) = (60, 20);

/// From this size up, a pane has its form at the side and two views at once.
const WIDE: (u16, u16) = (130, 34);

/// What the parts of the view draw with, and what they report back.
struct Painter<'a> {
    app: &'a App,
    theme: Theme,
    buffer: &'a mut Buffer,
    painted: Painted,
    /// Where each field was drawn, so that a prompt or a refusal can stand beside it.
    fields: Vec<(&'static str, Rect)>,
    caret: Option<Position>,
}

pub fn draw(frame: &mut Frame, app: &App) -> Painted {
    let (area, theme) = (frame.area(), app.theme);
    let mut brush = Painter {
        app,
        theme,
        buffer: frame.buffer_mut(),
        painted: Painted::default(),
        fields: Vec::new(),
        caret: None,
    };
    brush.buffer.set_style(area, theme.plain());
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        let text = format!(
            "sketchscope needs {}x{}, and is at its best from 80x24. This is {}x{}.",
            SMALLEST.0, SMALLEST.1, area.width, area.height
        );
        brush.lines(prose::lines(&text, area.width, theme.plain(), theme), area);
    } else {
        brush.screen(area);
    }
    theme.finish(brush.buffer);
    let Painter { painted, caret, .. } = brush;
    if let Some(caret) = caret {
        frame.set_cursor_position(caret);
    }
    painted
}

impl Painter<'_> {
    fn screen(&mut self, area: Rect) {
        let [top, middle, bottom] = area.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        if let Some(step) = self.app.lesson_step() {
            self.lesson_header(top);
            self.lesson(step, middle.union(bottom));
        } else {
            self.tabs(top);
            match &self.app.page {
                Page::Overview => self.overview(middle),
                Page::Pane(pane) => self.pane(pane, middle, area.width >= WIDE.0 && area.height >= WIDE.1),
                Page::Walk(walk, _) => self.walk(walk, middle),
            }
            self.footer(bottom);
        }
        self.overlays(middle);
    }

    fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    fn lines(&mut self, lines: Vec<Line>, area: Rect) {
        self.put(Text::from(lines), area);
    }

    /// Draws a line that can be clicked at the start of `row`, and takes its width off the row.
    fn button(&mut self, line: Line, action: Action, row: &mut Rect) -> Rect {
        let area = Rect { width: row.width.min(line.width() as u16), ..*row };
        self.put(line, area);
        self.painted.targets.push((area, action));
        (row.x, row.width) = (area.right(), row.width - area.width);
        area
    }
}
