//! Typing a line: a value, a file name, a word.

use crossterm::event::{Event, KeyCode, KeyEvent};
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::boxes::{self, EDGES};
pub use super::purpose::Purpose;
use crate::model::param::Direction;
use crate::tui::action::{Action, AppAction};
use crate::tui::canvas::Canvas;
use crate::tui::theme::Theme;
use crate::tui::widgets::prose;
use crate::tui::workspace::Workspace;
use crate::words::layout::clipped;
use crate::words::{Language, Text, text};

const LONGEST: usize = 1000;
const WIDTH: u16 = 56;
const ROOM: u16 = WIDTH - EDGES;

/// How many suggestions are in view.
const LISTED: usize = 5;

pub struct Prompt {
    pub purpose: Purpose,
    pub error: Option<Text>,
    input: Input,
    /// Until a key edits the offered text, typing replaces it.
    is_offer: bool,
    suggestions: Vec<String>,
    language: Language,
}

pub enum Answer {
    NotYet,
    Given,
    Cancelled,
}

impl Prompt {
    pub fn new(purpose: Purpose, language: Language, workspace: &Workspace) -> Self {
        let input = Input::from(purpose.offer(workspace));
        let suggestions = purpose.suggestions("", language, workspace);
        Self { purpose, error: None, input, is_offer: true, suggestions, language }
    }

    pub fn line(&self) -> &str {
        self.input.value()
    }

    pub fn press(&mut self, key: KeyEvent, workspace: &Workspace) -> Answer {
        let was_offer = std::mem::take(&mut self.is_offer);
        self.error = None;
        match key.code {
            KeyCode::Esc => return Answer::Cancelled,
            KeyCode::Enter => return Answer::Given,
            KeyCode::Tab | KeyCode::Down => self.complete(Direction::Next, workspace),
            KeyCode::BackTab | KeyCode::Up => self.complete(Direction::Previous, workspace),
            KeyCode::Char(_) if self.line().len() >= LONGEST && key.modifiers.is_empty() => {}
            code => {
                let edits = matches!(code, KeyCode::Char(_) | KeyCode::Backspace | KeyCode::Delete);
                if was_offer && edits && key.modifiers.is_empty() {
                    self.input.reset();
                }
                self.input.handle_event(&Event::Key(key));
                self.refresh_suggestions(workspace);
            }
        }
        Answer::NotYet
    }

    pub fn paste(&mut self, text: &str, workspace: &Workspace) {
        if std::mem::take(&mut self.is_offer) {
            self.input.reset();
        }
        for c in text.trim().chars().take(LONGEST.saturating_sub(self.line().len())) {
            self.input.handle(InputRequest::InsertChar(if c.is_control() { ' ' } else { c }));
        }
        self.error = None;
        self.refresh_suggestions(workspace);
    }

    fn refresh_suggestions(&mut self, workspace: &Workspace) {
        self.suggestions = self.purpose.suggestions(self.input.value(), self.language, workspace);
    }

    /// The suggestion that has been typed or completed to.
    fn chosen(&self) -> Option<usize> {
        self.suggestions.iter().position(|suggestion| suggestion == self.line())
    }

    fn complete(&mut self, direction: Direction, workspace: &Workspace) {
        let next = match (self.chosen(), direction) {
            (None, Direction::Next) => 0,
            (chosen, _) => direction.cycle(chosen.unwrap_or(0), self.suggestions.len()),
        };
        if let Some(suggestion) = self.suggestions.get(next) {
            self.input = suggestion.as_str().into();
        }
        // The only suggestion may be a folder, which has its own.
        if self.suggestions.len() == 1 {
            self.refresh_suggestions(workspace);
        }
    }

    pub fn render(&self, canvas: &mut Canvas, page: Rect) {
        let theme = canvas.theme;
        let message = match &self.error {
            Some(error) => prose::lines(error, ROOM, theme.error(), theme),
            None => prose::lines(self.purpose.hint(), ROOM, theme.muted(), theme),
        };
        let mut lines = vec![Line::default()];
        lines.extend(prose::cut(message, ROOM, 6, "…", theme));
        lines.extend(self.suggestion_lines(theme));

        let height = lines.len() as u16 + 2;
        let field =
            if let Purpose::Value(_, spec) = self.purpose { canvas.painted.field(spec) } else { None };
        let area = match field {
            Some(field) => boxes::beside(field, WIDTH, height, page),
            None => page.centered(Length(WIDTH), Length(height)),
        };
        canvas.on_click(canvas.buffer.area, Action::App(AppAction::Back));
        let inner = boxes::clear(canvas, self.purpose.title(), area);
        canvas.lines(lines, inner);

        let before_caret: String = self.line().chars().take(self.input.cursor()).collect();
        let (scroll, caret) = scroll_and_caret(&theme.text(Text::user(before_caret)), ROOM - 1);
        let typed = theme
            .span(Text::user(self.line()), if self.is_offer { theme.selected() } else { theme.strong() });
        canvas.put(Paragraph::new(typed).scroll((0, scroll)), Rect { height: 1, ..inner });
        canvas.painted.caret = Some(Position::new(inner.x + caret, inner.y));
    }

    fn suggestion_lines(&self, theme: Theme) -> Vec<Line<'static>> {
        let first = self.chosen().map_or(0, |chosen| (chosen + 1).saturating_sub(LISTED));
        let mut lines = Vec::new();
        for (place, suggestion) in self.suggestions.iter().enumerate().skip(first).take(LISTED) {
            let style = if Some(place) == self.chosen() { theme.strong() } else { Style::new() };
            let shown = theme.text(Text::user(suggestion));
            lines.push(Line::from(vec![
                Span::styled(if place == first { "Tab " } else { "    " }, theme.accent()),
                Span::styled(clipped(&shown, usize::from(ROOM) - 4).into_owned(), style),
            ]));
        }
        if self.suggestions.len() > first + LISTED {
            lines.push(Line::from(vec![Span::raw("    "), theme.span(text!("prompt-more"), theme.muted())]));
        }
        lines
    }
}

/// The columns to hide, in whole characters, so that the caret is within `room`, and its column then.
fn scroll_and_caret(before_caret: &str, room: u16) -> (u16, u16) {
    let mut scroll = 0;
    let mut caret = before_caret.width();
    for character in before_caret.graphemes(true) {
        if caret <= room.into() {
            break;
        }
        scroll += character.width();
        caret = caret.saturating_sub(character.width());
    }
    (scroll.try_into().unwrap_or(u16::MAX), caret as u16)
}
