//! The list of lessons. Its last entry asks for a file.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::boxes;
use crate::lesson;
use crate::model::param::Direction;
use crate::tui::action::{Action, LessonAction};
use crate::tui::canvas::Canvas;
use crate::words::layout::{Align, padded};
use crate::words::text;

#[derive(Default)]
pub struct Menu {
    pub selected: usize,
}

impl Menu {
    pub fn choose(&mut self, direction: Direction) {
        self.selected = direction.cycle(self.selected, lesson::built_in_names().count() + 1);
    }

    pub fn render(&self, canvas: &mut Canvas, page: Rect) {
        let theme = canvas.theme;
        let titled = |name: &str| (name.to_owned(), lesson::built_in_title(name, theme.voice.language));
        let mut entries: Vec<(String, String)> = lesson::built_in_names().map(titled).collect();
        entries.push((theme.text(text!("menu-file")), String::new()));

        let inner = boxes::modal(canvas, text!("menu-title"), page.width.min(70), entries.len(), page);
        for (place, ((name, title), mut row)) in entries.into_iter().zip(inner.rows()).enumerate() {
            let (mark, style) =
                if place == self.selected { ("▸", theme.selected()) } else { (" ", Style::new()) };
            let entry = format!("{mark} {}{title}", padded(&name, 12, Align::Left));
            let line = Line::styled(padded(&entry, row.width.into(), Align::Left), style);
            canvas.button(line, Action::Lesson(LessonAction::Start(place)), &mut row);
        }
    }
}
