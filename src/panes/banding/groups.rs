//! Identical sets, taken as one. Ten thousand copies of a document are then one set with a weight,
//! and not fifty million pairs.

use foldhash::{HashMap, HashMapExt};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rayon::prelude::*;

use crate::corpus::Corpus;
use crate::model::{Stop, Watch};

/// Two groups and their similarity. It stands for every pair of a document from each.
#[derive(Clone, Copy, Debug)]
pub struct GroupPair {
    pub groups: [usize; 2],
    pub jaccard: f64,
}

/// Groups are numbered by rising size, and a pair belongs to the later of its two groups.
pub struct Groups {
    /// The first document of each group, and how many there are.
    members: Vec<(usize, u64)>,
    /// Those counts alone, packed closely for the loops over candidates.
    copies: Vec<u32>,
    /// The groups in a random order, of which any first few are a sample. Groups with many copies
    /// hold many pairs, so they tend to come early, and then stand for fewer others (priority
    /// sampling; Duffield, Lund and Thorup, 2007).
    pub order: Vec<usize>,
    /// The priority at each place of that order, and the most copies from there on.
    rest: Vec<(f64, u64)>,
    /// The pairs of documents within groups. They have J = 1, and any banding finds them.
    pub identical_pairs: u64,
    pub documents: u64,
}

impl Groups {
    pub fn of(corpus: &Corpus, seed: u64, watch: &Watch) -> Result<Self, Stop> {
        let mut members: Vec<(usize, u64)> = Vec::new();
        let mut numbers: HashMap<&[u64], usize> = HashMap::with_capacity(corpus.sets.len());
        for batch in watch.batches("banding-doing-grouping", corpus.sets.len()) {
            for index in batch?.filter(|&index| !corpus.sets[index].is_empty()) {
                let number = *numbers.entry(&corpus.sets[index]).or_insert(members.len());
                match members.get_mut(number) {
                    Some((_, copies)) => *copies += 1,
                    None => members.push((index, 1)),
                }
            }
        }
        members.sort_by_cached_key(|&(first, _)| corpus.sets[first].len());
        let mut random = Pcg64::seed_from_u64(seed);
        let priority = |&(_, copies): &(usize, u64)| favour(class(copies)) / (1.0 - random.random::<f64>());
        let mut ranked: Vec<(f64, usize)> = members.iter().map(priority).zip(0..).collect();
        ranked.par_sort_by(|a, b| b.0.total_cmp(&a.0));
        let order: Vec<usize> = ranked.iter().map(|&(_, group)| group).collect();
        let mut rest: Vec<(f64, u64)> =
            ranked.iter().map(|&(priority, group)| (priority, members[group].1)).collect();
        for place in (1..rest.len()).rev() {
            rest[place - 1].1 = rest[place - 1].1.max(rest[place].1);
        }
        let identical_pairs = members.iter().map(|(_, copies)| copies * (copies - 1) / 2).sum();
        let documents = members.iter().map(|(_, copies)| copies).sum();
        let copies = members.iter().map(|&(_, copies)| copies as u32).collect();
        Ok(Self { members, copies, order, rest, identical_pairs, documents })
    }

    pub fn sets<'a>(&self, corpus: &'a Corpus) -> Vec<&'a [u64]> {
        self.members.iter().map(|&(first, _)| &corpus.sets[first]).collect()
    }

    /// The groups, by their first documents.
    pub fn in_input_order(&self) -> Vec<usize> {
        let mut groups: Vec<usize> = (0..self.members.len()).collect();
        groups.sort_unstable_by_key(|&group| self.members[group].0);
        groups
    }

    /// The first documents of two groups, in input order.
    pub fn documents(&self, pair: [usize; 2]) -> [usize; 2] {
        let [a, b] = pair.map(|group| self.members[group].0);
        [a.min(b), a.max(b)]
    }

    /// The pairs of documents that a pair of groups stands for.
    pub fn weight(&self, [a, b]: [usize; 2]) -> u64 {
        self.copies(a) * self.copies(b)
    }

    pub fn copies(&self, group: usize) -> u64 {
        self.copies[group].into()
    }

    pub fn all_copies(&self) -> &[u32] {
        &self.copies
    }

    /// Groups of one class have about as many copies, and the same chance to be in a sample.
    pub fn class(&self, group: usize) -> usize {
        class(self.members[group].1)
    }

    /// How many groups one of this class stands for, among the first `queries` of the order.
    pub fn factor(&self, class: usize, queries: usize) -> f64 {
        self.rest.get(queries).map_or(1.0, |&(next_priority, _)| (next_priority / favour(class)).max(1.0))
    }

    /// If some groups are left after the first `queries`, the pairs that one of them may add: those
    /// of one match, scaled up, or those between two crowds of copies.
    pub fn unseen(&self, queries: usize) -> Option<f64> {
        let &(_, copies) = self.rest.get(queries)?;
        Some(self.factor(0, queries).max((copies as f64).powi(2)))
    }

    /// All the pairs of documents that are not identical.
    pub fn distinct_pairs(&self) -> f64 {
        let documents = self.documents as f64;
        documents * (documents - 1.0).max(0.0) / 2.0 - self.identical_pairs as f64
    }
}

fn class(copies: u64) -> usize {
    copies.ilog2() as usize
}

/// A group's pairs grow with its copies, and with their square if it matches another crowd.
fn favour(class: usize) -> f64 {
    (1.5 * class as f64).exp2()
}
