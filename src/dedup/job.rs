//! From paths to matches, within a budget of memory.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use super::budget::Budget;
use super::error::Error;
use super::matches::{Goal, Matches};
use super::measure::Measure;
use super::plan::Plan;
use super::prefer::{Merits, Prefer};
use super::progress::{OnProgress, Stage, report};
use super::read::Reading;
use super::search::{Census, Other, Search};
use super::store::Store;
use crate::corpus::{
    Body, Cause, Finished, Ids, Output, ReadError, Reader, SetRule, Source, Spelling, Summary, TextBuffer,
    Texts, Written,
};

/// A search of files. [`Job::new`] has the defaults of the `duplicates` command.
#[derive(Clone, Debug)]
pub struct Job {
    /// The corpus.
    pub source: Source,
    /// If there is one, documents are compared only with those of this corpus, which are never dropped.
    pub against: Option<Against>,
    /// How texts become sets.
    pub rule: SetRule,
    /// The threshold, bands and rows.
    pub plan: Plan,
    /// Pairs or drops.
    pub goal: Goal,
    /// Which copy is kept. It has no effect on pairs, or against another corpus.
    pub prefer: Prefer,
    /// Where the kept records are written. With one, the goal is always the drops.
    pub output: Option<PathBuf>,
    /// The bytes of memory. What does not fit goes to temporary files, and the matches are the same.
    pub budget: u64,
    /// How ids will be printed. Ids that print alike are not used.
    pub spelling: Spelling,
}

/// A second corpus.
#[derive(Clone, Debug)]
pub struct Against {
    /// Its files.
    pub source: Source,
    /// What must reach the threshold.
    pub measure: Measure,
}

/// What a corpus turned out to hold.
#[derive(Clone, Debug)]
pub struct Contents {
    /// The name of each document.
    pub ids: Arc<Ids>,
    /// What was read, and what was passed over.
    pub summary: Summary,
    /// The sizes of its sets.
    pub census: Census,
}

/// A job whose files have been read and indexed.
pub struct Found<'a> {
    /// Of the main corpus.
    pub contents: Contents,
    /// Of the corpus that it is checked against.
    pub against: Option<Contents>,
    /// Whether the first document is a list of items, and no text.
    pub begins_with_list: bool,
    /// Whether the field of [`Job::prefer`] was compared as text, and not as numbers.
    pub prefers_by_text: bool,
    /// What went to [`Job::output`].
    pub written: Option<Written>,
    /// They are found as they are taken.
    pub matches: Matches<'a>,
}

impl Job {
    /// The drops of one corpus, keeping first copies, in 2 GiB.
    pub fn new(source: Source, plan: Plan) -> Self {
        Self {
            source,
            against: None,
            rule: SetRule::default(),
            plan,
            goal: Goal::Drops,
            prefer: Prefer::First,
            output: None,
            budget: 2 << 30,
            spelling: |id| Cow::Borrowed(id),
        }
    }

    /// What must reach the threshold.
    pub fn measure(&self) -> Measure {
        self.against.as_ref().map_or(Measure::Jaccard, |against| against.measure)
    }

    /// Reads and indexes the files, and writes the output if there is one.
    ///
    /// # Errors
    /// If the data has a fault, a file cannot be written, or the callback cancels. There is no output then.
    pub fn run<'a>(&self, on_progress: OnProgress<'a>) -> Result<Found<'a>, Error> {
        let Some(path) = &self.output else { return self.index(on_progress) };
        let output = Output::prepare(&self.source, path)?;
        if let Some(against) = &self.against {
            output.check_outside(&against.source.paths)?;
        }
        let mut found =
            Self { source: output.source(), goal: Goal::Drops, ..self.clone() }.index(on_progress)?;
        let dropped = found.matches.settle()?;
        let go_on = |share| report(on_progress, Stage::Writing, Some(share)).is_ok();
        report(on_progress, Stage::Writing, Some(0.0))?;
        found.written = Some(output.write(&found.contents.ids, &|document| dropped.has(document), &go_on)?);
        Ok(found)
    }

    fn index<'a>(&self, on_progress: OnProgress<'a>) -> Result<Found<'a>, Error> {
        let budget = Budget(self.budget);
        let takes_turns = self.goal == Goal::Drops && self.against.is_none();
        let prefer = if takes_turns { &self.prefer } else { &Prefer::First };
        let open = |source: Source| {
            let corpora = 1 + u64::from(self.against.is_some());
            Reader::open_within(source, self.spelling, budget.ids() / corpora)
        };
        let mut reading = Reading {
            texts: Texts::new(budget.texts()),
            merits: Merits::new(prefer),
            rule: self.rule,
            budget,
            on_progress,
        };

        let mut other_reader = self.against.as_ref().map(|against| open(against.source.clone()));
        // A wrong path should not come to light only after the main corpus has been read.
        let first_batch = other_reader.as_mut().map(Reader::next).transpose().map_err(Error::ReadAgainst)?;
        let measure = self.measure();
        let may_band = (measure == Measure::Jaccard).then_some(&self.plan);
        let (finished, banded) =
            reading.main(open(Source { note: prefer.note(), ..self.source.clone() }), may_band)?;
        let mut all_finished = vec![finished];

        let mut other = None;
        if let Some((reader, first_batch)) = other_reader.zip(first_batch) {
            let first = reading.texts.len();
            let (finished, mut is_repeat) = reading.other(reader, first_batch)?;
            // Nothing would match, and that would look like a clean bill.
            if let (0, Some(against)) = (finished.ids.len(), &self.against) {
                let path = against.source.paths.first().cloned().unwrap_or_default();
                return Err(Error::ReadAgainst(ReadError { path, fault: Cause::NoDocuments.into() }));
            }
            if self.goal == Goal::Pairs {
                is_repeat.clear();
            }
            all_finished.push(finished);
            other = Some(Other { first, measure, is_repeat });
        }

        let begins_with_list = reading.texts.len() > 0
            && matches!(reading.texts.get(0, &mut TextBuffer::default())?, Body::Items(_));
        let prefers_by_text = reading.merits.are_texts();
        let order = reading.merits.order();
        let store = Store::of_texts(reading.texts, self.rule, budget.working());
        let search = Search { store, goal: self.goal, other, order, banded, budget };
        let (matches, censuses) = search.run(&self.plan, on_progress)?;
        let contents = |(Finished { ids, summary }, census)| Contents { ids, summary, census };
        let mut all: Vec<Contents> = all_finished.into_iter().zip(censuses).map(contents).collect();
        Ok(Found {
            contents: all.remove(0),
            against: all.pop(),
            begins_with_list,
            prefers_by_text,
            written: None,
            matches,
        })
    }
}
