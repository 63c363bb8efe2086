//! A model of the rate of a filter whose i-th probe is (a + i·b) mod m, for two hashes a and b.
//!
//! Two accidents that independent probes all but never have put a floor under it. A stride b may
//! bring a key back to the bits that it has already tried, so that it has only a few to pass. Or a
//! key may have the stride of an entry, and walk along that entry's bits.
//!
//! The sum overflows its word before it is taken mod m. Each overflow shifts the later probes by
//! 2^width mod m, which breaks up most such runs, unless m is a power of two.

use std::collections::BTreeSet;

use super::{Layout, Size, predicted_fpr};

/// A stride that takes longer than this to come back leaves too many bits to pass for it to count.
const LONGEST_CYCLE: u64 = 12;
/// The same holds for a key that has tried this many different bits.
const MOST_DISTINCT: usize = 24;

/// The rate when the sum is kept to `width` bits.
pub fn fpr(size: Size, entries: u64, width: u32) -> f64 {
    fpr_with_shift(size, entries, ((1u128 << width) % u128::from(size.bits())) as u64)
}

/// The rate when both hashes are taken mod m first, so that nothing overflows.
pub fn fpr_in_range(size: Size, entries: u64) -> f64 {
    fpr_with_shift(size, entries, 0)
}

fn fpr_with_shift(size: Size, entries: u64, shift: u64) -> f64 {
    let (bits, hashes) = (size.bits(), size.hashes());
    let filter = DoubleHashed {
        bits,
        hashes,
        shift,
        fill: -(-f64::from(hashes) * entries as f64 / bits as f64).exp_m1(),
    };
    let independent = predicted_fpr(Layout::Classic, size, entries);
    (independent + filter.by_short_cycles() + filter.by_shared_strides(entries)).min(1.0)
}

struct DoubleHashed {
    bits: u64,
    hashes: u32,
    /// How far back an overflow moves a probe.
    shift: u64,
    fill: f64,
}

impl DoubleHashed {
    /// How much likelier a key is to pass if only `left` of its bits are left to chance.
    fn gain(&self, left: u32) -> f64 {
        self.fill.powf(left.into()) - self.fill.powf(self.hashes.into())
    }

    fn by_short_cycles(&self) -> f64 {
        // The overflows depend on a and b as shares of the word, so average over an even spread of both.
        let points = (32 * self.hashes).clamp(256, 8192);
        let gains: Vec<f64> = (0..MOST_DISTINCT as u32).map(|left| self.gain(left)).collect();
        let mut sum = 0.0;
        for stride in self.cycling_strides() {
            for point in 0..points {
                let a = point.wrapping_mul(0x9e37_79b9);
                let b = u32::MAX / points * point + u32::MAX / points / 2;
                sum += gains.get(self.distinct_probes(stride, a, b)).unwrap_or(&0.0);
            }
        }
        sum / f64::from(points) / self.bits as f64
    }

    /// The strides with steps·stride ≡ overflows·shift (mod m).
    fn cycling_strides(&self) -> BTreeSet<u64> {
        let (bits, shift) = (u128::from(self.bits), u128::from(self.shift));
        let mut strides = BTreeSet::new();
        for steps in 1..=u128::from(LONGEST_CYCLE.min(u64::from(self.hashes) - 1)) {
            for overflows in 0..=steps {
                let distances = (0..steps).map(|laps| overflows * shift % bits + laps * bits);
                strides.extend(distances.filter(|far| far % steps == 0).map(|far| (far / steps) as u64));
            }
        }
        strides
    }

    /// The different bits that a key tries, given the leading bits of its two hashes.
    fn distinct_probes(&self, stride: u64, mut a: u32, b: u32) -> usize {
        let stride_with_overflow = (stride + self.bits - self.shift) % self.bits;
        let (mut tried, mut distinct, mut bit) = ([0; MOST_DISTINCT], 0, 0);
        for _ in 0..self.hashes {
            if !tried[..distinct].contains(&bit) {
                tried[distinct] = bit;
                distinct += 1;
                if distinct == MOST_DISTINCT {
                    break;
                }
            }
            let (sum, overflowed) = a.overflowing_add(b);
            a = sum;
            bit += if overflowed { stride_with_overflow } else { stride };
            if bit >= self.bits {
                bit -= self.bits;
            }
        }
        distinct
    }

    /// A key joins an entry's run, forwards or backwards and at either end, with chance 1/m² each.
    /// Any two probes can meet an entry's, so only three or more are news.
    fn by_shared_strides(&self, entries: u64) -> f64 {
        let overlap = |shared: u32| {
            let ways = if shared == self.hashes { 2.0 } else { 4.0 };
            // Both must also overflow at the same steps. This is exact for three probes.
            let in_step = if self.shift == 0 { 1.0 } else { 1.5 / f64::from(shared - 1).powi(2) };
            ways * in_step * self.gain(self.hashes - shared)
        };
        (3..=self.hashes).map(overlap).sum::<f64>() * entries as f64 / (self.bits as f64).powi(2)
    }
}
