//! From a JSON record to its document and its id.

use std::path::{Path, PathBuf};

use super::list::items_as_lines;
use super::stream::Written;
use super::value::{Object, Raw, Record};
use crate::corpus::documents::{Body, Form, Spot};
use crate::corpus::error::{Cause, Halt, Place, ReadError, Setting};
use crate::corpus::fields::{Content, TURN_TEXTS};
use crate::corpus::formats::escapes::unescape;
use crate::corpus::sink::{Parsed, Sink};
use crate::corpus::source::{Input, Source};

/// Each level is parsed anew, so this bounds the time as well as the stack.
const DEEPEST: usize = 16;

/// The most fields to offer in place of a missing one, and the most steps in their paths.
const OFFERED: usize = 200;
const OFFERED_STEPS: usize = 3;

pub struct Selector<'a> {
    source: &'a Source,
    pub fields: Vec<&'a str>,
    content: Content,
    scratch: Vec<u8>,
    /// Whether any record has had each field, the id and the note.
    found: Vec<bool>,
    found_id: bool,
    found_note: bool,
    path: PathBuf,
    pub found_in_file: bool,
    /// Where the first record is, and the fields that it has.
    first: Option<(PathBuf, Place, Vec<String>)>,
}

impl<'a> Selector<'a> {
    pub fn new(source: &'a Source) -> Self {
        let fields = source.text_fields();
        Self {
            source,
            found: vec![false; fields.len()],
            fields,
            content: Content::default(),
            scratch: Vec::new(),
            found_id: false,
            found_note: false,
            path: PathBuf::new(),
            found_in_file: false,
            first: None,
        }
    }

    pub fn begin_file(&mut self, path: &Path) {
        path.clone_into(&mut self.path);
        self.found_in_file = false;
    }

    /// `within` is the record, or the value that holds it.
    pub fn push(
        &mut self,
        record: &Record,
        within: Written,
        place: Place,
        sink: &mut Sink,
    ) -> Result<(), Halt> {
        if self.first.is_none() {
            let present =
                if let Record::Object(object) = record { paths(object, OFFERED_STEPS) } else { Vec::new() };
            self.first = Some((self.path.clone(), place, present));
        }
        let only_string = self.only_string(record);
        if only_string.is_some() {
            self.found[0] = true;
            self.found_in_file = true;
        } else if let Err(cause) = self.gather(record) {
            // Until one record has a text, this is a wrong field and no broken record.
            return if self.found_in_file {
                sink.skip_broken(cause.at(place))
            } else {
                Err(cause.at(place).into())
            };
        }
        let value_at = |path| match record {
            Record::Object(object) => first_at(object, path).map(Raw::text),
            Record::Bare(_) => None,
        };
        let id = value_at(self.source.id_field());
        let note = self.source.note_field().and_then(value_at);
        self.found_id |= id.is_some();
        self.found_note |= note.is_some();
        let span = if self.source.rereading.is_some() { within.span() } else { 0..0 };
        let (body, spot) = match only_string {
            Some((quoted, form)) => {
                let spot = Spot::new(within.offset_of(quoted), quoted.len(), form);
                (Body::Text(unescape(quoted, form, &mut self.scratch)), spot)
            }
            None => (self.content.body(), None),
        };
        sink.push(Parsed { id: id.as_deref(), note: note.as_deref(), spot, span, ..Parsed::new(place, body) })
    }

    /// What stands between the quotes, if the document is one string, as most are.
    fn only_string<'r>(&self, record: &Record<'r>) -> Option<(&'r str, Form)> {
        let (mut value, mut rest) = match (record, &self.fields[..]) {
            (Record::Object(object), [field]) => object.step(field)?,
            (Record::Bare(value), _) if self.source.fields.is_empty() => (*value, ""),
            _ => return None,
        };
        while !rest.is_empty() {
            (value, rest) = value.object()?.step(rest)?;
        }
        let quoted = value.quoted().filter(|quoted| !quoted.is_empty())?;
        Some((quoted, if value.is_plain() { Form::Verbatim } else { Form::JsonString }))
    }

    fn gather(&mut self, record: &Record) -> Result<(), Cause> {
        self.content.clear();
        for (field, found) in self.fields.iter().zip(&mut self.found) {
            let start = match record {
                Record::Object(object) => object.step(field),
                Record::Bare(value) => self.source.fields.is_empty().then_some((*value, "")),
            };
            let mut walk = Walk { field, content: &mut self.content, scratch: &mut self.scratch };
            if let Some((value, rest)) = start
                && walk.follow(value, rest, Lists::AreSets, 0)?
            {
                *found = true;
                self.found_in_file = true;
            }
        }
        Ok(())
    }

    /// A record may lack a field, but a field that every record lacks is a mistake.
    pub fn check_fields(&self) -> Result<(), ReadError> {
        let Some((path, place, present)) = &self.first else { return Ok(()) };
        let lacking = self.fields.iter().zip(&self.found).find(|(_, found)| !**found);
        let (setting, name) = match (lacking, self.source.required_id_field()) {
            (Some((field, _)), _) => (Setting::Field, (*field).to_owned()),
            (None, Some(field)) if !self.found_id => (Setting::IdField, field.clone()),
            _ => match &self.source.note {
                Some(note) if !self.found_note => (note.setting(), note.field.clone()),
                _ => return Ok(()),
            },
        };
        let cause = Cause::NoField { setting, name, present: present.clone(), input: Input::Json };
        Err(cause.at(*place).in_file(path))
    }
}

/// What a list at the end of a path is. Within another list, such as a chat's, it is more text.
#[derive(Clone, Copy, PartialEq)]
enum Lists {
    AreSets,
    AreText,
}

/// The way along one field's path.
struct Walk<'a> {
    field: &'a str,
    content: &'a mut Content,
    scratch: &'a mut Vec<u8>,
}

impl Walk<'_> {
    /// Adds what lies at the rest of the path, and says whether the path leads anywhere.
    fn follow(&mut self, value: Raw, rest: &str, lists: Lists, depth: usize) -> Result<bool, Cause> {
        if depth > DEEPEST {
            return Err(Cause::TooDeep);
        }
        if let Some(object) = value.object() {
            return self.enter(&object, rest, lists, depth);
        }
        if rest.is_empty() && lists == Lists::AreSets && value.is_list() && value.is_plain() {
            self.content.push_item(items_as_lines(value.written(), self.scratch));
            return Ok(true);
        }
        let Some(items) = value.list() else {
            if rest.is_empty() {
                self.content.push_text(&value.text());
            }
            return Ok(rest.is_empty());
        };
        if rest.is_empty() && lists == Lists::AreSets && !items.iter().any(|&item| is_turn(item)) {
            for item in items {
                self.push_item(item);
            }
            return Ok(true);
        }
        let mut found = false;
        for item in items {
            found |= self.follow(item, rest, Lists::AreText, depth + 1)?;
        }
        Ok(found)
    }

    fn enter(&mut self, object: &Object, rest: &str, lists: Lists, depth: usize) -> Result<bool, Cause> {
        let next = match (rest, lists) {
            ("", Lists::AreText) => turn_text(object).map(|text| (text, "")),
            ("", Lists::AreSets) => {
                let inner = paths(object, OFFERED_STEPS)
                    .iter()
                    .map(|path| format!("{}.{path}", self.field))
                    .collect();
                return Err(Cause::NotText { setting: Setting::Field, name: self.field.to_owned(), inner });
            }
            _ => object.step(rest),
        };
        next.map_or(Ok(false), |(value, rest)| self.follow(value, rest, lists, depth + 1))
    }

    /// An item that could be spelled in several ways gets one spelling.
    fn push_item(&mut self, item: Raw) {
        let written = item.written();
        if item.is_list() || item.is_object() {
            let value = serde_json::from_str::<serde_json::Value>(written);
            let one_line =
                value.map_or_else(|_| written.replace(['\n', '\r'], ""), |value| value.to_string());
            self.content.push_item(&one_line);
        } else if !item.is_plain() {
            self.content.push_item(&serde_json::Value::from(item.text()).to_string());
        } else {
            self.content.push_item(written);
        }
    }
}

fn turn_text<'a>(turn: &Object<'a>) -> Option<Raw<'a>> {
    TURN_TEXTS.iter().find_map(|name| turn.step(name)).map(|(text, _)| text)
}

fn is_turn(item: Raw) -> bool {
    item.object().is_some_and(|object| turn_text(&object).is_some())
}

/// The value at a path, which takes the first item of any list on its way.
pub fn first_at<'a>(object: &Object<'a>, path: &str) -> Option<Raw<'a>> {
    match object.step(path)? {
        (value, "") => Some(value),
        (value, rest) => {
            first_at(&value.list().map_or(Some(value), |items| items.first().copied())?.object()?, rest)
        }
    }
}

/// The paths in a record that a field could name.
fn paths(object: &Object, steps: usize) -> Vec<String> {
    let mut all = Vec::new();
    for (name, value) in object.members().take(OFFERED) {
        let first_item = value.list().and_then(|items| items.first().copied());
        let (inner, joint) = match first_item {
            Some(item) if !is_turn(item) => (item.object(), "[]."),
            _ => (value.object(), "."),
        };
        match inner {
            Some(inner) if steps > 1 => {
                all.extend(paths(&inner, steps - 1).iter().map(|path| format!("{name}{joint}{path}")));
            }
            Some(_) => {}
            None => all.push(name.to_owned()),
        }
    }
    all.truncate(OFFERED);
    all
}
