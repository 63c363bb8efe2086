//! The parameters that Clusters has beside those of `duplicates`.

use crate::corpus::SAMPLE;
use crate::dedup::Goal;
use crate::model::param::shared::{self, DATA, FIELD};
use crate::model::param::{Invalid, Kind, Number, Param, Settings, Spec, Step, Value};
use crate::panes::common::plan;
use crate::panes::duplicates::params::{self as duplicates, AGAINST, MEASURE};

const MARKS: Kind = Kind::List(Number::Share(Step::Parts(100)));

pub static LABEL_FIELD: Param<Option<String>> =
    Param::new("label-field", "clusters-label-label", Kind::Text("NAME"), "clusters-label-help");
pub static SAME: Param<Option<Vec<f64>>> = Param::new("same", "clusters-same", MARKS, "clusters-same-help");
pub static DIFFERENT: Param<Option<Vec<f64>>> =
    Param::new("different", "clusters-different", MARKS, "clusters-different-help");
pub static LIST: Param<usize> =
    Param::new("list", "banding-list-label", Kind::count(0, 1_000_000, Step::Decades), "clusters-list-help")
        .default("1000");

/// Without a corpus of the user's, it is the one inside the program.
pub fn with_corpus(settings: &Settings) -> Settings {
    let sample = || Value::List(vec![Value::Text(SAMPLE.to_owned())]);
    settings.clone().with(&DATA.spec, settings.given(&DATA.spec).cloned().unwrap_or_else(sample))
}

pub fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    let settings = with_corpus(settings);
    let job = duplicates::job(&settings, Goal::Drops)?;
    Ok(plan::with_plan(&settings, &job.plan))
}

/// A mark is a similarity, which means something else once the sets are others.
pub fn before_edit(settings: &mut Settings, spec: &Spec) {
    if shared::SHINGLING.contains(&spec) || [&FIELD.spec, &AGAINST.spec, &MEASURE.spec].contains(&spec) {
        settings.set(&SAME.spec, None);
        settings.set(&DIFFERENT.spec, None);
    }
}
