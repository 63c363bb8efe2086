//! The union in a row, each set's words under it, the growing signatures, and the estimate closing in.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use unicode_width::UnicodeWidthStr;

use super::shuffles::{Shuffles, Word, hashes_at};
use crate::model::outcome::{Axis, Chart, Format, Role, Series, Shape, Verdict};
use crate::model::scene::{Ink, Piece, Row, Scene, spaced};
use crate::sketch::minhash::theory_std;
use crate::words::layout::{clipped, wrapped};
use crate::words::{Text, text};

/// The columns that a row's label takes.
const LABEL: usize = 7;

/// From this height up, the shuffle and the chart are both in view.
const TALL: u16 = 27;

pub fn stage(shuffles: &Shuffles, step: usize, area: Rect, scene: &mut Scene) {
    let hashes = hashes_at(step);
    let order = shuffles.order(step);
    let room = usize::from(area.width).saturating_sub(LABEL + 5);
    let slot = (step > 0).then(|| hashes.max(1) - 1);
    let title = match slot {
        None => text!("walk-minhash-two-sets"),
        Some(slot) => text!("walk-minhash-shuffled", number = slot + 1),
    };
    if hashes == 0 {
        let inner = scene.frame(title, area);
        let rows = sets(scene, shuffles, &order, slot, room, inner.height);
        return scene.put_centred(rows, inner);
    }

    let is_tall = area.height >= TALL;
    let heights = match hashes {
        _ if is_tall => [Length((area.height / 3).max(7)), Length(5), Fill(1)],
        ..10 => [Fill(3), Fill(2), Length(0)],
        _ => [Length(0), Length(5), Fill(1)],
    };
    let [top, middle, bottom] = area.layout(&Layout::vertical(heights));
    if !top.is_empty() {
        let inner = scene.frame(title, top);
        let (mut rows, _) = word_rows(scene, &order, slot, room, Firsts::Lit);
        rows.push(verdict(scene, &order));
        scene.put_centred(spaced(rows, inner.height + 1), inner);
    }
    let inner = scene.frame(text!("walk-minhash-signatures"), middle);
    let rows = signatures(scene, shuffles, hashes, room);
    scene.put(Piece::Rows(rows), inner.centered_vertically(Length(3)));
    if !bottom.is_empty() {
        scene.put(Piece::Chart(Box::new(chart(shuffles, hashes))), bottom);
    }
}

/// A hash value as a share of the greatest, which is easier to compare than ten digits.
fn shown_value(value: u32) -> String {
    format!(".{:04}", (u64::from(value) * 10_000) >> u32::BITS)
}

fn labelled(scene: &Scene, label: impl Into<Text>) -> Row {
    let mut row = Row::from(scene.phrase(label, Ink::Muted));
    row.pad_to(LABEL);
    row
}

/// The sentences and all their words, on as many rows as they need.
fn sets(
    scene: &Scene,
    shuffles: &Shuffles,
    mut order: &[&Word],
    slot: Option<usize>,
    room: usize,
    height: u16,
) -> Vec<Row> {
    let mut sentences = Vec::new();
    for (name, sentence) in ["A", "B"].into_iter().zip(&shuffles.sentences) {
        for (number, line) in
            wrapped(&scene.voice.shown(format!("“{sentence}”")), room).into_iter().enumerate()
        {
            let mut row = labelled(scene, if number == 0 { name } else { "" });
            row.push(line, Ink::Strong);
            sentences.push(row);
        }
    }
    let mut blocks = vec![sentences];
    while !order.is_empty() {
        let (rows, shown) = word_rows(scene, order, slot, room, Firsts::Plain);
        blocks.push(rows);
        order = &order[shown.max(1)..];
    }
    if let ([_, rows], 15..) = (&mut blocks[..], height) {
        *rows = rows.iter().flat_map(|row| [Row::default(), row.clone()]).collect();
    }
    let mut key = labelled(scene, "");
    key.0.push(scene.phrase(text!("walk-minhash-in-both"), Ink::Shared));
    blocks.push(vec![key]);
    blocks.join(&Row::default())
}

/// How each set's first word is drawn.
#[derive(Clone, Copy, PartialEq)]
enum Firsts {
    Plain,
    Lit,
}

/// The union and each set, as far as one row holds them, and how many words that is.
fn word_rows(
    scene: &Scene,
    order: &[&Word],
    slot: Option<usize>,
    room: usize,
    firsts: Firsts,
) -> (Vec<Row>, usize) {
    let widths = column_widths(scene, order, room);
    let labels = [
        (text!("walk-minhash-union"), None),
        (text!("walk-minhash-set", name = "A"), Some(0)),
        (text!("walk-minhash-set", name = "B"), Some(1)),
    ];
    let mut rows = Vec::new();
    for (label, side) in labels {
        let mut row = labelled(scene, label);
        let mut lights_next = side.is_some() && firsts == Firsts::Lit;
        for (word, &width) in order.iter().zip(&widths) {
            let end = row.width() + width;
            if side.is_none_or(|side: usize| word.within[side]) {
                let ink = if word.is_shared() { Ink::Shared } else { Ink::Plain };
                let shown = scene.voice.shown(Text::user(&word.text));
                row.push(
                    clipped(&shown, width - 1),
                    if lights_next { Ink::Lit(Role::Measured(0)) } else { ink },
                );
                lights_next = false;
            } else {
                row.push("·", Ink::Faint);
            }
            row.pad_to(end);
        }
        if widths.len() < order.len() {
            row.push("…", Ink::Plain);
        }
        rows.push(row);
    }
    if let Some(slot) = slot {
        let mut row = labelled(scene, text!("walk-minhash-hash"));
        for (word, width) in order.iter().zip(&widths) {
            row.push(format!("{:width$}", shown_value(word.values[slot])), Ink::Of(Role::Measured(0)));
        }
        rows.insert(1, row);
    }
    (rows, widths.len())
}

/// The widths of as many words as fit, spread out if there is room to spare.
fn column_widths(scene: &Scene, order: &[&Word], room: usize) -> Vec<usize> {
    let natural = |word: &&Word| scene.voice.shown(Text::user(&word.text)).width().clamp(5, 16) + 1;
    let spare = (room.saturating_sub(order.iter().map(natural).sum()) / order.len()).min(4);
    let mut widths = Vec::new();
    for word in order {
        if widths.iter().sum::<usize>() + natural(word) + spare > room {
            break;
        }
        widths.push(natural(word) + spare);
    }
    widths
}

fn verdict(scene: &Scene, order: &[&Word]) -> Row {
    let first =
        |side: usize| Text::user(order.iter().find(|word| word.within[side]).map_or("", |word| &word.text));
    let mut row = labelled(scene, text!("walk-minhash-firsts"));
    row.0.push(scene.phrase(text!("walk-minhash-first-words", a = first(0), b = first(1)), Ink::Plain));
    row.push("  ", Ink::Plain);
    row.0.push(if order[0].is_shared() {
        scene.phrase(text!("walk-minhash-same"), Ink::Verdict(Verdict::Agrees))
    } else {
        scene.phrase(text!("walk-minhash-different"), Ink::Verdict(Verdict::Warns))
    });
    row
}

/// The latest slots of both signatures, as many as fit, and under them which match.
fn signatures(scene: &Scene, shuffles: &Shuffles, hashes: usize, room: usize) -> Vec<Row> {
    const SLOT: usize = 6;
    let first = hashes.saturating_sub(room / SLOT);
    let mut rows =
        vec![labelled(scene, "A"), labelled(scene, "B"), labelled(scene, text!("walk-minhash-tally"))];
    for slot in first..hashes {
        let [a, b] = shuffles.signatures.each_ref().map(|signature| signature[slot]);
        let ink = match (slot + 1 == hashes, a == b) {
            (true, _) => Ink::Lit(Role::Measured(0)),
            (false, true) => Ink::Shared,
            (false, false) => Ink::Plain,
        };
        let (mark, verdict) =
            if a == b { ("  ✓", Ink::Verdict(Verdict::Agrees)) } else { ("  ·", Ink::Muted) };
        for (row, (text, ink)) in
            rows.iter_mut().zip([(shown_value(a), ink), (shown_value(b), ink), (mark.to_owned(), verdict)])
        {
            row.pad_to(LABEL + SLOT * (slot - first));
            row.0.push(scene.phrase(text, ink));
        }
    }
    rows
}

fn chart(shuffles: &Shuffles, hashes: usize) -> Chart {
    let jaccard = shuffles.jaccard();
    let end = [10, 100, 400].into_iter().find(|&end| end >= hashes).unwrap_or(hashes) as f64;
    let edge = |length: f64, sigmas: f64| {
        (jaccard + sigmas * theory_std(jaccard, 1) / length.sqrt()).clamp(0.0, 1.0)
    };
    let point = |hashes: usize| (hashes as f64, f64::from(shuffles.matches(hashes)) / hashes as f64);
    let latest = text!("walk-minhash-estimate", estimate = format!("{:.3}", point(hashes).1));
    Chart {
        title: text!("walk-minhash-so-far", matches = shuffles.matches(hashes), hashes = hashes),
        x: Axis::linear(text!("hashes-label"), Format::Count),
        y: Axis::linear(text!("column-estimate"), Format::Brief).including(&[0.0, 1.0]),
        series: vec![
            Series::band("±2σ", (1.0, end), |length| (edge(length, -2.0), edge(length, 2.0))),
            Series::theory(format!("J = {jaccard:.3}"), [(1.0, jaccard), (end, jaccard)]),
            Series::new(Role::Measured(0), Shape::Line, "", (1..=hashes).map(point)),
            Series::measured(0, latest, [point(hashes)]),
        ],
    }
}
