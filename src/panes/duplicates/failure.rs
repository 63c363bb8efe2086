//! Why a job ended early, in words.

use super::params::{AGAINST, PREFER};
use crate::dedup::{Error, Job};
use crate::model::Stop;
use crate::panes::common::advice;
use crate::words::{Text, show, text};

pub fn stop(error: Error, job: &Job) -> Stop {
    match error {
        Error::Read(error) => advice::unreadable(&error, &job.source),
        Error::ReadAgainst(error) => {
            let source = job.against.as_ref().map_or(&job.source, |against| &against.source);
            unreadable_against(&advice::unreadable(&error, source))
        }
        Error::Write(error) => advice::unwritable(&error),
        Error::Temporary(cause) => Stop::TooLarge(text!(
            "duplicates-temporary",
            folder = Text::path(&std::env::temp_dir()),
            cause = cause.to_string()
        )),
        Error::OverBudget { documents, needed } => Stop::TooLarge(text!(
            "duplicates-over-budget",
            documents = documents,
            needed = show::binary_bytes(needed.next_multiple_of(1 << 20) as f64)
        )),
        Error::TooMany => Stop::TooLarge(text!("duplicates-too-many", most = u32::MAX)),
        Error::MixedField { number, text } => Stop::Invalid(PREFER.invalid(text!(
            "duplicates-mixed-field",
            number = Text::user(number),
            text = Text::user(text)
        ))),
        Error::Cancelled(_) => Stop::Cancelled,
    }
}

/// The reader's advice speaks of `--field`, which has another name for this corpus.
pub fn unreadable_against(stop: &Stop) -> Stop {
    let fault = text!("duplicates-against-fault", flag = AGAINST.spec.name, fault = stop.text());
    Stop::Unreadable { fault, remedies: Vec::new() }
}
