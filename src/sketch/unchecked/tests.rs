use super::*;
use crate::sketch::banding::Banding;

const GO_ON: fn() -> Result<(), ()> = || Ok(());

fn from_theory(threshold: f64) -> Banding {
    let rungs = ladder::rungs();
    rungs[ladder::safe_in_theory(&rungs, threshold)]
}

/// So many unrelated pairs, whose two sets share this many of their 100 items in all.
fn pairs(count: u64, shared: u64) -> Vec<Vec<u64>> {
    let own = (100 - shared) / 2;
    let starts = (0..count).map(|pair| (shared << 32) + 1000 * pair);
    starts.flat_map(|at| [(at..at + 100 - own).collect(), (at + own..at + 100).collect()]).collect()
}

fn with_input<T>(owned: &[Vec<u64>], copies_of_first: u64, then: impl Fn(Input) -> T) -> T {
    let sets: Vec<&[u64]> = owned.iter().map(Vec::as_slice).collect();
    let mut copies = vec![1; sets.len()];
    copies[0] = copies_of_first;
    then(Input { sets: &sets, copies: &copies, threshold: 0.8, pairs: None })
}

fn chosen(owned: &[Vec<u64>], copies_of_first: u64) -> Trial {
    with_input(owned, copies_of_first, |input| choose(input, 4, &GO_ON).unwrap().chosen)
}

fn counts(owned: &[Vec<u64>], copies_of_first: u64, banding: Banding) -> [f64; 3] {
    let trial = with_input(owned, copies_of_first, |input| {
        Pipeline::new(input, 8, &GO_ON).unwrap().trial(banding, &GO_ON).unwrap()
    });
    [trial.removed, trial.wrongly_removed, trial.left]
}

#[test]
fn candidates_are_joined_transitively_and_copies_are_matches() {
    // The first and third share nothing, and only the last two reach the threshold.
    let sets = [0..100, 50..150, 100..200, 1000..1100, 1005..1105].map(Vec::from_iter);
    assert_eq!(counts(&sets, 3, Banding { bands: 512, rows: 1 }), [5.0, 2.0, 0.0]);
    assert_eq!(counts(&sets, 3, Banding { bands: 1, rows: 512 }), [2.0, 0.0, 1.0]);
}

#[test]
fn separate_pairs_follow_the_s_curve() {
    let banding = Banding { bands: 28, rows: 18 };
    let [_, wrong, left] = counts(&[pairs(300, 76), pairs(300, 80)].concat(), 1, banding);
    // Three standard errors of a mean of eight runs.
    assert!((wrong - 300.0 * banding.probability(0.76)).abs() < 7.1, "{wrong}");
    assert!((left - 300.0 * (1.0 - banding.probability(0.8))).abs() < 9.0, "{left}");
}

#[test]
fn only_many_distinct_pairs_loosen_the_bands() {
    let theory = from_theory(0.8);
    assert_eq!(chosen(&pairs(10, 82), 1).banding, theory);
    assert_eq!(chosen(&pairs(10, 82), 100_000).banding, theory);
    let many = chosen(&pairs(600, 86), 1);
    assert!(many.banding.rows < theory.rows && many.left < 1.0, "{many:?}");
}

#[test]
fn near_misses_tighten_the_bands() {
    let trial = chosen(&[pairs(300, 78), pairs(50, 98)].concat(), 1);
    assert!(trial.banding.rows > from_theory(0.8).rows, "{trial:?}");
    assert!(trial.removed > 45.0 && trial.wrongly_removed <= 0.03 * trial.removed, "{trial:?}");
}

#[test]
fn it_keeps_to_a_budget_and_can_be_called_off() {
    with_input(&pairs(10, 90), 1, |input| {
        assert_eq!(runs(input.sets, 0.8, bytes(20, 0.8, 3)), Some(3));
        assert_eq!(runs(input.sets, 0.8, bytes(20, 0.8, 1) - 1), None);
        assert_eq!(choose(input, 2, &|| Err("off")), Err("off"));
    });
}
