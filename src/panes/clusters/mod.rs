//! Pane 7. What would be removed, and the threshold and shingle that remove the right documents.

mod input;
mod marks;
mod measurements;
mod members;
mod pairs;
mod params;
mod quality;
mod removal;
mod removed;
mod run;
mod spectrum;
mod sweep;
mod views;

use self::params::{DIFFERENT, LABEL_FIELD, LIST, SAME};
use crate::model::{Command, Form, Pane, PaneKey};
use crate::panes::common::plan::{self, BANDS, FAMILY, HASHES, RECALL, ROWS, THRESHOLD};
use crate::panes::duplicates::params::{AGAINST, AGAINST_FIELD, MEASURE, PREFER};
use crate::panes::duplicates::task::{CLEAN, WRITE_KEY};
use crate::words::Key;

pub static PANE: Pane = Pane {
    name: "clusters",
    title: Key::new("clusters-title"),
    question: Key::new("clusters-question"),
    params: &[
        &THRESHOLD.spec,
        &PREFER.spec,
        &LABEL_FIELD.spec,
        &SAME.spec,
        &DIFFERENT.spec,
        &AGAINST.spec,
        &AGAINST_FIELD.spec,
        &MEASURE.spec,
        &BANDS.spec,
        &ROWS.spec,
        &HASHES.spec,
        &RECALL.spec,
        &FAMILY.spec,
        &LIST.spec,
    ],
    takes_data: true,
    tables: &[
        &views::REMOVED,
        &views::CLUSTERS,
        &views::MEMBERS,
        &views::PAIRS,
        &views::QUALITY,
        &views::SWEEP,
    ],
    views: &[&views::REMOVED_VIEW, &views::CLUSTERS_VIEW, &views::PAIRS_VIEW, &views::QUALITY_VIEW],
    resolve: params::resolve,
    form: Form {
        given: params::with_corpus,
        before_edit: params::before_edit,
        linked: &plan::ALL,
        ..Form::PLAIN
    },
    keys: &[
        PaneKey {
            keys: &[('=', Command::OnRow(&views::PAIRS_VIEW, pairs::mark_same))],
            hint: Key::new("clusters-same"),
            help: Key::new("clusters-same-key"),
        },
        PaneKey {
            keys: &[('-', Command::OnRow(&views::PAIRS_VIEW, pairs::mark_different))],
            hint: Key::new("clusters-different"),
            help: Key::new("clusters-different-key"),
        },
        WRITE_KEY,
        PaneKey {
            keys: &[('y', Command::Copy(&CLEAN))],
            hint: Key::new("hint-copy"),
            help: Key::new("duplicates-copy-key"),
        },
    ],
    walk: &crate::panes::shingles::TOPIC,
    when_all_print: None,
    experiment: run::experiment,
};
