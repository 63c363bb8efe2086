//! The measurements as tables.

use super::alternatives::{self, Alternative};
use super::bins::Bin;
use super::groups::GroupPair;
use super::measurements::Measurements;
use super::strata::Stratum;
use super::views::{ALTERNATIVES, CHOICE, CURVE};
use crate::dedup::Plan;
use crate::model::outcome::{Schema, Table, row};
use crate::sketch::banding::Banding;
use crate::words::{Text, text};

/// The share of the candidates that are not true pairs.
fn false_share(candidates: f64, found: f64) -> f64 {
    (1.0 - found / candidates).clamp(0.0, 1.0)
}

pub fn choice(measured: &Measurements) -> Table {
    let Measurements { plan, tally, .. } = measured;
    let Bin { pairs: true_pairs, found, .. } = tally.total();
    let candidates = tally.candidates().pairs;
    let (low, high) = tally.is_sampled().then(|| tally.recall_interval()).unzip();
    CHOICE.table([row![
        plan.banding.bands,
        plan.banding.rows,
        plan.probability(),
        candidates.round() as u64,
        true_pairs.round() as u64,
        found.round() as u64,
        found / true_pairs,
        tally.is_sampled(),
        false_share(candidates, found),
        measured.index_bytes(plan.banding),
        low,
        high,
    ]])
}

pub fn curve(strata: &[Stratum]) -> Table {
    CURVE.table(strata.iter().map(|Stratum { range: (from, to), pairs, interval, tried }| {
        row![
            *from,
            *to,
            pairs.round() as u64,
            tried.mean_similarity(),
            tried.found_share(),
            tried.expected_share(),
            interval.is_some(),
            interval.map(|(low, _)| low.floor() as u64),
            interval.map(|(_, high)| high.ceil() as u64),
        ]
    }))
}

pub fn alternatives(measured: &Measurements, alternatives: &[Alternative]) -> Table {
    let plan = measured.plan;
    let choosers = choosers(plan);
    let rows = alternatives.iter().map(|&Alternative { banding, found, recall, candidates }| {
        let names = choosers.iter().filter(|(choice, _)| *choice == banding).map(|(_, name)| name);
        row![
            banding.bands,
            banding.rows,
            banding.probability(plan.threshold),
            recall,
            candidates.map(|all| all.pairs.round() as u64),
            candidates.map(|all| false_share(all.pairs, found)),
            measured.index_bytes(banding),
            candidates.map(|all| all.sampled),
            Text::commas(names),
        ]
    });
    Table {
        chosen: alternatives.iter().position(|one| one.banding == plan.banding),
        ..ALTERNATIVES.table(rows)
    }
}

/// Who would choose which banding.
fn choosers(plan: &Plan) -> Vec<(Banding, Text)> {
    let mut choosers = vec![(plan.banding, text!("banding-yours"))];
    if let Some(recommended) = alternatives::recommended(plan) {
        choosers.push((recommended, text!("banding-default")));
    }
    let theirs = alternatives::of_datasketch(plan);
    if theirs.bands > 1 {
        choosers.push((theirs, "datasketch".into()));
    }
    choosers
}

pub fn pairs(measured: &Measurements, schema: &'static Schema, pairs: &[GroupPair]) -> Table {
    let Measurements { plan, loaded, groups, .. } = measured;
    schema.table(pairs.iter().map(|pair| {
        let [a, b] = groups.documents(pair.groups).map(|document| loaded.corpus.id(document));
        row![a, b, pair.jaccard, plan.banding.probability(pair.jaccard), groups.weight(pair.groups)]
    }))
}
