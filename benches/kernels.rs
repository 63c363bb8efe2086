//! Times the library's kernels on one thread, and prints a name and its nanoseconds on each line.
//! `benches/run.py` turns these into ratios. Alone: `cargo bench -- signatures ITEMS HASHES`,
//! `-- remainder`, `-- bloom ENTRIES` or `-- accuracy ENTRIES`.

use std::hint::black_box;
use std::time::Instant;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sketchscope::sketch::Instructions;
use sketchscope::sketch::bloom::{Filter, Layout, predicted_fpr, size_for_fpr};
use sketchscope::sketch::minhash::{Fast, Linear, MinHash, Mixed};

type Contender<'a> = (String, Box<dyn FnMut() + 'a>);

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let number = |place: usize, default: usize| {
        words.get(place).map_or(default, |word| word.parse().expect("a number"))
    };
    match words.first().map_or("signatures", String::as_str) {
        "signatures" => signatures(number(1, 60), number(2, 128)),
        "remainder" => remainder(),
        "bloom" => bloom(number(1, 1_000_000)),
        "accuracy" => accuracy(number(1, 1_000_000) as u64),
        other => panic!("no benchmark is called {other}"),
    }
}

/// Runs the contenders in turn, several times over, and prints the best time of each for one operation.
fn race(mut contenders: Vec<Contender>, rounds: usize, operations: usize) {
    let mut best = vec![f64::MAX; contenders.len()];
    for _ in 0..rounds {
        for ((_, run), best) in contenders.iter_mut().zip(&mut best) {
            let started = Instant::now();
            run();
            *best = best.min(started.elapsed().as_nanos() as f64 / operations as f64);
        }
    }
    for ((name, _), best) in contenders.iter().zip(best) {
        println!("{name}\t{best:.3}");
    }
}

fn random_words(count: usize, seed: u64) -> Vec<u64> {
    Pcg64::seed_from_u64(seed).random_iter().take(count).collect()
}

fn vector_instructions() -> impl Iterator<Item = (&'static str, Instructions)> {
    Instructions::available().into_iter().skip(1)
}

/// Signs every set into a matrix, as the peer does.
fn signing<'a>(name: String, family: impl MinHash + 'a, items: &'a [u64], size: usize) -> Contender<'a> {
    let mut matrix = vec![0; items.len() / size * family.hashes()];
    let run = move || {
        for (set, signature) in items.chunks(size).zip(matrix.chunks_mut(family.hashes())) {
            family.sign_into(set, signature);
        }
        black_box(&mut matrix);
    };
    (name, Box::new(run))
}

fn signatures(size: usize, hashes: usize) {
    let sets = (2_000_000 / size).clamp(20, 20_000);
    let items = random_words(sets * size, 1);
    let all = vector_instructions().flat_map(|(name, instructions)| {
        [
            signing(format!("{name} linear"), Linear::new(hashes, 1).on(instructions), &items, size),
            signing(format!("{name} mixed"), Mixed::new(hashes, 1).on(instructions), &items, size),
            signing(format!("{name} fast"), Fast::new(hashes, 1).on(instructions), &items, size),
        ]
    });
    race(all.collect(), 5, sets);
}

/// The linear family beside the loop that a textbook would give.
fn remainder() {
    const SIZE: usize = 60;
    let prime = u64::from(Linear::PRIME);
    let below =
        |count, seed| random_words(count, seed).into_iter().map(|word| word % prime).collect::<Vec<_>>();
    let (items, a, b) = (below(2000 * SIZE, 1), below(128, 2), below(128, 3));
    let plain = || {
        for set in items.chunks(SIZE) {
            for (a, b) in a.iter().zip(&b) {
                black_box(set.iter().map(|x| (a * x + b) % u64::from(Linear::PRIME)).min());
            }
        }
    };
    let mut all: Vec<Contender> = vec![("plain".to_owned(), Box::new(plain))];
    all.extend(vector_instructions().map(|(name, instructions)| {
        signing(name.to_owned(), Linear::new(128, 1).on(instructions), &items, SIZE)
    }));
    race(all, 9, items.len() / SIZE);
}

/// Filters at 1%, hashing included. Inserting has no branch in either, so each round inserts into
/// the filter of the round before.
fn bloom(entries: usize) {
    let (present, absent) = (random_words(entries, 1), random_words(2_000_000, 2));
    let (passes, size) =
        (2_000_000_usize.div_ceil(entries), size_for_fpr(0.01, entries as u64).expect("a valid size"));
    let mut peer = fastbloom::BloomFilter::with_false_pos(0.01)
        .hasher(foldhash::fast::RandomState::default())
        .expected_items(entries);
    let mut ours = Vec::new();
    for (name, instructions) in vector_instructions() {
        ours.extend(Layout::ALL.map(|layout| {
            (
                format!("{name} {}", layout.name()),
                Filter::new(layout, size, 1).expect("memory").on(instructions),
            )
        }));
    }

    let insert = || (0..passes).flat_map(|_| &present).for_each(|key| _ = peer.insert(key));
    let mut inserts: Vec<Contender> = vec![("insert fastbloom".to_owned(), Box::new(insert))];
    for (name, filter) in &mut ours {
        inserts.push((
            format!("insert {name}"),
            Box::new(|| (0..passes).for_each(|_| filter.insert_all(&present))),
        ));
    }
    race(inserts, if entries > 10_000_000 { 2 } else { 7 }, passes * entries);

    let query = || _ = black_box(absent.iter().filter(|&key| peer.contains(key)).count());
    let mut queries: Vec<Contender> = vec![("query fastbloom".to_owned(), Box::new(query))];
    for (name, filter) in &ours {
        queries.push((format!("query {name}"), Box::new(|| _ = black_box(filter.count_present(&absent)))));
    }
    race(queries, 7, absent.len());
}

/// For each layout at 1%: the measured rate over the predicted one, and the false negatives.
fn accuracy(entries: u64) {
    let size = size_for_fpr(0.01, entries).expect("a valid size");
    let (present, absent): (Vec<u64>, Vec<u64>) =
        ((0..entries).collect(), (entries..entries + 10_000_000).collect());
    for layout in Layout::ALL {
        let mut filter = Filter::new(layout, size, 1).expect("memory");
        filter.insert_all(&present);
        let rate = filter.count_present(&absent) as f64 / absent.len() as f64;
        println!("{} ratio\t{:.4}", layout.name(), rate / predicted_fpr(layout, size, entries));
        println!("{} lost\t{}", layout.name(), present.len() - filter.count_present(&present));
    }
}
