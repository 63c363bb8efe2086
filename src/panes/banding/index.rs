//! The buckets of all the bands, over signatures that are in memory.

use std::sync::Mutex;

use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::groups::Groups;
use crate::dedup::Signatures;
use crate::model::{Stop, Watch};
use crate::sketch::banding::{Banding, sift};

/// The bands whose keys are made in one pass, while a signature is in the cache.
const BANDS_A_PASS: usize = 8;

pub struct Index {
    bands: Vec<Band>,
    /// One for each thread.
    stamps: Vec<Mutex<Stamps>>,
}

struct Band {
    /// The sets that share a bucket, bucket by bucket, in rising order.
    members: Vec<u32>,
    /// For each set, where its bucket starts and where it stands itself.
    places: Vec<[u32; 2]>,
}

/// For each set, the number of the last look-up that met it.
#[derive(Default)]
struct Stamps {
    of_sets: Vec<u32>,
    last: u32,
}

/// The candidates of one query.
#[derive(Clone, Copy, Default)]
pub struct Met {
    /// The pairs of documents that they stand for.
    pub pairs: u64,
    /// Once for each band that they share.
    pub steps: u64,
}

impl Index {
    pub fn of(signatures: &Signatures, banding: Banding, watch: &Watch) -> Result<Self, Stop> {
        let sets = signatures.sets();
        let all: Vec<usize> = (0..banding.bands).collect();
        let pass = |bands: &[usize]| {
            watch.progress("banding-doing-indexing", None)?;
            let mut keyed: Vec<Vec<(u64, u32)>> = bands.iter().map(|_| Vec::with_capacity(sets)).collect();
            for set in 0..sets {
                for (keyed, &band) in keyed.iter_mut().zip(bands) {
                    keyed.push((banding.key(signatures.get(set), band), set as u32));
                }
            }
            Ok(keyed.into_iter().map(|keyed| Band::of(sets, &sift(keyed))).collect())
        };
        let passes: Vec<Vec<Band>> = all.par_chunks(BANDS_A_PASS).map(pass).collect::<Result<_, Stop>>()?;
        Ok(Self::of_bands(passes.into_iter().flatten().collect()))
    }

    /// Only the buckets that some queries are in, which takes one quick pass.
    pub fn around(queries: &[usize], signatures: &Signatures, banding: Banding) -> Self {
        let sets = signatures.sets();
        // A band's first row tells nearly all other sets away, and needs no hashing.
        let opening = |set: usize, band: usize| (band as u32, signatures.get(set)[band * banding.rows]);
        let openings: HashSet<(u32, u32)> = queries
            .iter()
            .flat_map(|&query| (0..banding.bands).map(move |band| opening(query, band)))
            .collect();
        let near = |set: usize| {
            let openings = &openings;
            let bands = (0..banding.bands).filter(move |&band| openings.contains(&opening(set, band)));
            bands.map(move |band| (band, banding.key(signatures.get(set), band), set as u32))
        };
        let mut keyed = vec![Vec::new(); banding.bands];
        for (band, key, set) in (0..sets).into_par_iter().flat_map_iter(near).collect::<Vec<_>>() {
            keyed[band].push((key, set));
        }
        Self::of_bands(keyed.into_par_iter().map(|keyed| Band::of(sets, &sift(keyed))).collect())
    }

    fn of_bands(bands: Vec<Band>) -> Self {
        Self { bands, stamps: (0..rayon::current_num_threads()).map(|_| Mutex::default()).collect() }
    }

    fn buckets(&self, set: usize) -> impl Iterator<Item = &[u32]> {
        self.bands.iter().map(move |band| {
            let [start, place] = band.places[set];
            &band.members[start as usize..place as usize]
        })
    }

    /// The earlier sets in this set's buckets, once for each band that they share.
    pub fn mates(&self, set: usize) -> impl Iterator<Item = usize> {
        self.buckets(set).flat_map(|bucket| bucket.iter().rev().map(|&mate| mate as usize))
    }

    pub fn count(&self, query: usize, groups: &Groups) -> Met {
        let thread = rayon::current_thread_index().unwrap_or(0);
        let Stamps { of_sets, last } = &mut *self.stamps[thread].lock().expect("no thread panicked");
        of_sets.resize(groups.order.len(), 0);
        *last += 1;
        let (stamp, of_sets, copies) = (*last, &mut of_sets[..], groups.all_copies());
        let mut met = Met::default();
        for bucket in self.buckets(query) {
            met.steps += bucket.len() as u64;
            for &mate in bucket {
                let is_new = std::mem::replace(&mut of_sets[mate as usize], stamp) != stamp;
                met.pairs += u64::from(is_new) * u64::from(copies[mate as usize]);
            }
        }
        met.pairs *= groups.copies(query);
        met
    }
}

impl Band {
    /// The sets come in rising order.
    fn of(sets: usize, keyed: &[(u64, u32)]) -> Self {
        let mut numbers = HashMap::default();
        let mut sizes: Vec<u32> = Vec::new();
        let mut places = vec![[0; 2]; sets];
        for &(key, set) in keyed {
            let bucket = *numbers.entry(key).or_insert_with(|| {
                sizes.push(0);
                sizes.len() as u32 - 1
            });
            places[set as usize] = [bucket, sizes[bucket as usize]];
            sizes[bucket as usize] += 1;
        }
        let mut starts = sizes;
        let mut before = 0;
        for start in &mut starts {
            let size = *start;
            *start = before;
            before += size;
        }
        let mut members = vec![0; keyed.len()];
        for &(_, set) in keyed {
            let [bucket, within] = places[set as usize];
            let start = starts[bucket as usize];
            places[set as usize] = [start, start + within];
            members[(start + within) as usize] = set;
        }
        Self { members, places }
    }
}
