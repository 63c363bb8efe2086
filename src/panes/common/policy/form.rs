//! The policy form: what it shows, and what an edit takes back.

use super::params::{BITS, BITS_PER_ENTRY, ENTRIES, FPR, HASHES, MEMORY, SIZING, WHOLE_SIZE};
use super::plan::{Plan, Unknown, size_field, solves_for_entries};
use crate::model::KeyFigure;
use crate::model::param::{Invalid, Settings, Spec, Value};
use crate::words::{show, text};

/// The figure that the form is working out, and its unit.
pub fn answer(settings: &Settings) -> Option<KeyFigure> {
    let plan = Plan::of(settings).ok()?;
    Some(match plan.unknown {
        Unknown::Entries => entries_figure(plan.entries),
        Unknown::Rate => KeyFigure {
            figure: show::positive_rate(plan.policy.fpr()).into(),
            label: text!("bloom-answer-rate"),
        },
        Unknown::Memory => {
            let (amount, unit) = show::binary_amount_and_unit(plan.size.bytes() as f64);
            KeyFigure { figure: amount.into(), label: text!("bloom-answer-memory", unit = unit) }
        }
    })
}

fn entries_figure(entries: u64) -> KeyFigure {
    let (scale, label) = match entries {
        1_000_000_000.. => (1e9, text!("bloom-answer-billions")),
        1_000_000.. => (1e6, text!("bloom-answer-millions")),
        1_000.. => (1e3, text!("bloom-answer-thousands")),
        _ => (1.0, text!("bloom-answer-entries")),
    };
    KeyFigure { figure: show::brief(entries as f64 / scale, 4).into(), label }
}

pub fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    let plan = Plan::of(settings)?;
    let memory = settings.value(&MEMORY.spec).unwrap_or(Value::Count(plan.size.bytes()));
    Ok(settings
        .clone()
        .with(&ENTRIES.spec, Value::Count(plan.entries))
        .with(&FPR.spec, Value::Real(plan.fpr.unwrap_or(plan.policy.fpr())))
        .with(&BITS_PER_ENTRY.spec, Value::Real(plan.policy.bits_per_entry()))
        .with(&HASHES.spec, Value::Count(plan.policy.hashes().into()))
        .with(&MEMORY.spec, memory)
        .with(&BITS.spec, Value::Count(plan.size.bits())))
}

/// The last edited of the sizing fields is the given one. While the entries are being solved for,
/// the rate and the whole size are both given; editing the entries or the bits an entry ends that.
pub fn before_edit(settings: &mut Settings, edited: &Spec) {
    if solves_for_entries(settings) && [&ENTRIES.spec, &BITS_PER_ENTRY.spec].contains(&edited) {
        *settings = toggle_solving(settings);
    }
    let rivals: &[&Spec] = if solves_for_entries(settings) { &WHOLE_SIZE } else { &SIZING };
    if rivals.contains(&edited) {
        for rival in rivals {
            settings.set(rival, None);
        }
    }
}

/// Starts or stops solving for the entries, from the values on show.
pub fn toggle_solving(settings: &Settings) -> Settings {
    let Ok(shown) = resolve(settings) else { return settings.clone() };
    let keep = |settings: Settings, spec: &Spec| settings.with(spec, shown.value(spec));
    if solves_for_entries(settings) {
        keep(settings.clone(), &ENTRIES.spec).with(&MEMORY.spec, None).with(&BITS.spec, None)
    } else {
        keep(keep(settings.clone(), &FPR.spec), size_field(settings))
            .with(&ENTRIES.spec, None)
            .with(&BITS_PER_ENTRY.spec, None)
    }
}
