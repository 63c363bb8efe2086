//! The matches of a search. There can be quadratically many, so they are found in rounds, as they are
//! taken.

use super::check::{Checker, Index, Marks};
use super::error::Error;
use super::keep;
use super::keys::Method;
use super::links::{Link, Round};
use super::measure::Match;
use super::progress::{Meter, OnProgress, Stage};
use super::rounds::check_turns;
use super::shards::Shards;

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Every pair, in order of its first document and then its second.
    Pairs,
    /// Each document that matches a kept one, with the most similar of those, in input order.
    Drops,
}

/// The matches, up to and with the first error.
pub struct Matches<'a> {
    index: Index<'a>,
    goal: Goal,
    method: Method,
    /// The first document of the corpus that is checked against.
    first_other: Option<usize>,
    checkers: Vec<Checker>,
    meter: Meter<'a>,
    dropped: Marks,
    /// The drops by their documents, if all had to be found before the first could be given.
    settled: Option<Shards<Match>>,
    memory: u64,
    round: Round,
    next_round: usize,
    /// The turns of the round that have been checked.
    checked_turns: usize,
    given: usize,
    waiting: std::vec::IntoIter<Match>,
    has_ended: bool,
}

impl<'a> Matches<'a> {
    pub(super) fn new(
        index: Index<'a>,
        goal: Goal,
        method: Method,
        first_other: Option<usize>,
        memory: u64,
        on_progress: OnProgress<'a>,
    ) -> Self {
        Self {
            goal,
            method,
            first_other,
            checkers: (0..rayon::current_num_threads()).map(|_| Checker::new(&index.store)).collect(),
            meter: Meter::new(Stage::Matching, index.links.rounds.count(), on_progress),
            dropped: Marks::new(index.store.len()),
            settled: None,
            memory,
            round: Round::default(),
            next_round: 0,
            checked_turns: 0,
            given: 0,
            waiting: Vec::new().into_iter(),
            has_ended: false,
            index,
        }
    }

    /// How the candidates are found.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The candidates whose sets have been compared so far.
    pub fn checked(&self) -> u64 {
        self.checkers.iter().map(|checker| checker.checked).sum()
    }

    /// The candidates that have been met so far, once for each key that they share.
    pub fn meetings(&self) -> u64 {
        self.checkers.iter().map(|checker| checker.meetings).sum()
    }

    /// Some more matches, perhaps none, or `None` at the end.
    fn find_more(&mut self) -> Result<Option<Vec<Match>>, Error> {
        if self.index.order.is_some() && self.settled.is_none() {
            self.settle()?;
        }
        let Some(shards) = &self.settled else { return self.find_in_turn() };
        if self.next_round == shards.count() {
            return Ok(None);
        }
        let mut drops = Vec::new();
        shards.load(self.next_round, &mut drops)?;
        self.next_round += 1;
        drops.sort_unstable_by_key(|found| found.document);
        Ok(Some(drops))
    }

    /// Finds all the drops now, to be given later, and marks the dropped documents.
    pub(super) fn settle(&mut self) -> Result<Marks, Error> {
        let mut shards = Shards::new(self.index.links.rounds.count(), self.memory);
        let mut dropped = Marks::new(self.index.store.len());
        while let Some(drops) = self.find_in_turn()? {
            for found in drops {
                let [document, other] = [found.document, found.other].map(|turn| self.index.document(turn));
                shards.push(document >> self.index.links.round_bits, Match { document, other, ..found })?;
                dropped.flip(document);
            }
        }
        self.settled = Some(shards);
        self.next_round = 0;
        Ok(dropped)
    }

    fn find_in_turn(&mut self) -> Result<Option<Vec<Match>>, Error> {
        self.index.store.forget_recent_if_full();
        if self.checked_turns == self.round.len() {
            if self.next_round == self.index.links.rounds.count() {
                self.index.store.check_unchanged()?;
                return Ok(None);
            }
            self.meter.advance(1)?;
            self.index.links.load(self.next_round, &mut self.round)?;
            self.next_round += 1;
            self.checked_turns = 0;
        }
        let Self { index, checkers, meter, goal, .. } = self;
        let turns = &self.round.turns()[self.checked_turns..];
        if *goal == Goal::Drops && self.first_other.is_none() {
            self.checked_turns += turns.len();
            return keep::drops(index, checkers, turns, &mut self.dropped, meter).map(Some);
        }
        // Few at first, so that the first pairs come soon.
        let most = Some(self.given.max(1024));
        let mut found = check_turns(checkers, turns, most, |checker, links, matches| {
            meter.pass_turn(links[0].turn as usize)?;
            check_alone(index, *goal, checker, links, matches)
        })?;
        self.checked_turns += found.turns;
        self.given += found.matches.len();
        for found in &mut found.matches {
            found.other -= self.first_other.unwrap_or(0);
        }
        Ok(Some(found.matches))
    }
}

/// The matches of a turn that depends on no other: all of them, or the best.
fn check_alone(
    index: &Index,
    goal: Goal,
    checker: &mut Checker,
    links: &[Link],
    matches: &mut Vec<Match>,
) -> Result<(), Error> {
    let turn = links[0].turn as usize;
    let before = matches.len();
    checker.gather(index, turn, links, 0)?;
    checker.compare(index, turn, index.threshold, |found| {
        if goal == Goal::Drops {
            matches.truncate(before);
        }
        matches.push(found);
        if goal == Goal::Drops { index.measure.of(&found).next_up() } else { index.threshold }
    })
}

impl Iterator for Matches<'_> {
    type Item = Result<Match, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.waiting.len() == 0 && !self.has_ended {
            match self.find_more() {
                Ok(Some(more)) => self.waiting = more.into_iter(),
                Ok(None) => self.has_ended = true,
                Err(error) => {
                    self.has_ended = true;
                    return Some(Err(error));
                }
            }
        }
        self.waiting.next().map(Ok)
    }
}
