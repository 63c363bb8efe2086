//! The parameters that size and measure a filter.

use crate::model::param::{Kind, Number, Param, Spec, Step, Value};
use crate::sketch::bloom::{Policy, Size};

pub static ENTRIES: Param<Option<u64>> = Param::new(
    "entries",
    "bloom-entries-label",
    Kind::count(0, i64::MAX as u64, Step::Decades),
    "bloom-entries-help",
)
.symbol("n");
pub static FPR: Param<Option<f64>> =
    Param::new("fpr", "bloom-fpr-label", Kind::One(Number::Rate(Step::Decades)), "bloom-fpr-help")
        .symbol("p");
pub static BITS_PER_ENTRY: Param<Option<f64>> = Param::new(
    "bits-per-entry",
    "bloom-bits-per-entry-label",
    Kind::One(Number::Positive(Policy::MAX_BITS_PER_ENTRY, Step::One)),
    "bloom-bits-per-entry-help",
)
.symbol("c");
pub static HASHES: Param<Option<u32>> =
    Param::new("hashes", "bloom-hashes-label", Kind::count(1, 1_000_000, Step::One), "bloom-hashes-help")
        .symbol("k");
pub static MEMORY: Param<Option<Value>> = Param::new(
    "memory",
    "bloom-memory-label",
    Kind::One(Number::ExactBytes(1, Size::MAX_BITS / 8)),
    "bloom-memory-help",
);
pub static BITS: Param<Option<u64>> = Param::new(
    "bits",
    "bloom-bits-label",
    Kind::count(1, i64::MAX as u64, Step::Doubling),
    "bloom-bits-help",
)
.symbol("m");
pub static QUERIES: Param<u64> = Param::new(
    "queries",
    "bloom-queries-label",
    Kind::count(0, 1_000_000_000_000, Step::Decades),
    "bloom-queries-help",
)
.default("1M");
pub static FULL_SIZE: Param<bool> =
    Param::new("full-size", "bloom-full-size-label", Kind::Switch, "bloom-full-size-help").default("no");

/// The fields that are one in both forms.
pub static LINKED: [&Spec; 5] = [&ENTRIES.spec, &FPR.spec, &BITS_PER_ENTRY.spec, &MEMORY.spec, &BITS.spec];
/// The fields of which one fixes the size.
pub static SIZING: [&Spec; 4] = [&FPR.spec, &BITS_PER_ENTRY.spec, &MEMORY.spec, &BITS.spec];
/// The two ways to give the size outright.
pub static WHOLE_SIZE: [&Spec; 2] = [&MEMORY.spec, &BITS.spec];
