//! What was read and what was passed over, in words.

use std::path::Path;

use crate::corpus::{Dialect, Finished, Ids, Naming, SAMPLE, STANDARD_INPUT, Skip, Skipped, Source};
use crate::model::outcome::Reading;
use crate::panes::common::advice;
use crate::sketch::set::Sets;
use crate::words::show;
use crate::words::symbols::verbatim;

pub fn reading(source: &Source, Finished { ids, summary }: &Finished, sets: &Sets) -> Reading {
    let mut sizes: Vec<usize> = sets.iter().map(<[u64]>::len).filter(|&size| size > 0).collect();
    let middle = sizes.len() / 2;
    let median = if sizes.is_empty() { 0 } else { *sizes.select_nth_unstable(middle).1 };

    let mut skipped = Vec::new();
    if sizes.len() < sets.len() {
        skipped.push(format!("{} without words", show::count((sets.len() - sizes.len()) as u64)));
    }
    skipped.extend(
        summary.skipped.iter().map(|(&skip, all)| format!("{} {}", show::count(all.count), label(skip))),
    );
    let skipped = if skipped.is_empty() {
        "none skipped".to_owned()
    } else {
        format!("skipped {}", skipped.join(", "))
    };

    let first = if summary.limited { "first " } else { "" };
    let documents = show::counted(ids.len() as u64, "document");
    let has_shards = summary.files > 1 && summary.files != ids.len() as u64;
    let files =
        if has_shards { format!(" in {}", show::counted(summary.files, "file")) } else { String::new() };

    let mut notes: Vec<String> = summary.dialects.iter().take(3).map(|&used| dialect(used)).collect();
    notes.extend(naming(ids));
    let mut warnings = Vec::new();
    for (&skip, all) in &summary.skipped {
        match skip {
            Skip::Hidden | Skip::Binary | Skip::Repeated | Skip::Irregular => {}
            Skip::Companion => notes.push(format!("Set aside: {}", named(all))),
            _ => warnings.push(format!("Skipped as {}: {}", label(skip), named(all))),
        }
    }
    let counts = format!("{first}{documents}{files}, median set {}, {skipped}", show::count(median as u64));
    let sentences =
        |all: Vec<String>| all.into_iter().map(|sentence| format!("{sentence}.").into()).collect();
    Reading {
        name: name(source).into(),
        counts: counts.into(),
        notes: sentences(notes),
        warnings: sentences(warnings),
    }
}

/// The name to show for the data.
pub fn name(source: &Source) -> String {
    let short = |path: &Path| match path.to_str() {
        Some(STANDARD_INPUT) => "standard input".to_owned(),
        Some(SAMPLE) => "the sample corpus".to_owned(),
        _ => verbatim(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy()),
    };
    match source.paths.as_slice() {
        [first, _, _, ..] => format!("{} and {} more", short(first), source.paths.len() - 1),
        paths => show::listed(paths.iter().map(|path| short(path)), "and"),
    }
}

fn label(skip: Skip) -> &'static str {
    match skip {
        Skip::Broken => "broken",
        Skip::NoField => "wholly without the field",
        Skip::Encoding => "in another encoding",
        Skip::Unreadable => "unreadable",
        Skip::OtherFormat => "in another format",
        Skip::Companion => "not data",
        Skip::Hidden => "hidden",
        Skip::Binary => "binary",
        Skip::Repeated => "reached twice",
        Skip::Irregular => "not a plain file",
    }
}

fn named(skipped: &Skipped) -> String {
    let mut names = Vec::new();
    for (file, place) in &skipped.first {
        names.push(place.map_or_else(|| verbatim(file), |place| format!("{} {place}", verbatim(file))));
    }
    if skipped.count > names.len() as u64 {
        names.push(format!("{} more", show::count(skipped.count - names.len() as u64)));
    }
    show::listed(names, "and")
}

fn dialect(Dialect { delimiter, quoted, header }: Dialect) -> String {
    let cells = delimiter
        .map_or("one column".to_owned(), |delimiter| format!("delimiter “{}”", advice::typed(delimiter)));
    let quoting = if quoted { "quoting" } else { "no quoting" };
    let header = header.map_or("no header".to_owned(), |line| format!("the header on line {line}"));
    format!("Read as CSV with {cells}, {quoting} and {header}")
}

fn naming(ids: &Ids) -> Option<String> {
    let reason = match ids.naming() {
        Naming::Own | Naming::Numbers => return None,
        Naming::NoIds => "there are several files and no ids".to_owned(),
        Naming::MissingId(document) => format!("{} has no id", verbatim(&ids.get(*document))),
        Naming::RepeatedId(id) => format!("the id “{id:.40}” is repeated"),
    };
    Some(format!("Documents are named FILE:RECORD, as {reason}"))
}
