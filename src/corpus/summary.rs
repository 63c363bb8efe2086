//! What reading met, beside the documents themselves.

use std::collections::BTreeMap;

use super::error::Place;

/// How many are named for each reason. Documents that are left out matter the most.
const NAMED: usize = 8;
const DOCUMENTS_NAMED: usize = 100;

/// An account of one reading.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// The files that were read.
    pub files: u64,
    /// Whether reading stopped at the limit.
    pub limited: bool,
    /// What was passed over, by the reason.
    pub skipped: BTreeMap<Skip, Skipped>,
    /// The dialects that CSV files were read in.
    pub dialects: Vec<Dialect>,
}

/// Why something was passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    /// A record that could not be read.
    Broken,
    /// A file in which no record has a text.
    NoField,
    /// A file in another encoding.
    Encoding,
    /// A file or folder that could not be opened or unpacked.
    Unreadable,
    /// A file that is not in the format that was asked for.
    OtherFormat,
    /// What accompanies a data set, such as its README.
    Companion,
    /// A file or folder whose name starts with a dot.
    Hidden,
    /// A file that is not text.
    Binary,
    /// A second way to a file that is read under another name.
    Repeated,
    /// A pipe, a dead link or a link to a folder.
    Irregular,
}

/// All that was passed over for one reason.
#[derive(Clone, Debug, Default)]
pub struct Skipped {
    /// How many.
    pub count: u64,
    /// The first few, each as a file's name and perhaps a place in it. An unreadable file's name
    /// is followed by the cause.
    pub first: Vec<(String, Option<Place>)>,
}

/// How a CSV file is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dialect {
    /// `None` in a file of one column, whose commas are text.
    pub delimiter: Option<u8>,
    /// Whether quotes enclose cells.
    pub quoted: bool,
    /// The line of the header, if there is one.
    pub header: Option<u64>,
}

impl Summary {
    pub(super) fn skip_unreadable(&mut self, file: &str, cause: &dyn std::fmt::Display) {
        self.skip(Skip::Unreadable, &format!("{file} ({cause})"), None);
    }

    pub(super) fn skip(&mut self, reason: Skip, file: &str, place: Option<Place>) {
        let skipped = self.skipped.entry(reason).or_default();
        skipped.count += 1;
        let most = if matches!(reason, Skip::Encoding | Skip::Unreadable) { DOCUMENTS_NAMED } else { NAMED };
        if skipped.first.len() < most {
            skipped.first.push((file.to_owned(), place));
        }
    }
}
