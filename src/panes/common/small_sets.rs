//! A warning for documents that are too short for their shingle, as names and titles are.

use super::data::Loaded;
use crate::corpus::{Body, Origin, Unit};
use crate::model::outcome::Finding;
use crate::words::text;

/// Beyond so many shingles for each word of width, a document is a text and not a record.
const SHORT: usize = 9;

/// Among fewer documents, none is a usual one.
const FEWEST: usize = 10;

/// If one changed word would hide the duplicate of a usual document.
pub fn warning(loaded: &Loaded, threshold: f64) -> Option<Finding> {
    let Origin::Read(documents, rule, _) = &loaded.corpus.origin else { return None };
    let width = rule.shingling.width;
    let size = loaded.median_size;
    let is_text = size > 0 && documents.len() >= FEWEST && matches!(documents.body(0), Body::Text(_));
    // A changed word spoils every shingle that holds it.
    let after_change = size.saturating_sub(width) as f64 / (size + width) as f64;
    let is_short = rule.shingling.unit == Unit::Word && width > 1 && size < SHORT * width;
    (is_text && is_short && after_change < threshold).then(|| {
        Finding::warns(text!("data-small-sets", size = size, jaccard = format!("{after_change:.2}")))
    })
}
