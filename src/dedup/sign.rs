//! Signing many sets on all cores.

use rayon::prelude::*;

use super::family::Family;
use super::plan::Plan;
use super::progress::{Cancelled, Meter, OnProgress, Stage};
use crate::sketch::minhash::MinHash;

/// Items times hashes. A set with more is signed in parts, between which it can be called off.
const WORK_A_PART: usize = 1 << 26;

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
        let functions = family.draw(plan.hashes, plan.seed);
        let meter = Meter::new(Stage::Signing, sets.len(), on_progress);
        let mut slots = vec![0; plan.hashes * sets.len()];
        slots.par_chunks_mut(plan.hashes).zip(sets).enumerate().try_for_each(
            |(number, (signature, set))| {
                meter.pass_set(number)?;
                meter.before_signing(set.len(), plan.hashes)?;
                sign_in_parts(&*functions, set, signature, || meter.check())
            },
        )?;
        Ok(Self::new(plan.hashes, slots))
    }

    pub fn sets(&self) -> usize {
        self.slots.len() / self.hashes
    }

    pub fn get(&self, set: usize) -> &[u32] {
        &self.slots[set * self.hashes..][..self.hashes]
    }
}
