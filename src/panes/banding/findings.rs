//! What a banding's measurements come to, in words.

use super::configs;
use super::present::{Alternative, FALSE_VIEW, MISSED_VIEW, Report, S_CURVE, SIMILARITIES, TRADE_OFF};
use super::strata::Stratum;
use crate::model::outcome::{Finding, Paragraph};
use crate::sketch::banding::Banding;
use crate::sketch::stats::{SURPRISE, wilson};
use crate::words::show;

impl Report<'_> {
    pub(super) fn findings(&self, strata: &[Stratum], alternatives: &[Alternative]) -> Vec<Finding> {
        let (plan, (true_pairs, found)) = (self.plan, self.true_and_found());
        let count = |count: f64| show::count(count.round() as u64);
        let mut findings = vec![self.verdict().under(&[&S_CURVE, &MISSED_VIEW, &configs::VIEW])];
        findings.extend(plan.shortfall().map(|finding| finding.under(&[&S_CURVE, &TRADE_OFF])));

        findings.extend(
            straying(strata, plan.threshold).map(|finding| finding.under(&[&S_CURVE, &SIMILARITIES])),
        );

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
            let text = if theirs.banding.bands < 2 {
                "Left to choose, datasketch raises an error here: its rule gives one band, and it needs two."
                    .to_owned()
            } else {
                format!(
                    "datasketch would pick {}, and find {} of the true pairs.",
                    theirs.banding,
                    show::percent(theirs.recall)
                )
            };
            findings.push(Finding::informs(text).under(&[&TRADE_OFF]));
        }
        let all_pairs = self.groups.documents as f64 * (self.groups.documents as f64 - 1.0) / 2.0;
        let source = if self.survey.queries < self.groups.order.len() {
            format!(
                " Dots are scaled up from {} compared with all.",
                show::counted(self.survey.queries as u64, "document")
            )
        } else {
            String::new()
        };
        let about = if self.tally.is_sampled() { "about " } else { "" };
        let text = format!(
            "Of all {} pairs, {about}{} reach the threshold.{source}",
            count(all_pairs),
            count(true_pairs)
        );
        findings.push(Finding::informs(text).under(&[&SIMILARITIES]));
        findings.extend(plan.misses().map(|finding| finding.under(&[&S_CURVE])));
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
        let (recall, expected) = (found / true_pairs, show::percent(tally.total().expected / true_pairs));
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
        let (low, high) = if tally.is_sampled() { tally.recall_interval() } else { (recall, recall) };
        if low >= plan.recall {
            Finding::agrees(text)
        } else if high < plan.recall {
            Finding::warns(text)
        } else {
            Finding::informs(text)
        }
    }

    pub(super) fn explanation(&self) -> Vec<Paragraph> {
        let (Banding { bands, rows }, t) = (self.plan.banding, show::brief(self.plan.threshold, 4));
        vec![
            Paragraph::prose(format!(
                "Each signature is cut into {}. Two documents become a candidate pair if they agree on every row of at least one band, which a hash table finds without comparing them all.",
                self.plan.banding,
            )),
            Paragraph::formula(format!(
                "P(s) = 1 − (1 − sʳ)ᵇ = 1 − (1 − {t}^{rows})^{bands} = {}",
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
fn straying(strata: &[Stratum], threshold: f64) -> Option<Finding> {
    let shares = strata
        .iter()
        .filter(|stratum| stratum.interval.is_none() || stratum.range.0 < threshold)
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
