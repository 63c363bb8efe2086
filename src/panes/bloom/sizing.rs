//! What the policy alone says: its table, its two charts, and the exact rate of a small filter.

use super::form::{Plan, Unknown};
use crate::model::outcome::{
    Axis, Cell, Chart, Column, Finding, Format, Outcome, Paragraph, Role, Schema, Series, Shape, View, row,
};
use crate::sketch::bloom::{Policy, exact_fpr, least_bits_per_entry};
use crate::words::{Key, show};

pub static POLICY: Schema = Schema {
    name: "policy",
    title: Key::new("policy"),
    columns: &[
        Column::given("entries", "entries", Format::Count),
        Column::given("bits_per_entry", "bits/entry", Format::Fixed(3)),
        Column::given("hashes", "hashes", Format::Count),
        Column::theory("fpr", "rate", Format::Rate),
        Column::given("bits", "bits", Format::Count),
        Column::given("bytes", "bytes", Format::Count),
        Column::theory("exact_fpr", "exact rate", Format::Rate).minor(),
    ],
};

pub static BY_HASHES: View = View::new("hashes", "hashes", &POLICY);
pub static BY_BITS: View = View::new("bits", "bits", &POLICY);

pub fn outcome(plan: &Plan) -> Outcome {
    let Plan { entries, policy, size, .. } = *plan;
    let exact = exact_fpr(size, entries);
    let rate = if policy.fpr() > 0.0 { Cell::Real(policy.fpr()) } else { Cell::Underflow };
    let row = row![entries, policy.bits_per_entry(), policy.hashes(), rate, size.bits(), size.bytes(), exact];
    let memory = plan.memory();
    let mut outcome = Outcome {
        tables: vec![POLICY.table([row])],
        findings: findings(plan, exact)
            .into_iter()
            .map(|finding| finding.under(&[&BY_HASHES, &BY_BITS]))
            .collect(),
        explanation: explanation(plan),
        headline: format!(
            "{} keys at a rate of {} take {memory}",
            show::short_count(entries),
            show::brief_rate(policy.fpr())
        )
        .into(),
        ..Outcome::default()
    };
    outcome.add_figure(&BY_HASHES, by_hashes(policy));
    outcome.add_figure(&BY_BITS, by_bits(plan));
    outcome
}

fn fpr_with(policy: Policy, hashes: u32) -> f64 {
    policy.with_hashes(hashes).map_or(1.0, Policy::fpr)
}

fn by_hashes(policy: Policy) -> Chart {
    let best = policy.best_hashes();
    let most = (2 * best + 2).max(policy.hashes() + 1).max(6);
    let point = |hashes: u32| (f64::from(hashes), fpr_with(policy, hashes));
    let mut series = vec![
        Series::theory("formula", (1..=most).step_by(most as usize / 200 + 1).map(point)),
        Series::new(Role::Theory, Shape::Points, format!("best k = {best}"), [point(best)]),
        Series::chosen(format!("k = {}", policy.hashes()), point(policy.hashes())),
    ];
    if best == policy.hashes() {
        series[1].name = series.remove(1).name;
    }
    Chart {
        title: "Rate against k".into(),
        x: Axis::linear("hashes k", Format::Count),
        y: Axis::log("false-positive rate", Format::Rate).including(&[0.7 * point(best).1]),
        series,
    }
}

fn by_bits(plan: &Plan) -> Chart {
    let (bits, hashes) = (plan.policy.bits_per_entry(), plan.policy.hashes());
    let range = (bits.min(1.0), (2.0 * bits).max(8.0));
    let held = Series::curve(format!("k = {hashes}"), range, |c| {
        Policy::for_bits(c).map_or(f64::NAN, |policy| fpr_with(policy, hashes))
    });
    let floor = Series::curve("any filter", range, |c| (-c).exp2());
    let mut series = vec![
        Series { role: Role::Guide, ..floor.dashed() },
        Series::curve("Bloom", range, |c| Policy::for_bits(c).map_or(f64::NAN, Policy::fpr)),
    ];
    series.extend(plan.hashes_held.then(|| held.dashed()));
    series.push(Series::chosen("yours", (bits, plan.policy.fpr())));
    Chart {
        title: "Rate against bits".into(),
        x: Axis::linear("bits an entry", Format::Brief),
        y: Axis::log("false-positive rate", Format::Rate),
        series,
    }
}

fn findings(plan: &Plan, exact: Option<f64>) -> Vec<Finding> {
    let Plan { entries, policy, size, .. } = *plan;
    let (fpr, best) = (policy.fpr(), policy.best_hashes());
    let (held, memory) = (show::counted(entries, "entry"), plan.memory());
    let how = format!(
        "{} by the formula, with {}",
        show::positive_rate(fpr),
        show::counted(policy.hashes().into(), "hash")
    );
    let mut findings = vec![Finding::informs(if plan.unknown == Unknown::Entries {
        format!("{memory} is room for {held} at a rate of {how}.")
    } else {
        format!("For {held}, {memory} gives a rate of {how}.")
    })];
    if fpr > 0.5 {
        findings.push(Finding::warns(format!(
            "With {} bits an entry, most absent keys pass. The filter is of little use.",
            show::brief(policy.bits_per_entry(), 3)
        )));
    }
    if best != policy.hashes() && fpr_with(policy, best) < fpr {
        let text = format!(
            "k = {best} would give {} in the same memory.",
            show::positive_rate(fpr_with(policy, best))
        );
        findings.push(if plan.hashes_held { Finding::warns(text) } else { Finding::informs(text) });
    }
    match exact {
        _ if entries == 0 => findings
            .push(Finding::informs("An empty filter has no bit set, so it makes no mistake.".to_owned())),
        Some(exact) if (exact / fpr - 1.0).abs() > 0.005 => {
            let text = format!(
                "The formula holds for large filters. This one has {}, and its exact rate is {}.",
                show::counted(size.bits(), "bit"),
                show::positive_rate(exact)
            );
            findings.push(if exact > fpr { Finding::warns(text) } else { Finding::informs(text) });
        }
        Some(exact) if exact > 0.0 => findings.push(Finding::agrees(format!(
            "The exact rate, {}, bears the formula out.",
            show::positive_rate(exact)
        ))),
        _ => {}
    }
    let floor = entries as f64 / 64f64.exp2();
    if floor > 0.1 * fpr {
        findings.push(Finding::warns(format!(
            "With 64-bit key hashes, keys collide before they reach the filter. That puts a floor of n/2⁶⁴ = {} under the rate; use 128-bit hashes.",
            show::rate(floor),
        )));
    }
    findings
}

fn explanation(plan: &Plan) -> Vec<Paragraph> {
    let (c, k, p) = (show::brief(plan.policy.bits_per_entry(), 4), plan.policy.hashes(), plan.policy.fpr());
    let mut paragraphs = vec![
        Paragraph::prose(
            "Each key sets k of the m bits. A key that was never added is taken for present if all k of its bits happen to be set. With c = m/n bits an entry, a bit is still clear with probability e^(−k/c).",
        ),
        Paragraph::formula(format!(
            "p = (1 − e^(−k/c))ᵏ = (1 − e^(−{k}/{c}))^{k} = {}",
            show::positive_rate(p)
        )),
        Paragraph::prose(
            "More hashes mean more checks to pass, but also more bits set. The best k leaves half of them set.",
        ),
        Paragraph::formula(format!(
            "k ≈ c · ln 2 = {c} · 0.693 = {}",
            show::brief(plan.policy.bits_per_entry() * std::f64::consts::LN_2, 3)
        )),
    ];
    if p > 0.0 {
        let least = show::brief(least_bits_per_entry(p), 3);
        paragraphs.push(Paragraph::prose(format!(
            "No filter can do with fewer than log₂(1/p) = {least} bits an entry."
        )));
    }
    paragraphs
}
