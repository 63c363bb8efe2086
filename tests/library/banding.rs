use sketchscope::sketch::banding::Banding;

#[test]
fn the_s_curve_matches_the_table_in_mining_of_massive_datasets() {
    // Leskovec, Rajaraman and Ullman, section 3.4.2: 20 bands of 5 rows.
    for (similarity, printed) in
        [(0.2, 0.006), (0.3, 0.047), (0.4, 0.186), (0.5, 0.470), (0.6, 0.802), (0.7, 0.975)]
    {
        assert!((Banding { bands: 20, rows: 5 }.probability(similarity) - printed).abs() < 5e-4);
    }
}

#[test]
fn least_area_is_what_datasketch_picks() {
    // From runs of datasketch 2.0.0.
    let thresholds = [0.3, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95];
    let picks = [
        (16, [(8, 2), (5, 3), (4, 4), (3, 5), (2, 8), (2, 8), (1, 15), (1, 16)]),
        (100, [(33, 3), (20, 5), (16, 6), (11, 9), (8, 12), (6, 16), (4, 23), (3, 33)]),
        (128, [(37, 3), (25, 5), (18, 7), (14, 9), (9, 13), (8, 16), (5, 25), (3, 42)]),
        (256, [(64, 4), (42, 6), (32, 8), (25, 10), (17, 15), (13, 19), (9, 28), (5, 51)]),
    ];
    for (hashes, row) in picks {
        for (threshold, (bands, rows)) in thresholds.into_iter().zip(row) {
            assert_eq!(
                Banding::least_area(hashes, threshold),
                Banding { bands, rows },
                "L = {hashes} at {threshold}"
            );
        }
    }
}

#[test]
fn an_unreachable_recall_is_said_to_be_so() {
    assert_eq!(Banding::for_recall(8, 0.1, 0.99), None);
    assert_eq!(Banding::bands_needed(1, 0.1, 0.99), 44.0);
    assert_eq!(Banding::for_recall(44, 0.1, 0.99), Some(Banding { bands: 44, rows: 1 }));
}
