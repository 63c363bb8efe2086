//! A warning for documents that are too short for their shingle, as names and titles are.

use super::data::Loaded;
use crate::corpus::{Origin, Shingling, Unit};
use crate::model::outcome::Finding;
use crate::words::{Text, text};

/// Beyond so many shingles for each word of width, a document is a text and not a record.
const SHORT: usize = 9;

/// Among fewer documents, none is a usual one.
const FEWEST: usize = 10;

pub fn warning(loaded: &Loaded, threshold: f64) -> Option<Finding> {
    let Origin::Read(documents, rule, _) = &loaded.corpus.origin else { return None };
    let advice = advice(documents.len(), loaded.median_size, rule.shingling, threshold)?;
    (!loaded.corpus.holds_lists()).then(|| Finding::warns(advice))
}

/// If one changed word would hide the duplicate of a text of the median size.
pub fn advice(
    documents: usize,
    size: usize,
    Shingling { width, unit }: Shingling,
    threshold: f64,
) -> Option<Text> {
    // A changed word spoils every shingle that holds it.
    let after_change = size.saturating_sub(width) as f64 / (size + width) as f64;
    let is_short = unit == Unit::Word && width > 1 && (1..SHORT * width).contains(&size);
    (documents >= FEWEST && is_short && after_change < threshold)
        .then(|| text!("data-small-sets", size = size, jaccard = format!("{after_change:.2}")))
}
