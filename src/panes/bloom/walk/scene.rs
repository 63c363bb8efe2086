//! The zeros and ones, each under its number, with the present word's probes lit.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::grid::{Event, Grid};
use crate::model::outcome::{Role, Verdict};
use crate::model::scene::{Ink, LARGE, Piece, Row, Scene};
use crate::words::layout::wrapped;
use crate::words::{Text, show, text};

/// The columns of one bit, with its gap.
const NARROW: u16 = 4;
const WIDE: u16 = 8;

pub fn stage(grid: &Grid, step: usize, area: Rect, scene: &mut Scene) {
    let [top, bottom] = area.layout(&Layout::vertical([Fill(1), Length((area.height / 4).max(4))]));
    let inner = scene.frame(text!("walk-bloom-size", bits = grid.bits, hashes = grid.hashes), top);
    let bits = grid.bits as u16;
    let lines = bits.div_ceil((inner.width / NARROW).clamp(1, 16));
    let across = bits.div_ceil(lines);
    let width = (inner.width / across).clamp(NARROW, WIDE);
    // A bit takes its own row, one for its number, and what can be spared for a gap.
    let pitch = (inner.height.saturating_sub(1) / lines).clamp(1, LARGE + 3);
    let inner = inner.centered_vertically(Length(pitch * lines + 2));
    let heading_height = if inner.height > pitch * lines + 1 { 2 } else { 1 };
    let [heading, place] = inner.layout(&Layout::vertical([Length(heading_height), Fill(1)]));
    if let Some(event) = grid.event(step) {
        scene.put(Piece::Centred(event_row(scene, event, grid.holds(&event.word, step))), heading);
    }

    let place = place.centered_horizontally(Length(width * across));
    for bit in 0..bits {
        let cell = Rect::new(place.x + width * (bit % across), place.y + pitch * (bit / across), width, 2);
        let mut rows = bit_rows(grid, bit.into(), step, scene);
        if pitch > LARGE + 1 && width > LARGE {
            let value = rows.remove(1).0.remove(0);
            let ink =
                if let Ink::Filled(role) | Ink::Lit(role) = value.ink { Ink::Of(role) } else { value.ink };
            let digit = scene.phrase(value.text.trim_matches(|c: char| !c.is_ascii_digit()), ink);
            scene.put(Piece::Large(digit), Rect::new(cell.x, cell.y + 1, LARGE, LARGE).intersection(place));
        } else if pitch == 1 {
            rows.remove(0);
        }
        scene.put(Piece::Rows(rows), cell.intersection(place));
    }
    added_words(grid, step, bottom, scene);
}

fn bit_rows(grid: &Grid, bit: usize, step: usize, scene: &Scene) -> Vec<Row> {
    let is_probed = grid.event(step).is_some_and(|event| event.probes.contains(&bit));
    let (value, ink) = match (grid.setter(bit, step).is_some(), is_probed) {
        (true, true) => ("›1‹", Ink::Lit(Role::Chosen)),
        (true, false) => (" 1 ", Ink::Filled(Role::Measured(0))),
        (false, true) => ("›0‹", Ink::Verdict(Verdict::Warns)),
        (false, false) => (" 0 ", Ink::Muted),
    };
    let number = scene.phrase(format!("{bit:>2}"), if is_probed { Ink::Accent } else { Ink::Faint });
    vec![number.into(), scene.phrase(value, ink).into()]
}

/// `test “cow” → bits 3, 17, 40 → no`.
fn event_row(scene: &Scene, event: &Event, is_member: bool) -> Row {
    let word = Text::user(&event.word);
    let bits = Text::commas(event.probes.iter().map(usize::to_string));
    if event.adds() {
        return scene.phrase(text!("walk-bloom-adding", word = word, bits = bits), Ink::Strong).into();
    }
    let (answer, verdict) = match (event.claimed, is_member) {
        (false, _) => (text!("walk-bloom-no"), Verdict::Agrees),
        (true, true) => (text!("walk-bloom-maybe"), Verdict::Agrees),
        (true, false) => (text!("walk-bloom-wrongly"), Verdict::Warns),
    };
    Row(vec![
        scene.phrase(text!("walk-bloom-testing", word = word, bits = bits), Ink::Strong),
        scene.phrase(" → ", Ink::Verdict(verdict)),
        scene.phrase(answer, Ink::Verdict(verdict)),
    ])
}

fn added_words(grid: &Grid, step: usize, area: Rect, scene: &mut Scene) {
    let newest_first: Vec<&str> = grid.added(step).rev().map(|event| event.word.as_str()).collect();
    let inner = scene.frame(text!("walk-bloom-words", words = newest_first.len()), area);
    let set = grid.bits_set(step);
    let mut rows = vec![Row(vec![
        scene.phrase(text!("walk-bloom-fill", set = set, bits = grid.bits), Ink::Of(Role::Measured(0))),
        scene.phrase("   ", Ink::Plain),
        scene.phrase(
            text!(
                "walk-bloom-chance",
                set = set,
                bits = grid.bits,
                power = show::superscript(grid.hashes as usize),
                rate = show::brief_rate(grid.fpr(step))
            ),
            Ink::Of(Role::Theory),
        ),
    ])];
    let words = scene.voice.shown(Text::user(newest_first.join(" ")));
    let mut lines = wrapped(&words, inner.width.into());
    let room = usize::from(inner.height.saturating_sub(1)).max(1);
    if lines.len() > room {
        lines.truncate(room);
        let kept = wrapped(&lines[room - 1], usize::from(inner.width).saturating_sub(10)).remove(0);
        lines[room - 1] = scene.voice.shown(text!("walk-bloom-and-more", words = kept));
    }
    for line in lines {
        let mut row = Row::default();
        row.push(line, Ink::Plain);
        rows.push(row);
    }
    scene.put(Piece::Rows(rows), inner);
}
