//! A corpus on its way into memory. It carries on where a cancelled run left it, and one that is over the
//! budget is thinned to a fair sample.

use std::sync::Arc;

use super::{account, advice};
use crate::corpus::{
    Corpus, Dialect, Documents, Finished, Names, Next, Note, Origin, Reader, SetRule, Source, shingle_into,
};
use crate::dedup::Census;
use crate::model::outcome::Reading;
use crate::model::{Stop, Watch};
use crate::sketch::random::stream;
use crate::sketch::set::Sets;
use crate::words::layout::id_as_printed;
use crate::words::{show, text};

/// Each thinning keeps this share of the documents.
const THINNING: f64 = 0.8;

/// A corpus, and a line on what was read.
#[derive(Clone)]
pub struct Loaded {
    pub corpus: Arc<Corpus>,
    pub reading: Option<Reading>,
    /// The field that was read beside the texts.
    pub note: Option<Note>,
    pub median_size: usize,
    /// Of its CSV files.
    pub dialects: Vec<Dialect>,
    /// Whether it is only the first documents of more.
    pub is_cut_short: bool,
}

impl Loaded {
    pub fn made_up(sets: Sets, clusters: Vec<u32>) -> Self {
        let median_size = Census::of(&sets).median;
        let corpus = Arc::new(Corpus { sets, origin: Origin::Generated(clusters) });
        Self { corpus, reading: None, note: None, median_size, dialects: Vec::new(), is_cut_short: false }
    }
}

/// What a corpus is to become, and in how much memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    pub rule: SetRule,
    pub budget: u64,
    pub most_documents: usize,
}

pub struct Loading {
    pub reader: Reader,
    terms: Terms,
    documents: Arc<Documents>,
    /// Of the first documents, or of all.
    sets: Sets,
    /// The place of each document in the input, and how many have been read.
    places: Vec<u32>,
    read: usize,
    /// A document is held if a hash of its place lies in this share of the range.
    share: f64,
    loaded: Option<Loaded>,
}

impl Loading {
    pub fn new(source: Source, terms: Terms) -> Self {
        Self {
            reader: Reader::open_within(source, id_as_printed, terms.budget / 8),
            terms,
            documents: Arc::default(),
            sets: Sets::default(),
            places: Vec::new(),
            read: 0,
            share: 1.0,
            loaded: None,
        }
    }

    /// Whether it holds all that it would hold if it were read anew on these terms.
    pub fn can_serve(&self, terms: Terms) -> bool {
        self.share == 1.0 || self.terms == terms
    }

    pub fn finish(&mut self, terms: Terms, watch: &Watch) -> Result<Loaded, Stop> {
        let is_same_rule = self.terms.rule == terms.rule;
        self.terms = terms;
        if let Some(loaded) =
            self.loaded.as_ref().filter(|loaded| is_same_rule && self.fits(&loaded.corpus.sets))
        {
            return Ok(loaded.clone());
        }
        self.loaded = None;
        if !is_same_rule {
            self.sets = Sets::default();
        }
        // Documents are here already only if the terms changed or a run was cancelled.
        while self.sets.len() < self.documents.len() {
            watch.progress("doing-shingling", self.sets.len() as f64 / self.documents.len() as f64)?;
            let next = self.documents.batch_from(self.sets.len());
            shingle_into(&mut self.sets, &self.documents, next, terms.rule);
            self.thin();
        }
        loop {
            match self.reader.next().map_err(|error| advice::unreadable(&error, &self.reader.source))? {
                Next::Documents(batch) => self.add(batch),
                Next::Finished(finished) => return self.close(finished),
            }
            watch.progress("doing-reading", self.reader.progress.share)?;
        }
    }

    fn holds(&self, place: u32) -> bool {
        stream(0, place.into()) as f64 <= self.share * u64::MAX as f64
    }

    fn add(&mut self, mut batch: Documents) {
        let places = self.read as u32..(self.read + batch.len()) as u32;
        self.read += batch.len();
        if self.share < 1.0 {
            batch = batch.those(|index| self.holds(places.start + index as u32));
        }
        let held: Vec<u32> = places.filter(|&place| self.holds(place)).collect();
        self.places.extend(held);
        shingle_into(&mut self.sets, &batch, 0..batch.len(), self.terms.rule);
        Arc::get_mut(&mut self.documents).expect("shared only once all are read").append(&batch);
        self.thin();
    }

    fn fits(&self, sets: &Sets) -> bool {
        let bytes =
            self.documents.bytes() + sets.bytes() + self.reader.progress.id_bytes.min(self.terms.budget / 8);
        bytes <= self.terms.budget && self.documents.len() <= self.terms.most_documents
    }

    fn thin(&mut self) {
        while !self.fits(&self.sets) && !self.places.is_empty() {
            self.share *= THINNING;
            let stays: Vec<bool> = self.places.iter().map(|&place| self.holds(place)).collect();
            self.sets.retain(|index| stays[index]);
            self.documents = Arc::new(self.documents.those(|index| stays[index]));
            let mut stays = stays.into_iter();
            self.places.retain(|_| stays.next() == Some(true));
        }
    }

    fn close(&mut self, Finished { ids, summary }: Finished) -> Result<Loaded, Stop> {
        let source = &self.reader.source;
        let budget = show::binary_bytes(self.terms.budget as f64);
        let is_sample = self.places.len() < self.read;
        if is_sample && self.places.len() < 2 {
            let name = account::name(source);
            return Err(Stop::TooLarge(text!("data-no-sample", name = name, budget = budget)));
        }
        let census = Census { is_sampled: is_sample, ..Census::of(&self.sets) };
        let mut reading = account::reading(source, &ids, &summary, census);
        if is_sample {
            let share = self.places.len() as f64 / self.read as f64;
            reading.counts = text!("data-sample-of", held = self.places.len(), counts = reading.counts);
            reading.warnings.insert(
                0,
                text!(
                    "data-sampled",
                    budget = budget,
                    share = show::percent(share),
                    pairs = show::percent(share * share)
                ),
            );
        }
        let note = source.note.clone();
        let names = Names { ids, sample: is_sample.then(|| self.places.clone()) };
        let corpus = Corpus {
            sets: std::mem::take(&mut self.sets),
            origin: Origin::Read(self.documents.clone(), self.terms.rule, names),
        };
        Ok(self
            .loaded
            .insert(Loaded {
                corpus: Arc::new(corpus),
                reading: Some(reading),
                note,
                is_cut_short: summary.limited,
                median_size: census.median,
                dialects: summary.dialects,
            })
            .clone())
    }
}
