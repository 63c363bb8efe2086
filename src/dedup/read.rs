//! The one pass through the files. It notes where each text can be found again and, in the usual case,
//! makes the bands of each document while its text is at hand.

use std::sync::Mutex;

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::budget::Budget;
use super::choose::looks_crowded;
use super::error::Error;
use super::family::OPENING;
use super::keys::Keys;
use super::plan::Plan;
use super::postings::{Poster, Postings, Side};
use super::prefer::Merits;
use super::progress::{Meter, OnProgress, Stage, report};
use super::store::opening;
use crate::corpus::{Documents, Finished, Next, Reader, SetRule, Shingler, TextBuffer, Texts};

/// The texts whose hashes are remembered, to know a repeat.
const REMEMBERED: usize = 1 << 18;

pub struct Reading<'a> {
    pub texts: Texts,
    pub merits: Merits<'a>,
    pub rule: SetRule,
    pub budget: Budget,
    pub on_progress: OnProgress<'a>,
}

impl Reading<'_> {
    /// Reads the main corpus. Given a plan, it posts the bands too, unless the first documents suggest
    /// that they would be of no use.
    pub fn main(
        &mut self,
        mut reader: Reader,
        plan: Option<&Plan>,
    ) -> Result<(Finished, Option<Postings>), Error> {
        while self.texts.len() < OPENING && self.next_batch(&mut reader)?.is_some() {}
        let meter = Meter::without_steps(Stage::Reading, self.on_progress);
        let mut postings = None;
        if let Some(plan) = plan {
            let opening = opening(&self.texts, self.texts.len(), self.rule)?;
            let bands = Keys::bands(plan, plan.family_for(&opening));
            if !looks_crowded(&bands, &opening, plan.threshold, &meter)? {
                let banded = postings.insert(Postings::new(bands, self.budget));
                self.post_all(&mut reader, banded, &meter)?;
            }
        }
        loop {
            if let Next::Finished(finished) = self.next(&mut reader)? {
                return Ok((finished, postings));
            }
        }
    }

    /// The documents that were read before there were bands. If they are books, they may be most of the corpus.
    fn post_first(&self, postings: &Postings, meter: &Meter) -> Result<(), Error> {
        let (texts, rule, threads) = (&self.texts, self.rule, rayon::current_num_threads());
        (0..threads).into_par_iter().try_for_each(|thread| {
            let mut poster = postings.poster(Side::Main, meter);
            let (mut shingler, mut buffer) = (Shingler::with_rule(rule), TextBuffer::default());
            for document in texts.len() * thread / threads..texts.len() * (thread + 1) / threads {
                poster.post(document, shingler.items_of(texts.get(document, &mut buffer)?))?;
            }
            poster.hand_in()
        })
    }

    /// Each thread takes a whole batch, so none waits for another.
    fn post_all(&mut self, reader: &mut Reader, postings: &Postings, meter: &Meter) -> Result<(), Error> {
        let rule = self.rule;
        self.post_first(postings, meter)?;

        // After an error there is no reader, and the other threads end.
        let shared = Mutex::new(Some((self, reader)));
        let take = || {
            let mut shared = shared.lock().expect("no thread panicked");
            let Some((reading, reader)) = &mut *shared else { return Ok::<_, Error>(None) };
            let first = reading.texts.len();
            Ok(reading.next_batch(reader)?.map(|batch| (first, batch)))
        };
        let work = |mut poster: Poster| {
            let mut shingler = Shingler::with_rule(rule);
            while let Some((first, batch)) = take()? {
                for index in 0..batch.len() {
                    poster.post(first + index, shingler.items_of(batch.body(index)))?;
                }
            }
            poster.hand_in()
        };
        (0..rayon::current_num_threads()).into_par_iter().try_for_each(|_| {
            work(postings.poster(Side::Main, meter))
                .inspect_err(|_| *shared.lock().expect("no thread panicked") = None)
        })
    }

    fn next_batch(&mut self, reader: &mut Reader) -> Result<Option<Documents>, Error> {
        Ok(match self.next(reader)? {
            Next::Documents(batch) => Some(batch),
            Next::Finished(_) => None,
        })
    }

    fn next(&mut self, reader: &mut Reader) -> Result<Next, Error> {
        report(self.on_progress, Stage::Reading, reader.progress.share)?;
        let next = reader.next()?;
        if let Next::Documents(batch) = &next {
            self.store(batch)?;
            for index in 0..batch.len() {
                self.merits.add(batch.body(index), batch.note(index))?;
            }
            self.budget.allows(self.merits.bytes(), self.texts.len())?;
        }
        Ok(next)
    }

    fn store(&mut self, batch: &Documents) -> Result<(), Error> {
        self.texts.append(batch)?;
        if self.texts.len() < u32::MAX as usize { Ok(()) } else { Err(Error::TooMany) }
    }

    /// Reads the corpus that the main one is checked against, and says which of its texts are known to
    /// repeat an earlier one.
    pub fn other(&mut self, mut reader: Reader, mut next: Next) -> Result<(Finished, Vec<bool>), Error> {
        let mut remembered = vec![0; REMEMBERED];
        let mut is_repeat = Vec::new();
        loop {
            let batch = match next {
                Next::Documents(batch) => batch,
                Next::Finished(finished) => return Ok((finished, is_repeat)),
            };
            self.store(&batch)?;
            for index in 0..batch.len() {
                let hash = xxh3_64(batch.body(index).as_str().as_bytes());
                is_repeat.push(std::mem::replace(&mut remembered[hash as usize % REMEMBERED], hash) == hash);
            }
            report(self.on_progress, Stage::Reading, reader.progress.share)?;
            next = reader.next().map_err(Error::ReadAgainst)?;
        }
    }
}
