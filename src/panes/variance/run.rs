//! The two sweeps of the pane: over the length of the signature, and over the similarity.

use std::ops::Range;

use rayon::prelude::*;

use super::pairs::Pairs;
use super::params::{self, AT, ERROR, HASHES};
use super::sweep::Sweep;
use crate::corpus::Corpus;
use crate::model::outcome::Reading;
use crate::model::param::Settings;
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::{Cache, Memo, Same, Stop, Watch};
use crate::panes::common::family::Hashing;
use crate::panes::common::{data, shares};

/// The pairs that each sweep measures.
pub struct Subjects {
    by_hashes: Pairs,
    by_jaccard: Pairs,
    reading: Option<Reading>,
}

impl Subjects {
    pub fn find(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Self, Stop> {
        if let Some(loaded) = data::load(settings, cache, watch)? {
            let found = cache.kept::<Memo<Same<Corpus>, Pairs>>();
            let pairs = found.get(Same(loaded.corpus.clone()), || Pairs::in_corpus(&loaded.corpus, watch))?;
            return Ok(Self { by_hashes: pairs.clone(), by_jaccard: pairs.clone(), reading: loaded.reading });
        }
        let recipe = params::recipe(settings);
        let graded_size = recipe.size.min(recipe.universe / 2);
        Ok(Self {
            by_hashes: Pairs::in_clusters(recipe, watch)?,
            by_jaccard: Pairs::graded(graded_size, recipe.universe, recipe.seed),
            reading: None,
        })
    }
}

pub struct Run<'a> {
    pub by_hashes: Sweep<'a>,
    pub by_jaccard: Sweep<'a>,
    pub hashing: Hashing,
    pub wanted_error: f64,
    /// What was read, if the pairs come from a corpus.
    pub reading: Option<&'a Reading>,
}

impl<'a> Run<'a> {
    pub fn new(subjects: &'a Subjects, hashing: Hashing, settings: &Settings) -> Self {
        Self {
            by_hashes: Sweep::new(&subjects.by_hashes, &settings.get(&HASHES)),
            by_jaccard: Sweep::new(&subjects.by_jaccard, &[settings.get(&AT)]),
            hashing,
            wanted_error: settings.get(&ERROR),
            reading: subjects.reading.as_ref(),
        }
    }

    pub fn add_trials(
        &mut self,
        trials: Range<usize>,
        settings: &Settings,
        watch: &Watch,
    ) -> Result<(), Stop> {
        // Each thread holds one table of permutations, and together they must keep to the budget.
        let table = self.hashing.table_bytes(params::longest(settings));
        let least_per_thread = shares::least_share(table, watch.table_limit(settings.get(&BUDGET)));

        let first_seed = settings.get(&SEED) + 1000;
        let trial = |number: usize| {
            let seed = first_seed + number as u64;
            let by_hashes = self.by_hashes.trial(self.hashing, seed, watch)?;
            let by_jaccard = self.by_jaccard.trial(self.hashing, seed, watch)?;
            Ok((by_hashes, by_jaccard))
        };
        let results: Vec<_> =
            trials.into_par_iter().with_min_len(least_per_thread).map(trial).collect::<Result<_, Stop>>()?;
        for (by_hashes, by_jaccard) in results {
            self.by_hashes.add(&by_hashes);
            self.by_jaccard.add(&by_jaccard);
        }
        Ok(())
    }
}
