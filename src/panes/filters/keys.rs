//! The keys that go into the filters, and keys that are known not to be among them.

use std::sync::Arc;

use xxhash_rust::xxh3::xxh3_64;

use super::params::KEYS;
use crate::corpus::{Body, Documents, Finished, Next, Reader, Source};
use crate::model::outcome::Reading;
use crate::model::param::shared::{BUDGET, DATA};
use crate::model::param::{Invalid, Settings};
use crate::model::{Cache, Stop, Watch};
use crate::panes::common::{self, account, advice};
use crate::words::layout::id_as_printed;
use crate::words::{Text, show, text};

/// The hashes are kept in parts by their first byte, so that sorting them can be stopped between parts.
const PARTS: usize = 256;

pub struct Keys {
    /// Distinct and sorted, so that any first few of a user's are a random sample.
    pub present: Vec<u64>,
    /// The first of a run of absent keys, which is longer than any one filter's queries.
    pub absent: u64,
}

/// A user's keys.
pub struct OwnKeys {
    pub keys: Keys,
    pub repeats: u64,
    pub reading: Reading,
}

impl Keys {
    /// The filters hash their keys, so these do as well as any.
    pub fn numbers(count: u64, watch: &Watch) -> Result<Self, Stop> {
        let mut present = Vec::new();
        present.try_reserve_exact(count as usize).map_err(|error| Stop::out_of_memory(error.into()))?;
        for start in (0..count).step_by(1 << 20) {
            watch.check()?;
            present.extend(start..count.min(start + (1 << 20)));
        }
        Ok(Self { present, absent: count })
    }

    /// The absent keys come from the widest gap. Among n keys it is at least 2⁶⁴/n long.
    fn of_hashes(present: Vec<u64>) -> Self {
        let following = present.iter().cycle().skip(1);
        let widest = present.iter().zip(following).max_by_key(|&(&key, next)| next.wrapping_sub(key));
        let absent = widest.map_or(0, |(key, _)| key.wrapping_add(1));
        Self { present, absent }
    }
}

pub fn source(settings: &Settings) -> Result<Option<Source>, Invalid> {
    common::source::source(&settings.clone().with(&DATA.spec, settings.given(&KEYS.spec).cloned()))
}

/// Reading carries on where a cancelled run left it, and a pipe is read only once.
#[derive(Default)]
struct Kept {
    file: Option<Loading>,
    streams: Vec<Loading>,
    rereadings: u64,
}

pub fn load(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Option<Arc<OwnKeys>>, Stop> {
    let asked = cache.rereadings();
    let Kept { file, streams, rereadings } = cache.shared();
    if *rereadings != asked {
        *rereadings = asked;
        *file = None;
    }
    let source = source(settings)?;
    file.take_if(|loading| source.as_ref().is_none_or(|source| loading.reader.source != *source));
    let Some(source) = source else { return Ok(None) };
    let budget = settings.get(&BUDGET);
    if source.is_stream() {
        let place = streams.iter().position(|loading| loading.reader.source.paths == source.paths);
        let place = place.unwrap_or_else(|| {
            streams.push(Loading::new(source.clone()));
            streams.len() - 1
        });
        if streams[place].reader.source != source {
            return Err(KEYS.invalid(text!("data-pipe-read")).into());
        }
        return streams[place].finish(budget, watch).map(Some);
    }
    let loaded = file.get_or_insert_with(|| Loading::new(source)).finish(budget, watch);
    if let Err(Stop::Unreadable { .. }) = loaded {
        // The user may mend the file and try again.
        *file = None;
    }
    loaded.map(Some)
}

struct Loading {
    reader: Reader,
    parts: Vec<Vec<u64>>,
    read: u64,
    blank: u64,
    loaded: Option<Arc<OwnKeys>>,
}

impl Loading {
    fn new(source: Source) -> Self {
        Self {
            reader: Reader::open_within(source, id_as_printed, 1 << 20),
            parts: vec![Vec::new(); PARTS],
            read: 0,
            blank: 0,
            loaded: None,
        }
    }

    fn finish(&mut self, budget: u64, watch: &Watch) -> Result<Arc<OwnKeys>, Stop> {
        if let Some(loaded) = &self.loaded {
            return Ok(loaded.clone());
        }
        let finished = loop {
            self.make_fit(budget, watch)?;
            match self.reader.next().map_err(|error| advice::unreadable(&error, &self.reader.source))? {
                Next::Documents(batch) => self.add(&batch),
                Next::Finished(finished) => break finished,
            }
            watch.progress("doing-reading", self.reader.progress.share)?;
        };
        self.drop_repeats(watch)?;
        let keys = Keys::of_hashes(std::mem::take(&mut self.parts).concat());
        let repeats = self.read - keys.present.len() as u64;
        let reading = self.reading(&finished, &keys, repeats);
        Ok(self.loaded.insert(Arc::new(OwnKeys { keys, repeats, reading })).clone())
    }

    /// A key is its text exactly as it stands. Each item of a list is a key.
    fn add(&mut self, batch: &Documents) {
        for index in 0..batch.len() {
            match batch.body(index) {
                body if body.as_str().trim().is_empty() => self.blank += 1,
                Body::Text(key) => self.add_key(key),
                Body::Items(items) => items.lines().for_each(|item| self.add_key(item)),
            }
        }
    }

    fn add_key(&mut self, key: &str) {
        let hash = xxh3_64(key.as_bytes());
        self.parts[(hash >> 56) as usize].push(hash);
        self.read += 1;
    }

    fn drop_repeats(&mut self, watch: &Watch) -> Result<(), Stop> {
        for (number, part) in self.parts.iter_mut().enumerate() {
            watch.progress("filters-doing-repeats", number as f64 / PARTS as f64)?;
            part.sort_unstable();
            part.dedup();
            part.shrink_to_fit();
        }
        Ok(())
    }

    /// Joining the parts takes their memory a second time.
    fn bytes(&self) -> u64 {
        16 * self.parts.iter().map(Vec::len).sum::<usize>() as u64
    }

    /// Repeats need no room. Unless dropping them frees a good part, the next batch would only ask again.
    fn make_fit(&mut self, budget: u64, watch: &Watch) -> Result<(), Stop> {
        if self.bytes() <= budget {
            return Ok(());
        }
        self.drop_repeats(watch)?;
        if self.bytes() <= budget / 8 * 7 {
            return Ok(());
        }
        Err(Stop::TooLarge(text!(
            "filters-keys-over-budget",
            name = account::name(&self.reader.source),
            budget = show::binary_bytes(budget as f64),
            count = self.read
        )))
    }

    fn reading(&self, finished: &Finished, keys: &Keys, repeats: u64) -> Reading {
        let mut counts = vec![
            text!("filters-distinct-keys", count = keys.present.len()),
            text!("filters-repeats", count = repeats),
        ];
        if self.blank > 0 {
            counts.push(text!("filters-blank", count = self.blank));
        }
        if finished.summary.limited {
            counts.push(text!("filters-limited"));
        }
        account::with_counts(&self.reader.source, &finished.summary, Text::commas(counts))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn absent_keys_start_in_the_widest_gap() {
        let absent = |keys: &[u64]| Keys::of_hashes(keys.to_vec()).absent;
        assert_eq!(absent(&[0, 1, 2, u64::MAX - 5]), 3);
        assert_eq!(absent(&[1 << 62, 1 << 63]), (1 << 63) + 1);
        assert_eq!(absent(&[1 << 63, u64::MAX]), 0);
        assert_eq!(absent(&[7]), 8);
    }
}
