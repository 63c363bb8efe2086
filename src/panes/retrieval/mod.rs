//! Pane 4. The sets whose signatures are most like a query's, beside the exact answer.

use std::sync::Arc;

use rayon::prelude::*;

use crate::corpus::Corpus;
use crate::model::outcome::{
    Axis, Chart, Column, Comparison, Figure, Finding, Format, Outcome, Paragraph, Role, Schema, Series,
    Shape, View, row,
};
use crate::model::param::Applies::ToGenerated;
use crate::model::param::shared::{DATA, SEED};
use crate::model::param::{Choice, Direction, Invalid, Kind, Param, Settings, Spec, Step};
use crate::model::{Cache, Command, Form, Memo, NamedDocument, Pane, PaneKey, Same, Stop, Watch};
use crate::panes::common::data::Loaded;
use crate::panes::common::family::{FAMILY, Hashing, Signatures};
use crate::panes::common::generated::KEEP;
use crate::panes::common::{data, family, generated};
use crate::sketch::generate::Clustered;
use crate::sketch::minhash::{estimate, theory_std};
use crate::sketch::set::{Sets, jaccard};
use crate::sketch::stats::SURPRISE;
use crate::words::symbols::verbatim;
use crate::words::{Key, show};

pub static QUERY: Param<Option<String>> =
    Param::new("query", "query", Kind::Text("ID"), "The id of the set to search with; by default the first");
static HASHES: Param<usize> = family::hashes("256");
static TOP: Param<usize> =
    Param::new("top", "top", Kind::count(1, 1_000_000, Step::One), "How many matches to list").default("5");
static SETS: Param<usize> =
    Param::new("sets", "sets", Kind::count(2, 1_000_000, Step::Decades), "How many sets to make")
        .default("200")
        .applies(ToGenerated);
static SIZE: Param<u32> = generated::size("80").applies(ToGenerated);
static UNIVERSE: Param<u32> = generated::universe("20000").applies(ToGenerated);
static CLUSTERS: Param<u32> = generated::clusters("10");

const COLUMNS: &[Column] = &[
    Column::users("id", "id").setting(&QUERY.spec),
    Column::given("cluster", "cluster", Format::Count).minor(),
    Column::measured("estimate", "estimate", Format::Fixed(3)),
    Column::given("jaccard", "exact J", Format::Fixed(4)),
    Column::given("exact_rank", "exact rank", Format::Count),
];

pub static MATCHES: Schema = Schema { name: "matches", title: Key::new("matches"), columns: COLUMNS };
static MISSED: Schema = Schema { name: "missed", title: Key::new("missed"), columns: COLUMNS };

static SCATTER: View = View::new("estimates", "estimates", &MATCHES);
static COMPARE: View = View { leads_with_data: true, ..View::new("compare", "compare", &MATCHES) };
static MISSED_VIEW: View = View::new("missed", "missed", &MISSED);

pub static PANE: Pane = Pane {
    name: "retrieval",
    title: Key::new("Retrieval"),
    question: Key::new("Do signatures find the most similar sets?"),
    params: &[
        &HASHES.spec,
        &QUERY.spec,
        &TOP.spec,
        &FAMILY.spec,
        &SETS.spec,
        &SIZE.spec,
        &UNIVERSE.spec,
        &CLUSTERS.spec,
        &KEEP.spec,
    ],
    takes_data: true,
    tables: &[&MATCHES, &MISSED],
    views: &[&SCATTER, &COMPARE, &MISSED_VIEW],
    resolve,
    form: Form { before_edit, ..Form::PLAIN },
    keys: &[
        PaneKey {
            keys: &[('/', Command::Type(&QUERY.spec))],
            hint: Key::new("retrieval-search-hint"),
            help: Key::new("retrieval-search-help"),
        },
        PaneKey {
            keys: &[
                ('[', Command::Step(&QUERY.spec, Direction::Previous)),
                (']', Command::Step(&QUERY.spec, Direction::Next)),
            ],
            hint: Key::new("retrieval-step-hint"),
            help: Key::new("retrieval-step-help"),
        },
    ],
    walk: &crate::panes::consistency::walk::TOPIC,
    when_all_print: Some(&[]),
    experiment,
};

fn chosen_family(settings: &Settings) -> Result<Hashing, Invalid> {
    Hashing::chosen(settings, settings.get(&HASHES), settings.get(&UNIVERSE))
}

fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    if settings.uses(&SETS.spec) {
        let (sets, size) = (settings.get(&SETS), settings.get(&SIZE));
        generated::check_room(&UNIVERSE, settings.get(&UNIVERSE), size, 1)?;
        let with_bases = sets + settings.get(&CLUSTERS) as usize;
        family::fits_budget("the sets", Sets::bytes_for(with_bases, with_bases * size as usize), settings)?;
        family::fits_budget("the signatures", Signatures::bytes(sets, settings.get(&HASHES)), settings)?;
    }
    Ok(settings.clone().with(&FAMILY.spec, chosen_family(settings)?.family.value()))
}

/// Fewer sets may not hold the query, and another corpus has other ids.
fn before_edit(settings: &mut Settings, edited: &Spec) {
    if edited == &SETS.spec || edited == &DATA.spec {
        settings.set(&QUERY.spec, None);
    }
}

#[derive(Default)]
struct Kept {
    generated: Memo<(Clustered, usize), Loaded>,
    signatures: Memo<(Same<Corpus>, Hashing, usize, u64), Signatures>,
}

/// How like the query one set is.
#[derive(Clone, Copy)]
struct Score {
    index: usize,
    estimate: f64,
    jaccard: f64,
}

fn experiment(settings: &Settings, cache: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let (family, hashes, seed) = (chosen_family(settings)?, settings.get(&HASHES), settings.get(&SEED));
    family.suits_audience(hashes, watch)?;
    let data = data::load(settings, cache, watch)?;
    let kept = cache.kept::<Kept>();
    let Loaded { corpus, reading } = if let Some(loaded) = data {
        loaded
    } else {
        let (size, universe, clusters) =
            (settings.get(&SIZE), settings.get(&UNIVERSE), settings.get(&CLUSTERS));
        let (recipe, count) =
            (Clustered { size, universe, clusters, keep: settings.get(&KEEP), seed }, settings.get(&SETS));
        kept.generated.get((recipe, count), || generated::clustered(recipe, count, watch))?.clone()
    };
    let query = match settings.get(&QUERY) {
        Some(id) => Some(NamedDocument::find(&QUERY.spec, &corpus, &id)?),
        None => corpus.usable().next(),
    };

    family::fits_budget("the signatures", Signatures::bytes(corpus.sets.len(), hashes), settings)?;
    let signatures = &*kept.signatures.get((Same(corpus.clone()), family, hashes, seed), || {
        Signatures::of_many(
            &*family.draw(hashes, seed, watch)?,
            &corpus.sets.iter().collect::<Vec<_>>(),
            watch,
        )
    })?;
    let mut scores = Vec::new();
    if let Some(query) = query {
        for batch in watch.batches("comparing", corpus.sets.len()) {
            let others =
                batch?.into_par_iter().filter(|&index| index != query && !corpus.sets[index].is_empty());
            scores.par_extend(others.map(|index| Score {
                index,
                estimate: estimate(signatures.get(query), signatures.get(index)),
                jaccard: jaccard(&corpus.sets[query], &corpus.sets[index]),
            }));
        }
    }
    let ranking = Ranking::new(corpus, query, scores, settings.get(&TOP), hashes);
    Ok(Outcome { reading, ..ranking.outcome() })
}

struct Ranking {
    corpus: Arc<Corpus>,
    query: Option<usize>,
    hashes: usize,
    /// By falling estimate; of equal ones, the earlier set first.
    scores: Vec<Score>,
    /// All the exact similarities, falling.
    exact: Vec<f64>,
    top: usize,
}

impl Ranking {
    fn new(
        corpus: Arc<Corpus>,
        query: Option<usize>,
        mut scores: Vec<Score>,
        top: usize,
        hashes: usize,
    ) -> Self {
        scores.par_sort_by(|a, b| b.estimate.total_cmp(&a.estimate));
        let mut exact: Vec<f64> = scores.iter().map(|score| score.jaccard).collect();
        exact.par_sort_unstable_by(|a, b| b.total_cmp(a));
        Self { corpus, query, hashes, top: top.min(scores.len()), scores, exact }
    }

    fn rank(&self, score: &Score) -> usize {
        1 + self.exact.partition_point(|&other| other > score.jaccard)
    }

    /// How many places of the exact top are filled. Sets that tie at its cut share the places left.
    fn right(&self) -> usize {
        let Some(&cut) = self.exact[..self.top].last() else { return 0 };
        let listed = |wanted: fn(&f64, &f64) -> bool| {
            self.scores[..self.top].iter().filter(|score| wanted(&score.jaccard, &cut)).count()
        };
        listed(f64::gt) + listed(f64::eq).min(self.top - self.exact.partition_point(|&other| other > cut))
    }

    /// The unlisted sets of the exact top that are more similar than one that is listed.
    fn missed(&self) -> Vec<Score> {
        let (listed, rest) = self.scores.split_at(self.top);
        let weakest = listed.iter().map(|score| score.jaccard).fold(1.0, f64::min);
        let mut missed: Vec<Score> = rest
            .iter()
            .filter(|score| score.jaccard > weakest && self.rank(score) <= self.top)
            .copied()
            .collect();
        missed.sort_by(|a, b| b.jaccard.total_cmp(&a.jaccard).then(a.index.cmp(&b.index)));
        missed.truncate(self.top);
        missed
    }

    fn outcome(&self) -> Outcome {
        let (listed, missed) = (&self.scores[..self.top], self.missed());
        let row = |score: &Score| {
            row![
                self.corpus.id(score.index),
                self.corpus.cluster(score.index),
                score.estimate,
                score.jaccard,
                self.rank(score)
            ]
        };
        let right = self.right();
        let mut outcome = Outcome {
            tables: vec![MATCHES.table(listed.iter().map(row)), MISSED.table(missed.iter().map(row))],
            findings: self.findings(right, &missed),
            explanation: self.explanation(),
            headline: format!("Signatures find {right} of the exact top {}", self.top).into(),
            named: self.query.map(|index| NamedDocument {
                spec: &QUERY.spec,
                corpus: self.corpus.clone(),
                index,
            }),
            ..Outcome::default()
        };
        let compare = |score: &Score, kind| Comparison {
            corpus: self.corpus.clone(),
            pair: [self.query.unwrap_or(0), score.index],
            jaccard: score.jaccard,
            kind,
        };
        outcome.add_figure(&SCATTER, self.scatter(&missed));
        outcome.add_figure(
            &COMPARE,
            Figure::per_row(
                listed.iter().map(|score| compare(score, Key::new("retrieval-listed"))),
                "There is no other set to compare.",
            ),
        );
        outcome.add_figure(
            &MISSED_VIEW,
            Figure::per_row(
                missed.iter().map(|score| compare(score, Key::new("retrieval-missed-match"))),
                "The estimate missed nothing.",
            ),
        );
        outcome
    }

    fn scatter(&self, missed: &[Score]) -> Chart {
        let point = |score: &Score| (score.jaccard, score.estimate);
        let (listed, rest) = self.scores.split_at(self.top);
        // The nearest misses, and an even share of the crowd behind them.
        let (near, crowd) = rest.split_at(rest.len().min(1000));
        let others = near.iter().chain(crowd.iter().step_by(crowd.len() / 1000 + 1));
        let shape = if rest.len() <= 300 { Shape::Points } else { Shape::Dots };
        let reach = (1.15 * self.exact.first().copied().unwrap_or(1.0)).clamp(0.05, 1.0);
        let edge = |sign: f64| {
            Series::curve("±2σ", (0.0, reach), |j| {
                (j + sign * 2.0 * theory_std(j, self.hashes)).clamp(0.0, 1.0)
            })
        };
        Chart {
            title: format!(
                "Query {}",
                self.query.map_or("–".to_owned(), |query| verbatim(&self.corpus.id(query)))
            )
            .into(),
            x: Axis::linear("exact J", Format::Brief),
            y: Axis::linear("estimate", Format::Brief),
            series: vec![
                edge(1.0).dashed(),
                edge(-1.0).dashed(),
                Series::theory("truth", [(0.0, 0.0), (reach, reach)]),
                Series::new(Role::Measured(0), shape, "others", others.map(point)),
                Series::measured(
                    1,
                    format!("top {}", self.top),
                    listed.iter().step_by(listed.len() / 2000 + 1).map(point),
                ),
                Series::measured(2, "missed", missed.iter().take(2000).map(point)),
            ],
        }
    }

    /// Sets that are about as similar swap places on most seeds, which needs no attention.
    fn is_beyond_chance(&self, missed: &Score) -> bool {
        let weakest = self.scores[..self.top].iter().map(|score| score.jaccard).fold(1.0, f64::min);
        let error = theory_std(missed.jaccard, self.hashes).hypot(theory_std(weakest, self.hashes));
        missed.jaccard - weakest > SURPRISE * error
    }

    fn findings(&self, right: usize, missed: &[Score]) -> Vec<Finding> {
        let (Some(query), Some(last)) = (self.query, self.scores[..self.top].last()) else {
            return vec![Finding::warns(
                "There is nothing to search: it takes two documents with words in them.".to_owned(),
            )];
        };
        if self.exact[0] == 0.0 {
            return vec![Finding::informs(format!(
                "No set shares an item with {}, so the list is only the first sets.",
                verbatim(&self.corpus.id(query))
            ))];
        }
        let named = missed
            .iter()
            .take(2)
            .map(|score| format!("{} (J = {:.3})", verbatim(&self.corpus.id(score.index)), score.jaccard));
        let more = (missed.len() > 2).then(|| format!("{} more", missed.len() - 2));
        let mut findings = vec![if missed.is_empty() {
            Finding::agrees(format!(
                "The top {} by signature are the exact top {0} of {}.",
                self.top,
                show::counted(self.scores.len() as u64, "set")
            ))
        } else {
            let text = format!(
                "The estimate found {right} of the exact top {}, and missed {}. Near the cut its σ is {:.3}, in theory.",
                self.top,
                show::listed(named.chain(more), "and"),
                theory_std(last.jaccard, self.hashes),
            );
            if self.is_beyond_chance(&missed[0]) { Finding::warns(text) } else { Finding::informs(text) }
        }];
        if let Some(cluster) = self.corpus.cluster(query) {
            let alike = self.scores[..self.top]
                .iter()
                .filter(|score| self.corpus.cluster(score.index) == Some(cluster))
                .count();
            findings.push(Finding::informs(format!(
                "{alike} of the {} come from the query’s own cluster, number {cluster}.",
                self.top
            )));
        }
        findings
    }

    fn explanation(&self) -> Vec<Paragraph> {
        let mut paragraphs = vec![Paragraph::prose(
            "The query’s signature is compared with every other, slot by slot, and the sets with the most matches are listed. The exact Jaccard, from the sets themselves, shows what that got right.",
        )];
        if let Some(&Score { index, estimate, jaccard }) = self.scores.first() {
            let (hashes, agreed) = (self.hashes, (estimate * self.hashes as f64).round());
            paragraphs.extend([
                Paragraph::formula(format!(
                    "estimate for {} = {agreed}/{hashes} = {estimate:.3}",
                    verbatim(&self.corpus.id(index))
                )),
                Paragraph::formula(format!(
                    "σ = √({jaccard:.3}·{:.3}/{hashes}) = {:.3}",
                    1.0 - jaccard,
                    theory_std(jaccard, hashes)
                )),
            ]);
        }
        paragraphs.push(Paragraph::prose(
            "Sets whose similarities differ by less than about 2σ can swap places. This still visits every set; banding is how to avoid that.",
        ));
        paragraphs
    }
}
