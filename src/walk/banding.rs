//! Five signatures are cut into bands, the bands fall into buckets, and candidates appear.

use crate::corpus::words;
use crate::notation::show;
use crate::outcome::{Cell, Column, Finding, Format, Schema, row};
use crate::sketch::banding::Banding;
use crate::sketch::minhash::{MinHash, Mixed};
use crate::sketch::set::{jaccard, sorted};

/// Words of three letters, so that a slot can show the word that won it.
pub const SETS: [&str; 5] = [
    "ant bee cat dog elk fox gnu hen",
    "ant bee cat dog elk fox gnu owl",
    "ant bee cat dog pig ram rat yak",
    "bat cod cow emu pig ram rat yak",
    "bat cod cow eel emu pig ram rat",
];
pub const NAMES: [&str; 5] = ["A", "B", "C", "D", "E"];
pub const BANDING: Banding = Banding { bands: 4, rows: 3 };

/// The sets, their signatures, the cuts, each band in turn, and the result.
pub const STEPS: usize = 4 + BANDING.bands;

pub static FIGURES: Schema = Schema {
    name: "walk",
    columns: &[
        Column::given("bands", "bands", Format::Count),
        Column::given("rows", "rows", Format::Count),
        Column::given("hashes", "hashes", Format::Count),
        Column::given("pairs", "pairs", Format::Count),
        Column::measured("candidates", "candidates", Format::Count),
    ],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Sets,
    Signatures,
    Cut,
    Band(usize),
    Done,
}

impl Stage {
    pub fn at(step: usize) -> Self {
        match step {
            0 => Self::Sets,
            1 => Self::Signatures,
            2 => Self::Cut,
            step if step + 1 < STEPS => Self::Band(step - 3),
            _ => Self::Done,
        }
    }

    /// How many bands have fallen into their buckets.
    pub fn bands_done(self) -> usize {
        match self {
            Self::Band(band) => band + 1,
            Self::Done => BANDING.bands,
            _ => 0,
        }
    }
}

pub struct Pair {
    pub name: String,
    pub jaccard: f64,
    /// The bands so far in which the two met.
    pub met_in: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Bands {
    sets: [Vec<u64>; 5],
    signatures: [Vec<u32>; 5],
    /// The word that came first in each slot of each signature.
    pub winners: [Vec<String>; 5],
}

impl Bands {
    pub fn new(seed: u64) -> Self {
        let family = Mixed::new(BANDING.hashes(), seed);
        let sets = SETS.map(|text| sorted(words(text).into_iter().map(|(_, item)| item)));
        let winners = SETS.map(|text| {
            let valued: Vec<(String, Vec<u32>)> =
                words(text).into_iter().map(|(word, item)| (word, family.sign(&[item]))).collect();
            let winner = |slot: usize| {
                valued.iter().min_by_key(|(_, values)| values[slot]).map(|(word, _)| word.clone())
            };
            (0..BANDING.hashes()).filter_map(winner).collect()
        });
        Self { signatures: sets.each_ref().map(|set| family.sign(set)), sets, winners }
    }

    /// The sets in each bucket of one band.
    pub fn buckets(&self, band: usize) -> Vec<Vec<usize>> {
        let keys = self.signatures.each_ref().map(|signature| BANDING.key(signature, band));
        let bucket = |key: u64| (0..keys.len()).filter(|&set| keys[set] == key).collect::<Vec<_>>();
        (0..keys.len())
            .map(|set| (set, bucket(keys[set])))
            .filter(|(set, bucket)| bucket[0] == *set)
            .map(|(_, bucket)| bucket)
            .collect()
    }

    /// Every pair, the most similar first.
    pub fn pairs(&self, stage: Stage) -> Vec<Pair> {
        let pair = |(a, b): (usize, usize)| Pair {
            name: format!("{}–{}", NAMES[a], NAMES[b]),
            jaccard: jaccard(&self.sets[a], &self.sets[b]),
            met_in: (0..stage.bands_done())
                .filter(|&band| self.buckets(band).iter().any(|sets| sets.contains(&a) && sets.contains(&b)))
                .collect(),
        };
        let mut pairs: Vec<Pair> =
            (0..SETS.len()).flat_map(|a| (a + 1..SETS.len()).map(move |b| (a, b))).map(pair).collect();
        pairs.sort_by(|a, b| b.jaccard.total_cmp(&a.jaccard));
        pairs
    }

    pub(super) fn describe(&self, step: usize) -> (Vec<Cell>, Finding) {
        let stage = Stage::at(step);
        let pairs = self.pairs(stage);
        let candidates = pairs.iter().filter(|pair| !pair.met_in.is_empty()).count();
        let text = match stage {
            Stage::Sets => format!(
                "{} sets make {} pairs. Banding finds the similar ones without comparing them all.",
                SETS.len(),
                pairs.len()
            ),
            Stage::Signatures => format!(
                "Each set gets a signature of {} slots. A slot shows the word that came first under its hash.",
                BANDING.hashes()
            ),
            Stage::Cut => format!(
                "Each signature is cut into {BANDING}. Two sets agree on a whole band with chance J³."
            ),
            Stage::Band(band) => {
                let met: Vec<&str> = pairs
                    .iter()
                    .filter(|pair| pair.met_in.contains(&band))
                    .map(|pair| pair.name.as_str())
                    .collect();
                let result = if met.is_empty() {
                    "Each set is alone.".to_owned()
                } else {
                    format!("That brings together {}.", show::listed(met, "and"))
                };
                format!(
                    "In band {}, sets with the same three words fall into the same bucket. {result}",
                    band + 1
                )
            }
            Stage::Done => format!(
                "{candidates} of the {} pairs met in some band, and only those need an exact check. The more similar a pair, the likelier that is: 1 − (1 − J³)⁴.",
                pairs.len(),
            ),
        };
        (row![BANDING.bands, BANDING.rows, BANDING.hashes(), pairs.len(), candidates], Finding::informs(text))
    }
}
