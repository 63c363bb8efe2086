//! What is known of each kind, in theory and by measurement, and the table of it.

use rayon::prelude::*;

use crate::model::outcome::{Cell, Column, Format, Schema, View, row};
use crate::panes::common::mistakes::Mistakes;
use crate::sketch::bloom::Layout;
use crate::sketch::filter::{Design, DesignError, Kind};
use crate::sketch::stats::Z95;
use crate::words::{Key, Text, text};

pub static KINDS: Schema = Schema {
    name: "kinds",
    title: Key::new("filters-kinds"),
    columns: &[
        Column::given("kind", "filters-column-kind", Format::Text),
        Column::given("bits_per_entry", "filters-column-bits", Format::Fixed(2)).compared(),
        Column::given("bytes", "filters-column-memory", Format::Count).minor(),
        Column::measured("fpr", "column-rate", Format::Rate).compared(),
        Column::measured("low", "bloom-column-low", Format::Rate).minor(),
        Column::measured("high", "bloom-column-high", Format::Rate).minor().ending_range(),
        Column::theory("predicted_fpr", "column-rate", Format::Rate),
        Column::measured("false_negatives", "bloom-column-false-negatives", Format::Count).minor(),
        Column::measured("build_ns", "filters-column-build", Format::Nanoseconds).minor(),
        Column::measured("query_ns", "bloom-column-query", Format::Nanoseconds),
        Column::given("inserts", "filters-column-inserts", Format::Text),
        Column::given("deletes", "filters-column-deletes", Format::Text),
    ],
};

pub static SIZES: View = View::new("sizes", "filters-view-sizes", &KINDS);
pub static BITS: View = View::new("bits", "filters-view-bits", &KINDS);
pub static SPEED: View = View::new("speed", "bloom-view-speed", &KINDS);
pub static RATES: View = View::new("measured", "bloom-measured", &KINDS);

pub const CLASSIC: Kind = Kind::Bloom(Layout::Classic);

/// What every kind is sized for.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    Rate(f64),
    Bits(u64),
}

/// The case, and each kind in it.
#[derive(Clone, Debug)]
pub struct Contest {
    pub entries: u64,
    pub goal: Goal,
    pub entrants: Vec<Entrant>,
    /// The kinds that cannot meet the goal.
    pub unsuited: Vec<(Kind, DesignError)>,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub design: Design,
    pub predicted: f64,
    /// `None` until it has been tried.
    pub measured: Option<Result<Measured, Unbuilt>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Measured {
    /// Those of the filters that were built, which may be fewer than planned.
    pub entries: u64,
    pub mistakes: Mistakes,
    pub false_negatives: u64,
    /// For each key. There is none without keys.
    pub build_ns: Option<f64>,
    pub query_ns: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unbuilt {
    /// With the bytes that it would take.
    OverBudget(u64),
    TooLarge,
    NoPlace,
}

pub fn name(kind: Kind) -> Text {
    match kind {
        Kind::Bloom(Layout::Classic) => text!("bloom-layout-classic"),
        Kind::Bloom(Layout::Blocked) => text!("bloom-layout-blocked"),
        Kind::Bloom(Layout::SplitBlock) => text!("bloom-layout-split-block"),
        Kind::Counting => text!("filters-counting"),
        Kind::Cuckoo => text!("filters-cuckoo"),
        Kind::Fuse => text!("filters-fuse"),
        Kind::Ribbon => text!("filters-ribbon"),
    }
}

impl Contest {
    pub fn new(entries: u64, goal: Goal) -> Self {
        // The exact rate of a small Bloom filter takes several milliseconds, and sizing one needs a few.
        let enter = |kind| {
            let design = match goal {
                Goal::Rate(fpr) => Design::for_fpr(kind, entries, fpr),
                Goal::Bits(bits) => Design::for_bits(kind, entries, bits),
            };
            let design = design.map_err(|error| (kind, error))?;
            Ok(Entrant { design, predicted: design.predicted_fpr(), measured: None })
        };
        let mut contest = Self { entries, goal, entrants: Vec::new(), unsuited: Vec::new() };
        for entered in Kind::ALL.into_par_iter().map(enter).collect::<Vec<_>>() {
            match entered {
                Ok(entrant) => contest.entrants.push(entrant),
                Err(unsuited) => contest.unsuited.push(unsuited),
            }
        }
        contest
    }

    pub fn entrant(&self, kind: Kind) -> Option<&Entrant> {
        self.entrants.iter().find(|entrant| entrant.design.kind() == kind)
    }

    pub fn measured(&self) -> impl Iterator<Item = (&Entrant, &Measured)> {
        self.entrants.iter().filter_map(|entrant| Some((entrant, entrant.measured()?)))
    }

    pub fn row(&self, kind: Kind) -> Vec<Cell> {
        let entrant = self.entrant(kind);
        let measured = entrant.and_then(Entrant::measured);
        let interval = measured.map(|measured| measured.mistakes.interval(Z95));
        let predicted = entrant.map(|entrant| match entrant.predicted {
            0.0 if self.entries > 0 => Cell::Underflow,
            rate => Cell::Real(rate),
        });
        row![
            name(kind),
            entrant.map(Entrant::bits_per_entry),
            entrant.map(|entrant| entrant.design.bytes()),
            measured.map(|measured| measured.mistakes.rate()),
            interval.map(|(low, _)| low),
            interval.map(|(_, high)| high),
            predicted,
            measured.map(|measured| measured.false_negatives),
            measured.and_then(|measured| measured.build_ns),
            measured.map(|measured| measured.query_ns),
            kind.takes_inserts(),
            kind.takes_deletes()
        ]
    }
}

impl Entrant {
    pub fn name(&self) -> Text {
        name(self.design.kind())
    }

    pub fn measured(&self) -> Option<&Measured> {
        self.measured.as_ref()?.as_ref().ok()
    }

    pub fn bits_per_entry(&self) -> f64 {
        self.design.bits() as f64 / self.design.entries() as f64
    }
}
