//! Sizing a filter, with the arithmetic of `Data.BloomFilter.Classic.Calc` in Haskell's
//! `bloomfilter-blocked`. The order of operations decides how ties round, so keep it as it is.

use std::f64::consts::LN_2;

/// Why a policy or a size cannot exist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PolicyError {
    /// The rate is not a number strictly between 0 and 1.
    #[error("the false-positive rate must be above 0 and below 1")]
    Rate,
    /// The bits an entry are not a positive number within the limit.
    #[error("bits an entry must be above 0 and at most 1,000,000")]
    BitsPerEntry,
    /// There are no hashes.
    #[error("a filter needs at least one hash")]
    Hashes,
    /// The filter would have no bits, or more than 2⁶³.
    #[error("a filter must have from 1 to 2⁶³ bits")]
    Bits,
}

/// How generous a filter is, whatever the number of entries: c bits an entry and k hashes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Policy {
    bits_per_entry: f64,
    hashes: u32,
}

impl Policy {
    /// The most bits an entry. The smallest rate that an `f64` can hold needs 1,550.
    pub const MAX_BITS_PER_ENTRY: f64 = 1e6;

    /// The policy that reaches a false-positive rate p.
    ///
    /// # Errors
    /// Unless 0 < p < 1.
    pub fn for_fpr(fpr: f64) -> Result<Self, PolicyError> {
        if !(fpr > 0.0 && fpr < 1.0) {
            return Err(PolicyError::Rate);
        }
        // k must be whole, so choose it first, and then solve p = (1 − e^(−k/c))ᵏ for c.
        let hashes = whole_hashes(-LN_2.recip() * fpr.ln());
        let k = f64::from(hashes);
        Ok(Self { bits_per_entry: -k / ln_one_minus_exp(fpr.ln() / k), hashes })
    }

    /// The policy that spends c bits an entry. It takes k ≈ c·ln 2, which leaves half the bits set.
    ///
    /// # Errors
    /// Unless 0 < c ≤ [`MAX_BITS_PER_ENTRY`](Self::MAX_BITS_PER_ENTRY).
    pub fn for_bits(bits_per_entry: f64) -> Result<Self, PolicyError> {
        if !(bits_per_entry > 0.0 && bits_per_entry <= Self::MAX_BITS_PER_ENTRY) {
            return Err(PolicyError::BitsPerEntry);
        }
        Ok(Self { bits_per_entry, hashes: whole_hashes(bits_per_entry * LN_2) })
    }

    /// The same bits with another number of hashes.
    ///
    /// # Errors
    /// If `hashes` is 0.
    pub fn with_hashes(self, hashes: u32) -> Result<Self, PolicyError> {
        if hashes == 0 { Err(PolicyError::Hashes) } else { Ok(Self { hashes, ..self }) }
    }

    /// c.
    pub fn bits_per_entry(self) -> f64 {
        self.bits_per_entry
    }

    /// k.
    pub fn hashes(self) -> u32 {
        self.hashes
    }

    /// The rate (1 − e^(−k/c))ᵏ. It understates that of a small filter; see [`exact_fpr`](super::exact_fpr).
    pub fn fpr(self) -> f64 {
        formula_fpr(self.bits_per_entry, self.hashes)
    }

    /// The k with the lowest rate at these bits. Just beside a tie, rounding c·ln 2 misses it by one.
    pub fn best_hashes(self) -> u32 {
        let below = ((self.bits_per_entry * LN_2) as u32).max(1);
        // Logarithms still differ where the rates themselves underflow to 0.
        let ln_fpr = |k: u32| f64::from(k) * ln_one_minus_exp(-f64::from(k) / self.bits_per_entry);
        if ln_fpr(below + 1) < ln_fpr(below) { below + 1 } else { below }
    }

    /// The filter for this many entries: ⌈n·c⌉ bits, and at least one.
    ///
    /// # Errors
    /// If that is more than 2⁶³ bits.
    pub fn size(self, entries: u64) -> Result<Size, PolicyError> {
        Size::new(((entries as f64 * self.bits_per_entry).ceil() as u64).max(1), self.hashes)
    }

    /// The most entries whose filter fits in `bits`.
    pub fn entries_for(self, bits: u64) -> u64 {
        let entries = (bits as f64 / self.bits_per_entry) as u64;
        // Dividing and multiplying round differently, by up to one part in 2⁵².
        let fits = self.size(entries).is_ok_and(|size| size.bits <= bits);
        if fits { entries } else { entries.saturating_sub(1 + (entries >> 51)) }
    }
}

/// The dimensions of one filter: m bits and k hashes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    bits: u64,
    hashes: u32,
}

impl Size {
    /// The most bits of any filter, 2⁶³.
    pub const MAX_BITS: u64 = 1 << 63;

    /// A size given outright.
    ///
    /// # Errors
    /// Without bits or hashes, or above [`MAX_BITS`](Self::MAX_BITS).
    pub fn new(bits: u64, hashes: u32) -> Result<Self, PolicyError> {
        match (bits, hashes) {
            (_, 0) => Err(PolicyError::Hashes),
            (1..=Self::MAX_BITS, _) => Ok(Self { bits, hashes }),
            _ => Err(PolicyError::Bits),
        }
    }

    /// m.
    pub fn bits(self) -> u64 {
        self.bits
    }

    /// k.
    pub fn hashes(self) -> u32 {
        self.hashes
    }

    /// The whole bytes that hold the bits.
    pub fn bytes(self) -> u64 {
        self.bits.div_ceil(8)
    }
}

/// The filter that holds `entries` at a false-positive rate.
///
/// # Errors
/// As [`Policy::for_fpr`] and [`Policy::size`].
pub fn size_for_fpr(fpr: f64, entries: u64) -> Result<Size, PolicyError> {
    Policy::for_fpr(fpr)?.size(entries)
}

/// The filter that holds `entries` at so many bits each.
///
/// # Errors
/// As [`Policy::for_bits`] and [`Policy::size`].
pub fn size_for_bits(bits_per_entry: f64, entries: u64) -> Result<Size, PolicyError> {
    Policy::for_bits(bits_per_entry)?.size(entries)
}

/// A bit is still clear with probability e^(−k/c), and a false positive needs k set ones.
pub(super) fn formula_fpr(bits_per_entry: f64, hashes: u32) -> f64 {
    let k = f64::from(hashes);
    (-(-k / bits_per_entry).exp_m1()).powf(k)
}

fn whole_hashes(hashes: f64) -> u32 {
    (hashes.round_ties_even() as u32).max(1)
}

/// ln(1 − eᵃ) for a < 0, by whichever route loses no digits.
fn ln_one_minus_exp(a: f64) -> f64 {
    if a > -LN_2 { (-a.exp_m1()).ln() } else { (-a.exp()).ln_1p() }
}
