//! How many candidates a banding makes.

use foldhash::HashMap;
use rayon::prelude::*;

use super::groups::Groups;
use super::index::{Index, Met};
use crate::model::{Stop, Watch};
use crate::sketch::banding::Banding;

/// After so many mates, the queries so far serve as a sample.
const MOST_STEPS: u64 = 30_000_000;

pub type ByBanding = HashMap<Banding, Candidates>;

/// A number of candidate pairs, and whether it was scaled up from a sample.
#[derive(Clone, Copy, Debug)]
pub struct Candidates {
    pub pairs: f64,
    pub sampled: bool,
}

impl Candidates {
    pub fn of(groups: &Groups, scaled: f64, queries: usize) -> Self {
        let pairs = groups.identical_pairs as f64 + scaled.min(groups.distinct_pairs());
        Self { pairs, sampled: queries < groups.order.len() }
    }

    /// All of them, or a sample's if few rows make them very many.
    pub fn count(index: &Index, groups: &Groups, queries: &[usize], watch: &Watch) -> Result<Self, Stop> {
        let mut counts = Vec::new();
        let mut steps = 0;
        'queries: for batch in watch.batches("banding-doing-alternatives", queries.len()) {
            let counted: Vec<Met> =
                queries[batch?].par_iter().map(|&query| index.count(query, groups)).collect();
            for Met { pairs, steps: more_steps } in counted {
                counts.push(pairs);
                steps += more_steps;
                if steps >= MOST_STEPS {
                    break 'queries;
                }
            }
        }
        let mut scaled = 0.0;
        for (&query, &pairs) in queries.iter().zip(&counts) {
            scaled += pairs as f64 * groups.factor(groups.class(query), counts.len());
        }
        Ok(Self::of(groups, scaled, counts.len()))
    }
}
