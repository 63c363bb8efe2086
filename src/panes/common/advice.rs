//! A fault in the data: where it is, and the settings that would mend it.

use std::path::Path;

use super::cause;
use super::wording::{self, spec, typed_delimiter, typed_input};
use crate::corpus::{Cause, Foreign, Input, ReadError, STANDARD_INPUT, Setting, Source, WriteError};
use crate::model::param::Spec;
use crate::model::param::shared::{DELIMITER, ENCODING, HEADER, INPUT, QUOTING, SKIP_BAD};
use crate::model::{Remedy, Stop};
use crate::words::{Text, text};

pub fn unreadable(error: &ReadError, source: &Source) -> Stop {
    let cause = &error.fault.cause;
    let mut fault = located(error, source);
    let mut remedies = remedies(cause, source);
    if error.fault.is_skippable {
        let advice = text!("advice-skip-bad");
        let ends_in_question = matches!(cause, Cause::RowWidth { .. });
        fault = if ends_in_question { Text::sentences([fault, advice]) } else { followed_by(fault, advice) };
        remedies.extend(offer(&SKIP_BAD.spec, ["yes"]));
    }
    let is_in_folder = source.input.is_none() && !source.paths.contains(&error.path);
    if is_in_folder && matches!(cause, Cause::NoField { .. } | Cause::Foreign(_)) {
        fault = followed_by(fault, text!("advice-whole-files"));
        remedies.extend(offer(&INPUT.spec, ["files"]));
    }
    // A pipe cannot be read again, so no answer would help it.
    if source.is_stream() {
        remedies.clear();
    }
    Stop::Unreadable { fault, remedies }
}

/// Why `--output` was refused, or not written.
pub fn unwritable(error: &WriteError) -> Stop {
    let fault = match error {
        WriteError::Cancelled => return Stop::Cancelled,
        WriteError::OtherSource => return Stop::Crashed(error.to_string()),
        WriteError::Input(error) => located(error, &Source::new([&error.path])),
        WriteError::Exists { path } => text!("output-exists", path = Text::path(path)),
        WriteError::InsideInput { path, input } => {
            text!("output-inside-input", path = Text::path(path), input = Text::path(input))
        }
        WriteError::NoFolder { path, folder } => {
            text!("output-no-folder", path = Text::path(path), folder = Text::path(folder))
        }
        WriteError::NoName => text!("output-no-name"),
        WriteError::MisleadingName { path, fitting } => {
            text!("output-misleading-name", path = Text::path(path), fitting = Text::path(fitting))
        }
        WriteError::NamedLikeFile { path, fitting } => {
            text!("output-named-like-file", path = Text::path(path), fitting = Text::path(fitting))
        }
        WriteError::Io { path, error } => {
            text!("output-failed", path = Text::path(path), detail = error.to_string())
        }
    };
    Stop::Unreadable { fault, remedies: Vec::new() }
}

/// The cause, after the file and the place in it.
fn located(error: &ReadError, source: &Source) -> Text {
    let file = if error.path == Path::new(STANDARD_INPUT) {
        text!("account-standard-input")
    } else {
        Text::path(&error.path)
    };
    let cause = cause::in_words(&error.fault.cause, source);
    match error.fault.place {
        Some(place) => text!("advice-at-place", file = file, place = wording::place(place), cause = cause),
        None => text!("advice-in-file", file = file, cause = cause),
    }
}

/// An error ends without a full stop, so one goes between it and more advice.
fn followed_by(fault: Text, advice: Text) -> Text {
    text!("advice-follows", fault = fault, advice = advice)
}

fn remedies(cause: &Cause, source: &Source) -> Vec<Remedy> {
    match cause {
        Cause::Encoding(_) => offer(&ENCODING.spec, ["windows-1252", "gbk", "shift_jis", "utf-8"]),
        Cause::Binary => offer(&ENCODING.spec, ["utf-16le", "utf-16be"]),
        Cause::Foreign(Foreign::Xml) => offer(&INPUT.spec, ["lines"]),
        Cause::LooksLike(Input::Parquet) => offer(&INPUT.spec, ["parquet"]),
        Cause::LooksLike(input) => offer(&INPUT.spec, [typed_input(*input), "lines"]),
        Cause::MixedFolder(input) => offer(&INPUT.spec, [typed_input(*input), "files"]),
        Cause::Unused(Setting::Encoding) => offer(&ENCODING.spec, [""]),
        Cause::Unused(setting) => [offer(&INPUT.spec, ["csv", "jsonl"]), offer_for(*setting, [""])].concat(),
        Cause::NoField { setting, present, .. } if present.is_empty() => offer_for(*setting, [""]),
        Cause::NoField { setting, present, input: Input::Csv, .. } if source.header.is_none() => {
            [offer_for(*setting, present), offer(&HEADER.spec, ["no"])].concat()
        }
        Cause::NoField { setting, present: names, .. } | Cause::NotText { setting, inner: names, .. } => {
            offer_for(*setting, names)
        }
        Cause::NumberedField { .. } => offer(&HEADER.spec, ["no", "yes"]),
        Cause::UnclosedQuote | Cause::AfterQuote => offer(&QUOTING.spec, ["no"]),
        Cause::UnclearQuoting => offer(&QUOTING.spec, ["no", "yes"]),
        Cause::UnclearDelimiter(delimiters) => {
            offer(&DELIMITER.spec, delimiters.iter().copied().map(typed_delimiter))
        }
        _ => Vec::new(),
    }
}

fn offer_for(setting: Setting, values: impl IntoIterator<Item = impl Into<String>>) -> Vec<Remedy> {
    spec(setting).map(|spec| offer(spec, values)).unwrap_or_default()
}

fn offer(spec: &'static Spec, values: impl IntoIterator<Item = impl Into<String>>) -> Vec<Remedy> {
    values.into_iter().map(|value| Remedy { spec, value: value.into() }).collect()
}
