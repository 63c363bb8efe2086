//! Pane 6. Bands and rows, measured against the exact truth.

mod alternatives;
mod bins;
mod candidates;
mod charts;
mod configs;
mod estimate;
mod findings;
mod groups;
mod index;
mod measurements;
mod near;
mod params;
mod present;
mod preview;
mod projection;
mod run;
mod simulation;
mod strata;
mod survey;
mod tables;
mod tally;
mod truth;
mod unchecked;
mod views;
pub mod walk;

use self::params::{LIST, SAMPLE, SCALE};
use self::run::{experiment, resolve};
use crate::model::{Command, Form, Pane, PaneKey};
use crate::panes::common::plan::{self, BANDS, FAMILY, HASHES, RECALL, ROWS, THRESHOLD};
use crate::panes::duplicates::task::{CLEAN, WRITE_KEY};
use crate::words::Key;

pub static PANE: Pane = Pane {
    name: "banding",
    title: Key::new("banding-title"),
    question: Key::new("banding-question"),
    params: &[
        &THRESHOLD.spec,
        &BANDS.spec,
        &ROWS.spec,
        &HASHES.spec,
        &RECALL.spec,
        &FAMILY.spec,
        &SCALE.spec,
        &SAMPLE.spec,
        &LIST.spec,
    ],
    takes_data: true,
    tables: &[
        &views::CHOICE,
        &views::CURVE,
        &views::ALTERNATIVES,
        &views::MISSED,
        &views::FALSE,
        &configs::CONFIGS,
        &unchecked::UNCHECKED,
        &projection::PROJECTION,
    ],
    views: &[
        &views::S_CURVE,
        &views::SIMILARITIES,
        &views::TRADE_OFF,
        &views::MISSED_VIEW,
        &views::FALSE_VIEW,
        &projection::VIEW,
        &unchecked::VIEW,
        &configs::VIEW,
    ],
    resolve,
    form: Form { linked: &plan::ALL, ..Form::PLAIN },
    keys: &[
        WRITE_KEY,
        PaneKey {
            keys: &[('Y', Command::Copy(&CLEAN))],
            hint: Key::new("hint-copy"),
            help: Key::new("duplicates-copy-key"),
        },
    ],
    walk: &walk::TOPIC,
    when_all_print: None,
    experiment,
};
