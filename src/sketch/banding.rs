//! Banding: cut each signature into bands of rows, and call two sets a candidate pair if they
//! agree on a whole band.
//!
//! ```
//! use sketchscope::sketch::banding::Banding;
//!
//! let banding = Banding::for_recall(128, 0.8, 0.99).unwrap();
//! assert_eq!(banding, Banding { bands: 21, rows: 6 });
//! assert!(banding.probability(0.8) > 0.99 && banding.probability(0.3) < 0.02);
//! ```

use std::fmt;

use foldhash::{HashMap, HashMapExt};

use super::random::mix;

/// A way to cut a signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Banding {
    /// b. More bands find more pairs, true and false.
    pub bands: usize,
    /// r, the slots in each band. More rows make each band stricter.
    pub rows: usize,
}

impl Banding {
    /// As many bands of `rows` as fit in L hashes.
    pub fn filling(hashes: usize, rows: usize) -> Self {
        Self { bands: hashes / rows, rows }
    }

    /// The most rows that still find a pair at the threshold with probability `recall`, if any do.
    pub fn for_recall(hashes: usize, threshold: f64, recall: f64) -> Option<Self> {
        // More rows also mean fewer bands, so the probability only falls.
        let all = (1..=hashes).map(|rows| Self::filling(hashes, rows));
        all.take_while(|banding| banding.probability(threshold) >= recall).last()
    }

    /// The fewest bands of `rows` that find a pair at the threshold with probability `recall`.
    pub fn bands_needed(rows: usize, threshold: f64, recall: f64) -> f64 {
        ((-recall).ln_1p() / (-threshold.powi(rows as i32)).ln_1p()).ceil().max(1.0)
    }

    /// What datasketch picks: the least area of false candidates below the threshold plus missed
    /// pairs above it. That weighs the two alike, so it misses many pairs near the threshold.
    pub fn least_area(hashes: usize, threshold: f64) -> Self {
        let mut best = (f64::INFINITY, Self { bands: 1, rows: 1 });
        for rows in 1..=hashes {
            // Integrating by parts gives M_b(x) = ∫₀ˣ (1 − sʳ)ᵇ ds from M_(b−1)(x).
            let band_fails = 1.0 - threshold.powi(rows as i32);
            let mut all_fail = 1.0;
            let mut missed_below = threshold;
            let mut missed_overall = 1.0;
            for bands in 1..=hashes / rows {
                let slots = (bands * rows) as f64;
                all_fail *= band_fails;
                missed_below = (threshold * all_fail + slots * missed_below) / (slots + 1.0);
                missed_overall *= slots / (slots + 1.0);
                let area = (threshold - missed_below) + (missed_overall - missed_below);
                if area < best.0 {
                    best = (area, Self { bands, rows });
                }
            }
        }
        best.1
    }

    /// The slots that the bands use.
    pub fn hashes(self) -> usize {
        self.bands * self.rows
    }

    /// 1 − (1 − sʳ)ᵇ, the chance that a pair of similarity s becomes a candidate.
    pub fn probability(self, similarity: f64) -> f64 {
        -(self.bands as f64 * (-similarity.powi(self.rows as i32)).ln_1p()).exp_m1()
    }

    /// Whether two signatures agree on a whole band.
    pub fn is_candidate(self, a: &[u32], b: &[u32]) -> bool {
        let agree = |(a, b): (&[u32], &[u32])| a.iter().zip(b).all(|(x, y)| x == y);
        a.chunks_exact(self.rows).zip(b.chunks_exact(self.rows)).take(self.bands).any(agree)
    }

    /// The bucket that one band of a signature falls into.
    ///
    /// # Panics
    /// If the signature is too short to have that band.
    pub fn key(self, signature: &[u32], band: usize) -> u64 {
        let rows = signature[band * self.rows..][..self.rows].chunks(2);
        rows.fold(1, |key, two| mix(key ^ (u64::from(two[0]) << 32 | u64::from(two[two.len() - 1]))))
    }

    /// The memory of an index over this many sets: a 64-bit key and a 32-bit link in each band.
    pub fn index_bytes(self, sets: usize) -> u64 {
        12 * self.bands as u64 * sets as u64
    }
}

/// Always in words, because "13×60" is read both ways.
impl fmt::Display for Banding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        write!(f, "{} band{} of {} row{}", self.bands, plural(self.bands), self.rows, plural(self.rows))
    }
}

/// The buckets of one band. Each set links to the one that entered its bucket just before it.
#[derive(Clone, Debug)]
pub(crate) struct Buckets {
    links: Vec<u32>,
}

impl Buckets {
    const END: u32 = u32::MAX;

    /// Enters sets, numbered below `sets`, with their keys in the order given.
    pub fn new(sets: usize, keyed: impl Iterator<Item = (usize, u64)>) -> Self {
        // Most sets are alone in their buckets. Two small bitmaps sift out nearly all of those, and
        // spare them a cache miss in the map.
        let words = (sets / 4).next_power_of_two();
        let place = |key: u64| ((key / 64) as usize & (words - 1), 1u64 << (key % 64));
        let mut once = vec![0; words];
        let mut twice = vec![0; words];
        let keyed: Vec<(usize, u64)> = keyed.collect();
        for (word, bit) in keyed.iter().map(|&(_, key)| place(key)) {
            twice[word] |= once[word] & bit;
            once[word] |= bit;
        }
        let mut links = vec![Self::END; sets];
        let mut last_in = HashMap::with_capacity(sets / 8);
        for (set, key) in keyed {
            let (word, bit) = place(key);
            if twice[word] & bit != 0 {
                links[set] = last_in.insert(key, set as u32).unwrap_or(Self::END);
            }
        }
        Self { links }
    }

    /// The sets that entered this set's bucket before it, latest first.
    pub fn mates(&self, set: usize) -> impl Iterator<Item = usize> {
        let next =
            |&set: &usize| Some(self.links[set]).filter(|&link| link != Self::END).map(|link| link as usize);
        std::iter::successors(next(&set), next)
    }
}

/// Collects set numbers without repeats, and is emptied in the time it took to fill.
pub(crate) struct Distinct {
    seen: Vec<u8>,
    members: Vec<usize>,
}

impl Distinct {
    pub fn new(sets: usize) -> Self {
        Self { seen: vec![0; sets], members: Vec::new() }
    }

    /// The sets, each once, in order of first appearance.
    pub fn of(&mut self, sets: impl Iterator<Item = usize>) -> &mut [usize] {
        self.repeated(1, sets)
    }

    /// Only those that appear at least so many times.
    pub fn repeated(&mut self, times: u8, sets: impl Iterator<Item = usize>) -> &mut [usize] {
        self.members.clear();
        sets.for_each(|set| {
            if self.seen[set] == 0 {
                self.members.push(set);
            }
            self.seen[set] = self.seen[set].saturating_add(1);
        });
        self.members.retain(|&set| std::mem::take(&mut self.seen[set]) >= times);
        &mut self.members
    }
}
