//! A banding's measurements as tables and findings.

use std::sync::Arc;

use foldhash::HashMap;

use super::groups::Groups;
use super::plan::Plan;
use super::survey::{BINS, Pair, Survey};
use super::tally::{Bin, Estimate, Tally};
use super::{charts, configs};
use crate::corpus::Corpus;
use crate::experiment::family::Signatures;
use crate::notation::show;
use crate::outcome::{
    Cell, Column, Comparison, Figure, Finding, Format, Outcome, Paragraph, Schema, Table, View, row,
};
use crate::param::Settings;
use crate::sketch::banding::Banding;
use crate::sketch::stats::{SURPRISE, wilson};

const BANDS: Column = Column::given("bands", "bands", Format::Count);
const ROWS: Column = Column::given("rows", "rows", Format::Count);
const PROBABILITY: Column = Column::theory("probability", "at t", Format::Percent);
const CANDIDATES: Column = Column::measured("candidates", "candidates", Format::Count);
const RECALL: Column = Column::measured("recall", "recall", Format::Percent);
const SAMPLED: Column = Column::given("sampled", "sampled", Format::Text).minor();
const FALSE_SHARE: Column = Column::measured("false_share", "false", Format::Percent);
const INDEX: Column = Column::theory("index_bytes", "index", Format::Bytes).minor();

pub static CHOICE: Schema = Schema {
    name: "choice",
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
    columns: &[
        Column::given("from", "J from", Format::Fixed(2)),
        Column::given("to", "to", Format::Fixed(2)),
        Column::measured("pairs", "pairs", Format::Count),
        Column::measured("similarity", "mean J", Format::Fixed(3)),
        Column::measured("found", "found", Format::Percent),
        Column::theory("probability", "found", Format::Percent),
        SAMPLED,
    ],
};

pub static ALTERNATIVES: Schema = Schema {
    name: "alternatives",
    columns: &[
        BANDS,
        ROWS,
        PROBABILITY,
        RECALL,
        CANDIDATES,
        FALSE_SHARE,
        INDEX,
        SAMPLED,
        Column::given("note", "whose", Format::Text),
    ],
};

const PAIR: &[Column] = &[
    Column::given("a", "a", Format::Text),
    Column::given("b", "b", Format::Text),
    Column::given("jaccard", "exact J", Format::Fixed(4)),
    Column::theory("probability", "found", Format::Percent),
    Column::given("copies", "copies", Format::Count).minor(),
];

pub static MISSED: Schema = Schema { name: "missed", columns: PAIR };
pub static FALSE: Schema = Schema { name: "false_candidates", columns: PAIR };

pub static S_CURVE: View = View::new("curve", &CHOICE);
pub static SIMILARITIES: View = View::new("similarities", &CURVE);
pub static TRADE_OFF: View = View::new("alternatives", &ALTERNATIVES);
pub static MISSED_VIEW: View = View::new("missed", &MISSED);
pub static FALSE_VIEW: View = View::new("false", &FALSE);

pub struct Report<'a> {
    pub plan: &'a Plan,
    pub settings: &'a Settings,
    pub corpus: &'a Arc<Corpus>,
    pub groups: &'a Groups,
    pub survey: &'a Survey,
    pub signatures: &'a Signatures,
    pub tally: &'a Tally<'a>,
    pub candidates: &'a HashMap<Banding, Estimate>,
}

/// The pairs in one range of similarity.
pub struct Stratum {
    pub range: (f64, f64),
    /// In the whole corpus.
    pub pairs: f64,
    /// Those that were tried.
    pub tried: Bin,
    pub sampled: bool,
}

pub struct Alternative {
    pub banding: Banding,
    pub found: f64,
    pub recall: f64,
    pub candidates: Option<Estimate>,
    pub note: String,
}

/// The share of the candidates that are not true pairs.
fn false_share(candidates: f64, found: f64) -> f64 {
    (1.0 - found / candidates).clamp(0.0, 1.0)
}

impl Report<'_> {
    pub fn outcome(&self) -> Outcome {
        let (strata, alternatives) = (self.strata(), self.alternatives());
        let (true_pairs, found) = self.true_and_found();
        let mut outcome = Outcome {
            tables: vec![self.choice_table(), curve_table(&strata), self.alternatives_table(&alternatives)],
            findings: self.findings(&strata, &alternatives),
            explanation: self.explanation(),
            headline: format!(
                "{} find {}",
                self.plan.banding,
                if true_pairs > 0.0 { show::percent(found / true_pairs) } else { "no pair".to_owned() }
            ),
            ..Outcome::default()
        };
        outcome.add_figure(&S_CURVE, charts::s_curve(self.plan, &strata));
        outcome.add_figure(&SIMILARITIES, charts::histogram(self.plan, &strata));
        outcome.add_figure(&TRADE_OFF, charts::trade_off(self.plan, &alternatives));
        self.add_pairs(&mut outcome, &MISSED_VIEW, &self.tally.missed, "No true pair was missed.");
        self.add_pairs(&mut outcome, &FALSE_VIEW, &self.tally.false_candidates, "No candidate was false.");
        configs::add(self.plan, self.settings, &mut outcome);
        outcome
    }

    fn true_and_found(&self) -> (f64, f64) {
        let total = self.tally.total();
        (self.tally.whole(total.pairs), self.tally.whole(total.found))
    }

    fn index_bytes(&self, banding: Banding) -> u64 {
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

    /// Below the threshold the pairs come from the survey, and from it up from the truth.
    fn strata(&self) -> Vec<Stratum> {
        let (threshold, banding) = (self.plan.threshold, self.plan.banding);
        let edges = |bin: usize| (bin as f64 / BINS as f64, (bin + 1) as f64 / BINS as f64);
        let below = self.survey.examples.iter().enumerate().map(|(bin, examples)| {
            let mut tried = Bin::default();
            for Pair { groups: [a, b], jaccard } in examples.iter().filter(|pair| pair.jaccard < threshold) {
                tried.add(
                    1,
                    *jaccard,
                    banding.is_candidate(self.signatures.get(*a), self.signatures.get(*b)),
                    banding,
                );
            }
            let pairs = self.groups.scaled(self.survey.counts[bin] as f64, self.survey.queries) * tried.pairs
                / examples.len() as f64;
            let sampled = self.survey.queries < self.groups.order.len() || edges(bin).1 > threshold;
            Stratum { range: (edges(bin).0, edges(bin).1.min(threshold)), pairs, tried, sampled }
        });
        let above = self.tally.bins.iter().enumerate().map(|(bin, &tried)| Stratum {
            range: (edges(bin).0.max(threshold), edges(bin).1),
            pairs: self.groups.scaled(tried.pairs, self.tally.queries),
            tried,
            sampled: self.tally.is_sampled(),
        });
        let mut identical = Bin::default();
        identical.add(self.groups.identical_pairs, 1.0, true, banding);
        let identical =
            Stratum { range: (1.0, 1.0), pairs: identical.pairs, tried: identical, sampled: false };
        below.chain(above).chain([identical]).filter(|stratum| stratum.tried.pairs > 0.0).collect()
    }

    fn alternatives(&self) -> Vec<Alternative> {
        let (plan, (true_pairs, _)) = (self.plan, self.true_and_found());
        let owners = [
            (Some(plan.banding), "yours"),
            (plan.recommended(), "default"),
            (Some(plan.datasketch()), "datasketch"),
        ];
        let alternative = |&(banding, found): &(Banding, u64)| {
            let found = self.tally.whole(found as f64);
            let candidates = if banding == plan.banding {
                Some(self.tally.candidates())
            } else {
                self.candidates.get(&banding).copied()
            };
            let note: Vec<&str> =
                owners.iter().filter(|owner| owner.0 == Some(banding)).map(|owner| owner.1).collect();
            Alternative { banding, found, recall: found / true_pairs, candidates, note: note.join(", ") }
        };
        self.tally.alternatives.iter().map(alternative).collect()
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

    fn add_pairs(&self, outcome: &mut Outcome, view: &View, pairs: &[Pair], if_none: &str) {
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
        };
        let if_none = if self.tally.is_sampled() || self.settings.get(&super::LIST) == 0 {
            "None is listed."
        } else {
            if_none
        };
        outcome.add_figure(view, Figure::per_row(pairs.iter().map(compare), if_none));
    }

    fn findings(&self, strata: &[Stratum], alternatives: &[Alternative]) -> Vec<Finding> {
        let (plan, (true_pairs, found)) = (self.plan, self.true_and_found());
        let count = |count: f64| show::count(count.round() as u64);
        let mut findings = vec![self.verdict().under(&[&S_CURVE, &MISSED_VIEW, &configs::VIEW])];
        findings.extend(plan.shortfall().map(|finding| finding.under(&[&S_CURVE, &TRADE_OFF])));

        findings.extend(straying(strata).map(|finding| finding.under(&[&S_CURVE, &SIMILARITIES])));

        let candidates = self.tally.candidates().pairs;
        let text = format!(
            "{} of the {} candidates are below the threshold. They are not matches: an exact check removes them.",
            count((candidates - found).max(0.0)),
            count(candidates),
        );
        findings.push(Finding::informs(text).under(&[&FALSE_VIEW]));
        if let Some(theirs) =
            alternatives.iter().find(|one| one.banding == plan.datasketch() && true_pairs > 0.0)
        {
            let text = format!(
                "datasketch would pick {}, and find {} of the true pairs.",
                theirs.banding,
                show::percent(theirs.recall)
            );
            findings.push(Finding::informs(text).under(&[&TRADE_OFF]));
        }
        let all_pairs = self.groups.documents as f64 * (self.groups.documents as f64 - 1.0) / 2.0;
        let source = if self.survey.queries < self.groups.order.len() {
            format!(
                " Counts below it are scaled up from {} compared with all.",
                show::counted(self.survey.queries as u64, "document")
            )
        } else {
            String::new()
        };
        let text =
            format!("Of all {} pairs, {} reach the threshold.{source}", count(all_pairs), count(true_pairs));
        findings.push(Finding::informs(text).under(&[&SIMILARITIES]));
        let index = show::bytes(self.index_bytes(plan.banding) as f64);
        let text = match plan.hashes - plan.banding.hashes() {
            0 => format!("The index takes {index}."),
            unused => {
                format!("The index takes {index}, and leaves {unused} of the {} hashes unused.", plan.hashes)
            }
        };
        findings.push(Finding::informs(text).under(&[&S_CURVE]));
        findings
    }

    fn verdict(&self) -> Finding {
        let (plan, tally, (true_pairs, found)) = (self.plan, self.tally, self.true_and_found());
        let sample = format!(
            "In a sample of {} of {} distinct documents",
            show::count(tally.queries as u64),
            show::count(self.groups.order.len() as u64)
        );
        if true_pairs == 0.0 {
            let place = if tally.is_sampled() { sample.as_str() } else { "In this corpus" };
            return Finding::informs(format!(
                "{place} no pair reaches J = {}, so there is no recall to measure.",
                show::brief(plan.threshold, 4)
            ));
        }
        let (recall, expected) =
            (found / true_pairs, show::percent(tally.whole(tally.total().expected) / true_pairs));
        let text = if tally.is_sampled() {
            let (low, high) = tally.recall_interval();
            format!(
                "{sample}, recall is {} (95% interval {} to {}); theory expects {expected}.",
                show::percent(recall),
                show::percent(low),
                show::percent(high)
            )
        } else {
            let (found, all) = (show::count(found as u64), show::counted(true_pairs as u64, "true pair"));
            format!(
                "With {}, {found} of {all} are found, {}; for these pairs theory expects {expected}.",
                plan.banding,
                show::percent(recall)
            )
        };
        if recall >= plan.recall { Finding::agrees(text) } else { Finding::warns(text) }
    }

    fn explanation(&self) -> Vec<Paragraph> {
        let (Banding { bands, rows }, t) = (self.plan.banding, show::brief(self.plan.threshold, 4));
        vec![
            Paragraph::prose(format!(
                "Each signature is cut into {}. Two documents become a candidate pair if they agree on every row of at least one band, which a hash table finds without comparing them all.",
                self.plan.banding,
            )),
            Paragraph::Formula(format!(
                "P = 1 − (1 − sʳ)ᵇ = 1 − (1 − {t}^{rows})^{bands} = {}",
                show::percent(self.plan.probability())
            )),
            Paragraph::prose(
                "More rows move the S-curve right: fewer false candidates, more missed pairs. More bands move it left. A false candidate costs one exact check, but a missed pair is lost, so the default is the most rows that keep the wanted recall.",
            ),
            Paragraph::prose("The true pairs come from an exact join of the sets, which uses no signatures."),
        ]
    }
}

/// Where the measured curve is furthest from the S-curve, if independent pairs would not get so far.
fn straying(strata: &[Stratum]) -> Option<Finding> {
    let shares = strata
        .iter()
        .map(|Stratum { tried, .. }| (tried, tried.found / tried.pairs, tried.expected / tried.pairs));
    let strays = shares.filter(|&(tried, found, expected)| {
        let (low, high) = wilson(found, tried.pairs, SURPRISE);
        (found - expected).abs() > 0.05 && !(low..=high).contains(&expected)
    });
    let (tried, found, expected) = strays.max_by(|a, b| (a.1 - a.2).abs().total_cmp(&(b.1 - b.2).abs()))?;
    Some(Finding::informs(format!(
        "At s = {:.2}, {} are found and theory says {}: pairs with text in common share their luck. Reseed to see it vary.",
        tried.similarity / tried.pairs,
        show::percent(found),
        show::percent(expected),
    )))
}

fn curve_table(strata: &[Stratum]) -> Table {
    CURVE.table(strata.iter().map(|Stratum { range, pairs, tried, sampled }| {
        let [similarity, found, expected] =
            [tried.similarity, tried.found, tried.expected].map(|sum| Cell::from(sum / tried.pairs));
        row![range.0, range.1, pairs.round() as u64, similarity, found, expected, *sampled]
    }))
}
