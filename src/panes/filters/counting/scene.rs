//! The bits over the counters, and what each filter says to the words of the set.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::story::{State, Word};
use crate::model::outcome::{Role, Verdict};
use crate::model::scene::{Ink, LARGE, Phrase, Piece, Row, Scene, around, grid, spaced};
use crate::panes::common::commands::Command;
use crate::words::{Text, text};

pub fn stage(state: &State, hashes: u32, area: Rect, scene: &mut Scene) {
    let [top, bottom] = area.layout(&Layout::vertical([Fill(1), Length((area.height / 3).max(6))]));
    let cells = state.bits.len() as u16;
    let inner = scene.frame(text!("counting-size", cells = u32::from(cells), hashes = hashes), top);
    let width = (inner.width / cells).clamp(1, 8);
    let is_large =
        width > LARGE && inner.height >= 2 * LARGE + 10 && state.counters.iter().all(|&count| count < 10);
    let strip = if is_large { LARGE + 2 } else { 3 };
    let gap = (inner.height.saturating_sub(2 * strip + 1) / 3).min(2);
    let parts = [Length(1), Length(gap), Length(strip), Length(gap), Length(strip)];
    let block = inner.centered(Length(width * cells), Length(1 + 2 * (gap + strip)));
    let [heading, _, bits, _, counters] = block.layout(&Layout::vertical(parts));
    if let Some((command, word)) = &state.command {
        let heading = Rect { x: inner.x, width: inner.width, ..heading };
        scene.put(Piece::Centred(scene.phrase(doing(command, word), Ink::Strong).into()), heading);
    }
    let plain: Vec<u32> = state.bits.iter().map(|&bit| bit.into()).collect();
    put_strip(state, text!("counting-plain"), &plain, bits, scene);
    put_strip(state, text!("counting-counters"), &state.counters, counters, scene);
    put_words(state, bottom, scene);
}

fn doing(command: &Command, word: &Word) -> Text {
    let cells = Text::commas(word.probes.iter().map(usize::to_string));
    let word = Text::user(&word.text);
    match command {
        Command::Add(_) | Command::Show => text!("counting-adding", word = word, cells = cells),
        Command::Test(_) => text!("counting-testing", word = word, cells = cells),
        Command::Delete(_) => text!("counting-deleting", word = word, cells = cells),
    }
}

/// A name, the cells' numbers and their values. A 0 that a word of the set needs is marked.
fn put_strip(state: &State, name: Text, values: &[u32], area: Rect, scene: &mut Scene) {
    let width = area.width / values.len() as u16;
    scene.put(
        Piece::Rows(vec![scene.phrase(name, Ink::Plain).into()]),
        Rect { height: 1, ..area }.intersection(area),
    );
    for (cell, &value) in values.iter().enumerate() {
        let place =
            Rect::new(area.x + width * cell as u16, area.y + 1, width, area.height).intersection(area);
        let is_probed = state.is_probed(cell);
        let is_missed = value == 0 && state.held.iter().any(|word| word.probes.contains(&cell));
        let ink = match (value, is_probed) {
            _ if is_missed => Ink::Verdict(Verdict::Warns),
            (0, true) => Ink::Accent,
            (0, false) => Ink::Muted,
            (_, true) => Ink::Lit(Role::Chosen),
            (_, false) => Ink::Filled(Role::Measured(0)),
        };
        let marked = |text: String| match (is_missed, is_probed) {
            (true, _) => format!("!{text}!"),
            (false, true) => format!("›{text}‹"),
            (false, false) => format!("{text:^3}"),
        };
        let number_ink = if is_probed { Ink::Accent } else { Ink::Faint };
        if area.height > LARGE + 1 {
            let ink = if let Ink::Filled(role) | Ink::Lit(role) = ink { Ink::Of(role) } else { ink };
            scene.put(Piece::Rows(vec![scene.phrase(marked(cell.to_string()), number_ink).into()]), place);
            let digit = Rect::new(place.x, place.y + 1, LARGE, LARGE).intersection(area);
            scene.put(Piece::Large(scene.phrase(value.to_string(), ink)), digit);
        } else {
            let shown = if value < 10 { marked(value.to_string()) } else { format!("{value:>2} ") };
            let rows = [scene.phrase(format!("{cell:>2}"), number_ink), scene.phrase(shown, ink)];
            scene.put(Piece::Rows(rows.map(Row::from).into()), place);
        }
    }
}

fn put_words(state: &State, area: Rect, scene: &mut Scene) {
    let inner = scene.frame(text!("counting-set", words = state.held.len()), area);
    if state.held.is_empty() {
        return;
    }
    let answer = |is_found: bool| -> Phrase {
        if is_found {
            scene.phrase(text!("counting-says-maybe"), Ink::Verdict(Verdict::Agrees))
        } else {
            scene.phrase(text!("counting-says-no"), Ink::Verdict(Verdict::Warns))
        }
    };
    let headings = [
        text!("walk-bloom-word"),
        text!("counting-cells"),
        text!("counting-bits-say"),
        text!("counting-counters-say"),
    ];
    let mut cells = vec![Vec::from(headings.map(|heading| scene.phrase(heading, Ink::Muted)))];
    let present =
        state.held.iter().position(|word| state.command.as_ref().is_some_and(|(_, named)| named == word));
    let lost = state.held.iter().position(|word| !state.plain_finds(word));
    let open = present.or(lost).unwrap_or(state.held.len() - 1);
    for place in around(open, state.held.len(), inner.height.saturating_sub(1)) {
        let word = &state.held[place];
        cells.push(vec![
            scene.phrase(
                Text::user(&word.text),
                if present == Some(place) { Ink::Accent } else { Ink::Strong },
            ),
            scene.phrase(Text::commas(word.probes.iter().map(usize::to_string)), Ink::Plain),
            answer(state.plain_finds(word)),
            answer(state.counting_finds(word)),
        ]);
    }
    let rows = spaced(grid(cells, inner.width), inner.height);
    scene.put_centred(rows, inner);
}
