//! Every pair at or above a threshold, exactly, without comparing every pair.
//!
//! Put all items in one order, rare ones first. Two sets that share enough must then share an item
//! near the front of both (prefix filtering; Xiao, Wang, Lin and Yu, 2008), so only the fronts are
//! indexed, and only sets that meet there are compared.

use std::io;
use std::ops::RangeInclusive;

use pulp::{Simd, WithSimd};
use rayon::prelude::*;

use super::Instructions;
use super::lanes::prefetch;
use super::memory::Table;
use super::outline::{self, Outlines, may_reach};
use super::random::mix;
use super::set::jaccard_at_least;

/// The index is built this many sets at a time, between which it can be called off.
const STRIDE: usize = 2048;

/// Each item more in the fronts is one more that a true pair must share there. A few weed out most
/// of the large sets that meet by chance. For small sets their outlines do that better.
const WITNESSES: RangeInclusive<usize> = 3..=8;
const ITEMS_A_WITNESS: usize = 150;

/// How often each item occurs, roughly: items that share a counter add up. Any fixed order of the
/// items keeps the join exact, so the errors only cost a little time.
pub struct Frequencies {
    table: Table,
    /// They too depend on no threshold.
    outlines: Outlines,
    witnesses: usize,
}

impl Frequencies {
    pub fn count<E: From<io::Error>>(sets: &[&[u64]], go_on: impl Fn() -> Result<(), E>) -> Result<Self, E> {
        let items: u64 = sets.iter().map(|set| set.len() as u64).sum();
        let mut table = Table::zeroed(2 * (2 * items).next_power_of_two().min(1 << 27))?;
        let counts: &mut [u16] = bytemuck::cast_slice_mut(&mut table);
        for batch in sets.chunks(STRIDE) {
            go_on()?;
            for (set, next) in batch.iter().zip(batch.iter().cycle().skip(1)) {
                fetch_counters(counts, next);
                for &item in *set {
                    let count = &mut counts[counter(counts, mix(item))];
                    *count = count.saturating_add(1);
                }
            }
        }
        let outlines = Outlines::of(sets);
        let wanted = WITNESSES.start() + items as usize / sets.len().max(1) / ITEMS_A_WITNESS;
        let witnesses = if outlines.width == outline::SHORT { 1 } else { wanted.min(*WITNESSES.end()) };
        Ok(Self { table, outlines, witnesses })
    }

    /// Tags of the items at the front of a set that must share `overlap` of its items. An item
    /// that occurs only once joins nothing, and is left out.
    fn prefix(&self, set: &[u64], overlap: f64) -> impl Iterator<Item = u32> + use<> {
        let length = set.len() + self.witnesses - must_share(set, overlap);
        let counts: &[u16] = bytemuck::cast_slice(&self.table);
        fetch_counters(counts, set);
        let mut ranked: Vec<(u16, u64)> =
            set.iter().map(|&item| mix(item)).map(|hash| (counts[counter(counts, hash)], hash)).collect();
        if length < ranked.len() {
            ranked.select_nth_unstable(length);
            ranked.truncate(length);
        }
        ranked.into_iter().filter(|&(count, _)| count > 1).map(|(_, hash)| (hash >> 32) as u32)
    }
}

/// The slack keeps a pair that sits exactly on the threshold.
fn must_share(set: &[u64], overlap: f64) -> usize {
    ((overlap * set.len() as f64 - 1e-6).ceil() as usize).max(1)
}

fn counter(counts: &[u16], hash: u64) -> usize {
    hash as usize & (counts.len() - 1)
}

/// The counters of a large corpus lie far beyond the cache.
fn fetch_counters(counts: &[u16], set: &[u64]) {
    for &item in set.iter().take(512) {
        prefetch(counts, counter(counts, mix(item)));
    }
}

/// An index over sets that are in order of rising size.
pub struct PrefixIndex {
    threshold: f64,
    /// The sets under each tag, in rising order, one tag after another. Tags are cut to `tag_bits`, so
    /// a few share their sets, which only adds candidates.
    postings: Table,
    /// Where each tag's sets start, and where the last end.
    starts: Table,
    tag_bits: u32,
}

impl PrefixIndex {
    pub fn build<E: From<io::Error>>(
        sets: &[&[u64]],
        frequencies: &Frequencies,
        threshold: f64,
        go_on: impl Fn() -> Result<(), E>,
    ) -> Result<Self, E> {
        // An indexed set only meets larger ones, with which it must share more.
        let overlap = 2.0 * threshold / (1.0 + threshold);
        let mut prefixes: Vec<Box<[u32]>> = Vec::with_capacity(sets.len());
        for batch in sets.chunks(STRIDE) {
            go_on()?;
            prefixes.par_extend(batch.par_iter().map(|set| frequencies.prefix(set, overlap).collect()));
        }
        let count: usize = prefixes.iter().map(|prefix| prefix.len()).sum();
        let count = u32::try_from(count).map_err(|_| io::Error::from(io::ErrorKind::OutOfMemory))?;
        let tag_bits = count.max(1).ilog2() + 1;
        let mut index = Self {
            threshold,
            postings: Table::zeroed(4 * u64::from(count))?,
            starts: Table::zeroed(4 * ((1 << tag_bits) + 1))?,
            tag_bits,
        };
        index.fill(&prefixes, go_on)?;
        Ok(index)
    }

    /// A counting sort, which fills each tag's room from its end.
    fn fill<E>(&mut self, prefixes: &[Box<[u32]>], go_on: impl Fn() -> Result<(), E>) -> Result<(), E> {
        let place = |tag: u32| (tag >> (32 - self.tag_bits)) as usize;
        let starts: &mut [u32] = bytemuck::cast_slice_mut(&mut self.starts);
        let postings: &mut [u32] = bytemuck::cast_slice_mut(&mut self.postings);
        for batch in prefixes.chunks(STRIDE) {
            go_on()?;
            for &tag in batch.iter().flatten() {
                starts[place(tag)] += 1;
            }
        }
        for next in 1..starts.len() {
            starts[next] += starts[next - 1];
        }
        for (set, prefix) in prefixes.iter().enumerate().rev() {
            if set % STRIDE == 0 {
                go_on()?;
            }
            for &tag in prefix {
                starts[place(tag)] -= 1;
                postings[starts[place(tag)] as usize] = set as u32;
            }
        }
        Ok(())
    }

    /// The sets under each of some tags. Each step asks memory for all that the next one needs.
    fn runs(&self, tags: impl Iterator<Item = u32>) -> Vec<&[u32]> {
        let starts: &[u32] = bytemuck::cast_slice(&self.starts);
        let postings: &[u32] = bytemuck::cast_slice(&self.postings);
        let places: Vec<usize> = tags.map(|tag| (tag >> (32 - self.tag_bits)) as usize).collect();
        for &place in &places {
            prefetch(starts, place);
        }
        let run_at = |place: usize| &postings[starts[place] as usize..starts[place + 1] as usize];
        let runs: Vec<&[u32]> = places.into_iter().map(run_at).collect();
        for run in &runs {
            prefetch(run, 0);
        }
        runs
    }

    /// The earlier sets that match set `query`, each with its similarity, in order.
    pub fn matches(
        &self,
        sets: &[&[u64]],
        frequencies: &Frequencies,
        query: usize,
        distinct: &mut Distinct,
    ) -> Vec<(usize, f64)> {
        let met = self.candidates(sets, frequencies, query, distinct);
        let similar =
            |&other: &usize| Some((other, jaccard_at_least(sets[query], sets[other], self.threshold)?));
        let mut matches: Vec<(usize, f64)> = met.iter().filter_map(similar).collect();
        matches.sort_unstable_by_key(|&(other, _)| other);
        matches
    }

    /// The earlier sets whose fronts meet that of set `query`. All its matches are among them.
    pub fn candidates<'a>(
        &self,
        sets: &[&[u64]],
        frequencies: &Frequencies,
        query: usize,
        distinct: &'a mut Distinct,
    ) -> &'a mut [usize] {
        let least_size = self.threshold * sets[query].len() as f64 - 1e-6;
        let first = sets.partition_point(|set| (set.len() as f64) < least_size);
        let runs = self.runs(frequencies.prefix(sets[query], self.threshold));
        let witnesses = frequencies.witnesses.min(must_share(sets[query], self.threshold)) as u8;
        let outlines = &frequencies.outlines;
        let threshold = self.threshold;
        Instructions::best().run(Gathering { distinct, runs, witnesses, outlines, first, query, threshold });
        &mut distinct.members
    }
}

/// Collects set numbers without repeats, and is emptied in the time it took to fill.
pub struct Distinct {
    seen: Vec<u8>,
    members: Vec<usize>,
    /// The postings that it looked at last.
    pub steps: usize,
}

impl Distinct {
    pub fn new(sets: usize) -> Self {
        Self { seen: vec![0; sets], members: Vec::new(), steps: 0 }
    }
}

/// Finds the sets that are in enough runs and pass by their outlines.
/// Outlines are compared by counting bits, which is one instruction only if the code is compiled for it.
struct Gathering<'a> {
    distinct: &'a mut Distinct,
    runs: Vec<&'a [u32]>,
    witnesses: u8,
    outlines: &'a Outlines,
    /// Only the sets from this one to before the query are of the right size.
    first: usize,
    query: usize,
    threshold: f64,
}

impl WithSimd for Gathering<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) {
        let Self { distinct, mut runs, witnesses, outlines, first, query, threshold } = self;
        let Distinct { seen, members, steps } = distinct;
        let own = outlines.get(query);
        members.clear();
        *steps = 0;
        for place in 0..runs.len() {
            if let Some(next) = runs.get(place + 1) {
                for entry in (0..next.len().min(512)).step_by(16) {
                    prefetch(next, entry);
                }
            }
            let run = &mut runs[place];
            *run = &run[..run.partition_point(|&set| (set as usize) < query)];
            *run = &run[run.partition_point(|&set| (set as usize) < first)..];
            *steps += run.len();
            for set in run.iter().map(|&set| set as usize) {
                if witnesses > 1 || may_reach(own, outlines.get(set), threshold) {
                    seen[set] = seen[set].saturating_add(1);
                    if seen[set] == witnesses {
                        members.push(set);
                    }
                }
            }
        }

        if witnesses == 1 {
            for &set in &*members {
                seen[set] = 0;
            }
        } else if *steps > (query - first) / 64 {
            seen[first..query].fill(0);
        } else {
            for &set in runs.into_iter().flatten() {
                seen[set as usize] = 0;
            }
        }
        members.retain(|&set| may_reach(own, outlines.get(set), threshold));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::sketch::set::{jaccard, sorted};

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn the_join_finds_what_comparing_everything_finds(
            items in prop::collection::vec(prop::collection::vec(0..14u64, 1..14), 2..40),
            repeats in prop::sample::select(&[1, 9, 70][..]),
            twentieths in 1..=20u32,
        ) {
            let threshold = f64::from(twentieths) / 20.0;
            let mut owned: Vec<Vec<u64>> = items.iter().map(|set| sorted(set.iter().flat_map(|item| item * repeats..(item + 1) * repeats))).collect();
            owned.sort_by_key(Vec::len);
            let sets: Vec<&[u64]> = owned.iter().map(Vec::as_slice).collect();
            let go_on = || io::Result::Ok(());
            let frequencies = Frequencies::count(&sets, go_on).unwrap();
            let index = PrefixIndex::build(&sets, &frequencies, threshold, go_on).unwrap();
            for query in 0..sets.len() {
                let found = index.matches(&sets, &frequencies, query, &mut Distinct::new(sets.len()));
                let all = (0..query).map(|other| (other, jaccard(sets[query], sets[other])));
                prop_assert_eq!(found, all.filter(|&(_, j)| j >= threshold).collect::<Vec<_>>());
            }
        }
    }
}
