//! The characteristic matrix with its hash values, beside the signature matrix.

use ratatui::layout::Constraint::Fill;
use ratatui::layout::{Layout, Rect};

use super::scan::{Scan, Stage, function_name, set_name};
use crate::model::outcome::{Role, Verdict};
use crate::model::scene::{Ink, Phrase, Row, Scene, around, grid, spaced};
use crate::words::layout::clipped;
use crate::words::{Text, text};

const VALUE: Role = Role::Measured(0);

pub fn stage(scan: &Scan, stage: Stage, area: Rect, scene: &mut Scene) {
    if stage == Stage::Matrix {
        return characteristic(scan, stage, area, scene);
    }
    let shares = [Fill(4 + (scan.sets() + scan.functions.len()) as u16), Fill(4 + scan.sets() as u16)];
    let [left, right] = area.layout(&Layout::horizontal(shares));
    if stage == Stage::Estimates && scan.sets() > 1 {
        estimates(scan, left, scene);
    } else {
        characteristic(scan, stage, left, scene);
    }
    signatures(scan, stage, right, scene);
}

fn set_headings(scan: &Scan, scene: &Scene) -> impl Iterator<Item = Phrase> {
    (0..scan.sets()).map(|set| scene.phrase(set_name(set), Ink::Accent))
}

fn characteristic(scan: &Scan, stage: Stage, area: Rect, scene: &mut Scene) {
    let inner = scene.frame(text!("walk-matrix-characteristic"), area);
    let functions = if stage == Stage::Matrix { &[][..] } else { &scan.functions };
    let mut heading = vec![scene.phrase(text!("walk-matrix-row-heading"), Ink::Muted)];
    heading.extend(set_headings(scan, scene));
    heading
        .extend((0..functions.len()).map(|function| scene.phrase(function_name(function), Ink::Of(VALUE))));

    let mut cells = vec![heading];
    let open = scan.rows_seen(stage).saturating_sub(1);
    for place in around(open, scan.rows.len(), inner.height.saturating_sub(1)) {
        let row = &scan.rows[place];
        let is_open = stage == Stage::Row(place);
        let name = clipped(&scene.voice.shown(Text::user(&row.name)), 8).into_owned();
        let label = format!("{}{name} {}", if is_open { "▸ " } else { "" }, row.number);
        let mut line = vec![scene.phrase(label, if is_open { Ink::Accent } else { Ink::Muted })];
        line.extend(row.within.iter().map(|&has| match (has, is_open) {
            (true, true) => scene.phrase("1", Ink::Lit(Role::Chosen)),
            (true, false) => scene.phrase("1", Ink::Strong),
            (false, _) => scene.phrase("0", Ink::Faint),
        }));
        let ink = if is_open { Ink::Lit(VALUE) } else { Ink::Of(VALUE) };
        line.extend(functions.iter().map(|function| scene.phrase(function.of(row.number).to_string(), ink)));
        cells.push(line);
    }
    scene.put_centred(spaced(grid(cells, inner.width), inner.height), inner);
}

fn signatures(scan: &Scan, stage: Stage, area: Rect, scene: &mut Scene) {
    let inner = scene.frame(text!("walk-matrix-signatures"), area);
    let mut heading = vec![scene.phrase("", Ink::Plain)];
    heading.extend(set_headings(scan, scene));
    let mut cells = vec![heading];
    for function in 0..scan.functions.len() {
        let mut line = vec![scene.phrase(function_name(function), Ink::Of(VALUE))];
        for set in 0..scan.sets() {
            let has_fallen = matches!(stage, Stage::Row(row) if scan.falls_at(function, set, row));
            line.push(match scan.minimum(function, set, scan.rows_seen(stage)) {
                Some(least) => {
                    scene.phrase(least.to_string(), if has_fallen { Ink::Lit(VALUE) } else { Ink::Strong })
                }
                None => scene.phrase("∞", Ink::Muted),
            });
        }
        cells.push(line);
    }
    let mut rows =
        spaced(grid(cells, inner.width), inner.height.saturating_sub(scan.functions.len() as u16 + 1));
    rows.push(Row::default());
    let collisions = scan.collisions();
    for (index, function) in scan.functions.iter().enumerate() {
        let mut row = Row::from(scene.phrase(format!("{} = ", function_name(index)), Ink::Of(VALUE)));
        row.0.push(scene.phrase(Text::user(&function.written), Ink::Plain));
        if collisions.iter().any(|collision| collision.function == index) {
            row.push(" !", Ink::Verdict(Verdict::Warns));
        }
        rows.push(row);
    }
    scene.put_centred(rows, inner);
}

fn estimates(scan: &Scan, area: Rect, scene: &mut Scene) {
    let inner = scene.frame(text!("walk-matrix-similarities"), area);
    let share = |part: usize, whole: usize| format!("{part}/{whole} = {:.2}", part as f64 / whole as f64);
    let mut cells = vec![vec![
        scene.phrase(text!("walk-banding-pair"), Ink::Muted),
        scene.phrase(text!("column-true-j"), Ink::Muted),
        scene.phrase(Text::Joined(vec!["● ".into(), text!("column-estimate")]), Ink::Of(VALUE)),
    ]];
    for pair in scan.pairs() {
        cells.push(vec![
            scene.phrase(pair.sets.map(set_name).join("–"), Ink::Accent),
            scene.phrase(share(pair.shared, pair.union), Ink::Strong),
            scene.phrase(share(pair.matches, scan.functions.len()), Ink::Of(VALUE)),
        ]);
    }
    let rows = spaced(grid(cells, inner.width), inner.height);
    scene.put_centred(rows, inner);
}
