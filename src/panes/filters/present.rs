//! The result, from whatever is known so far.

use super::charts::{self, Curves};
use super::keys::OwnKeys;
use super::kinds::{BITS, Contest, KINDS, RATES, SIZES, SPEED};
use super::{explanation, findings};
use crate::model::outcome::{Figure, Finding, Outcome};
use crate::sketch::filter::Kind;
use crate::words::text;

/// `elsewhere` has the real systems, which come last.
pub fn outcome(
    contest: &Contest,
    curves: Option<&Curves>,
    own: Option<&OwnKeys>,
    elsewhere: Outcome,
) -> Outcome {
    let mut outcome = Outcome {
        tables: vec![KINDS.table(Kind::ALL.map(|kind| contest.row(kind)))],
        findings: findings::all(contest),
        explanation: explanation::paragraphs(contest),
        headline: findings::headline(contest),
        reading: own.map(|own| own.reading.clone()),
        ..Outcome::default()
    };
    if let Some(own) = own.filter(|own| own.repeats > 0) {
        outcome.findings.push(Finding::informs(text!(
            "filters-repeats-counted-once",
            repeats = own.repeats,
            keys = own.keys.present.len()
        )));
    }
    outcome.add_figure(&SIZES, charts::sizes(contest));
    if let Some(curves) = curves {
        outcome.add_figure(
            &BITS,
            Figure::per_row(Kind::ALL.map(|kind| charts::bits(contest, curves, kind)), ""),
        );
        if contest.measured().next().is_some() {
            outcome
                .add_figure(&SPEED, Figure::per_row(Kind::ALL.map(|kind| charts::speed(contest, kind)), ""));
            outcome.add_figure(&RATES, charts::rates(contest));
        } else {
            for view in [&SPEED, &RATES] {
                outcome.add_figure(view, Figure::Absent(text!("filters-not-measured")));
            }
        }
    }
    outcome.tables.extend(elsewhere.tables);
    outcome.figures.extend(elsewhere.figures);
    outcome.findings.extend(elsewhere.findings);
    outcome
}
