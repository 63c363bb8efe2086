//! What theory says of a plan before anything is measured, in words.

use crate::dedup::Plan;
use crate::sketch::banding::Banding;
use crate::words::{Text, show, text};

/// Always in words, because "13×60" is read both ways.
pub fn in_words(banding: Banding) -> Text {
    text!("bands-of-rows", bands = banding.bands, rows = banding.rows)
}

pub fn threshold(plan: &Plan) -> String {
    show::brief(plan.threshold, 4)
}

/// How seldom a pair on the threshold is missed, if the plan meets the wanted recall.
pub fn misses(plan: &Plan) -> Option<Text> {
    let one_in = (1.0 - plan.probability()).recip();
    if !plan.meets_recall() || !(2.0..1e12).contains(&one_in) {
        return None;
    }
    Some(text!(
        "banding-misses",
        chance = show::percent(plan.probability()),
        threshold = threshold(plan),
        pairs = show::rough_count(one_in)
    ))
}

/// A warning with its remedy, if the plan falls short of the wanted recall.
pub fn shortfall(plan: &Plan) -> Option<Text> {
    if plan.meets_recall() {
        return None;
    }
    let bands = Banding::bands_needed(plan.banding.rows, plan.threshold, plan.recall);
    let hashes = bands * plan.banding.rows as f64;
    let banding = in_words(plan.banding);
    let chance = show::percent(plan.probability());
    let recall = show::brief_rate(plan.recall);
    Some(if hashes <= 1e9 {
        text!(
            "banding-needs-bands",
            banding = banding,
            threshold = threshold(plan),
            chance = chance,
            recall = recall,
            bands = bands as u64,
            hashes = hashes as u64
        )
    } else {
        text!(
            "banding-needs-fewer-rows",
            banding = banding,
            threshold = threshold(plan),
            chance = chance,
            recall = recall
        )
    })
}
