//! The choice of hash family, and signatures of many sets at once.

use rayon::prelude::*;

use crate::model::param::shared::{BUDGET, DATA};
use crate::model::param::{Invalid, Kind, Number, Param, Settings, Step, Value};
use crate::model::{Stop, Watch};
use crate::sketch::minhash::{Fast, Linear, MinHash, Mixed, Permutation};
use crate::words::show;

/// The range of L.
pub const LENGTH: Number = Number::Count(1, MOST_HASHES as u64, Step::Doubling);
pub const MOST_HASHES: usize = 65_536;

pub const fn hashes(default: &'static str) -> Param<usize> {
    Param::new("hashes", "hashes L", Kind::One(LENGTH), "L, the length of a signature").default(default)
}

pub const fn trials(default: &'static str) -> Param<usize> {
    Param::new(
        "trials",
        "trials",
        Kind::count(2, 1_000_000, Step::Decades),
        "How many times the hashes are drawn afresh",
    )
    .default(default)
}

pub static FAMILY: Param<Option<String>> = Param::new(
    "family",
    "family",
    Kind::Choice(&["permutation", "linear", "mixed", "fast"]),
    "The hash family; by default linear, or mixed with --data",
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    /// Of a universe of so many items.
    Permutation(u32),
    Linear,
    Mixed,
    Fast,
}

impl Family {
    pub fn all(universe: u32) -> [Self; 4] {
        [Self::Permutation(universe), Self::Linear, Self::Mixed, Self::Fast]
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Permutation(_) => "permutation",
            Self::Linear => "linear",
            Self::Mixed => "mixed",
            Self::Fast => "fast",
        }
    }

    pub fn named(name: &str, universe: u32) -> Option<Self> {
        Self::all(universe).into_iter().find(|family| family.name() == name)
    }

    pub fn value(self) -> Value {
        Value::Text(self.name().to_owned())
    }

    /// The family of [`FAMILY`], if it can be used at this L.
    pub fn chosen(settings: &Settings, hashes: usize, universe: u32) -> Result<Self, Invalid> {
        let has_data = settings.has(&DATA.spec);
        match settings.get(&FAMILY).and_then(|name| Self::named(&name, universe)) {
            Some(Self::Permutation(_)) if has_data => Err(FAMILY
                .invalid("a corpus’s items are hashes, far too many to permute; take linear, mixed or fast")),
            Some(family) => {
                fits_budget("the permutations", family.table_bytes(hashes), settings).map(|()| family)
            }
            None => Ok(if has_data { Self::Mixed } else { Self::Linear }),
        }
    }

    /// The size of its table, if it has one.
    pub fn table_bytes(self, hashes: usize) -> u64 {
        if let Self::Permutation(universe) = self { Permutation::table_bytes(hashes, universe) } else { 0 }
    }

    /// Stops a tile that would need a large table.
    pub fn suits_audience(self, hashes: usize, watch: &Watch) -> Result<(), Stop> {
        if self.table_bytes(hashes) > watch.table_limit(u64::MAX) {
            return Err(Stop::TooLarge("open the pane to build its permutations".into()));
        }
        Ok(())
    }

    /// Draws L hashes. A table reports its progress only if it is the whole job (`alone`).
    pub fn draw(
        self,
        hashes: usize,
        seed: u64,
        watch: &Watch,
        alone: bool,
    ) -> Result<Box<dyn MinHash>, Stop> {
        watch.check()?;
        Ok(match self {
            Self::Permutation(universe) => {
                let go_on = |share| if alone { watch.progress("shuffling", share) } else { watch.check() };
                Box::new(Permutation::build(hashes, universe, seed, go_on)?)
            }
            Self::Linear => Box::new(Linear::new(hashes, seed)),
            Self::Mixed => Box::new(Mixed::new(hashes, seed)),
            Self::Fast => Box::new(Fast::new(hashes, seed)),
        })
    }
}

/// Refuses `what` if it would take more than the budget.
pub fn fits_budget(what: &str, bytes: u64, settings: &Settings) -> Result<(), Invalid> {
    let budget = settings.get(&BUDGET);
    if bytes <= budget {
        return Ok(());
    }
    let (bytes, budget) = (show::binary_bytes(bytes as f64), show::binary_bytes(budget as f64));
    Err(BUDGET.invalid(format!("{what} would take {bytes}, which is over the budget of {budget}")))
}

/// Signs a set in parts of a few milliseconds, so that even a huge one can be called off.
/// In every family, the signature of a union is the least of its parts’ signatures.
pub fn sign(family: &dyn MinHash, set: &[u64], signature: &mut [u32], watch: &Watch) -> Result<(), Stop> {
    let (first, rest) = set.split_at(set.len().min((1 << 26) / signature.len()));
    family.sign_into(first, signature);
    for part in rest.chunks(first.len().max(1)) {
        watch.check()?;
        for (slot, other) in signature.iter_mut().zip(family.sign(part)) {
            *slot = other.min(*slot);
        }
    }
    watch.check()
}

/// The signatures of many sets, end to end.
pub struct Signatures {
    hashes: usize,
    slots: Vec<u32>,
}

impl Signatures {
    pub fn bytes(sets: usize, hashes: usize) -> u64 {
        4 * sets as u64 * hashes as u64
    }

    /// Signs a few sets, on this thread.
    pub fn of_few(family: &dyn MinHash, sets: &[&[u64]], watch: &Watch) -> Result<Self, Stop> {
        let hashes = family.hashes();
        let mut slots = vec![0; hashes * sets.len()];
        slots
            .chunks_mut(hashes)
            .zip(sets)
            .try_for_each(|(signature, set)| sign(family, set, signature, watch))?;
        Ok(Self { hashes, slots })
    }

    /// Signs many sets, on all cores.
    pub fn of_many(family: &dyn MinHash, sets: &[&[u64]], watch: &Watch) -> Result<Self, Stop> {
        let hashes = family.hashes();
        let mut slots = vec![0; hashes * sets.len()];
        for batch in watch.batches("signing", sets.len()) {
            let batch = batch?;
            let signatures = slots[batch.start * hashes..batch.end * hashes].par_chunks_mut(hashes);
            signatures
                .zip(&sets[batch])
                .try_for_each(|(signature, set)| sign(family, set, signature, watch))?;
        }
        Ok(Self { hashes, slots })
    }

    pub fn get(&self, index: usize) -> &[u32] {
        &self.slots[index * self.hashes..][..self.hashes]
    }
}
