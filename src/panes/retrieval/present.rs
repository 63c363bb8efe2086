//! A search as tables and figures.

use super::findings;
use super::params::QUERY;
use super::ranking::Score;
use super::run::Search;
use crate::model::NamedDocument;
use crate::model::outcome::{
    Axis, Cell, Chart, Column, Comparison, Figure, Format, Outcome, Role, Schema, Series, Shape, View, row,
};
use crate::panes::common::formula::likely_estimates;
use crate::words::{Key, Text, text};

const COLUMNS: &[Column] = &[
    Column::users("id", "retrieval-id").setting(&QUERY.spec),
    Column::given("cluster", "retrieval-cluster", Format::Count).minor(),
    Column::measured("estimate", "column-estimate", Format::Fixed(3)),
    Column::given("jaccard", "retrieval-exact-j", Format::Fixed(4)),
    Column::given("exact_rank", "retrieval-exact-rank", Format::Count),
];

pub static MATCHES: Schema =
    Schema { name: "matches", title: Key::new("retrieval-matches"), columns: COLUMNS };
pub static MISSED: Schema = Schema { name: "missed", title: Key::new("retrieval-missed"), columns: COLUMNS };

pub static SCATTER: View = View::new("estimates", "common-estimates", &MATCHES);
pub static COMPARE: View =
    View { leads_with_data: true, ..View::new("compare", "retrieval-compare", &MATCHES) };
pub static MISSED_VIEW: View = View::new("missed", "retrieval-missed", &MISSED);

/// The most points of one series that are drawn, roughly.
const MOST_POINTS: usize = 2000;

/// Where all sets tie at 0, any list would be "the exact top".
fn headline(Search { ranking, .. }: &Search) -> Text {
    if ranking.highest_jaccard().is_some_and(|jaccard| jaccard > 0.0) {
        text!("retrieval-headline", found = ranking.found(), top = ranking.top)
    } else {
        text!("retrieval-headline-none")
    }
}

pub fn outcome(search: Search) -> Outcome {
    let ranking = &search.ranking;
    let missed = ranking.missed();
    let row = |score: &Score| table_row(&search, score);
    let mut outcome = Outcome {
        tables: vec![MATCHES.table(ranking.listed().iter().map(row)), MISSED.table(missed.iter().map(row))],
        findings: findings::all(&search, &missed),
        explanation: findings::explanation(&search),
        headline: headline(&search),
        ..Outcome::default()
    };
    outcome.add_figure(&SCATTER, scatter(&search, &missed));
    let none_listed = text!("retrieval-no-other");
    outcome.add_figure(
        &COMPARE,
        comparisons(&search, ranking.listed(), Key::new("retrieval-listed"), none_listed),
    );
    let none_missed = text!("retrieval-none-missed");
    outcome.add_figure(
        &MISSED_VIEW,
        comparisons(&search, &missed, Key::new("retrieval-missed-match"), none_missed),
    );

    outcome.reading = search.reading;
    if let Some(index) = search.query {
        outcome.named = Some(NamedDocument { spec: &QUERY.spec, corpus: search.corpus, index });
    }
    outcome
}

fn table_row(search: &Search, score: &Score) -> Vec<Cell> {
    row![
        search.corpus.id(score.index),
        search.corpus.cluster(score.index),
        score.estimate,
        score.jaccard,
        search.ranking.exact_rank(score)
    ]
}

fn comparisons(search: &Search, scores: &[Score], kind: Key, if_none: Text) -> Figure {
    let with_query = |score: &Score| {
        Some(Comparison {
            corpora: [search.corpus.clone(), search.corpus.clone()],
            pair: [search.query?, score.index],
            jaccard: score.jaccard,
            kind,
        })
    };
    Figure::per_row(scores.iter().filter_map(with_query), if_none)
}

fn scatter(search: &Search, missed: &[Score]) -> Chart {
    let ranking = &search.ranking;
    let point = |score: &Score| (score.jaccard, score.estimate);
    let listed = ranking.listed().iter().step_by(ranking.top / MOST_POINTS + 1);

    // The nearest misses, and an even share of the crowd behind them.
    let unlisted = ranking.unlisted();
    let (near, crowd) = unlisted.split_at(unlisted.len().min(MOST_POINTS / 2));
    let others = near.iter().chain(crowd.iter().step_by(crowd.len() / (MOST_POINTS / 2) + 1));
    let shape = if unlisted.len() <= 300 { Shape::Points } else { Shape::Dots };

    let reach = (1.15 * ranking.highest_jaccard().unwrap_or(1.0)).clamp(0.05, 1.0);
    let query = search.query.map_or("–".into(), |query| search.id(query));
    Chart {
        title: text!("retrieval-scatter", id = query),
        x: Axis::linear(text!("retrieval-exact-j"), Format::Brief),
        y: Axis::linear(text!("column-estimate"), Format::Brief),
        series: vec![
            Series::band("±2σ", (0.0, reach), |j| likely_estimates(j, search.hashes)),
            Series::theory(text!("common-truth"), [(0.0, 0.0), (reach, reach)]),
            Series::new(Role::Measured(3), shape, text!("retrieval-others"), others.map(point)),
            Series::measured(0, text!("retrieval-top-series", top = ranking.top), listed.map(point)),
            Series::measured(2, text!("retrieval-missed"), missed.iter().take(MOST_POINTS).map(point)),
        ],
    }
}
