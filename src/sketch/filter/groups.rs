//! The keys' hashes, grouped by their high bits. A build that takes them a group at a time works
//! within the cache.

use std::ops::Range;

use super::hashing::scale;
use super::interface::{BATCH, BuildError, Progress};
use crate::sketch::lanes::prefetch;
use crate::sketch::memory::Table;
use crate::sketch::random::mix;

/// The share of a build that grouping is taken to be.
pub const GROUPING_SHARE: f64 = 0.2;

pub struct Groups {
    hashes: Table,
    ranges: Vec<Range<usize>>,
}

impl Groups {
    /// A counting sort. Hashing twice is quicker than keeping the hashes between its passes.
    #[inline(always)]
    pub fn of(keys: &[u64], salt: u64, count: u32, progress: Progress) -> Result<Self, BuildError> {
        let mut hashes = [0; BATCH];
        let mut groups = [0; BATCH];
        let mut sizes = vec![0; count as usize];
        for part in keys.chunks(Progress::STRIDE) {
            progress.report(0.0)?;
            for batch in part.chunks(BATCH) {
                hash_all(batch, salt, count, &mut hashes, &mut groups);
                for &group in &groups[..batch.len()] {
                    sizes[group as usize] += 1u32;
                }
            }
        }

        let mut ranges = Vec::with_capacity(sizes.len());
        let mut start = 0;
        for size in sizes {
            ranges.push(start..start + size as usize);
            start += size as usize;
        }

        let mut table = Table::zeroed(8 * keys.len() as u64)?;
        let sorted: &mut [u64] = bytemuck::cast_slice_mut(&mut table);
        let mut next: Vec<u32> = ranges.iter().map(|range| range.start as u32).collect();
        for (number, part) in keys.chunks(Progress::STRIDE).enumerate() {
            progress.report(GROUPING_SHARE * (number * Progress::STRIDE) as f64 / keys.len() as f64)?;
            for batch in part.chunks(BATCH) {
                hash_all(batch, salt, count, &mut hashes, &mut groups);
                let mut places = [0; BATCH];
                for (place, &group) in places.iter_mut().zip(&groups[..batch.len()]) {
                    *place = next[group as usize];
                    next[group as usize] += 1;
                    prefetch(sorted, *place as usize + 8);
                }
                for (&place, &hash) in places.iter().zip(&hashes[..batch.len()]) {
                    sorted[place as usize] = hash;
                }
            }
        }
        Ok(Self { hashes: table, ranges })
    }

    /// All the hashes, and where each group lies among them.
    pub fn parts(&mut self) -> (&mut [u64], &[Range<usize>]) {
        (bytemuck::cast_slice_mut(&mut self.hashes), &self.ranges)
    }

    /// Different keys have different hashes, so this leaves each key once.
    pub fn drop_repeats(&mut self, progress: Progress) -> Result<(), BuildError> {
        let hashes: &mut [u64] = bytemuck::cast_slice_mut(&mut self.hashes);
        for range in &mut self.ranges {
            progress.report(GROUPING_SHARE)?;
            let mut group = hashes[range.clone()].to_vec();
            group.sort_unstable();
            group.dedup();
            range.end = range.start + group.len();
            hashes[range.clone()].copy_from_slice(&group);
        }
        Ok(())
    }
}

#[inline(always)]
fn hash_all(keys: &[u64], salt: u64, count: u32, hashes: &mut [u64; BATCH], groups: &mut [u32; BATCH]) {
    for ((hash, group), &key) in hashes.iter_mut().zip(groups).zip(keys) {
        *hash = mix(key ^ salt);
        *group = scale(*hash, count);
    }
}
