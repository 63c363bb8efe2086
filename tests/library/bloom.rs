use proptest::prelude::*;
use sketchscope::sketch::Instructions;
use sketchscope::sketch::bloom::{
    Filter, Layout, Policy, PolicyError, Size, exact_fpr, predicted_fpr, size_for_bits, size_for_fpr,
};

use crate::{quick, rows};

#[test]
fn all_400_policies_match_the_haskell_library() {
    let rows: Vec<(String, f64, u64, f64, u32, f64, u64)> = rows(include_str!("../data/bloom_policy.csv"));
    assert_eq!(rows.len(), 400);
    for (mode, input, entries, bits_per_entry, hashes, fpr, bits) in rows {
        let (policy, size) = match mode.as_str() {
            "fpr" => (Policy::for_fpr(input).unwrap(), size_for_fpr(input, entries).unwrap()),
            _ => (Policy::for_bits(input).unwrap(), size_for_bits(input, entries).unwrap()),
        };
        assert_eq!((size.bits(), size.hashes()), (bits, hashes), "{mode} {input} {entries}");
        for (ours, theirs) in [(policy.bits_per_entry(), bits_per_entry), (policy.fpr(), fpr)] {
            assert!((ours - theirs).abs() <= 1e-12 * theirs, "{mode} {input}: {ours} is not {theirs}");
        }
    }
}

#[test]
fn rates_match_fans_table_to_its_printed_digits() {
    let rows: Vec<(f64, u32, String)> = rows(include_str!("../data/bloom_fan.csv"));
    assert!(rows.len() > 100);
    for (bits, hashes, printed) in rows {
        let (mantissa, exponent) = printed.split_once('e').unwrap_or((&printed, "0"));
        let decimals = mantissa.split_once('.').map_or(0, |(_, digits)| digits.len() as i32);
        let half_a_digit = 0.5 * 10f64.powi(exponent.parse::<i32>().unwrap() - decimals);
        let ours = Policy::for_bits(bits).unwrap().with_hashes(hashes).unwrap().fpr();
        assert!(
            (ours - printed.parse::<f64>().unwrap()).abs() <= half_a_digit,
            "c = {bits}, k = {hashes}: {ours} is not {printed}"
        );
    }
}

#[test]
fn exact_rates_match_almeidas_table_to_eight_decimals() {
    let rows: Vec<(u64, u32, u64, String)> = rows(include_str!("../data/bloom_exact.csv"));
    assert_eq!(rows.len(), 8);
    for (bits, hashes, entries, printed) in rows {
        assert_eq!(format!("{:.8}", exact_fpr(Size::new(bits, hashes).unwrap(), entries).unwrap()), printed);
    }
}

#[test]
fn the_formula_understates_small_filters() {
    for (entries, percent) in [(1, "1.747"), (10, "1.089"), (100, "1.006")] {
        assert_eq!(
            format!("{:.3}", 100.0 * exact_fpr(size_for_fpr(0.01, entries).unwrap(), entries).unwrap()),
            percent
        );
    }
}

#[test]
fn block_layouts_match_their_published_figures() {
    const ENTRIES: u64 = 1_000_000_000;
    let rate = |layout, bits: f64, hashes| {
        predicted_fpr(layout, Size::new((bits * ENTRIES as f64) as u64, hashes).unwrap(), ENTRIES)
    };
    assert_eq!(format!("{:.4}", 100.0 * rate(Layout::Blocked, 10.0, 6)), "0.9665");
    for (bits, target) in [(5.99, 1e-1), (10.53, 1e-2), (16.89, 1e-3), (26.34, 1e-4), (40.99, 1e-5)] {
        assert!(
            rate(Layout::SplitBlock, bits - 0.005, 8) > target
                && rate(Layout::SplitBlock, bits + 0.005, 8) < target,
            "{bits}"
        );
    }
}

#[test]
fn what_cannot_be_a_policy_is_refused() {
    for rate in [f64::NAN, f64::INFINITY, -0.1, 0.0, 1.0] {
        assert_eq!(Policy::for_fpr(rate), Err(PolicyError::Rate));
    }
    for bits in [f64::NAN, f64::INFINITY, -1.0, 0.0] {
        assert_eq!(Policy::for_bits(bits), Err(PolicyError::BitsPerEntry));
    }
    assert_eq!(size_for_bits(10.0, 1_000_000_000_000_000_000), Err(PolicyError::Bits));
}

#[test]
fn beside_a_tie_the_best_k_is_one_more() {
    let policy = Policy::for_bits(2.1).unwrap();
    assert_eq!((policy.hashes(), policy.best_hashes()), (1, 2));
}

#[test]
fn probes_reach_the_whole_of_a_filter_of_2_to_the_33_bits() {
    // The memory is never touched, so it is never really taken.
    let filter = Filter::new(Layout::Classic, Size::new(1 << 33, 5).unwrap(), 1).unwrap();
    let high = (0..20_000).flat_map(|key| filter.probes(key)).filter(|&bit| bit >= 1 << 32).count();
    assert!(high.abs_diff(50_000) < 700, "{high}");
}

/// The rate over fresh filters, each of which must hold all its entries.
fn measured(layout: Layout, size: Size, entries: u64, filters: u64, queries: u64) -> f64 {
    let (present, absent): (Vec<u64>, Vec<u64>) =
        ((0..entries).collect(), (entries..entries + queries).collect());
    let mut filter = Filter::new(layout, size, 0).unwrap();
    let mistakes = (0..filters).map(|seed| {
        filter.reset(seed);
        filter.insert_all(&present);
        assert_eq!(filter.count_present(&present), present.len());
        filter.count_present(&absent)
    });
    mistakes.sum::<usize>() as f64 / (filters * queries) as f64
}

#[test]
fn many_hashes_in_few_bits_have_no_floor_under_their_rate() {
    // Double hashing gives 2.0% for the first, and 4e-4 for the second.
    assert!(
        (measured(Layout::Classic, Size::new(128, 7).unwrap(), 13, 20_000, 200) / 0.00945 - 1.0).abs() < 0.03
    );
    let size = Size::new(1024, 16).unwrap();
    assert!((exact_fpr(size, 20).unwrap() / 7.6e-10 - 1.0).abs() < 0.01);
    assert!(measured(Layout::Classic, size, 20, 1000, 10_000) < 2e-7);
}

proptest! {
    #![proptest_config(quick(40))]

    /// A million queries or more put one standard error at 1.7% of the rate or less.
    #[test]
    fn each_layout_measures_what_is_predicted(entries in (1.0..5.5f64).prop_map(|power| 10f64.powf(power) as u64), fpr in 0.005..0.2f64) {
        let (size, filters) = (size_for_fpr(fpr, entries).unwrap(), (500_000 / entries).clamp(1, 5000));
        for layout in Layout::ALL {
            let (predicted, measured) = (predicted_fpr(layout, size, entries), measured(layout, size, entries, filters, 1_000_000 / filters));
            let allowed = 4.0 * (predicted / 1e6).sqrt() + 0.02 * predicted + 2e-6;
            prop_assert!((measured - predicted).abs() < allowed, "{:?}: {} against {}", layout, measured, predicted);
        }
    }

    #[test]
    fn batches_agree_with_single_probes_on_all_instructions(
        bits in prop_oneof![1..5000u64, 40_000_000..50_000_000u64], hashes in 1..12u32, keys in prop::collection::vec(any::<u64>(), 0..700),
    ) {
        let (added, others) = keys.split_at(keys.len() / 2);
        for (layout, (_, instructions)) in Layout::ALL.into_iter().flat_map(|layout| Instructions::available().into_iter().map(move |all| (layout, all))) {
            let size = Size::new(bits, hashes).unwrap();
            let mut filter = Filter::new(layout, size, 3).unwrap().on(instructions);
            filter.insert_all(added);
            let set: std::collections::HashSet<u64> = added.iter().flat_map(|&key| filter.probes(key)).collect();
            prop_assert_eq!(filter.fill(), set.len() as f64 / layout.bits(size) as f64);
            prop_assert!(added.iter().all(|&key| filter.contains(key)));
            prop_assert!(others.iter().all(|&key| filter.contains(key) == filter.probes(key).all(|bit| set.contains(&bit))));
            prop_assert_eq!(filter.count_present(&keys), added.len() + others.iter().filter(|&&key| filter.probes(key).all(|bit| set.contains(&bit))).count());
        }
    }

    #[test]
    fn solving_for_entries_fills_the_memory_and_no_more(bits in 8..1u64 << 45, fpr in 1e-9..0.9f64) {
        let policy = Policy::for_fpr(fpr).unwrap();
        let entries = policy.entries_for(bits);
        prop_assert!(policy.size(entries).unwrap().bits() <= bits && policy.size(entries + 1).unwrap().bits() > bits);
    }
}
