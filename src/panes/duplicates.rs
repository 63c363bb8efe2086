//! The near-duplicates of a corpus: banding proposes pairs, and the exact Jaccard decides.
//! The text is dropped as soon as it is shingled, and pairs stream out as they are found.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use crate::corpus::{Ids, Next, Reader, shingle_into};
use crate::model::outcome::{Column, Format, Reading, Schema};
use crate::model::param::shared::{BUDGET, DATA, SEED};
use crate::model::param::{Choice, Settings, Spec, shared};
use crate::model::{Stop, Watch};
use crate::panes::banding::index::Index;
use crate::panes::banding::plan::{BANDS, FAMILY, HASHES, Plan, RECALL, ROWS, THRESHOLD};
use crate::panes::common::family::Family;
use crate::panes::common::source::source;
use crate::panes::common::{account, data, family};
use crate::sketch::banding::{Buckets, Distinct};
use crate::sketch::set::{Sets, jaccard_at_least};
use crate::words::layout::id_as_printed;
use crate::words::{Key, show};

const JACCARD: Column = Column::given("jaccard", "exact J", Format::Fixed(4));

pub static PAIRS: Schema = Schema {
    name: "pairs",
    title: Key::new("pairs"),
    columns: &[Column::users("a", "a"), Column::users("b", "b"), JACCARD],
};
pub static DROP: Schema = Schema {
    name: "drop",
    title: Key::new("drop"),
    columns: &[Column::users("id", "drop"), Column::users("kept", "kept"), JACCARD],
};

/// From this mean set size up, `fast` signs faster than `mixed`. The choice must not depend on the
/// processor, so it lies between the crossing points of AVX2 and AVX-512.
const FAST_FROM: usize = 150;

/// No further set is matched while this many pairs, 6 MiB of them, wait to be printed.
const MOST_WAITING: usize = 1 << 18;

pub static OWN: [&Spec; 6] =
    [&THRESHOLD.spec, &BANDS.spec, &ROWS.spec, &HASHES.spec, &RECALL.spec, &FAMILY.spec];

pub fn specs() -> Vec<&'static Spec> {
    OWN.into_iter().chain(shared::all()).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Every pair, in order of its first document and then its second.
    Pairs,
    /// Each document that matches an earlier one that is kept, with the most similar of those.
    Drop,
}

/// Two documents by their numbers, and their similarity.
pub type Match = (usize, usize, f64);

pub struct Duplicates {
    pub ids: Arc<Ids>,
    /// With the derived values.
    pub settings: Settings,
    sets: Sets,
    plan: Plan,
    wanted: Wanted,
    reading: Reading,
}

impl Duplicates {
    pub fn read(settings: &Settings, wanted: Wanted, watch: &Watch) -> Result<Self, Stop> {
        let mut plan = Plan::of(settings)?;
        let source = source(settings)?.ok_or_else(|| DATA.invalid("name a corpus"))?;
        let (rule, budget) = (data::set_rule(settings), settings.get(&BUDGET));
        let mut reader = Reader::open(source, id_as_printed);
        let mut sets = Sets::default();
        let finished = loop {
            match data::next(&mut reader)? {
                Next::Documents(batch) => shingle_into(&mut sets, &batch, 0..batch.len(), rule),
                Next::Finished(finished) => break finished,
            }
            data::within_budget(&reader, sets.bytes() + plan.banding.index_bytes(sets.len()), budget)?;
            watch.progress("reading", reader.progress.share)?;
        };
        let family = *plan.family.get_or_insert(if sets.mean_size() >= FAST_FROM {
            Family::Fast
        } else {
            Family::Mixed
        });
        let settings = plan.resolved(settings).with(&FAMILY.spec, family.value());
        let reading = account::reading(&reader.source, &finished, &sets);
        Ok(Self { reading, ids: finished.ids, settings, sets, plan, wanted })
    }

    /// Signs and indexes the sets, and returns the matches, which are found as they are taken.
    pub fn matches<'a>(&'a self, watch: &'a Watch) -> Result<Box<dyn Iterator<Item = Match> + 'a>, Stop> {
        let index = self.index(watch)?;
        Ok(match self.wanted {
            Wanted::Pairs => Box::new(self.pairs(index, watch)),
            Wanted::Drop => Box::new(self.drops(index, watch)),
        })
    }

    /// Only the bands' keys are kept, which take a third of the room of the signatures.
    fn index(&self, watch: &Watch) -> Result<Index, Stop> {
        let (banding, count) = (self.plan.banding, self.sets.len());
        let family = self.plan.family.unwrap_or(Family::Mixed).over_any_items().draw(
            self.plan.hashes,
            self.settings.get(&SEED),
            watch,
        )?;
        let mut keys = vec![0; count * banding.bands];
        for batch in watch.batches("signing", count) {
            let batch = batch?;
            let rows =
                keys[batch.start * banding.bands..batch.end * banding.bands].par_chunks_mut(banding.bands);
            let fill = |signature: &mut Vec<u32>, (keys, set): (&mut [u64], usize)| {
                family::sign(&*family, &self.sets[set], signature, watch)?;
                keys.iter_mut().enumerate().for_each(|(band, key)| *key = banding.key(signature, band));
                Ok::<_, Stop>(())
            };
            rows.zip(batch).try_for_each_init(|| vec![0; self.plan.hashes], fill)?;
        }
        // A set's mates are those entered before it: the later sets for pairs, the earlier for drops.
        let mut order: Vec<usize> = (0..count).filter(|&set| !self.sets[set].is_empty()).collect();
        if self.wanted == Wanted::Pairs {
            order.reverse();
        }
        let band = |band: usize| {
            Buckets::new(count, order.iter().map(|&set| (set, keys[set * banding.bands + band])))
        };
        Index::of_bands(banding.bands, band, watch)
    }

    /// The candidates of one set that pass the exact check, in input order.
    fn checked(&self, set: usize, index: &Index, distinct: &mut Distinct) -> Vec<Match> {
        let candidates = distinct.of(index.mates(set));
        candidates.sort_unstable();
        let check = |&other: &usize| {
            Some((set, other, jaccard_at_least(&self.sets[set], &self.sets[other], self.plan.threshold)?))
        };
        candidates.iter().filter_map(check).collect()
    }

    fn pairs(&self, index: Index, watch: &Watch) -> impl Iterator<Item = Match> {
        let mut batches = watch.batches("matching", self.sets.len()).map_while(Result::ok);
        let mut left = 0..0;
        let rounds = std::iter::from_fn(move || {
            if left.is_empty() {
                left = batches.next()?;
            }
            Some(self.take_pairs(&mut left, &index))
        });
        rounds.flatten().flatten()
    }

    /// Takes sets off the front of `sets` until enough pairs wait, and returns each one's pairs.
    /// The threads take the sets in turn, so those that are done have no gap between them.
    fn take_pairs(&self, sets: &mut Range<usize>, index: &Index) -> Vec<Vec<Match>> {
        let (next, waiting) = (AtomicUsize::new(sets.start), AtomicUsize::new(0));
        let share = |_| {
            let (mut found, mut distinct) = (Vec::new(), Distinct::new(self.sets.len()));
            while waiting.load(Relaxed) < MOST_WAITING {
                let set = next.fetch_add(1, Relaxed);
                if set >= sets.end {
                    break;
                }
                let pairs = self.checked(set, index, &mut distinct);
                if !pairs.is_empty() {
                    waiting.fetch_add(pairs.len(), Relaxed);
                    found.push(pairs);
                }
            }
            found
        };
        let mut found: Vec<_> =
            (0..rayon::current_num_threads()).into_par_iter().flat_map_iter(share).collect();
        found.sort_unstable_by_key(|pairs| pairs[0].0);
        sets.start = next.into_inner().min(sets.end);
        found
    }

    /// Dropped sets leave the buckets as they go, so a crowd of copies is met as one kept document.
    fn drops(&self, mut index: Index, watch: &Watch) -> impl Iterator<Item = Match> {
        let (mut dropped, mut distinct) = (vec![false; self.sets.len()], Distinct::new(self.sets.len()));
        watch.batches("matching", self.sets.len()).map_while(Result::ok).flatten().filter_map(move |set| {
            for band in &mut index.0 {
                band.skip(set, |other| dropped[other]);
            }
            let best =
                self.checked(set, &index, &mut distinct).into_iter().min_by(|a, b| b.2.total_cmp(&a.2));
            dropped[set] = best.is_some();
            best
        })
    }

    /// One line on the run, given how many matches it printed.
    pub fn summary(&self, matches: u64) -> String {
        let found = match self.wanted {
            Wanted::Pairs => show::counted(matches, "pair"),
            Wanted::Drop => format!("{} to drop", show::counted(matches, "document")),
        };
        let shortfall = self
            .plan
            .shortfall()
            .map(|finding| format!(". {}", crate::words::Language::English.say(finding.text)))
            .unwrap_or_default();
        format!(
            "{found} at J ≥ {} ({}, which in theory find {} of the pairs on the threshold); {}{shortfall}",
            self.plan.threshold,
            self.plan.banding,
            show::percent(self.plan.probability()),
            crate::words::Language::English.say(self.reading.headline())
                + &self
                    .reading
                    .remarks()
                    .map(|remark| format!(
                        ". {}",
                        crate::words::Language::English.say(remark).trim_end_matches('.')
                    ))
                    .collect::<String>(),
        )
    }
}
