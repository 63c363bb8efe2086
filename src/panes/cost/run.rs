//! Builds each family, and times it on fresh pairs.

use std::time::Instant;

use super::params::{HASHES, SIZE, UNIVERSE};
use crate::model::param::Settings;
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::{Audience, Cache, Memo, Stop, Watch};
use crate::panes::common::family::{self, Family, Hashing};
use crate::sketch::generate::random_pair;
use crate::sketch::minhash::{MinHash, estimate};
use crate::sketch::random::stream;
use crate::sketch::set::{Sets, jaccard};
use crate::sketch::stats::median;

pub struct Run {
    pub hashes: usize,
    pub universe: u32,
    pub size: u32,
    /// The similarity of the pairs: 0.5, or as near as their size allows.
    pub jaccard: f64,
    pub pairs: usize,
    pub permutation: Cost,
    pub linear: Cost,
    mixed: Cost,
    fast: Cost,
    /// Why the permutations have no measurement, as long as they have none.
    pub unbuilt: Unbuilt,
}

pub struct Cost {
    pub family: Family,
    pub bytes: u64,
    pub measured: Option<Measured>,
}

#[derive(Clone, Copy)]
pub struct Measured {
    pub build_ns: f64,
    pub ns_per_set: f64,
    pub rmse: f64,
}

#[derive(Clone, Copy)]
pub enum Unbuilt {
    UnderWay,
    OverBudget,
    OutsideThePane,
}

struct Built {
    minhash: Box<dyn MinHash>,
    nanoseconds: f64,
}

impl Run {
    /// `show_so_far` gets the other families' costs before the slow building of the permutations.
    pub fn measure(
        settings: &Settings,
        cache: &mut Cache,
        watch: &Watch,
        show_so_far: impl Fn(&Self),
    ) -> Result<Self, Stop> {
        let hashes = settings.get(&HASHES);
        let universe = settings.get(&UNIVERSE);
        let seed = settings.get(&SEED);
        let sets = fresh_pairs(settings, watch)?;
        let cost_of = |family: Family| cost_without_table(family.over(universe), hashes, seed, &sets, watch);
        let permutations = Family::Permutation.over(universe);
        let mut run = Self {
            hashes,
            universe,
            size: settings.get(&SIZE),
            jaccard: jaccard(&sets[0], &sets[1]),
            pairs: sets.len() / 2,
            permutation: Cost {
                family: Family::Permutation,
                bytes: permutations.table_bytes(hashes),
                measured: None,
            },
            linear: cost_of(Family::Linear)?,
            mixed: cost_of(Family::Mixed)?,
            fast: cost_of(Family::Fast)?,
            unbuilt: Unbuilt::UnderWay,
        };

        let kept = cache.kept::<Memo<(Hashing, usize, u64), Built>>();
        if run.permutation.bytes > settings.get(&BUDGET) {
            *kept = Memo::default();
            run.unbuilt = Unbuilt::OverBudget;
        } else if matches!(watch.audience, Audience::Tile | Audience::Rehearsal) {
            run.unbuilt = Unbuilt::OutsideThePane;
        } else {
            let built = kept.get((permutations, hashes, seed), || {
                show_so_far(&run);
                build(permutations, hashes, seed, watch)
            })?;
            run.permutation.measured = Some(time_signing(built, &sets, watch)?);
        }
        Ok(run)
    }

    pub fn costs(&self) -> [&Cost; 4] {
        [&self.permutation, &self.linear, &self.mixed, &self.fast]
    }
}

/// Enough pairs that their rows of a large table cannot stay in cache, and fewer if each is slow.
fn fresh_pairs(settings: &Settings, watch: &Watch) -> Result<Sets, Stop> {
    let size = settings.get(&SIZE);
    let universe = settings.get(&UNIVERSE);
    let seed = settings.get(&SEED);
    let work_per_set = size as usize * settings.get(&HASHES).max(32);
    let pairs = ((1 << 24) / work_per_set).clamp(8, 2000);
    let mut sets = Sets::default();
    for pair in 0..pairs {
        watch.check()?;
        for set in random_pair(0.5, size, universe, stream(seed, pair as u64)) {
            sets.push(set);
        }
    }
    Ok(sets)
}

fn cost_without_table(
    hashing: Hashing,
    hashes: usize,
    seed: u64,
    sets: &Sets,
    watch: &Watch,
) -> Result<Cost, Stop> {
    // A build takes microseconds, so one go would mostly time the allocator warming up.
    let mut builds = Vec::new();
    for _ in 0..5 {
        builds.push(build(hashing, hashes, seed, watch)?);
    }
    builds.sort_by(|a, b| a.nanoseconds.total_cmp(&b.nanoseconds));
    let typical = &builds[builds.len() / 2];
    let measured = time_signing(typical, sets, watch)?;
    Ok(Cost { family: hashing.family, bytes: typical.minhash.bytes(), measured: Some(measured) })
}

fn build(hashing: Hashing, hashes: usize, seed: u64, watch: &Watch) -> Result<Built, Stop> {
    let started = Instant::now();
    let minhash = hashing.draw(hashes, seed, watch)?;
    Ok(Built { minhash, nanoseconds: started.elapsed().as_nanos() as f64 })
}

/// Signs each set once, on this thread. The time is the median of some forty groups, so that an
/// interruption spoils only one.
fn time_signing(built: &Built, sets: &Sets, watch: &Watch) -> Result<Measured, Stop> {
    let hashes = built.minhash.hashes();
    let truth = jaccard(&sets[0], &sets[1]);
    let all: Vec<&[u64]> = sets.iter().collect();
    let most_pairs_in_group = ((1 << 14) / hashes).max(1);
    let group_size = 2 * (all.len() / 80).clamp(1, most_pairs_in_group);

    // Not zeros, whose pages the system would map only while the clock runs.
    let mut signatures = vec![1; group_size * hashes];
    let mut times = Vec::new();
    let mut squared_errors = 0.0;
    for group in all.chunks(group_size) {
        watch.progress("doing-timing", None)?;
        let started = Instant::now();
        for (set, signature) in group.iter().zip(signatures.chunks_mut(hashes)) {
            family::sign(&*built.minhash, set, signature, watch)?;
        }
        times.push(started.elapsed().as_nanos() as f64 / group.len() as f64);
        for pair in signatures.chunks(2 * hashes).take(group.len() / 2) {
            let (a, b) = pair.split_at(hashes);
            squared_errors += (estimate(a, b) - truth).powi(2);
        }
    }
    let rmse = (squared_errors / (all.len() / 2) as f64).sqrt();
    Ok(Measured { build_ns: built.nanoseconds, ns_per_set: median(&mut times), rmse })
}
