//! The union in a row, each set's words under it, the tally, and the estimate closing in.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use unicode_width::UnicodeWidthStr;

use super::shuffles::{Shuffles, Word, hashes_at};
use crate::model::outcome::{Axis, Chart, Format, Role, Series, Shape, Verdict};
use crate::model::scene::{Ink, Piece, Row, Scene};
use crate::sketch::minhash::theory_std;
use crate::words::layout::{clipped, wrapped};
use crate::words::{Text, text};

/// The columns that a row's label takes.
const LABEL: usize = 7;

pub fn stage(shuffles: &Shuffles, step: usize, area: Rect, scene: &mut Scene) {
    let hashes = hashes_at(step);
    let order = shuffles.order(step);
    let title = match step {
        0 => text!("walk-minhash-two-sets"),
        _ => text!("walk-minhash-shuffled", number = hashes.max(1)),
    };
    let [top, bottom] =
        area.layout(&Layout::vertical([Length(if hashes > 0 { 7 } else { area.height }), Fill(1)]));
    let inner = scene.frame(title, top);
    let room = usize::from(inner.width).saturating_sub(LABEL + 1);
    if hashes == 0 {
        let rows = sets(scene, shuffles, &order, room, inner.height);
        let middle = inner.centered_vertically(Length(rows.len() as u16));
        return scene.put(Piece::Rows(rows), middle);
    }

    let (mut rows, _) = word_rows(scene, &order, room, Firsts::Lit);
    rows.push(verdict(scene, &order));
    rows.push(tally(scene, shuffles, step, room + 1));
    scene.put(Piece::Rows(rows), inner);
    scene.put(Piece::Chart(Box::new(chart(shuffles, hashes))), bottom);
}

fn labelled(scene: &Scene, label: impl Into<Text>) -> Row {
    let mut row = Row::from(scene.phrase(label, Ink::Muted));
    row.pad_to(LABEL);
    row
}

/// The sentences and all their words, on as many rows as they need.
fn sets(scene: &Scene, shuffles: &Shuffles, mut order: &[&Word], room: usize, height: u16) -> Vec<Row> {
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
        let (rows, shown) = word_rows(scene, order, room, Firsts::Plain);
        blocks.push(rows);
        order = &order[shown.max(1)..];
    }
    if let ([_, rows], 13..) = (&mut blocks[..], height) {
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
fn word_rows(scene: &Scene, order: &[&Word], room: usize, firsts: Firsts) -> (Vec<Row>, usize) {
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
    (rows, widths.len())
}

/// The widths of as many words as fit, spread out if there is room to spare.
fn column_widths(scene: &Scene, order: &[&Word], room: usize) -> Vec<usize> {
    let natural = |word: &&Word| scene.voice.shown(Text::user(&word.text)).width().min(16) + 1;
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

/// The latest hashes, as many as fit.
fn tally(scene: &Scene, shuffles: &Shuffles, step: usize, room: usize) -> Row {
    let hashes = hashes_at(step);
    let gap = if 2 * hashes <= room { " " } else { "" };
    let mut row = labelled(scene, text!("walk-minhash-tally"));
    for is_match in shuffles.tally(step).skip(hashes.saturating_sub(room)) {
        let (mark, ink) = if is_match { ("■", Ink::Of(Role::Measured(0))) } else { ("·", Ink::Muted) };
        row.push(format!("{mark}{gap}"), ink);
    }
    row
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
