//! The bands and rows for tools that check no candidate. They do not depend on the pane's own, so
//! they are simulated last, and once for each corpus and threshold.

use std::sync::OnceLock;

use super::groups::Groups;
use crate::corpus::{Body, Corpus, Origin};
use crate::model::outcome::{
    Axis, Chart, Column, Figure, Finding, Format, Outcome, Role, Schema, Series, Shape, View, row,
};
use crate::model::{Stop, Watch};
use crate::sketch::banding::Banding;
use crate::sketch::unchecked::{self, Choice, HASHES, Input, TOLERANCE, Trial};
use crate::words::{Key, show};

pub static UNCHECKED: Schema = Schema {
    name: "unchecked",
    title: Key::new("unchecked"),
    columns: &[
        Column::given("bands", "bands", Format::Count),
        Column::given("rows", "rows", Format::Count),
        Column::measured("removed", "removed", Format::Count),
        Column::measured("wrongly_removed", "with no match", Format::Count),
        Column::measured("left", "duplicates left", Format::Count),
    ],
};

pub static VIEW: View = View::new("unchecked", "unchecked", &UNCHECKED);

/// What decides a simulation, beside the corpus.
#[derive(Clone, Copy, PartialEq)]
pub struct Request {
    threshold: f64,
    /// None if the memory does not allow one.
    runs: Option<usize>,
}

/// Empty until the simulation is done.
pub type Slot = OnceLock<Simulation>;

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

    pub fn simulate(self, corpus: &Corpus, groups: &Groups, watch: &Watch) -> Result<Simulation, Stop> {
        let (sets, copies): (Vec<&[u64]>, Vec<u64>) =
            groups.in_input_order().into_iter().map(|(first, copies)| (&corpus.sets[first], copies)).unzip();
        let input = Input { sets: &sets, copies: &copies, threshold: self.threshold };
        let go_on = || watch.progress("simulating tools that do not check", None);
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

pub fn add(simulation: Option<&Simulation>, outcome: &mut Outcome) {
    let choice = simulation.and_then(|simulation| simulation.choice.as_ref());
    outcome.tables.push(UNCHECKED.table(choice.map(|Choice { chosen, .. }| {
        let [removed, wrongly_removed, left] = whole_counts(chosen);
        row![chosen.banding.bands, chosen.banding.rows, removed, wrongly_removed, left]
    })));
    let Some(simulation) = simulation else {
        return outcome.add_figure(&VIEW, Figure::Absent("Still being simulated.".into()));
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
        None => outcome.add_figure(&VIEW, Figure::Absent("Nothing was simulated.".into())),
    }
}

impl Simulation {
    pub fn safe_banding(&self) -> Option<Banding> {
        self.choice.as_ref().filter(|choice| choice.chosen.is_safe()).map(|choice| choice.chosen.banding)
    }

    pub fn verdict(&self) -> String {
        let Some(Choice { chosen, .. }) = &self.choice else {
            return "Tools that check no candidate need a simulation, which does not fit; raise --budget."
                .to_owned();
        };
        let [removed, wrongly_removed, left] = whole_counts(chosen);
        let figures = format!(
            "it removes about {} of {}, {} of them with no match at J = {}, and leaves {}",
            show::count(removed),
            show::counted(self.documents, if self.is_made_up { "made-up set" } else { "document" }),
            show::count(wrongly_removed),
            show::brief(self.threshold, 4),
            show::counted(left, "duplicate"),
        );
        if chosen.is_safe() {
            format!("A tool that checks no candidate needs {}: {figures}.", chosen.banding)
        } else {
            format!("No tool that checks no candidate is safe here. Even with {}, {figures}.", chosen.banding)
        }
    }

    pub fn basis(&self) -> String {
        let runs = self.choice.as_ref().map_or(0, |choice| choice.runs as u64);
        format!(
            "That is the mean of {}, with L up to {HASHES} and at most {} of removals unmatched. {}",
            show::counted(runs, "simulated run"),
            show::brief_rate(TOLERANCE),
            if self.is_made_up {
                "Give --data for bands that suit your corpus."
            } else {
                "A larger corpus has more near misses, so simulate all of yours."
            }
        )
    }
}

fn whole_counts(trial: &Trial) -> [u64; 3] {
    [trial.removed, trial.wrongly_removed, trial.left].map(|mean| mean.round() as u64)
}

fn chart(Choice { chosen, tried, .. }: &Choice) -> Chart {
    let point = |trial: &Trial| (trial.left, trial.wrongly_removed);
    let (safe, too_loose): (Vec<&Trial>, Vec<&Trial>) =
        tried.iter().filter(|trial| *trial != chosen).partition(|trial| trial.is_safe());
    Chart {
        title: "Bands and rows for tools that do not check".into(),
        x: Axis::linear("duplicates left", Format::Brief).including(&[0.0, 1.0]),
        y: Axis::linear("removed with no match", Format::Brief).including(&[0.0, 1.0]),
        series: vec![
            Series::measured(0, "safe", safe.into_iter().map(point)),
            Series::measured(1, "too loose", too_loose.into_iter().map(point)),
            Series::new(Role::Chosen, Shape::Points, chosen.banding.to_string(), [point(chosen)]),
        ],
    }
}
