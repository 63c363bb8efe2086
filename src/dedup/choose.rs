//! Bands, or the exact join?
//!
//! Bands take one quick pass. But where many pairs lie somewhat under the threshold, as in pages from
//! one template, nearly all of them become candidates. The join takes a slower pass, and looks only at
//! what is rare. Each is tried on a sample, and the waste on false candidates is scaled up to the whole.
//! Work is counted and not timed, so the choice depends on the data alone.

use super::error::Error;
use super::keys::{Key, KeyScratch, Keys};
use super::progress::Meter;
use super::sample::{self, Sample};
use super::store::Store;
use crate::sketch::outline::{self, Outlines};
use crate::sketch::set::{Sets, jaccard_at_least};

/// Costs, in about nanoseconds: to meet a candidate in a bucket, to fetch its set, and to compare an item.
const MEETING: f64 = 3.0;
const FETCHING: f64 = 30.0;
const COMPARING: f64 = 1.0;
/// What the join costs beyond bands, for each item of the corpus.
const RANKING: f64 = 12.0;
/// Less waste than this is not worth another method.
const NEGLIGIBLE: f64 = 2e7;

/// A trial ends after so many meetings, and compares so many candidates of each query.
const MOST_MEETINGS: usize = 200_000;
const COMPARED_A_QUERY: usize = 4;

/// The keys of the exact join, if it would be faster than these bands. There is one sample, or one of
/// the main corpus and one of the other.
pub fn join_instead(
    bands: &Keys,
    store: &Store,
    samples: &[Sample],
    threshold: f64,
    meter: &Meter,
) -> Result<Option<Keys>, Error> {
    let [main, other] = [&samples[0], &samples[samples.len() - 1]];
    let pairs = main.of.len() as f64 * other.of.len() as f64 / if samples.len() == 1 { 2.0 } else { 1.0 };
    let waste = |keys| Ok::<_, Error>(pairs * waste_a_pair(keys, &main.sets, &other.sets, threshold, meter)?);
    let items: usize = samples.iter().map(|sample| sample.of.len() * sample.sets.mean_size()).sum();
    let saving = waste(bands)? - RANKING * items as f64 - NEGLIGIBLE;
    if saving <= 0.0 {
        return Ok(None);
    }
    let fronts = Keys::Fronts { rarity: sample::rarity(store, samples)?, threshold };
    Ok((waste(&fronts)? < saving).then_some(fronts))
}

/// Whether a corpus that begins with these sets is likely to take the join. It is a guess that only
/// saves time.
pub fn looks_crowded(bands: &Keys, sets: &Sets, threshold: f64, meter: &Meter) -> Result<bool, Error> {
    const SUPPOSED_DOCUMENTS: f64 = 20_000.0;
    // Near copies often stand together. So many false candidates a document are no crowd, and will not grow.
    const NEIGHBOURS: f64 = 4.0;
    let of_neighbours =
        NEIGHBOURS * (FETCHING + COMPARING * sets.mean_size() as f64) / sets.len().max(1) as f64;
    let waste = waste_a_pair(bands, sets, sets, threshold, meter)? - of_neighbours;
    let waste_a_document = SUPPOSED_DOCUMENTS / 2.0 * waste;
    Ok(waste_a_document > RANKING * sets.mean_size() as f64 + NEGLIGIBLE / SUPPOSED_DOCUMENTS)
}

/// What false candidates cost, on average over all pairs of a query and one of the others.
fn waste_a_pair(
    keys: &Keys,
    queries: &Sets,
    others: &Sets,
    threshold: f64,
    meter: &Meter,
) -> Result<f64, Error> {
    let mut scratch = KeyScratch::default();
    let mut keys_of = |set: &[u64]| {
        let mut found = Vec::new();
        if !set.is_empty() {
            keys.of(0, set, &mut scratch, meter, |key| found.push(key))?;
        }
        Ok::<_, Error>(found)
    };
    let most_others = (MOST_MEETINGS / keys.count_for(others.mean_size())).clamp(1, others.len().max(1));
    let mut postings: Vec<(Key, usize)> = Vec::new();
    for (other, set) in others.iter().enumerate().take(most_others) {
        postings.extend(keys_of(set)?.into_iter().map(|key| (key, other)));
    }
    postings.sort_unstable();

    let (mut waste, mut meetings, mut asked) = (0.0, 0, 0);
    for (query, set) in queries.iter().enumerate().take(most_others) {
        let mut mates: Vec<usize> = Vec::new();
        for key in keys_of(set)? {
            let bucket = &postings[postings.partition_point(|(other, _)| other.hash() < key.hash())..];
            let meets = |other: Key| other.hash() == key.hash() && !(other.is_weak() && key.is_weak());
            mates.extend(bucket.iter().take_while(|(other, _)| meets(*other)).map(|&(_, mate)| mate));
        }
        mates.retain(|&mate| !(std::ptr::eq(queries, others) && mate == query));
        meetings += mates.len();
        asked += 1;
        waste += waste_of(keys, set, mates, others, threshold);
        if meetings >= MOST_MEETINGS {
            break;
        }
    }
    Ok(waste / (asked * most_others).max(1) as f64)
}

/// A mate comes once for each key that it shares.
fn waste_of(keys: &Keys, set: &[u64], mut mates: Vec<usize>, others: &Sets, threshold: f64) -> f64 {
    mates.sort_unstable();
    let candidates: Vec<&[usize]> = mates.chunk_by(|a, b| a == b).collect();
    let step = candidates.len().div_ceil(COMPARED_A_QUERY).max(1);
    let mut waste = 0.0;
    for meetings in candidates.iter().step_by(step) {
        let other = &others[meetings[0]];
        if jaccard_at_least(set, other, threshold).is_none() {
            waste += MEETING * meetings.len() as f64;
            if !keys.has_outlines()
                || outline::passes(set, other, Outlines::width_for(others.mean_size()), threshold)
            {
                waste += FETCHING + COMPARING * set.len() as f64;
            }
        }
    }
    waste * candidates.len() as f64 / candidates.len().div_ceil(step).max(1) as f64
}
