//! Each document's set, by the document's number.
//!
//! Most documents are never compared with another. So a corpus from files keeps no sets: the few that
//! are wanted are made again from their text, and only those that are wanted often are kept.

use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU32, AtomicU64};

use super::error::Error;
use super::family::{DECISIVE_ITEMS, OPENING};
use crate::corpus::{SetRule, Shingler, TextBuffer, Texts};
use crate::sketch::set::Sets;

pub enum Store<'a> {
    /// The second corpus, if there is one, follows the first.
    Sets(&'a Sets, Option<&'a Sets>),
    Texts(Box<Texts>, SetRule, Recent),
}

/// Where one thread makes a set.
pub struct Scratch {
    shingler: Shingler,
    buffer: TextBuffer,
}

impl Scratch {
    fn new(rule: SetRule) -> Self {
        Self { shingler: Shingler::with_rule(rule), buffer: TextBuffer::default() }
    }
}

impl Store<'_> {
    pub fn of_texts(texts: Texts, rule: SetRule, memory: u64) -> Self {
        let recent = Recent::new(texts.len(), memory);
        Self::Texts(Box::new(texts), rule, recent)
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Sets(main, other) => main.len() + other.map_or(0, Sets::len),
            Self::Texts(texts, ..) => texts.len(),
        }
    }

    pub fn scratch(&self) -> Scratch {
        match self {
            Self::Sets(..) => Scratch::new(SetRule::default()),
            Self::Texts(_, rule, _) => Scratch::new(*rule),
        }
    }

    /// A document's sorted set.
    #[inline]
    pub fn set<'s>(&'s self, document: usize, scratch: &'s mut Scratch) -> Result<&'s [u64], Error> {
        match self {
            Self::Sets(main, Some(other)) if document >= main.len() => Ok(&other[document - main.len()]),
            Self::Sets(main, _) => Ok(&main[document]),
            Self::Texts(texts, _, recent) => {
                if let Some(set) = recent.get(document) {
                    return Ok(set);
                }
                let set = scratch.shingler.set_of(texts.get(document, &mut scratch.buffer)?);
                recent.offer(document, set);
                Ok(set)
            }
        }
    }

    /// A document's items, in any order and perhaps with repeats.
    pub fn items<'s>(&'s self, document: usize, scratch: &'s mut Scratch) -> Result<&'s [u64], Error> {
        match self {
            Self::Sets(..) => self.set(document, scratch),
            Self::Texts(texts, ..) => {
                Ok(scratch.shingler.items_of(texts.get(document, &mut scratch.buffer)?))
            }
        }
    }

    /// The sets that choose the family, of the first so many documents.
    pub fn opening(&self, documents: usize) -> Result<Sets, Error> {
        match self {
            Self::Sets(sets, _) => Ok(sets.iter().take(OPENING).collect()),
            Self::Texts(texts, rule, _) => opening(texts, documents, *rule),
        }
    }

    pub fn forget_recent_if_full(&mut self) {
        if let Self::Texts(texts, _, recent) = self
            && recent.bytes.load(Relaxed) >= recent.memory
        {
            *recent = Recent::new(texts.len(), recent.memory);
        }
    }

    /// Fails if a text that was read again may not be the one that was read first.
    pub fn check_unchanged(&self) -> Result<(), Error> {
        match self {
            Self::Sets(..) => Ok(()),
            Self::Texts(texts, ..) => Ok(texts.check_unchanged()?),
        }
    }
}

/// The sets that choose the family, of the first so many texts. It ends early once they are surely large.
pub fn opening(texts: &Texts, documents: usize, rule: SetRule) -> Result<Sets, Error> {
    let Scratch { mut shingler, mut buffer } = Scratch::new(rule);
    let mut sets = Sets::default();
    let mut items = 0;
    while sets.len() < documents.min(OPENING) && items < DECISIVE_ITEMS {
        let set = shingler.set_of(texts.get(sets.len(), &mut buffer)?);
        items += set.len();
        sets.push(set);
    }
    Ok(sets)
}

/// The sets that were worth keeping. A document has one slot, which it may share with others.
pub struct Recent {
    slots: Vec<Slot>,
    bytes: AtomicU64,
    memory: u64,
}

#[derive(Default)]
struct Slot {
    kept: OnceLock<(u32, Box<[u64]>)>,
    /// One more than the number of the last document that asked for it.
    asked_by: AtomicU32,
}

impl Recent {
    /// So much is filled without waiting for a second request. It holds all of a small corpus.
    const FREELY: u64 = 12 << 20;
    const MOST_SLOTS: u64 = 1 << 17;

    fn new(documents: usize, memory: u64) -> Self {
        let memory = memory.max(4 << 20);
        let slots = (documents as u64).min(memory / 256).min(Self::MOST_SLOTS).next_power_of_two();
        Self { slots: (0..slots).map(|_| Slot::default()).collect(), bytes: AtomicU64::new(0), memory }
    }

    #[inline]
    fn slot(&self, document: usize) -> &Slot {
        &self.slots[document & (self.slots.len() - 1)]
    }

    #[inline]
    fn get(&self, document: usize) -> Option<&[u64]> {
        let (owner, set) = self.slot(document).kept.get()?;
        (*owner as usize == document).then_some(set)
    }

    fn offer(&self, document: usize, set: &[u64]) {
        let slot = self.slot(document);
        let number = document as u32;
        let is_repeat = slot.asked_by.swap(number + 1, Relaxed) == number + 1;
        let bytes = self.bytes.load(Relaxed);
        if bytes < self.memory && (is_repeat || bytes < Self::FREELY) {
            // A slot that is taken counts too, so that a cache of stale sets is soon emptied.
            self.bytes.fetch_add(Sets::bytes_for(1, set.len()), Relaxed);
            slot.kept.get_or_init(|| (number, set.into()));
        }
    }
}
