//! The pane's tables and views.

use crate::model::outcome::{Column, Format, Schema, View};
use crate::panes::common::plan;
use crate::words::Key;

const BANDS: Column = Column::given("bands", "column-bands", Format::Count);
const ROWS: Column = Column::given("rows", "column-rows", Format::Count);
const PROBABILITY: Column = Column::theory("probability", "banding-column-probability", Format::Percent);
const CANDIDATES: Column = Column::measured("candidates", "column-candidates", Format::Count);
const RECALL: Column = Column::measured("recall", "banding-recall", Format::Percent);
const SAMPLED: Column = Column::given("sampled", "banding-column-sampled", Format::Text).minor();
const FALSE_SHARE: Column = Column::measured("false_share", "banding-column-wasted", Format::Percent);
const INDEX: Column = Column::theory("index_bytes", "banding-column-index", Format::Bytes).minor();

pub static CHOICE: Schema = Schema {
    name: "choice",
    title: Key::new("banding-title-choice"),
    columns: &[
        BANDS,
        ROWS,
        PROBABILITY,
        CANDIDATES.compared(),
        Column::given("true_pairs", "banding-column-true-pairs", Format::Count),
        Column::measured("found", "banding-column-found", Format::Count),
        RECALL.compared(),
        SAMPLED,
        FALSE_SHARE,
        INDEX,
        Column::measured("recall_low", "banding-column-low", Format::Percent).minor(),
        Column::measured("recall_high", "banding-column-to", Format::Percent).minor().ending_range(),
    ],
};

pub static CURVE: Schema = Schema {
    name: "curve",
    title: Key::new("banding-title-curve"),
    columns: &[
        Column::given("from", "banding-column-from", Format::Fixed(2)),
        Column::given("to", "banding-column-to", Format::Fixed(2)),
        Column::measured("pairs", "column-pairs", Format::Count),
        Column::measured("similarity", "banding-column-mean-j", Format::Fixed(3)),
        Column::measured("found", "banding-column-found", Format::Percent),
        Column::theory("probability", "banding-column-found", Format::Percent),
        SAMPLED,
        Column::measured("pairs_low", "banding-column-low", Format::Count).minor(),
        Column::measured("pairs_high", "banding-column-to", Format::Count).minor().ending_range(),
    ],
};

pub static ALTERNATIVES: Schema = Schema {
    name: "alternatives",
    title: Key::new("banding-title-alternatives"),
    columns: &[
        BANDS.setting(&plan::BANDS.spec),
        ROWS.setting(&plan::ROWS.spec),
        PROBABILITY,
        RECALL,
        CANDIDATES,
        FALSE_SHARE,
        INDEX,
        SAMPLED,
        Column::given("note", "banding-column-choice", Format::Text),
    ],
};

const PAIR_COLUMNS: &[Column] = &[
    Column::users("a", "banding-column-a"),
    Column::users("b", "banding-column-b"),
    Column::given("jaccard", "banding-column-exact-j", Format::Fixed(4)),
    Column::theory("probability", "banding-column-found", Format::Percent),
    Column::given("copies", "banding-column-copies", Format::Count).minor(),
];

pub static MISSED: Schema =
    Schema { name: "missed", title: Key::new("banding-title-missed"), columns: PAIR_COLUMNS };
pub static FALSE: Schema = Schema {
    name: "false_candidates",
    title: Key::new("banding-title-false-candidates"),
    columns: PAIR_COLUMNS,
};

pub static S_CURVE: View = View::new("curve", "banding-title-curve", &CHOICE);
pub static SIMILARITIES: View = View::new("similarities", "banding-title-similarities", &CURVE);
pub static TRADE_OFF: View = View::new("alternatives", "banding-title-alternatives", &ALTERNATIVES);
pub static MISSED_VIEW: View = View::new("missed", "banding-title-missed", &MISSED);
pub static FALSE_VIEW: View = View::new("false", "banding-title-false", &FALSE);
