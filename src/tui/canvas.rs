//! What the components draw with, and what they report back about where they drew.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::action::Action;
use super::theme::Theme;
use super::widgets::{FigureView, Inset, Scrolled};
use crate::model::param::Spec;

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    pub painted: Painted,
}

/// What a frame learned of the layout, which the mouse, scrolling and prompts need.
#[derive(Default)]
pub struct Painted {
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Action)>,
    pub scrolled: Scrolled,
    /// Where each field was drawn, so that a prompt or a refusal can stand beside it.
    pub fields: Vec<(&'static Spec, Rect)>,
    pub caret: Option<Position>,
    /// The plots that nothing lies over.
    pub insets: Vec<Inset>,
}

impl Painted {
    pub fn target(&self, at: Position) -> Option<Action> {
        self.targets.iter().rfind(|(area, _)| area.contains(at)).map(|&(_, action)| action)
    }

    pub fn field(&self, spec: &Spec) -> Option<Rect> {
        self.fields.iter().find(|(other, _)| *other == spec).map(|&(_, area)| area)
    }
}

impl Canvas<'_> {
    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn lines(&mut self, lines: Vec<Line>, area: Rect) {
        self.put(Text::from(lines), area);
    }

    pub fn on_click(&mut self, area: Rect, action: Action) {
        self.painted.targets.push((area, action));
    }

    /// Draws a line that can be clicked at the start of `row`, and takes its width off the row.
    pub fn button(&mut self, line: Line, action: Action, row: &mut Rect) -> Rect {
        let area = Rect { width: row.width.min(line.width() as u16), ..*row };
        self.put(line, area);
        self.on_click(area, action);
        row.x = area.right();
        row.width -= area.width;
        area
    }

    pub fn figure(&mut self, figure: FigureView, area: Rect) {
        let drawn = figure.draw(area, self.buffer);
        self.painted.scrolled = drawn.scrolled;
        self.painted.insets.extend(drawn.inset);
    }

    /// Notes that something is drawn over an area, where a picture would hide it.
    pub fn cover(&mut self, area: Rect) {
        self.painted.insets.retain(|inset| !inset.with_axes().intersects(area));
    }

    pub fn dim_if(&mut self, is_dimmed: bool, area: Rect) {
        if is_dimmed {
            self.theme.dim(area, self.buffer);
            for inset in self.painted.insets.iter_mut().filter(|inset| inset.area.intersects(area)) {
                inset.is_dimmed = true;
            }
        }
    }
}
