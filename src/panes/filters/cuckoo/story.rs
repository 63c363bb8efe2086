//! A small cuckoo filter, and each move that was made in it.

use crate::panes::common::commands::Command;
use crate::panes::common::word_list::{key, vocabulary};
use crate::sketch::Instructions;
use crate::sketch::filter::Filter;
use crate::sketch::filter::cuckoo::{Cuckoo, Move, SLOTS};
use crate::words::{Text, text};

/// Adds words until there is one that starts a chain of evictions, and then that one.
pub const EVICT: &str = "!evict";

pub const FINGERPRINT_BITS: u32 = 8;

/// Of a longer chain, only the start and the end are shown.
const MOST_MOVES: usize = 12;

/// Whether the buckets that an insertion goes through are worth showing.
type Chain = fn(&[u32]) -> bool;

/// The best first. A chain is easy to follow if it is short and comes back to no bucket.
const CHAINS: [Chain; 3] = [
    |buckets| (3..=5).contains(&buckets.len()) && !comes_back(buckets),
    |buckets| buckets.len() <= 5,
    |_| true,
];

fn comes_back(buckets: &[u32]) -> bool {
    (1..buckets.len()).any(|step| buckets[..step].contains(&buckets[step]))
}

/// A word, of which the filter keeps only the fingerprint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    pub text: String,
    pub fingerprint: u64,
    pub buckets: [usize; 2],
}

impl Word {
    pub fn other_than(&self, bucket: usize) -> usize {
        self.buckets[0] + self.buckets[1] - bucket
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub bucket: usize,
    pub slot: usize,
}

#[derive(Clone, Debug)]
pub enum Event {
    Start,
    /// So many words went in, each into a free slot.
    Poured(usize),
    /// Both of its buckets are full.
    Blocked(Word),
    Placed {
        word: Word,
        place: Place,
        evicted: Option<Word>,
        earlier_evictions: usize,
    },
    Full(Word),
    Again(Word),
    Tested {
        word: Word,
        found: Option<Place>,
    },
    Deleted {
        word: Word,
        found: Option<Place>,
    },
}

impl Event {
    pub fn word(&self) -> Option<&Word> {
        match self {
            Self::Start | Self::Poured(_) => None,
            Self::Blocked(word)
            | Self::Full(word)
            | Self::Again(word)
            | Self::Placed { word, .. }
            | Self::Tested { word, .. }
            | Self::Deleted { word, .. } => Some(word),
        }
    }
}

pub type Bucket = [Option<Word>; SLOTS as usize];

#[derive(Clone, Debug)]
pub struct State {
    pub event: Event,
    pub buckets: Vec<Bucket>,
    /// The words that the present insertion has placed so far, with their buckets.
    pub chain: Vec<(String, usize)>,
    /// The commands that have been started.
    pub commands: usize,
}

impl State {
    pub fn words(&self) -> impl Iterator<Item = &Word> {
        self.buckets.iter().flatten().flatten()
    }

    pub fn at(&self, place: Place) -> Option<&Word> {
        self.buckets[place.bucket][place.slot].as_ref()
    }

    pub fn slots(&self) -> usize {
        self.buckets.len() * SLOTS as usize
    }
}

#[derive(Debug)]
pub struct Story {
    pub commands: Vec<Command>,
    pub states: Vec<State>,
    state: State,
    filter: Cuckoo,
    seed: u64,
    /// Every insertion and deletion, from which the filter can be made again to try a word.
    changes: Vec<Command>,
}

fn empty(buckets: usize, seed: u64) -> Cuckoo {
    Cuckoo::empty(buckets as u32, FINGERPRINT_BITS, seed, Instructions::best()).expect("a few bytes")
}

/// The moves that insert a word, or `None` if the filter is full.
fn insert(filter: &mut Cuckoo, word: &str) -> Option<Vec<Move>> {
    let mut moves = Vec::new();
    filter.insert_noting(key(word), |step| moves.push(step)).ok().map(|()| moves)
}

impl Story {
    pub fn new(commands: Vec<Command>, buckets: usize, seed: u64) -> Result<Self, Text> {
        let state = State {
            event: Event::Start,
            buckets: vec![Bucket::default(); buckets],
            chain: Vec::new(),
            commands: 0,
        };
        let states = vec![state.clone()];
        let mut story = Self {
            commands: commands.clone(),
            states,
            state,
            filter: empty(buckets, seed),
            seed,
            changes: Vec::new(),
        };
        for command in commands {
            story.state.commands += 1;
            story.state.chain.clear();
            match command {
                Command::Add(word) => story.add(&word),
                Command::Test(word) => {
                    story.show(Event::Tested { word: story.word(&word), found: story.find(&word) });
                }
                Command::Delete(word) => story.delete(&word),
                Command::Show => story.evict()?,
            }
        }
        Ok(story)
    }

    fn show(&mut self, event: Event) {
        self.states.push(State { event, ..self.state.clone() });
    }

    fn word(&self, text: &str) -> Word {
        let entries = self.filter.entries(key(text));
        Word {
            text: text.to_owned(),
            fingerprint: entries[0].fingerprint,
            buckets: entries.map(|entry| entry.bucket as usize),
        }
    }

    fn find(&self, word: &str) -> Option<Place> {
        self.filter
            .find(key(word))
            .map(|(bucket, slot)| Place { bucket: bucket as usize, slot: slot as usize })
    }

    fn holds(&self, text: &str) -> bool {
        self.state.words().any(|word| word.text == text)
    }

    fn add(&mut self, text: &str) {
        let mut word = self.word(text);
        if self.holds(text) {
            return self.show(Event::Again(word));
        }
        self.changes.push(Command::Add(text.to_owned()));
        let Some(moves) = insert(&mut self.filter, text) else { return self.show(Event::Full(word)) };
        if moves.len() > 1 {
            self.show(Event::Blocked(word.clone()));
        }
        for (earlier_evictions, step) in moves.iter().enumerate() {
            let place = Place { bucket: step.entry.bucket as usize, slot: step.slot as usize };
            let evicted = self.state.buckets[place.bucket][place.slot].replace(word.clone());
            if earlier_evictions + 1 < MOST_MOVES || evicted.is_none() {
                self.state.chain.push((word.text.clone(), place.bucket));
                self.show(Event::Placed {
                    word: word.clone(),
                    place,
                    evicted: evicted.clone(),
                    earlier_evictions,
                });
            }
            word = evicted.unwrap_or(word);
        }
    }

    fn delete(&mut self, text: &str) {
        let word = self.word(text);
        let found = self.find(text).filter(|_| self.holds(text));
        if let Some(place) = found {
            self.filter.remove(key(text)).expect("a cuckoo filter takes deletes");
            self.changes.push(Command::Delete(text.to_owned()));
            // The fingerprint may have been a twin's, for which the word's own then stands.
            let removed = self.state.buckets[place.bucket][place.slot].take();
            if let Some(own) =
                self.state.buckets.iter_mut().flatten().find(|slot| slot.as_ref() == Some(&word))
            {
                *own = removed;
            }
        }
        self.show(Event::Deleted { word, found });
    }

    fn rebuilt_filter(&self) -> Cuckoo {
        let mut filter = empty(self.state.buckets.len(), self.seed);
        for change in &self.changes {
            match change {
                Command::Add(word) => _ = filter.insert(key(word)),
                Command::Delete(word) => _ = filter.remove(key(word)),
                Command::Test(_) | Command::Show => {}
            }
        }
        filter
    }

    fn starts_chain(&self, word: &Word, is_good: Chain) -> bool {
        let Some(moves) = insert(&mut self.rebuilt_filter(), &word.text) else { return false };
        is_good(&moves.iter().map(|step| step.entry.bucket).collect::<Vec<_>>())
    }

    /// Adds words that find a free slot, until there is one that would start a chain.
    fn pour(&mut self, is_good: Chain) -> Option<Word> {
        while self.state.words().count() < self.state.slots() {
            let words = vocabulary().take(150).filter(|text| !self.holds(text)).map(|text| self.word(&text));
            let has_room =
                |word: &Word| word.buckets.iter().any(|&bucket| self.state.buckets[bucket].contains(&None));
            let (easy, blocked): (Vec<Word>, Vec<Word>) =
                words.filter(|word| word.buckets[0] != word.buckets[1]).partition(has_room);
            if let Some(starter) = blocked.into_iter().find(|word| self.starts_chain(word, is_good)) {
                return Some(starter);
            }
            self.add(&easy.first()?.text);
        }
        None
    }

    fn evict(&mut self) -> Result<(), Text> {
        let before = self.state.clone();
        let shown = self.states.len();
        let changed = self.changes.len();
        for is_good in CHAINS {
            let starter = self.pour(is_good);
            self.states.truncate(shown);
            self.state.chain.clear();
            if let Some(starter) = starter {
                if self.changes.len() > changed {
                    self.show(Event::Poured(self.changes.len() - changed));
                }
                self.add(&starter.text);
                return Ok(());
            }
            self.state = before.clone();
            self.changes.truncate(changed);
            self.filter = self.rebuilt_filter();
        }
        Err(text!("cuckoo-no-chain"))
    }
}
