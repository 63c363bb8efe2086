//! The tables that the command prints.

use crate::dedup::{Cluster, Goal, Measure};
use crate::model::outcome::{Cell, Column, Format, Schema, row};
use crate::words::Key;

const A: Column = Column::users("a", "banding-column-a");
const B: Column = Column::users("b", "banding-column-b");
const ID: Column = Column::users("id", "duplicates-drop");
const KEPT: Column = Column::users("kept", "duplicates-kept");
const JACCARD: Column = Column::given("jaccard", "banding-column-exact-j", Format::Fixed(4));
const CONTAINMENT: Column = Column::given("containment", "duplicates-containment", Format::Fixed(4));

static PAIRS: Schema =
    Schema { name: "pairs", title: Key::new("duplicates-pairs"), columns: &[A, B, JACCARD] };
static CONTAINED_PAIRS: Schema = Schema { columns: &[A, B, JACCARD, CONTAINMENT], ..PAIRS };
static DROP: Schema =
    Schema { name: "drop", title: Key::new("duplicates-drop"), columns: &[ID, KEPT, JACCARD] };
static CONTAINED_DROP: Schema = Schema { columns: &[ID, KEPT, JACCARD, CONTAINMENT], ..DROP };
const SIZE: Column = Column::measured("size", "duplicates-size", Format::Count);
const LOWEST: Column = Column::given("lowest_jaccard", "duplicates-lowest", Format::Fixed(4));
const LOWEST_CONTAINMENT: Column =
    Column::given("lowest_containment", "duplicates-lowest-containment", Format::Fixed(4));

pub static CLUSTERS: Schema =
    Schema { name: "clusters", title: Key::new("duplicates-clusters"), columns: &[KEPT, SIZE, LOWEST] };
static CONTAINED_CLUSTERS: Schema = Schema { columns: &[KEPT, SIZE, LOWEST, LOWEST_CONTAINMENT], ..CLUSTERS };

pub fn cluster_row(kept: String, cluster: &Cluster, measure: Measure) -> Vec<Cell> {
    let mut row = row![kept, cluster.size, cluster.lowest_jaccard];
    if measure == Measure::Containment {
        row.push(cluster.lowest_containment.into());
    }
    row
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Pairs,
    Drop,
    Clusters,
}

impl Wanted {
    pub const ALL: [Self; 3] = [Self::Pairs, Self::Drop, Self::Clusters];

    pub fn name(self) -> &'static str {
        self.schema(Measure::Jaccard).name
    }

    pub(super) fn goal(self) -> Goal {
        if self == Self::Pairs { Goal::Pairs } else { Goal::Drops }
    }

    pub fn schema(self, measure: Measure) -> &'static Schema {
        match (self, measure) {
            (Self::Pairs, Measure::Jaccard) => &PAIRS,
            (Self::Pairs, Measure::Containment) => &CONTAINED_PAIRS,
            (Self::Drop, Measure::Jaccard) => &DROP,
            (Self::Drop, Measure::Containment) => &CONTAINED_DROP,
            (Self::Clusters, Measure::Jaccard) => &CLUSTERS,
            (Self::Clusters, Measure::Containment) => &CONTAINED_CLUSTERS,
        }
    }
}
