//! The walk-through of the matrix: row by row, the signatures fall from ∞ to their minima.

mod function;
mod scan;
mod scene;
mod sets;

use std::sync::Arc;

use ratatui::layout::Rect;

use self::function::Function;
use self::scan::{Collision, Scan, Stage, function_name, set_name};
use crate::model::outcome::{Column, Finding, Format, Schema, Table, row};
use crate::model::param::{Kind, Param, Spec};
use crate::model::scene::Scene;
use crate::model::{Script, Topic};
use crate::words::{Key, Text, text};

static SETS: Param<String> =
    Param::new("sets", "walk-matrix-sets", Kind::Text("SETS"), "walk-matrix-sets-help")
        .default("1,2,5,6; 2,4,5,6; 0,3,4");
static FUNCTIONS: Param<String> =
    Param::new("functions", "walk-matrix-functions", Kind::Text("FUNCTIONS"), "walk-matrix-functions-help")
        .default("2x+4 mod 7; 3x+2 mod 7; 5x+3 mod 7");
static BOTH: [&Spec; 2] = [&SETS.spec, &FUNCTIONS.spec];

pub static TOPIC: Topic = Topic {
    name: "matrix",
    title: Key::new("walk-matrix"),
    question: Key::new("walk-matrix-question"),
    params: &BOTH,
    input: &BOTH,
    tables: &[&SIGNATURES, &SIMILARITIES, &FIGURES],
    keys: &[],
    script: |settings| {
        Ok(Arc::new(Scan {
            rows: sets::read(&settings.get(&SETS))?,
            functions: Function::read_all(&settings.get(&FUNCTIONS))?,
        }))
    },
};

static SIGNATURES: Schema = Schema {
    name: "signatures",
    title: Key::new("consistency-signatures"),
    columns: &[
        Column::given("function", "walk-matrix-function", Format::Count),
        Column::given("set", "walk-matrix-set", Format::Count),
        Column::measured("value", "walk-minimum", Format::Count),
    ],
};

static SIMILARITIES: Schema = Schema {
    name: "similarities",
    title: Key::new("common-estimates"),
    columns: &[
        Column::given("a", "variance-a", Format::Count),
        Column::given("b", "variance-b", Format::Count),
        Column::given("jaccard", "column-true-j", Format::Fixed(3)),
        Column::measured("estimate", "column-estimate", Format::Fixed(3)),
    ],
};

static FIGURES: Schema = Schema {
    name: "walk",
    title: Key::new("walk-figures"),
    columns: &[
        Column::given("sets", "walk-matrix-sets", Format::Count),
        Column::given("rows", "column-rows", Format::Count),
        Column::given("functions", "walk-matrix-functions", Format::Count),
    ],
};

impl Script for Scan {
    fn steps(&self) -> usize {
        self.rows.len() + 3
    }

    fn tables(&self, step: usize) -> Vec<Table> {
        let seen = self.rows_seen(self.stage_at(step));
        let functions = self.functions.len();
        let cells = (0..functions).flat_map(|function| (0..self.sets()).map(move |set| (function, set)));
        let pairs = self.pairs().into_iter().map(|pair| {
            let estimate = (seen == self.rows.len()).then_some(pair.matches as f64 / functions as f64);
            row![pair.sets[0] + 1, pair.sets[1] + 1, pair.shared as f64 / pair.union as f64, estimate]
        });
        vec![
            SIGNATURES.table(
                cells.map(|(function, set)| row![function + 1, set + 1, self.minimum(function, set, seen)]),
            ),
            SIMILARITIES.table(pairs),
            FIGURES.table([row![self.sets(), self.rows.len(), functions]]),
        ]
    }

    fn finding(&self, step: usize) -> Finding {
        let stage = self.stage_at(step);
        let sentence = match stage {
            Stage::Matrix => text!("walk-matrix-start"),
            Stage::Functions => text!("walk-matrix-hashed"),
            Stage::Row(row) => return Finding::informs(about_row(self, row)),
            Stage::Estimates => text!("walk-matrix-estimates"),
        };
        let collisions = self.collisions();
        match collisions.first() {
            Some(collision) if stage != Stage::Matrix => {
                Finding::warns(no_permutation(collision, &collisions))
            }
            _ => Finding::informs(sentence),
        }
    }

    fn stage(&self, step: usize, area: Rect, scene: &mut Scene) {
        scene::stage(self, self.stage_at(step), area, scene);
    }
}

fn about_row(scan: &Scan, row: usize) -> Text {
    let number = scan.rows[row].number.to_string();
    let members: Vec<usize> = (0..scan.sets()).filter(|&set| scan.rows[row].within[set]).collect();
    if members.is_empty() {
        return text!("walk-matrix-no-set", row = number);
    }
    let falls_in = |&set: &usize| {
        (0..scan.functions.len()).filter(|&function| scan.falls_at(function, set, row)).count()
    };
    text!(
        "walk-matrix-row",
        row = number,
        sets = Text::and(members.iter().map(|&set| set_name(set))),
        values =
            Text::and(scan.functions.iter().map(|function| function.of(scan.rows[row].number).to_string())),
        falls = members.iter().map(falls_in).sum::<usize>()
    )
}

fn no_permutation(first: &Collision, all: &[Collision]) -> Text {
    text!(
        "walk-matrix-collision",
        all = Text::and(all.iter().map(|collision| function_name(collision.function))),
        function = function_name(first.function),
        a = first.rows[0].to_string(),
        b = first.rows[1].to_string(),
        value = first.value.to_string()
    )
}
