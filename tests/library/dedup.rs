use std::ops::ControlFlow;

use sketchscope::corpus::{Collection, SAMPLE, SetRule, Source};
use sketchscope::dedup::{self, Cancelled, Match, Plan, PlanError, Progress, Stage, Unread, unwatched};
use sketchscope::sketch::banding::Banding;
use sketchscope::sketch::set::Sets;

fn sample() -> Collection {
    dedup::read(Source::new([SAMPLE]), SetRule::default(), &unwatched).unwrap()
}

fn cancel_in(stage: Stage) -> impl Fn(Progress) -> ControlFlow<()> + Sync {
    move |progress| if progress.stage == stage { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

#[test]
fn the_sample_has_the_pairs_that_comparing_everything_finds() {
    let expected: Vec<(String, String, f64)> = crate::rows(include_str!("../data/sample_pairs.csv"));
    let Collection { sets, ids, .. } = sample();
    let plan = Plan::builder().threshold(0.5).recall(0.99999).build().unwrap();
    let named =
        |pair: Match| (ids.get(pair.document).into_owned(), ids.get(pair.other).into_owned(), pair.jaccard);
    let found: Vec<_> = plan.pairs(&sets, &unwatched).unwrap().map(Result::unwrap).map(named).collect();
    assert_eq!(found, expected);
}

#[test]
fn a_document_is_dropped_only_for_one_that_is_kept() {
    let sets: Sets = [0..100, 0..0, 10..110, 20..120, 0..0].into_iter().map(Vec::from_iter).collect();
    let plan = Plan::builder().rows(1).build().unwrap();
    let drops: Vec<_> = plan.drops(&sets, &unwatched).unwrap().collect();
    assert_eq!(drops, [Ok(Match { document: 2, other: 0, jaccard: 90.0 / 110.0 })]);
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
    let read = dedup::read(Source::new([SAMPLE]), SetRule::default(), &cancel_in(Stage::Reading));
    assert!(matches!(read, Err(Unread::Cancelled(_))));
    let sets = sample().sets;
    let plan = Plan::builder().build().unwrap();
    for stage in [Stage::Signing, Stage::Indexing] {
        assert!(plan.pairs(&sets, &cancel_in(stage)).is_err(), "{stage:?}");
    }
    let cancel = cancel_in(Stage::Matching);
    assert_eq!(plan.pairs(&sets, &cancel).unwrap().collect::<Vec<_>>(), [Err(Cancelled)]);
    assert_eq!(plan.drops(&sets, &cancel).unwrap().collect::<Vec<_>>(), [Err(Cancelled)]);
}
