//! The records of a file that is one JSON object: a table as pandas writes it, a wrapper round a
//! list, or else a single record.

use foldhash::HashMap;

use super::select::first_at;
use super::value::{Name, Object, Raw, Record};
use crate::corpus::error::Cause;

/// How deep within a wrapper the list is looked for, as in `{"hits": {"hits": […]}}`.
const WRAPPERS: usize = 3;

type Records<'a> = Box<dyn ExactSizeIterator<Item = Record<'a>> + 'a>;

/// `field` is the path of the text.
pub fn records<'a>(whole: Object<'a>, field: &str) -> Result<Records<'a>, Cause> {
    let found = first_at(&whole, field);
    let is_text = found.is_some_and(|value| !value.is_list() && !value.is_object());
    let is_chat = found.and_then(Raw::list).is_some_and(|items| items.iter().any(|item| item.is_object()));
    if is_text || is_chat {
        return Ok(single(whole));
    }
    if let Some(rows) = split_rows(&whole) {
        return Ok(rows);
    }
    if whole.step(field).is_some() {
        return Ok(columns(&whole).unwrap_or_else(|| single(whole)));
    }

    let has_field = |value: &Raw| value.object().is_some_and(|object| first_at(&object, field).is_some());
    let mut lists = Vec::new();
    find_lists(&whole, "", WRAPPERS, &mut lists);
    let (mut fitting, others): (Vec<_>, Vec<_>) =
        lists.into_iter().partition(|(_, items)| items.iter().any(has_field));
    if fitting.len() > 1 {
        return Err(Cause::SeveralLists(fitting.into_iter().map(|(path, _)| path).collect()));
    }
    if let Some((_, items)) = fitting.pop() {
        return Ok(each(items));
    }
    // pandas' `index` layout, and any other map from keys to records.
    if whole.values().all(Raw::is_object) && whole.values().any(|value| has_field(&value)) {
        return Ok(each(whole.values().collect()));
    }
    // Nothing has the field. The likeliest records are taken, so that the error lists their fields.
    let longest = others.into_iter().map(|(_, items)| items).max_by_key(Vec::len);
    let by_key = || whole.names().all(|name| name.parse::<u64>().is_ok()).then(|| whole.values().collect());
    Ok(longest.or_else(by_key).map(each).or_else(|| columns(&whole)).unwrap_or_else(|| single(whole)))
}

fn single(whole: Object) -> Records {
    Box::new(std::iter::once(Record::Object(whole)))
}

fn each(items: Vec<Raw>) -> Records {
    Box::new(items.into_iter().map(Raw::record))
}

/// The lists of objects within an object, each with its path.
fn find_lists<'a>(object: &Object<'a>, path: &str, depth: usize, lists: &mut Vec<(String, Vec<Raw<'a>>)>) {
    for (name, value) in object.members() {
        if let Some(items) = value.list().filter(|items| items.iter().any(|item| item.is_object())) {
            lists.push((format!("{path}.{name}"), items));
        } else if let Some(inner) = value.object().filter(|_| depth > 1) {
            find_lists(&inner, &format!("{path}.{name}"), depth - 1, lists);
        }
    }
}

/// pandas' `split` layout: `{"columns": ["id", "text"], "data": [[1, "…"], …]}`.
fn split_rows<'a>(whole: &Object<'a>) -> Option<Records<'a>> {
    let names: Vec<Name> =
        whole.step("columns")?.0.list()?.into_iter().map(|name| Name(name.text())).collect();
    let rows = whole.step("data")?.0.list().filter(|rows| rows.iter().all(|row| row.is_list()))?;
    let record = move |row: Raw<'a>| {
        let cells = row.list().unwrap_or_default();
        Record::Object(Object(names.iter().cloned().zip(cells).collect()))
    };
    Some(Box::new(rows.into_iter().map(record)))
}

/// A member for each column. Either all are lists of one length, or all are objects with the same
/// keys, as in pandas' default layout.
fn columns<'a>(whole: &Object<'a>) -> Option<Records<'a>> {
    let first = whole.values().next()?;
    let keyed = first.object();
    let cells_of = |column: Raw<'a>| match &keyed {
        None => column.list(),
        Some(keyed) => {
            let column = column.object().filter(|column| column.0.len() == keyed.0.len())?;
            let cells: HashMap<Name, Raw> = column.0.into_iter().collect();
            keyed.0.iter().map(|(key, _)| cells.get(key).copied()).collect()
        }
    };
    let columns: Vec<Vec<Raw>> = whole.values().map(cells_of).collect::<Option<_>>()?;
    let rows = columns[0].len();
    if columns.iter().any(|column| column.len() != rows) {
        return None;
    }
    let names: Vec<Name> = whole.0.iter().map(|(name, _)| name.clone()).collect();
    let record = move |row: usize| {
        let cells = columns.iter().map(|column| column[row]);
        Record::Object(Object(names.iter().cloned().zip(cells).collect()))
    };
    Some(Box::new((0..rows).map(record)))
}
