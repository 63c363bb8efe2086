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

use super::lanes::mask_of;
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

/// Leaves out nearly all the sets that are alone with their keys, which are most. Two small bitmaps do it.
pub(crate) fn sift(mut keyed: Vec<(u64, u32)>) -> Vec<(u64, u32)> {
    let words = (keyed.len() / 4).next_power_of_two();
    let place = |key: u64| ((key / 64) as usize & (words - 1), key % 64);
    let mut seen = vec![[0u64; 2]; words];
    for (word, bit) in keyed.iter().map(|&(key, _)| place(key)) {
        let [once, twice] = &mut seen[word];
        *twice |= *once & 1 << bit;
        *once |= 1 << bit;
    }
    let mut kept = 0;
    for next in 0..keyed.len() {
        let (word, bit) = place(keyed[next].0);
        keyed[kept] = keyed[next];
        kept += (seen[word][1] >> bit & 1) as usize;
    }
    keyed.truncate(kept);
    keyed
}

/// Which slots of two signatures agree, so that several bandings can be tried on them at little cost.
pub(crate) struct Agreement<'a> {
    signatures: [&'a [u32]; 2],
    /// Of the first 128 slots.
    mask: u128,
}

impl<'a> Agreement<'a> {
    pub fn of(a: &'a [u32], b: &'a [u32]) -> Self {
        let mut differences = [1; 128];
        for ((difference, x), y) in differences.iter_mut().zip(a).zip(b) {
            *difference = x ^ y;
        }
        let [low, high] =
            [0, 64].map(|first| u128::from(mask_of(&differences[first..][..64], |bits| bits == 0)));
        Self { signatures: [a, b], mask: high << 64 | low }
    }

    /// What [`Banding::is_candidate`] says.
    pub fn is_candidate(&self, banding: Banding) -> bool {
        if banding.hashes() > 128 {
            return banding.is_candidate(self.signatures[0], self.signatures[1]);
        }
        // A bit stays set only if so many from it on are.
        let mut runs = self.mask;
        let mut length = 1;
        while length < banding.rows {
            let step = length.min(banding.rows - length);
            runs &= runs >> step;
            length += step;
        }
        runs & BAND_STARTS[banding.rows] & u128::MAX >> (128 - banding.hashes()) != 0
    }
}

/// For each number of rows, the first slot of every band.
static BAND_STARTS: [u128; 129] = {
    let mut starts = [0; 129];
    let mut at = 0;
    while at < 128 * 128 {
        let (rows, slot) = (at / 128 + 1, at % 128);
        starts[rows] |= ((slot % rows == 0) as u128) << slot;
        at += 1;
    }
    starts
};

/// The buckets of one band. Each set links to the one that entered its bucket just before it.
#[derive(Clone, Debug)]
pub(crate) struct Buckets {
    links: Vec<u32>,
}

impl Buckets {
    const END: u32 = u32::MAX;

    /// Enters sets, numbered below `sets`, with their keys in the order given.
    pub fn new(sets: usize, keyed: impl Iterator<Item = (usize, u64)>) -> Self {
        let keyed = sift(keyed.map(|(set, key)| (key, set as u32)).collect());
        let mut links = vec![Self::END; sets];
        let mut last_in = HashMap::with_capacity(keyed.len() / 2);
        for (key, set) in keyed {
            links[set as usize] = last_in.insert(key, set).unwrap_or(Self::END);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mask_of_agreements_gives_the_same_candidates() {
        for seed in 0..300 {
            let signature = |salt: u64| {
                (0..130).map(move |slot| u32::from(mix(mix(seed) + slot + salt).is_multiple_of(2 + seed)))
            };
            let (a, b): (Vec<u32>, Vec<u32>) = (signature(0).collect(), signature(1000).collect());
            for (bands, rows) in [(128, 1), (3, 2), (21, 6), (2, 7), (10, 13), (2, 64), (1, 128)] {
                let banding = Banding { bands, rows };
                assert_eq!(Agreement::of(&a, &b).is_candidate(banding), banding.is_candidate(&a, &b));
            }
        }
    }
}
