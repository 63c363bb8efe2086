//! A list to choose from: the lessons, or the steps of one.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::boxes;
use super::presenter::Presenter;
use crate::lesson;
use crate::model::param::Direction;
use crate::model::scene::around;
use crate::tui::action::{Action, LessonAction};
use crate::tui::canvas::Canvas;
use crate::words::layout::{Align, clipped, padded};
use crate::words::{Text, text};

pub struct Menu {
    selected: usize,
    /// The names of a lesson's steps. Without any, it lists the lessons.
    steps: Vec<Text>,
}

impl Menu {
    /// Its last entry asks for a file.
    pub fn of_lessons() -> Self {
        Self { selected: 0, steps: Vec::new() }
    }

    pub fn of_steps(presenter: &Presenter) -> Self {
        let name = |step: &lesson::Step| {
            if step.heading.is_some() {
                return match step.reveal {
                    Some(_) => text!("menu-answer", heading = step.name()),
                    None => step.name(),
                };
            }
            let words = step.words(None).into_iter().next().map(|(_, words)| words).unwrap_or_default();
            Text::Joined(vec![step.name(), " · ".into(), words])
        };
        Self { selected: presenter.step, steps: presenter.lesson.steps.iter().map(name).collect() }
    }

    pub fn choose(&mut self, direction: Direction) {
        let count =
            if self.steps.is_empty() { lesson::built_in_names().count() + 1 } else { self.steps.len() };
        self.selected = direction.cycle(self.selected, count);
    }

    pub fn chosen(&self) -> LessonAction {
        self.action(self.selected)
    }

    fn action(&self, place: usize) -> LessonAction {
        if self.steps.is_empty() { LessonAction::Start(place) } else { LessonAction::Jump(place) }
    }

    pub fn render(&self, canvas: &mut Canvas, page: Rect) {
        let theme = canvas.theme;
        let (title, entries): (Text, Vec<String>) = if self.steps.is_empty() {
            let titled =
                |name| padded(name, 12, Align::Left) + &lesson::built_in_title(name, theme.voice.language);
            (
                text!("menu-title"),
                lesson::built_in_names().map(titled).chain([theme.text(text!("menu-file"))]).collect(),
            )
        } else {
            let numbered = |(name, number): (&Text, usize)| {
                let said = theme.voice.language.say(name).replace('\n', " ");
                format!("{number:>2}  {}", theme.text(said))
            };
            (text!("menu-steps"), self.steps.iter().zip(1..).map(numbered).collect())
        };

        let inner = boxes::modal(canvas, title, page.width.min(74), entries.len(), page);
        for (place, mut row) in around(self.selected, entries.len(), inner.height).zip(inner.rows()) {
            let (mark, style) =
                if place == self.selected { ("▸", theme.selected()) } else { (" ", Style::new()) };
            let entry = format!("{mark} {}", entries[place]);
            let line = Line::styled(
                padded(&clipped(&entry, row.width.into()), row.width.into(), Align::Left),
                style,
            );
            canvas.button(line, Action::Lesson(self.action(place)), &mut row);
        }
    }
}
