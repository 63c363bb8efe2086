//! What a search shows, in sentences.

use super::ranking::Score;
use super::run::Search;
use crate::model::outcome::{Finding, Paragraph};
use crate::panes::common::formula;
use crate::sketch::minhash::theory_std;
use crate::sketch::stats::SURPRISE;
use crate::words::{Text, text};

/// How many of the missed sets a finding names.
const NAMED: usize = 2;

pub fn all(search: &Search, missed: &[Score]) -> Vec<Finding> {
    let ranking = &search.ranking;
    let (Some(query), Some(last_listed)) = (search.query, ranking.listed().last()) else {
        return vec![Finding::warns(text!("retrieval-nothing"))];
    };
    if ranking.highest_jaccard() == Some(0.0) {
        return vec![Finding::informs(text!("retrieval-nothing-shared", id = search.id(query)))];
    }
    let mut findings = vec![accuracy(search, missed, last_listed)];
    if let Some(cluster) = search.corpus.cluster(query) {
        let is_alike = |score: &&Score| search.corpus.cluster(score.index) == Some(cluster);
        findings.push(Finding::informs(text!(
            "retrieval-own-cluster",
            alike = ranking.listed().iter().filter(is_alike).count(),
            top = ranking.top,
            cluster = cluster
        )));
    }
    findings
}

fn accuracy(search: &Search, missed: &[Score], last_listed: &Score) -> Finding {
    let ranking = &search.ranking;
    let Some(worst_miss) = missed.first() else {
        return Finding::agrees(text!("retrieval-all-found", top = ranking.top, sets = ranking.scores.len()));
    };
    let text = text!(
        "retrieval-some-missed",
        found = ranking.found(),
        top = ranking.top,
        missed = names(search, missed),
        error = format!("{:.3}", theory_std(last_listed.jaccard, search.hashes))
    );
    if is_beyond_chance(search, worst_miss) { Finding::warns(text) } else { Finding::informs(text) }
}

fn names(search: &Search, missed: &[Score]) -> Text {
    let name = |score: &Score| {
        text!("retrieval-set-and-j", id = search.id(score.index), jaccard = format!("{:.3}", score.jaccard))
    };
    let mut names: Vec<Text> = missed.iter().take(NAMED).map(name).collect();
    if missed.len() > NAMED {
        names.push(text!("common-more", count = missed.len() - NAMED));
    }
    Text::and(names)
}

/// Sets that are about as similar swap places on most seeds, which needs no attention.
fn is_beyond_chance(search: &Search, missed: &Score) -> bool {
    let lowest = search.ranking.lowest_listed_jaccard();
    let error = theory_std(missed.jaccard, search.hashes).hypot(theory_std(lowest, search.hashes));
    missed.jaccard - lowest > SURPRISE * error
}

pub fn explanation(search: &Search) -> Vec<Paragraph> {
    let mut paragraphs = vec![Paragraph::Prose(text!("retrieval-explain-search"))];
    if let Some(&Score { index, estimate, jaccard }) = search.ranking.scores.first() {
        let hashes = search.hashes;
        let agreed = (estimate * hashes as f64).round();
        paragraphs.push(Paragraph::Formula(vec![
            text!("retrieval-estimate-for", id = search.id(index)),
            format!("{agreed}/{hashes}").into(),
            format!("{estimate:.3}").into(),
        ]));
        paragraphs.push(formula::standard_deviation(jaccard, hashes, 3));
    }
    paragraphs.push(Paragraph::Prose(text!("retrieval-explain-swaps")));
    paragraphs
}
