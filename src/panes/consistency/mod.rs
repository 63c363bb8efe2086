//! Pane 1. Different families give different signatures, and the same estimate.

pub mod walk;

use rayon::prelude::*;

use crate::model::outcome::{
    Axis, Chart, Column, Figure, Finding, Format, Outcome, Paragraph, Schema, Series, Slots, View, row,
};
use crate::model::param::shared::{BUDGET, SEED};
use crate::model::param::{Choice, Invalid, Kind, Number, Param, Settings, Step};
use crate::model::{Cache, Form, Pane, Stop, Watch};
use crate::panes::common::family::{Family, Signatures};
use crate::panes::common::{family, generated};
use crate::sketch::generate::{consecutive_pair, random_pair};
use crate::sketch::minhash::{agreements, estimate, theory_std};
use crate::sketch::set::{jaccard, shared};
use crate::sketch::stats::{Moments, SURPRISE, wilson};
use crate::words::{Key, show};

static HASHES: Param<usize> = family::hashes("64");
static TARGETS: Param<Vec<f64>> = Param::new(
    "targets",
    "targets",
    Kind::List(Number::Share(Step::Parts(20))),
    "The similarities to make a pair for",
)
.default("0.2,0.4,0.6,0.8");
static ITEMS: Param<String> = Param::new(
    "items",
    "items",
    Kind::Choice(&["random", "consecutive"]),
    "Whether the sets hold random items or runs of integers",
)
.default("random");
static TRIALS: Param<usize> = family::trials("200");
static SIZE: Param<u32> = generated::size("60");
static UNIVERSE: Param<u32> = generated::universe("4096");

static ESTIMATES: Schema = Schema {
    name: "estimates",
    title: Key::new("estimates"),
    columns: &[
        Column::given("target", "target", Format::Fixed(2)),
        Column::given("jaccard", "true J", Format::Fixed(3)),
        Column::measured("permutation", "permutation", Format::Fixed(3)),
        Column::measured("linear", "linear", Format::Fixed(3)),
        Column::measured("linear_mean", "its mean", Format::Fixed(3)),
        Column::measured("mixed", "mixed", Format::Fixed(3)),
        Column::measured("mixed_mean", "its mean", Format::Fixed(3)),
        Column::theory("theory_std", "σ", Format::Fixed(3)).minor(),
    ],
};

static SINGLE: View = View::new("estimates", "estimates", &ESTIMATES);
static SIGNATURES: View = View::new("signatures", "signatures", &ESTIMATES);
static MEANS: View = View::new("means", "means", &ESTIMATES);

pub static PANE: Pane = Pane {
    name: "consistency",
    title: Key::new("Consistency"),
    question: Key::new("Do the families agree on the similarity?"),
    params: &[&HASHES.spec, &ITEMS.spec, &TARGETS.spec, &TRIALS.spec, &SIZE.spec, &UNIVERSE.spec],
    takes_data: false,
    tables: &[&ESTIMATES],
    views: &[&SINGLE, &SIGNATURES, &MEANS],
    resolve,
    form: Form::PLAIN,
    keys: &[],
    walk: &walk::TOPIC,
    when_all_print: Some(&[]),
    experiment,
};

/// The families whose mean over many seeds is taken. Their numbers in the charts follow the permutation's.
const REDRAWN: [Family; 2] = [Family::Linear, Family::Mixed];

fn resolve(settings: &Settings) -> Result<Settings, Invalid> {
    generated::check_room(&UNIVERSE, settings.get(&UNIVERSE), settings.get(&SIZE), 2)?;
    Ok(settings.clone())
}

struct Pair {
    target: f64,
    sets: [Vec<u64>; 2],
    jaccard: f64,
    /// Slots that agreed, over the trials, for each of [`REDRAWN`].
    agreed: [Moments; 2],
}

struct Run {
    hashes: usize,
    universe: u32,
    consecutive: bool,
    pairs: Vec<Pair>,
    /// The signatures of all the pairs' sets under one draw of each family, if it could be built.
    drawn: Vec<(Family, Option<Signatures>)>,
}

fn experiment(settings: &Settings, _: &mut Cache, watch: &Watch) -> Result<Outcome, Stop> {
    let (hashes, seed) = (settings.get(&HASHES), settings.get(&SEED));
    let (size, universe) = (settings.get(&SIZE), settings.get(&UNIVERSE));
    let consecutive = settings.get(&ITEMS) == "consecutive";
    let pair = |target: f64| {
        watch.check()?;
        let sets = if consecutive {
            consecutive_pair(target, size)
        } else {
            random_pair(target, size, universe, seed + (target * 10.0) as u64)
        };
        Ok(Pair { target, jaccard: jaccard(&sets[0], &sets[1]), sets, agreed: Default::default() })
    };
    let pairs = settings.get(&TARGETS).into_iter().map(pair).collect::<Result<_, Stop>>()?;
    let mut run = Run { hashes, universe, consecutive, pairs, drawn: Vec::new() };

    for family in [Family::Permutation, Family::Linear, Family::Mixed] {
        let fits = family.over(universe).table_bytes(hashes) <= watch.table_limit(settings.get(&BUDGET));
        run.drawn.push((family, fits.then(|| run.sign(family, seed, watch)).transpose()?));
    }
    for batch in watch.batches("trials", watch.trials(settings.get(&TRIALS))) {
        for (family, which) in REDRAWN.into_iter().zip(0..) {
            let trial = |trial: usize| {
                let signatures = run.sign(family, seed + 3000 + trial as u64, watch)?;
                Ok((0..run.pairs.len())
                    .map(|pair| agreements(signatures.get(2 * pair), signatures.get(2 * pair + 1)))
                    .collect())
            };
            let trials: Vec<Vec<u32>> =
                batch.clone()?.into_par_iter().map(trial).collect::<Result<_, Stop>>()?;
            for (index, pair) in run.pairs.iter_mut().enumerate() {
                for agreed in &trials {
                    pair.agreed[which].add(agreed[index].into());
                }
            }
        }
        watch.show(|| run.outcome());
    }
    Ok(run.outcome())
}

impl Run {
    fn sign(&self, family: Family, seed: u64, watch: &Watch) -> Result<Signatures, Stop> {
        let sets: Vec<&[u64]> = self.pairs.iter().flat_map(|pair| &pair.sets).map(Vec::as_slice).collect();
        Signatures::of_few(&*family.over(self.universe).draw(self.hashes, seed, watch)?, &sets, watch)
    }

    fn signatures(&self, family: usize, pair: usize) -> Option<[&[u32]; 2]> {
        self.drawn[family].1.as_ref().map(|all| [all.get(2 * pair), all.get(2 * pair + 1)])
    }

    fn estimate(&self, family: usize, pair: usize) -> Option<f64> {
        self.signatures(family, pair).map(|[a, b]| estimate(a, b))
    }

    fn mean(&self, pair: &Pair, which: usize) -> f64 {
        pair.agreed[which].mean() / self.hashes as f64
    }

    fn trials(&self) -> u64 {
        self.pairs[0].agreed[0].count
    }

    /// The pair on which a family's mean is furthest from the truth.
    fn worst(&self, which: usize) -> &Pair {
        let error = |pair: &Pair| (self.mean(pair, which) - pair.jaccard).abs();
        self.pairs.iter().max_by(|a, b| error(a).total_cmp(&error(b))).expect("at least one target")
    }

    /// Whether the truth lies outside what so many slots allow.
    fn is_surprising(pair: &Pair, measured: f64, slots: u64) -> bool {
        let (low, high) = wilson(measured, slots as f64, SURPRISE);
        !(low..=high).contains(&pair.jaccard)
    }

    fn is_biased(&self, which: usize) -> bool {
        self.pairs
            .iter()
            .any(|pair| Self::is_surprising(pair, self.mean(pair, which), self.trials() * self.hashes as u64))
    }

    fn outcome(&self) -> Outcome {
        let rows = self.pairs.iter().enumerate().map(|(index, pair)| {
            let [permutation, linear, mixed] = [0, 1, 2].map(|family| self.estimate(family, index));
            let spread = theory_std(pair.jaccard, self.hashes);
            row![
                pair.target,
                pair.jaccard,
                permutation,
                linear,
                self.mean(pair, 0),
                mixed,
                self.mean(pair, 1),
                spread
            ]
        });
        let worst_error =
            [0, 1].map(|which| (self.mean(self.worst(which), which) - self.worst(which).jaccard).abs());
        let worst_error = worst_error[0].max(worst_error[1]);
        let mut outcome = Outcome {
            tables: vec![ESTIMATES.table(rows)],
            findings: self.findings(worst_error),
            explanation: self.explanation(),
            headline: format!("Mean estimates are within {worst_error:.3} of J").into(),
            ..Outcome::default()
        };

        let single = self.drawn.iter().enumerate().map(|(number, (family, _))| {
            let error = |(index, pair): (usize, &Pair)| {
                Some((pair.jaccard, self.estimate(number, index)? - pair.jaccard))
            };
            Series::measured(number, family.title(), self.pairs.iter().enumerate().filter_map(error))
        });
        outcome.add_figure(&SINGLE, errors_chart("One draw", self.hashes, single));
        outcome
            .add_figure(&SIGNATURES, Figure::per_row((0..self.pairs.len()).map(|pair| self.slots(pair)), ""));
        let means = REDRAWN.iter().enumerate().map(|(which, family)| {
            let errors = self.pairs.iter().map(|pair| (pair.jaccard, self.mean(pair, which) - pair.jaccard));
            Series::measured(which + 1, family.name(), errors)
        });
        let title = format!("Mean of {} draws", show::count(self.trials()));
        outcome.add_figure(&MEANS, errors_chart(&title, self.hashes * self.trials() as usize, means));
        outcome
    }

    fn slots(&self, pair: usize) -> Slots {
        let family = |number: usize| {
            Some((self.drawn[number].0.title(), self.signatures(number, pair)?.map(<[u32]>::to_vec)))
        };
        Slots {
            title: format!("Signatures of A and B, true J = {:.3}", self.pairs[pair].jaccard).into(),
            families: (0..self.drawn.len()).filter_map(family).collect(),
        }
    }

    fn findings(&self, worst_error: f64) -> Vec<Finding> {
        let seeds = show::count(self.trials());
        let (biased, unbiased): (Vec<usize>, Vec<usize>) =
            (0..REDRAWN.len()).partition(|&which| self.is_biased(which));
        let bias = if let Some(&which) = biased.first() {
            let (pair, name) = (self.worst(which), REDRAWN[which].name());
            let other = 1 - which;
            Finding::warns(format!(
                "The {name} hash is biased on {} items: over {seeds} seeds it averages {:.3} for J = {:.3}. The {} hash averages {:.3}{}.",
                if self.consecutive { "consecutive" } else { "these" },
                self.mean(pair, which),
                pair.jaccard,
                REDRAWN[other].name(),
                self.mean(pair, other),
                if unbiased.is_empty() { ", and is biased too" } else { ", which shows no bias" },
            ))
        } else {
            Finding::agrees(format!(
                "No bias shows: over {seeds} seeds, the linear and mixed means are within {worst_error:.3} of the true J, as chance allows."
            ))
        };

        let all = || {
            (0..self.pairs.len()).flat_map(|index| (0..self.drawn.len()).map(move |family| (family, index)))
        };
        let within_band = all().filter_map(|(family, index)| {
            let truth = self.pairs[index].jaccard;
            Some((self.estimate(family, index)? - truth).abs() <= 2.0 * theory_std(truth, self.hashes))
        });
        let within_band: Vec<bool> = within_band.collect();
        let mut present = (0..self.drawn.len())
            .filter_map(|family| Some((self.drawn[family].0.name(), self.signatures(family, 0)?[0])));
        let mut findings = vec![
            bias.under(&[&SINGLE, &MEANS]),
            Finding::informs(format!(
                "{} of {} single estimates lie within ±2σ, where theory puts about 95%.",
                within_band.iter().filter(|&&within| within).count(),
                within_band.len(),
            ))
            .under(&[&SINGLE]),
        ];
        if let (Some((first, a)), Some((second, b))) = (present.next(), present.next()) {
            let text = format!(
                "For one set, {first} and {second} hold the same value in {} of {} slots. Families agree on how often A matches B, not on the values.",
                agreements(a, b),
                show::count(self.hashes as u64),
            );
            findings.push(Finding::informs(text).under(&[&SIGNATURES]));
        }
        if let (family, None) = self.drawn[0] {
            let bytes = show::bytes(family.over(self.universe).table_bytes(self.hashes) as f64);
            findings.push(Finding::informs(format!(
                "The permutations would take {bytes}, more than --budget allows, and are not built."
            )));
        }
        findings
    }

    fn explanation(&self) -> Vec<Paragraph> {
        let pair = &self.pairs[0];
        let both = shared(&pair.sets[0], &pair.sets[1]);
        let (either, j, hashes) = (2 * pair.sets[0].len() - both, pair.jaccard, self.hashes);
        vec![
            Paragraph::prose(
                "Shuffle all possible items, and note the first that is in A and the first that is in B. They are the same item exactly when the first item of the union lies in both sets.",
            ),
            Paragraph::formula(format!("P(match) = |A ∩ B| / |A ∪ B| = {both}/{either} = {j:.3}")),
            Paragraph::prose("A signature does this L times, and the share of matches is the estimate."),
            Paragraph::formula(format!(
                "σ = √(J(1−J)/L) = √({j:.3}·{:.3}/{hashes}) = {:.3}",
                1.0 - j,
                theory_std(j, hashes)
            )),
            Paragraph::prose(
                "A hash stands in for the shuffle. The linear one, (a·x + b) mod p, keeps the even spacing of consecutive items, so those at the ends of a run come first too often. The mixed one scrambles each item beforehand.",
            ),
        ]
    }
}

/// Errors against the band in which an estimate from so many slots falls 95% of the time.
fn errors_chart(title: &str, slots: usize, measured: impl Iterator<Item = Series>) -> Chart {
    let edge = |sign: f64| Series::curve("±2σ", (0.0, 1.0), |j| sign * 2.0 * theory_std(j, slots)).dashed();
    let reach = 2.4 * theory_std(0.5, slots);
    Chart {
        title: title.into(),
        x: Axis::linear("true J", Format::Brief),
        y: Axis::linear("estimate − true J", Format::Brief).including(&[-reach, reach]),
        series: [Series::theory("truth", [(0.0, 0.0), (1.0, 0.0)]), edge(1.0), edge(-1.0)]
            .into_iter()
            .chain(measured)
            .collect(),
    }
}
