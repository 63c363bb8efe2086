//! Counting what a banding finds, query by query. Until every group has been a query, the counts
//! are a fair sample of the whole.

use rayon::prelude::*;

use super::estimate::{Estimate, Spread};
use super::groups::Groups;
use super::index::Index;
use super::plan::Plan;
use super::survey::{BINS, Pair, bin_of};
use super::truth::Matches;
use crate::model::{Stop, Watch};
use crate::panes::common::family::Signatures;
use crate::sketch::banding::{Banding, Distinct};
use crate::sketch::set::jaccard;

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

    fn merge(&mut self, other: &Self, factor: f64) {
        self.pairs += factor * other.pairs;
        self.found += factor * other.found;
        self.expected += factor * other.expected;
        self.similarity += factor * other.similarity;
    }
}

/// All counts leave out the pairs of identical sets, which [`Groups`] knows exactly.
pub struct Tally<'a> {
    groups: &'a Groups,
    banding: Banding,
    list: usize,
    pub queries: usize,
    pub alternatives: Vec<Banding>,
    /// By the class of the queries, as each class is scaled up by its own factor.
    classes: Vec<Sums>,
    pub missed: Vec<Pair>,
    pub false_candidates: Vec<Pair>,
}

#[derive(Clone, Default)]
struct Sums {
    candidates: f64,
    /// The true pairs, by similarity.
    bins: [Bin; BINS],
    by_bin: [Spread; BINS],
    found: Spread,
    missed: Spread,
    /// The true pairs that each alternative finds.
    alternatives: Vec<f64>,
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
            alternatives: plan.alternatives(),
            classes: Vec::new(),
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
            self.count(&share, self.groups.class(query));
            self.missed.extend(share.missed.into_iter().take(self.list - self.missed.len()));
            let listed = share.false_candidates.into_iter().take(self.list - self.false_candidates.len());
            self.false_candidates.extend(
                listed
                    .map(|other| Pair { groups: [other, query], jaccard: jaccard(sets[other], sets[query]) }),
            );
        }
        Ok(())
    }

    fn count(&mut self, share: &Share, class: usize) {
        if self.classes.len() <= class {
            self.classes.resize(
                class + 1,
                Sums { alternatives: vec![0.0; self.alternatives.len()], ..Sums::default() },
            );
        }
        let sums = &mut self.classes[class];
        let mut all = Bin::default();
        for (number, bin) in &share.bins {
            sums.bins[*number].merge(bin, 1.0);
            sums.by_bin[*number].add(bin.pairs);
            all.merge(bin, 1.0);
        }
        sums.candidates += share.candidates as f64;
        sums.found.add(all.found);
        sums.missed.add(all.pairs - all.found);
        for (total, found) in sums.alternatives.iter_mut().zip(&share.found) {
            *total += *found as f64;
        }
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
            for (found, &alternative) in found.iter_mut().zip(&self.alternatives) {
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

    fn scaled_classes(&self) -> impl Iterator<Item = (&Sums, f64)> {
        self.classes.iter().enumerate().map(|(class, sums)| (sums, self.groups.factor(class, self.queries)))
    }

    /// A sum over the queries so far, scaled up to the corpus.
    fn scaled(&self, count: impl Fn(&Sums) -> f64) -> f64 {
        self.scaled_classes().map(|(sums, factor)| factor * count(sums)).sum()
    }

    /// Below 1 if a lucky sample would scale up to more true pairs than there are pairs.
    fn possible_share(&self) -> f64 {
        let true_pairs = self.scaled(|sums| sums.bins.iter().map(|bin| bin.pairs).sum());
        (self.groups.distinct_pairs() / true_pairs).min(1.0)
    }

    /// The corpus's true pairs by similarity, without the identical ones.
    pub fn bins(&self) -> [Bin; BINS] {
        let share = self.possible_share();
        let mut bins = [Bin::default(); BINS];
        for (sums, factor) in self.scaled_classes() {
            for (total, bin) in bins.iter_mut().zip(&sums.bins) {
                total.merge(bin, share * factor);
            }
        }
        bins
    }

    /// The number of true pairs in one bin.
    pub fn estimate(&self, bin: usize) -> Estimate {
        let mut estimate = Estimate::default().allowing_for(self.groups.unseen(self.queries));
        for (sums, factor) in self.scaled_classes() {
            estimate.add_all(&sums.by_bin[bin], factor);
        }
        estimate
    }

    /// All of the corpus's true pairs.
    pub fn total(&self) -> Bin {
        let mut total = Bin::default();
        total.add(self.groups.identical_pairs, 1.0, true, self.banding);
        for bin in self.bins() {
            total.merge(&bin, 1.0);
        }
        total
    }

    /// The true pairs that an alternative finds, by its place among them.
    pub fn found_by(&self, alternative: usize) -> f64 {
        self.groups.identical_pairs as f64
            + self.possible_share() * self.scaled(|sums| sums.alternatives[alternative])
    }

    pub fn candidates(&self) -> Candidates {
        Candidates::of(self.groups, self.scaled(|sums| sums.candidates), self.queries)
    }

    /// The 95% interval of a sampled recall. The counts of found and of missed pairs each move it,
    /// and the two moves add as independent errors do.
    pub fn recall_interval(&self) -> (f64, f64) {
        let mut found = Estimate::default();
        let mut missed = Estimate::default();
        for (sums, factor) in self.scaled_classes() {
            found.add_all(&sums.found, factor);
            missed.add_all(&sums.missed, factor);
        }
        let identical = self.groups.identical_pairs as f64;
        if identical + found.pairs + missed.pairs == 0.0 {
            return (0.0, 1.0);
        }
        // One query's pairs stand or fall together, so a large one may as well be missed as found.
        let unseen =
            self.groups.unseen(self.queries).map(|pairs| pairs.max(found.unseen()).max(missed.unseen()));
        let (least_found, most_found) = found.allowing_for(unseen).interval();
        let (least_missed, most_missed) = missed.allowing_for(unseen).interval();

        let total = self.total();
        let centre = total.found / total.pairs;
        let shift = |found: f64, missed: f64| (identical + found) / (identical + found + missed) - centre;
        let down = shift(least_found, missed.pairs).hypot(shift(found.pairs, most_missed));
        let up = shift(most_found, missed.pairs).hypot(shift(found.pairs, least_missed));
        ((centre - down).max(0.0), (centre + up).min(1.0))
    }
}

/// A number of candidate pairs, and whether it was scaled up from a sample.
#[derive(Clone, Copy, Debug)]
pub struct Candidates {
    pub pairs: f64,
    pub sampled: bool,
}

impl Candidates {
    fn of(groups: &Groups, scaled: f64, queries: usize) -> Self {
        let pairs = groups.identical_pairs as f64 + scaled.min(groups.distinct_pairs());
        Self { pairs, sampled: queries < groups.order.len() }
    }
}

/// The candidates of an alternative: all of them, or a sample's if few rows make them very many.
pub fn count_candidates(
    index: &Index,
    groups: &Groups,
    queries: &[usize],
    watch: &Watch,
) -> Result<Candidates, Stop> {
    const MOST_STEPS: u64 = 30_000_000;
    let count = |distinct: &mut Distinct, &query: &usize| {
        let mut steps = 0;
        let mates = distinct.of(index.mates(query).inspect(|_| steps += 1));
        (mates.iter().map(|&other| groups.weight([other, query])).sum::<u64>(), steps)
    };
    let mut counts = Vec::new();
    let mut steps = 0;
    for batch in watch.batches("alternatives", queries.len()) {
        for (pairs, more_steps) in queries[batch?]
            .par_iter()
            .map_init(|| Distinct::new(groups.order.len()), count)
            .collect::<Vec<_>>()
        {
            if steps < MOST_STEPS {
                counts.push(pairs);
                steps += more_steps;
            }
        }
        if steps >= MOST_STEPS {
            break;
        }
    }
    let scaled =
        |(&query, &pairs): (&usize, &u64)| pairs as f64 * groups.factor(groups.class(query), counts.len());
    Ok(Candidates::of(groups, queries.iter().zip(&counts).map(scaled).sum(), counts.len()))
}
