//! Where a file's first row fits several dialects, each is tried on the whole file. So where a row
//! stands never changes how it is read.

use std::fs::File;

use super::columns::Columns;
use super::rows::Rows;
use crate::corpus::bytes::Bytes;
use crate::corpus::error::{Cause, Fault};
use crate::corpus::source::Source;
use crate::corpus::summary::Dialect;

struct Trial {
    dialect: Dialect,
    broken_rows: u64,
    /// Whether all rows are as a program would write them in this dialect.
    is_regular: bool,
    /// Where quotes first make one row of several lines.
    joins_at: Option<u64>,
}

/// Of the same delimiter, the dialect with quotes must come first.
pub fn choose(dialects: &[Dialect], file: &File, source: &Source) -> Result<Dialect, Fault> {
    let mut trials: Vec<Trial> = Vec::new();
    for &dialect in dialects {
        // If the quotes all make sense and join no lines, it does not matter what they are.
        let is_settled = |trial: &Trial| {
            trial.dialect.delimiter == dialect.delimiter && trial.is_regular && trial.joins_at.is_none()
        };
        if !trials.iter().any(is_settled) {
            let mut trial = Trial { dialect, broken_rows: 0, is_regular: true, joins_at: None };
            if trial.run(file, source).is_err() {
                trial.broken_rows = u64::MAX;
                trial.is_regular = false;
            }
            trials.push(trial);
        }
    }

    let merit = |trial: &Trial| (trial.broken_rows, !trial.is_regular);
    let best = trials.iter().map(merit).min();
    trials.retain(|trial| Some(merit(trial)) == best);
    let mut delimiters: Vec<u8> = trials.iter().filter_map(|trial| trial.dialect.delimiter).collect();
    delimiters.dedup();
    match (&trials[0], trials.len()) {
        // The reading itself will say what is wrong.
        (first, _) if first.broken_rows == u64::MAX => Ok(first.dialect),
        _ if delimiters.len() > 1 => Err(Cause::UnclearDelimiter(delimiters).into()),
        (Trial { joins_at: Some(line), .. }, 2..) => Err(Cause::UnclearQuoting.on_line(*line)),
        (first, _) => Ok(first.dialect),
    }
}

impl Trial {
    fn run(&mut self, file: &File, source: &Source) -> Result<(), Fault> {
        let mut rows = Rows::new(Bytes::reopen(file)?.into_text(source.encoding), self.dialect)?;
        let mut columns = None;
        for _ in 0..=source.limit.unwrap_or(u64::MAX) {
            let Some(row) = rows.next()? else { break };
            let columns = match &columns {
                Some(columns) => columns,
                None => columns.insert(Columns::of(&row, source)?),
            };
            let is_broken = columns.check(&row).is_err();
            self.broken_rows += u64::from(is_broken);
            self.is_regular &=
                !row.has_faulty_quotes() && !row.has_bare_quote && row.width() == columns.width;
            if row.takes_several_lines && !is_broken {
                self.joins_at.get_or_insert(row.line);
            }
        }
        Ok(())
    }
}
