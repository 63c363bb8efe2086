//! How a fuse filter's cells are cut into segments, and which three a key has.

use crate::sketch::filter::hashing::scale;

/// Two offsets of this many bits are taken from the low end of a hash.
const OFFSET_BITS: u32 = 18;

/// The cells for so many keys, by the rule that Graf and Lemire fitted for three cells a key.
pub fn cells_for(entries: u64) -> u64 {
    let n = entries.max(2) as f64;
    let cells_per_key = (0.875 + 0.25 * 1e6f64.ln() / n.ln()).max(1.125);
    let length = u64::from(segment_length(entries));
    ((n * cells_per_key).round() as u64).div_ceil(length).max(3).saturating_mul(length)
}

pub fn segment_length(entries: u64) -> u32 {
    let exponent = (entries.max(1) as f64).ln() / 3.33f64.ln() + 2.25;
    1 << (exponent as u32).min(OFFSET_BITS)
}

#[derive(Clone, Copy, Debug)]
pub struct Segments {
    pub cells: u32,
    /// A power of two that divides the cells.
    pub length: u32,
}

impl Segments {
    /// The segments in which a key's first cell may lie: all but the last two.
    pub fn first_count(self) -> u32 {
        self.cells / self.length - 2
    }

    /// One cell in each of three segments in a row.
    #[inline(always)]
    pub fn cells_of(self, hash: u64) -> [u32; 3] {
        let first = scale(hash, self.cells - 2 * self.length);
        let within = self.length - 1;
        let second = (first + self.length) ^ (hash >> OFFSET_BITS) as u32 & within;
        let third = (first + 2 * self.length) ^ hash as u32 & within;
        [first, second, third]
    }

    /// The first cells of all the hashes, their second cells, and their third.
    #[inline(always)]
    pub fn cells_of_all<const N: usize>(self, hashes: &[u64], cells: &mut [[u32; N]; 3]) {
        for (index, &hash) in hashes.iter().take(N).enumerate() {
            let [first, second, third] = self.cells_of(hash);
            cells[0][index] = first;
            cells[1][index] = second;
            cells[2][index] = third;
        }
    }
}
