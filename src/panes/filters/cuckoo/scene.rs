//! The buckets side by side, the fingerprint that has no slot, and the chain so far.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::story::{Event, Place, State, Word};
use crate::model::outcome::{Role, Verdict};
use crate::model::scene::{Ink, LARGE, Piece, Row, Scene, flowed};
use crate::sketch::filter::cuckoo::SLOTS;
use crate::words::layout::{first_columns, wrapped};
use crate::words::{Text, show, text};

/// The columns of a fingerprint in large digits.
const LARGE_WIDTH: u16 = 3 * LARGE;

pub fn stage(state: &State, area: Rect, scene: &mut Scene) {
    let [top, bottom] = area.layout(&Layout::vertical([Fill(1), Length((area.height / 7).max(4))]));
    let title = text!(
        "cuckoo-size",
        words = state.words().count(),
        slots = state.slots(),
        load = show::percent(state.words().count() as f64 / state.slots() as f64)
    );
    let inner = scene.frame(title, top);
    let buckets = state.buckets.len() as u16;
    let width = (inner.width / buckets).min(26);
    let slots = SLOTS as u16;
    let room = inner.height.saturating_sub(5) / slots;
    let pitch = if room > LARGE && width >= LARGE_WIDTH + 4 { room.min(LARGE + 2) } else { room.clamp(1, 2) };
    let height = pitch * slots + 2 - u16::from(pitch == 2);
    let gap = u16::from(inner.height >= height + 4);
    let block = inner.centered_vertically(Length(height + 2 + 2 * gap));
    let [heading, _, table, _, homeless] =
        block.layout(&Layout::vertical([Length(1), Length(gap), Length(height), Length(gap), Length(1)]));
    if let Some(row) = heading_row(state, scene) {
        scene.put(Piece::Centred(row), heading);
    }
    let table = table.centered_horizontally(Length(width * buckets));
    for bucket in 0..buckets {
        let place = Rect { x: table.x + width * bucket, width, ..table }.intersection(table);
        put_bucket(state, bucket.into(), pitch, place, scene);
    }
    if let Event::Placed { evicted: Some(word), place, .. } = &state.event {
        let text = text!(
            "cuckoo-homeless",
            fingerprint = word.fingerprint,
            word = Text::user(&word.text),
            bucket = word.other_than(place.bucket)
        );
        scene.put(Piece::Centred(scene.phrase(text, Ink::Verdict(Verdict::Warns)).into()), homeless);
    }
    put_chain(state, bottom, scene);
}

/// `add “cat” → fingerprint 173, buckets 2 and 4`.
fn heading_row(state: &State, scene: &Scene) -> Option<Row> {
    let subject = state.event.word()?;
    let word = Text::user(&subject.text);
    let hashed = text!(
        "cuckoo-hashed",
        fingerprint = subject.fingerprint,
        first = subject.buckets[0],
        second = subject.buckets[1]
    );
    let heading = match state.event {
        Event::Tested { .. } => text!("cuckoo-testing", word = word, hashed = hashed),
        Event::Deleted { .. } => text!("cuckoo-deleting", word = word, hashed = hashed),
        Event::Placed { earlier_evictions: 1.., .. } => text!("cuckoo-moving", word = word, hashed = hashed),
        _ => text!("cuckoo-adding", word = word, hashed = hashed),
    };
    Some(scene.phrase(heading, Ink::Strong).into())
}

fn put_bucket(state: &State, bucket: usize, pitch: u16, area: Rect, scene: &mut Scene) {
    let is_candidate = state.event.word().is_some_and(|word| word.buckets.contains(&bucket));
    let title = if is_candidate { format!("▸ {bucket} ◂") } else { bucket.to_string() };
    let inner = scene.frame(title, area);
    // The frame's padding is room that a narrow bucket needs.
    let inner = Rect { x: inner.x.saturating_sub(1), width: inner.width + 2, ..inner }.intersection(area);
    let lit = match state.event {
        Event::Placed { place, .. } => Some(place),
        Event::Tested { found, .. } | Event::Deleted { found, .. } => found,
        _ => None,
    };
    for slot in 0..SLOTS as usize {
        let place = Place { bucket, slot };
        let room = Rect { y: inner.y + pitch * slot as u16, height: pitch, ..inner }.intersection(inner);
        put_slot(state.at(place), place, lit == Some(place), room, scene);
    }
}

/// The fingerprint, and for the audience alone, its word and its other bucket.
fn put_slot(word: Option<&Word>, place: Place, is_lit: bool, area: Rect, scene: &mut Scene) {
    let (open, close) = if is_lit { ("›", "‹") } else { (" ", " ") };
    let Some(word) = word else {
        let empty = scene.phrase(format!("{open} · {close}"), if is_lit { Ink::Accent } else { Ink::Faint });
        let middle =
            Rect { y: area.y + area.height.saturating_sub(1) / 2, height: 1, ..area }.intersection(area);
        return scene.put(
            if area.height > LARGE { Piece::Centred(empty.into()) } else { Piece::Rows(vec![empty.into()]) },
            middle,
        );
    };
    let role = if is_lit { Role::Chosen } else { Role::Measured(0) };
    let name = scene.voice.shown(Text::user(&word.text));
    let other = scene.phrase(format!("→{}", word.other_than(place.bucket)), Ink::Faint);
    let name_ink = if is_lit { Ink::Accent } else { Ink::Muted };
    if area.height > LARGE {
        let digits = word.fingerprint.to_string();
        let room = Rect { height: LARGE, ..area }.centered_horizontally(Length(LARGE * digits.len() as u16));
        scene.put(Piece::Large(scene.phrase(digits, Ink::Of(role))), room);
        let mut row = Row::from(scene.phrase(open, name_ink));
        row.push(first_columns(&name, usize::from(area.width).saturating_sub(5)), name_ink);
        row.0.extend([scene.phrase(format!("{close} "), name_ink), other]);
        return scene.put(Piece::Centred(row), Rect { y: area.y + LARGE, height: 1, ..area });
    }
    let ink = if is_lit { Ink::Lit(role) } else { Ink::Filled(role) };
    let mut row = Row::from(scene.phrase(format!("{open}{:>3}{close}", word.fingerprint), ink));
    let room = usize::from(area.width).saturating_sub(6);
    if room >= 6 {
        row.push(format!(" {}", first_columns(&name, room - 2)), name_ink);
        row.pad_to(usize::from(area.width) - 2);
        row.0.push(other);
    } else {
        row.push(first_columns(&name, room + 1), name_ink);
    }
    scene.put(Piece::Rows(vec![row]), area);
}

fn put_chain(state: &State, area: Rect, scene: &mut Scene) {
    if state.chain.len() < 2 && !matches!(state.event, Event::Placed { evicted: Some(_), .. }) {
        let inner = scene.frame(text!("cuckoo-key-title"), area);
        let key = text!("cuckoo-key");
        let words = scene.voice.shown(key);
        let rows = wrapped(&words, inner.width.into()).into_iter().map(|line| {
            let mut row = Row::default();
            row.push(line, Ink::Muted);
            row
        });
        return scene.put(Piece::Rows(rows.collect()), inner);
    }
    let inner = scene.frame(text!("cuckoo-chain"), area);
    let mut phrases = Vec::new();
    for (link, (word, bucket)) in state.chain.iter().enumerate() {
        if link > 0 {
            phrases.push(scene.phrase("  →  ", Ink::Faint));
        }
        let ink = if link + 1 == state.chain.len() { Ink::Accent } else { Ink::Plain };
        phrases.push(scene.phrase(text!("cuckoo-link", word = Text::user(word), bucket = *bucket), ink));
    }
    let mut rows = flowed(phrases, inner.width.into());
    let hidden = rows.len().saturating_sub(inner.height.into());
    scene.put(Piece::Rows(rows.split_off(hidden)), inner);
}
