//! The parameters of a search for duplicates, and the plan that they make.

use super::theory::in_words;
use crate::dedup::{Family, Plan, PlanError};
use crate::model::param::shared::SEED;
use crate::model::param::{Choice, Invalid, Kind, Number, Param, Settings, Spec, Step, Value, choices};
use crate::panes::common::source::source;
use crate::words::text;

const MOST_HASHES: u64 = Plan::MOST_HASHES as u64;
const WHOLE: Kind = Kind::count(1, MOST_HASHES, Step::One);
const RECALLS: Step = Step::Ladder(&[0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99, 0.995, 0.999, 0.9999]);

choices!(Family { "linear" => Family::Linear, "mixed" => Family::Mixed, "fast" => Family::Fast });

pub static THRESHOLD: Param<f64> = Param::new(
    "threshold",
    "banding-threshold-label",
    Kind::One(Number::Similarity(Step::Parts(20))),
    "banding-threshold-help",
)
.symbol("t")
.default("0.8");
pub static HASHES: Param<usize> =
    Param::new("hashes", "hashes-label", Kind::count(1, MOST_HASHES, Step::Doubling), "banding-hashes-help")
        .symbol("L")
        .default("128");
pub static RECALL: Param<f64> =
    Param::new("recall", "banding-recall", Kind::One(Number::Rate(RECALLS)), "banding-recall-help")
        .default("99%");
pub static BANDS: Param<Option<usize>> =
    Param::new("bands", "column-bands", WHOLE, "banding-bands-help").symbol("b");
pub static ROWS: Param<Option<usize>> =
    Param::new("rows", "column-rows", WHOLE, "banding-rows-help").symbol("r");
pub static FAMILY: Param<Option<Family>> =
    Param::new("family", "banding-family", Kind::Choice(Family::NAMES), "banding-family-help");

pub static ALL: [&Spec; 6] =
    [&THRESHOLD.spec, &BANDS.spec, &ROWS.spec, &HASHES.spec, &RECALL.spec, &FAMILY.spec];

pub fn plan(settings: &Settings) -> Result<Plan, Invalid> {
    source(settings)?;
    let given_hashes = settings.has(&HASHES.spec).then(|| settings.get(&HASHES));
    Plan::builder()
        .threshold(settings.get(&THRESHOLD))
        .recall(settings.get(&RECALL))
        .hashes(given_hashes)
        .bands(settings.get(&BANDS))
        .rows(settings.get(&ROWS))
        .family(settings.get(&FAMILY))
        .seed(settings.get(&SEED))
        .build()
        .map_err(|error| refusal(error, settings))
}

fn refusal(error: PlanError, settings: &Settings) -> Invalid {
    let out_of_range = text!("banding-out-of-range");
    match error {
        PlanError::Threshold(_) => THRESHOLD.invalid(out_of_range),
        PlanError::Recall(_) => RECALL.invalid(out_of_range),
        PlanError::Count(_) => HASHES.invalid(out_of_range),
        PlanError::TooFewHashes { banding, hashes } => {
            let param = if settings.has(&BANDS.spec) { &BANDS } else { &ROWS };
            param.invalid(text!(
                "banding-too-few-hashes",
                banding = in_words(banding),
                needed = banding.hashes(),
                hashes = hashes
            ))
        }
    }
}

/// The settings with the values that the plan chose.
pub fn with_plan(settings: &Settings, plan: &Plan) -> Settings {
    settings
        .clone()
        .with(&BANDS.spec, Value::Count(plan.banding.bands as u64))
        .with(&ROWS.spec, Value::Count(plan.banding.rows as u64))
        .with(&HASHES.spec, Value::Count(plan.hashes as u64))
}

pub fn with_family(settings: Settings, family: Family) -> Settings {
    settings.with(&FAMILY.spec, family.value())
}
