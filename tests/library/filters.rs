use std::cell::Cell;
use std::ops::ControlFlow;

use proptest::prelude::*;
use sketchscope::sketch::Instructions;
use sketchscope::sketch::filter::{BuildError, ChangeError, Design, DesignError, Filter, Kind};

use crate::quick;

const ABSENT: u64 = 1 << 63;

fn keys(count: u64) -> Vec<u64> {
    (0..count).collect()
}

fn built(kind: Kind, keys: &[u64], fpr: f64, seed: u64) -> Box<dyn Filter> {
    Design::for_fpr(kind, keys.len() as u64, fpr).unwrap().build(keys, seed).unwrap()
}

fn any_kind() -> impl Strategy<Value = Kind> {
    prop::sample::select(Kind::ALL.to_vec())
}

proptest! {
    #![proptest_config(quick(300))]

    #[test]
    fn no_kind_loses_a_key_and_batches_agree_with_single_queries(
        kind in any_kind(),
        keys in prop_oneof![prop::collection::vec(any::<u64>(), 0..10), prop::collection::vec(any::<u64>(), 0..400)],
        digits in 0.1..14.0f64,
        seed in any::<u64>(),
    ) {
        let filter = built(kind, &keys, 10f64.powf(-digits), seed);
        let asked: Vec<u64> = keys.iter().flat_map(|&key| [key, !key]).chain(0..300).collect();
        let mut answers = vec![false; asked.len()];
        filter.contains_each(&asked, &mut answers);
        prop_assert!(keys.iter().all(|&key| filter.contains(key)));
        prop_assert!(asked.iter().zip(&answers).all(|(&key, &answer)| filter.contains(key) == answer));
        prop_assert_eq!(filter.count_present(&asked), answers.iter().filter(|&&answer| answer).count());
    }

    /// The filters are loose and often overfilled, so keys share fingerprints and counters get stuck.
    #[test]
    fn inserts_and_deletes_never_lose_another_key(
        kind in prop::sample::select(vec![Kind::Counting, Kind::Cuckoo]),
        entries in 0..60u64,
        fpr in prop::sample::select(vec![0.5, 0.01, 1e-7]),
        changes in prop::collection::vec((prop::bool::weighted(0.65), 0..150u64), 0..250),
        seed in any::<u64>(),
    ) {
        let mut held = keys(entries);
        let mut filter = built(kind, &held, fpr, seed);
        for (is_insert, key) in changes {
            if is_insert {
                if filter.insert(key).is_ok() {
                    held.push(key);
                }
            } else if !held.is_empty() {
                let key = held.swap_remove(key as usize % held.len());
                prop_assert_eq!(filter.remove(key), Ok(true));
            }
            prop_assert_eq!(filter.count_present(&held), held.len());
        }
    }

    #[test]
    fn a_design_meets_its_rate_and_fits_its_bits(kind in any_kind(), scale in 0.0..15.0f64, digits in 0.05..12.0f64) {
        let entries = 10f64.powf(scale) as u64 - 1;
        let fpr = 10f64.powf(-digits);
        let design = Design::for_fpr(kind, entries, fpr).unwrap();
        prop_assert!(design.predicted_fpr() <= fpr * (1.0 + 1e-9));
        let fitted = Design::for_bits(kind, entries, design.bits()).unwrap();
        prop_assert!(fitted.bits() <= design.bits());
        prop_assert!(fitted.predicted_fpr() <= fpr * 1.0001, "{fitted:?} for {design:?}");
    }
}

/// The fuse filter's rule is at its tightest near 11,500 and 37,400 keys.
#[test]
fn every_size_builds() {
    let sizes = (0..700)
        .chain((700..40_000).step_by(397))
        .chain((11_470..11_530).step_by(7))
        .chain([37_450, 300_000]);
    for entries in sizes {
        let keys = keys(entries);
        for kind in [Kind::Cuckoo, Kind::Fuse, Kind::Ribbon] {
            let design = Design::for_bits(kind, entries, 64 * 6 + 14 * entries).unwrap();
            let loosest = Design::for_fpr(kind, entries, 0.6).unwrap();
            for design in [design, loosest] {
                assert_eq!(
                    design.build(&keys, entries).unwrap().count_present(&keys),
                    keys.len(),
                    "{design:?}"
                );
            }
        }
    }
}

/// The error is taken from how the filters differ, which is more than their queries explain.
#[test]
fn measured_rates_are_the_predicted_ones() {
    let cases =
        [(1, 0.05, 4000), (30, 0.01, 2000), (5000, 0.4, 100), (5000, 0.01, 100), (100_000, 0.0005, 40)];
    for (entries, fpr, filters) in cases {
        let keys = keys(entries);
        let absent: Vec<u64> = (ABSENT..ABSENT + 4_000_000 / filters).collect();
        for kind in Kind::ALL {
            let design = Design::for_fpr(kind, entries, fpr).unwrap();
            let rate =
                |seed| design.build(&keys, seed).unwrap().count_present(&absent) as f64 / absent.len() as f64;
            let rates: Vec<f64> = (0..filters).map(rate).collect();
            let mean = rates.iter().sum::<f64>() / filters as f64;
            let variance = rates.iter().map(|rate| (rate - mean).powi(2)).sum::<f64>() / (filters - 1) as f64;
            let error = (variance / filters as f64).sqrt().max(1.0 / 4e6);
            let predicted = design.predicted_fpr();
            assert!(
                (mean - predicted).abs() < 4.0 * error,
                "{design:?}: {mean} ± {error} is not {predicted}"
            );
        }
    }
}

#[test]
fn sizes_are_those_of_the_papers() {
    let bits = |kind, fpr| Design::for_fpr(kind, 20_000_000, fpr).unwrap().bits() as f64 / 2e7;
    let rate = 1.0 / 256.0;
    assert!((bits(Kind::Fuse, rate) / (8.0 * 1.125) - 1.0).abs() < 0.003);
    assert!((bits(Kind::Cuckoo, rate) - (8.0 + 3.0) / 0.955).abs() < 0.001);
    assert!((bits(Kind::Counting, rate) - 4.0 * 8.0 / 2f64.ln()).abs() < 0.001);
    // The homogeneous ribbon takes r·(1 + (4 + r/4)/64).
    assert!((8.0..8.75).contains(&bits(Kind::Ribbon, rate)));
}

#[test]
fn all_instructions_build_the_same_filters() {
    let keys = keys(20_000);
    let absent: Vec<u64> = (ABSENT..ABSENT + 50_000).collect();
    for kind in Kind::ALL {
        let answers = |(_, instructions)| {
            let filter =
                Design::for_fpr(kind, 20_000, 0.02).unwrap().on(instructions).build(&keys, 3).unwrap();
            let mut answers = vec![false; absent.len()];
            filter.contains_each(&absent, &mut answers);
            answers
        };
        let all: Vec<Vec<bool>> = Instructions::available().into_iter().map(answers).collect();
        assert!(all.iter().all(|answers| *answers == all[0]), "{kind:?}");
    }
}

#[test]
fn a_kind_takes_the_changes_that_it_claims() {
    for kind in Kind::ALL {
        let mut filter = Design::for_fpr(kind, 100, 1e-6).unwrap().build(&keys(50), 1).unwrap();
        assert_eq!(filter.insert(77).is_ok(), kind.takes_inserts(), "{kind:?}");
        assert_eq!(filter.contains(77), kind.takes_inserts(), "{kind:?}");
        assert_eq!(filter.remove(7).is_ok(), kind.takes_deletes(), "{kind:?}");
        assert_eq!(filter.contains(7), !kind.takes_deletes(), "{kind:?}");
        assert_ne!(filter.remove(ABSENT), Ok(true), "{kind:?}");
    }
}

#[test]
fn a_full_cuckoo_filter_refuses_a_key_and_keeps_the_rest() {
    let design = Design::for_fpr(Kind::Cuckoo, 10_000, 0.01).unwrap();
    let mut filter = design.build(&[], 1).unwrap();
    let held: Vec<u64> =
        (0..20_000).take_while(|&key| filter.insert(key) != Err(ChangeError::Full)).collect();
    assert!(held.len() as f64 > 0.96 * design.cells() as f64);
    assert_eq!(filter.count_present(&held), held.len());
}

#[test]
fn repeated_keys_are_held_or_reported() {
    let repeated: Vec<u64> =
        (0..30_000).map(|index| if index % 3 == 0 { index } else { index % 5 }).collect();
    for kind in Kind::ALL {
        match Design::for_fpr(kind, 30_000, 0.01).unwrap().build(&repeated, 1) {
            Ok(filter) => assert_eq!(filter.count_present(&repeated), repeated.len(), "{kind:?}"),
            Err(error) => assert!(matches!((kind, error), (Kind::Cuckoo, BuildError::NoPlace))),
        }
    }
}

#[test]
fn what_cannot_be_had_is_an_error() {
    for kind in Kind::ALL {
        assert_eq!(Design::for_fpr(kind, 10, f64::NAN).err(), Some(DesignError::Rate));
        assert_eq!(Design::for_fpr(kind, u64::MAX, 0.01).err(), Some(DesignError::OutOfReach), "{kind:?}");
        assert_eq!(Design::for_bits(kind, 10, 0).err(), Some(DesignError::TooSmall), "{kind:?}");
        let one = Design::for_fpr(kind, 1, 0.01).unwrap();
        assert!(matches!(one.build(&[1, 2], 0), Err(BuildError::TooManyKeys)));
    }
    for kind in [Kind::Cuckoo, Kind::Fuse, Kind::Ribbon] {
        assert_eq!(Design::for_fpr(kind, 1000, 1e-30).err(), Some(DesignError::OutOfReach));
        let huge = Design::for_fpr(kind, 1 << 33, 0.01).unwrap();
        assert!(matches!(huge.build(&[], 0), Err(BuildError::TooLarge)));
    }
}

#[test]
fn a_build_can_be_stopped() {
    let keys = keys(400_000);
    for kind in Kind::ALL {
        let last = Cell::new(0.0);
        let watch = |share| {
            last.set(share);
            if share > 0.4 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let result = Design::for_fpr(kind, 400_000, 0.01).unwrap().build_watched(&keys, 1, &watch);
        assert!(matches!(result, Err(BuildError::Stopped)) && last.get() < 0.7, "{kind:?}");
    }
}
