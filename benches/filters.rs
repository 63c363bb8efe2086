//! Times each kind of filter beside crates of the same kind, on one thread, and prints a Markdown table.
//! `cargo bench --bench filters -- [KEYS]... [KIND]... [INSTRUCTIONS]`, such as `-- 1000000 fuse avx2`.
//!
//! Each peer is built first, and ours then gets at most its bits. Both sides allocate, hash the same
//! keys, and write an answer for each of the same absent keys, in turn and equally often.

use std::hash::{BuildHasher, Hasher};
use std::hint::black_box;
use std::time::Instant;

use fastbloom_rs::Membership;
use foldhash::fast::FixedState;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sketchscope::sketch::Instructions;
use sketchscope::sketch::bloom::Layout;
use sketchscope::sketch::filter::{Design, Kind};
use xorf::Filter as _;

const QUERIES: usize = 4_000_000;
/// That of 8-bit fingerprints, for the peers that are asked for a rate.
const RATE: f64 = 1.0 / 256.0;

type Answer = Box<dyn Fn(&[u64], &mut [bool])>;

struct Built {
    /// The keys that it has room for.
    entries: usize,
    bits: usize,
    answer: Answer,
}

struct Peer {
    kind: Kind,
    name: &'static str,
    build: fn(&[u64]) -> Built,
}

const PEERS: [Peer; 8] = [
    Peer { kind: Kind::Bloom(Layout::Classic), name: "fastbloom 0.17", build: classic },
    Peer { kind: Kind::Bloom(Layout::Blocked), name: "fastbloom 0.4", build: blocked },
    Peer { kind: Kind::Bloom(Layout::SplitBlock), name: "sbbf-rs-safe", build: split_block },
    Peer { kind: Kind::Counting, name: "fastbloom-rs", build: counting },
    Peer { kind: Kind::Cuckoo, name: "cuckoofilter", build: cuckoo },
    Peer { kind: Kind::Cuckoo, name: "autoscale_cuckoo_filter", build: autoscale_cuckoo },
    Peer { kind: Kind::Fuse, name: "xorf", build: fuse },
    Peer { kind: Kind::Ribbon, name: "pleat", build: ribbon },
];

fn one_by_one(contains: impl Fn(u64) -> bool + 'static) -> Answer {
    Box::new(move |keys, answers| {
        for (answer, &key) in answers.iter_mut().zip(keys) {
            *answer = contains(key);
        }
    })
}

/// A peer that lets its user choose gets foldhash, which is quicker than our own hash.
fn hash(key: u64) -> u64 {
    FixedState::default().hash_one(key)
}

#[derive(Clone, Default)]
struct Folded(u64);

impl Hasher for Folded {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = self.0 << 8 | u64::from(byte);
        }
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        hash(self.0)
    }
}

fn classic(keys: &[u64]) -> Built {
    let mut filter =
        fastbloom::BloomFilter::with_false_pos(RATE).hasher(FixedState::default()).expected_items(keys.len());
    for key in keys {
        filter.insert(key);
    }
    Built {
        entries: keys.len(),
        bits: filter.num_bits(),
        answer: one_by_one(move |key| filter.contains(&key)),
    }
}

/// Later versions of fastbloom do not keep a key to one block.
fn blocked(keys: &[u64]) -> Built {
    let mut filter = fastbloom_blocked::BloomFilter::builder(12 * keys.len())
        .hasher(FixedState::default())
        .expected_items(keys.len());
    for key in keys {
        filter.insert(key);
    }
    Built {
        entries: keys.len(),
        bits: filter.num_bits(),
        answer: one_by_one(move |key| filter.contains(&key)),
    }
}

fn split_block(keys: &[u64]) -> Built {
    let mut filter = sbbf_rs_safe::Filter::new(13, keys.len());
    for &key in keys {
        filter.insert_hash(hash(key));
    }
    Built {
        entries: keys.len(),
        bits: 8 * filter.as_bytes().len(),
        answer: one_by_one(move |key| filter.contains_hash(hash(key))),
    }
}

fn counting(keys: &[u64]) -> Built {
    let mut filter = fastbloom_rs::FilterBuilder::new(keys.len() as u64, RATE).build_counting_bloom_filter();
    for key in keys {
        filter.add(&key.to_le_bytes());
    }
    Built {
        entries: keys.len(),
        bits: 8 * filter.get_u8_array().len(),
        answer: one_by_one(move |key| filter.contains(&key.to_le_bytes())),
    }
}

/// The cuckoo crates round their tables up to a power of two, and an emptier table is quicker to fill.
/// So ours gets as much room.
fn room(slots: usize, keys: &[u64]) -> usize {
    (slots / 1000 * 955).max(keys.len())
}

fn cuckoo(keys: &[u64]) -> Built {
    let mut filter = cuckoofilter::CuckooFilter::<Folded>::with_capacity(keys.len());
    for key in keys {
        // When it is full it drops some key and goes on, which only saves it time.
        let _ = filter.add(key);
    }
    Built {
        entries: room(keys.len().next_power_of_two(), keys),
        bits: 8 * filter.memory_usage(),
        answer: one_by_one(move |key| filter.contains(&key)),
    }
}

fn autoscale_cuckoo(keys: &[u64]) -> Built {
    let mut filter = autoscale_cuckoo_filter::CuckooFilterBuilder::new()
        .initial_capacity(keys.len())
        .false_positive_probability(RATE)
        .hasher(Folded::default())
        .finish::<u64>();
    for key in keys {
        filter.add(key);
    }
    let bits = filter.bits() as usize;
    Built {
        entries: room(filter.capacity(), keys),
        bits,
        answer: Box::new(move |keys, answers| filter.contains_batch_into::<u64, u64>(keys, answers)),
    }
}

fn fuse(keys: &[u64]) -> Built {
    let filter = xorf::BinaryFuse8::try_from(keys).expect("distinct keys");
    Built {
        entries: keys.len(),
        bits: 8 * filter.len(),
        answer: one_by_one(move |key| filter.contains(&key)),
    }
}

fn ribbon(keys: &[u64]) -> Built {
    let filter = pleat::filter::Ribbon::<8>::from_keys_pleated(keys);
    Built {
        entries: keys.len(),
        bits: 8 * filter.size_bytes(),
        answer: Box::new(move |keys, answers| filter.contains_batch(keys, answers)),
    }
}

/// The best time so far for one key, in nanoseconds.
#[derive(Clone, Copy)]
struct Best(f64);

impl Best {
    const NONE: Self = Self(f64::MAX);

    fn time<T>(&mut self, keys: usize, work: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let result = black_box(work());
        self.0 = self.0.min(started.elapsed().as_nanos() as f64 / keys as f64);
        result
    }
}

#[derive(Clone, Copy)]
struct Side {
    bits: f64,
    rate: f64,
    build: Best,
    query: Best,
}

impl Side {
    const UNTIMED: Self = Self { bits: 0.0, rate: 0.0, build: Best::NONE, query: Best::NONE };

    fn query(&mut self, absent: &[u64], answers: &mut [bool], answer: impl Fn(&[u64], &mut [bool])) {
        for _ in 0..2 {
            self.query.time(absent.len(), || answer(absent, black_box(answers)));
        }
        self.rate = answers.iter().filter(|&&answer| answer).count() as f64 / absent.len() as f64;
    }
}

fn race(peer: &Peer, keys: &[u64], absent: &[u64], instructions: Instructions) {
    let [mut theirs, mut ours, mut singly] = [Side::UNTIMED; 3];
    let mut answers = vec![false; absent.len()];
    for _ in 0..if keys.len() > 5_000_000 { 2 } else { 5 } {
        // The first build after a pause also waits for the system to take memory back into use.
        theirs.build.time(keys.len(), || (peer.build)(keys));
        let built = theirs.build.time(keys.len(), || (peer.build)(keys));
        theirs.query(absent, &mut answers, &built.answer);
        theirs.bits = built.bits as f64 / keys.len() as f64;
        let design = Design::for_bits(peer.kind, built.entries as u64, built.bits as u64).expect("room");
        let design = design.on(instructions);
        drop(built);

        ours.build.time(keys.len(), || design.build(keys, 1).expect("a filter"));
        let filter = ours.build.time(keys.len(), || design.build(keys, 1).expect("a filter"));
        ours.query(absent, &mut answers, |keys, answers| filter.contains_each(keys, answers));
        ours.bits = design.bits() as f64 / keys.len() as f64;
        assert_eq!(filter.count_present(keys), keys.len());
        singly.query(absent, &mut answers, one_by_one(move |key| filter.contains(key)));
    }
    let ratio =
        |ours: Best, theirs: Best| format!("**{:.1}×** {:.1} / {:.1}", theirs.0 / ours.0, ours.0, theirs.0);
    println!(
        "| {} | {} | {:.2} / {:.2} | {:.2} / {:.2} | {} | {} | {:.1}× {:.1} |",
        peer.kind.name(),
        peer.name,
        ours.bits,
        theirs.bits,
        100.0 * ours.rate,
        100.0 * theirs.rate,
        ratio(ours.build, theirs.build),
        ratio(ours.query, theirs.query),
        theirs.query.0 / singly.query.0,
        singly.query.0,
    );
}

fn random_words(count: usize, seed: u64) -> Vec<u64> {
    Pcg64::seed_from_u64(seed).random_iter().take(count).collect()
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let is_named = |name: &str| words.iter().any(|word| word == name);
    let mut sizes: Vec<usize> = words.iter().filter_map(|word| word.parse().ok()).collect();
    if sizes.is_empty() {
        sizes = vec![1_000_000, 20_000_000];
    }
    let named = Instructions::available().into_iter().find(|(name, _)| is_named(name));
    let instructions = named.map_or(Instructions::best(), |(_, instructions)| instructions);
    let all_kinds = !Kind::ALL.iter().any(|kind| is_named(kind.name()));
    let absent = random_words(QUERIES, 2);
    for size in sizes {
        println!("\n{size} keys; ours / theirs\n");
        println!("| Kind | Beside | Bits a key | Rate, % | Build, ns | Query, ns | One by one, ns |");
        println!("|---|---|--:|--:|--:|--:|--:|");
        let keys = random_words(size, 1);
        for peer in PEERS.iter().filter(|peer| all_kinds || is_named(peer.kind.name())) {
            race(peer, &keys, &absent, instructions);
        }
    }
}
