//! The false-positive rate that each layout really has.

use super::policy::formula_fpr;
use super::{Layout, Size};
use crate::sketch::stats::binomial;

/// The most steps that the exact rate may take. It covers every filter with m·k·n ≤ 10⁸.
const MOST_STEPS: f64 = 1e8;

/// The exact rate of a classic filter, if the filter is small enough to work it out.
///
/// ```
/// use sketchscope::sketch::bloom::{Size, exact_fpr};
///
/// assert_eq!(exact_fpr(Size::new(2, 2)?, 1), Some(5.0 / 8.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn exact_fpr(size: Size, entries: u64) -> Option<f64> {
    let probes = entries as f64 * f64::from(size.hashes());
    (probes * probes.min(size.bits() as f64) <= MOST_STEPS).then(|| {
        let mut occupancy = Occupancy::new(size.bits());
        occupancy.probe(probes as u64);
        occupancy.fpr(size.hashes())
    })
}

/// The rate of a filter with this layout and size, rounded up to whole blocks. For a classic
/// filter it is exact where that can be had, and otherwise the formula's.
pub fn predicted_fpr(layout: Layout, size: Size, entries: u64) -> f64 {
    let blocks = layout.bits(size) / layout.block_bits();
    let hashes = layout.hashes(size);
    match layout {
        Layout::Classic => exact_fpr(size, entries)
            .unwrap_or_else(|| formula_fpr(size.bits() as f64 / entries as f64, hashes)),
        Layout::Blocked => BlockedRates::new(hashes).fpr(size, entries),
        // Each key sets one of the 32 bits in each of the block's eight words.
        Layout::SplitBlock => {
            over_block_loads(entries, blocks, |load| (1.0 - (31.0f64 / 32.0).powf(load as f64)).powi(8))
        }
    }
}

/// The rate of one block at each load, kept for a search among many sizes with the same hashes.
pub struct BlockedRates {
    hashes: u32,
    block: Occupancy,
    by_load: Vec<f64>,
}

impl BlockedRates {
    pub fn new(hashes: u32) -> Self {
        Self { hashes, block: Occupancy::new(Layout::Blocked.block_bits()), by_load: Vec::new() }
    }

    pub fn fpr(&mut self, size: Size, entries: u64) -> f64 {
        let blocks = Layout::Blocked.bits(size) / Layout::Blocked.block_bits();
        over_block_loads(entries, blocks, |load| {
            while self.by_load.len() as u64 <= load {
                self.by_load.push(self.block.fpr(self.hashes));
                self.block.probe(self.hashes.into());
            }
            self.by_load[load as usize]
        })
    }
}

/// log₂(1/p), the fewest bits an entry that any filter with rate p can take.
pub fn least_bits_per_entry(fpr: f64) -> f64 {
    -fpr.log2()
}

/// The mean of a block's rate over the number of keys that it got, which is asked for in rising order.
fn over_block_loads(entries: u64, blocks: u64, mut rate_at: impl FnMut(u64) -> f64) -> f64 {
    // At this load a bit is clear with probability below 10⁻²⁵, even with one hash.
    const SATURATED: u64 = 30_000;
    if entries / blocks > SATURATED {
        return 1.0;
    }
    let mut rate = 0.0;
    for (load, weight) in binomial(entries, 1.0 / blocks as f64) {
        // Only the falling tail gets this small, and no block's rate is above 1.
        if weight < 1e-15 * rate {
            break;
        }
        rate += weight * rate_at(load);
    }
    rate.min(1.0)
}

/// The distribution of the number of set bits, as probes land at random.
struct Occupancy {
    bits: u64,
    /// `chances[i]` is the chance that exactly `fewest + i` bits are set.
    fewest: u64,
    chances: Vec<f64>,
}

impl Occupancy {
    fn new(bits: u64) -> Self {
        Self { bits, fewest: 0, chances: vec![1.0] }
    }

    /// A probe hits one of j set bits with chance j/m, and otherwise sets one more.
    fn probe(&mut self, probes: u64) {
        let share = (self.bits as f64).recip();
        let mut next = Vec::new();
        for _ in 0..probes {
            if self.fewest == self.bits {
                return;
            }
            let fewest = self.fewest as f64;
            let hit = |index: usize| (fewest + f64::from(index as u32)) * share;
            next.clear();
            next.extend(self.chances.iter().enumerate().map(|(index, chance)| chance * hit(index)));
            if self.fewest + (self.chances.len() as u64) <= self.bits {
                next.push(0.0);
            }
            for (index, (more, chance)) in next[1..].iter_mut().zip(&self.chances).enumerate() {
                *more += chance * (1.0 - hit(index));
            }
            // The tails would otherwise sink into subnormal numbers, which are slow. The full end
            // is kept longer, because (j/m)ᵏ gives it more weight.
            let first = next.iter().position(|&chance| chance > 1e-40).unwrap_or(0);
            let last = next.iter().rposition(|&chance| chance > 1e-290).unwrap_or(first);
            self.chances.clear();
            self.chances.extend_from_slice(&next[first..=last]);
            self.fewest += first as u64;
        }
    }

    fn fpr(&self, hashes: u32) -> f64 {
        let all_set = |set: u64| (set as f64 / self.bits as f64).powi(hashes.min(1 << 30) as i32);
        self.chances
            .iter()
            .zip(self.fewest..)
            .map(|(chance, set)| chance * all_set(set))
            .sum::<f64>()
            .min(1.0)
    }
}
