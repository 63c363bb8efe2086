//! How well the labels are found, by threshold and by shingle.

use std::sync::Arc;

use super::input::{Corpora, Labels};
use super::removal::thresholds;
use super::spectrum::{Pairing, Spectrum, first_bin};
use crate::corpus::{Documents, SetRule, Shingling, Unit, shingle_into};
use crate::model::{Stop, Watch};
use crate::sketch::random::mix;
use crate::sketch::set::Sets;

const WORD_WIDTHS: [usize; 4] = [1, 2, 3, 5];
const CHAR_WIDTHS: [usize; 4] = [2, 3, 4, 5];
pub const TRIED: usize = WORD_WIDTHS.len() + CHAR_WIDTHS.len();

/// Of a larger corpus the sweep takes a sample, in which documents of one label stay together.
const MOST_BYTES: u64 = 4 << 20;
const MOST_STEPS: f64 = 1e9;

/// Over pairs: those that reach a threshold, against those that have the same label.
#[derive(Clone, Copy)]
pub struct Quality {
    pub threshold: f64,
    pub precision: f64,
    pub recall: f64,
    pub f1: f64,
}

impl Quality {
    pub fn at(spectrum: &Spectrum, threshold: f64) -> Self {
        Self::of_sample(spectrum, threshold, 1.0)
    }

    /// A share p of the labels holds p of the true pairs but only p² of the false ones, so those are
    /// scaled up. Otherwise a sample would favour low thresholds.
    fn of_sample(spectrum: &Spectrum, threshold: f64, share: f64) -> Self {
        let from_threshold = |counts: &[u64]| counts[first_bin(threshold)..].iter().sum::<u64>() as f64;
        let right = from_threshold(&spectrum.counts.true_pairs);
        let found = right + (from_threshold(&spectrum.counts.pairs) - right) / share;
        let wanted = spectrum.labelled_pairs as f64;
        Self {
            threshold,
            precision: right / found,
            recall: right / wanted,
            f1: 2.0 * right / (found + wanted),
        }
    }

    /// Of thresholds that are as good, the middle one leaves the most room on either side.
    fn best(spectrum: &Spectrum, share: f64) -> Self {
        let all: Vec<Self> =
            thresholds().map(|threshold| Self::of_sample(spectrum, threshold, share)).collect();
        let most = all.iter().map(|quality| quality.f1).fold(0.0, f64::max);
        let best: Vec<&Self> = all.iter().filter(|quality| quality.f1 >= most).collect();
        best.get(best.len() / 2).map_or(all[0], |&&quality| quality)
    }
}

/// One shingle, at its best threshold.
pub struct ShingleScore {
    pub shingling: Shingling,
    pub best: Quality,
    pub is_sampled: bool,
}

pub fn shinglings(present: Shingling) -> Vec<Shingling> {
    let words = WORD_WIDTHS.map(|width| Shingling { width, unit: Unit::Word });
    let characters = CHAR_WIDTHS.map(|width| Shingling { width, unit: Unit::Char });
    let mut all = [words, characters].concat();
    if !all.contains(&present) {
        all.push(present);
    }
    all
}

pub fn try_rule(
    rule: SetRule,
    corpora: &Corpora,
    labels: &Labels,
    watch: &Watch,
) -> Result<ShingleScore, Stop> {
    let [main, other] = corpora.both().map(|corpus| corpus.documents().cloned().unwrap_or_default());
    let share = (MOST_BYTES as f64 / main.bytes().max(other.bytes()) as f64).min(1.0);
    let (sets, main_labels) = sample(&main, &labels.main, share, rule);
    watch.check()?;
    let (against, against_labels) =
        labels.against.as_ref().map(|labels| sample(&other, labels, share, rule)).unzip();
    let labels = Labels { main: main_labels, against: against_labels };
    let pairing =
        Pairing { sets: &sets, against: against.as_ref(), measure: corpora.measure, labels: Some(&labels) };
    let mut spectrum = Spectrum::new(pairing, MOST_STEPS);
    while !spectrum.is_done() {
        spectrum.advance(pairing, watch)?;
    }
    let is_sampled = share < 1.0 || spectrum.is_sampled();
    Ok(ShingleScore { shingling: rule.shingling, best: Quality::best(&spectrum, share), is_sampled })
}

fn sample(
    documents: &Arc<Documents>,
    labels: &[Option<u32>],
    share: f64,
    rule: SetRule,
) -> (Sets, Vec<Option<u32>>) {
    let is_taken = |index: usize| {
        let lot = labels[index].map_or(!(index as u64), u64::from);
        mix(lot) as f64 <= share * u64::MAX as f64
    };
    let taken = documents.those(is_taken);
    let mut sets = Sets::default();
    shingle_into(&mut sets, &taken, 0..taken.len(), rule);
    (sets, (0..labels.len()).filter(|&index| is_taken(index)).map(|index| labels[index]).collect())
}
