//! From what terminals send to what the user meant.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use crate::model::param::Direction;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(KeyEvent),
    Paste(String),
    Click(Position),
    /// `Next` is rolling towards the user.
    Wheel(Position, Direction),
    Resize,
}

#[derive(Default)]
pub struct Translator {
    /// Inside a late answer to the colour query, `ESC ] 11;rgb:… BEL`, which arrives as keys.
    in_answer: bool,
    /// How much has come of a late answer with the terminal's name, `ESC P >|… ESC \`.
    name_length: Option<usize>,
}

impl Translator {
    pub fn translate(&mut self, event: Event) -> Option<Input> {
        match event {
            // Windows also reports releases.
            Event::Key(key) if key.kind != KeyEventKind::Release => self.key(key).map(Input::Key),
            Event::Paste(text) => Some(Input::Paste(text)),
            Event::Resize(..) => Some(Input::Resize),
            Event::Mouse(mouse) => {
                let at = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Some(Input::Click(at)),
                    MouseEventKind::ScrollDown => Some(Input::Wheel(at, Direction::Next)),
                    MouseEventKind::ScrollUp => Some(Input::Wheel(at, Direction::Previous)),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn key(&mut self, key: KeyEvent) -> Option<KeyEvent> {
        const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);
        let was_in_answer = std::mem::take(&mut self.in_answer);
        let name_length = self.name_length.take();
        match (key.code, key.modifiers - KeyModifiers::SHIFT) {
            (KeyCode::Char('P'), KeyModifiers::ALT) => self.name_length = Some(0),
            (KeyCode::Char(c), KeyModifiers::NONE)
                if name_length.is_some_and(|length| length > 0 || c == '>') =>
            {
                self.name_length = name_length.map(|length| length + 1);
            }
            (KeyCode::Char(']'), KeyModifiers::ALT) => self.in_answer = true,
            (KeyCode::Char(c), KeyModifiers::NONE)
                if was_in_answer && (c.is_ascii_hexdigit() || "rg:;/".contains(c)) =>
            {
                self.in_answer = true;
            }
            (KeyCode::Char('g'), KeyModifiers::CONTROL) | (KeyCode::Char('\\'), KeyModifiers::ALT)
                if was_in_answer || name_length.is_some() => {}
            (code @ KeyCode::Char(_), ALT_GR) => return Some(code.into()),
            (code, modifiers) => return Some(KeyEvent::new(code, modifiers)),
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_key_acts_once_and_altgr_types() {
        let mut translator = Translator::default();
        let at = KeyEvent::new(KeyCode::Char('@'), KeyModifiers::CONTROL | KeyModifiers::ALT);
        assert_eq!(translator.translate(Event::Key(at)), Some(Input::Key(KeyCode::Char('@').into())));
        assert_eq!(translator.translate(Event::Key(KeyEvent { kind: KeyEventKind::Release, ..at })), None);
    }
}
