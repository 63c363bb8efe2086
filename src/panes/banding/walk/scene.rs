//! Signatures above; the buckets of one band and the candidates so far below.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use unicode_width::UnicodeWidthStr;

use super::bands::{self, BANDING, Bands, NAMES, SETS, Stage};
use crate::model::outcome::{Role, Verdict};
use crate::model::scene::{Ink, Piece, Row, Scene};
use crate::words::layout::{Align, padded};
use crate::words::{show, text};

/// The columns that one band's words take.
const BAND_WIDTH: usize = 4 * BANDING.rows - 1;

pub fn stage(bands: &Bands, stage: Stage, area: Rect, scene: &mut Scene) {
    let [top, mut bottom] = area.layout(&Layout::vertical([Length(8), Fill(1)]));
    let title = match stage {
        Stage::Sets => text!("walk-banding-five-sets"),
        Stage::Signatures => text!("walk-banding-their-signatures"),
        _ => bands::in_words(),
    };
    let inner = scene.frame(title, top);
    let rows = if stage == Stage::Sets { set_rows() } else { signature_rows(scene, bands, stage) };
    let width = rows.iter().map(Row::width).max().unwrap_or(0);
    scene.put(Piece::Rows(rows), inner.centered_horizontally(Length(width as u16)));

    if let Stage::Band(band) = stage {
        let [left, right] = bottom.layout(&Layout::horizontal([Fill(3), Fill(5)]));
        let inner = scene.frame(text!("walk-banding-buckets", band = band + 1), left);
        scene.put(Piece::Rows(bucket_rows(scene, bands, band)), inner);
        bottom = right;
    }
    let inner = scene.frame(text!("walk-banding-pairs"), bottom);
    scene.put(Piece::Rows(pair_rows(scene, bands, stage)), inner.centered_horizontally(Length(44)));
}

fn named(set: usize) -> Row {
    let mut row = Row::default();
    row.push(format!("{}  ", NAMES[set]), Ink::Strong);
    row
}

fn set_rows() -> Vec<Row> {
    let mut rows = vec![Row::default()];
    for (set, words) in SETS.iter().enumerate() {
        let mut row = named(set);
        row.push(words.replace(' ', "  "), Ink::Plain);
        rows.push(row);
    }
    rows
}

fn signature_rows(scene: &Scene, bands: &Bands, stage: Stage) -> Vec<Row> {
    let cut = |row: &mut Row, band: usize| match (band, stage) {
        (0, _) => {}
        (_, Stage::Signatures) => row.push(" ", Ink::Plain),
        _ => row.push(" │ ", Ink::Accent),
    };
    let mut heading = Row::default();
    heading.pad_to(3);
    for band in 0..BANDING.bands {
        cut(&mut heading, band);
        heading.push(
            band_heading(scene, band, stage),
            if stage == Stage::Band(band) { Ink::Accent } else { Ink::Muted },
        );
    }
    let mut rows = vec![heading];
    for set in 0..SETS.len() {
        let mut row = named(set);
        for (band, words) in bands.winners[set].chunks(BANDING.rows).enumerate() {
            cut(&mut row, band);
            row.push(words.join(" "), band_ink(bands, set, band, stage));
        }
        rows.push(row);
    }
    rows
}

fn band_heading(scene: &Scene, band: usize, stage: Stage) -> String {
    if stage == Stage::Signatures {
        let slots: Vec<String> =
            (1..=BANDING.rows).map(|row| format!("{:>3}", band * BANDING.rows + row)).collect();
        return slots.join(" ");
    }
    let name = scene.voice.shown(text!("walk-banding-band-name", band = band + 1));
    let indent = " ".repeat(BAND_WIDTH.saturating_sub(name.width()) / 2);
    padded(&(indent + &name), BAND_WIDTH, Align::Left)
}

fn band_ink(bands: &Bands, set: usize, band: usize, stage: Stage) -> Ink {
    let mut shared_buckets = bands.buckets(band).into_iter().filter(|sets| sets.len() > 1);
    let bucket = shared_buckets.position(|sets| sets.contains(&set)).filter(|_| band < stage.bands_done());
    match (stage, bucket) {
        (Stage::Band(open), Some(bucket)) if open == band => Ink::Lit(Role::Measured(bucket)),
        (Stage::Band(open), None) if open == band => Ink::Strong,
        (_, Some(bucket)) => Ink::Underlined(Role::Measured(bucket)),
        (Stage::Band(_) | Stage::Done, None) => Ink::Muted,
        _ => Ink::Plain,
    }
}

fn bucket_rows(scene: &Scene, bands: &Bands, band: usize) -> Vec<Row> {
    let mut rows = vec![Row::default()];
    let mut shared_so_far = 0;
    for sets in bands.buckets(band) {
        let mut ink = Ink::Plain;
        if sets.len() > 1 {
            ink = Ink::Lit(Role::Measured(shared_so_far));
            shared_so_far += 1;
        }
        let names: Vec<&str> = sets.iter().map(|&set| NAMES[set]).collect();
        rows.push(Row(vec![
            scene.phrase(bands.winners[sets[0]][band * BANDING.rows..][..BANDING.rows].join(" "), Ink::Plain),
            scene.phrase(" → ", Ink::Muted),
            scene.phrase(format!("[ {} ]", names.join(" ")), ink),
        ]));
    }
    rows
}

fn pair_rows(scene: &Scene, bands: &Bands, stage: Stage) -> Vec<Row> {
    let is_cut = !matches!(stage, Stage::Sets | Stage::Signatures);
    let mut heading = Row::from(scene.phrase(text!("walk-banding-pair"), Ink::Muted));
    heading.push(padded(&scene.voice.shown(text!("column-true-j")), 8, Align::Right), Ink::Muted);
    if is_cut {
        let chance = scene.voice.shown(text!("walk-banding-chance"));
        heading.push(padded(&chance, 10, Align::Right), Ink::Of(Role::Theory));
    }
    let mut rows = vec![heading];
    let (related, strangers): (Vec<_>, Vec<_>) =
        bands.pairs(stage).into_iter().partition(|pair| pair.jaccard > 0.0);
    for pair in related {
        let mut row = Row::from(scene.phrase(format!("{}     {:.2}", pair.name, pair.jaccard), Ink::Plain));
        if is_cut {
            row.push(format!("{:>10}", show::percent(BANDING.probability(pair.jaccard))), Ink::Plain);
        }
        if !pair.met_in.is_empty() {
            let numbers: Vec<String> = pair.met_in.iter().map(|band| (band + 1).to_string()).collect();
            row.push("  ", Ink::Plain);
            row.0.push(
                scene.phrase(
                    text!("walk-banding-met", bands = numbers.join(",")),
                    Ink::Verdict(Verdict::Agrees),
                ),
            );
        }
        rows.push(row);
    }
    rows.push(scene.phrase(text!("walk-banding-strangers", pairs = strangers.len()), Ink::Muted).into());
    rows
}
