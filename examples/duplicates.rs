//! From paths to the similar pairs, and to the documents to drop.
//!
//! ```text
//! cargo run --example duplicates -- PATH…
//! ```
//!
//! Without a path it reads the sample corpus.

use std::error::Error;
use std::io::{self, Write};

use sketchscope::corpus::{Collection, SAMPLE, SetRule, Source};
use sketchscope::dedup::{self, Match, Plan, unwatched};

fn main() -> Result<(), Box<dyn Error>> {
    let mut source = Source::new(std::env::args_os().skip(1));
    if source.paths.is_empty() {
        source.paths.push(SAMPLE.into());
    }
    let Collection { sets, ids, .. } = dedup::read(source, SetRule::default(), &unwatched)?;
    let plan = Plan::builder().threshold(0.8).recall(0.99).build()?;

    let mut out = io::stdout().lock();
    writeln!(out, "{} documents, {}", sets.len(), plan.banding())?;
    for pair in plan.pairs(&sets, &unwatched)? {
        let Match { document, other, jaccard } = pair?;
        writeln!(out, "pair {:?} and {:?}, J = {jaccard:.4}", ids.get(document), ids.get(other))?;
    }
    for duplicate in plan.drops(&sets, &unwatched)? {
        let Match { document, other, .. } = duplicate?;
        writeln!(out, "drop {:?}, keep {:?}", ids.get(document), ids.get(other))?;
    }
    Ok(())
}
