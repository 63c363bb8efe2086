//! The bandings to choose from, and the one that theory picks without seeing a corpus.

use super::trial::{HASHES, TOLERANCE};
use crate::sketch::banding::Banding;

/// From loose to strict. More hashes make a steeper curve, so most rungs use them all.
pub fn rungs() -> Vec<Banding> {
    let mut rungs = Vec::new();
    let mut rows = 1;
    while rows < HASHES {
        let full = Banding::filling(HASHES, rows);
        rungs.push(full);
        // Among few rows, one more is a long step.
        if rows <= 8 {
            rungs.push(Banding { bands: full.bands * 2 / 3, rows });
        }
        rows += (rows / 16).max(1);
    }
    rungs.push(Banding::filling(HASHES, HASHES));
    rungs
}

/// The loosest banding that is safe if all similarities are equally common.
pub fn safe_in_theory(rungs: &[Banding], threshold: f64) -> usize {
    let is_safe = |&banding: &Banding| area(banding, threshold) <= TOLERANCE * area(banding, 1.0);
    rungs.iter().position(is_safe).unwrap_or(rungs.len() - 1)
}

/// The area under the S-curve from 0 to `end`, by the midpoint rule.
fn area(banding: Banding, end: f64) -> f64 {
    const STEPS: u32 = 1000;
    let width = end / f64::from(STEPS);
    (0..STEPS).map(|step| width * banding.probability((f64::from(step) + 0.5) * width)).sum()
}
