//! Counting what a banding finds, query by query. Until every group has been a query, the counts
//! are a fair sample of the whole.

use rayon::prelude::*;

use super::groups::Groups;
use super::index::Index;
use super::plan::Plan;
use super::survey::{BINS, Pair, bin_of};
use super::truth::Matches;
use crate::experiment::family::Signatures;
use crate::experiment::{Stop, Watch};
use crate::sketch::banding::{Banding, Distinct};
use crate::sketch::set::jaccard;
use crate::sketch::stats::{Z95, wilson};

/// A number of pairs, and whether it was scaled up from a sample.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub pairs: f64,
    pub sampled: bool,
}

/// Pairs of about one similarity. The other sums are weighted like `pairs`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bin {
    pub pairs: f64,
    pub found: f64,
    pub expected: f64,
    pub similarity: f64,
}

impl Bin {
    pub fn add(&mut self, weight: u64, jaccard: f64, found: bool, banding: Banding) {
        let weight = weight as f64;
        self.pairs += weight;
        self.found += weight * f64::from(found);
        self.expected += weight * banding.probability(jaccard);
        self.similarity += weight * jaccard;
    }

    fn merge(&mut self, other: &Self) {
        self.pairs += other.pairs;
        self.found += other.found;
        self.expected += other.expected;
        self.similarity += other.similarity;
    }
}

/// All counts leave out the pairs of identical sets, which [`Groups`] knows exactly.
pub struct Tally<'a> {
    groups: &'a Groups,
    banding: Banding,
    list: usize,
    pub queries: usize,
    queries_with_pairs: u64,
    candidates: u64,
    /// The true pairs, by similarity.
    pub bins: [Bin; BINS],
    /// Each alternative, with the true pairs that it finds.
    pub alternatives: Vec<(Banding, u64)>,
    pub missed: Vec<Pair>,
    pub false_candidates: Vec<Pair>,
}

/// What one query adds.
struct Share {
    candidates: u64,
    bins: Vec<(usize, Bin)>,
    found: Vec<u64>,
    missed: Vec<Pair>,
    false_candidates: Vec<usize>,
}

impl<'a> Tally<'a> {
    pub fn new(plan: &Plan, groups: &'a Groups, list: usize) -> Self {
        Self {
            groups,
            banding: plan.banding,
            list,
            queries: 0,
            queries_with_pairs: 0,
            candidates: 0,
            bins: Default::default(),
            alternatives: plan.alternatives().into_iter().map(|banding| (banding, 0)).collect(),
            missed: Vec::new(),
            false_candidates: Vec::new(),
        }
    }

    pub fn add(
        &mut self,
        queries: &[usize],
        matches: &[Matches],
        sets: &[&[u64]],
        signatures: &Signatures,
        index: &Index,
        watch: &Watch,
    ) -> Result<(), Stop> {
        let share = |distinct: &mut Distinct, (&query, matches): (&usize, &Matches)| {
            watch.check().map(|()| self.share(query, matches, distinct.of(index.mates(query)), signatures))
        };
        let shares = queries.par_iter().zip(matches).map_init(|| Distinct::new(sets.len()), share);
        for (share, &query) in shares.collect::<Result<Vec<_>, _>>()?.into_iter().zip(queries) {
            self.queries += 1;
            self.queries_with_pairs += u64::from(!share.bins.is_empty());
            self.candidates += share.candidates;
            for (number, bin) in &share.bins {
                self.bins[*number].merge(bin);
            }
            self.alternatives.iter_mut().zip(share.found).for_each(|((_, total), found)| *total += found);
            self.missed.extend(share.missed.into_iter().take(self.list - self.missed.len()));
            let listed = share.false_candidates.into_iter().take(self.list - self.false_candidates.len());
            self.false_candidates.extend(
                listed
                    .map(|other| Pair { groups: [other, query], jaccard: jaccard(sets[other], sets[query]) }),
            );
        }
        Ok(())
    }

    fn share(&self, query: usize, matches: &Matches, candidates: &[usize], signatures: &Signatures) -> Share {
        let (mut bins, mut found, mut missed) =
            ([Bin::default(); BINS], vec![0; self.alternatives.len()], Vec::new());
        for &(other, jaccard) in matches {
            let weight = self.groups.weight([other, query]);
            let finds = |banding: Banding| banding.is_candidate(signatures.get(other), signatures.get(query));
            let is_found = finds(self.banding);
            bins[bin_of(jaccard)].add(weight, jaccard, is_found, self.banding);
            missed.extend(
                (!is_found && self.missed.len() < self.list)
                    .then_some(Pair { groups: [other, query], jaccard }),
            );
            for (found, &(alternative, _)) in found.iter_mut().zip(&self.alternatives) {
                *found += weight * u64::from(finds(alternative));
            }
        }
        let is_false = |other: &usize| matches.binary_search_by_key(other, |&(matched, _)| matched).is_err();
        Share {
            candidates: candidates.iter().map(|&other| self.groups.weight([other, query])).sum(),
            bins: bins.into_iter().enumerate().filter(|(_, bin)| bin.pairs > 0.0).collect(),
            found,
            missed,
            false_candidates: candidates
                .iter()
                .copied()
                .take_while(|_| self.false_candidates.len() < self.list)
                .filter(is_false)
                .take(self.list)
                .collect(),
        }
    }

    pub fn is_sampled(&self) -> bool {
        self.queries < self.groups.order.len()
    }

    /// A count over the queries so far, as a count over the corpus with its identical pairs.
    pub fn whole(&self, count: f64) -> f64 {
        self.groups.identical_pairs as f64 + self.groups.scaled(count, self.queries)
    }

    pub fn candidates(&self) -> Estimate {
        Estimate { pairs: self.whole(self.candidates as f64), sampled: self.is_sampled() }
    }

    /// The sums over all the true pairs so far.
    pub fn total(&self) -> Bin {
        self.bins.iter().fold(Bin::default(), |mut total, bin| {
            total.merge(bin);
            total
        })
    }

    /// The 95% interval of a sampled recall. One query's pairs stand or fall together, so it counts
    /// queries as the trials, and not pairs.
    pub fn recall_interval(&self) -> (f64, f64) {
        let Bin { pairs, found, .. } = self.total();
        if pairs == 0.0 {
            return (0.0, 1.0);
        }
        let (low, high) = wilson(found / pairs, self.queries_with_pairs as f64, Z95);
        (self.whole(low * pairs) / self.whole(pairs), self.whole(high * pairs) / self.whole(pairs))
    }
}

/// The candidates of an alternative: all of them, or a sample's if few rows make them very many.
pub fn count_candidates(
    index: &Index,
    groups: &Groups,
    queries: &[usize],
    watch: &Watch,
) -> Result<Estimate, Stop> {
    const MOST_STEPS: u64 = 30_000_000;
    let count = |distinct: &mut Distinct, &query: &usize| {
        let mut steps = 0;
        let mates = distinct.of(index.mates(query).inspect(|_| steps += 1));
        (mates.iter().map(|&other| groups.weight([other, query])).sum::<u64>(), steps)
    };
    let (mut pairs, mut steps, mut done) = (0, 0, 0);
    for batch in watch.batches("alternatives", queries.len()) {
        for share in queries[batch?]
            .par_iter()
            .map_init(|| Distinct::new(groups.order.len()), count)
            .collect::<Vec<_>>()
        {
            if steps < MOST_STEPS {
                (pairs, steps, done) = (pairs + share.0, steps + share.1, done + 1);
            }
        }
        if steps >= MOST_STEPS {
            break;
        }
    }
    Ok(Estimate {
        pairs: groups.identical_pairs as f64 + groups.scaled(pairs as f64, done),
        sampled: done < groups.order.len(),
    })
}
