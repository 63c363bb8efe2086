//! Pairs of known similarity, signed once by each family and then many times by the two hashes.

use std::ops::Range;

use rayon::prelude::*;

use super::params::{HASHES, ITEMS, Items, SIZE, SIZE_B, TARGETS, UNIVERSE};
use crate::dedup::Signatures;
use crate::model::param::Settings;
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::{Stop, Watch};
use crate::panes::common::family::{Family, sign_few};
use crate::sketch::generate::{consecutive_nested, consecutive_pair, random_nested, random_pair};
use crate::sketch::minhash::{agreements, estimate};
use crate::sketch::set::{jaccard, shared};
use crate::sketch::stats::{Moments, SURPRISE, wilson};

/// The families that are drawn once.
pub const DRAWN: [Family; 3] = [Family::Permutation, Family::Linear, Family::Mixed];

/// A family that is cheap enough to draw afresh in every trial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Redrawn {
    Linear,
    Mixed,
}

impl Redrawn {
    pub const BOTH: [Self; 2] = [Self::Linear, Self::Mixed];

    pub fn family(self) -> Family {
        match self {
            Self::Linear => Family::Linear,
            Self::Mixed => Family::Mixed,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Linear => Self::Mixed,
            Self::Mixed => Self::Linear,
        }
    }
}

/// The signatures of a pair's two sets under one draw of a family.
pub struct Draw {
    pub family: Family,
    pub signatures: [Vec<u32>; 2],
}

impl Draw {
    pub fn estimate(&self) -> f64 {
        let [a, b] = &self.signatures;
        estimate(a, b)
    }
}

/// Two sets, made to have a given similarity.
pub struct TargetPair {
    pub target: f64,
    pub sets: [Vec<u64>; 2],
    pub jaccard: f64,
    /// One for each family that could be built.
    pub draws: Vec<Draw>,
    /// The slots that agreed, over the trials.
    linear_agreed: Moments,
    mixed_agreed: Moments,
}

impl TargetPair {
    fn new(target: f64, settings: &Settings) -> Self {
        let size = settings.get(&SIZE);
        let seed = settings.get(&SEED) + (target * 10.0) as u64;
        let universe = settings.get(&UNIVERSE);
        let sets = match (settings.get(&ITEMS), settings.get(&SIZE_B).filter(|&other| other != size)) {
            (Items::Random, None) => random_pair(target, size, universe, seed),
            (Items::Consecutive, None) => consecutive_pair(target, size),
            (Items::Random, Some(other)) => random_nested(target, [size, other], universe, seed),
            (Items::Consecutive, Some(other)) => consecutive_nested(target, [size, other]),
        };
        Self {
            target,
            jaccard: jaccard(&sets[0], &sets[1]),
            sets,
            draws: Vec::new(),
            linear_agreed: Moments::default(),
            mixed_agreed: Moments::default(),
        }
    }

    /// The share of the smaller set that the other has too.
    pub fn containment(&self) -> f64 {
        let [a, b] = &self.sets;
        shared(a, b) as f64 / a.len().min(b.len()) as f64
    }

    pub fn estimate(&self, family: Family) -> Option<f64> {
        self.draws.iter().find(|draw| draw.family == family).map(Draw::estimate)
    }

    fn agreed(&self, hash: Redrawn) -> &Moments {
        match hash {
            Redrawn::Linear => &self.linear_agreed,
            Redrawn::Mixed => &self.mixed_agreed,
        }
    }

    fn add_trial(&mut self, hash: Redrawn, agreed: u32) {
        match hash {
            Redrawn::Linear => self.linear_agreed.add(agreed.into()),
            Redrawn::Mixed => self.mixed_agreed.add(agreed.into()),
        }
    }
}

pub struct Run {
    pub hashes: usize,
    pub items: Items,
    /// At least one.
    pub pairs: Vec<TargetPair>,
    pub trials: usize,
    /// The size of the permutations, if it kept them from being built.
    pub unbuilt_bytes: Option<u64>,
    universe: u32,
}

impl Run {
    pub fn with_one_draw(settings: &Settings, watch: &Watch) -> Result<Self, Stop> {
        let mut run = Self {
            hashes: settings.get(&HASHES),
            items: settings.get(&ITEMS),
            pairs: Vec::new(),
            trials: 0,
            unbuilt_bytes: None,
            universe: settings.get(&UNIVERSE),
        };
        for target in settings.get(&TARGETS) {
            watch.check()?;
            run.pairs.push(TargetPair::new(target, settings));
        }
        for family in DRAWN {
            let bytes = family.over(run.universe).table_bytes(run.hashes);
            if bytes > watch.table_limit(settings.get(&BUDGET)) {
                run.unbuilt_bytes = Some(bytes);
                continue;
            }
            let all = run.sign(family, settings.get(&SEED), watch)?;
            for (index, pair) in run.pairs.iter_mut().enumerate() {
                let signatures = of_pair(&all, index).map(<[u32]>::to_vec);
                pair.draws.push(Draw { family, signatures });
            }
        }
        Ok(run)
    }

    pub fn add_trials(&mut self, trials: Range<usize>, seed: u64, watch: &Watch) -> Result<(), Stop> {
        for hash in Redrawn::BOTH {
            let trial = |number: usize| self.trial(hash, seed + 3000 + number as u64, watch);
            let results: Vec<Vec<u32>> =
                trials.clone().into_par_iter().map(trial).collect::<Result<_, _>>()?;
            for result in results {
                for (pair, agreed) in self.pairs.iter_mut().zip(result) {
                    pair.add_trial(hash, agreed);
                }
            }
        }
        self.trials += trials.len();
        Ok(())
    }

    /// The slots that agree for each pair, under one draw.
    fn trial(&self, hash: Redrawn, seed: u64, watch: &Watch) -> Result<Vec<u32>, Stop> {
        let all = self.sign(hash.family(), seed, watch)?;
        let agreed = |index| {
            let [a, b] = of_pair(&all, index);
            agreements(a, b)
        };
        Ok((0..self.pairs.len()).map(agreed).collect())
    }

    fn sign(&self, family: Family, seed: u64, watch: &Watch) -> Result<Signatures, Stop> {
        let sets: Vec<&[u64]> = self.pairs.iter().flat_map(|pair| &pair.sets).map(Vec::as_slice).collect();
        let drawn = family.over(self.universe).draw(self.hashes, seed, watch)?;
        sign_few(&*drawn, &sets, watch)
    }

    /// The mean estimate over the trials.
    pub fn mean(&self, pair: &TargetPair, hash: Redrawn) -> f64 {
        pair.agreed(hash).mean() / self.hashes as f64
    }

    fn distance_from_truth(&self, pair: &TargetPair, hash: Redrawn) -> f64 {
        (self.mean(pair, hash) - pair.jaccard).abs()
    }

    /// The pair on which a hash's mean is furthest from the truth.
    pub fn worst_pair(&self, hash: Redrawn) -> &TargetPair {
        let distance = |pair| self.distance_from_truth(pair, hash);
        self.pairs.iter().max_by(|a, b| distance(a).total_cmp(&distance(b))).expect("at least one target")
    }

    /// The furthest that any mean is from the truth.
    pub fn worst_error(&self) -> f64 {
        let worst = Redrawn::BOTH.map(|hash| self.distance_from_truth(self.worst_pair(hash), hash));
        worst.into_iter().fold(0.0, f64::max)
    }

    /// Whether the truth of any pair lies outside what so many slots allow.
    pub fn is_biased(&self, hash: Redrawn) -> bool {
        let slots = self.trials as f64 * self.hashes as f64;
        self.pairs.iter().any(|pair| {
            let (low, high) = wilson(self.mean(pair, hash), slots, SURPRISE);
            !(low..=high).contains(&pair.jaccard)
        })
    }
}

fn of_pair(signatures: &Signatures, pair: usize) -> [&[u32]; 2] {
    [signatures.get(2 * pair), signatures.get(2 * pair + 1)]
}
