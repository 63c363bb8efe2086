//! The choice of hash family, and signatures of many sets at once.

use rayon::prelude::*;

use crate::dedup::{Signatures, sign_in_parts};
use crate::model::param::shared::{BUDGET, DATA};
use crate::model::param::{Choice, Invalid, Kind, Number, Param, Settings, Step, choices};
use crate::model::{Allocating, Stop, Watch};
use crate::sketch::minhash::{Fast, Linear, MinHash, Mixed, Permutation};
use crate::words::{Text, show, text};

/// The range of L.
pub const LENGTH: Number = Number::Count(1, MOST_HASHES as u64, Step::Doubling);
pub const MOST_HASHES: usize = 65_536;

pub const fn hashes(default: &'static str) -> Param<usize> {
    Param::new("hashes", "hashes-label", Kind::One(LENGTH), "common-hashes-help").symbol("L").default(default)
}

pub const fn trials(default: &'static str) -> Param<usize> {
    let kind = Kind::count(2, 1_000_000, Step::Decades);
    Param::new("trials", "common-trials", kind, "common-trials-help").default(default)
}

pub static FAMILY: Param<Option<Family>> =
    Param::new("family", "family-label", Kind::Choice(Family::NAMES), "family-help");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Permutation,
    Linear,
    Mixed,
    Fast,
}

choices!(Family {
    "permutation" => Family::Permutation,
    "linear" => Family::Linear,
    "mixed" => Family::Mixed,
    "fast" => Family::Fast,
});

impl Family {
    /// Its name in charts and sentences.
    pub fn title(self) -> Text {
        match self {
            Self::Permutation => text!("family-permutation"),
            Self::Linear => text!("family-linear"),
            Self::Mixed => text!("family-mixed"),
            Self::Fast => text!("family-fast"),
        }
    }

    pub fn over(self, universe: u32) -> Hashing {
        Hashing { family: self, universe }
    }
}

/// A family, with the number of items that a permutation would have to shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hashing {
    pub family: Family,
    universe: u32,
}

impl Hashing {
    /// The family of [`FAMILY`], if it can be used at this L.
    pub fn chosen(settings: &Settings, hashes: usize, universe: u32) -> Result<Self, Invalid> {
        let has_data = settings.has(&DATA.spec);
        let default = if has_data { Family::Mixed } else { Family::Linear };
        let family = settings.get(&FAMILY).unwrap_or(default);
        if has_data && family == Family::Permutation {
            return Err(FAMILY.invalid(text!("family-cannot-permute")));
        }
        let hashing = family.over(universe);
        fits_budget(text!("budget-permutations"), hashing.table_bytes(hashes), settings)?;
        Ok(hashing)
    }

    /// The size of its table, if it has one.
    pub fn table_bytes(self, hashes: usize) -> u64 {
        match self.family {
            Family::Permutation => Permutation::table_bytes(hashes, self.universe),
            Family::Linear | Family::Mixed | Family::Fast => 0,
        }
    }

    /// Stops a tile that would need a large table.
    pub fn suits_audience(self, hashes: usize, watch: &Watch) -> Result<(), Stop> {
        if self.table_bytes(hashes) > watch.table_limit(u64::MAX) {
            return Err(Stop::TooLarge(text!("family-open-the-pane")));
        }
        Ok(())
    }

    /// Draws L hashes, and reports the progress of a table.
    pub fn draw(self, hashes: usize, seed: u64, watch: &Watch) -> Result<Box<dyn MinHash>, Stop> {
        watch.check()?;
        self.build(hashes, seed, |share| watch.progress("doing-shuffling", share))
    }

    /// Draws L hashes for one trial of many, which has no progress of its own.
    pub fn draw_quietly(self, hashes: usize, seed: u64, watch: &Watch) -> Result<Box<dyn MinHash>, Stop> {
        watch.check()?;
        self.build(hashes, seed, |_| watch.check())
    }

    fn build(
        self,
        hashes: usize,
        seed: u64,
        go_on: impl Fn(f64) -> Result<(), Stop> + Sync,
    ) -> Result<Box<dyn MinHash>, Stop> {
        Ok(match self.family {
            Family::Permutation => Box::new(Permutation::build(hashes, self.universe, seed, |share| {
                go_on(share).map_err(Allocating)
            })?),
            Family::Linear => Box::new(Linear::new(hashes, seed)),
            Family::Mixed => Box::new(Mixed::new(hashes, seed)),
            Family::Fast => Box::new(Fast::new(hashes, seed)),
        })
    }
}

/// Refuses `what` if it would take more than the budget.
pub fn fits_budget(what: impl Into<Text>, bytes: u64, settings: &Settings) -> Result<(), Invalid> {
    let budget = settings.get(&BUDGET);
    if bytes <= budget {
        return Ok(());
    }
    Err(BUDGET.invalid(text!(
        "budget-exceeded",
        what = what.into(),
        bytes = show::binary_bytes(bytes as f64),
        budget = show::binary_bytes(budget as f64)
    )))
}

/// Signs a set in parts of a few milliseconds, so that even a huge one can be called off.
pub fn sign(family: &dyn MinHash, set: &[u64], signature: &mut [u32], watch: &Watch) -> Result<(), Stop> {
    sign_in_parts(family, set, signature, || watch.check())?;
    watch.check()
}

/// Signs a few sets, on this thread.
pub fn sign_few(family: &dyn MinHash, sets: &[&[u64]], watch: &Watch) -> Result<Signatures, Stop> {
    let hashes = family.hashes();
    let mut slots = vec![0; hashes * sets.len()];
    slots
        .chunks_mut(hashes)
        .zip(sets)
        .try_for_each(|(signature, set)| sign(family, set, signature, watch))?;
    Ok(Signatures::new(hashes, slots))
}

/// Signs many sets, on all cores.
pub fn sign_many(family: &dyn MinHash, sets: &[&[u64]], watch: &Watch) -> Result<Signatures, Stop> {
    let hashes = family.hashes();
    let mut slots = vec![0; hashes * sets.len()];
    for batch in watch.batches("doing-signing", sets.len()) {
        let batch = batch?;
        let signatures = slots[batch.start * hashes..batch.end * hashes].par_chunks_mut(hashes);
        signatures.zip(&sets[batch]).try_for_each(|(signature, set)| sign(family, set, signature, watch))?;
    }
    Ok(Signatures::new(hashes, slots))
}
