//! The parts of the data that both an account and a fault speak of.

use crate::corpus::{Input, Place, Purpose, Setting};
use crate::model::param::shared::{DELIMITER, ENCODING, FIELD, HEADER, ID_FIELD, QUOTING};
use crate::model::param::{Auto, Choice, Spec};
use crate::words::{Text, text};

pub fn place(place: Place) -> Text {
    // Without commas, as an editor takes it.
    match place {
        Place::Line(number) => text!("place-line", number = number.to_string()),
        Place::Record(number) => text!("place-record", number = number.to_string()),
    }
}

/// The start of a name or an id, which may be of any length.
pub fn quoted(name: &str) -> Text {
    text!("reading-quoted", name = Text::user(format!("{name:.40}")))
}

pub fn delimiter(delimiter: u8) -> Text {
    match delimiter {
        b'\t' => text!("delimiter-tab"),
        b' ' => text!("delimiter-space"),
        other => quoted(&typed_delimiter(other)),
    }
}

/// A delimiter as `--delimiter` takes it.
pub fn typed_delimiter(delimiter: u8) -> String {
    match delimiter {
        b'\t' => "tab".to_owned(),
        b' ' => "space".to_owned(),
        other => char::from(other).escape_default().to_string(),
    }
}

/// A format as `--input` takes it.
pub fn typed_input(input: Input) -> &'static str {
    Auto(Some(input)).name()
}

/// The flag behind a setting of the reader, without its dashes.
pub fn flag(setting: Setting) -> &'static str {
    match setting {
        Setting::Note(Purpose::Preference) => "prefer",
        Setting::Note(Purpose::Label) => "label-field",
        shared => spec(shared).map_or("", |spec| spec.name),
    }
}

/// The parameter behind a setting, if every pane has it.
pub fn spec(setting: Setting) -> Option<&'static Spec> {
    match setting {
        Setting::Field => Some(&FIELD.spec),
        Setting::IdField => Some(&ID_FIELD.spec),
        Setting::Header => Some(&HEADER.spec),
        Setting::Delimiter => Some(&DELIMITER.spec),
        Setting::Quoting => Some(&QUOTING.spec),
        Setting::Encoding => Some(&ENCODING.spec),
        Setting::Note(_) => None,
    }
}
