use proptest::prelude::*;
use rayon::prelude::*;
use sketchscope::sketch::Instructions;
use sketchscope::sketch::banding::Banding;
use sketchscope::sketch::minhash::{Fast, Linear, MinHash, Mixed, Permutation, estimate, theory_std};
use sketchscope::sketch::set::{jaccard, jaccard_at_least, sorted};

use crate::quick;

const P: u32 = Linear::PRIME;

fn coefficient() -> impl Strategy<Value = u32> {
    prop_oneof![
        0..P,
        0..3u32,
        P - 3..P,
        (1..4u32, 0..3u32).prop_map(|(quarter, by)| (quarter << 29) + by - 1)
    ]
}

fn item() -> impl Strategy<Value = u64> {
    prop_oneof![any::<u64>(), 0..u64::from(P), 0..3u64, u64::from(P) - 3..u64::from(P) + 3, u64::MAX - 3..]
}

/// On either side of the bound under which the kernel takes a short cut.
fn small_item() -> impl Strategy<Value = u64> {
    prop_oneof![40 => 0..1u64 << 15, 20 => 0..4u64, 20 => (1u64 << 15) - 4..1 << 15, 1 => Just(1 << 15)]
}

fn some_of(items: u64) -> impl Strategy<Value = Vec<u64>> {
    prop::collection::vec(0..items, 0..2 * items as usize)
}

proptest! {
    #![proptest_config(quick(300))]

    #[test]
    fn the_linear_kernel_equals_the_plain_formula(
        coefficients in prop::collection::vec((coefficient(), coefficient()), 1..150),
        items in prop_oneof![prop::collection::vec(item(), 1..3), prop::collection::vec(item(), 1..600), prop::collection::vec(small_item(), 1..60)],
    ) {
        let hash = |&(a, b): &(u32, u32), x: u64| ((u128::from(a) * u128::from(x) + u128::from(b)) % u128::from(P)) as u32;
        let plain: Vec<u32> = coefficients.iter().map(|pair| items.iter().map(|&x| hash(pair, x)).min().unwrap()).collect();
        let (a, b): (Vec<u32>, Vec<u32>) = coefficients.into_iter().unzip();
        for (name, instructions) in Instructions::available() {
            prop_assert_eq!(&Linear::with_coefficients(&a, &b).on(instructions).sign(&items), &plain, "{}", name);
        }
    }

    /// A single item is neither picked among the lowest nor searched for, so this also proves those short cuts.
    #[test]
    fn on_all_instructions_a_signature_is_the_least_of_its_items_signatures(
        hashes in prop_oneof![1..20usize, 1..300usize, (0..10).prop_map(|bits| 1usize << bits)], size in prop_oneof![0..40u64, 0..600u64, 0..6000u64], seed: u64,
    ) {
        let items: Vec<u64> = (0..size).map(|item| item.wrapping_mul(seed | 1)).collect();
        let least = |family: &dyn MinHash| {
            let each = items.iter().map(|&item| family.sign(&[item]));
            each.fold(vec![u32::MAX; hashes], |least, one| least.into_iter().zip(one).map(|(a, b)| a.min(b)).collect())
        };
        let (mixed, fast) = (Mixed::new(hashes, seed), Fast::new(hashes, seed));
        let expected = (least(&mixed), least(&fast));
        for (name, instructions) in Instructions::available() {
            let signed = (mixed.clone().on(instructions).sign(&items), fast.clone().on(instructions).sign(&items));
            prop_assert_eq!(&signed, &expected, "{}", name);
        }
    }

    #[test]
    fn giving_up_early_never_changes_a_verdict(
        (a, b) in (10..150u64).prop_flat_map(|items| (some_of(items), some_of(items))), twentieths in 1..=20u32,
    ) {
        let (a, b, threshold) = (sorted(a), sorted(b), f64::from(twentieths) / 20.0);
        let both = a.iter().filter(|item| b.contains(item)).count();
        let exact = both as f64 / (a.len() + b.len() - both).max(1) as f64;
        prop_assert_eq!(jaccard(&a, &b), exact);
        prop_assert_eq!(jaccard_at_least(&a, &b, threshold), (exact >= threshold).then_some(exact));
    }
}

#[test]
fn every_slot_of_a_table_is_a_permutation() {
    for (hashes, universe) in [(1, 1), (3, 2), (37, 1000), (9, 300_000)] {
        let table = Permutation::build(hashes, universe, 5, |_| std::io::Result::Ok(())).unwrap();
        let ranks: Vec<Vec<u32>> = (0..u64::from(universe)).map(|item| table.sign(&[item])).collect();
        for slot in 0..hashes {
            assert!(sorted(ranks.iter().map(|ranks| ranks[slot].into())).into_iter().eq(0..universe.into()));
        }
    }
}

/// The mean and standard deviation of the estimate over many seeds.
fn estimates<F: MinHash>(
    draw: fn(usize, u64) -> F,
    hashes: usize,
    seeds: u64,
    a: &[u64],
    b: &[u64],
) -> (f64, f64) {
    let one = |seed| {
        let family = draw(hashes, seed);
        estimate(&family.sign(a), &family.sign(b))
    };
    let all: Vec<f64> = (0..seeds).into_par_iter().map(one).collect();
    let mean = all.iter().sum::<f64>() / seeds as f64;
    (mean, (all.iter().map(|one| (one - mean).powi(2)).sum::<f64>() / seeds as f64).sqrt())
}

#[test]
fn the_linear_hash_is_biased_on_consecutive_items() {
    let (a, b): (Vec<u64>, Vec<u64>) = ((0..60).collect(), (20..80).collect());
    assert!((estimates(Linear::new, 1000, 400, &a, &b).0 - 0.433).abs() < 0.003);
}

#[test]
fn mixed_and_fast_are_unbiased_at_any_size_and_on_patterned_items() {
    let runs = [
        (0..1, 0..2),
        (0..1, 0..1000),
        (0..3, 1..4),
        (0..60, 20..80),
        (0..1000, 100..1100),
        (0..100, 0..20_000),
        (0..100_000, 30_000..130_000),
    ];
    for (a, b) in runs {
        for stride in [1, 1 << 16, 1 << 32, 0x1_0000_0001] {
            let [a, b] = [&a, &b].map(|run| run.clone().map(|item: u64| item * stride).collect::<Vec<_>>());
            let truth = jaccard(&a, &b);
            for hashes in [7, 128] {
                let seeds = (3_000_000 / (a.len() + b.len()) as u64).clamp(40, 8000);
                let allowed = 4.0 * theory_std(truth, hashes * seeds as usize);
                let means = [
                    estimates(Mixed::new, hashes, seeds, &a, &b).0,
                    estimates(Fast::new, hashes, seeds, &a, &b).0,
                ];
                let case = format!("{} and {} items by {stride}, L = {hashes}", a.len(), b.len());
                assert!(
                    means.iter().all(|mean| (mean - truth).abs() < allowed),
                    "{means:?} for {truth}: {case}"
                );
            }
        }
    }
}

#[test]
fn mixed_has_the_binomial_error_and_fast_has_less_on_small_sets() {
    let (a, b): (Vec<u64>, Vec<u64>) = ((0..60).collect(), (20..80).collect());
    let [mixed, fast] = [estimates(Mixed::new, 128, 8000, &a, &b), estimates(Fast::new, 128, 8000, &a, &b)]
        .map(|(_, std)| std / theory_std(0.5, 128));
    assert!((mixed - 1.0).abs() < 0.03 && (fast - 0.72).abs() < 0.03, "{mixed} and {fast}");
}

#[test]
fn banding_keeps_its_recall_with_fast() {
    let banding = Banding { bands: 16, rows: 8 };
    for size in [9, 90, 900, 9000] {
        let (a, b): (Vec<u64>, Vec<u64>) = ((0..size).collect(), (size / 9..size + size / 9).collect());
        assert_eq!(jaccard(&a, &b), 0.8);
        let found = (0..4000)
            .into_par_iter()
            .map(|seed| Fast::new(128, seed))
            .filter(|family| banding.is_candidate(&family.sign(&a), &family.sign(&b)));
        // Three standard errors below the binomial S-curve.
        let recall = found.count() as f64 / 4000.0;
        assert!(recall > banding.probability(0.8) - 0.011, "{recall} at {size} items");
    }
}
