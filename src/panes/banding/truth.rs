//! The true pairs, found query by query and kept for the next run.

use std::ops::Range;

use rayon::prelude::*;

use crate::model::{Allocating, Stop, Watch};
use crate::sketch::join::{Distinct, Frequencies, PrefixIndex};

/// The earlier groups that match one query, each with its similarity.
pub type Matches = Vec<(usize, f64)>;

/// Call [`prepare`](Self::prepare) first.
#[derive(Default)]
pub struct Truth {
    frequencies: Option<Frequencies>,
    join: Option<Join>,
}

struct Join {
    threshold: f64,
    index: PrefixIndex,
    /// The matches of the first queries, for as many as the room allows.
    known: Vec<Matches>,
    room: u64,
}

impl Truth {
    pub fn prepare(
        &mut self,
        sets: &[&[u64]],
        threshold: f64,
        budget: u64,
        watch: &Watch,
    ) -> Result<(), Stop> {
        self.join.take_if(|join| join.threshold != threshold);
        if self.join.is_none() {
            let go_on = || watch.progress("banding-doing-prefixes", None).map_err(Allocating);
            if self.frequencies.is_none() {
                self.frequencies = Some(Frequencies::count(sets, go_on)?);
            }
            let index = PrefixIndex::build(sets, self.frequencies(), threshold, go_on)?;
            self.join = Some(Join { threshold, index, known: Vec::new(), room: budget / 4 });
        }
        Ok(())
    }

    pub fn frequencies(&self) -> &Frequencies {
        self.frequencies.as_ref().expect("prepared")
    }

    /// The matches of the first queries, as far as they were kept.
    pub fn known(&self) -> &[Matches] {
        self.join.as_ref().map_or(&[], |join| &join.known)
    }

    /// The matches of `queries[batch]`.
    pub fn matches(
        &mut self,
        sets: &[&[u64]],
        queries: &[usize],
        batch: Range<usize>,
        watch: &Watch,
    ) -> Result<Vec<Matches>, Stop> {
        let frequencies = self.frequencies.as_ref().expect("prepared");
        let join = self.join.as_mut().expect("prepared");
        let find = |distinct: &mut Distinct, place: usize| {
            watch.check()?;
            Ok(join
                .known
                .get(place)
                .cloned()
                .unwrap_or_else(|| join.index.matches(sets, frequencies, queries[place], distinct)))
        };
        let all: Vec<Matches> = batch
            .clone()
            .into_par_iter()
            .map_init(|| Distinct::new(sets.len()), find)
            .collect::<Result<_, Stop>>()?;
        for (place, matches) in batch.zip(&all) {
            let bytes = size_of_val(matches.as_slice()) as u64;
            if place == join.known.len() && bytes <= join.room {
                join.room -= bytes;
                join.known.push(matches.clone());
            }
        }
        Ok(all)
    }
}
