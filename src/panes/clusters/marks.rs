//! From the pairs that the user marked to a threshold, and to the pair that is best asked about next.
//!
//! The user is taken to have a threshold in mind, to be unsure close to it, and to slip now and then.
//! Each mark then makes some thresholds likelier than others, by Bayes' rule.

use super::params::{DIFFERENT, SAME};
use crate::model::param::Settings;

/// The share of marks that are slips, and the distance from the threshold within which marks waver.
pub const SLIPS: f64 = 0.04;
const WAVERING: f64 = 0.015;

pub const SURENESS: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub similarity: f64,
    pub is_same: bool,
}

pub fn marks(settings: &Settings) -> Vec<Mark> {
    let similarities = |param| settings.get::<Option<Vec<f64>>>(param).unwrap_or_default().into_iter();
    let same = similarities(&SAME).map(|similarity| Mark { similarity, is_same: true });
    let different = similarities(&DIFFERENT).map(|similarity| Mark { similarity, is_same: false });
    same.chain(different).collect()
}

/// The chance of each threshold from 0.1 to 1, in hundredths.
pub struct Belief(Vec<(f64, f64)>);

impl Belief {
    pub fn after(marks: &[Mark]) -> Self {
        let mut chances: Vec<(f64, f64)> =
            (10..=100).map(|parts| (f64::from(parts) / 100.0, 1.0 / 91.0)).collect();
        for mark in marks {
            for (threshold, chance) in &mut chances {
                let same = chance_of_same(mark.similarity, *threshold);
                *chance *= if mark.is_same { same } else { 1.0 - same };
            }
            let total: f64 = chances.iter().map(|(_, chance)| chance).sum();
            for (_, chance) in &mut chances {
                *chance /= total;
            }
        }
        Self(chances)
    }

    fn quantile(&self, share: f64) -> f64 {
        let mut so_far = 0.0;
        let reaches = |&&(_, chance): &&(f64, f64)| {
            so_far += chance;
            so_far >= share
        };
        self.0.iter().find(reaches).map_or(1.0, |&(threshold, _)| threshold)
    }

    pub fn threshold(&self) -> f64 {
        self.quantile(0.5)
    }

    pub fn interval(&self) -> (f64, f64) {
        (self.quantile((1.0 - SURENESS) / 2.0), self.quantile(f64::midpoint(1.0, SURENESS)))
    }

    /// The bits that a mark on a pair of this similarity is expected to tell of the threshold.
    pub fn gain(&self, similarity: f64) -> f64 {
        let mean = |of: fn(f64) -> f64| -> f64 {
            self.0.iter().map(|&(threshold, chance)| chance * of(chance_of_same(similarity, threshold))).sum()
        };
        entropy(mean(|same| same)) - mean(entropy)
    }
}

fn chance_of_same(similarity: f64, threshold: f64) -> f64 {
    // A pair on the threshold matches, so the middle of the slope lies half a step under it.
    let slope = 1.0 / (1.0 + ((threshold - 0.005 - similarity) / WAVERING).exp());
    SLIPS + (1.0 - 2.0 * SLIPS) * slope
}

fn entropy(chance: f64) -> f64 {
    -chance * chance.log2() - (1.0 - chance) * (1.0 - chance).log2()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_a_dozen(truth: f64, slip: Option<usize>) -> Belief {
        let mut marks = Vec::new();
        for number in 0..12 {
            let belief = Belief::after(&marks);
            let offered = (20..200).map(|parts| f64::from(parts) / 200.0);
            let similarity = offered.max_by(|&a, &b| belief.gain(a).total_cmp(&belief.gain(b))).unwrap();
            marks.push(Mark { similarity, is_same: (similarity >= truth) != (slip == Some(number)) });
        }
        Belief::after(&marks)
    }

    #[test]
    fn a_dozen_marks_find_the_threshold_even_after_a_slip() {
        for truth in [0.17, 0.33, 0.5, 0.72, 0.94] {
            let belief = after_a_dozen(truth, None);
            let (low, high) = belief.interval();
            assert!(
                (belief.threshold() - truth).abs() < 0.021 && high - low < 0.081,
                "{truth}: {low} to {high}"
            );
            let (low, high) = after_a_dozen(truth, Some(1)).interval();
            assert!((low..=high).contains(&truth), "{truth}: {low} to {high}");
        }
    }
}
