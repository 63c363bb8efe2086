//! From postings to links: the documents that share a key are a bucket, and become each other's
//! candidates.

use std::io;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::budget::Budget;
use super::error::Error;
use super::links::{Lead, Link, Links, OpenBucket};
use super::postings::Posting;
use super::progress::{Meter, OnProgress, Stage};
use super::shards::Shards;
use crate::corpus::Spool;

/// In a bucket of at most so many, each candidate has a link of its own.
const FEW: usize = 4;

const POSTINGS_A_ROUND: usize = 1 << 14;
const MOST_ROUNDS: usize = 1024;

/// Where a document finds its candidates, so that each pair is met once.
#[derive(Clone, Copy)]
pub enum Mates<'a> {
    Later,
    /// Among those that had their turn and were kept. It has each document's turn, unless that is its number.
    Kept(Option<&'a [u32]>),
    /// Among the documents from this one on, which have no candidates themselves.
    From(u32),
}

pub fn link(
    postings: &Shards<Posting>,
    documents: usize,
    mates: Mates,
    budget: Budget,
    on_progress: OnProgress,
) -> Result<Links, Error> {
    let sizes = || (0..postings.count()).map(|shard| postings.size(shard));
    let rounds = (sizes().sum::<usize>() / POSTINGS_A_ROUND).clamp(1, MOST_ROUNDS);
    let turns = documents.div_ceil(rounds).next_power_of_two();
    let links = Mutex::new(Links {
        round_bits: turns.ilog2(),
        rounds: Shards::new(documents.div_ceil(turns), budget.links()),
        buckets: Spool::new(budget.buckets()),
    });

    // A crowd of copies makes some shards large, and then fewer are loaded at once.
    let largest = (size_of::<Posting>() * sizes().max().unwrap_or(0)) as u64;
    budget.allows(largest, documents)?;
    let workers = (budget.working() / largest.max(1)).clamp(1, rayon::current_num_threads() as u64);
    let meter = Meter::new(Stage::Indexing, postings.count(), on_progress);
    let next = AtomicUsize::new(0);
    (0..workers).into_par_iter().try_for_each(|_| {
        let (mut shard, mut seen) = (Vec::new(), Vec::new());
        loop {
            let number = next.fetch_add(1, Relaxed);
            if number >= postings.count() {
                return Ok::<_, Error>(());
            }
            meter.advance(1)?;
            postings.load(number, &mut shard)?;
            sort_shared(&mut shard, mates, &mut seen);
            let mut links = links.lock().expect("no thread panicked");
            for bucket in shard.chunk_by(|a, b| a.hash() == b.hash()).filter(|bucket| bucket.len() > 1) {
                link_bucket(bucket, mates, &mut links)?;
            }
        }
    })?;
    Ok(links.into_inner().expect("no thread panicked"))
}

/// Most keys are alone in their buckets. Bitmaps sift out nearly all of those, and spare them the sort.
fn sort_shared(postings: &mut Vec<Posting>, mates: Mates, seen: &mut Vec<[u64; 3]>) {
    let words = (postings.len() / 2).next_power_of_two().min(1 << 18);
    let place = |posting: Posting| ((posting.hash() as usize / 64) & (words - 1), posting.hash() % 64);
    // The keys that were seen at all, those seen twice, and the strong ones.
    seen.clear();
    seen.resize(words, [0; 3]);
    for &posting in &*postings {
        let (word, bit) = place(posting);
        let [once, twice, strong] = &mut seen[word];
        *twice |= *once & 1 << bit;
        *once |= 1 << bit;
        *strong |= u64::from(!posting.is_weak()) << bit;
    }
    let mut shared = 0;
    for next in 0..postings.len() {
        let (word, bit) = place(postings[next]);
        let [_, twice, strong] = seen[word];
        postings[shared] = postings[next];
        shared += ((twice & strong) >> bit & 1) as usize;
    }
    postings.truncate(shared);
    if let Mates::Kept(Some(turns)) = mates {
        for posting in &mut *postings {
            *posting = posting.renumbered(turns[posting.document() as usize]);
        }
    }
    postings.sort_unstable();
    postings.dedup();
}

fn link_bucket(bucket: &[Posting], mates: Mates, links: &mut Links) -> io::Result<()> {
    let (strong, weak) = bucket.split_at(bucket.partition_point(|posting| !posting.is_weak()));
    match mates {
        _ if strong.is_empty() => Ok(()),
        _ if bucket.len() <= FEW => link_each_pair(bucket, mates, links),
        Mates::Kept(_) => link_open(bucket, strong.len(), links),
        Mates::Later => {
            link_runs(bucket, strong, |turn| turn + 1, links)?;
            link_runs(strong, weak, |turn| turn + 1, links)
        }
        Mates::From(first) => {
            let split = |run: &[Posting]| run.partition_point(|posting| posting.document() < first);
            let (main_strong, other_strong) = strong.split_at(split(strong));
            let (main_weak, other_weak) = weak.split_at(split(weak));
            link_runs(main_strong, other_strong, |_| first, links)?;
            link_runs(main_strong, other_weak, |_| first, links)?;
            link_runs(main_weak, other_strong, |_| first, links)
        }
    }
}

fn link_each_pair(bucket: &[Posting], mates: Mates, links: &mut Links) -> io::Result<()> {
    for (place, a) in bucket.iter().enumerate().take_while(|(_, a)| !a.is_weak()) {
        for b in bucket[place + 1..].iter().filter(|b| b.document() != a.document()) {
            let earlier = a.document().min(b.document());
            let later = a.document().max(b.document());
            match mates {
                Mates::Kept(_) => links.push(Link::new(later, Lead::Mate(earlier)))?,
                Mates::From(first) if earlier >= first || later < first => {}
                Mates::Later | Mates::From(_) => links.push(Link::new(earlier, Lead::Mate(later)))?,
            }
        }
    }
    Ok(())
}

fn link_open(members: &[Posting], strong: usize, links: &mut Links) -> io::Result<()> {
    let start = links.buckets.append(&vec![0u32; OpenBucket::HEADER + members.len()])?;
    let bucket = OpenBucket { start, strong_room: strong as u32 };
    for member in members {
        links.push(Link::new(member.document(), Lead::Open { bucket, is_weak: member.is_weak() }))?;
    }
    Ok(())
}

/// Leads each of `askers` to the documents of `run` from the one that `first_mate` names.
fn link_runs(
    askers: &[Posting],
    run: &[Posting],
    first_mate: impl Fn(u32) -> u32,
    links: &mut Links,
) -> io::Result<()> {
    if askers.is_empty() || run.is_empty() {
        return Ok(());
    }
    let run: Vec<u32> = run.iter().map(|posting| posting.document()).collect();
    let start = links.buckets.append(&run)?;
    for turn in askers.iter().map(|asker| asker.document()) {
        let passed = run.partition_point(|&mate| mate < first_mate(turn));
        if passed < run.len() {
            let lead = Lead::Run { start: start + 4 * passed as u64, length: (run.len() - passed) as u32 };
            links.push(Link::new(turn, lead))?;
        }
    }
    Ok(())
}
