//! Which kind suits this case, and whether the measurements bear the theory out.

use super::kinds::{BITS, CLASSIC, Contest, Entrant, Goal, RATES, SIZES, SPEED, Unbuilt, name};
use crate::model::outcome::{Finding, Format, View};
use crate::sketch::filter::{Design, DesignError, Kind};
use crate::sketch::stats::Z95;
use crate::words::{Text, show, text};

static ALL_KINDS: [&View; 4] = [&SIZES, &BITS, &SPEED, &RATES];

pub fn all(contest: &Contest) -> Vec<Finding> {
    let mut findings = Vec::new();
    let mut add = |finding: Option<Finding>, views: &[&View]| {
        findings.extend(finding.map(|finding| finding.under(views)));
    };
    let verdict = verdict(contest);
    add(leanest(contest), &[&SIZES, &BITS]);
    add(fastest(contest), &[&SIZES, &SPEED]);
    add(saving(contest), &[&SIZES, &BITS]);
    add(verdict, &[&RATES]);
    for finding in left_out(contest) {
        add(Some(finding), &ALL_KINDS);
    }
    add(scale(contest), &[&SPEED, &RATES]);
    findings
}

/// The entrant with the least cost, of those that `is_allowed` and that have one. The first wins a tie.
fn best(
    contest: &Contest,
    is_allowed: fn(Kind) -> bool,
    cost: impl Fn(&Entrant) -> Option<f64>,
) -> Option<&Entrant> {
    let allowed = contest.entrants.iter().filter(|entrant| is_allowed(entrant.design.kind()));
    let costed = allowed.filter_map(|entrant| Some((entrant, cost(entrant)?)));
    costed.min_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(entrant, _)| entrant)
}

/// The smallest at a given rate, or the most accurate in a given memory.
fn leanest_of(contest: &Contest, is_allowed: fn(Kind) -> bool) -> Option<&Entrant> {
    best(contest, is_allowed, |entrant| match contest.goal {
        Goal::Rate(_) => Some(entrant.design.bits() as f64),
        Goal::Bits(_) => Some(entrant.predicted),
    })
}

/// The winners for fixed keys, with inserts and with deletes.
fn winners<'a>(
    winner: impl Fn(fn(Kind) -> bool) -> Option<&'a Entrant>,
    named: impl Fn(&Entrant) -> Text,
) -> Option<Text> {
    let fixed = winner(|_| true)?;
    let with_inserts = winner(Kind::takes_inserts);
    let mut parts = Vec::new();
    if with_inserts.is_some_and(|other| other.design.kind() == fixed.design.kind()) {
        parts.push(text!("filters-with-or-without", kind = named(fixed)));
    } else {
        parts.push(text!("filters-for-fixed", kind = named(fixed)));
        if let Some(one) = with_inserts {
            parts.push(text!("filters-with-inserts", kind = named(one)));
        }
    }
    if let Some(one) = winner(Kind::takes_deletes) {
        parts.push(text!("filters-with-deletes", kind = named(one)));
    }
    Some(Text::commas(parts))
}

fn leanest(contest: &Contest) -> Option<Finding> {
    let named = |entrant: &Entrant| {
        text!("filters-kind-and-figure", kind = entrant.name(), figure = figure(contest, entrant))
    };
    let winners = winners(|is_allowed| leanest_of(contest, is_allowed), named)?;
    Some(Finding::informs(match contest.goal {
        Goal::Rate(_) => text!("filters-smallest", winners = winners),
        Goal::Bits(_) => text!("filters-most-accurate", winners = winners),
    }))
}

/// What the goal leaves open.
fn figure(contest: &Contest, entrant: &Entrant) -> String {
    match contest.goal {
        Goal::Rate(_) => show::binary_bytes(entrant.design.bytes() as f64),
        Goal::Bits(_) => show::positive_rate(entrant.predicted),
    }
}

/// Named only once every kind has had its turn.
fn fastest(contest: &Contest) -> Option<Finding> {
    if contest.entrants.iter().any(|entrant| entrant.measured.is_none()) {
        return None;
    }
    let time = |entrant: &Entrant| Some(entrant.measured()?.query_ns);
    let winners = winners(|is_allowed| best(contest, is_allowed, time), Entrant::name)?;
    Some(Finding::informs(text!("filters-fastest", winners = winners)))
}

/// What the kinds for fixed keys would need to match the classic filter that fills the memory.
fn saving(contest: &Contest) -> Option<Finding> {
    let Goal::Bits(_) = contest.goal else { return None };
    let classic = contest.entrant(CLASSIC)?;
    let mut offers = Vec::new();
    for kind in [Kind::Fuse, Kind::Ribbon] {
        let design = Design::for_fpr(kind, contest.entries, classic.predicted).ok();
        if let Some(design) = design.filter(|design| design.bits() < classic.design.bits()) {
            offers.push(text!(
                "filters-offer",
                kind = name(kind),
                rate = show::rate(design.predicted_fpr()),
                memory = show::binary_bytes(design.bytes() as f64),
                saving = show::brief(100.0 * (1.0 - design.bits() as f64 / classic.design.bits() as f64), 2)
            ));
        }
    }
    if offers.is_empty() {
        return None;
    }
    Some(Finding::informs(text!(
        "filters-saving",
        rate = show::rate(classic.predicted),
        offers = Text::and(offers)
    )))
}

fn verdict(contest: &Contest) -> Option<Finding> {
    let queries = contest.measured().next()?.1.mistakes.total.queries;
    if let Some((entrant, measured)) = contest.measured().find(|(_, measured)| measured.false_negatives > 0) {
        return Some(Finding::warns(text!(
            "filters-keys-lost",
            kind = entrant.name(),
            lost = measured.false_negatives
        )));
    }
    if let Some((entrant, measured)) =
        contest.measured().find(|(entrant, measured)| measured.mistakes.are_surprising(entrant.predicted))
    {
        return Some(Finding::warns(text!(
            "filters-surprising",
            kind = entrant.name(),
            measured = measured.mistakes.rate().show(Format::Rate),
            predicted = show::rate(entrant.predicted)
        )));
    }
    if contest.measured().all(|(_, measured)| measured.mistakes.total.false_positives == 0) {
        return Some(Finding::informs(text!("filters-no-mistake", queries = queries)));
    }
    Some(Finding::agrees(text!(
        "filters-agree",
        queries = queries,
        inside = contest
            .measured()
            .filter(|(entrant, measured)| measured.mistakes.allow(entrant.predicted, Z95))
            .count(),
        kinds = contest.measured().count()
    )))
}

/// The kinds that have no design, or that were not built.
fn left_out(contest: &Contest) -> Vec<Finding> {
    let mut findings = Vec::new();
    if let Some((_, error)) = contest.unsuited.first() {
        let kinds = Text::and(contest.unsuited.iter().map(|&(kind, _)| name(kind)));
        findings.push(Finding::informs(match error {
            DesignError::TooSmall => text!("filters-do-not-fit", kinds = kinds),
            DesignError::OutOfReach | DesignError::Rate => text!("filters-out-of-reach", kinds = kinds),
        }));
    }
    let mut over_budget = Vec::new();
    let mut most = 0;
    for entrant in &contest.entrants {
        let kind = entrant.name();
        match entrant.measured {
            Some(Err(Unbuilt::OverBudget(bytes))) => {
                over_budget.push(kind);
                most = most.max(bytes);
            }
            Some(Err(Unbuilt::TooLarge)) => {
                findings.push(Finding::warns(text!("filters-too-large", kind = kind)));
            }
            Some(Err(Unbuilt::NoPlace)) => {
                findings.push(Finding::warns(text!("filters-no-place", kind = kind)));
            }
            Some(Ok(_)) | None => {}
        }
    }
    if !over_budget.is_empty() {
        findings.push(Finding::warns(text!(
            "filters-over-budget",
            kinds = Text::and(over_budget),
            memory = show::binary_bytes(most as f64)
        )));
    }
    findings
}

fn scale(contest: &Contest) -> Option<Finding> {
    let (_, measured) = contest.measured().next()?;
    Some(Finding::informs(if measured.entries < contest.entries {
        text!("filters-scaled-down", entries = measured.entries, planned = contest.entries)
    } else {
        text!("bloom-measured-over", filters = measured.mistakes.filters, entries = measured.entries)
    }))
}

pub fn headline(contest: &Contest) -> Text {
    let (Some(winner), Some(classic)) = (leanest_of(contest, |_| true), contest.entrant(CLASSIC)) else {
        return text!("filters-question");
    };
    let figure = |entrant| figure(contest, entrant);
    if winner.design.kind() == CLASSIC {
        return text!("filters-headline-classic", classic = figure(classic));
    }
    text!("filters-headline", kind = winner.name(), figure = figure(winner), classic = figure(classic))
}
