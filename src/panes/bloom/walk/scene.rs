//! The bits as a grid, with the present word's probes lit.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::grid::{BITS, Event, Grid, HASHES};
use crate::model::outcome::{Role, Verdict};
use crate::model::scene::{Ink, Piece, Row, Scene};
use crate::words::layout::wrapped;
use crate::words::{Text, show, text};

const ACROSS: u16 = 12;

pub fn stage(grid: &Grid, step: usize, area: Rect, scene: &mut Scene) {
    let [top, bottom] = area.layout(&Layout::vertical([Fill(1), Length((area.height / 4).max(4))]));
    let inner = scene.frame(text!("walk-bloom-size", bits = BITS, hashes = HASHES), top);
    let pitch = if inner.height < 20 { 2 } else { 3 };
    let inner = inner.centered_vertically(Length(pitch * BITS as u16 / ACROSS + 2));
    let [heading, bits] =
        inner.layout(&Layout::vertical([Length(if inner.height < 9 { 1 } else { 2 }), Fill(1)]));
    if let Some(event) = grid.event(step) {
        scene.put(Piece::Centred(event_row(scene, event, grid.holds(&event.word, step))), heading);
    }

    let width = if bits.width >= 7 * ACROSS { 7 } else { (bits.width / ACROSS).min(5) };
    let bits = bits.centered_horizontally(Length(width * ACROSS));
    for bit in 0..BITS as u16 {
        let cell = Rect::new(bits.x + width * (bit % ACROSS), bits.y + pitch * (bit / ACROSS), width - 1, 1);
        scene.put(Piece::Centred(bit_row(grid, bit.into(), step)), cell.intersection(bits));
    }
    added_words(grid, step, bottom, scene);
}

fn bit_row(grid: &Grid, bit: usize, step: usize) -> Row {
    let is_probed = grid.event(step).is_some_and(|event| event.probes.contains(&bit));
    let (before, after, ink) = match (grid.setter(bit, step).is_some(), is_probed) {
        (true, true) => ('›', '‹', Ink::Lit(Role::Chosen)),
        (true, false) => ('[', ']', Ink::Filled(Role::Measured(0))),
        (false, true) => ('›', '‹', Ink::Verdict(Verdict::Warns)),
        (false, false) => (' ', ' ', Ink::Muted),
    };
    let mut row = Row::default();
    row.push(format!("{before}{bit:>2}{after}"), ink);
    row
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
        scene.phrase(text!("walk-bloom-fill", set = set, bits = BITS), Ink::Of(Role::Measured(0))),
        scene.phrase("   ", Ink::Plain),
        scene.phrase(
            text!("walk-bloom-chance", set = set, bits = BITS, rate = show::brief_rate(grid.fpr(step))),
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
