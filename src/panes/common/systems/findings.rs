//! Which systems miss the rate, and why.

use super::built::Built;
use super::system::System;
use crate::model::outcome::Finding;
use crate::panes::common::policy::plan::Plan;
use crate::sketch::bloom::systems::Allocation;
use crate::words::{Text, show, text};

pub fn comparison(plan: &Plan, built: &[&Built], fpr: f64, least_bytes: f64) -> Option<Finding> {
    let worst = built.iter().max_by(|a, b| a.fpr.total_cmp(&b.fpr))?;
    let asked = show::brief_rate(fpr);
    let rate = show::rate(worst.fpr);
    let sentences = if plan.given_bits.is_some() {
        let verdict = if worst.misses(fpr) {
            text!("bloom-fitted-misses", asked = asked, system = worst.name(), rate = rate)
        } else {
            text!("bloom-fitted-meets", asked = asked, rate = rate)
        };
        [text!("bloom-each-fits", memory = plan.memory()), verdict]
    } else {
        let verdict = if worst.misses(fpr) {
            text!("bloom-called-misses", asked = asked, system = worst.name(), rate = rate)
        } else {
            text!("bloom-called-meets", asked = asked, rate = rate)
        };
        let largest = built.iter().max_by_key(|one| one.filters.bytes())?;
        let memory = show::binary_bytes(largest.filters.bytes() as f64);
        let least = show::binary_bytes(least_bytes);
        [verdict, text!("bloom-takes-most", system = largest.name(), memory = memory, least = least)]
    };
    let text = Text::sentences(sentences);
    Some(if worst.misses(fpr) { Finding::warns(text) } else { Finding::informs(text) })
}

/// Names the systems that miss the rate because of how they hash, which more bits hardly mend.
pub fn hashing_floors(built: &[&Built], fpr: f64) -> Option<Finding> {
    let has_floor = |one: &&Built| one.misses(fpr) && one.fpr > 1.2 * one.filters.mean(Allocation::ideal_fpr);
    let with_cause = |one: &Built| match one.call.system {
        System::Guava | System::RedisBloom | System::Cassandra | System::Brin | System::Spark => {
            text!("bloom-floor-doubled", system = one.name())
        }
        System::RocksDb | System::RocksDbRibbon | System::Parquet => {
            text!("bloom-floor-in-block", system = one.name())
        }
        System::Fastbloom | System::ClickHouse | System::BitsAndBlooms | System::RedisCuckoo => {
            text!("bloom-floor-64-bits", system = one.name())
        }
    };
    let systems: Vec<Text> = built.iter().copied().filter(has_floor).map(with_cause).collect();
    if systems.is_empty() {
        return None;
    }
    Some(Finding::warns(text!("bloom-hashing-floor", systems = Text::and(systems))))
}

/// A key is looked for in every part, so the parts' mistakes add up.
pub fn parts(built: &[&Built]) -> Option<Finding> {
    let mut systems = Vec::new();
    for one in built.iter().filter(|one| one.filters.count() > 1) {
        systems.push(text!(
            "systems-passes",
            passed = show::brief(one.fpr * one.filters.count() as f64, 3),
            filters = one.filters.count(),
            system = one.name()
        ));
    }
    if systems.is_empty() {
        return None;
    }
    Some(Finding::informs(text!("systems-parts", systems = Text::and(systems))))
}
