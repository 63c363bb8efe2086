//! From one document's links to its matches.

use pulp::{Simd, WithSimd};

use super::error::Error;
use super::links::{Link, Links};
use super::measure::{Match, Measure};
use super::store::{Scratch, Store};
use crate::sketch::Instructions;
use crate::sketch::outline::{Outlines, may_reach};

/// All that the threads share while they check. Documents are numbered by their turns.
pub struct Index<'a> {
    pub store: Store<'a>,
    pub links: Links,
    pub outlines: Outlines,
    /// The document of each turn, unless they go in input order.
    pub order: Option<Vec<u32>>,
    pub measure: Measure,
    pub threshold: f64,
}

impl Index<'_> {
    pub fn document(&self, turn: usize) -> usize {
        self.order.as_ref().map_or(turn, |order| order[turn] as usize)
    }

    fn may_reach(&self, a: usize, b: usize, threshold: f64) -> bool {
        may_reach(self.outlines.get(a), self.outlines.get(b), threshold)
    }
}

/// A set of turns, with a bit for each.
pub struct Marks(Vec<u64>);

impl Marks {
    pub fn new(turns: usize) -> Self {
        Self(vec![0; turns.div_ceil(64)])
    }

    #[inline(always)]
    pub fn has(&self, turn: usize) -> bool {
        self.0[turn / 64] >> (turn % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn flip(&mut self, turn: usize) {
        self.0[turn / 64] ^= 1 << (turn % 64);
    }
}

/// One thread's means of checking.
pub struct Checker {
    /// Of the latest document, in rising order.
    pub candidates: Vec<u32>,
    /// The pairs whose sets were compared.
    pub checked: u64,
    /// The candidates that were met in a bucket, once for each.
    pub meetings: u64,
    gathered: Marks,
    from_disk: Vec<[u8; 4]>,
    own: Scratch,
    other: Scratch,
}

impl Checker {
    pub fn new(store: &Store) -> Self {
        Self {
            candidates: Vec::new(),
            checked: 0,
            meetings: 0,
            gathered: Marks::new(store.len()),
            from_disk: Vec::new(),
            own: store.scratch(),
            other: store.scratch(),
        }
    }

    /// Finds the candidates of a turn from `first` on, each once.
    pub fn gather(&mut self, index: &Index, turn: usize, links: &[Link], first: usize) -> Result<(), Error> {
        self.candidates.clear();
        Instructions::best().run(Gathering { checker: self, index, turn, links, first: first as u32 })?;
        for &candidate in &self.candidates {
            self.gathered.flip(candidate as usize);
        }
        self.candidates.sort_unstable();
        Ok(())
    }

    /// Compares a turn with each of its candidates. `found` takes each match, and gives the threshold
    /// for the rest, which may rise.
    pub fn compare(
        &mut self,
        index: &Index,
        turn: usize,
        mut threshold: f64,
        mut found: impl FnMut(Match) -> f64,
    ) -> Result<(), Error> {
        if self.candidates.is_empty() {
            return Ok(());
        }
        let own = index.store.set(index.document(turn), &mut self.own)?;
        for mate in self.candidates.iter().map(|&mate| mate as usize) {
            if threshold > 1.0 {
                break;
            }
            if index.may_reach(turn, mate, threshold) {
                self.checked += 1;
                let other = index.store.set(index.document(mate), &mut self.other)?;
                if let Some(pair) = index.measure.compare((turn, own), (mate, other), threshold) {
                    threshold = found(pair);
                }
            }
        }
        Ok(())
    }
}

/// Outlines are compared by counting bits, which is one instruction only if the code is compiled for it.
struct Gathering<'a> {
    checker: &'a mut Checker,
    index: &'a Index<'a>,
    turn: usize,
    links: &'a [Link],
    first: u32,
}

impl WithSimd for Gathering<'_> {
    type Output = Result<(), Error>;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Self::Output {
        let Self {
            checker: Checker { candidates, gathered, from_disk, meetings, .. },
            index,
            turn,
            links,
            first,
        } = self;
        let outline = index.outlines.get(turn);
        for link in links {
            index.links.follow(
                link.lead(),
                from_disk,
                #[inline(always)]
                |mates| {
                    if first == 0 {
                        *meetings += mates.len() as u64;
                    }
                    let latest_first = mates.iter().rev().map(|&mate| u32::from_ne_bytes(mate));
                    for mate in latest_first.take_while(|&mate| mate >= first).map(|mate| mate as usize) {
                        let is_near = may_reach(outline, index.outlines.get(mate), index.threshold);
                        if is_near && !gathered.has(mate) {
                            gathered.flip(mate);
                            candidates.push(mate as u32);
                        }
                    }
                },
            )?;
        }
        Ok(())
    }
}
