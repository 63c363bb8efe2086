//! The pairs just under the threshold, counted by an exact join. Those decide whether the threshold
//! is well chosen, and they are often too few for a sample to meet.

use rayon::prelude::*;

use super::bins::{BINS, bin_of};
use super::groups::{GroupPair, Groups};
use super::survey::Survey;
use crate::model::{Allocating, Stop, Watch};
use crate::sketch::join::{Distinct, Frequencies, PrefixIndex};
use crate::sketch::set::jaccard_at_least;

const NEAR_BINS: usize = 2;

/// Templated text has nearly all its pairs here. Once so many items have been compared, beyond ten
/// for each item of the corpus, the queries so far serve as a sample.
const MOST_STEPS: usize = 100_000_000;
const QUERIES_AT_ONCE: usize = 256;

/// The first bin that is counted. The very first is too low for a join.
pub fn first_bin(threshold: f64) -> usize {
    (bin_of(threshold - 1e-6) + 1).saturating_sub(NEAR_BINS).max(1)
}

pub fn count(
    groups: &Groups,
    sets: &[&[u64]],
    queries: &[usize],
    frequencies: &Frequencies,
    threshold: f64,
    watch: &Watch,
) -> Result<Survey, Stop> {
    const DOING: &str = "banding-doing-near";
    let least = first_bin(threshold) as f64 / BINS as f64;
    let mut survey = Survey::default();
    if least >= threshold {
        return Ok(survey);
    }
    let index =
        PrefixIndex::build(sets, frequencies, least, || watch.progress(DOING, None).map_err(Allocating))?;
    let near_pairs = |distinct: &mut Distinct, &query: &usize| {
        watch.check()?;
        let candidates = index.candidates(sets, frequencies, query, distinct);
        let mut pairs = Vec::new();
        for &other in &*candidates {
            if let Some(jaccard) = jaccard_at_least(sets[query], sets[other], least)
                && jaccard < threshold
            {
                pairs.push(GroupPair { groups: [other, query], jaccard });
            }
        }
        let compared = candidates.len() * (sets[query].len() + 16);
        Ok::<_, Stop>((pairs, compared + 2 * distinct.steps))
    };

    let mut steps_left = MOST_STEPS + 10 * sets.iter().map(|set| set.len()).sum::<usize>();
    let mut counts = Vec::new();
    let mut done = 0;
    while done < queries.len() && steps_left > 0 {
        watch.progress(DOING, done as f64 / queries.len() as f64)?;
        let size = (done + 16).min(QUERIES_AT_ONCE).max(done / 8);
        let batch = &queries[done..queries.len().min(done + size)];
        let found = batch.par_iter().map_init(|| Distinct::new(sets.len()), near_pairs);
        for (&query, (pairs, steps)) in batch.iter().zip(found.collect::<Result<Vec<_>, _>>()?) {
            steps_left = steps_left.saturating_sub(steps);
            if !pairs.is_empty() {
                counts.push((query, survey.take_examples(&pairs, groups)));
            }
        }
        done += batch.len();
    }
    survey.scale_up(groups, done, counts);
    Ok(survey)
}
