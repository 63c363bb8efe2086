//! The estimates of some pairs at some lengths, over many draws of the hashes.

use std::collections::BTreeMap;

use super::pairs::{Pair, Pairs};
use crate::model::{Stop, Watch};
use crate::panes::common::family::{Hashing, sign_few};
use crate::sketch::minhash::{agreements, theory_std};
use crate::sketch::stats::{Moments, SURPRISE, wilson};

pub struct Sweep<'a> {
    sets: Vec<&'a [u64]>,
    pub lengths: Vec<usize>,
    pub pairs: &'a [Pair],
    /// Every pair at the first length, then every pair at the next.
    pub points: Vec<Point<'a>>,
}

/// One pair at one length.
pub struct Point<'a> {
    pub pair: &'a Pair,
    pub hashes: usize,
    agreed: Moments,
    /// How often each number of slots agreed, in bins of [`bin_width`](Self::bin_width).
    pub histogram: BTreeMap<u64, u64>,
    pub bin_width: u64,
}

impl<'a> Sweep<'a> {
    pub fn new(pairs: &'a Pairs, lengths: &[usize]) -> Self {
        let point = |hashes: usize, pair: &'a Pair| {
            // About three bins to a standard deviation.
            let bin_width = (theory_std(pair.jaccard, hashes) * hashes as f64 / 3.0).ceil().max(1.0) as u64;
            Point { pair, hashes, agreed: Moments::default(), histogram: BTreeMap::new(), bin_width }
        };
        let points = lengths
            .iter()
            .flat_map(|&hashes| pairs.pairs.iter().map(move |pair| point(hashes, pair)))
            .collect();
        Self { sets: pairs.sets.iter().collect(), lengths: lengths.to_vec(), pairs: &pairs.pairs, points }
    }

    /// The slots that agree at each point, under one draw.
    pub fn trial(&self, hashing: Hashing, seed: u64, watch: &Watch) -> Result<Vec<u32>, Stop> {
        let mut agreed = Vec::with_capacity(self.points.len());
        if self.pairs.is_empty() {
            return Ok(agreed);
        }
        for &hashes in &self.lengths {
            let drawn = hashing.draw_quietly(hashes, seed, watch)?;
            let signatures = sign_few(&*drawn, &self.sets, watch)?;
            for pair in self.pairs {
                let [a, b] = pair.sets;
                agreed.push(agreements(signatures.get(a), signatures.get(b)));
            }
        }
        Ok(agreed)
    }

    pub fn add(&mut self, trial: &[u32]) {
        for (point, &agreed) in self.points.iter_mut().zip(trial) {
            point.agreed.add(agreed.into());
            *point.histogram.entry(u64::from(agreed) / point.bin_width).or_default() += 1;
        }
    }

    /// One of this sweep's pairs, at every length.
    pub fn points_of(&self, pair: &Pair) -> impl Iterator<Item = &Point<'a>> {
        self.points.iter().filter(move |point| std::ptr::eq(point.pair, pair))
    }

    pub fn trials(&self) -> u64 {
        self.points.first().map_or(0, |point| point.agreed.count)
    }
}

impl Point<'_> {
    pub fn mean(&self) -> f64 {
        self.agreed.mean() / self.hashes as f64
    }

    pub fn std(&self) -> f64 {
        self.agreed.std() / self.hashes as f64
    }

    pub fn theory(&self) -> f64 {
        theory_std(self.pair.jaccard, self.hashes)
    }

    pub fn ratio(&self) -> f64 {
        self.std() / self.theory()
    }

    /// Whether the spread is further from the binomial's than so many trials can explain.
    pub fn is_off(&self) -> bool {
        let trials = self.agreed.count as f64;
        let bernoulli = self.pair.jaccard * (1.0 - self.pair.jaccard);
        let kurtosis = 3.0 + (1.0 - 6.0 * bernoulli) / (self.hashes as f64 * bernoulli);
        // The second term covers the skew of a spread that rests on few trials.
        let allowed = SURPRISE * ((kurtosis - 1.0).max(0.0) / (4.0 * trials)).sqrt() + 8.0 / trials;
        (self.ratio() - 1.0).abs() > allowed
    }

    pub fn is_biased(&self) -> bool {
        let (low, high) = wilson(self.mean(), self.agreed.count as f64 * self.hashes as f64, SURPRISE);
        !(low..=high).contains(&self.pair.jaccard)
    }
}
