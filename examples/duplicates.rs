//! From paths to the documents to drop, keeping the longest copies.
//!
//! ```text
//! cargo run --example duplicates -- PATH…
//! ```
//!
//! Without a path it reads the sample corpus.

use std::error::Error;
use std::io::{self, Write};

use sketchscope::corpus::{SAMPLE, Source};
use sketchscope::dedup::{Found, Job, Match, Plan, Prefer, unwatched};

fn main() -> Result<(), Box<dyn Error>> {
    let mut source = Source::new(std::env::args_os().skip(1));
    if source.paths.is_empty() {
        source.paths.push(SAMPLE.into());
    }
    let plan = Plan::builder().threshold(0.8).recall(0.99).build()?;
    let job = Job { prefer: Prefer::Longest, ..Job::new(source, plan) };
    let Found { contents, matches, .. } = job.run(&unwatched)?;

    let mut out = io::stdout().lock();
    writeln!(out, "{} documents, {}", contents.ids.len(), job.plan.banding())?;
    for duplicate in matches {
        let Match { document, other, jaccard, .. } = duplicate?;
        let [dropped, kept] = [contents.ids.try_get(document)?, contents.ids.try_get(other)?];
        writeln!(out, "drop {dropped:?}, keep {kept:?}, J = {jaccard:.4}")?;
    }
    Ok(())
}
