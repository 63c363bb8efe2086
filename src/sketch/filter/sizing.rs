//! The cells that each kind needs for a rate, or can have in a memory.

use std::f64::consts::LN_2;

use super::cuckoo::SLOTS;
use super::packed::WIDEST_CELL;
use crate::sketch::bloom::{BlockedRates, Layout, Policy, Size, predicted_fpr};

/// With fewer bits a bucket has too few others to evict to, and a large filter fills early.
pub const NARROWEST_CUCKOO: u32 = 5;

/// Keys of 64 bits tell no rate below 2⁻⁶⁴ from 0, and more hashes would only take time.
const MOST_HASHES: u32 = 64;

/// The smallest Bloom filter of a layout whose predicted rate is at most `fpr`.
pub fn bloom_for_fpr(layout: Layout, entries: u64, fpr: f64) -> Option<Size> {
    let classic = Policy::for_fpr(fpr).ok()?.size(entries).ok()?;
    match layout {
        Layout::Classic => grown_to(classic, entries, fpr),
        Layout::SplitBlock => {
            fewest_blocks(layout, classic, |size| predicted_fpr(layout, size, entries) <= fpr)
        }
        Layout::Blocked => best_hashes(classic.hashes(), |hashes| {
            let mut rates = BlockedRates::new(hashes);
            let start = Size::new(classic.bits(), hashes).ok()?;
            let size = fewest_blocks(layout, start, |size| rates.fpr(size, entries) <= fpr)?;
            Some((size, size.bits() as f64))
        }),
    }
}

/// The Bloom filter of a layout with the lowest rate in at most `bits`.
pub fn bloom_for_bits(layout: Layout, entries: u64, bits: u64) -> Option<Size> {
    let bits = bits.min(Size::MAX_BITS) / layout.block_bits() * layout.block_bits();
    let bits_per_entry = (bits as f64 / entries.max(1) as f64).min(Policy::MAX_BITS_PER_ENTRY);
    let hashes = Policy::for_bits(bits_per_entry).ok()?.hashes();
    if layout == Layout::SplitBlock {
        return Size::new(bits, hashes).ok();
    }
    best_hashes(hashes + 1, |hashes| {
        let size = Size::new(bits, hashes).ok()?;
        Some((size, predicted_fpr(layout, size, entries)))
    })
}

/// The formula understates a small filter's rate. Each 1% more bits takes about k·ln 2 % off it.
fn grown_to(mut size: Size, entries: u64, fpr: f64) -> Option<Size> {
    loop {
        let excess = predicted_fpr(Layout::Classic, size, entries) / fpr;
        if excess <= 1.0 {
            return Some(size);
        }
        let growth = (excess.ln() / (f64::from(size.hashes()) * LN_2)).min(1.0);
        let more = (size.bits() as f64 * growth) as u64;
        size = Size::new(size.bits().checked_add(more.max(1))?, size.hashes()).ok()?;
    }
}

/// Doubles and then bisects. No layout in blocks can do with half of the bits of `classic`.
fn fewest_blocks(layout: Layout, classic: Size, mut is_enough: impl FnMut(Size) -> bool) -> Option<Size> {
    let size = |blocks: u64| Size::new(blocks.checked_mul(layout.block_bits())?, classic.hashes()).ok();
    let mut too_few = classic.bits() / layout.block_bits() / 2;
    let mut enough = 2 * too_few + 1;
    while !is_enough(size(enough)?) {
        too_few = enough;
        enough *= 2;
    }
    while enough - too_few > 1 {
        let middle = too_few.midpoint(enough);
        if is_enough(size(middle)?) {
            enough = middle;
        } else {
            too_few = middle;
        }
    }
    size(enough)
}

/// A blocked or small filter is best with fewer hashes than the formula gives, so this goes down while the cost does.
fn best_hashes(most: u32, mut size_and_cost: impl FnMut(u32) -> Option<(Size, f64)>) -> Option<Size> {
    let mut hashes = most.min(MOST_HASHES);
    let (mut best, mut least) = size_and_cost(hashes)?;
    while hashes > 1 {
        hashes -= 1;
        match size_and_cost(hashes) {
            Some((size, cost)) if cost <= least => {
                best = size;
                least = cost;
            }
            _ => break,
        }
    }
    Some(best)
}

/// The bits r of a fingerprint with 2⁻ʳ ≤ `fpr`.
pub fn width_for(fpr: f64) -> Option<u32> {
    (1..=WIDEST_CELL).find(|&width| chance_of_match(width) <= fpr)
}

pub fn chance_of_match(width: u32) -> f64 {
    (-f64::from(width)).exp2()
}

/// A large table takes keys up to 97.7% full, and is quick up to 95.5%. A small one varies more.
pub fn fewest_cuckoo_cells(entries: u64) -> u64 {
    let n = entries as f64;
    whole_buckets((n / 0.955).max(n / 0.977 + 1.5 * n.sqrt()))
}

pub fn whole_buckets(cells: f64) -> u64 {
    ((cells / f64::from(SLOTS)).ceil() as u64).max(1).saturating_mul(SLOTS.into())
}

/// An absent key passes if an entry has its fingerprint and one of its buckets, wherever that entry has
/// been moved since. The two buckets are the same one for one key in as many as there are buckets.
pub fn cuckoo_fpr(cells: u64, width: u32, entries: u64) -> f64 {
    let buckets = (cells / u64::from(SLOTS)) as f64;
    let fingerprints = f64::from(width).exp2() - 1.0;
    let passes = |own: f64| -(entries as f64 * (-own / (buckets * fingerprints)).ln_1p()).exp_m1();
    passes(1.0) / buckets + passes(2.0) * (1.0 - 1.0 / buckets)
}

/// The cells and their width. A table that is left a little emptier may do with one bit less.
pub fn cuckoo_for_fpr(entries: u64, fpr: f64) -> Option<(u64, u32)> {
    let at_width = |width: u32| {
        let fingerprints = f64::from(width).exp2() - 1.0;
        let for_rate = f64::from(2 * SLOTS) * entries as f64 * (1.0 / fingerprints / -(-fpr).ln_1p());
        let mut cells = fewest_cuckoo_cells(entries).max(whole_buckets(for_rate));
        while cuckoo_fpr(cells, width, entries) > fpr {
            cells = cells.checked_add(u64::from(SLOTS) * (1 + (cells >> 40)))?;
        }
        let bits = cells.checked_mul(width.into())?;
        Some((bits, cells, width))
    };
    let (_, cells, width) = (NARROWEST_CUCKOO..=WIDEST_CELL).filter_map(at_width).min()?;
    // Beyond the widest fingerprint, only a table that is nearly empty would reach the rate.
    (cells / 2 <= fewest_cuckoo_cells(entries)).then_some((cells, width))
}
