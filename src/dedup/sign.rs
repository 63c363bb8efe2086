//! Signing many sets on all cores, to keep either the signatures or only their bands' keys.

use rayon::prelude::*;

use super::family::Family;
use super::plan::Plan;
use super::progress::{Cancelled, Meter, OnProgress, Stage};
use crate::sketch::minhash::MinHash;
use crate::sketch::set::Sets;

/// Items times hashes. A set with more is signed in parts, between which it can be called off.
const WORK_A_PART: usize = 1 << 26;
/// A set with this much work is worth asking about by itself.
const LONG_WORK: usize = 1 << 20;

struct Signer<'a> {
    functions: Box<dyn MinHash>,
    meter: Meter<'a>,
}

impl<'a> Signer<'a> {
    fn new(plan: &Plan, family: Family, sets: usize, on_progress: OnProgress<'a>) -> Self {
        Self {
            functions: family.draw(plan.hashes, plan.seed),
            meter: Meter::new(Stage::Signing, sets, on_progress),
        }
    }

    fn sign(&self, number: usize, set: &[u64], signature: &mut [u32]) -> Result<(), Cancelled> {
        self.meter.pass_set(number)?;
        if set.len() >= LONG_WORK / signature.len() {
            self.meter.check()?;
        }
        sign_in_parts(&*self.functions, set, signature, || self.meter.check())
    }
}

/// Signs a set in parts, between which `go_on` may call it off. In every family, the signature of
/// a union is the least of its parts' signatures.
pub fn sign_in_parts<E>(
    functions: &dyn MinHash,
    set: &[u64],
    signature: &mut [u32],
    go_on: impl Fn() -> Result<(), E>,
) -> Result<(), E> {
    let part_size = WORK_A_PART / signature.len();
    let (first, rest) = set.split_at(set.len().min(part_size));
    functions.sign_into(first, signature);
    for part in rest.chunks(part_size) {
        go_on()?;
        for (slot, other) in signature.iter_mut().zip(functions.sign(part)) {
            *slot = other.min(*slot);
        }
    }
    Ok(())
}

/// Whole signatures, end to end, on which any banding can be tried.
pub struct Signatures {
    hashes: usize,
    slots: Vec<u32>,
}

impl Signatures {
    pub fn new(hashes: usize, slots: Vec<u32>) -> Self {
        Self { hashes, slots }
    }

    pub fn bytes(sets: usize, hashes: usize) -> u64 {
        4 * sets as u64 * hashes as u64
    }

    pub fn of(
        sets: &[&[u64]],
        plan: &Plan,
        family: Family,
        on_progress: OnProgress,
    ) -> Result<Self, Cancelled> {
        let signer = Signer::new(plan, family, sets.len(), on_progress);
        let mut slots = vec![0; plan.hashes * sets.len()];
        slots
            .par_chunks_mut(plan.hashes)
            .enumerate()
            .try_for_each(|(number, signature)| signer.sign(number, sets[number], signature))?;
        Ok(Self::new(plan.hashes, slots))
    }

    pub fn sets(&self) -> usize {
        self.slots.len() / self.hashes
    }

    pub fn get(&self, set: usize) -> &[u32] {
        &self.slots[set * self.hashes..][..self.hashes]
    }
}

/// The key of each band of each set. They take a third of the room of the signatures.
pub struct Keys {
    bands: usize,
    keys: Vec<u64>,
}

impl Keys {
    pub fn of(sets: &Sets, plan: &Plan, on_progress: OnProgress) -> Result<Self, Cancelled> {
        let signer = Signer::new(plan, plan.family_for(sets), sets.len(), on_progress);
        let bands = plan.banding.bands;
        let mut keys = vec![0; bands * sets.len()];
        let fill = |signature: &mut Vec<u32>, (number, keys): (usize, &mut [u64])| {
            signer.sign(number, &sets[number], signature)?;
            for (band, key) in keys.iter_mut().enumerate() {
                *key = plan.banding.key(signature, band);
            }
            Ok(())
        };
        keys.par_chunks_mut(bands).enumerate().try_for_each_init(|| vec![0; plan.hashes], fill)?;
        Ok(Self { bands, keys })
    }

    pub fn get(&self, set: usize, band: usize) -> u64 {
        self.keys[set * self.bands + band]
    }
}
