use std::ops::ControlFlow;
use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use sketchscope::corpus::{SAMPLE, Shingler, Shingling, Source};
use sketchscope::dedup::{
    Against, Error, Goal, Job, Match, Measure, Method, Plan, PlanError, Prefer, Progress, Stage, unwatched,
};
use sketchscope::sketch::banding::Banding;
use sketchscope::sketch::set::{Sets, shared};

fn cancel_in(stage: Stage) -> impl Fn(Progress) -> ControlFlow<()> + Sync {
    move |progress| if progress.stage == stage { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

#[test]
fn the_sample_has_the_pairs_that_comparing_everything_finds() {
    let expected: Vec<(String, String, f64)> = crate::rows(include_str!("../data/sample_pairs.csv"));
    let plan = Plan::builder().threshold(0.5).recall(0.99999).build().unwrap();
    let found = Job { goal: Goal::Pairs, ..Job::new(Source::new([SAMPLE]), plan) }.run(&unwatched).unwrap();
    let ids = found.contents.ids;
    let named =
        |pair: Match| (ids.get(pair.document).into_owned(), ids.get(pair.other).into_owned(), pair.jaccard);
    let found: Vec<_> = found.matches.map(Result::unwrap).map(named).collect();
    assert_eq!(found, expected);
}

#[test]
fn a_document_is_dropped_only_for_one_that_is_kept() {
    let sets: Sets = [0..100, 0..0, 10..110, 20..120, 0..0].into_iter().map(Vec::from_iter).collect();
    let plan = Plan::builder().rows(1).build().unwrap();
    let drops: Vec<_> = plan.drops(&sets, &unwatched).unwrap().map(Result::unwrap).collect();
    assert_eq!(drops, [Match { document: 2, other: 0, jaccard: 90.0 / 110.0, containment: 0.9 }]);
    assert_eq!(plan.pairs(&sets, &unwatched).unwrap().count(), 2);
    assert_eq!(plan.pairs(&Sets::default(), &unwatched).unwrap().count(), 0);
}

#[test]
fn a_plan_that_cannot_run_is_refused() {
    let plan = Plan::builder;
    assert_eq!(plan().build().unwrap().banding(), Banding { bands: 21, rows: 6 });
    assert_eq!(plan().bands(20).rows(10).build().unwrap().hashes(), 200);
    assert_eq!(plan().threshold(0.0).build(), Err(PlanError::Threshold(0.0)));
    assert_eq!(plan().recall(99.0).build(), Err(PlanError::Recall(99.0)));
    assert_eq!(plan().rows(0).build(), Err(PlanError::Count(0)));
    let banding = Banding { bands: 20, rows: 10 };
    assert_eq!(
        plan().bands(20).rows(10).hashes(128).build(),
        Err(PlanError::TooFewHashes { banding, hashes: 128 })
    );
}

#[test]
fn every_stage_can_be_cancelled_and_says_so() {
    let plan = Plan::builder().build().unwrap();
    let job = Job::new(Source::new([SAMPLE]), plan.clone());
    assert!(matches!(job.run(&cancel_in(Stage::Reading)), Err(Error::Cancelled(_))));
    let sets: Sets = (0..40).map(|first| Vec::from_iter(first..first + 100)).collect();
    for stage in [Stage::Signing, Stage::Indexing] {
        assert!(plan.pairs(&sets, &cancel_in(stage)).is_err(), "{stage:?}");
    }
    let cancel = cancel_in(Stage::Matching);
    for matches in [plan.pairs(&sets, &cancel), plan.drops(&sets, &cancel)] {
        assert!(matches!(matches.unwrap().collect::<Vec<_>>()[..], [Err(Error::Cancelled(_))]));
    }
}

/// Lines that begin with `template` words in common. A third are edits of an earlier line, so there are
/// chains, and small and large crowds.
fn corpus(lines: usize, template: usize, seed: u64) -> Vec<String> {
    let mut random = Pcg64::seed_from_u64(seed);
    let mut all: Vec<Vec<u32>> = Vec::new();
    for line in 0..lines {
        let mut words: Vec<u32> = (0..template as u32).collect();
        if line % 3 == 2 {
            let among = if line % 2 == 0 { line } else { line.min(8) };
            words.clone_from(&all[random.random_range(0..among)]);
            words.truncate(words.len().saturating_sub(random.random_range(0..3)));
            words.extend((0..random.random_range(0..3)).map(|_| random.random_range(100..104)));
        } else if line % 97 != 0 {
            words.extend((0..random.random_range(5..22)).map(|_| random.random_range(100..5000)));
        }
        all.push(words);
    }
    let line = |words: Vec<u32>| words.iter().map(|word| format!("w{word}")).collect::<Vec<_>>().join(" ");
    all.into_iter().map(line).collect()
}

fn saved(lines: &[String], path: &Path) -> Source {
    std::fs::write(path, lines.join("\n") + "\n").unwrap();
    Source::new([path])
}

fn sets_of(lines: &[String]) -> Sets {
    let mut shingler = Shingler::new(Shingling::default());
    lines.iter().map(|line| shingler.set(line).to_vec()).collect()
}

/// The matches of one set among some others, by the definition.
fn compared<'a>(
    (document, set): (usize, &'a [u64]),
    others: impl Iterator<Item = (usize, &'a [u64])> + 'a,
    measure: Measure,
    threshold: f64,
) -> impl Iterator<Item = Match> + 'a {
    let pair = move |(other, items): (usize, &[u64])| {
        let both = shared(set, items) as f64;
        let jaccard = both / ((set.len() + items.len()) as f64 - both);
        Match { document, other, jaccard, containment: both / items.len() as f64 }
    };
    others.map(pair).filter(move |pair| measure.of(pair) >= threshold)
}

fn best(matches: impl Iterator<Item = Match>, measure: Measure) -> Option<Match> {
    matches.min_by(|a, b| measure.of(b).total_cmp(&measure.of(a)))
}

fn all_matches(job: &Job) -> (Vec<Match>, Method, u64) {
    let mut matches = job.run(&unwatched).unwrap().matches;
    (matches.by_ref().map(Result::unwrap).collect(), matches.method(), matches.checked())
}

/// So many bands of so few rows miss nothing here.
fn sure_plan(threshold: f64) -> Plan {
    Plan::builder().threshold(threshold).bands(60).rows(3).build().unwrap()
}

#[test]
fn both_methods_give_what_comparing_everything_gives() {
    let folder = tempfile::tempdir().unwrap();
    for (template, threshold) in [(0, 0.7), (30, 0.8)] {
        let lines = corpus(1800, template, 1);
        let sets = sets_of(&lines);
        let job = Job::new(saved(&lines, &folder.path().join("lines.txt")), sure_plan(threshold));
        let numbered = || sets.iter().enumerate();
        let later =
            |(first, set)| compared((first, set), numbered().skip(first + 1), Measure::Jaccard, threshold);
        let (pairs, method, _) = all_matches(&Job { goal: Goal::Pairs, ..job.clone() });
        assert_eq!(method == Method::Exact, template > 0);
        assert_eq!(pairs, numbered().flat_map(later).collect::<Vec<_>>());

        let mut by_length: Vec<usize> = (0..lines.len()).collect();
        by_length.sort_by_key(|&line| std::cmp::Reverse(lines[line].len()));
        for (prefer, order) in [
            (Prefer::First, (0..lines.len()).collect()),
            (Prefer::Last, (0..lines.len()).rev().collect()),
            (Prefer::Longest, by_length),
        ] {
            let mut kept: Vec<(usize, &[u64])> = Vec::new();
            let mut expected = Vec::new();
            for line in order {
                let matches =
                    compared((line, &sets[line]), kept.iter().copied(), Measure::Jaccard, threshold);
                match best(matches, Measure::Jaccard) {
                    Some(found) => expected.push(found),
                    None => kept.push((line, &sets[line])),
                }
            }
            expected.sort_by_key(|found| found.document);
            assert!(expected.len() > 300);
            assert_eq!(all_matches(&Job { prefer, ..job.clone() }).0, expected);
        }
    }
}

#[test]
fn one_corpus_is_checked_against_another_by_either_measure() {
    let folder = tempfile::tempdir().unwrap();
    for (template, measure) in [(0, Measure::Jaccard), (30, Measure::Jaccard), (3, Measure::Containment)] {
        let lines = corpus(3000, template, 2);
        let (old, new) = lines.split_at(1400);
        let against = Against { source: saved(old, &folder.path().join("old.txt")), measure };
        let source = saved(new, &folder.path().join("new.txt"));
        let job = Job { against: Some(against), ..Job::new(source, sure_plan(0.8)) };
        let (old, new) = (sets_of(old), sets_of(new));
        let matches = |one| compared(one, old.iter().enumerate(), measure, 0.8);

        let (pairs, method, _) = all_matches(&Job { goal: Goal::Pairs, ..job.clone() });
        assert_eq!(method == Method::Exact, template > 0);
        assert_eq!(pairs, new.iter().enumerate().flat_map(matches).collect::<Vec<_>>());
        let drops: Vec<Match> =
            new.iter().enumerate().filter_map(|one| best(matches(one), measure)).collect();
        assert!(drops.len() > 100);
        assert_eq!(all_matches(&job).0, drops);
    }
}

#[test]
fn neither_the_budget_nor_the_threads_change_a_result() {
    let folder = tempfile::tempdir().unwrap();
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for template in [0, 30] {
        let lines = corpus(60_000, template, 3);
        let plan = Plan::builder().build().unwrap();
        let job = Job::new(saved(&lines, &folder.path().join("lines.txt")), plan.clone());
        let roomy = all_matches(&job);
        assert!(roomy.0.len() > 10_000);
        assert_eq!(one_thread.install(|| all_matches(&Job { budget: 1024, ..job })), roomy);
        let sets = sets_of(&lines);
        assert_eq!(plan.drops(&sets, &unwatched).unwrap().map(Result::unwrap).collect::<Vec<_>>(), roomy.0);
    }
}

#[test]
fn crowds_and_templates_take_few_checks() {
    let unique = |line: u64| (0..40).map(move |word| 1000 + 40 * line + word);
    let template: Sets = (0..5000).map(|line| (0..200).chain(unique(line)).collect::<Vec<u64>>()).collect();
    let copies: Sets = (0..5000).map(|_| Vec::from_iter(0..20)).collect();
    let plan = Plan::builder().build().unwrap();
    for (sets, dropped) in [(template, 0), (copies, 4999)] {
        let mut drops = plan.drops(&sets, &unwatched).unwrap();
        assert_eq!(drops.by_ref().count(), dropped);
        assert!(drops.checked() <= 5000, "{}", drops.checked());
    }
}
