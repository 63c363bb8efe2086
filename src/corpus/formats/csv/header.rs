//! Finding the header, under any title that a spreadsheet has put above it.

use std::cmp::Reverse;

use super::rows::Rows;
use crate::corpus::bytes::Bytes;
use crate::corpus::fields;
use crate::corpus::source::Source;
use crate::corpus::summary::Dialect;

/// The header is looked for among this many rows.
const TITLE_ROWS: usize = 30;

/// One of the first rows, as one delimiter splits it.
pub struct Opening {
    pub line: u64,
    pub delimiter: u8,
    pub cells: Vec<String>,
    filled: usize,
}

/// The first rows. One whose quotes make no sense with this delimiter has no cells.
pub fn opening_rows(bytes: &Bytes, source: &Source, delimiter: u8, quoted: bool) -> Vec<Opening> {
    let dialect = Dialect { delimiter: Some(delimiter), quoted, header: None };
    let Ok(mut rows) = Rows::new(bytes.opening(source.encoding), dialect) else { return Vec::new() };
    let mut opening = Vec::new();
    while opening.len() < TITLE_ROWS
        && let Ok(Some(row)) = rows.next()
    {
        let cells = if row.has_faulty_quotes() { Vec::new() } else { row.names() };
        let filled = row.filled();
        opening.push(Opening { line: row.line, delimiter, cells, filled });
    }
    opening
}

/// The row that names the field. Failing that, the one that looks most like a header, whose names
/// the error will list. `readings` holds the first rows under each delimiter.
pub fn find<'a>(readings: &'a [Vec<Opening>], field: &str) -> Option<&'a Opening> {
    let earliest_and_widest = |row: &&Opening| (row.line, Reverse(row.cells.len()));
    let first_rows = readings.iter().filter_map(|rows| rows.first());
    let at_the_top = first_rows.clone().filter(|row| has(row, field)).min_by_key(earliest_and_widest);

    // A lone name may be a title, so a row of several comes first.
    let under_a_title = readings.iter().flat_map(|rows| under_a_title(rows, field));
    let under_a_title = under_a_title.min_by_key(|row| (row.filled < 2, earliest_and_widest(row)));

    let like_the_next = readings.iter().flat_map(|rows| rows.windows(2)).filter_map(|pair| {
        (pair[0].filled > 1 && pair[0].cells.len() == pair[1].cells.len()).then_some(&pair[0])
    });
    at_the_top
        .or(under_a_title)
        .or_else(|| like_the_next.min_by_key(earliest_and_widest))
        .or_else(|| first_rows.min_by_key(earliest_and_widest))
}

/// Under a row of as many cells, one that says “text” may be data. It is taken for the header only
/// if it also says “id”, or if that row stands alone above an empty one.
fn under_a_title<'a>(rows: &'a [Opening], field: &str) -> Vec<&'a Opening> {
    let mut headers = Vec::new();
    for (index, row) in rows.iter().enumerate().skip(1).filter(|(_, row)| has(row, field)) {
        let is_widest = rows[..index].iter().all(|title| title.filled < row.filled);
        let stands_apart = index == 1 && rows[0].line + 1 < row.line;
        if is_widest || stands_apart || has(row, "id") {
            headers.push(row);
        }
    }
    headers
}

fn has(row: &Opening, field: &str) -> bool {
    fields::find(row.cells.iter().map(String::as_str), field).is_some()
}
