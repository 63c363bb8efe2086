//! The parameters that Banding has beside those of a plan.

use crate::model::param::{Kind, Param, Step};

pub static SAMPLE: Param<Option<usize>> = Param::new(
    "sample",
    "banding-sample-label",
    Kind::count(1, 4_000_000_000, Step::Decades),
    "banding-sample-help",
);
pub static LIST: Param<usize> =
    Param::new("list", "banding-list-label", Kind::count(0, 1_000_000, Step::Decades), "banding-list-help")
        .default("1000");
pub static SCALE: Param<Option<u64>> = Param::new(
    "scale",
    "banding-scale-label",
    Kind::count(2, 1_000_000_000_000, Step::Decades),
    "banding-scale-help",
);
