//! A fair sample of some documents, on which the method is chosen. It depends on no seed.

use std::ops::Range;

use super::error::Error;
use super::rarity::Rarity;
use super::store::Store;
use crate::sketch::random::mix;
use crate::sketch::set::Sets;

/// A sample goes on to so many documents or items, as those cost little.
const CHEAP_DOCUMENTS: usize = 1024;
const CHEAP_ITEMS: usize = 1 << 16;
const MOST_ITEMS: usize = 1 << 21;

/// Rarity is counted on so many items, or on an eighth of the corpus if that is less.
const COUNTED_ITEMS: usize = 1 << 21;
/// Consecutive documents are quicker to read again.
const COUNTED_IN_A_ROW: usize = 16;

pub struct Sample {
    pub sets: Sets,
    /// The documents that it is drawn from.
    pub of: Range<usize>,
}

impl Sample {
    /// It has 4√n documents. A crowd that is large enough to slow the search then has some thirty in it.
    pub fn draw(store: &Store, of: Range<usize>) -> Result<Self, Error> {
        let mut sets = Sets::default();
        let mut scratch = store.scratch();
        let mut items = 0;
        let wanted = 4 * of.len().isqrt();
        for document in spread(&of, wanted.max(CHEAP_DOCUMENTS)) {
            let set = store.set(document, &mut scratch)?;
            items += set.len();
            sets.push(set);
            if items >= MOST_ITEMS || (items >= CHEAP_ITEMS && sets.len() >= wanted) {
                break;
            }
        }
        Ok(Self { sets, of })
    }

    /// How many documents each of the sample stands for.
    pub fn factor(&self) -> f64 {
        self.of.len() as f64 / self.sets.len().max(1) as f64
    }

    fn counted_documents(&self) -> usize {
        (COUNTED_ITEMS / self.sets.mean_size()).min(self.of.len() / 8).max(self.sets.len())
    }
}

/// How rare each item is in the corpora that the samples are from.
pub fn rarity(store: &Store, samples: &[Sample]) -> Result<Rarity, Error> {
    let items = samples.iter().map(|sample| sample.counted_documents() * sample.sets.mean_size()).sum();
    let mut rarity = Rarity::new(items);
    let mut scratch = store.scratch();
    for sample in samples {
        let rows = 0..sample.of.len().div_ceil(COUNTED_IN_A_ROW);
        for row in spread(&rows, sample.counted_documents().div_ceil(COUNTED_IN_A_ROW)) {
            for document in sample.of.clone().skip(row * COUNTED_IN_A_ROW).take(COUNTED_IN_A_ROW) {
                rarity.count(store.set(document, &mut scratch)?);
            }
        }
    }
    Ok(rarity)
}

/// One from each of so many equal parts, in a scrambled order, so that the first few are fair too.
fn spread(range: &Range<usize>, count: usize) -> Vec<usize> {
    let count = count.min(range.len());
    let edge = |part: usize| range.start + (part as u64 * range.len() as u64 / count as u64) as usize;
    let pick = |part: usize| edge(part) + (mix(part as u64) % (edge(part + 1) - edge(part)) as u64) as usize;
    let mut picks: Vec<usize> = (0..count).map(pick).collect();
    picks.sort_by_cached_key(|&pick| mix(!(pick as u64)));
    picks
}
