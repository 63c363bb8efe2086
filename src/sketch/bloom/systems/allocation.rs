//! One filter of a real system, and the rate that its way of hashing gives.

use crate::sketch::bloom::{Layout, Size, double_hashing, predicted_fpr};

/// How a system makes a key's probes, which sets a floor under its rate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Probes {
    /// By double hashing, in words of so many bits.
    Doubled(u32),
    /// By double hashing from so many bits, with no sum that overflows.
    DoubledInRange(u32),
    /// Anywhere, from hashes too wide to matter.
    Independent,
    /// It has no probes but fingerprints, which give this rate.
    Fingerprints(f64),
    /// Anywhere, from one 64-bit hash.
    Scattered,
    /// Within a block, from 32 bits of the hash.
    InBlock(Layout),
}

/// One filter of a system.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allocation {
    pub(super) probes: Probes,
    pub size: Size,
    pub bytes: u64,
}

/// The limit of a system that a call breaks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    Size,
    Over255Hashes,
    Over16Gibibytes,
    /// They are not from 1 to 2³⁰.
    Entries,
    /// It takes no rate below this.
    RateBelow(f64),
    Over2To30Slots,
}

pub type Answer = Result<Allocation, Refusal>;

impl Allocation {
    pub(super) fn of(probes: Probes, bytes: f64, hashes: f64) -> Answer {
        let size = Size::new((8.0 * bytes) as u64, hashes.max(1.0) as u32).map_err(|_| Refusal::Size)?;
        Ok(Self { probes, size, bytes: size.bytes() })
    }

    pub fn hashes(self) -> Option<u32> {
        if let Probes::Fingerprints(_) = self.probes { None } else { Some(self.size.hashes()) }
    }

    /// The rate that the same bits would give with ideal hashes.
    pub fn ideal_fpr(self, entries: u64) -> f64 {
        match self.probes {
            Probes::InBlock(layout) => predicted_fpr(layout, self.size, entries),
            Probes::Fingerprints(rate) => rate,
            _ => predicted_fpr(Layout::Classic, self.size, entries),
        }
    }

    /// The rate with the system's own hashing.
    pub fn fpr(self, entries: u64) -> f64 {
        // The share of hashes that pass by the hashing alone, as an entry's own does.
        let passing = match self.probes {
            Probes::Doubled(width) => return double_hashing::fpr(self.size, entries, width),
            Probes::DoubledInRange(width) => {
                let collision = entries as f64 / f64::from(width).exp2();
                return (double_hashing::fpr_in_range(self.size, entries) + collision).min(1.0);
            }
            Probes::Independent | Probes::Fingerprints(_) => 0.0,
            Probes::Scattered => entries as f64 / 64f64.exp2(),
            Probes::InBlock(layout) => self.passing_in_block(layout, entries) / 32f64.exp2(),
        };
        let (collision, ideal) = (-(-passing).exp_m1(), self.ideal_fpr(entries));
        ideal + collision * (1.0 - ideal)
    }

    fn passing_in_block(self, layout: Layout, entries: u64) -> f64 {
        let load = entries as f64 * layout.block_bits() as f64 / self.size.bits() as f64;
        if layout == Layout::SplitBlock {
            return load;
        }
        // RocksDB multiplies the hash by a constant for each probe. So a hash that is j steps before
        // or after an entry's has only j bits to pass, and 8, 8 and 16 hashes try only 1, 2 and 4 bits.
        let hashes = self.size.hashes();
        let fill = -(-f64::from(hashes) * load / layout.block_bits() as f64).exp_m1();
        let neighbours: f64 = (1..hashes).map(|steps| 2.0 * fill.powf(steps.into())).sum();
        load * (1.0 + neighbours) + 8.0 * fill + 8.0 * fill.powi(2) + 16.0 * fill.powi(4)
    }
}

pub(super) fn whole_words(bits: f64) -> f64 {
    8.0 * (bits / 64.0).ceil()
}
