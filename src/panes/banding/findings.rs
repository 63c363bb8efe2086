//! What a banding's measurements come to, in words.

use super::alternatives::{self, Alternative};
use super::bins::Bin;
use super::configs;
use super::estimate::rounded;
use super::measurements::Measurements;
use super::strata::Stratum;
use super::tally::Tally;
use super::views::{FALSE_VIEW, MISSED_VIEW, S_CURVE, SIMILARITIES, TRADE_OFF};
use crate::dedup::Family;
use crate::model::outcome::{Finding, Paragraph};
use crate::panes::common::small_sets;
use crate::panes::common::theory::{self, in_words, threshold};
use crate::sketch::banding::Banding;
use crate::sketch::stats::{SURPRISE, wilson};
use crate::words::{Text, show, text};

pub fn all(measured: &Measurements, strata: &[Stratum], alternatives: &[Alternative]) -> Vec<Finding> {
    let plan = measured.plan;
    let mut findings = vec![verdict(measured).under(&[&S_CURVE, &MISSED_VIEW, &configs::VIEW])];
    if let Some(warning) = small_sets::warning(measured.loaded, plan.threshold) {
        findings.insert(0, warning.under(&[&S_CURVE, &SIMILARITIES]));
    }
    if let Some(text) = theory::shortfall(plan) {
        findings.push(Finding::warns(text).under(&[&S_CURVE, &TRADE_OFF]));
    }
    if let Some(text) = straying(strata, plan.threshold) {
        findings.push(Finding::informs(text).under(&[&S_CURVE, &SIMILARITIES]));
    }
    findings.push(Finding::informs(false_candidates(measured)).under(&[&FALSE_VIEW]));
    if measured.tally.total().pairs > 0.0
        && let Some(text) = datasketch(measured, alternatives)
    {
        findings.push(Finding::informs(text).under(&[&TRADE_OFF]));
    }
    findings.push(Finding::informs(share_of_all_pairs(measured)).under(&[&SIMILARITIES]));
    if let Some(text) = theory::misses(plan) {
        findings.push(Finding::informs(text).under(&[&S_CURVE]));
    }
    findings.push(Finding::informs(index_size(measured)).under(&[&S_CURVE]));
    findings
}

fn verdict(measured: &Measurements) -> Finding {
    let Measurements { plan, tally, groups, .. } = measured;
    let total = tally.total();
    if total.pairs == 0.0 {
        return Finding::informs(no_true_pair(measured));
    }
    let recall = total.found_share();
    let expected = show::percent(total.expected_share());
    let (low, high) = if tally.is_sampled() { tally.recall_interval() } else { (recall, recall) };
    let text = if tally.is_sampled() {
        text!(
            "banding-recall-sampled",
            queries = tally.queries,
            documents = groups.order.len(),
            recall = show::percent(recall),
            low = show::percent(low),
            high = show::percent(high),
            expected = expected
        )
    } else {
        text!(
            "banding-recall-exact",
            banding = in_words(plan.banding),
            found = total.found as u64,
            pairs = total.pairs as u64,
            recall = show::percent(recall),
            expected = expected
        )
    };
    if low >= plan.recall {
        Finding::agrees(text)
    } else if high < plan.recall {
        Finding::warns(text)
    } else {
        Finding::informs(text)
    }
}

fn no_true_pair(Measurements { plan, tally, groups, .. }: &Measurements) -> Text {
    if tally.is_sampled() {
        text!(
            "banding-no-pair-sampled",
            queries = tally.queries,
            documents = groups.order.len(),
            threshold = threshold(plan)
        )
    } else {
        text!("banding-no-pair", threshold = threshold(plan))
    }
}

fn false_candidates(Measurements { tally, .. }: &Measurements) -> Text {
    let candidates = tally.candidates().pairs;
    let below = (candidates - tally.total().found).max(0.0);
    text!(
        "banding-false-candidates",
        below = about_if_sampled(tally, show::count(rounded(below))),
        candidates = about_if_sampled(tally, show::count(rounded(candidates)))
    )
}

/// A figure that was scaled up from a sample must not pass for a count.
pub fn about_if_sampled(tally: &Tally, figure: String) -> Text {
    if tally.is_sampled() { format!("≈{figure}").into() } else { figure.into() }
}

fn datasketch(Measurements { plan, tally, .. }: &Measurements, alternatives: &[Alternative]) -> Option<Text> {
    let banding = alternatives::of_datasketch(plan);
    let theirs = alternatives.iter().find(|one| one.banding == banding)?;
    Some(if banding.bands < 2 {
        text!("banding-datasketch-fails")
    } else {
        let recall = about_if_sampled(tally, show::percent(theirs.recall));
        text!("banding-datasketch-picks", banding = in_words(banding), recall = recall)
    })
}

fn share_of_all_pairs(Measurements { tally, groups, survey, .. }: &Measurements) -> Text {
    let all = groups.documents * groups.documents.saturating_sub(1) / 2;
    let pairs = rounded(tally.total().pairs);
    let mut sentences = vec![if tally.is_sampled() {
        text!("banding-reach-sampled", all = all, pairs = pairs)
    } else {
        text!("banding-reach", all = all, pairs = pairs)
    }];
    if survey.queries < groups.order.len() {
        sentences.push(text!("banding-dots", queries = survey.queries));
    }
    Text::sentences(sentences)
}

fn index_size(measured: &Measurements) -> Text {
    let plan = measured.plan;
    let size = show::bytes(measured.index_bytes(plan.banding) as f64);
    match plan.hashes - plan.banding.hashes() {
        0 => text!("banding-index", size = size),
        unused => text!("banding-index-unused", size = size, unused = unused, hashes = plan.hashes),
    }
}

/// Where the measured curve is furthest from the S-curve, if independent pairs would not get so far.
fn straying(strata: &[Stratum], threshold: f64) -> Option<Text> {
    let gap = |bin: &Bin| (bin.found_share() - bin.expected_share()).abs();
    let strays = |bin: &Bin| {
        let (low, high) = wilson(bin.found_share(), bin.pairs, SURPRISE);
        gap(bin) > 0.05 && !(low..=high).contains(&bin.expected_share())
    };
    let furthest = strata
        .iter()
        .filter(|stratum| stratum.interval.is_none() || stratum.range.0 < threshold)
        .map(|stratum| stratum.tried)
        .filter(strays)
        .max_by(|a, b| gap(a).total_cmp(&gap(b)))?;
    Some(text!(
        "banding-straying",
        similarity = format!("{:.2}", furthest.mean_similarity()),
        found = show::percent(furthest.found_share()),
        expected = show::percent(furthest.expected_share())
    ))
}

pub fn explanation(Measurements { plan, loaded, .. }: &Measurements) -> Vec<Paragraph> {
    let Banding { bands, rows } = plan.banding;
    let family = match plan.family_for(&loaded.corpus.sets) {
        Family::Linear => text!("banding-signed-linear"),
        Family::Mixed => text!("banding-signed-mixed"),
        Family::Fast => text!("banding-signed-fast"),
    };
    vec![
        Paragraph::prose(text!("banding-explain-bands", banding = in_words(plan.banding))),
        Paragraph::Formula(vec![
            "P(s)".into(),
            "1 − (1 − sʳ)ᵇ".into(),
            format!("1 − (1 − {}^{rows})^{bands}", threshold(plan)).into(),
            show::percent(plan.probability()).into(),
        ]),
        Paragraph::prose(text!("banding-explain-rows")),
        Paragraph::prose(Text::sentences([text!("banding-explain-truth"), family])),
    ]
}
