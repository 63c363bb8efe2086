//! The pairs of sets whose estimates are measured.

use std::ops::RangeInclusive;

use foldhash::{HashMap, HashMapExt};

use crate::corpus::Corpus;
use crate::model::outcome::Cell;
use crate::model::{Stop, Watch};
use crate::panes::common::family::sign_many;
use crate::panes::common::generated;
use crate::sketch::generate::{Clustered, random_pair};
use crate::sketch::minhash::{Mixed, agreements};
use crate::sketch::set::{Sets, jaccard};

/// Near 0 and 1 the error vanishes, and its ratio to theory says nothing.
pub const USEFUL: RangeInclusive<f64> = 0.15..=0.85;

#[derive(Clone, Default)]
pub struct Pairs {
    /// Each set once, however many pairs it is in, so that it is signed once.
    pub sets: Sets,
    pub pairs: Vec<Pair>,
}

#[derive(Clone)]
pub struct Pair {
    pub sets: [usize; 2],
    pub names: [Cell; 2],
    pub jaccard: f64,
}

impl Pairs {
    fn push(&mut self, sets: [&[u64]; 2], names: [Cell; 2]) {
        let places = sets.map(|set| {
            let known = self.sets.iter().position(|other| other == set);
            known.unwrap_or_else(|| {
                self.sets.push(set);
                self.sets.len() - 1
            })
        });
        self.pairs.push(Pair { sets: places, names, jaccard: jaccard(sets[0], sets[1]) });
    }

    /// Every useful pair among the first eight clustered sets.
    pub fn in_clusters(recipe: Clustered, watch: &Watch) -> Result<Self, Stop> {
        let sets = &generated::clustered(recipe, 8, watch)?.corpus.sets;
        let mut useful = Self::default();
        for a in 0..sets.len() {
            for b in a + 1..sets.len() {
                if USEFUL.contains(&jaccard(&sets[a], &sets[b])) {
                    useful.push([&sets[a], &sets[b]], [a.into(), b.into()]);
                }
            }
        }
        Ok(useful)
    }

    /// One set against nine others, at J = 0.1 to 0.9.
    pub fn graded(size: u32, universe: u32, seed: u64) -> Self {
        let mut graded = Self::default();
        for tenths in 1..=9 {
            let [a, b] = random_pair(f64::from(tenths) / 10.0, size, universe, seed);
            graded.push([&a, &b], [Cell::Empty, Cell::Empty]);
        }
        graded
    }

    /// A pair from each sixth of the useful range, as far as the corpus has one.
    ///
    /// Each document is compared only with the last one that had the same value in a slot of its
    /// signature. That is linear in the corpus, and meets a pair of J = 0.15 in some slot 99.9% of the time.
    pub fn in_corpus(corpus: &Corpus, watch: &Watch) -> Result<Self, Stop> {
        const SLOTS: usize = 48;
        const PARTS: usize = 6;
        let usable: Vec<usize> = corpus.usable().collect();
        let sets: Vec<&[u64]> = usable.iter().map(|&index| &corpus.sets[index]).collect();
        let signatures = sign_many(&Mixed::new(SLOTS, 0), &sets, watch)?;
        let part_of = |j: f64| {
            let share = (j - USEFUL.start()) / (USEFUL.end() - USEFUL.start());
            ((share * PARTS as f64) as usize).min(PARTS - 1)
        };

        let mut found: [Option<[usize; 2]>; PARTS] = [None; PARTS];
        let mut last_with = HashMap::new();
        for slot in 0..SLOTS {
            last_with.clear();
            for b in 0..sets.len() {
                if b % 1024 == 0 {
                    watch.progress("variance-finding-pairs", slot as f64 / SLOTS as f64)?;
                }
                let Some(a) = last_with.insert(signatures.get(b)[slot], b) else { continue };
                // The estimate spares most exact comparisons: those that could fill no open part.
                let agreed = agreements(signatures.get(a), signatures.get(b)) as usize;
                let estimate = agreed as f64 / SLOTS as f64;
                let near = &found[part_of(estimate - 0.2)..=part_of(estimate + 0.2)];
                if (2..SLOTS).contains(&agreed) && near.contains(&None) {
                    let exact = jaccard(sets[a], sets[b]);
                    if USEFUL.contains(&exact) {
                        found[part_of(exact)].get_or_insert([usable[a], usable[b]]);
                    }
                }
            }
            if !found.contains(&None) {
                break;
            }
        }
        let mut spread = Self::default();
        for pair in found.into_iter().flatten() {
            spread.push(pair.map(|index| &corpus.sets[index]), pair.map(|index| corpus.id(index).into()));
        }
        Ok(spread)
    }
}
