//! The pairs near the threshold, and the one whose mark would tell the most.

use super::marks::{self, Belief, Mark, SURENESS};
use super::measurements::Measurements;
use super::params::{DIFFERENT, SAME};
use super::views::{CONTAINMENT, JACCARD, MARK, PAIRS, PAIRS_VIEW};
use crate::dedup::Match;
use crate::model::Audience;
use crate::model::outcome::{Cell, Column, Figure, Finding, Outcome, Table, row};
use crate::model::param::{Param, Settings, Value};
use crate::panes::common::plan::THRESHOLD;
use crate::words::{Key, Text, show, text};

/// The pairs listed on each side of the threshold.
const EACH_SIDE: usize = 8;

/// A sample of all pairs has few of the closest, so some drops join it.
const DROPS_OFFERED: usize = 200;

/// A mark that is expected to tell fewer bits than this is not worth asking for.
const LEAST_GAIN: f64 = 0.08;

/// A pair, with the user's mark if it has one.
type Marked = (Match, Option<bool>);

pub fn add(measured: &Measurements, outcome: &mut Outcome) {
    if measured.spectrum.queries == 0 && !measured.spectrum.is_done() {
        return;
    }
    let marks = marks::marks(measured.settings);
    let belief = Belief::after(&marks);
    let mut pool = pool(measured, &marks);
    let offered = offer(measured, &pool, &belief, !marks.is_empty()).map(|place| pool.remove(place));
    let above = pool.partition_point(|(pair, _)| measured.similarity(pair) >= measured.threshold);
    let near = &pool[above.saturating_sub(EACH_SIDE)..pool.len().min(above + EACH_SIDE)];
    let listed: Vec<&Marked> = offered.iter().chain(near).collect();

    let matches = |pair: &Match| measured.similarity(pair) >= measured.threshold;
    outcome.tables.push(PAIRS.table(listed.iter().map(|(pair, mark)| {
        let [a, b] = measured.ids(pair);
        let mark =
            mark.map(|is_same| if is_same { text!("clusters-same") } else { text!("clusters-different") });
        row![a, b, pair.jaccard, measured.containment(pair), matches(pair), mark]
    })));
    let compare = |(pair, _): &&Marked| {
        let above = Key::new("clusters-above");
        measured.comparison(pair, if matches(pair) { above } else { Key::new("clusters-below") })
    };
    let if_none = text!("clusters-no-pair");
    outcome.add_figure(&PAIRS_VIEW, Figure::per_row(listed.iter().map(compare), if_none));
    if !listed.is_empty() && (measured.audience != Audience::Print || !marks.is_empty()) {
        let gain = offered.map_or(0.0, |(pair, _)| belief.gain(measured.similarity(&pair)));
        outcome
            .findings
            .push(Finding::informs(finding(&marks, &belief, gain, measured.audience)).under(&[&PAIRS_VIEW]));
    }
}

/// The pairs at hand, from the most similar down. A mark belongs to the first pair of its similarity.
fn pool(measured: &Measurements, marks: &[Mark]) -> Vec<Marked> {
    let mut pairs: Vec<Match> = measured.spectrum.counts.examples.concat();
    if measured.spectrum.is_sampled() {
        let drops = measured.removals.drops(measured.threshold).unwrap_or_default();
        let is_new = |pair: &&Match| !pairs.contains(pair);
        let more: Vec<Match> =
            drops.iter().step_by(drops.len() / DROPS_OFFERED + 1).filter(is_new).copied().collect();
        pairs.extend(more);
    }
    pairs.sort_by(|a, b| measured.similarity(b).total_cmp(&measured.similarity(a)));
    let mut pool: Vec<Marked> = pairs.into_iter().map(|pair| (pair, None)).collect();
    for mark in marks {
        let is_its = |(pair, given): &&mut Marked| {
            given.is_none() && rounded(measured.similarity(pair)) == mark.similarity
        };
        if let Some((_, given)) = pool.iter_mut().find(is_its) {
            *given = Some(mark.is_same);
        }
    }
    pool
}

/// The first pair to ask about is the one nearest to the threshold.
fn offer(measured: &Measurements, pool: &[Marked], belief: &Belief, has_marks: bool) -> Option<usize> {
    let merit = |pair: &Match| {
        let similarity = measured.similarity(pair);
        if has_marks { belief.gain(similarity) } else { -(similarity - measured.threshold).abs() }
    };
    let unmarked = pool.iter().enumerate().filter(|(_, (_, mark))| mark.is_none());
    let merits = unmarked.map(|(place, (pair, _))| (place, merit(pair)));
    merits.min_by(|(_, a), (_, b)| b.total_cmp(a)).map(|(place, _)| place)
}

fn finding(marks: &[Mark], belief: &Belief, gain: f64, audience: Audience) -> Text {
    if marks.is_empty() {
        return text!("clusters-how-to-mark");
    }
    let (low, high) = belief.interval();
    let verdict = text!(
        "clusters-marked",
        count = marks.len(),
        threshold = format!("{:.2}", belief.threshold()),
        sure = show::brief_rate(SURENESS),
        low = format!("{low:.2}"),
        high = format!("{high:.2}")
    );
    let mut sentences = vec![verdict];
    if gain >= LEAST_GAIN {
        sentences.push(text!("clusters-mark-next"));
    } else {
        sentences.push(text!("clusters-mark-enough"));
        if audience == Audience::Pane {
            sentences.push(text!("clusters-how-to-write"));
        }
    }
    Text::sentences(sentences)
}

fn rounded(similarity: f64) -> f64 {
    (similarity * 1e4).round() / 1e4
}

pub fn mark_same(settings: &Settings, table: &Table, row: usize) -> Settings {
    mark(&SAME, settings, table, row)
}

pub fn mark_different(settings: &Settings, table: &Table, row: usize) -> Settings {
    mark(&DIFFERENT, settings, table, row)
}

/// Adds a row's mark, in place of any that it has, and moves the threshold to where the marks put it.
fn mark(list: &Param<Option<Vec<f64>>>, settings: &Settings, table: &Table, row: usize) -> Settings {
    let cell = |column: Column| table.rows.get(row)?.get(PAIRS.position(column.name)?);
    let real = |column| if let Some(Cell::Real(real)) = cell(column) { Some(*real) } else { None };
    let Some(similarity) = real(CONTAINMENT).or(real(JACCARD)).map(rounded) else {
        return settings.clone();
    };
    let mut is_to_replace = cell(MARK) != Some(&Cell::Empty);
    let mut marked = settings.clone();
    for param in [&SAME, &DIFFERENT] {
        let mut all = settings.get(param).unwrap_or_default();
        if let Some(place) = all.iter().position(|&other| is_to_replace && other == similarity) {
            all.remove(place);
            is_to_replace = false;
        }
        if param.spec == list.spec {
            all.push(similarity);
        }
        marked.set(
            &param.spec,
            (!all.is_empty()).then(|| Value::List(all.into_iter().map(Value::Real).collect())),
        );
    }
    let threshold = Belief::after(&marks::marks(&marked)).threshold();
    marked.with(&THRESHOLD.spec, Value::Real(threshold))
}
