//! The signatures of one run.

use std::ops::Range;

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::trial::HASHES;
use crate::sketch::banding::{Banding, Buckets};
use crate::sketch::minhash::{MinHash, Mixed};
use crate::sketch::random::{mix, stream};

/// Sixteen bits a slot halve the memory, and agree by chance once in 65,536.
type Signature = [u16; HASHES];

pub const BYTES: usize = size_of::<Signature>();

pub struct Signatures(Vec<Signature>);

impl Signatures {
    /// The hash functions depend only on the number of the run, so no seed can be a lucky one.
    pub fn of<E: Send>(
        sets: &[&[u64]],
        run: usize,
        go_on: &(impl Fn() -> Result<(), E> + Sync),
    ) -> Result<Self, E> {
        let family = Mixed::new(HASHES, stream(0, run as u64));
        let mut signatures = vec![[0; HASHES]; sets.len()];
        signatures.par_iter_mut().zip(sets).try_for_each(|(signature, set)| {
            let mut least = [u32::MAX; HASHES];
            let mut of_part = [0; HASHES];
            // In parts, so that even a huge set can be called off.
            for part in set.chunks(1 << 16) {
                go_on()?;
                family.sign_into(part, &mut of_part);
                for (least, hash) in least.iter_mut().zip(of_part) {
                    *least = hash.min(*least);
                }
            }
            *signature = least.map(|hash| mix(hash.into()) as u16);
            Ok(())
        })?;
        Ok(Self(signatures))
    }

    /// One band's buckets, which the sets enter in the order given.
    pub fn buckets(&self, banding: Banding, band: usize, order: impl Iterator<Item = usize>) -> Buckets {
        Buckets::new(self.0.len(), order.map(|set| (set, key(&self.0[set], banding, band))))
    }

    /// For each of some bands, every set with its key.
    pub fn keys(&self, banding: Banding, bands: Range<usize>) -> Vec<Vec<(u64, u32)>> {
        let mut all: Vec<Vec<(u64, u32)>> = bands.clone().map(|_| Vec::with_capacity(self.0.len())).collect();
        for (signature, set) in self.0.iter().zip(0..) {
            for (keyed, band) in all.iter_mut().zip(bands.clone()) {
                keyed.push((key(signature, banding, band), set));
            }
        }
        all
    }

    pub fn estimate(&self, a: usize, b: usize) -> f64 {
        let agreements: u16 = self.0[a].iter().zip(&self.0[b]).map(|(x, y)| u16::from(x == y)).sum();
        f64::from(agreements) / HASHES as f64
    }
}

fn key(signature: &Signature, banding: Banding, band: usize) -> u64 {
    xxh3_64(bytemuck::cast_slice(&signature[band * banding.rows..][..banding.rows]))
}
