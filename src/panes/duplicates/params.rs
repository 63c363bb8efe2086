//! The parameters, and the job that they describe.

use std::path::{Path, PathBuf};

use crate::corpus::{SAMPLE, Source};
use crate::dedup::{Against, Goal, Job, Measure, Prefer};
use crate::model::param::shared::{BUDGET, DATA};
use crate::model::param::{Invalid, Kind, Param, Settings, Spec, choices, shared};
use crate::panes::common::data::set_rule;
use crate::panes::common::plan::{self, BANDS, FAMILY, HASHES, RECALL, ROWS, THRESHOLD};
use crate::panes::common::source::source;
use crate::words::layout::id_as_printed;
use crate::words::{Text, text};

choices!(Measure { "jaccard" => Measure::Jaccard, "containment" => Measure::Containment });

pub static PREFER: Param<String> =
    Param::new("prefer", "duplicates-prefer-label", Kind::Text("WHICH"), "duplicates-prefer-help")
        .default("first");
pub static AGAINST: Param<Option<Vec<String>>> =
    Param::new("against", "duplicates-against-label", Kind::PATHS, "duplicates-against-help");
pub static AGAINST_FIELD: Param<Option<Vec<String>>> = Param::new(
    "against-field",
    "duplicates-against-field-label",
    Kind::Texts("NAME"),
    "duplicates-against-field-help",
);
pub static MEASURE: Param<Measure> =
    Param::choice("measure", "duplicates-measure-label", "duplicates-measure-help").default("jaccard");

pub static OWN: [&Spec; 10] = [
    &THRESHOLD.spec,
    &PREFER.spec,
    &AGAINST.spec,
    &AGAINST_FIELD.spec,
    &MEASURE.spec,
    &BANDS.spec,
    &ROWS.spec,
    &HASHES.spec,
    &RECALL.spec,
    &FAMILY.spec,
];

pub fn specs() -> Vec<&'static Spec> {
    OWN.into_iter().chain(shared::all()).collect()
}

pub fn job(settings: &Settings, goal: Goal) -> Result<Job, Invalid> {
    let source = source(settings)?.ok_or_else(|| DATA.invalid(text!("duplicates-no-corpus")))?;
    let against = against(settings, &source)?;
    let prefer = prefer(settings)?;
    if prefer != Prefer::First && against.is_some() {
        return Err(PREFER.invalid(text!("duplicates-prefer-against")));
    }
    if prefer != Prefer::First && goal == Goal::Pairs {
        return Err(PREFER.invalid(text!("duplicates-prefer-pairs")));
    }
    Ok(Job {
        against,
        rule: set_rule(settings),
        goal,
        prefer,
        budget: settings.get(&BUDGET),
        spelling: id_as_printed,
        ..Job::new(source, plan::plan(settings)?)
    })
}

fn prefer(settings: &Settings) -> Result<Prefer, Invalid> {
    let typed = settings.get(&PREFER);
    let (rule, field) = typed.split_once(':').unwrap_or((&typed, ""));
    match (rule.trim().to_lowercase().as_str(), field.trim()) {
        ("first", "") => Ok(Prefer::First),
        ("last", "") => Ok(Prefer::Last),
        ("longest", "") => Ok(Prefer::Longest),
        ("max", field) if !field.is_empty() => Ok(Prefer::Max(field.to_owned())),
        ("min", field) if !field.is_empty() => Ok(Prefer::Min(field.to_owned())),
        _ => Err(PREFER.invalid(text!("duplicates-prefer-unknown", typed = Text::user(&typed)))),
    }
}

fn against(settings: &Settings, main: &Source) -> Result<Option<Against>, Invalid> {
    let measure = settings.get(&MEASURE);
    let Some(paths) = settings.get(&AGAINST) else {
        let reason = text!("duplicates-needs-against");
        return match (measure, settings.get(&AGAINST_FIELD)) {
            (Measure::Containment, _) => Err(MEASURE.invalid(reason)),
            (_, Some(_)) => Err(AGAINST_FIELD.invalid(reason)),
            _ => Ok(None),
        };
    };
    let paths: Vec<PathBuf> = paths.into_iter().map(PathBuf::from).collect();
    if let Some(shared) = paths.iter().find(|path| main.paths.iter().any(|other| overlap(path, other))) {
        return Err(AGAINST.invalid(text!("duplicates-against-itself", path = Text::path(shared))));
    }
    let fields = settings.get(&AGAINST_FIELD).unwrap_or_else(|| main.fields.clone());
    // A format that was given for a pipe says nothing of a file with another kind of name.
    let is_alike = |path: &PathBuf| {
        let has_its_name =
            |other: &PathBuf| other.extension() == path.extension() && other.is_dir() == path.is_dir();
        Source::new([path]).is_stream() || main.paths.iter().any(has_its_name)
    };
    let input = main.input.filter(|_| paths.iter().all(is_alike));
    let source = Source { paths, fields, input, limit: None, is_borrowed: true, ..main.clone() };
    Ok(Some(Against { source, measure }))
}

/// Whether one path is the other, or lies within it.
fn overlap(a: &Path, b: &Path) -> bool {
    match (a.canonicalize(), b.canonicalize()) {
        (Ok(a), Ok(b)) => a.starts_with(&b) || b.starts_with(&a),
        _ => a == b && (a == Path::new(SAMPLE) || Source::new([a]).is_stream()),
    }
}
