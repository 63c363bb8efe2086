//! From a field's path to the one column of a Parquet file that holds its values.

use parquet::basic::{ConvertedType, Repetition};
use parquet::schema::types::{Type, TypePtr};

use crate::corpus::error::{Cause, Setting};
use crate::corpus::fields::{self, TURN_TEXTS};
use crate::corpus::source::Input;

/// A field as its user knows it, without the groups that Parquet wraps round a list.
pub struct Field {
    name: String,
    /// How many lists deep its values lie.
    lists: usize,
    kind: Kind,
}

enum Kind {
    Column(usize),
    Group(Vec<Field>),
}

#[derive(Clone, Copy)]
pub struct Leaf {
    pub column: usize,
    /// Whether a row's values are the items of a set, and not texts to join.
    pub is_set: bool,
}

/// The fields of a group. `columns` counts the columns that have been met.
pub fn fields_of(group: &[TypePtr], columns: &mut usize) -> Vec<Field> {
    let field = |declared: &TypePtr| {
        let (element, lists) = unwrap_lists(declared);
        let kind = if element.is_group() {
            Kind::Group(fields_of(element.get_fields(), columns))
        } else {
            *columns += 1;
            Kind::Column(*columns - 1)
        };
        Field { name: declared.name().to_owned(), lists, kind }
    };
    group.iter().map(field).collect()
}

/// A list is a marked group round a repeated one round its element. Old writers leave out either.
fn unwrap_lists(declared: &Type) -> (&Type, usize) {
    let info = declared.get_basic_info();
    let repeats = usize::from(info.has_repetition() && info.repetition() == Repetition::REPEATED);
    if info.converted_type() != ConvertedType::LIST || !declared.is_group() {
        return (declared, repeats);
    }
    let [repeated] = declared.get_fields() else { return (declared, repeats) };
    let is_wrapper =
        repeated.is_group() && repeated.name() != "array" && !repeated.name().ends_with("_tuple");
    let (element, lists) = match is_wrapper.then(|| repeated.get_fields()) {
        Some([element]) => {
            let (element, lists) = unwrap_lists(element);
            (element, lists + 1)
        }
        _ => unwrap_lists(repeated),
    };
    (element, repeats + lists)
}

pub fn resolve(fields: &[Field], path: &str, setting: Setting) -> Result<Leaf, Cause> {
    let missing =
        || Cause::NoField { setting, name: path.to_owned(), present: paths(fields), input: Input::Parquet };
    let (mut group, mut rest, mut within_list) = (fields, path, false);
    loop {
        let (place, after) = fields::step(&names(group), rest).ok_or_else(missing)?;
        let field = &group[place];
        let not_text = |inner| Cause::NotText { setting, name: path.to_owned(), inner };
        match &field.kind {
            Kind::Column(_) if !after.is_empty() => return Err(missing()),
            Kind::Column(_) if field.lists > 1 && !within_list => return Err(not_text(paths(fields))),
            &Kind::Column(column) => return Ok(Leaf { column, is_set: field.lists == 1 && !within_list }),
            Kind::Group(inner) => {
                within_list |= field.lists > 0;
                group = inner;
                rest = match after {
                    "" => turn_text(inner)
                        .filter(|_| within_list)
                        .ok_or_else(|| not_text(paths_within(field, path)))?,
                    after => after,
                };
            }
        }
    }
}

fn names(group: &[Field]) -> impl Iterator<Item = &str> + Clone {
    group.iter().map(|field| field.name.as_str())
}

fn turn_text(turn: &[Field]) -> Option<&'static str> {
    TURN_TEXTS.into_iter().find(|name| fields::find(names(turn), name).is_some())
}

/// The paths that a field could name.
fn paths(group: &[Field]) -> Vec<String> {
    group.iter().flat_map(|field| paths_within(field, &field.name)).collect()
}

fn paths_within(field: &Field, path: &str) -> Vec<String> {
    match &field.kind {
        Kind::Column(_) if field.lists > 1 => Vec::new(),
        Kind::Group(inner) if field.lists == 0 || turn_text(inner).is_none() => {
            let joint = if field.lists == 0 || path.ends_with("[]") { "." } else { "[]." };
            paths(inner).iter().map(|inner| format!("{path}{joint}{inner}")).collect()
        }
        _ => vec![path.to_owned()],
    }
}
