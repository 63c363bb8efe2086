//! The pane's tables and views.

use crate::model::outcome::{Column, Format, Schema, View};
use crate::model::param::shared::{SHINGLE, UNIT};
use crate::panes::common::plan;
pub use crate::panes::duplicates::tables::CLUSTERS;
use crate::words::Key;

const THRESHOLD: Column =
    Column::given("threshold", "banding-threshold-label", Format::Fixed(2)).setting(&plan::THRESHOLD.spec);
pub const JACCARD: Column = Column::given("jaccard", "banding-column-exact-j", Format::Fixed(4));
pub const CONTAINMENT: Column =
    Column::given("containment", "duplicates-containment", Format::Fixed(4)).minor();
pub const MARK: Column = Column::given("mark", "clusters-mark", Format::Text);
const PRECISION: Column = Column::measured("precision", "clusters-precision", Format::Percent);
const RECALL: Column = Column::measured("recall", "banding-recall", Format::Percent);
const F1: Column = Column::measured("f1", "clusters-f1", Format::Fixed(3));
const SAMPLED: Column = Column::given("sampled", "banding-column-sampled", Format::Text).minor();

pub static REMOVED: Schema = Schema {
    name: "removed",
    title: Key::new("clusters-removed"),
    columns: &[
        THRESHOLD,
        Column::measured("removed", "clusters-removed", Format::Count).compared(),
        Column::measured("share", "clusters-share", Format::Percent).compared(),
        Column::measured("at_most", "clusters-at-most", Format::Percent).minor(),
    ],
};

pub static MEMBERS: Schema = Schema {
    name: "members",
    title: Key::new("clusters-members"),
    columns: &[
        Column::users("kept", "duplicates-kept"),
        Column::measured("size", "duplicates-size", Format::Count),
        Column::users("id", "duplicates-drop"),
        JACCARD,
        CONTAINMENT,
    ],
};

pub static PAIRS: Schema = Schema {
    name: "pairs",
    title: Key::new("clusters-pairs"),
    columns: &[
        Column::users("a", "banding-column-a"),
        Column::users("b", "banding-column-b"),
        JACCARD,
        CONTAINMENT,
        Column::given("matches", "clusters-matches", Format::Text),
        MARK,
    ],
};

pub static QUALITY: Schema = Schema {
    name: "quality",
    title: Key::new("clusters-quality"),
    columns: &[THRESHOLD, PRECISION, RECALL, F1, SAMPLED],
};

pub static SWEEP: Schema = Schema {
    name: "sweep",
    title: Key::new("clusters-sweep"),
    columns: &[
        Column::given("unit", "shared-unit", Format::Text).setting(&UNIT.spec),
        Column::given("shingle", "shared-shingle", Format::Count).setting(&SHINGLE.spec),
        THRESHOLD,
        PRECISION,
        RECALL,
        F1,
        SAMPLED,
    ],
};

pub static REMOVED_VIEW: View = View::new("removed", "clusters-removed", &REMOVED);
pub static CLUSTERS_VIEW: View = View::new("clusters", "duplicates-clusters", &MEMBERS);
pub static PAIRS_VIEW: View = View::new("pairs", "duplicates-pairs", &PAIRS);
pub static QUALITY_VIEW: View = View::new("quality", "clusters-quality", &SWEEP);
