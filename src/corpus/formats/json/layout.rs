//! The records of a file that is one JSON object: a table as pandas writes it, a wrapper round a
//! list, or else a single record.

use foldhash::HashMap;

use super::select::first_at;
use super::value::{Name, Object, Raw, Record};
use crate::corpus::error::Cause;

/// How deep within a wrapper the list is looked for, as in `{"hits": {"hits": […]}}`.
const WRAPPERS: usize = 3;

pub enum Layout<'a> {
    Single(Object<'a>),
    Records(Series<'a>),
    /// pandas' `split` layout: `{"columns": ["id", "text"], "index": [0, …], "data": [[1, "…"], …]}`.
    Rows {
        names: Vec<Name<'a>>,
        rows: Series<'a>,
        index: Option<Series<'a>>,
    },
    Columns {
        names: Vec<Name<'a>>,
        columns: Vec<Series<'a>>,
    },
}

/// A list or an object that has one value for each record.
pub struct Series<'a> {
    pub written: &'a str,
    /// In the order of the records.
    pub values: Vec<Raw<'a>>,
}

impl<'a> Series<'a> {
    fn of_list(list: Raw<'a>) -> Option<Self> {
        Some(Self { written: list.written(), values: list.list()? })
    }
}

impl<'a> Layout<'a> {
    /// `written` is the whole as it stands, and `field` the path of the text.
    pub fn of(whole: Object<'a>, written: &'a str, field: &str) -> Result<Self, Cause> {
        let found = first_at(&whole, field);
        let is_text = found.is_some_and(|value| !value.is_list() && !value.is_object());
        let is_chat =
            found.and_then(Raw::list).is_some_and(|items| items.iter().any(|item| item.is_object()));
        if is_text || is_chat {
            return Ok(Self::Single(whole));
        }
        if let Some(rows) = split_rows(&whole) {
            return Ok(rows);
        }
        if whole.step(field).is_some() {
            return Ok(columns(&whole).unwrap_or(Self::Single(whole)));
        }

        let has_field = |value: &Raw| value.object().is_some_and(|object| first_at(&object, field).is_some());
        let mut lists = Vec::new();
        find_lists(&whole, "", WRAPPERS, &mut lists);
        let (mut fitting, others): (Vec<_>, Vec<_>) =
            lists.into_iter().partition(|(_, list)| list.values.iter().any(has_field));
        if fitting.len() > 1 {
            return Err(Cause::SeveralLists(fitting.into_iter().map(|(path, _)| path).collect()));
        }
        if let Some((_, list)) = fitting.pop() {
            return Ok(Self::Records(list));
        }
        // pandas' `index` layout, and any other map from keys to records.
        let members = || Series { written, values: whole.values().collect() };
        if whole.values().all(Raw::is_object) && whole.values().any(|value| has_field(&value)) {
            return Ok(Self::Records(members()));
        }
        // Nothing has the field. The likeliest records are taken, so that the error lists their fields.
        let longest = others.into_iter().map(|(_, list)| list).max_by_key(|list| list.values.len());
        let by_key = || whole.names().all(|name| name.parse::<u64>().is_ok()).then(members);
        Ok(longest
            .or_else(by_key)
            .map(Self::Records)
            .or_else(|| columns(&whole))
            .unwrap_or(Self::Single(whole)))
    }

    pub fn len(&self) -> usize {
        self.series().first().map_or(1, |series| series.values.len())
    }

    pub fn record(&self, row: usize) -> Record<'a> {
        let (names, cells) = match self {
            Self::Single(whole) => return Record::Object(Object(whole.0.clone())),
            Self::Records(records) => return records.values[row].record(),
            Self::Rows { names, rows, .. } => (names, rows.values[row].list().unwrap_or_default()),
            Self::Columns { names, columns } => {
                (names, columns.iter().map(|column| column.values[row]).collect())
            }
        };
        Record::Object(Object(names.iter().cloned().zip(cells).collect()))
    }

    /// All that hold a part of each record.
    pub fn series(&self) -> Vec<&Series<'a>> {
        match self {
            Self::Single(_) => Vec::new(),
            Self::Records(records) => vec![records],
            Self::Rows { rows, index, .. } => [rows].into_iter().chain(index).collect(),
            Self::Columns { columns, .. } => columns.iter().collect(),
        }
    }
}

/// The lists of objects within an object, each with its path.
fn find_lists<'a>(object: &Object<'a>, path: &str, depth: usize, lists: &mut Vec<(String, Series<'a>)>) {
    for (name, value) in object.members() {
        if let Some(list) =
            Series::of_list(value).filter(|list| list.values.iter().any(|item| item.is_object()))
        {
            lists.push((format!("{path}.{name}"), list));
        } else if let Some(inner) = value.object().filter(|_| depth > 1) {
            find_lists(&inner, &format!("{path}.{name}"), depth - 1, lists);
        }
    }
}

fn split_rows<'a>(whole: &Object<'a>) -> Option<Layout<'a>> {
    let names = whole.step("columns")?.0.list()?.into_iter().map(|name| Name(name.text())).collect();
    let rows =
        Series::of_list(whole.step("data")?.0).filter(|rows| rows.values.iter().all(|row| row.is_list()))?;
    let index = whole.step("index").and_then(|(index, _)| Series::of_list(index));
    Some(Layout::Rows { names, index: index.filter(|index| index.values.len() == rows.values.len()), rows })
}

/// A member for each column. Either all are lists of one length, or all are objects with the same
/// keys, as in pandas' default layout.
fn columns<'a>(whole: &Object<'a>) -> Option<Layout<'a>> {
    let keyed = whole.values().next()?.object();
    let series_of = |column: Raw<'a>| match &keyed {
        None => Series::of_list(column),
        Some(keyed) => {
            Some(Series { written: column.written(), values: cells_by_key(column.object()?, keyed)? })
        }
    };
    let columns: Vec<Series> = whole.values().map(series_of).collect::<Option<_>>()?;
    if columns.iter().any(|column| column.values.len() != columns[0].values.len()) {
        return None;
    }
    Some(Layout::Columns { names: whole.0.iter().map(|(name, _)| name.clone()).collect(), columns })
}

/// A column's cells in the order of another's keys, if it has just those.
fn cells_by_key<'a>(column: Object<'a>, keyed: &Object<'a>) -> Option<Vec<Raw<'a>>> {
    if column.names().eq(keyed.names()) {
        return Some(column.values().collect());
    }
    if column.0.len() != keyed.0.len() {
        return None;
    }
    let mut cells: HashMap<Name, Raw> = column.0.into_iter().collect();
    keyed.0.iter().map(|(key, _)| cells.remove(key)).collect()
}
