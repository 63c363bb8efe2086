//! Every pair at or above a threshold, exactly, without comparing every pair.
//!
//! Put all items in one order, rare ones first. Two sets that share enough must then share an item
//! near the front of both (prefix filtering; Xiao, Wang, Lin and Yu, 2008), so only the fronts are
//! indexed, and only sets that meet there are compared.

use std::io;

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
const WITNESSES: usize = 3;

/// The postings are split by their high bits into this many sorted runs.
const SHARDS: usize = 256;

/// How often each item occurs, roughly: items that share a counter add up. Any fixed order of the
/// items keeps the join exact, so the errors only cost a little time.
pub struct Frequencies {
    table: Table,
    /// They too depend on no threshold.
    outlines: Outlines,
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
        Ok(Self { table, outlines: Outlines::of(sets) })
    }

    fn witnesses(&self) -> usize {
        if self.outlines.width == outline::SHORT { 1 } else { WITNESSES }
    }

    /// Tags of the items at the front of a set that must share `overlap` of its items. An item
    /// that occurs only once joins nothing, and is left out.
    fn prefix(&self, set: &[u64], overlap: f64) -> impl Iterator<Item = u32> + use<> {
        let length = set.len() + self.witnesses() - must_share(set, overlap);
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
    /// An item's tag in the high half and a set's number in the low half.
    postings: Vec<Vec<u64>>,
}

impl PrefixIndex {
    pub fn build<E: Send>(
        sets: &[&[u64]],
        frequencies: &Frequencies,
        threshold: f64,
        go_on: impl Fn() -> Result<(), E> + Sync,
    ) -> Result<Self, E> {
        // An indexed set only meets larger ones, with which it must share more.
        let overlap = 2.0 * threshold / (1.0 + threshold);
        let mut postings = vec![Vec::new(); SHARDS];
        for (part, batch) in sets.chunks(STRIDE).enumerate() {
            go_on()?;
            let prefixes: Vec<Vec<u32>> =
                batch.par_iter().map(|set| frequencies.prefix(set, overlap).collect()).collect();
            for (offset, prefix) in prefixes.into_iter().enumerate() {
                for tag in prefix {
                    postings[shard(tag)].push(posting(tag, part * STRIDE + offset));
                }
            }
        }
        postings.par_iter_mut().try_for_each(|run| {
            run.sort_unstable();
            go_on()
        })?;
        Ok(Self { threshold, postings })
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
        let in_range = |tag| {
            let run = &self.postings[shard(tag)];
            let run = &run[run.partition_point(|&entry| entry < posting(tag, first))..];
            &run[..gallop(run, posting(tag, query))]
        };
        let runs: Vec<&[u64]> = frequencies.prefix(sets[query], self.threshold).map(in_range).collect();
        let witnesses = frequencies.witnesses().min(must_share(sets[query], self.threshold)) as u8;
        let outlines = &frequencies.outlines;
        let threshold = self.threshold;
        Instructions::best().run(Gathering { distinct, runs: &runs, witnesses, outlines, query, threshold });
        &mut distinct.members
    }
}

/// The number of entries under `end`. Most runs are short, so it looks near the start first.
fn gallop(entries: &[u64], end: u64) -> usize {
    let mut reach = 4;
    while entries.get(reach).is_some_and(|&entry| entry < end) {
        reach *= 4;
    }
    entries[..reach.min(entries.len())].partition_point(|&entry| entry < end)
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

/// Finds the sets that are in enough runs and pass by their outlines, in order of first appearance.
/// Outlines are compared by counting bits, which is one instruction only if the code is compiled for it.
struct Gathering<'a> {
    distinct: &'a mut Distinct,
    runs: &'a [&'a [u64]],
    witnesses: u8,
    outlines: &'a Outlines,
    query: usize,
    threshold: f64,
}

impl WithSimd for Gathering<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) {
        let Self { distinct: Distinct { seen, members, steps }, runs, witnesses, outlines, query, threshold } =
            self;
        let own = outlines.get(query);
        members.clear();
        *steps = 0;
        for run in runs {
            *steps += run.len();
            for &entry in *run {
                let set = entry as u32 as usize;
                if witnesses > 1 || may_reach(own, outlines.get(set), threshold) {
                    if seen[set] == 0 {
                        members.push(set);
                    }
                    seen[set] = seen[set].saturating_add(1);
                }
            }
        }
        let mut kept = 0;
        for place in 0..members.len() {
            let set = members[place];
            members[kept] = set;
            let is_witnessed = std::mem::take(&mut seen[set]) >= witnesses;
            kept += usize::from(is_witnessed && may_reach(own, outlines.get(set), threshold));
        }
        members.truncate(kept);
    }
}

fn shard(tag: u32) -> usize {
    tag as usize / ((1 << 32) / SHARDS as u64) as usize
}

fn posting(tag: u32, set: usize) -> u64 {
    u64::from(tag) << 32 | set as u64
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
            repeats in prop::sample::select(&[1, 9][..]),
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
