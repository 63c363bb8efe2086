//! A lesson as one HTML file: a slide in SVG for each step.

use std::io::{self, Write};

use super::step::{Screen, Step};
use crate::model::KeyFigure;
use crate::model::outcome::Outcome;
use crate::report::spelled;
use crate::report::svg::{Picture, Slide};
use crate::words::{Text, Voice, text};

const STYLE: &str = include_str!("../../assets/deck/deck.css");
const SCRIPT: &str = include_str!("../../assets/deck/deck.js");

pub fn write(title: &str, steps: &[(&Step, Outcome)], voice: Voice, out: &mut dyn Write) -> io::Result<()> {
    let escaped =
        |text: Text| spelled(voice, text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    writeln!(
        out,
        "<!DOCTYPE html>\n<html lang=\"{}\">\n<head>\n<meta charset=\"utf-8\">",
        voice.language.code()
    )?;
    writeln!(out, "<meta name=\"viewport\" content=\"width=device-width\">")?;
    writeln!(
        out,
        "<title>{}</title>\n<style>\n{STYLE}</style>\n</head>\n<body>",
        escaped(Text::user(title))
    )?;
    for (place, (step, outcome)) in steps.iter().enumerate() {
        writeln!(out, "<section>")?;
        slide(title, step, outcome, (place + 1, steps.len())).write(voice.language, out)?;
        if let Some(notes) = &step.notes {
            let notes = voice.language.say(notes.fill(Some(outcome)));
            let lines: Vec<String> = notes.lines().map(|line| escaped(line.into())).collect();
            writeln!(out, "<aside>{}</aside>", lines.join("<br>"))?;
        }
        writeln!(out, "</section>")?;
    }
    let keys = escaped(text!("deck-keys"));
    writeln!(out, "<footer>{keys}</footer>\n<script>\n{SCRIPT}</script>\n</body>\n</html>")
}

fn slide<'a>(title: &'a str, step: &'a Step, outcome: &'a Outcome, number: (usize, usize)) -> Slide<'a> {
    let picture = match &step.screen {
        &Screen::Pane { pane, focus, with_table } => {
            let view = focus.view(pane, &step.session);
            Picture::View { outcome, view, row: focus.row, with_table }
        }
        Screen::Walk(walk) => Picture::Walk(walk),
        Screen::Words { formula } => Picture::Words { formula: formula.as_deref() },
    };
    let key_figure = step.figure.as_ref().map(|(figure, label)| {
        (KeyFigure { figure: figure.fill(Some(outcome)), label: label.fill(Some(outcome)) }, figure.role())
    });
    Slide {
        lesson: title,
        heading: step.heading.as_deref(),
        number,
        picture,
        key_figure,
        words: step.words(Some(outcome)),
    }
}
