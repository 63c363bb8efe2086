//! Telling the terminal's answers from the keys that were typed among them.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::layout::Size;
use terminal_colorsaurus::Color;

use super::answers::Answers;

pub fn answers(mut received: &str) -> Answers {
    let mut answers = Answers::default();
    while let Some(first) = received.chars().next() {
        received = if let Some(rest) = received.strip_prefix("\x1b]11;") {
            let (colour, rest) = split_string(rest);
            answers.background = parse_colour(colour);
            rest
        } else if let Some(rest) = received.strip_prefix("\x1bP>|") {
            let (name, rest) = split_string(rest);
            answers.name = name.to_lowercase();
            rest
        } else if let Some(rest) = received.strip_prefix("\x1b[").or(received.strip_prefix("\x1bO")) {
            let Some(end) = rest.find(|c| ('@'..='~').contains(&c)) else { break };
            control_sequence(&rest[..end], &rest[end..=end], &mut answers);
            &rest[end + 1..]
        } else {
            answers.typed.push(key(first));
            &received[first.len_utf8()..]
        };
    }
    answers
}

/// The text up to either of the marks that end a string, and what follows the mark.
fn split_string(text: &str) -> (&str, &str) {
    let (string, rest) = text.split_at(text.find(['\x07', '\x1b']).unwrap_or(text.len()));
    (string, rest.strip_prefix('\x07').or(rest.strip_prefix("\x1b\\")).unwrap_or(rest))
}

/// `rgb:1c1c/5d5d/4e4e`, with one to four digits to a channel.
fn parse_colour(text: &str) -> Option<Color> {
    let mut channels = text.split_once(':')?.1.split('/');
    let mut channel = || u16::from_str_radix(channels.next()?.repeat(4).get(..4)?, 16).ok();
    Some(Color::rgb(channel()?, channel()?, channel()?))
}

fn control_sequence(parameters: &str, last: &str, answers: &mut Answers) {
    const SIXEL: u16 = 4;
    let numbers: Vec<u16> =
        parameters.trim_start_matches('?').split(';').filter_map(|number| number.parse().ok()).collect();
    match (last, &numbers[..]) {
        ("c", [_model, features @ ..]) => {
            answers.has_sixel = features.contains(&SIXEL);
            answers.are_complete = true;
        }
        ("t", &[6, height, width]) => answers.cell = Some(Size::new(width, height)),
        ("S", &[1, 0, colours]) => answers.sixel_colours = Some(colours.into()),
        _ => answers.typed.extend(special_key(last, &numbers).map(KeyEvent::from)),
    }
}

fn special_key(last: &str, numbers: &[u16]) -> Option<KeyCode> {
    Some(match (last, numbers) {
        ("A", _) => KeyCode::Up,
        ("B", _) => KeyCode::Down,
        ("C", _) => KeyCode::Right,
        ("D", _) => KeyCode::Left,
        ("Z", _) => KeyCode::BackTab,
        ("H", _) | ("~", [1 | 7]) => KeyCode::Home,
        ("F", _) | ("~", [4 | 8]) => KeyCode::End,
        ("~", [3]) => KeyCode::Delete,
        ("~", [5]) => KeyCode::PageUp,
        ("~", [6]) => KeyCode::PageDown,
        _ => return None,
    })
}

fn key(typed: char) -> KeyEvent {
    match typed {
        '\r' | '\n' => KeyCode::Enter.into(),
        '\t' => KeyCode::Tab.into(),
        '\x1b' => KeyCode::Esc.into(),
        '\x7f' => KeyCode::Backspace.into(),
        '\x01'..='\x1a' => {
            KeyEvent::new(KeyCode::Char(char::from(typed as u8 - 1 + b'a')), KeyModifiers::CONTROL)
        }
        _ => KeyCode::Char(typed).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::theme::Palette;

    #[test]
    fn keys_among_the_answers_are_kept_in_order() {
        let answers = answers(
            "2\x1b]11;rgb:ff/ff/ff\x1b\\\x1b[C\x1bP>|XTerm(390)\x1b\\布\x1b[6;22;11t\x1b[?1;0;16S\x1b[6~\x1b[?63;4;6c\r",
        );
        let keys =
            [KeyCode::Char('2'), KeyCode::Right, KeyCode::Char('布'), KeyCode::PageDown, KeyCode::Enter];
        assert_eq!(answers.typed, keys.map(KeyEvent::from));
        assert_eq!((answers.palette(), answers.name.as_str()), (Palette::Light, "xterm(390)"));
        assert_eq!((answers.cell, answers.sixel_colours), (Some(Size::new(11, 22)), Some(16)));
        assert!(answers.has_sixel && answers.are_complete);
    }
}
