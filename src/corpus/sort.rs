//! Sorting a document's hashes. They are spread evenly, so their high bits nearly say where each goes.

/// Beyond this the buckets no longer fit in a cache.
const MOST_ITEMS: usize = 1 << 16;

#[derive(Clone, Debug, Default)]
pub struct Sorter {
    starts: Vec<u32>,
    dealt: Vec<u64>,
}

impl Sorter {
    pub fn sort(&mut self, hashes: &mut [u64]) {
        if !(24..=MOST_ITEMS).contains(&hashes.len()) {
            return hashes.sort_unstable();
        }
        let (Self { starts, dealt }, buckets) = (self, 2 * hashes.len());
        let bucket = |hash: u64| (((hash >> 32) * buckets as u64) >> 32) as usize;
        starts.clear();
        starts.resize(buckets, 0);
        for &hash in &*hashes {
            starts[bucket(hash)] += 1;
        }
        let mut before = 0;
        for start in &mut *starts {
            (*start, before) = (before, before + *start);
        }
        dealt.resize(hashes.len(), 0);
        for &hash in &*hashes {
            let place = &mut starts[bucket(hash)];
            dealt[*place as usize] = hash;
            *place += 1;
        }
        // Most buckets hold one or two, which one pass without a branch puts right.
        let mut greatest = dealt[0];
        for (place, &hash) in hashes.iter_mut().zip(&dealt[1..]) {
            (*place, greatest) = (greatest.min(hash), greatest.max(hash));
        }
        hashes[dealt.len() - 1] = greatest;
        // Insertion mends what is left. It would be quadratic if the hashes crowded into a few buckets.
        let mut swaps_left = 4 * hashes.len();
        for next in 1..hashes.len() {
            let mut at = next;
            while at > 0 && hashes[at - 1] > hashes[at] {
                hashes.swap(at - 1, at);
                at -= 1;
            }
            let Some(left) = swaps_left.checked_sub(next - at) else { return hashes.sort_unstable() };
            swaps_left = left;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch::random::mix;

    #[test]
    fn it_sorts_spread_crowded_and_repeated_hashes() {
        let mut sorter = Sorter::default();
        for length in (0..100).chain([500, 1 << 16, 70_000, 30]) {
            for hash in [mix, |item| mix(item) >> 40, |item| mix(item % 7), |item: u64| !item] {
                let mut hashes: Vec<u64> = (0..length).map(hash).collect();
                let mut expected = hashes.clone();
                expected.sort_unstable();
                sorter.sort(&mut hashes);
                assert_eq!(hashes, expected);
            }
        }
    }
}
