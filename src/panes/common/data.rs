//! The corpora that are open. They stay from run to run, so turning a parameter reads nothing again, and
//! standard input is read only once.

pub use super::loading::Loaded;
use super::loading::{Loading, Terms};
use super::source::source;
use crate::corpus::{SetRule, Shingling, Source};
use crate::model::param::Settings;
use crate::model::param::shared::{BUDGET, DATA, SHINGLE, SIGNS, UNIT};
use crate::model::{Cache, Stop, Watch};
use crate::words::text;

/// Which of the two corpora that can be open at once.
#[derive(Clone, Copy)]
pub enum Which {
    Main,
    Against,
}

/// What a pane wants loaded.
pub struct Request {
    pub which: Which,
    pub source: Option<Source>,
    /// What the pane itself will keep for each document, which must fit the budget too.
    pub bytes_a_document: u64,
}

#[derive(Default)]
struct Data {
    files: [Option<Loading>; 2],
    /// What came through a pipe is never let go, as it cannot be read again.
    streams: Vec<Loading>,
    rereadings: u64,
}

/// The corpus, if the settings name one.
pub fn load(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Option<Loaded>, Stop> {
    Request { which: Which::Main, source: source(settings)?, bytes_a_document: 1 }
        .load(settings, cache, watch)
}

impl Request {
    pub fn load(self, settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Option<Loaded>, Stop> {
        let rereadings = cache.rereadings();
        let data = cache.shared::<Data>();
        if data.rereadings != rereadings {
            data.rereadings = rereadings;
            data.files = Default::default();
        }
        let budget = settings.get(&BUDGET);
        let most_documents = usize::try_from(budget / self.bytes_a_document).unwrap_or(usize::MAX);
        let terms = Terms { rule: set_rule(settings), budget, most_documents };

        let file = &mut data.files[self.which as usize];
        let serves =
            |loading: &Loading, source| is_same(&loading.reader.source, source) && loading.can_serve(terms);
        file.take_if(|loading| !self.source.as_ref().is_some_and(|source| serves(loading, source)));
        let Some(source) = self.source else { return Ok(None) };
        if source.is_stream() {
            return stream(&mut data.streams, source, terms)?.finish(terms, watch).map(Some);
        }
        let loaded = file.get_or_insert_with(|| Loading::new(source, terms)).finish(terms, watch);
        if let Err(Stop::Unreadable { .. }) = loaded {
            // The user may mend the file and try again.
            *file = None;
        }
        loaded.map(Some)
    }
}

/// A field that is read beside the text does not make it another corpus.
fn is_same(a: &Source, b: &Source) -> bool {
    *a == Source { note: a.note.clone(), ..b.clone() }
}

fn stream(streams: &mut Vec<Loading>, source: Source, terms: Terms) -> Result<&mut Loading, Stop> {
    let shares_a_path =
        |loading: &Loading| loading.reader.source.paths.iter().any(|path| source.paths.contains(path));
    let place = match streams.iter().position(shares_a_path) {
        Some(place) if is_same(&streams[place].reader.source, &source) => place,
        Some(_) => return Err(DATA.invalid(text!("data-pipe-read")).into()),
        None => {
            streams.push(Loading::new(source, terms));
            streams.len() - 1
        }
    };
    Ok(&mut streams[place])
}

pub fn set_rule(settings: &Settings) -> SetRule {
    let shingling = Shingling { width: settings.get(&SHINGLE), unit: settings.get(&UNIT) };
    SetRule { shingling, signs: settings.get(&SIGNS) }
}
