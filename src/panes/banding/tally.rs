//! Counting what a banding finds, query by query. Until every group has been a query, the counts
//! are a fair sample of the whole.

use foldhash::HashSet;
use rayon::prelude::*;

use super::alternatives;
use super::bins::{BINS, Bin, bin_of};
use super::candidates::Candidates;
use super::estimate::{Estimate, Spread};
use super::groups::{GroupPair, Groups};
use super::index::Index;
use super::truth::Matches;
use crate::dedup::{Plan, Signatures};
use crate::model::{Stop, Watch};
use crate::sketch::banding::{Agreement, Banding};
use crate::sketch::set::jaccard;

/// All counts leave out the pairs of identical sets, which [`Groups`] knows exactly.
pub struct Tally<'a> {
    groups: &'a Groups,
    banding: Banding,
    list: usize,
    pub queries: usize,
    alternatives: Vec<Banding>,
    /// By the class of the queries, as each class is scaled up by its own factor.
    classes: Vec<Sums>,
    /// For each group, the documents of other groups that it has been seen to match.
    partners: Vec<u32>,
    pub missed: Vec<GroupPair>,
    pub false_candidates: Vec<GroupPair>,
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
#[derive(Default)]
struct QueryCounts {
    candidates: u64,
    bins: Vec<(usize, Bin)>,
    found: Vec<u64>,
    missed: Vec<GroupPair>,
    false_candidates: Vec<usize>,
}

impl<'a> Tally<'a> {
    pub fn new(plan: &Plan, groups: &'a Groups, list: usize) -> Self {
        Self {
            groups,
            banding: plan.banding,
            list,
            queries: 0,
            alternatives: alternatives::bandings(plan),
            classes: Vec::new(),
            partners: vec![0; groups.order.len()],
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
        let of_query = |(&query, matches): (&usize, &Matches)| {
            watch.check()?;
            Ok(self.of_query(query, matches, index, signatures))
        };
        let each = queries.par_iter().zip(matches).map(of_query);
        let all: Vec<QueryCounts> = each.collect::<Result<_, Stop>>()?;
        for ((counts, &query), matches) in all.into_iter().zip(queries).zip(matches) {
            for &(other, _) in matches {
                self.partners[query] += self.groups.copies(other) as u32;
                self.partners[other] += self.groups.copies(query) as u32;
            }
            self.queries += 1;
            self.count(&counts, self.groups.class(query));
            self.missed.extend(counts.missed.into_iter().take(self.list - self.missed.len()));
            for other in counts.false_candidates.into_iter().take(self.list - self.false_candidates.len()) {
                let jaccard = jaccard(sets[other], sets[query]);
                self.false_candidates.push(GroupPair { groups: [other, query], jaccard });
            }
        }
        Ok(())
    }

    fn count(&mut self, counts: &QueryCounts, class: usize) {
        if self.classes.len() <= class {
            self.classes.resize(
                class + 1,
                Sums { alternatives: vec![0.0; self.alternatives.len()], ..Sums::default() },
            );
        }
        let sums = &mut self.classes[class];
        let mut all = Bin::default();
        for (number, bin) in &counts.bins {
            sums.bins[*number].merge(bin, 1.0);
            sums.by_bin[*number].add(bin.pairs);
            all.merge(bin, 1.0);
        }
        sums.candidates += counts.candidates as f64;
        sums.found.add(all.found);
        sums.missed.add(all.pairs - all.found);
        for (total, found) in sums.alternatives.iter_mut().zip(&counts.found) {
            *total += *found as f64;
        }
    }

    fn of_query(
        &self,
        query: usize,
        matches: &Matches,
        index: &Index,
        signatures: &Signatures,
    ) -> QueryCounts {
        let mut counts = QueryCounts { found: vec![0; self.alternatives.len()], ..QueryCounts::default() };
        counts.candidates = index.count(query, self.groups).pairs;
        let false_wanted = self.list - self.false_candidates.len();
        if false_wanted > 0 {
            let mut seen: HashSet<usize> = matches.iter().map(|&(other, _)| other).collect();
            counts.false_candidates =
                index.mates(query).filter(|&mate| seen.insert(mate)).take(false_wanted).collect();
        }

        let mut bins = [Bin::default(); BINS];
        // Small sets have few similarities, and the formula is slow.
        let mut chances = [(0.0, 0.0); BINS];
        for &(other, jaccard) in matches {
            let weight = self.groups.weight([other, query]);
            let agreement = Agreement::of(signatures.get(other), signatures.get(query));
            let is_found = agreement.is_candidate(self.banding);
            let bin = bin_of(jaccard);
            if chances[bin].0 != jaccard {
                chances[bin] = (jaccard, self.banding.probability(jaccard));
            }
            bins[bin].add(weight, jaccard, is_found, chances[bin].1);
            if !is_found && self.missed.len() < self.list {
                counts.missed.push(GroupPair { groups: [other, query], jaccard });
            }
            for (found, &alternative) in counts.found.iter_mut().zip(&self.alternatives) {
                *found += weight * u64::from(agreement.is_candidate(alternative));
            }
        }
        counts.bins = bins.into_iter().enumerate().filter(|(_, bin)| bin.pairs > 0.0).collect();
        counts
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
        let mut total = Bin::identical(self.groups.identical_pairs);
        for bin in self.bins() {
            total.merge(&bin, 1.0);
        }
        total
    }

    /// The variance of the number of true pairs, which is 0 once every group has been a query.
    pub fn variance(&self) -> f64 {
        (0..BINS).map(|bin| self.estimate(bin).variance()).sum()
    }

    /// The ways to choose two true pairs that have a document in common.
    pub fn wedges(&self) -> f64 {
        let seen_share = self.queries.max(1) as f64 / self.partners.len() as f64;
        let of_group = |(group, &partners): (usize, &u32)| {
            let copies = self.groups.copies(group) as f64;
            let matches = copies - 1.0 + f64::from(partners);
            let unseen = f64::from(partners) * (1.0 / seen_share - 1.0);
            copies * (matches + unseen) * (matches - 1.0).max(0.0) / 2.0
        };
        self.partners.iter().enumerate().map(of_group).sum()
    }

    /// Each alternative, with the true pairs that it finds.
    pub fn found_by_alternatives(&self) -> impl Iterator<Item = (Banding, f64)> {
        self.alternatives.iter().enumerate().map(|(place, &banding)| {
            let distinct = self.possible_share() * self.scaled(|sums| sums.alternatives[place]);
            (banding, self.groups.identical_pairs as f64 + distinct)
        })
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
