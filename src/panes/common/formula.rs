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

/// Within 2σ of J, where about 95% of the estimates fall.
pub fn likely_estimates(jaccard: f64, hashes: usize) -> (f64, f64) {
    let reach = 2.0 * theory_std(jaccard, hashes);
    ((jaccard - reach).max(0.0), (jaccard + reach).min(1.0))
}
