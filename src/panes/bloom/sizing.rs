//! What the policy alone says: its table, its two charts, and the exact rate of a small filter.

use crate::model::outcome::{
    Axis, Cell, Chart, Column, Finding, Format, Outcome, Paragraph, Role, Schema, Series, Shape, View, row,
};
use crate::panes::common::policy::plan::{Plan, Unknown};
use crate::sketch::bloom::{Policy, exact_fpr, least_bits_per_entry};
use crate::words::{Key, Text, show, text};

pub static POLICY: Schema = Schema {
    name: "policy",
    title: Key::new("bloom-policy"),
    columns: &[
        Column::given("entries", "column-entries", Format::Count),
        Column::given("bits_per_entry", "bloom-column-bits-per-entry", Format::Fixed(3)),
        Column::given("hashes", "column-hashes", Format::Count),
        Column::theory("fpr", "column-rate", Format::Rate).compared(),
        Column::given("bits", "column-bits", Format::Count),
        Column::given("bytes", "bloom-column-bytes", Format::Count).compared(),
        Column::theory("exact_fpr", "bloom-column-exact-rate", Format::Rate).minor(),
    ],
};

pub static BY_HASHES: View = View::new("hashes", "bloom-view-hashes", &POLICY);
pub static BY_BITS: View = View::new("bits", "bloom-view-bits", &POLICY);

pub fn outcome(plan: &Plan) -> Outcome {
    let Plan { entries, policy, size, .. } = *plan;
    let exact = exact_fpr(size, entries);
    let rate = if policy.fpr() > 0.0 { Cell::Real(policy.fpr()) } else { Cell::Underflow };
    let row = row![entries, policy.bits_per_entry(), policy.hashes(), rate, size.bits(), size.bytes(), exact];
    let mut outcome = Outcome {
        tables: vec![POLICY.table([row])],
        findings: findings(plan, exact)
            .into_iter()
            .map(|finding| finding.under(&[&BY_HASHES, &BY_BITS]))
            .collect(),
        explanation: explanation(plan),
        headline: text!(
            "bloom-headline",
            entries = show::short_count(entries),
            rate = show::brief_rate(policy.fpr()),
            memory = plan.memory()
        ),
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
    let formula = (1..=most).step_by(most as usize / 200 + 1).map(point);
    let mut series = vec![Series::theory(text!("bloom-formula"), formula)];
    let best_label = text!("bloom-best-hashes", best = best.to_string());
    if best == policy.hashes() {
        series.push(Series::chosen(best_label, point(best)));
    } else {
        series.push(Series::new(Role::Theory, Shape::Points, best_label, [point(best)]));
        series.push(Series::chosen(format!("k = {}", policy.hashes()), point(policy.hashes())));
    }
    Chart {
        title: text!("bloom-rate-by-hashes"),
        x: Axis::linear(text!("bloom-hashes-label"), Format::Count),
        y: Axis::log(text!("bloom-rate-axis"), Format::Rate).including(&[0.7 * point(best).1]),
        series,
    }
}

fn by_bits(plan: &Plan) -> Chart {
    let bits = plan.policy.bits_per_entry();
    let hashes = plan.policy.hashes();
    let range = (bits.min(1.0), (2.0 * bits).max(8.0));
    let floor = Series::curve(text!("bloom-any-filter"), range, |c| (-c).exp2());
    let mut series = vec![
        Series { role: Role::Guide, ..floor.dashed() },
        Series::curve(text!("bloom-title"), range, |c| Policy::for_bits(c).map_or(f64::NAN, Policy::fpr)),
    ];
    if plan.hashes_held {
        let rate = |c| Policy::for_bits(c).map_or(f64::NAN, |policy| fpr_with(policy, hashes));
        series.push(Series::curve(format!("k = {hashes}"), range, rate).dashed());
    }
    series.push(Series::chosen(text!("bloom-yours"), (bits, plan.policy.fpr())));
    Chart {
        title: text!("bloom-rate-by-bits"),
        x: Axis::linear(text!("bloom-bits-axis"), Format::Brief),
        y: Axis::log(text!("bloom-rate-axis"), Format::Rate),
        series,
    }
}

fn summary(plan: &Plan) -> Text {
    let rate = show::positive_rate(plan.policy.fpr());
    let hashes = plan.policy.hashes();
    if plan.unknown == Unknown::Entries {
        text!("bloom-room-for", memory = plan.memory(), entries = plan.entries, rate = rate, hashes = hashes)
    } else {
        text!(
            "bloom-gives-rate",
            memory = plan.memory(),
            entries = plan.entries,
            rate = rate,
            hashes = hashes
        )
    }
}

fn findings(plan: &Plan, exact: Option<f64>) -> Vec<Finding> {
    let Plan { entries, policy, size, .. } = *plan;
    let fpr = policy.fpr();
    let best = policy.best_hashes();
    let mut findings = vec![Finding::informs(summary(plan))];
    if fpr.min(fpr_with(policy, best)) > 0.5 {
        let bits = show::brief(policy.bits_per_entry(), 3);
        findings.push(Finding::warns(text!("bloom-of-little-use", bits = bits)));
    }
    if best != policy.hashes() && fpr_with(policy, best) < fpr {
        let rate = show::positive_rate(fpr_with(policy, best));
        let text = text!("bloom-better-hashes", best = best.to_string(), rate = rate);
        findings.push(if plan.hashes_held { Finding::warns(text) } else { Finding::informs(text) });
    }
    match exact {
        _ if entries == 0 => findings.push(Finding::informs(text!("bloom-empty"))),
        Some(exact) if (exact / fpr - 1.0).abs() > 0.005 => {
            let text = text!("bloom-exact-differs", bits = size.bits(), rate = show::positive_rate(exact));
            findings.push(if exact > fpr { Finding::warns(text) } else { Finding::informs(text) });
        }
        Some(exact) if exact > 0.0 => {
            findings.push(Finding::agrees(text!("bloom-exact-agrees", rate = show::positive_rate(exact))));
        }
        _ => {}
    }
    let floor = entries as f64 / 64f64.exp2();
    if floor > 0.1 * fpr {
        findings.push(Finding::warns(text!("bloom-keys-collide", rate = show::rate(floor))));
    }
    findings
}

fn explanation(plan: &Plan) -> Vec<Paragraph> {
    let c = show::brief(plan.policy.bits_per_entry(), 4);
    let k = plan.policy.hashes();
    let p = plan.policy.fpr();
    let best = show::brief(plan.policy.bits_per_entry() * std::f64::consts::LN_2, 3);
    let mut paragraphs = vec![
        Paragraph::prose(text!("bloom-explain-rate")),
        Paragraph::Formula(vec![
            "p".into(),
            "(1 − e^(−k/c))ᵏ".into(),
            format!("(1 − e^(−{k}/{c}))^{k}").into(),
            show::positive_rate(p).into(),
        ]),
        Paragraph::prose(text!("bloom-explain-hashes")),
        Paragraph::Formula(vec!["k ≈ c · ln 2".into(), format!("{c} · 0.693").into(), best.into()]),
    ];
    if p > 0.0 {
        let least = show::brief(least_bits_per_entry(p), 3);
        paragraphs.push(Paragraph::prose(text!("bloom-explain-bound", bits = least)));
    }
    paragraphs
}
