//! The bands and rows for tools that check no candidate. They do not depend on the pane's own, so
//! they are simulated last, and once for each corpus and threshold.

use super::groups::Groups;
use super::truth::Matches;
use crate::corpus::{Body, Corpus, Origin};
use crate::model::outcome::{
    Axis, Chart, Column, Figure, Finding, Format, Outcome, Role, Schema, Series, Shape, View, row,
};
use crate::model::{Stop, Watch};
use crate::panes::common::theory::in_words;
use crate::sketch::banding::Banding;
use crate::sketch::unchecked::{self, Choice, HASHES, Input, TOLERANCE, Trial};
use crate::words::{Key, Text, show, text};

pub static UNCHECKED: Schema = Schema {
    name: "unchecked",
    title: Key::new("banding-title-unchecked"),
    columns: &[
        Column::given("bands", "column-bands", Format::Count),
        Column::given("rows", "column-rows", Format::Count),
        Column::measured("removed", "banding-column-removed", Format::Count),
        Column::measured("wrongly_removed", "banding-column-unmatched", Format::Count),
        Column::measured("left", "banding-column-left", Format::Count),
    ],
};

pub static VIEW: View = View::new("unchecked", "banding-title-unchecked", &UNCHECKED);

/// What decides a simulation, beside the corpus.
#[derive(Clone, Copy, PartialEq)]
pub struct Request {
    threshold: f64,
    /// None if the memory does not allow one.
    runs: Option<usize>,
}

pub struct Simulation {
    pub threshold: f64,
    pub has_lists: bool,
    is_made_up: bool,
    documents: u64,
    choice: Option<Choice>,
}

impl Request {
    pub fn new(sets: &[&[u64]], threshold: f64, room: u64, watch: &Watch) -> Self {
        Self { threshold, runs: unchecked::runs(sets, threshold, room).map(|runs| watch.trials(runs)) }
    }

    /// `known` has the matches of the first groups in their order.
    pub fn simulate(
        self,
        corpus: &Corpus,
        groups: &Groups,
        known: &[Matches],
        watch: &Watch,
    ) -> Result<Simulation, Stop> {
        let in_order = groups.in_input_order();
        let by_group = groups.sets(corpus);
        let sets: Vec<&[u64]> = in_order.iter().map(|&group| by_group[group]).collect();
        let copies: Vec<u64> = in_order.iter().map(|&group| groups.copies(group)).collect();
        let pairs = (known.len() == in_order.len()).then(|| all_pairs(groups, &in_order, known));
        let input =
            Input { sets: &sets, copies: &copies, threshold: self.threshold, pairs: pairs.as_deref() };
        let go_on = || watch.progress("banding-doing-simulating", None);
        let has_lists = match &corpus.origin {
            Origin::Generated(_) => false,
            Origin::Read(documents, ..) => {
                corpus.usable().any(|at| matches!(documents.body(at), Body::Items(_)))
            }
        };
        Ok(Simulation {
            threshold: self.threshold,
            has_lists,
            is_made_up: matches!(corpus.origin, Origin::Generated(_)),
            documents: corpus.sets.len() as u64,
            choice: self.runs.map(|runs| unchecked::choose(input, runs, &go_on)).transpose()?,
        })
    }
}

/// The true pairs, by the places of their groups in the input.
fn all_pairs(groups: &Groups, in_order: &[usize], known: &[Matches]) -> Vec<[u32; 2]> {
    let mut places = vec![0; in_order.len()];
    for (&group, place) in in_order.iter().zip(0..) {
        places[group] = place;
    }
    let mut pairs = Vec::new();
    for (&query, matches) in groups.order.iter().zip(known) {
        pairs.extend(matches.iter().map(|&(other, _)| [places[other], places[query]]));
    }
    pairs
}

pub fn add(simulation: Option<&Simulation>, outcome: &mut Outcome) {
    let choice = simulation.and_then(|simulation| simulation.choice.as_ref());
    outcome.tables.push(UNCHECKED.table(choice.map(|Choice { chosen, .. }| {
        row![
            chosen.banding.bands,
            chosen.banding.rows,
            whole(chosen.removed),
            whole(chosen.wrongly_removed),
            whole(chosen.left)
        ]
    })));
    let Some(simulation) = simulation else {
        return outcome.add_figure(&VIEW, Figure::Absent(text!("banding-still-simulating")));
    };
    let verdict = match simulation.safe_banding() {
        Some(_) => Finding::informs(simulation.verdict()),
        None => Finding::warns(simulation.verdict()),
    };
    outcome.findings.push(verdict.under(&[&VIEW]));
    match choice {
        Some(choice) => {
            outcome.findings.push(Finding::informs(simulation.basis()).under(&[&VIEW]));
            outcome.add_figure(&VIEW, chart(choice));
        }
        None => outcome.add_figure(&VIEW, Figure::Absent(text!("banding-not-simulated"))),
    }
}

impl Simulation {
    pub fn safe_banding(&self) -> Option<Banding> {
        self.choice.as_ref().filter(|choice| choice.chosen.is_safe()).map(|choice| choice.chosen.banding)
    }

    pub fn verdict(&self) -> Text {
        let Some(Choice { chosen, .. }) = &self.choice else {
            return text!("banding-unchecked-no-room");
        };
        let banding = in_words(chosen.banding);
        let removed = whole(chosen.removed);
        let wrong = whole(chosen.wrongly_removed);
        let left = whole(chosen.left);
        let threshold = show::brief(self.threshold, 4);
        let corpus = if self.is_made_up {
            text!("banding-made-up-sets", sets = self.documents)
        } else {
            text!("banding-documents", documents = self.documents)
        };
        if chosen.is_safe() {
            text!(
                "banding-unchecked-safe",
                banding = banding,
                removed = removed,
                corpus = corpus,
                wrong = wrong,
                threshold = threshold,
                left = left
            )
        } else {
            text!(
                "banding-unchecked-unsafe",
                banding = banding,
                removed = removed,
                corpus = corpus,
                wrong = wrong,
                threshold = threshold,
                left = left
            )
        }
    }

    pub fn basis(&self) -> Text {
        let runs = self.choice.as_ref().map_or(0, |choice| choice.runs);
        let basis = text!(
            "banding-unchecked-basis",
            runs = runs,
            hashes = HASHES,
            tolerance = show::brief_rate(TOLERANCE)
        );
        let advice = if self.is_made_up {
            text!("banding-unchecked-give-data")
        } else {
            text!("banding-unchecked-use-all")
        };
        Text::sentences([basis, advice])
    }
}

fn whole(mean: f64) -> u64 {
    mean.round() as u64
}

fn chart(Choice { chosen, tried, .. }: &Choice) -> Chart {
    let point = |trial: &Trial| (trial.left, trial.wrongly_removed);
    let (safe, too_loose): (Vec<&Trial>, Vec<&Trial>) =
        tried.iter().filter(|trial| *trial != chosen).partition(|trial| trial.is_safe());
    Chart {
        title: text!("banding-chart-unchecked"),
        x: Axis::linear(text!("banding-column-left"), Format::Brief).including(&[0.0, 1.0]),
        y: Axis::linear(text!("banding-axis-unmatched"), Format::Brief).including(&[0.0, 1.0]),
        series: vec![
            Series::measured(0, text!("banding-safe"), safe.into_iter().map(point)),
            Series::measured(1, text!("banding-too-loose"), too_loose.into_iter().map(point)),
            Series::new(Role::Chosen, Shape::Points, in_words(chosen.banding), [point(chosen)]),
        ],
    }
}
