//! The banding walk-through: five signatures are cut into bands, the bands fall into buckets, and
//! candidates appear.

mod bands;
mod scene;

use std::sync::Arc;

use ratatui::layout::Rect;

use self::bands::{BANDING, Bands, SETS, STEPS, Stage};
use crate::model::outcome::{Cell, Column, Finding, Format, Schema, row};
use crate::model::scene::Scene;
use crate::model::{Script, Topic};
use crate::words::{Key, Text, text};

pub static TOPIC: Topic = Topic {
    name: "banding",
    title: Key::new("walk-banding"),
    figures: &FIGURES,
    keys: &[],
    plays_its_input: false,
    script: |input, seed| match input {
        [] => Ok(Arc::new(Bands::new(seed))),
        _ => Err(text!("walk-banding-no-input")),
    },
};

static FIGURES: Schema = Schema {
    name: "walk",
    title: Key::new("walk-banding"),
    columns: &[
        Column::given("bands", "column-bands", Format::Count),
        Column::given("rows", "column-rows", Format::Count),
        Column::given("hashes", "column-hashes", Format::Count),
        Column::given("pairs", "column-pairs", Format::Count),
        Column::measured("candidates", "column-candidates", Format::Count),
    ],
};

impl Script for Bands {
    fn steps(&self) -> usize {
        STEPS
    }

    fn describe(&self, step: usize) -> (Vec<Cell>, Finding) {
        let stage = Stage::at(step);
        let pairs = self.pairs(stage);
        let candidates = pairs.iter().filter(|pair| !pair.met_in.is_empty()).count();
        let sentence = match stage {
            Stage::Sets => text!("walk-banding-sets", sets = SETS.len(), pairs = pairs.len()),
            Stage::Signatures => text!("walk-banding-signatures", slots = BANDING.hashes()),
            Stage::Cut => text!("walk-banding-cut", banding = bands::in_words()),
            Stage::Band(band) => {
                let met: Vec<&String> =
                    pairs.iter().filter(|pair| pair.met_in.contains(&band)).map(|pair| &pair.name).collect();
                let result = if met.is_empty() {
                    text!("walk-banding-alone")
                } else {
                    text!("walk-banding-together", pairs = Text::and(met))
                };
                Text::sentences([text!("walk-banding-band", band = band + 1), result])
            }
            Stage::Done => text!("walk-banding-done", candidates = candidates, pairs = pairs.len()),
        };
        (
            row![BANDING.bands, BANDING.rows, BANDING.hashes(), pairs.len(), candidates],
            Finding::informs(sentence),
        )
    }

    fn stage(&self, step: usize, area: Rect, scene: &mut Scene) {
        scene::stage(self, Stage::at(step), area, scene);
    }
}
