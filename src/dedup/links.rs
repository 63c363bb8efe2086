//! What leads from a document to its candidates.
//!
//! Documents take turns, in input order or in the order of preference, and are numbered by their turns
//! here. The links are dealt by turn, so that a search loads those of one round of turns at a time.

use std::io;

use super::shards::Shards;
use crate::corpus::Spool;

/// A number in the spool of buckets.
type Word = [u8; 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    /// One candidate.
    Mate(u32),
    /// So many candidates, which lie from this byte of the buckets on.
    Run { start: u64, length: u32 },
    /// A bucket that the document enters if it is kept. Its candidates are those that entered before it.
    Open { bucket: OpenBucket, is_weak: bool },
}

/// Two counts, then room for the strong members, then room for the weak ones. As dropped documents never
/// enter, a crowd of copies is met as one kept document.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpenBucket {
    pub start: u64,
    pub strong_room: u32,
}

impl OpenBucket {
    pub const HEADER: usize = 2;

    fn strong(self) -> u64 {
        self.start + 4 * Self::HEADER as u64
    }

    fn weak(self) -> u64 {
        self.strong() + 4 * u64::from(self.strong_room)
    }
}

/// A turn and a [`Lead`], packed. A start is a multiple of 4, which leaves two bits for the kind.
#[derive(Clone, Copy, Default, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Link {
    pub turn: u32,
    number: u32,
    start_and_kind: u64,
}

impl Link {
    pub fn new(turn: u32, lead: Lead) -> Self {
        let (number, start_and_kind) = match lead {
            Lead::Mate(mate) => (mate, 0),
            Lead::Run { start, length } => (length, start + 1),
            Lead::Open { bucket, is_weak } => (bucket.strong_room, bucket.start + 2 + u64::from(is_weak)),
        };
        Self { turn, number, start_and_kind }
    }

    #[inline(always)]
    pub fn lead(self) -> Lead {
        let start = self.start_and_kind & !3;
        match self.start_and_kind & 3 {
            0 => Lead::Mate(self.number),
            1 => Lead::Run { start, length: self.number },
            kind => Lead::Open { bucket: OpenBucket { start, strong_room: self.number }, is_weak: kind == 3 },
        }
    }
}

pub struct Links {
    /// A round has 2 to this power turns.
    pub round_bits: u32,
    pub rounds: Shards<Link>,
    pub buckets: Spool,
}

impl Links {
    pub fn push(&mut self, link: Link) -> io::Result<()> {
        self.rounds.push((u64::from(link.turn) >> self.round_bits) as usize, link)
    }

    pub fn load(&self, number: usize, round: &mut Round) -> io::Result<()> {
        self.rounds.load(number, &mut round.unsorted)?;
        round.sort(number << self.round_bits, 1 << self.round_bits);
        Ok(())
    }

    /// Calls `each` with the candidates that a lead has in the buckets: one or two lists, each in
    /// rising order. `buffer` holds what comes from disk.
    #[inline(always)]
    pub fn follow(
        &self,
        lead: Lead,
        buffer: &mut Vec<Word>,
        mut each: impl FnMut(&[Word]),
    ) -> io::Result<()> {
        match lead {
            Lead::Mate(mate) => each(&[mate.to_ne_bytes()]),
            Lead::Run { start, length } => each(self.words(start, length, buffer)?),
            Lead::Open { bucket, is_weak } => {
                let [strong, weak] = self.counts(bucket)?;
                each(self.words(bucket.strong(), strong, buffer)?);
                if !is_weak {
                    each(self.words(bucket.weak(), weak, buffer)?);
                }
            }
        }
        Ok(())
    }

    pub fn enter(&mut self, bucket: OpenBucket, is_weak: bool, turn: u32) -> io::Result<()> {
        let mut counts = self.counts(bucket)?;
        let count = &mut counts[usize::from(is_weak)];
        let members = if is_weak { bucket.weak() } else { bucket.strong() };
        self.buckets.overwrite(members + 4 * u64::from(*count), &[turn])?;
        *count += 1;
        self.buckets.overwrite(bucket.start, &counts)
    }

    #[inline(always)]
    fn counts(&self, bucket: OpenBucket) -> io::Result<[u32; 2]> {
        let mut counts = [0; 2];
        self.buckets.read(bucket.start, &mut counts)?;
        Ok(counts)
    }

    #[inline(always)]
    fn words<'a>(&'a self, start: u64, length: u32, buffer: &'a mut Vec<Word>) -> io::Result<&'a [Word]> {
        if let Some(bytes) = self.buckets.in_memory(start, 4 * length as usize) {
            return Ok(bytes.as_chunks().0);
        }
        buffer.resize(length as usize, [0; 4]);
        self.buckets.read(start, buffer)?;
        Ok(buffer)
    }
}

/// The links of some consecutive turns.
#[derive(Default)]
pub struct Round {
    unsorted: Vec<Link>,
    sorted: Vec<Link>,
    /// The turns that have links.
    length: usize,
}

impl Round {
    fn sort(&mut self, first: usize, turns: usize) {
        let mut next_place = vec![0; turns];
        for link in &self.unsorted {
            next_place[link.turn as usize - first] += 1;
        }
        self.length = next_place.iter().filter(|&&count| count > 0).count();
        let mut before = 0;
        for place in &mut next_place {
            let count = *place;
            *place = before;
            before += count;
        }
        self.sorted.resize(self.unsorted.len(), Link::default());
        for &link in &self.unsorted {
            let place = &mut next_place[link.turn as usize - first];
            self.sorted[*place] = link;
            *place += 1;
        }
    }

    pub fn len(&self) -> usize {
        self.length
    }

    /// The links of each turn that has any, in order.
    pub fn turns(&self) -> Vec<&[Link]> {
        self.sorted.chunk_by(|a, b| a.turn == b.turn).collect()
    }
}
