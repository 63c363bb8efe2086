//! Identical sets, taken as one. Ten thousand copies of a document are then one set with a weight,
//! and not fifty million pairs.

use foldhash::{HashMap, HashMapExt};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64;

use crate::corpus::Corpus;
use crate::experiment::{Stop, Watch};

/// Groups are numbered by rising size, and a pair belongs to the later of its two groups.
pub struct Groups {
    /// The first document of each group, and how many there are.
    members: Vec<(usize, u64)>,
    /// The groups in random order, so that the first few are a fair sample.
    pub order: Vec<usize>,
    /// The pairs of documents within groups. They have J = 1, and any banding finds them.
    pub identical_pairs: u64,
    pub documents: u64,
}

impl Groups {
    pub fn of(corpus: &Corpus, seed: u64, watch: &Watch) -> Result<Self, Stop> {
        let mut members: Vec<(usize, u64)> = Vec::new();
        let mut numbers: HashMap<&[u64], usize> = HashMap::with_capacity(corpus.sets.len());
        for batch in watch.batches("grouping", corpus.sets.len()) {
            for index in batch?.filter(|&index| !corpus.sets[index].is_empty()) {
                let number = *numbers.entry(&corpus.sets[index]).or_insert(members.len());
                match members.get_mut(number) {
                    Some((_, copies)) => *copies += 1,
                    None => members.push((index, 1)),
                }
            }
        }
        members.sort_by_cached_key(|&(first, _)| corpus.sets[first].len());
        let mut order: Vec<usize> = (0..members.len()).collect();
        order.shuffle(&mut Pcg64::seed_from_u64(seed));
        let identical_pairs = members.iter().map(|(_, copies)| copies * (copies - 1) / 2).sum();
        let documents = members.iter().map(|(_, copies)| copies).sum();
        Ok(Self { members, order, identical_pairs, documents })
    }

    pub fn sets<'a>(&self, corpus: &'a Corpus) -> Vec<&'a [u64]> {
        self.members.iter().map(|&(first, _)| &corpus.sets[first]).collect()
    }

    /// The first documents of two groups, in input order.
    pub fn documents(&self, pair: [usize; 2]) -> [usize; 2] {
        let [a, b] = pair.map(|group| self.members[group].0);
        [a.min(b), a.max(b)]
    }

    /// The pairs of documents that a pair of groups stands for.
    pub fn weight(&self, [a, b]: [usize; 2]) -> u64 {
        self.members[a].1 * self.members[b].1
    }

    /// A count over the first `queries` groups of the random order, scaled up to all of them.
    pub fn scaled(&self, count: f64, queries: usize) -> f64 {
        if queries == self.order.len() {
            count
        } else {
            count * self.order.len() as f64 / queries.max(1) as f64
        }
    }
}
