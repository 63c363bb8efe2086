//! Bands and rows for a pipeline that checks no candidate: it joins the candidates transitively,
//! and keeps the first document of each group.
//!
//! There a false candidate costs a document, so bands that are chosen for recall remove far too
//! much. The search starts from what theory allows, and simulates its way from there.

mod ladder;
mod pipeline;
mod signatures;
#[cfg(test)]
mod tests;
mod trial;
mod verifier;

use self::pipeline::Pipeline;
pub use self::trial::{HASHES, Input, TOLERANCE, Trial};

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// It is not safe only if no banding is.
    pub chosen: Trial,
    /// All that were simulated, from loose to strict.
    pub tried: Vec<Trial>,
    pub runs: usize,
}

/// The memory that so many runs take.
fn bytes(sets: usize, threshold: f64, runs: usize) -> u64 {
    // Each run has its signatures, a forest, and the keys of a few bands.
    let run = signatures::BYTES + 160;
    let links = 4 * verifier::banding(threshold).bands;
    (sets * (runs * run + links + 128)) as u64
}

/// The runs to make within `budget` bytes, if one fits. A small corpus varies most from run to
/// run, and can afford the most.
pub fn runs(sets: &[&[u64]], threshold: f64, budget: u64) -> Option<usize> {
    const WORK: usize = 20_000_000;
    let work: usize = sets.iter().map(|set| set.len() + 100).sum();
    let wanted = (WORK / work.max(1)).clamp(2, 16);
    (1..=wanted).rev().find(|&runs| bytes(sets.len(), threshold, runs) <= budget)
}

/// The safe banding that leaves the fewest duplicates. It stops as soon as `go_on` fails.
pub fn choose<E: Send>(
    input: Input,
    runs: usize,
    go_on: &(impl Fn() -> Result<(), E> + Sync),
) -> Result<Choice, E> {
    let pipeline = Pipeline::new(input, runs, go_on)?;
    let ladder = ladder::rungs();
    let mut trials: Vec<Option<Trial>> = vec![None; ladder.len()];
    let mut try_rung = |rung: usize| match trials[rung] {
        Some(trial) => Ok(trial),
        None => pipeline.trial(ladder[rung], go_on).inspect(|&trial| trials[rung] = Some(trial)),
    };

    let start = ladder::safe_in_theory(&ladder, input.threshold);
    let mut best = start;
    let mut chosen = try_rung(start)?;
    while !chosen.is_safe() && best + 1 < ladder.len() {
        best += 1;
        chosen = try_rung(best)?;
    }
    if best == start {
        for rung in (0..start).rev() {
            let looser = try_rung(rung)?;
            if chosen.left == 0.0 || !looser.is_proven() {
                break;
            }
            if looser.left < chosen.left {
                best = rung;
                chosen = looser;
            }
        }
    }
    // These show what was weighed against what.
    for rung in [best.saturating_sub(8), best.saturating_sub(4), (best + 3).min(ladder.len() - 1)] {
        try_rung(rung)?;
    }
    Ok(Choice { chosen, tried: trials.into_iter().flatten().collect(), runs })
}
