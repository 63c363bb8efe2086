//! The corpus that `--data` names. Loading carries on where a cancelled run left it, so turning a
//! parameter meanwhile loses nothing, and standard input is read only once.

use std::sync::Arc;

use crate::corpus::{Corpus, Documents, Next, Origin, Reader, SetRule, Shingling, Source, shingle_into};
use crate::model::outcome::Reading;
use crate::model::param::Settings;
use crate::model::param::shared::{BUDGET, DATA, SHINGLE, SIGNS, UNIT};
use crate::model::{Cache, Stop, Watch};
use crate::panes::common::source::source;
use crate::panes::common::{account, advice};
use crate::sketch::set::Sets;
use crate::words::layout::id_as_printed;
use crate::words::{show, text};

/// A corpus, and a line on what was read.
#[derive(Clone)]
pub struct Loaded {
    pub corpus: Arc<Corpus>,
    pub reading: Option<Reading>,
}

#[derive(Default)]
struct Data {
    file: Option<Loading>,
    /// What came through a pipe is never let go, as it cannot be read again.
    streams: Vec<Loading>,
    rereadings: u64,
}

/// The corpus, if the settings name one.
pub fn load(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Option<Loaded>, Stop> {
    let rereadings = cache.rereadings();
    let data = cache.shared::<Data>();
    if data.rereadings != rereadings {
        data.rereadings = rereadings;
        data.file = None;
    }
    data.load(settings, watch)
}

impl Data {
    fn load(&mut self, settings: &Settings, watch: &Watch) -> Result<Option<Loaded>, Stop> {
        let source = source(settings)?;
        self.file.take_if(|loading| Some(&loading.reader.source) != source.as_ref());
        let Some(source) = source else { return Ok(None) };
        let loading = if source.is_stream() {
            self.stream(source)?
        } else {
            self.file.get_or_insert_with(|| Loading::new(source))
        };
        let loaded = loading.finish(set_rule(settings), settings.get(&BUDGET), watch);
        if let Err(Stop::Unreadable { .. }) = loaded {
            // The user may mend the file and try again.
            self.file = None;
        }
        loaded.map(Some)
    }

    fn stream(&mut self, source: Source) -> Result<&mut Loading, Stop> {
        let shares_a_path =
            |loading: &Loading| loading.reader.source.paths.iter().any(|path| source.paths.contains(path));
        let place = match self.streams.iter().position(shares_a_path) {
            Some(place) if self.streams[place].reader.source == source => place,
            Some(_) => {
                return Err(DATA.invalid(text!("data-pipe-read")).into());
            }
            None => {
                self.streams.push(Loading::new(source));
                self.streams.len() - 1
            }
        };
        Ok(&mut self.streams[place])
    }
}

struct Loading {
    reader: Reader,
    documents: Arc<Documents>,
    rule: SetRule,
    sets: Sets,
    loaded: Option<Loaded>,
}

impl Loading {
    fn new(source: Source) -> Self {
        Self {
            reader: Reader::open(source, id_as_printed),
            documents: Arc::default(),
            rule: SetRule::default(),
            sets: Sets::default(),
            loaded: None,
        }
    }

    fn finish(&mut self, rule: SetRule, budget: u64, watch: &Watch) -> Result<Loaded, Stop> {
        if self.rule != rule {
            self.rule = rule;
            self.sets = Sets::default();
            self.loaded = None;
        }
        if let Some(loaded) = &self.loaded {
            within_budget(&self.reader, self.documents.bytes() + loaded.corpus.sets.bytes(), budget)?;
            return Ok(loaded.clone());
        }
        // Documents are here already only if the shingles changed or a run was cancelled.
        let first = self.sets.len();
        for batch in watch.batches("doing-shingling", self.documents.len() - first) {
            let batch = batch?;
            shingle_into(&mut self.sets, &self.documents, first + batch.start..first + batch.end, rule);
            within_budget(&self.reader, self.documents.bytes() + self.sets.bytes(), budget)?;
        }
        let finished = loop {
            let batch = match next(&mut self.reader)? {
                Next::Documents(batch) => batch,
                Next::Finished(finished) => break finished,
            };
            shingle_into(&mut self.sets, &batch, 0..batch.len(), rule);
            Arc::get_mut(&mut self.documents).expect("shared only once all are read").append(&batch);
            within_budget(&self.reader, self.documents.bytes() + self.sets.bytes(), budget)?;
            watch.progress("doing-reading", self.reader.progress.share)?;
        };
        let reading = Some(account::reading(&self.reader.source, &finished, &self.sets));
        let corpus = Corpus {
            sets: std::mem::take(&mut self.sets),
            origin: Origin::Read(self.documents.clone(), rule, finished.ids),
        };
        Ok(self.loaded.insert(Loaded { corpus: Arc::new(corpus), reading }).clone())
    }
}

pub fn next(reader: &mut Reader) -> Result<Next, Stop> {
    reader.next().map_err(|error| advice::unreadable(&error, &reader.source))
}

pub fn set_rule(settings: &Settings) -> SetRule {
    let shingling = Shingling { width: settings.get(&SHINGLE), unit: settings.get(&UNIT) };
    SetRule { shingling, signs: settings.get(&SIGNS) }
}

pub fn within_budget(reader: &Reader, bytes: u64, budget: u64) -> Result<(), Stop> {
    if bytes + reader.progress.id_bytes <= budget {
        return Ok(());
    }
    Err(Stop::TooLarge(text!(
        "data-over-budget",
        name = account::name(&reader.source),
        budget = show::binary_bytes(budget as f64),
        count = reader.progress.documents
    )))
}
