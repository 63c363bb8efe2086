//! Compares the query with every other set, by signature and exactly.

use std::sync::Arc;

use rayon::prelude::*;

use super::params::{self, HASHES, QUERY, SETS, TOP};
use super::ranking::{Ranking, Score};
use crate::corpus::Corpus;
use crate::dedup::Signatures;
use crate::model::outcome::Reading;
use crate::model::param::Settings;
use crate::model::param::shared::SEED;
use crate::model::{Cache, Memo, NamedDocument, Same, Stop, Watch};
use crate::panes::common::data::Loaded;
use crate::panes::common::family::{Hashing, sign_many};
use crate::panes::common::{data, generated};
use crate::sketch::generate::Clustered;
use crate::sketch::minhash::estimate;
use crate::sketch::set::jaccard;
use crate::words::Text;

pub struct Search {
    pub corpus: Arc<Corpus>,
    pub reading: Option<Reading>,
    /// `None` if no document has any words.
    pub query: Option<usize>,
    pub hashes: usize,
    pub ranking: Ranking,
}

impl Search {
    pub fn id(&self, set: usize) -> Text {
        Text::user(self.corpus.id(set))
    }
}

#[derive(Default)]
struct Kept {
    generated: Memo<(Clustered, usize), Loaded>,
    signatures: Memo<(Same<Corpus>, Hashing, usize, u64), Signatures>,
}

pub fn search(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Search, Stop> {
    let hashing = params::hashing(settings)?;
    let hashes = settings.get(&HASHES);
    let seed = settings.get(&SEED);
    hashing.suits_audience(hashes, watch)?;
    let Loaded { corpus, reading, .. } = read_or_generate(settings, cache, watch)?;
    let query = match settings.get(&QUERY) {
        Some(id) => Some(NamedDocument::find(&QUERY.spec, &corpus, &id)?),
        None => corpus.usable().next(),
    };

    params::check_signatures_fit(corpus.sets.len(), settings)?;
    let kept = cache.kept::<Kept>();
    let signatures = kept.signatures.get((Same(corpus.clone()), hashing, hashes, seed), || {
        let sets: Vec<&[u64]> = corpus.sets.iter().collect();
        sign_many(&*hashing.draw(hashes, seed, watch)?, &sets, watch)
    })?;
    let scores = match query {
        Some(query) => score_others(query, &corpus, signatures, watch)?,
        None => Vec::new(),
    };
    Ok(Search { corpus, reading, query, hashes, ranking: Ranking::new(scores, settings.get(&TOP)) })
}

fn read_or_generate(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Loaded, Stop> {
    if let Some(loaded) = data::load(settings, cache, watch)? {
        return Ok(loaded);
    }
    let recipe = params::recipe(settings);
    let count = settings.get(&SETS);
    let kept = cache.kept::<Kept>();
    Ok(kept.generated.get((recipe, count), || generated::clustered(recipe, count, watch))?.clone())
}

fn score_others(
    query: usize,
    corpus: &Corpus,
    signatures: &Signatures,
    watch: &Watch,
) -> Result<Vec<Score>, Stop> {
    let mut scores = Vec::new();
    for batch in watch.batches("retrieval-comparing", corpus.sets.len()) {
        let others = batch?.into_par_iter().filter(|&index| index != query && !corpus.sets[index].is_empty());
        scores.par_extend(others.map(|index| Score {
            index,
            estimate: estimate(signatures.get(query), signatures.get(index)),
            jaccard: jaccard(&corpus.sets[query], &corpus.sets[index]),
        }));
    }
    Ok(scores)
}
