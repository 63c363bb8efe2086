//! The signature matrix, cut into bands of rows; beside it one band's buckets and the candidates so far.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::bands::{Bands, NAMES, SETS, Stage};
use crate::model::outcome::{Role, Verdict};
use crate::model::scene::{Ink, Row, Scene, around, grid, spaced};
use crate::words::layout::{Align, padded};
use crate::words::{show, text};

/// The columns of a row's label, and of a word with its gap.
const LABEL: usize = 9;
const WORD: usize = 4;

pub fn stage(bands: &Bands, stage: Stage, area: Rect, scene: &mut Scene) {
    let [left, mut right] =
        area.layout(&Layout::horizontal([Fill(if stage == Stage::Sets { 9 } else { 6 }), Fill(8)]));
    let title = match stage {
        Stage::Sets => text!("walk-banding-five-sets"),
        Stage::Signatures => text!("walk-banding-their-signatures"),
        _ => bands.in_words(),
    };
    let inner = scene.frame(title, left);
    let rows =
        if stage == Stage::Sets { set_rows(scene) } else { signature_rows(scene, bands, stage, inner) };
    scene.put_centred(spaced(rows, inner.height), inner);

    if let Stage::Band(band) = stage {
        let height = (right.height / 3).max(SETS.len() as u16 + 2);
        let [above, below] = right.layout(&Layout::vertical([Length(height), Fill(1)]));
        let inner = scene.frame(text!("walk-banding-buckets", band = band + 1), above);
        scene.put_centred(spaced(bucket_rows(scene, bands, band), inner.height), inner);
        right = below;
    }
    let inner = scene.frame(text!("walk-banding-pairs"), right);
    scene.put_centred(spaced(pair_rows(scene, bands, stage, inner.width), inner.height), inner);
}

fn set_rows(scene: &Scene) -> Vec<Row> {
    let row = |(name, words)| {
        Row(vec![scene.phrase(format!("{name}  "), Ink::Strong), scene.phrase(words, Ink::Plain)])
    };
    NAMES.into_iter().zip(SETS).map(row).collect()
}

/// A column for each set and a row for each hash. Rules part the bands if there is room, and the
/// open band stays in view if there is not.
fn signature_rows(scene: &Scene, bands: &Bands, stage: Stage, area: Rect) -> Vec<Row> {
    let (hashes, rows_each) = (bands.banding.hashes(), bands.banding.rows);
    let pitch = (usize::from(area.width).saturating_sub(LABEL) / SETS.len()).clamp(WORD, 2 * WORD);
    let has_rules = stage != Stage::Signatures && hashes + bands.banding.bands <= area.height.into();
    let mut heading = Row::default();
    heading.pad_to(LABEL);
    for name in NAMES {
        heading.push(padded(&format!(" {name}"), pitch, Align::Left), Ink::Strong);
    }
    let mut rows = vec![heading];
    let open = if let Stage::Band(band) = stage { band * rows_each + rows_each / 2 } else { 0 };
    for slot in around(open, hashes, area.height.saturating_sub(1)) {
        let band = slot / rows_each;
        if has_rules && slot > 0 && slot % rows_each == 0 {
            rows.push(
                scene.phrase("─".repeat(LABEL + pitch * (SETS.len() - 1) + WORD - 1), Ink::Faint).into(),
            );
        }
        let mut row = label(scene, bands, slot, stage);
        for set in 0..SETS.len() {
            row.pad_to(LABEL + pitch * set);
            row.push(&bands.winners[set][slot], band_ink(bands, set, band, stage));
        }
        rows.push(row);
    }
    rows
}

/// The hash's name, or a bracket round the band with its name at the top.
fn label(scene: &Scene, bands: &Bands, slot: usize, stage: Stage) -> Row {
    if stage == Stage::Signatures {
        return scene.phrase(format!("   h{}", slot + 1), Ink::Muted).into();
    }
    let rows = bands.banding.rows;
    let ink = if stage == Stage::Band(slot / rows) { Ink::Accent } else { Ink::Muted };
    let (name, bracket) = match slot % rows {
        0 => (text!("walk-banding-band-name", band = slot / rows + 1), if rows == 1 { "[" } else { "┌" }),
        row => ("".into(), if row + 1 == rows { "└" } else { "│" }),
    };
    let mut row = Row::from(scene.phrase(name, ink));
    row.pad_to(LABEL - 2);
    row.0.push(scene.phrase(bracket, ink));
    row
}

fn band_ink(bands: &Bands, set: usize, band: usize, stage: Stage) -> Ink {
    let mut shared_buckets = bands.buckets(band).into_iter().filter(|sets| sets.len() > 1);
    let bucket = shared_buckets.position(|sets| sets.contains(&set)).filter(|_| band < bands.done_at(stage));
    match (stage, bucket) {
        (Stage::Band(open), Some(bucket)) if open == band => Ink::Lit(Role::Measured(bucket)),
        (Stage::Band(open), None) if open == band => Ink::Strong,
        (_, Some(bucket)) => Ink::Underlined(Role::Measured(bucket)),
        (Stage::Band(_) | Stage::Done, None) => Ink::Muted,
        _ => Ink::Plain,
    }
}

fn bucket_rows(scene: &Scene, bands: &Bands, band: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut shared_so_far = 0;
    for sets in bands.buckets(band) {
        let mut ink = Ink::Plain;
        if sets.len() > 1 {
            ink = Ink::Lit(Role::Measured(shared_so_far));
            shared_so_far += 1;
        }
        let names: Vec<&str> = sets.iter().map(|&set| NAMES[set]).collect();
        let key = &bands.winners[sets[0]][band * bands.banding.rows..][..bands.banding.rows];
        rows.push(Row(vec![
            scene.phrase(key.join(" "), Ink::Plain),
            scene.phrase(" → ", Ink::Muted),
            scene.phrase(format!("[ {} ]", names.join(" ")), ink),
        ]));
    }
    rows
}

fn pair_rows(scene: &Scene, bands: &Bands, stage: Stage, width: u16) -> Vec<Row> {
    let columns = match stage {
        Stage::Sets | Stage::Signatures | Stage::Cut => 2,
        Stage::Band(_) => 3,
        Stage::Done => 4,
    };
    let mut cells = vec![vec![
        scene.phrase(text!("walk-banding-pair"), Ink::Muted),
        scene.phrase(text!("column-true-j"), Ink::Muted),
        scene.phrase(text!("walk-banding-met"), Ink::Muted),
        scene.phrase(text!("walk-banding-chance"), Ink::Of(Role::Theory)),
    ]];
    let (related, strangers): (Vec<_>, Vec<_>) =
        bands.pairs(stage).into_iter().partition(|pair| pair.jaccard > 0.0);
    for pair in related {
        let numbers: Vec<String> = pair.met_in.iter().map(|band| (band + 1).to_string()).collect();
        let met = match numbers.len() {
            0 => String::new(),
            1..=3 => format!("✓ {}", numbers.join(",")),
            _ => format!("✓ {},…", numbers[..2].join(",")),
        };
        cells.push(vec![
            scene.phrase(pair.name, Ink::Plain),
            scene.phrase(format!("{:.2}", pair.jaccard), Ink::Plain),
            scene.phrase(met, Ink::Verdict(Verdict::Agrees)),
            scene.phrase(show::percent(bands.banding.probability(pair.jaccard)), Ink::Of(Role::Theory)),
        ]);
    }
    for row in &mut cells {
        row.truncate(columns);
    }
    let mut rows = grid(cells, width);
    rows.push(scene.phrase(text!("walk-banding-strangers", pairs = strangers.len()), Ink::Muted).into());
    rows
}
