//! Checking the turns of a round on all cores.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::check::Checker;
use super::error::Error;
use super::links::Link;
use super::measure::Match;

/// No further turn is taken while this many matches, 8 MiB of them, wait to be used.
const MOST_WAITING: usize = 1 << 18;

/// What the first so many turns found, in their order.
pub struct Checked {
    pub turns: usize,
    pub matches: Vec<Match>,
}

/// Calls `check` for each turn, until `most` matches are waiting. The threads take the turns in order,
/// so those that are done have no gap between them.
pub fn check_turns(
    checkers: &mut [Checker],
    turns: &[&[Link]],
    most: Option<usize>,
    check: impl Fn(&mut Checker, &[Link], &mut Vec<Match>) -> Result<(), Error> + Sync,
) -> Result<Checked, Error> {
    let most = most.map_or(usize::MAX, |most| most.min(MOST_WAITING));
    let next = AtomicUsize::new(0);
    let waiting = AtomicUsize::new(0);
    let work = |checker: &mut Checker| {
        let mut matches = Vec::new();
        // Turns are taken singly where each finds much, and else a few at a time.
        let mut step = 1;
        while waiting.load(Relaxed) < most {
            let first = next.fetch_add(step, Relaxed);
            let Some(taken) = turns.get(first..turns.len().min(first + step)) else { break };
            let before = matches.len();
            for links in taken {
                check(checker, links, &mut matches).inspect_err(|_| next.store(turns.len() + 1, Relaxed))?;
            }
            waiting.fetch_add(matches.len() - before, Relaxed);
            step = if matches.len() - before > 256 { 1 } else { 8 };
        }
        Ok(matches)
    };
    let by_thread: Vec<Vec<Match>> = checkers.par_iter_mut().map(work).collect::<Result<_, Error>>()?;
    let mut matches = by_thread.concat();
    matches.sort_by_key(|found| found.document);
    Ok(Checked { turns: next.into_inner().min(turns.len()), matches })
}
