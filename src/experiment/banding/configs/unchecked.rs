//! Tools that take every candidate for a duplicate.

use super::Config;
use crate::corpus::{SetRule, Shingling, Unit};
use crate::experiment::banding::plan::Plan;
use crate::sketch::banding::Banding;

pub fn configs(plan: &Plan, rule: SetRule) -> Vec<Config> {
    vec![datatrove(plan, rule.shingling)]
}

fn datatrove(plan: &Plan, Shingling { width, unit }: Shingling) -> Config {
    let Banding { bands, rows } = plan.banding;
    let code = format!(
        "from datatrove.pipeline.dedup.minhash import MinhashConfig\n\
         from datatrove.utils.text import TextNormConfig\n\
         config = MinhashConfig(\n    \
             n_grams={width}, num_buckets={bands}, hashes_per_bucket={rows},\n    \
             norm_config=TextNormConfig(norm_numbers=False))"
    );
    let note = if unit == Unit::Word {
        "has no threshold: every candidate counts as a duplicate"
    } else {
        "shingles words only, so its sets are not these"
    };
    Config::code("datatrove", plan.banding, code, note)
}
