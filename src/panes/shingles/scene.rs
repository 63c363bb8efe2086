//! The texts with the window on one, and under them the union in its three parts.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::windows::{Member, Windows, count};
use crate::corpus::Unit;
use crate::model::outcome::Role;
use crate::model::scene::{Ink, Phrase, Piece, Row, Scene, flowed, spaced};
use crate::words::{Text, text};

const LIT: Ink = Ink::Lit(Role::Measured(0));

pub fn stage(windows: &Windows, step: usize, area: Rect, scene: &mut Scene) {
    let mut texts = Vec::new();
    for side in 0..2 {
        texts.extend(text_rows(windows, side, step, area.width.saturating_sub(8).into(), scene));
    }
    let texts = spaced(texts, area.height / 3);
    let height = (texts.len() as u16 + 2).max(area.height / 4).min(area.height / 2);
    let [top, sets, bottom] = area.layout(&Layout::vertical([Length(height), Fill(1), Length(1)]));
    let inner = scene.frame(text!("walk-shingles-texts"), top);
    scene.put_centred(texts, inner);

    let union = windows.union(step);
    let lit = windows.window(step).map(|window| window.shingle.as_str());
    let places: [Rect; 3] = sets.layout(&Layout::horizontal([Fill(1); 3]));
    for (within, place) in [[true, false], [true, true], [false, true]].into_iter().zip(places) {
        part(&union, within, lit, place, scene);
    }

    let shared = count(&union, |[a, b]| a && b);
    let mut sizes = format!("|A ∩ B| = {shared}    |A ∪ B| = {}", union.len());
    if step > windows.all.len() {
        sizes =
            format!("{sizes}    J = {shared}/{} = {:.3}", union.len(), shared as f64 / union.len() as f64);
    }
    scene.put(Piece::Centred(scene.phrase(sizes, Ink::Strong).into()), bottom);
}

fn text_rows(windows: &Windows, side: usize, step: usize, width: usize, scene: &Scene) -> Vec<Row> {
    let window = windows.window(step).filter(|window| window.side == side);
    let is_lit = |place: usize| window.is_some_and(|window| window.units.contains(&place));
    let mut phrases = Vec::new();
    for (place, unit) in windows.units[side].iter().enumerate() {
        phrases.push(scene.phrase(Text::user(unit), if is_lit(place) { LIT } else { Ink::Strong }));
        if windows.shingling.unit == Unit::Word {
            phrases
                .push(scene.phrase(" ", if is_lit(place) && is_lit(place + 1) { LIT } else { Ink::Plain }));
        }
    }
    let mut rows = flowed(phrases, width);
    for (number, row) in rows.iter_mut().enumerate() {
        row.0.insert(0, scene.phrase(if number == 0 { ["A   ", "B   "][side] } else { "    " }, Ink::Muted));
    }
    rows
}

/// One shingle on a row while that fits, and otherwise as many as a row holds. The newest stay in view.
fn part(union: &[Member], within: [bool; 2], lit: Option<&str>, area: Rect, scene: &mut Scene) {
    let members: Vec<&str> =
        union.iter().filter(|member| member.1 == within).map(|member| member.0).collect();
    let (title, ink) = match within {
        [true, true] => (text!("walk-shingles-both", count = members.len()), Ink::Shared),
        [in_a, _] => (
            text!("walk-shingles-only", set = if in_a { "A" } else { "B" }, count = members.len()),
            Ink::Plain,
        ),
    };
    let inner = scene.frame(title, area);
    let phrase =
        |&shingle: &&str| scene.phrase(Text::user(shingle), if lit == Some(shingle) { LIT } else { ink });
    let phrases: Vec<Phrase> = members.iter().map(phrase).collect();
    let height = usize::from(inner.height);
    let mut rows = if phrases.len() <= height {
        spaced(phrases.into_iter().map(Row::from).collect(), inner.height)
    } else {
        let comma = scene.phrase(", ", Ink::Faint);
        flowed(phrases.into_iter().flat_map(|phrase| [comma.clone(), phrase]).skip(1), inner.width.into())
    };
    if rows.len() > height && height > 0 {
        rows.splice(..=rows.len() - height, [scene.phrase("…", Ink::Muted).into()]);
    }
    scene.put(Piece::Rows(rows), inner);
}
