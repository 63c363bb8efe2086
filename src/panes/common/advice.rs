//! A fault in the data, in words, with the settings that would mend it.

use std::io::ErrorKind;
use std::path::Path;

use crate::corpus::{Cause, Foreign, Input, ReadError, STANDARD_INPUT, Setting, Source};
use crate::model::param::shared::{DELIMITER, ENCODING, FIELD, HEADER, ID_FIELD, INPUT, QUOTING, SKIP_BAD};
use crate::model::param::{Auto, Choice, Spec};
use crate::model::{Remedy, Stop};
use crate::words::show;
use crate::words::symbols::verbatim;

pub fn unreadable(error: &ReadError, source: &Source) -> Stop {
    let file =
        if error.path == Path::new(STANDARD_INPUT) { Path::new("standard input") } else { &error.path };
    let place = error.fault.place.map(|place| format!(", {place}")).unwrap_or_default();
    let mut message =
        format!("{}{place}: {}", verbatim(&file.to_string_lossy()), cause(&error.fault.cause, source));
    let mut remedies = remedies(&error.fault.cause, source);
    if error.fault.is_skippable {
        message.push_str(if message.ends_with('?') { " " } else { ". " });
        message.push_str("--skip-bad passes over broken records");
        remedies.extend(each(&SKIP_BAD.spec, ["yes"]));
    }
    let is_in_folder = source.input.is_none() && !source.paths.contains(&error.path);
    if is_in_folder && matches!(error.fault.cause, Cause::NoField { .. } | Cause::Foreign(_)) {
        message.push_str(". To compare the folder’s files as documents, give --input files");
        remedies.extend(each(&INPUT.spec, ["files"]));
    }
    // A pipe cannot be read again, so no answer would help it.
    if source.is_stream() {
        remedies.clear();
    }
    Stop::Unreadable { fault: message.into(), remedies }
}

fn cause(cause: &Cause, source: &Source) -> String {
    match cause {
        Cause::Io(error) if error.kind() == ErrorKind::NotFound => {
            "there is no such file or folder".to_owned()
        }
        Cause::Io(error) => error.to_string(),
        Cause::Damaged(detail) => format!("the file is cut off or damaged ({detail})"),
        Cause::Encoding(name) => {
            format!("this is not valid {name}; name the file’s encoding, as in --encoding windows-1252")
        }
        Cause::Binary => "this is not text; if it is UTF-16, give --encoding utf-16le".to_owned(),
        Cause::TooLarge(limit) => {
            format!(
                "a record is over the limit of {}; split it, or leave it out",
                show::binary_bytes(*limit as f64)
            )
        }
        Cause::Foreign(foreign) => way_round(*foreign).to_owned(),
        Cause::LooksLike(Input::Parquet) => "this is Parquet; give --input parquet".to_owned(),
        Cause::LooksLike(input) => format!(
            "this looks like {}; give --input {}, or --input lines to compare the lines as they are",
            title(*input),
            name(*input)
        ),
        Cause::MixedFolder(input) => format!(
            "most of this folder is {}, but not every file is named so; give --input {} to read its records, \
             or --input files to compare whole files",
            title(*input),
            name(*input)
        ),
        Cause::NoDocuments => "it holds no document with any text".to_owned(),
        Cause::Unused(Setting::Encoding) => "Parquet is always UTF-8; leave out --encoding".to_owned(),
        Cause::Unused(setting @ (Setting::Field | Setting::IdField)) => format!(
            "this is read as plain text, which has no fields; give --input csv or --input jsonl, or leave out --{}",
            spec(*setting).name
        ),
        Cause::Unused(setting) => {
            format!("this is not read as CSV; give --input csv, or leave out --{}", spec(*setting).name)
        }
        Cause::NoField { setting, name, present, input } => no_field(*setting, name, present, *input, source),
        Cause::NumberedField { setting, name } => format!(
            "--{} {name} is ambiguous; give --header no if it is a column’s number, or --header yes if it is its name",
            spec(*setting).name
        ),
        Cause::NotText { setting, name, inner } => format!(
            "“{name}” holds other fields, not text; choose one with --{}. The fields are {}",
            spec(*setting).name,
            quoted(inner)
        ),
        Cause::BrokenJson { column } => format!("broken JSON at column {column}"),
        Cause::UnclosedJson => "broken JSON: what opens here is never closed".to_owned(),
        Cause::TooDeep => "this record’s lists are nested too deeply".to_owned(),
        Cause::AfterList => {
            "more follows the list of records; jq -c '.[]' makes JSON Lines of several lists".to_owned()
        }
        Cause::SeveralLists(paths) => format!(
            "several lists hold records, {}; take one out, as with jq -c '{}[]'",
            quoted(paths),
            paths[0]
        ),
        Cause::RowWidth { found, expected } => format!(
            "this row has {} and the {} has {expected}; is a quote missing?",
            show::counted(*found as u64, "field"),
            if source.header == Some(false) { "first" } else { "header" }
        ),
        Cause::UnclosedQuote => {
            "a quote that opens here is never closed; if quotes are plain text, give --quoting no".to_owned()
        }
        Cause::AfterQuote => {
            "a quoted field here goes on after its closing quote; if quotes are plain text, give --quoting no"
                .to_owned()
        }
        Cause::UnclearQuoting => "a quote here may open a field of several lines, or be plain text; \
                                  give --quoting yes for the first, or --quoting no for the second"
            .to_owned(),
        Cause::UnclearDelimiter(delimiters) => {
            let names: Vec<String> = delimiters.iter().map(|&delimiter| typed(delimiter)).collect();
            format!("any of {} may separate its cells; say which with --delimiter", quoted(&names))
        }
    }
}

fn no_field(setting: Setting, name: &str, present: &[String], input: Input, source: &Source) -> String {
    let flag = spec(setting).name;
    if present.is_empty() {
        return format!("there is no field “{name}”, as the records have no fields; leave out --{flag}");
    }
    let listed =
        format!("there is no field “{name}”; choose one with --{flag}. The fields are {}", quoted(present));
    if input == Input::Csv && source.header.is_none() {
        format!(
            "{listed}. If that is no header, give --header no and a number, as in --{flag} {}",
            present.len()
        )
    } else {
        listed
    }
}

fn way_round(foreign: Foreign) -> &'static str {
    match foreign {
        Foreign::Tar => "this is a tar archive; unpack it with tar -xf, and name the folder",
        Foreign::Archive => "this is an archive (zip or its kin); unpack it, and name the folder",
        Foreign::Warc => {
            "this is a web archive (WARC); extract its pages to JSON Lines first, as warcio or datatrove can"
        }
        Foreign::Spreadsheet => "this is a spreadsheet; save it as CSV",
        Foreign::Paged => "this is a PDF or a word processor’s file; save it as text",
        Foreign::Table => "this is an Arrow, Avro, ORC or SQLite file; export it as Parquet or JSON Lines",
        Foreign::Xml => {
            "this is XML; extract its records to JSON Lines, or give --input lines to compare the lines as they are"
        }
    }
}

fn remedies(cause: &Cause, source: &Source) -> Vec<Remedy> {
    match cause {
        Cause::Encoding(_) => each(&ENCODING.spec, ["windows-1252", "gbk", "shift_jis", "utf-8"]),
        Cause::Binary => each(&ENCODING.spec, ["utf-16le", "utf-16be"]),
        Cause::Foreign(Foreign::Xml) => each(&INPUT.spec, ["lines"]),
        Cause::LooksLike(Input::Parquet) => each(&INPUT.spec, ["parquet"]),
        Cause::LooksLike(input) => each(&INPUT.spec, [name(*input), "lines"]),
        Cause::MixedFolder(input) => each(&INPUT.spec, [name(*input), "files"]),
        Cause::Unused(Setting::Encoding) => each(&ENCODING.spec, [""]),
        Cause::Unused(setting) => [each(&INPUT.spec, ["csv", "jsonl"]), each(spec(*setting), [""])].concat(),
        Cause::NoField { setting, present, .. } if present.is_empty() => each(spec(*setting), [""]),
        Cause::NoField { setting, present, input: Input::Csv, .. } if source.header.is_none() => {
            [each(spec(*setting), present), each(&HEADER.spec, ["no"])].concat()
        }
        Cause::NoField { setting, present: names, .. } | Cause::NotText { setting, inner: names, .. } => {
            each(spec(*setting), names)
        }
        Cause::NumberedField { .. } => each(&HEADER.spec, ["no", "yes"]),
        Cause::UnclosedQuote | Cause::AfterQuote => each(&QUOTING.spec, ["no"]),
        Cause::UnclearQuoting => each(&QUOTING.spec, ["no", "yes"]),
        Cause::UnclearDelimiter(delimiters) => {
            each(&DELIMITER.spec, delimiters.iter().map(|&delimiter| typed(delimiter)))
        }
        _ => Vec::new(),
    }
}

fn each(spec: &'static Spec, values: impl IntoIterator<Item = impl Into<String>>) -> Vec<Remedy> {
    values.into_iter().map(|value| Remedy { spec, value: value.into() }).collect()
}

fn spec(setting: Setting) -> &'static Spec {
    match setting {
        Setting::Field => &FIELD.spec,
        Setting::IdField => &ID_FIELD.spec,
        Setting::Header => &HEADER.spec,
        Setting::Delimiter => &DELIMITER.spec,
        Setting::Quoting => &QUOTING.spec,
        Setting::Encoding => &ENCODING.spec,
    }
}

fn name(input: Input) -> &'static str {
    Auto(Some(input)).name()
}

fn title(input: Input) -> &'static str {
    match input {
        Input::Json => "JSON",
        Input::Csv => "CSV",
        Input::Parquet => "Parquet",
        Input::Lines | Input::Files => "text",
    }
}

/// A delimiter as `--delimiter` takes it.
pub fn typed(delimiter: u8) -> String {
    match delimiter {
        b'\t' => "tab".to_owned(),
        b' ' => "space".to_owned(),
        other => char::from(other).escape_default().to_string(),
    }
}

fn quoted(names: &[String]) -> String {
    names.iter().take(20).map(|name| format!("“{name:.40}”")).collect::<Vec<_>>().join(", ")
}
