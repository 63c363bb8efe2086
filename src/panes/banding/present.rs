//! The measurements as an outcome.

use super::bins::Bin;
use super::groups::GroupPair;
use super::measurements::Measurements;
use super::params::LIST;
use super::views::{FALSE_VIEW, MISSED_VIEW, S_CURVE, SIMILARITIES, TRADE_OFF};
use super::{charts, configs, findings, projection, strata, tables, unchecked};
use crate::model::outcome::{Comparison, Figure, Outcome, View};
use crate::panes::common::theory::in_words;
use crate::words::{Key, Text, show, text};

pub fn outcome(measured: &Measurements) -> Outcome {
    let Measurements { plan, tally, .. } = measured;
    let strata = strata::all(measured);
    let alternatives = measured.alternatives();
    let mut outcome = Outcome {
        tables: vec![
            tables::choice(measured),
            tables::curve(&strata),
            tables::alternatives(measured, &alternatives),
        ],
        findings: findings::all(measured, &strata, &alternatives),
        explanation: findings::explanation(measured),
        headline: headline(measured),
        ..Outcome::default()
    };
    outcome.add_figure(&S_CURVE, charts::s_curve(plan, &strata));
    outcome.add_figure(&SIMILARITIES, charts::histogram(plan, &strata));
    outcome.add_figure(&TRADE_OFF, charts::trade_off(plan, &alternatives));
    MISSED.add(measured, &tally.missed, &mut outcome);
    FALSE_CANDIDATES.add(measured, &tally.false_candidates, &mut outcome);
    configs::add(plan, measured.settings, measured.loaded, measured.simulation, &mut outcome);
    unchecked::add(measured.simulation, &mut outcome);
    projection::add(measured, &mut outcome);
    outcome
}

fn headline(measured: &Measurements) -> Text {
    let Bin { pairs: true_pairs, found, .. } = measured.tally.total();
    let banding = in_words(measured.plan.banding);
    if true_pairs > 0.0 {
        let recall = findings::about_if_sampled(measured.tally, show::percent(found / true_pairs));
        text!("banding-headline", banding = banding, recall = recall)
    } else {
        text!("banding-headline-none", banding = banding)
    }
}

/// A view that lists pairs, and shows the selected one side by side.
struct Listing {
    view: &'static View,
    kind: Key,
    if_none: Key,
}

static MISSED: Listing = Listing {
    view: &MISSED_VIEW,
    kind: Key::new("banding-missed-pair"),
    if_none: Key::new("banding-none-missed"),
};
static FALSE_CANDIDATES: Listing = Listing {
    view: &FALSE_VIEW,
    kind: Key::new("banding-false-candidate"),
    if_none: Key::new("banding-none-false"),
};

impl Listing {
    fn add(&self, measured: &Measurements, pairs: &[GroupPair], outcome: &mut Outcome) {
        let mut pairs = pairs.to_vec();
        pairs.sort_by(|a, b| b.jaccard.total_cmp(&a.jaccard));
        outcome.tables.push(tables::pairs(measured, self.view.table, &pairs));
        let compare = |pair: &GroupPair| Comparison {
            corpora: [measured.loaded.corpus.clone(), measured.loaded.corpus.clone()],
            pair: measured.groups.documents(pair.groups),
            jaccard: pair.jaccard,
            kind: self.kind,
        };
        let would_list_any = !measured.tally.is_sampled() && measured.settings.get(&LIST) > 0;
        let if_none = if would_list_any { self.if_none } else { Key::new("banding-none-listed") };
        outcome.add_figure(self.view, Figure::per_row(pairs.iter().map(compare), if_none));
    }
}
