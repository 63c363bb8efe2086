//! JSON at full precision, with one row a line.

use std::io::{self, Write};

use serde::ser::{Serialize, Serializer};
use serde_json::ser::Formatter;

use super::document::{Document, FOR_SCRIPTS, Sheet};
use crate::model::outcome::{Cell, Finding, Schema};
use crate::model::param::{Spec, Value};
use crate::words::layout::is_unsafe;
use crate::words::symbols::unmarked;

pub fn write(
    document: Document,
    findings: impl FnOnce() -> Vec<Finding>,
    out: &mut dyn Write,
) -> io::Result<()> {
    write!(out, "{{\n  \"pane\": \"{}\",", document.name)?;
    run(&document.parameters, document.sheets, "  ", out)?;
    let has_pins = !document.versus.is_empty();
    for (place, pinned) in document.versus.into_iter().enumerate() {
        write!(out, "{}{{", if place == 0 { ",\n  \"versus\": [" } else { ", " })?;
        run(&pinned.parameters, pinned.sheets, "    ", out)?;
        write!(out, "\n  }}")?;
    }
    write!(out, "{},\n  \"findings\": ", if has_pins { "]" } else { "" })?;
    let said = |finding: Finding| unmarked(&document.voice.language.say(finding.text)).into_owned();
    list(findings().into_iter().map(said), "  ", out)?;
    writeln!(out, "\n}}")
}

/// The keys `parameters` and `tables`.
fn run(
    parameters: &[(&Spec, Option<Value>)],
    sheets: Vec<Sheet>,
    indent: &str,
    out: &mut dyn Write,
) -> io::Result<()> {
    let parameters =
        parameters.iter().map(|(spec, value)| (spec.name.replace('-', "_"), serde_json::json!(value)));
    write!(out, "\n{indent}\"parameters\": ")?;
    value(&parameters.collect::<serde_json::Map<_, _>>(), out)?;
    write!(out, ",\n{indent}\"tables\": {{")?;
    for (place, sheet) in sheets.into_iter().enumerate() {
        write!(out, "{}\n{indent}  \"{}\": ", if place == 0 { "" } else { "," }, sheet.schema.name)?;
        list(sheet.rows.map(|cells| Row(sheet.schema, cells)), &format!("{indent}  "), out)?;
    }
    write!(out, "\n{indent}}}")
}

fn list(items: impl Iterator<Item = impl Serialize>, indent: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut is_empty = true;
    for item in items {
        write!(out, "{}\n{indent}  ", if is_empty { "[" } else { "," })?;
        value(&item, out)?;
        is_empty = false;
    }
    if is_empty { write!(out, "[]") } else { write!(out, "\n{indent}]") }
}

fn value(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, Harmless))?)
}

struct Row(&'static Schema, Vec<Cell>);

impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.columns.iter().map(|column| column.name).zip(&self.1))
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Empty | Self::Below(_) => serializer.serialize_none(),
            Self::Count(count) => serializer.serialize_u64(*count),
            Self::Real(real) => serializer.serialize_f64(*real),
            Self::Underflow => serializer.serialize_f64(0.0),
            Self::Flag(flag) => serializer.serialize_bool(*flag),
            Self::Words(words) => FOR_SCRIPTS.say(words).serialize(serializer),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

/// JSON requires escapes only below U+0020, but a terminal also obeys some characters above it.
struct Harmless;

impl Formatter for Harmless {
    fn write_string_fragment<W: ?Sized + Write>(&mut self, out: &mut W, fragment: &str) -> io::Result<()> {
        for piece in fragment.split_inclusive(is_unsafe) {
            match piece.chars().next_back().filter(|&last| is_unsafe(last)) {
                Some(last) => {
                    write!(out, "{}\\u{:04x}", &piece[..piece.len() - last.len_utf8()], u32::from(last))?;
                }
                None => out.write_all(piece.as_bytes())?,
            }
        }
        Ok(())
    }
}
