//! A banding's measurements as tables and figures.

use std::sync::Arc;

use foldhash::HashMap;

use super::groups::Groups;
use super::plan::Plan;
use super::strata::{self, Stratum};
use super::survey::{Pair, Survey};
use super::tally::{Candidates, Tally};
use super::unchecked::{self, Simulation};
use super::{charts, configs};
use crate::corpus::Corpus;
use crate::model::outcome::{Cell, Column, Comparison, Figure, Format, Outcome, Schema, Table, View, row};
use crate::model::param::Settings;
use crate::panes::common::family::Signatures;
use crate::sketch::banding::Banding;
use crate::words::{Key, show};

const BANDS: Column = Column::given("bands", "bands", Format::Count);
const ROWS: Column = Column::given("rows", "rows", Format::Count);
const PROBABILITY: Column = Column::theory("probability", "P(t)", Format::Percent);
const CANDIDATES: Column = Column::measured("candidates", "candidates", Format::Count);
const RECALL: Column = Column::measured("recall", "recall", Format::Percent);
const SAMPLED: Column = Column::given("sampled", "sampled", Format::Text).minor();
const FALSE_SHARE: Column = Column::measured("false_share", "wasted", Format::Percent);
const INDEX: Column = Column::theory("index_bytes", "index", Format::Bytes).minor();

pub static CHOICE: Schema = Schema {
    name: "choice",
    title: Key::new("choice"),
    columns: &[
        BANDS,
        ROWS,
        PROBABILITY,
        CANDIDATES,
        Column::given("true_pairs", "true pairs", Format::Count),
        Column::measured("found", "found", Format::Count),
        RECALL,
        SAMPLED,
        FALSE_SHARE,
        INDEX,
        Column::measured("recall_low", "95% from", Format::Percent).minor(),
        Column::measured("recall_high", "to", Format::Percent).minor(),
    ],
};

pub static CURVE: Schema = Schema {
    name: "curve",
    title: Key::new("curve"),
    columns: &[
        Column::given("from", "J from", Format::Fixed(2)),
        Column::given("to", "to", Format::Fixed(2)),
        Column::measured("pairs", "pairs", Format::Count),
        Column::measured("similarity", "mean J", Format::Fixed(3)),
        Column::measured("found", "found", Format::Percent),
        Column::theory("probability", "found", Format::Percent),
        SAMPLED,
        Column::measured("pairs_low", "95% from", Format::Count).minor(),
        Column::measured("pairs_high", "to", Format::Count).minor(),
    ],
};

pub static ALTERNATIVES: Schema = Schema {
    name: "alternatives",
    title: Key::new("alternatives"),
    columns: &[
        BANDS.setting(&super::plan::BANDS.spec),
        ROWS.setting(&super::plan::ROWS.spec),
        PROBABILITY,
        RECALL,
        CANDIDATES,
        FALSE_SHARE,
        INDEX,
        SAMPLED,
        Column::given("note", "choice", Format::Text),
    ],
};

const PAIR: &[Column] = &[
    Column::users("a", "a"),
    Column::users("b", "b"),
    Column::given("jaccard", "exact J", Format::Fixed(4)),
    Column::theory("probability", "found", Format::Percent),
    Column::given("copies", "copies", Format::Count).minor(),
];

pub static MISSED: Schema = Schema { name: "missed", title: Key::new("missed"), columns: PAIR };
pub static FALSE: Schema =
    Schema { name: "false_candidates", title: Key::new("false candidates"), columns: PAIR };

pub static S_CURVE: View = View::new("curve", "curve", &CHOICE);
pub static SIMILARITIES: View = View::new("similarities", "similarities", &CURVE);
pub static TRADE_OFF: View = View::new("alternatives", "alternatives", &ALTERNATIVES);
pub static MISSED_VIEW: View = View::new("missed", "missed", &MISSED);
pub static FALSE_VIEW: View = View::new("false", "false", &FALSE);

pub struct Report<'a> {
    pub plan: &'a Plan,
    pub settings: &'a Settings,
    pub corpus: &'a Arc<Corpus>,
    pub groups: &'a Groups,
    pub survey: &'a Survey,
    /// The pairs just under the threshold, once they are counted.
    pub near: Option<&'a Survey>,
    pub signatures: &'a Signatures,
    pub tally: &'a Tally<'a>,
    pub candidates: &'a HashMap<Banding, Candidates>,
    pub simulation: Option<&'a Simulation>,
}

pub struct Alternative {
    pub banding: Banding,
    pub found: f64,
    pub recall: f64,
    pub candidates: Option<Candidates>,
    pub note: String,
}

/// The share of the candidates that are not true pairs.
fn false_share(candidates: f64, found: f64) -> f64 {
    (1.0 - found / candidates).clamp(0.0, 1.0)
}

impl Report<'_> {
    pub fn outcome(&self) -> Outcome {
        let (strata, alternatives) = (strata::all(self), self.alternatives());
        let (true_pairs, found) = self.true_and_found();
        let mut outcome = Outcome {
            tables: vec![self.choice_table(), curve_table(&strata), self.alternatives_table(&alternatives)],
            findings: self.findings(&strata, &alternatives),
            explanation: self.explanation(),
            headline: format!(
                "{} find {}",
                self.plan.banding,
                if true_pairs > 0.0 { show::percent(found / true_pairs) } else { "no pair".to_owned() }
            )
            .into(),
            ..Outcome::default()
        };
        outcome.add_figure(&S_CURVE, charts::s_curve(self.plan, &strata));
        outcome.add_figure(&SIMILARITIES, charts::histogram(self.plan, &strata));
        outcome.add_figure(&TRADE_OFF, charts::trade_off(self.plan, &alternatives));
        self.add_pairs(
            &mut outcome,
            &MISSED_VIEW,
            &self.tally.missed,
            Key::new("banding-missed-pair"),
            "No true pair was missed.",
        );
        self.add_pairs(
            &mut outcome,
            &FALSE_VIEW,
            &self.tally.false_candidates,
            Key::new("banding-false-candidate"),
            "No candidate was false.",
        );
        configs::add(self.plan, self.settings, self.corpus, self.simulation, &mut outcome);
        unchecked::add(self.simulation, &mut outcome);
        outcome
    }

    pub(super) fn true_and_found(&self) -> (f64, f64) {
        let total = self.tally.total();
        (total.pairs, total.found)
    }

    pub(super) fn index_bytes(&self, banding: Banding) -> u64 {
        banding.index_bytes(self.groups.documents as usize)
    }

    fn choice_table(&self) -> Table {
        let (banding, sampled) = (self.plan.banding, self.tally.is_sampled());
        let ((true_pairs, found), candidates) = (self.true_and_found(), self.tally.candidates().pairs);
        let (low, high) = sampled.then(|| self.tally.recall_interval()).unzip();
        let [candidates_count, true_count, found_count] =
            [candidates, true_pairs, found].map(|count| count.round() as u64);
        let mut row = row![
            banding.bands,
            banding.rows,
            self.plan.probability(),
            candidates_count,
            true_count,
            found_count
        ];
        row.extend(row![
            found / true_pairs,
            sampled,
            false_share(candidates, found),
            self.index_bytes(banding),
            low,
            high
        ]);
        CHOICE.table([row])
    }

    fn alternatives(&self) -> Vec<Alternative> {
        let (plan, (true_pairs, _)) = (self.plan, self.true_and_found());
        let owners = [
            (Some(plan.banding), "yours"),
            (plan.recommended(), "default"),
            (Some(plan.datasketch()).filter(|theirs| theirs.bands > 1), "datasketch"),
        ];
        let alternative = |(place, &banding): (usize, &Banding)| {
            let found = self.tally.found_by(place);
            let candidates = if banding == plan.banding {
                Some(self.tally.candidates())
            } else {
                self.candidates.get(&banding).copied()
            };
            let note: Vec<&str> =
                owners.iter().filter(|owner| owner.0 == Some(banding)).map(|owner| owner.1).collect();
            Alternative { banding, found, recall: found / true_pairs, candidates, note: note.join(", ") }
        };
        self.tally.alternatives.iter().enumerate().map(alternative).collect()
    }

    fn alternatives_table(&self, alternatives: &[Alternative]) -> Table {
        let rows = alternatives.iter().map(|Alternative { banding, found, recall, candidates, note }| {
            let mut row =
                row![banding.bands, banding.rows, banding.probability(self.plan.threshold), *recall];
            let (count, share) =
                candidates.map(|all| (all.pairs.round() as u64, false_share(all.pairs, *found))).unzip();
            row.extend(row![
                count,
                share,
                self.index_bytes(*banding),
                candidates.map(|all| all.sampled),
                note.as_str()
            ]);
            row
        });
        Table {
            chosen: alternatives.iter().position(|one| one.banding == self.plan.banding),
            ..ALTERNATIVES.table(rows)
        }
    }

    fn add_pairs(&self, outcome: &mut Outcome, view: &View, pairs: &[Pair], kind: Key, if_none: &str) {
        let mut pairs = pairs.to_vec();
        pairs.sort_by(|a, b| b.jaccard.total_cmp(&a.jaccard));
        let rows = pairs.iter().map(|pair| {
            let [a, b] = self.groups.documents(pair.groups).map(|index| self.corpus.id(index));
            row![
                a,
                b,
                pair.jaccard,
                self.plan.banding.probability(pair.jaccard),
                self.groups.weight(pair.groups)
            ]
        });
        outcome.tables.push(view.table.table(rows));
        let compare = |pair: &Pair| Comparison {
            corpus: self.corpus.clone(),
            pair: self.groups.documents(pair.groups),
            jaccard: pair.jaccard,
            kind,
        };
        let if_none = if self.tally.is_sampled() || self.settings.get(&super::LIST) == 0 {
            "None is listed."
        } else {
            if_none
        };
        outcome.add_figure(view, Figure::per_row(pairs.iter().map(compare), if_none));
    }
}

fn curve_table(strata: &[Stratum]) -> Table {
    CURVE.table(strata.iter().map(|Stratum { range, pairs, interval, tried }| {
        let [similarity, found, expected] =
            [tried.similarity, tried.found, tried.expected].map(|sum| Cell::from(sum / tried.pairs));
        let (low, high) = interval.map(|(low, high)| (low.floor() as u64, high.ceil() as u64)).unzip();
        row![
            range.0,
            range.1,
            pairs.round() as u64,
            similarity,
            found,
            expected,
            interval.is_some(),
            low,
            high
        ]
    }))
}
