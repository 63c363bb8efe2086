//! Times the library's kernels and jobs, and prints a name and its nanoseconds on each line.
//! `benches/run.py` turns these into ratios. Alone: `cargo bench --bench kernels -- signatures ITEMS HASHES`,
//! `-- remainder` or `-- job FILE.jsonl`.

use std::hint::black_box;
use std::time::Instant;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sketchscope::corpus::{Shingler, Shingling, Source};
use sketchscope::dedup::{Family, Job, Plan, unwatched};
use sketchscope::sketch::Instructions;
use sketchscope::sketch::minhash::{Fast, Linear, MinHash, Mixed};
use sketchscope::sketch::set::Sets;

type Contender<'a> = (String, Box<dyn FnMut() + 'a>);

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let number = |place: usize, default: usize| {
        words.get(place).map_or(default, |word| word.parse().expect("a number"))
    };
    match words.first().map_or("signatures", String::as_str) {
        "signatures" => signatures(number(1, 60), number(2, 128)),
        "remainder" => remainder(),
        "job" => job(&words[1]),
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

/// Signs every set into a new matrix, as the peer does.
fn signing<'a>(name: String, family: impl MinHash + 'a, items: &'a [u64], size: usize) -> Contender<'a> {
    let run = move || {
        let mut matrix = vec![0; items.len() / size * family.hashes()];
        for (set, signature) in items.chunks(size).zip(matrix.chunks_mut(family.hashes())) {
            family.sign_into(set, signature);
        }
        black_box(matrix);
    };
    (name, Box::new(run))
}

/// The family that a corpus of such sets gets by default.
fn signatures(size: usize, hashes: usize) {
    let sets = (2_000_000 / size).clamp(20, 20_000);
    let items = random_words(sets * size, 1);
    let all = vector_instructions().map(|(name, instructions)| match Family::fastest_for(size) {
        Family::Fast => signing(format!("{name} fast"), Fast::new(hashes, 1).on(instructions), &items, size),
        _ => signing(format!("{name} mixed"), Mixed::new(hashes, 1).on(instructions), &items, size),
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

/// The drops of a file, and those of its texts once they are in memory.
fn job(path: &str) {
    let plan = Plan::builder().build().expect("the default plan");
    let job = Job::new(Source::new([path]), plan);
    let text_of = |line| {
        let record: serde_json::Value = serde_json::from_str(line).expect("a record");
        record["text"].as_str().expect("a text").to_owned()
    };
    let texts: Vec<String> = std::fs::read_to_string(path).expect("a file").lines().map(text_of).collect();
    let of_file = || _ = black_box(job.run(&unwatched).expect("a corpus").matches.count());
    let of_texts = || {
        let mut shingler = Shingler::new(Shingling::default());
        let sets: Sets = texts.iter().map(|text| shingler.set(text).to_vec()).collect();
        black_box(job.plan.drops(&sets, &unwatched).expect("a search").count());
    };
    race(vec![("file".to_owned(), Box::new(of_file)), ("texts".to_owned(), Box::new(of_texts))], 3, 1);
}
