//! Each kind of fault in the data, in words.

use std::io::ErrorKind;

use super::wording::{self, flag, typed_input};
use crate::corpus::{Cause, Foreign, Input, Setting, Source};
use crate::words::{Text, show, text};

pub fn in_words(cause: &Cause, source: &Source) -> Text {
    match cause {
        Cause::Io(error) if error.kind() == ErrorKind::NotFound => text!("cause-not-found"),
        Cause::Io(error) => error.to_string().into(),
        Cause::Damaged(detail) => text!("cause-damaged", detail = detail),
        Cause::Changed => text!("cause-changed"),
        Cause::Temporary(error) => text!("cause-temporary", detail = error.to_string()),
        Cause::Encoding(name) => text!("cause-encoding", encoding = *name),
        Cause::Binary => text!("cause-binary"),
        Cause::TooLarge(limit) => text!("cause-too-large", limit = show::binary_bytes(*limit as f64)),
        Cause::Foreign(foreign) => way_round(*foreign),
        Cause::LooksLike(Input::Parquet) => text!("cause-parquet"),
        Cause::LooksLike(input) => {
            text!("cause-looks-like", format = format_name(*input), input = typed_input(*input))
        }
        Cause::MixedFolder(input) => {
            text!("cause-mixed-folder", format = format_name(*input), input = typed_input(*input))
        }
        Cause::NoDocuments => text!("cause-no-documents"),
        Cause::Unused(setting) => unused(*setting),
        Cause::NoField { setting, name, present, input } => no_field(*setting, name, present, *input, source),
        Cause::NumberedField { setting, name } => {
            text!("cause-numbered-field", flag = flag(*setting), name = Text::user(name))
        }
        Cause::NotText { setting, name, inner } => text!(
            "cause-not-text",
            name = Text::user(name),
            flag = flag(*setting),
            fields = first_names(inner)
        ),
        Cause::BrokenJson { column } => text!("cause-broken-json", column = column.to_string()),
        Cause::UnclosedJson => text!("cause-unclosed-json"),
        Cause::TooDeep => text!("cause-too-deep"),
        Cause::AfterList => text!("cause-after-list"),
        Cause::SeveralLists(paths) => {
            text!("cause-several-lists", lists = first_names(paths), first = Text::user(&paths[0]))
        }
        Cause::RowWidth { found, expected } if source.header == Some(false) => {
            text!("cause-unlike-first-row", found = *found, expected = *expected)
        }
        Cause::RowWidth { found, expected } => {
            text!("cause-unlike-header", found = *found, expected = *expected)
        }
        Cause::UnclosedQuote => text!("cause-unclosed-quote"),
        Cause::AfterQuote => text!("cause-after-quote"),
        Cause::UnclearQuoting => text!("cause-unclear-quoting"),
        Cause::UnclearDelimiter(delimiters) => text!(
            "cause-unclear-delimiter",
            delimiters = Text::commas(delimiters.iter().copied().map(wording::delimiter))
        ),
    }
}

fn unused(setting: Setting) -> Text {
    let flag = flag(setting);
    match setting {
        Setting::Encoding => text!("cause-unused-encoding"),
        Setting::Field | Setting::IdField | Setting::Note(_) => text!("cause-unused-field", flag = flag),
        Setting::Header | Setting::Delimiter | Setting::Quoting => text!("cause-not-csv", flag = flag),
    }
}

fn no_field(setting: Setting, name: &str, present: &[String], input: Input, source: &Source) -> Text {
    let flag = flag(setting);
    let name = Text::user(name);
    let fields = first_names(present);
    if present.is_empty() {
        text!("cause-no-fields", name = name, flag = flag)
    } else if input == Input::Csv && source.header.is_none() {
        text!("cause-no-column", name = name, flag = flag, fields = fields, last = present.len().to_string())
    } else {
        text!("cause-no-field", name = name, flag = flag, fields = fields)
    }
}

fn way_round(foreign: Foreign) -> Text {
    match foreign {
        Foreign::Tar => text!("cause-tar"),
        Foreign::Archive => text!("cause-archive"),
        Foreign::Warc => text!("cause-warc"),
        Foreign::Spreadsheet => text!("cause-spreadsheet"),
        Foreign::Paged => text!("cause-paged"),
        Foreign::Table => text!("cause-table"),
        Foreign::Xml => text!("cause-xml"),
    }
}

fn format_name(input: Input) -> Text {
    match input {
        Input::Json => "JSON".into(),
        Input::Csv => "CSV".into(),
        Input::Parquet => "Parquet".into(),
        Input::Lines | Input::Files => text!("cause-format-text"),
    }
}

fn first_names(names: &[String]) -> Text {
    Text::commas(names.iter().take(20).map(|name| wording::quoted(name)))
}
