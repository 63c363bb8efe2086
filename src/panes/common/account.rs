//! What was read and what was passed over, in words.

use std::path::Path;

use super::wording;
use crate::corpus::{Dialect, Ids, Naming, SAMPLE, STANDARD_INPUT, Skip, Skipped, Source, Summary};
use crate::dedup::Census;
use crate::model::outcome::Reading;
use crate::words::{Text, show, text};

pub fn reading(source: &Source, ids: &Ids, summary: &Summary, census: Census) -> Reading {
    let mut reading = with_counts(source, summary, counts(ids, summary, census));
    reading.notes.extend(naming(ids));
    reading
}

/// For data that is not read as sets, and whose ids are not used.
pub fn with_counts(source: &Source, summary: &Summary, counts: Text) -> Reading {
    let mut notes: Vec<Text> = summary.dialects.iter().take(3).copied().map(dialect).collect();
    let mut warnings = Vec::new();
    for (&skip, all) in &summary.skipped {
        match skip {
            Skip::Hidden | Skip::Binary | Skip::Repeated | Skip::Irregular => {}
            Skip::Companion => notes.push(text!("account-set-aside", files = named(all))),
            _ => warnings.push(text!("account-skipped-as", reason = reason(skip), files = named(all))),
        }
    }
    Reading { name: name(source), counts, notes, warnings }
}

/// The name to show for the data.
pub fn name(source: &Source) -> Text {
    match source.paths.as_slice() {
        [first, rest @ ..] if rest.len() > 1 => {
            text!("account-several-paths", first = short_name(first), more = rest.len())
        }
        paths => Text::and(paths.iter().map(|path| short_name(path))),
    }
}

fn short_name(path: &Path) -> Text {
    match path.to_str() {
        Some(STANDARD_INPUT) => text!("account-standard-input"),
        Some(SAMPLE) => text!("account-sample"),
        _ => Text::user(path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()),
    }
}

fn counts(ids: &Ids, summary: &Summary, census: Census) -> Text {
    let median = if census.is_sampled {
        text!("account-about", count = census.median)
    } else {
        show::count(census.median as u64).into()
    };
    let mut skipped = Vec::new();
    if census.empty > 0 {
        skipped.push(text!("account-without-words", count = census.empty));
    }
    for (&skip, all) in &summary.skipped {
        skipped.push(text!("account-skipped-count", count = all.count, reason = reason(skip)));
    }
    let documents = documents(ids, summary);
    if skipped.is_empty() {
        text!("account-none-skipped", documents = documents, median = median)
    } else {
        text!("account-some-skipped", documents = documents, median = median, skipped = Text::commas(skipped))
    }
}

fn documents(ids: &Ids, summary: &Summary) -> Text {
    let count = ids.len() as u64;
    let files = summary.files;
    let has_shards = files > 1 && files != count;
    match (summary.limited, has_shards) {
        (false, false) => text!("account-documents", count = count),
        (true, false) => text!("account-first-documents", count = count),
        (false, true) => text!("account-documents-in-files", count = count, files = files),
        (true, true) => text!("account-first-documents-in-files", count = count, files = files),
    }
}

fn reason(skip: Skip) -> Text {
    match skip {
        Skip::Broken => text!("skip-broken"),
        Skip::NoField => text!("skip-no-field"),
        Skip::Encoding => text!("skip-encoding"),
        Skip::Unreadable => text!("skip-unreadable"),
        Skip::OtherFormat => text!("skip-other-format"),
        Skip::Companion => text!("skip-companion"),
        Skip::Hidden => text!("skip-hidden"),
        Skip::Binary => text!("skip-binary"),
        Skip::Repeated => text!("skip-repeated"),
        Skip::Irregular => text!("skip-irregular"),
    }
}

fn named(skipped: &Skipped) -> Text {
    let mut names = Vec::new();
    for (file, place) in &skipped.first {
        names.push(match place {
            Some(place) => {
                text!("account-file-and-place", file = Text::user(file), place = wording::place(*place))
            }
            None => Text::user(file),
        });
    }
    let unnamed = skipped.count - names.len() as u64;
    if unnamed > 0 {
        names.push(text!("common-more", count = unnamed));
    }
    Text::and(names)
}

fn dialect(Dialect { delimiter, quoted, header }: Dialect) -> Text {
    let cells = match delimiter {
        Some(delimiter) => text!("account-delimiter", delimiter = wording::delimiter(delimiter)),
        None => text!("account-one-column"),
    };
    let quoting = if quoted { text!("account-quoting") } else { text!("account-no-quoting") };
    let header = match header {
        Some(line) => text!("account-header", line = line.to_string()),
        None => text!("account-no-header"),
    };
    text!("account-dialect", cells = cells, quoting = quoting, header = header)
}

fn naming(ids: &Ids) -> Option<Text> {
    match ids.naming() {
        Naming::Own | Naming::Numbers => None,
        Naming::NoIds => Some(text!("account-no-ids")),
        Naming::MissingId(document) => {
            Some(text!("account-missing-id", document = Text::user(ids.get(*document))))
        }
        Naming::RepeatedId(id) => Some(text!("account-repeated-id", id = wording::quoted(id))),
    }
}
