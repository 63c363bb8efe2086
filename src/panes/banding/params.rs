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
