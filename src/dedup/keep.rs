//! Which documents to keep, and which to drop.
//!
//! A document is dropped if it matches a kept one that had its turn before it. That is a chain, but
//! nearly all of it can be done ahead: all cores compare a round with the rounds before it, and one
//! then settles what lies within the round.

use super::check::{Checker, Index, Marks};
use super::error::Error;
use super::links::{Lead, Link};
use super::measure::Match;
use super::progress::Meter;
use super::rounds::check_turns;

/// The turns of one round that are dropped, each with the most similar kept one. Of equals it is the first.
pub fn drops(
    index: &mut Index,
    checkers: &mut [Checker],
    turns: &[&[Link]],
    dropped: &mut Marks,
    meter: &Meter,
) -> Result<Vec<Match>, Error> {
    let Some(first) = turns.first().map(|links| links[0].turn as usize) else { return Ok(Vec::new()) };
    let ahead = check_turns(checkers, turns, None, |checker, links, found| {
        meter.pass_turn(links[0].turn as usize)?;
        look_ahead(index, checker, links, first, dropped, found)
    })?;
    let mut ahead = ahead.matches.into_iter().peekable();

    let checker = &mut checkers[0];
    let mut drops = Vec::new();
    for &links in turns {
        let turn = links[0].turn as usize;
        meter.pass_turn(turn)?;
        let mut best: Option<Match> = None;
        while let Some(found) = ahead.next_if(|found| found.document == turn) {
            if !dropped.has(found.other) {
                keep_better(&mut best, found);
            }
        }
        if links.iter().any(|link| matches!(link.lead(), Lead::Open { .. })) {
            checker.gather(index, turn, links, first)?;
            let is_done = |mate: u32| links.iter().any(|link| link.lead() == Lead::Mate(mate));
            checker.candidates.retain(|&mate| !is_done(mate));
            let least = best.map_or(index.threshold, |best| best.jaccard);
            checker.compare(index, turn, least, |found| {
                keep_better(&mut best, found);
                found.jaccard.next_up()
            })?;
        }
        if let Some(best) = best {
            dropped.flip(turn);
            drops.push(best);
        } else {
            enter_buckets(index, links)?;
        }
    }
    Ok(drops)
}

/// The matches of a turn that can be known before its round is settled. Those from `first` on may
/// yet be dropped themselves, so they are not the measure of the others.
fn look_ahead(
    index: &Index,
    checker: &mut Checker,
    links: &[Link],
    first: usize,
    dropped: &Marks,
    matches: &mut Vec<Match>,
) -> Result<(), Error> {
    let turn = links[0].turn as usize;
    checker.gather(index, turn, links, 0)?;
    checker.candidates.retain(|&mate| !dropped.has(mate as usize));
    let mut least = index.threshold;
    checker.compare(index, turn, least, |found| {
        matches.push(found);
        if found.other < first {
            least = found.jaccard.next_up();
        }
        least
    })
}

fn keep_better(best: &mut Option<Match>, found: Match) {
    let is_better = |best: Match| (found.jaccard, best.other) > (best.jaccard, found.other);
    if best.is_none_or(is_better) {
        *best = Some(found);
    }
}

fn enter_buckets(index: &mut Index, links: &[Link]) -> Result<(), Error> {
    for link in links {
        if let Lead::Open { bucket, is_weak } = link.lead() {
            index.links.enter(bucket, is_weak, link.turn)?;
        }
    }
    Ok(())
}
