//! The banding walk-through: five signatures are cut into bands, the bands fall into buckets, and
//! candidates appear.

mod bands;
mod scene;

use std::sync::Arc;

use ratatui::layout::Rect;

use self::bands::{Bands, SETS, Stage};
use crate::model::outcome::{Column, Finding, Format, Schema, Table, row};
use crate::model::param::shared::SEED;
use crate::model::param::{Kind, Param, Step};
use crate::model::scene::Scene;
use crate::model::{Script, Topic};
use crate::sketch::banding::Banding;
use crate::words::{Key, Text, show, text};

static BANDS: Param<usize> =
    Param::new("bands", "column-bands", Kind::count(1, 20, Step::One), "walk-banding-bands-help")
        .default("4");
static ROWS: Param<usize> =
    Param::new("rows", "column-rows", Kind::count(1, 6, Step::One), "walk-banding-rows-help").default("3");

pub static TOPIC: Topic = Topic {
    name: "banding",
    title: Key::new("walk-banding"),
    question: Key::new("walk-banding-question"),
    params: &[&BANDS.spec, &ROWS.spec],
    input: &[],
    tables: &[&PAIRS, &FIGURES],
    keys: &[],
    script: |settings| {
        let banding = Banding { bands: settings.get(&BANDS), rows: settings.get(&ROWS) };
        Ok(Arc::new(Bands::new(banding, settings.get(&SEED))))
    },
};

static PAIRS: Schema = Schema {
    name: "pairs",
    title: Key::new("walk-banding-pairs"),
    columns: &[
        Column::given("pair", "walk-banding-pair", Format::Text),
        Column::given("jaccard", "column-true-j", Format::Fixed(3)),
        Column::theory("probability", "banding-column-found", Format::Percent),
        Column::measured("bands_met", "walk-banding-bands-met", Format::Count),
    ],
};

static FIGURES: Schema = Schema {
    name: "walk",
    title: Key::new("walk-figures"),
    columns: &[
        Column::given("bands", "column-bands", Format::Count),
        Column::given("rows", "column-rows", Format::Count),
        Column::given("hashes", "column-hashes", Format::Count),
        Column::given("pairs", "column-pairs", Format::Count),
        Column::measured("candidates", "column-candidates", Format::Count),
    ],
};

impl Script for Bands {
    /// The sets, their signatures, the cuts, each band in turn, and the result.
    fn steps(&self) -> usize {
        self.banding.bands + 4
    }

    fn tables(&self, step: usize) -> Vec<Table> {
        let banding = self.banding;
        let pairs = self.pairs(self.stage_at(step));
        let candidates = pairs.iter().filter(|pair| !pair.met_in.is_empty()).count();
        let has_begun = self.done_at(self.stage_at(step)) > 0;
        let rows = pairs.iter().map(|pair| {
            row![
                pair.name.as_str(),
                pair.jaccard,
                banding.probability(pair.jaccard),
                has_begun.then_some(pair.met_in.len())
            ]
        });
        vec![
            PAIRS.table(rows),
            FIGURES.table([row![banding.bands, banding.rows, banding.hashes(), pairs.len(), candidates]]),
        ]
    }

    fn finding(&self, step: usize) -> Finding {
        let stage = self.stage_at(step);
        let in_a_band = format!("J{}", show::superscript(self.banding.rows));
        let in_any = format!("1 − (1 − {in_a_band}){}", show::superscript(self.banding.bands));
        let pairs = self.pairs(stage);
        let candidates = pairs.iter().filter(|pair| !pair.met_in.is_empty()).count();
        let sentence = match stage {
            Stage::Sets => text!("walk-banding-sets", sets = SETS.len(), pairs = pairs.len()),
            Stage::Signatures => text!("walk-banding-signatures", slots = self.banding.hashes()),
            Stage::Cut => text!("walk-banding-cut", banding = self.in_words(), chance = in_a_band),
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
            Stage::Done => {
                text!("walk-banding-done", candidates = candidates, pairs = pairs.len(), chance = in_any)
            }
        };
        Finding::informs(sentence)
    }

    fn stage(&self, step: usize, area: Rect, scene: &mut Scene) {
        scene::stage(self, self.stage_at(step), area, scene);
    }
}
