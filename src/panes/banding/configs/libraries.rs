//! Python libraries that find candidates, which our code then checks exactly.

use super::config::Config;
use super::template::{fill, shingles};
use crate::corpus::SetRule;
use crate::dedup::Plan;
use crate::sketch::banding::Banding;
use crate::words::Key;

const DATASKETCH: &str = include_str!("../../../../assets/configs/with_datasketch.py");
const RENSA: &str = include_str!("../../../../assets/configs/with_rensa.py");
const GAOYA: &str = include_str!("../../../../assets/configs/with_gaoya.py");
const EXACT_CHECK: &str = include_str!("../../../../assets/configs/exact_check.py");

const READY: Key = Key::new("banding-note-ready");

pub fn datasketch(plan: &Plan, rule: SetRule) -> Config {
    let banding = Banding { bands: plan.banding.bands.max(2), ..plan.banding };
    let note = if banding == plan.banding { READY } else { Key::new("banding-note-two-bands") };
    Config::code("datasketch", banding, snippet(DATASKETCH, banding, plan.threshold, rule), note)
}

pub fn rensa(plan: &Plan, rule: SetRule) -> Config {
    Config::code("rensa", plan.banding, snippet(RENSA, plan.banding, plan.threshold, rule), READY)
}

pub fn gaoya(plan: &Plan, rule: SetRule) -> Config {
    Config::code("gaoya", plan.banding, snippet(GAOYA, plan.banding, plan.threshold, rule), READY)
}

/// A library returns only candidates, and what the pane measured holds only for the same sets.
fn snippet(library: &str, banding: Banding, threshold: f64, rule: SetRule) -> String {
    let candidates =
        fill(library, &[("BANDS", &banding.bands), ("ROWS", &banding.rows), ("HASHES", &banding.hashes())]);
    let check = fill(EXACT_CHECK, &[("THRESHOLD", &format!("{threshold:?}"))]);
    format!("{candidates}\n\n\n{}\n\n\n{check}", shingles(rule))
}
