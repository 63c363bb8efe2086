//! The formula that several explanations share.

use crate::model::outcome::Paragraph;
use crate::sketch::minhash::theory_std;

/// The error of an estimate, with these numbers put in.
pub fn standard_deviation(jaccard: f64, hashes: usize, decimals: usize) -> Paragraph {
    Paragraph::Formula(vec![
        "σ".into(),
        "√(J(1−J)/L)".into(),
        format!("√({jaccard:.3}·{:.3}/{hashes})", 1.0 - jaccard).into(),
        format!("{:.decimals$}", theory_std(jaccard, hashes)).into(),
    ])
}
