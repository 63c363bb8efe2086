//! Five small sets, their signatures, and the buckets that each band puts them in.

use crate::corpus::words;
use crate::panes::common::theory;
use crate::sketch::banding::Banding;
use crate::sketch::minhash::{MinHash, Mixed};
use crate::sketch::set::{jaccard, sorted};
use crate::words::Text;

/// Words of three letters, so that a slot can show the word that won it.
pub const SETS: [&str; 5] = [
    "ant bee cat dog elk fox gnu hen",
    "ant bee cat dog elk fox gnu owl",
    "ant bee cat dog pig ram rat yak",
    "bat cod cow emu pig ram rat yak",
    "bat cod cow eel emu pig ram rat",
];
pub const NAMES: [&str; 5] = ["A", "B", "C", "D", "E"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Sets,
    Signatures,
    Cut,
    Band(usize),
    Done,
}

pub struct SetPair {
    pub name: String,
    pub jaccard: f64,
    /// The bands so far in which the two met.
    pub met_in: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Bands {
    pub banding: Banding,
    sets: [Vec<u64>; 5],
    signatures: [Vec<u32>; 5],
    /// The word that came first in each slot of each signature.
    pub winners: [Vec<String>; 5],
}

impl Bands {
    pub fn new(banding: Banding, seed: u64) -> Self {
        let family = Mixed::new(banding.hashes(), seed);
        let sets = SETS.map(|text| sorted(words(text).into_iter().map(|(_, item)| item)));
        let winners = SETS.map(|text| {
            let valued: Vec<(String, Vec<u32>)> =
                words(text).into_iter().map(|(word, item)| (word, family.sign(&[item]))).collect();
            let winner = |slot: usize| {
                valued.iter().min_by_key(|(_, values)| values[slot]).map(|(word, _)| word.clone())
            };
            (0..banding.hashes()).filter_map(winner).collect()
        });
        Self { banding, signatures: sets.each_ref().map(|set| family.sign(set)), sets, winners }
    }

    pub fn in_words(&self) -> Text {
        theory::in_words(self.banding)
    }

    pub fn stage_at(&self, step: usize) -> Stage {
        match step {
            0 => Stage::Sets,
            1 => Stage::Signatures,
            2 => Stage::Cut,
            _ if step - 3 < self.banding.bands => Stage::Band(step - 3),
            _ => Stage::Done,
        }
    }

    /// How many bands have fallen into their buckets.
    pub fn done_at(&self, stage: Stage) -> usize {
        match stage {
            Stage::Band(band) => band + 1,
            Stage::Done => self.banding.bands,
            Stage::Sets | Stage::Signatures | Stage::Cut => 0,
        }
    }

    /// The sets in each bucket of one band.
    pub fn buckets(&self, band: usize) -> Vec<Vec<usize>> {
        let keys = self.signatures.each_ref().map(|signature| self.banding.key(signature, band));
        let mut buckets: Vec<Vec<usize>> = Vec::new();
        for (set, key) in keys.iter().enumerate() {
            match buckets.iter_mut().find(|bucket| keys[bucket[0]] == *key) {
                Some(bucket) => bucket.push(set),
                None => buckets.push(vec![set]),
            }
        }
        buckets
    }

    /// Every pair, the most similar first.
    pub fn pairs(&self, stage: Stage) -> Vec<SetPair> {
        let pair = |(a, b): (usize, usize)| SetPair {
            name: format!("{}–{}", NAMES[a], NAMES[b]),
            jaccard: jaccard(&self.sets[a], &self.sets[b]),
            met_in: (0..self.done_at(stage))
                .filter(|&band| self.buckets(band).iter().any(|sets| sets.contains(&a) && sets.contains(&b)))
                .collect(),
        };
        let mut pairs: Vec<SetPair> =
            (0..SETS.len()).flat_map(|a| (a + 1..SETS.len()).map(move |b| (a, b))).map(pair).collect();
        pairs.sort_by(|a, b| b.jaccard.total_cmp(&a.jaccard));
        pairs
    }
}
