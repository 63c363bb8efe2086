//! Every key of every document, dealt into shards by the key.

use std::ops::Range;
use std::sync::Mutex;

use rayon::prelude::*;

use super::budget::Budget;
use super::error::Error;
use super::keys::{Key, KeyScratch, Keys, Method};
use super::progress::Meter;
use super::shards::Shards;
use super::store::Store;
use crate::sketch::outline::{self, Outlines};

const SHARD_BITS: u32 = 8;

/// A thread hands its postings in when it has so many.
const HANDED_IN: usize = 8192;

/// The documents that a thread takes at a time.
const STRETCH: usize = 512;

/// 31 more bits of a key's hash, whether the key is weak, and a document. Postings sort in that order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Posting(u64);

impl Posting {
    fn new(key: Key, document: usize) -> Self {
        let hash = key.hash() << SHARD_BITS >> 33;
        Self(hash << 33 | u64::from(key.is_weak()) << 32 | document as u64)
    }

    pub fn hash(self) -> u32 {
        (self.0 >> 33) as u32
    }

    pub fn is_weak(self) -> bool {
        self.0 >> 32 & 1 == 1
    }

    pub fn document(self) -> u32 {
        self.0 as u32
    }

    pub fn renumbered(self, document: u32) -> Self {
        Self(self.0 >> 32 << 32 | u64::from(document))
    }
}

/// The corpus that a document is from.
#[derive(Clone, Copy)]
pub enum Side {
    Main,
    Other,
}

pub struct Postings {
    pub keys: Keys,
    dealt: Mutex<Dealt>,
    /// Of every document, if the keys are fronts.
    pub outlines: Outlines,
}

pub struct Dealt {
    pub method: Method,
    pub shards: Shards<Posting>,
    /// The documents without items, in the main corpus and in the other.
    pub empty: [usize; 2],
}

impl Postings {
    pub fn new(keys: Keys, budget: Budget) -> Self {
        let shards = Shards::new(1 << SHARD_BITS, budget.postings());
        let dealt = Dealt { method: keys.method(), shards, empty: [0; 2] };
        Self { keys, dealt: Mutex::new(dealt), outlines: Outlines::default() }
    }

    /// Posts some documents of a store, on all cores.
    pub fn post(
        &mut self,
        store: &Store,
        documents: Range<usize>,
        side: Side,
        is_left_out: &[bool],
        meter: &Meter,
    ) -> Result<(), Error> {
        let mut outlines = std::mem::take(&mut self.outlines);
        let width = outlines.width;
        let mut rest = outlines.words[width * documents.start..].chunks_mut((width * STRETCH).max(1));
        let stretches: Vec<_> =
            documents.clone().step_by(STRETCH).map(|first| (first, rest.next())).collect();
        stretches.into_par_iter().try_for_each_init(
            || (store.scratch(), self.poster(side, meter)),
            |(scratch, poster), (first, mut outlines)| {
                for document in first..documents.end.min(first + STRETCH) {
                    meter.pass_set(document)?;
                    let items = if self.keys.needs_set(document) {
                        store.set(document, scratch)?
                    } else {
                        store.items(document, scratch)?
                    };
                    if let Some(outlines) = &mut outlines {
                        outline::draw(items, &mut outlines[width * (document - first)..][..width]);
                    }
                    let is_wanted =
                        is_left_out.get(document - documents.start).is_none_or(|left_out| !left_out);
                    if is_wanted || items.is_empty() {
                        poster.post(document, items)?;
                    }
                }
                poster.hand_in()
            },
        )?;
        self.outlines = outlines;
        Ok(())
    }

    pub fn poster<'a>(&'a self, side: Side, meter: &'a Meter<'a>) -> Poster<'a> {
        Poster { postings: self, side, meter, scratch: KeyScratch::default(), waiting: Vec::new(), empty: 0 }
    }

    pub fn finish(self) -> (Dealt, Outlines) {
        (self.dealt.into_inner().expect("no thread panicked"), self.outlines)
    }
}

/// One thread's postings, on their way to the shards.
pub struct Poster<'a> {
    postings: &'a Postings,
    side: Side,
    meter: &'a Meter<'a>,
    scratch: KeyScratch,
    waiting: Vec<(Key, usize)>,
    empty: usize,
}

impl Poster<'_> {
    pub fn post(&mut self, document: usize, items: &[u64]) -> Result<(), Error> {
        if items.is_empty() {
            self.empty += 1;
            return Ok(());
        }
        let wait = |key| self.waiting.push((key, document));
        self.postings.keys.of(document, items, &mut self.scratch, self.meter, wait)?;
        if self.waiting.len() >= HANDED_IN { self.hand_in() } else { Ok(()) }
    }

    /// Call this after the last document.
    pub fn hand_in(&mut self) -> Result<(), Error> {
        let mut dealt = self.postings.dealt.lock().expect("no thread panicked");
        dealt.empty[self.side as usize] += std::mem::take(&mut self.empty);
        for (key, document) in self.waiting.drain(..) {
            dealt.shards.push((key.hash() >> (64 - SHARD_BITS)) as usize, Posting::new(key, document))?;
        }
        Ok(())
    }
}
