//! The bands and rows for tools that check no candidate.

use super::estimate::rounded;
use super::simulation::Simulation;
use crate::model::outcome::{
    Axis, Chart, Column, Figure, Finding, Format, Outcome, Role, Schema, Series, Shape, View, row,
};
use crate::panes::common::theory::in_words;
use crate::sketch::banding::Banding;
use crate::sketch::unchecked::{Choice, HASHES, TOLERANCE, Trial};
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

pub fn add(simulation: Option<&Simulation>, outcome: &mut Outcome) {
    let choice = simulation.and_then(|simulation| simulation.choice.as_ref());
    outcome.tables.push(UNCHECKED.table(choice.map(|Choice { chosen, .. }| {
        row![
            chosen.banding.bands,
            chosen.banding.rows,
            rounded(chosen.removed),
            rounded(chosen.wrongly_removed),
            rounded(chosen.left)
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
        let removed = rounded(chosen.removed);
        let wrong = rounded(chosen.wrongly_removed);
        let left = rounded(chosen.left);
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
