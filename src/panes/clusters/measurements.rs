//! All that has been measured so far. The four views are made from this.

use super::input::{Corpora, Labels};
use super::removal::Removals;
use super::spectrum::Spectrum;
use super::sweep::ShingleScore;
use crate::dedup::{Match, Measure};
use crate::model::Audience;
use crate::model::outcome::{Axis, Comparison, Format};
use crate::model::param::Settings;
use crate::panes::duplicates::summary::at_least;
use crate::words::{Key, Text, text};

pub struct Measurements<'a> {
    pub settings: &'a Settings,
    pub audience: Audience,
    pub threshold: f64,
    pub corpora: &'a Corpora,
    pub labels: Option<&'a Labels>,
    pub removals: &'a Removals,
    pub spectrum: &'a Spectrum,
    pub sweep: &'a [ShingleScore],
}

impl Measurements<'_> {
    /// `J ≥ 0.8`.
    pub fn limit(&self) -> Text {
        at_least(self.corpora.measure, self.threshold)
    }

    pub fn similarity(&self, pair: &Match) -> f64 {
        self.corpora.measure.of(pair)
    }

    /// It has a column only where it is the measure.
    pub fn containment(&self, pair: &Match) -> Option<f64> {
        (self.corpora.measure == Measure::Containment).then_some(pair.containment)
    }

    /// The ids of the kept document and of the other.
    pub fn ids(&self, pair: &Match) -> [String; 2] {
        let [main, kept] = self.corpora.both();
        [kept.id(pair.other), main.id(pair.document)]
    }

    /// With the kept document on the left.
    pub fn comparison(&self, pair: &Match, kind: Key) -> Comparison {
        let [main, kept] = self.corpora.both();
        Comparison { corpora: [kept, main], pair: [pair.other, pair.document], jaccard: pair.jaccard, kind }
    }

    pub fn threshold_axis(&self) -> Axis {
        let name = match self.corpora.measure {
            Measure::Jaccard => text!("clusters-axis-jaccard"),
            Measure::Containment => text!("clusters-axis-containment"),
        };
        Axis::linear(name, Format::Brief).including(&[0.0, 1.0])
    }
}
