//! Made-up sets with known similarities.

use super::random::{NumpyRng, stream};
use super::set::{Sets, sorted};

/// How many items two sets of `size` share at similarity `target`: J = m/(2·size − m), solved for m.
pub fn overlap(target: f64, size: u32) -> u32 {
    (2.0 * f64::from(size) * target / (1.0 + target)).round_ties_even() as u32
}

/// Two sets of random items, as near to `target` as `size` allows. The universe must hold 2·size items.
pub fn random_pair(target: f64, size: u32, universe: u32, seed: u64) -> [Vec<u64>; 2] {
    let pool = NumpyRng::new(seed).choice(universe, 2 * size);
    let (first, fresh) = pool.split_at(size as usize);
    let shared = overlap(target, size) as usize;
    [widen(first), widen(first[..shared].iter().chain(&fresh[..first.len() - shared]))]
}

/// Two overlapping runs of consecutive integers, such as {0…59} and {20…79}.
pub fn consecutive_pair(target: f64, size: u32) -> [Vec<u64>; 2] {
    let (shift, size) = (u64::from(size - overlap(target, size)), u64::from(size));
    [(0..size).collect(), (shift..shift + size).collect()]
}

/// Two sets of random items, of which the larger holds the share `containment` of the smaller.
/// The universe must hold both sizes together.
pub fn random_nested(containment: f64, sizes: [u32; 2], universe: u32, seed: u64) -> [Vec<u64>; 2] {
    let pool = NumpyRng::new(seed).choice(universe, sizes[0] + sizes[1]);
    consecutive_nested(containment, sizes)
        .map(|places| widen(places.iter().map(|&place| &pool[place as usize])))
}

/// The same, as two runs of consecutive integers.
pub fn consecutive_nested(containment: f64, [a, b]: [u32; 2]) -> [Vec<u64>; 2] {
    let shift = u64::from(a) - (containment * f64::from(a.min(b))).round_ties_even() as u64;
    [(0..a.into()).collect(), (shift..shift + u64::from(b)).collect()]
}

/// Pairs of sets whose similarities step evenly from 0 to 1, and which share nothing with other pairs.
pub fn graded_pairs(pairs: u32, size: u32, seed: u64) -> Sets {
    let hashed = |pair: u32, run: Vec<u64>| {
        sorted(run.into_iter().map(|item| stream(seed, u64::from(pair) << 32 | item)))
    };
    (0..pairs)
        .flat_map(|pair| {
            let target = (f64::from(pair) + 0.5) / f64::from(pairs);
            consecutive_pair(target, size).map(|run| hashed(pair, run))
        })
        .collect()
}

/// Sets in clusters: each keeps a share of its cluster's base set and draws the rest at random.
/// Two sets of one cluster have J ≈ keep²/(2 − keep²).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clustered {
    pub size: u32,
    pub universe: u32,
    pub clusters: u32,
    pub keep: f64,
    pub seed: u64,
}

impl Clustered {
    /// An endless run of sets, each with its cluster. The universe must hold `size` items.
    /// `go_on` may break off the making of the bases.
    pub fn sets<E>(
        self,
        go_on: impl Fn() -> Result<(), E>,
    ) -> Result<impl Iterator<Item = (Vec<u64>, u32)>, E> {
        let Self { size, universe, clusters, keep, seed } = self;
        let mut rng = NumpyRng::new(seed);
        let mut bases = Sets::default();
        for _ in 0..clusters {
            go_on()?;
            bases.push(widen(&rng.choice(universe, size)));
        }
        let kept = ((f64::from(size) * keep).round_ties_even() as u32).max(1);
        Ok(std::iter::repeat_with(move || {
            let cluster = rng.below(clusters);
            let shared = rng.choice(size, kept).into_iter().map(|i| bases[cluster as usize][i as usize]);
            let noise = rng.choice(universe, size - kept).into_iter().map(u64::from);
            (sorted(shared.chain(noise)), cluster)
        }))
    }
}

fn widen<'a>(items: impl IntoIterator<Item = &'a u32>) -> Vec<u64> {
    sorted(items.into_iter().map(|&item| u64::from(item)))
}
