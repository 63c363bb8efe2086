//! What the pane works on: the corpus, any other that it is checked against, and their fields.

use std::sync::Arc;

use foldhash::HashMap;

use crate::corpus::{Corpus, Note, Purpose, Source, Strings};
use crate::dedup::{Job, Measure, Merits, Order};
use crate::model::outcome::Reading;
use crate::model::param::Settings;
use crate::model::{Cache, Same, Stop, Watch};
use crate::panes::common::column::column;
use crate::panes::common::data::{Loaded, Request, Which};
use crate::panes::duplicates::failure::{stop, unreadable_against};
use crate::sketch::set::Sets;

/// What the search and the labels keep of each document.
const BYTES_A_DOCUMENT: u64 = 64;

pub struct Corpora {
    pub main: Loaded,
    pub against: Option<Loaded>,
    pub measure: Measure,
}

/// A number for each document, which true duplicates have in common. Without a label it has none.
#[derive(Clone, Default)]
pub struct Labels {
    pub main: Vec<Option<u32>>,
    /// Of the corpus that it is checked against, if there is one.
    pub against: Option<Vec<Option<u32>>>,
}

impl Labels {
    pub fn others(&self) -> &[Option<u32>] {
        self.against.as_ref().unwrap_or(&self.main)
    }
}

fn label(field: &str) -> Note {
    Note { field: field.to_owned(), purpose: Purpose::Label }
}

impl Corpora {
    /// One field comes with the texts, as a pipe cannot be read again for it.
    pub fn load(
        job: &Job,
        label_field: Option<&str>,
        settings: &Settings,
        cache: &mut Cache,
        watch: &Watch,
    ) -> Result<Self, Stop> {
        let mut load = |which, source: Option<&Source>, note: Option<Note>| {
            let source = source.map(|source| Source { note, ..source.clone() });
            Request { which, source, bytes_a_document: BYTES_A_DOCUMENT }.load(settings, cache, watch)
        };
        let note = label_field.map(label).or_else(|| job.prefer.note());
        let main = load(Which::Main, Some(&job.source), note)?.expect("a source was given");
        let against = job.against.as_ref().map(|against| &against.source);
        let against = load(Which::Against, against, label_field.map(label)).map_err(of_against)?;
        Ok(Self { main, against, measure: job.measure() })
    }

    /// Equal only while both corpora and the measure are the very same.
    pub fn identity(&self) -> ([Same<Corpus>; 2], Measure) {
        (self.both().map(Same), self.measure)
    }

    /// The main corpus, and the one that the kept documents are from.
    pub fn both(&self) -> [Arc<Corpus>; 2] {
        [&self.main, self.against.as_ref().unwrap_or(&self.main)].map(|loaded| loaded.corpus.clone())
    }

    pub fn sets(&self) -> &Sets {
        &self.main.corpus.sets
    }

    pub fn against_sets(&self) -> Option<&Sets> {
        self.against.as_ref().map(|against| &against.corpus.sets)
    }

    pub fn reading(&self) -> Option<Reading> {
        let mut reading = self.main.reading.clone()?;
        if let Some(other) = self.against.as_ref().and_then(|against| against.reading.clone()) {
            reading = reading.against(other);
        }
        Some(reading)
    }

    pub fn order(&self, job: &Job, watch: &Watch) -> Result<Option<Order>, Stop> {
        let Some(documents) = self.main.corpus.documents() else { return Ok(None) };
        let values =
            job.prefer.note().map(|note| column(&self.main, &job.source, note, watch)).transpose()?;
        let mut merits = Merits::new(&job.prefer);
        for index in 0..documents.len() {
            let value = values.as_ref().map(|values| values.get(index)).filter(|value| !value.is_empty());
            merits.add(documents.body(index), value).map_err(|error| stop(error, job))?;
        }
        Ok(merits.order())
    }

    pub fn labels(&self, job: &Job, field: &str, watch: &Watch) -> Result<Labels, Stop> {
        let main = column(&self.main, &job.source, label(field), watch)?;
        let against = self.against.as_ref().zip(job.against.as_ref());
        let against = against.map(|(loaded, against)| column(loaded, &against.source, label(field), watch));
        let against = against.transpose().map_err(of_against)?;
        let mut numbers = HashMap::default();
        let main = numbered(&main, &mut numbers);
        Ok(Labels { main, against: against.as_ref().map(|column| numbered(column, &mut numbers)) })
    }
}

fn numbered<'a>(column: &'a Strings, numbers: &mut HashMap<&'a str, u32>) -> Vec<Option<u32>> {
    let number = |label: &'a str| {
        let next = numbers.len() as u32;
        (!label.is_empty()).then(|| *numbers.entry(label).or_insert(next))
    };
    (0..column.len()).map(|index| column.get(index)).map(number).collect()
}

fn of_against(stop: Stop) -> Stop {
    if let Stop::Unreadable { .. } = stop { unreadable_against(&stop) } else { stop }
}
