//! The parameters that all panes share: changing one changes it everywhere.

use super::Applies::ToData;
use super::{Auto, Kind, Number, Param, Spec, Step};
use crate::corpus::{Input, Signs, Unit};

pub static SEED: Param<u64> =
    Param::new("seed", "seed", Kind::count(0, i64::MAX as u64, Step::One), "The seed of every random draw")
        .default("2026");

pub static BUDGET: Param<u64> = Param::new(
    "budget",
    "budget",
    Kind::One(Number::Bytes(1 << 10, 1 << 40)),
    "The most memory that a table, filter or corpus may take",
)
.default("2GiB");

pub static DATA: Param<Option<Vec<String>>> = Param::new(
    "data",
    "data",
    Kind::Texts("PATH"),
    "A corpus in place of generated sets: files, folders, - for standard input, or :sample",
);

pub static SHINGLE: Param<usize> =
    Param::new("shingle", "shingle", Kind::count(1, 64, Step::One), "The words or characters in a shingle")
        .default("3")
        .applies(ToData);

pub static UNIT: Param<Unit> =
    Param::choice("unit", "unit", "What a shingle is made of").default("word").applies(ToData);

pub static SIGNS: Param<Signs> = Param::choice(
    "signs",
    "signs",
    "Which signs count as words: symbols and arithmetic, none, or punctuation too",
)
.default("symbols")
.applies(ToData);

pub static FIELD: Param<Vec<String>> = Param::new(
    "field",
    "field",
    Kind::Texts("NAME"),
    "The field or column that holds the text, such as meta.body; several are joined",
)
.default("text")
.applies(ToData);

pub static ID_FIELD: Param<Option<String>> = Param::new(
    "id-field",
    "id field",
    Kind::Text("NAME"),
    "The field or column that holds the id; by default id, or else the record’s number",
)
.applies(ToData);

pub static INPUT: Param<Auto<Input>> = Param::choice(
    "input",
    "input",
    "The format of every file, or files for a document a file; auto goes by the extension",
)
.default("auto")
.applies(ToData);

pub static HEADER: Param<Auto<bool>> =
    Param::choice("header", "header", "Whether CSV has a header; without one, its columns are 1, 2, …")
        .default("auto")
        .applies(ToData);

pub static DELIMITER: Param<Option<String>> = Param::new(
    "delimiter",
    "delimiter",
    Kind::Text("C"),
    "What separates the cells of CSV: a character, tab or space",
)
.applies(ToData);

pub static QUOTING: Param<Auto<bool>> =
    Param::choice("quoting", "quoting", "Whether quotes enclose the cells of CSV, or are plain text")
        .default("auto")
        .applies(ToData);

pub static SKIP_BAD: Param<bool> = Param::new(
    "skip-bad",
    "skip bad",
    Kind::Switch,
    "Pass over broken records, count them and name the first few",
)
.default("no")
.applies(ToData);

pub static ENCODING: Param<String> = Param::new(
    "encoding",
    "encoding",
    Kind::Text("NAME"),
    "The encoding of a file without a byte-order mark, such as windows-1252 or gbk",
)
.default("utf-8")
.applies(ToData);

pub static LIMIT: Param<Option<u64>> = Param::new(
    "limit",
    "limit",
    Kind::count(1, 4_000_000_000, Step::Decades),
    "Read only the first N documents",
)
.applies(ToData);

/// The data, and how it becomes sets.
pub static SHINGLING: [&Spec; 4] = [&DATA.spec, &SHINGLE.spec, &UNIT.spec, &SIGNS.spec];

/// How the data is read. These are seldom needed, so the form lists them last.
pub static READING: [&Spec; 9] = [
    &FIELD.spec,
    &ID_FIELD.spec,
    &INPUT.spec,
    &HEADER.spec,
    &DELIMITER.spec,
    &QUOTING.spec,
    &ENCODING.spec,
    &SKIP_BAD.spec,
    &LIMIT.spec,
];

pub fn all() -> impl Iterator<Item = &'static Spec> {
    [&SEED.spec, &BUDGET.spec].into_iter().chain(SHINGLING).chain(READING)
}

pub fn contains(spec: &Spec) -> bool {
    all().any(|shared| shared == spec)
}
