//! The parameters that all panes share: changing one changes it everywhere.

use super::Applies::ToData;
use super::{Auto, Kind, Number, Param, Spec, Step};
use crate::corpus::{Input, Signs, Unit};

pub static SEED: Param<u64> =
    Param::new("seed", "shared-seed", Kind::count(0, i64::MAX as u64, Step::One), "shared-seed-help")
        .default("2026");

pub static BUDGET: Param<u64> =
    Param::new("budget", "shared-budget", Kind::One(Number::Bytes(1 << 10, 1 << 40)), "shared-budget-help")
        .default("2GiB");

pub static DATA: Param<Option<Vec<String>>> =
    Param::new("data", "shared-data", Kind::PATHS, "shared-data-help");

pub static SHINGLE: Param<usize> =
    Param::new("shingle", "shared-shingle", Kind::count(1, 64, Step::One), "shared-shingle-help")
        .default("3")
        .applies(ToData);

pub static UNIT: Param<Unit> =
    Param::choice("unit", "shared-unit", "shared-unit-help").default("word").applies(ToData);

pub static SIGNS: Param<Signs> =
    Param::choice("signs", "shared-signs", "shared-signs-help").default("symbols").applies(ToData);

pub static FIELD: Param<Vec<String>> =
    Param::new("field", "shared-field", Kind::Texts("NAME"), "shared-field-help")
        .default("text")
        .applies(ToData);

pub static ID_FIELD: Param<Option<String>> =
    Param::new("id-field", "shared-id-field", Kind::Text("NAME"), "shared-id-field-help").applies(ToData);

pub static INPUT: Param<Auto<Input>> =
    Param::choice("input", "shared-input", "shared-input-help").default("auto").applies(ToData);

pub static HEADER: Param<Auto<bool>> =
    Param::choice("header", "shared-header", "shared-header-help").default("auto").applies(ToData);

pub static DELIMITER: Param<Option<String>> =
    Param::new("delimiter", "shared-delimiter", Kind::Text("C"), "shared-delimiter-help").applies(ToData);

pub static QUOTING: Param<Auto<bool>> =
    Param::choice("quoting", "shared-quoting", "shared-quoting-help").default("auto").applies(ToData);

pub static SKIP_BAD: Param<bool> =
    Param::new("skip-bad", "shared-skip-bad", Kind::Switch, "shared-skip-bad-help")
        .default("no")
        .applies(ToData);

pub static ENCODING: Param<String> =
    Param::new("encoding", "shared-encoding", Kind::Text("NAME"), "shared-encoding-help")
        .default("utf-8")
        .applies(ToData);

pub static LIMIT: Param<Option<u64>> =
    Param::new("limit", "shared-limit", Kind::count(1, 4_000_000_000, Step::Decades), "shared-limit-help")
        .applies(ToData);

/// The data, and how it becomes sets.
pub static SHINGLING: [&Spec; 4] = [&DATA.spec, &SHINGLE.spec, &UNIT.spec, &SIGNS.spec];

/// How the data is read. These are seldom needed, so the form lists them last.
pub static READING: [&Spec; 9] = [
    &FIELD.spec,
    &ID_FIELD.spec,
    &INPUT.spec,
    &HEADER.spec,
    &DELIMITER.spec,
    &QUOTING.spec,
    &ENCODING.spec,
    &SKIP_BAD.spec,
    &LIMIT.spec,
];

pub fn all() -> impl Iterator<Item = &'static Spec> {
    [&SEED.spec, &BUDGET.spec].into_iter().chain(SHINGLING).chain(READING)
}

pub fn contains(spec: &Spec) -> bool {
    all().any(|shared| shared == spec)
}
