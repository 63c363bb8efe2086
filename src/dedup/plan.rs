//! From a threshold and a wanted recall to bands and rows.

use super::family::{Family, OPENING};
use crate::sketch::banding::Banding;
use crate::sketch::set::Sets;

const USUAL_HASHES: usize = 128;

/// How duplicates are to be found. [`Plan::builder`] makes one.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub(crate) threshold: f64,
    pub(crate) recall: f64,
    pub(crate) hashes: usize,
    pub(crate) banding: Banding,
    pub(crate) seed: u64,
    family: Option<Family>,
}

impl Plan {
    /// The longest signature.
    pub const MOST_HASHES: usize = 65_536;

    /// A builder with the defaults of the `duplicates` command.
    pub fn builder() -> PlanBuilder {
        PlanBuilder::default()
    }

    /// The similarity from which two documents match.
    pub fn threshold(&self) -> f64 {
        self.threshold
    }

    /// L, the length of a signature.
    pub fn hashes(&self) -> usize {
        self.hashes
    }

    /// The bands and rows, as they were given or chosen.
    pub fn banding(&self) -> Banding {
        self.banding
    }

    /// The family that signs a corpus that begins with these sets.
    pub fn family_for(&self, sets: &Sets) -> Family {
        let items: usize = sets.iter().take(OPENING).map(<[u64]>::len).sum();
        self.family.unwrap_or_else(|| Family::fastest_for(items / sets.len().clamp(1, OPENING)))
    }

    /// The chance of finding a pair that sits on the threshold.
    pub fn probability(&self) -> f64 {
        self.banding.probability(self.threshold)
    }

    /// Whether that chance reaches the wanted recall. Given bands or a short signature may prevent it.
    pub fn meets_recall(&self) -> bool {
        self.probability() >= self.recall
    }
}

/// What is wanted of a [`Plan`]. Whatever is not given is chosen.
#[derive(Clone, Debug)]
#[must_use]
pub struct PlanBuilder {
    threshold: f64,
    recall: f64,
    hashes: Option<usize>,
    bands: Option<usize>,
    rows: Option<usize>,
    family: Option<Family>,
    seed: u64,
}

impl Default for PlanBuilder {
    fn default() -> Self {
        Self { threshold: 0.8, recall: 0.99, hashes: None, bands: None, rows: None, family: None, seed: 2026 }
    }
}

impl PlanBuilder {
    /// The Jaccard similarity from which two documents match. By default 0.8.
    pub fn threshold(self, threshold: f64) -> Self {
        Self { threshold, ..self }
    }

    /// The wanted chance of finding a pair on the threshold. By default 0.99.
    pub fn recall(self, recall: f64) -> Self {
        Self { recall, ..self }
    }

    /// L, the length of a signature. By default 128, or as many as the given bands and rows take.
    pub fn hashes(self, hashes: impl Into<Option<usize>>) -> Self {
        Self { hashes: hashes.into(), ..self }
    }

    /// The number of bands. By default as many as fit.
    pub fn bands(self, bands: impl Into<Option<usize>>) -> Self {
        Self { bands: bands.into(), ..self }
    }

    /// The rows in each band. By default the most that keep the recall, or that fit the given bands.
    pub fn rows(self, rows: impl Into<Option<usize>>) -> Self {
        Self { rows: rows.into(), ..self }
    }

    /// The hash family. By default [`Family::fastest_for`] the first sets.
    pub fn family(self, family: impl Into<Option<Family>>) -> Self {
        Self { family: family.into(), ..self }
    }

    /// The seed that the hash functions are drawn from.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Chooses the bands and rows.
    ///
    /// # Errors
    /// If a value is out of its range, or the bands do not fit the signature.
    pub fn build(self) -> Result<Plan, PlanError> {
        self.check_ranges()?;
        let least = Banding { bands: self.bands.unwrap_or(1), rows: self.rows.unwrap_or(1) };
        let needed = least.bands.saturating_mul(least.rows);
        let hashes = self.hashes.unwrap_or(needed.clamp(USUAL_HASHES, Plan::MOST_HASHES));
        if needed > hashes {
            return Err(PlanError::TooFewHashes { banding: least, hashes });
        }
        let Self { threshold, recall, family, seed, .. } = self;
        let banding = match (self.bands, self.rows) {
            (Some(bands), rows) => Banding { bands, rows: rows.unwrap_or(hashes / bands) },
            (None, Some(rows)) => Banding::filling(hashes, rows),
            (None, None) => {
                Banding::for_recall(hashes, threshold, recall).unwrap_or(Banding::filling(hashes, 1))
            }
        };
        Ok(Plan { threshold, recall, hashes, banding, seed, family })
    }

    fn check_ranges(&self) -> Result<(), PlanError> {
        let is_share = |value: f64| value > 0.0 && value <= 1.0;
        if !is_share(self.threshold) {
            return Err(PlanError::Threshold(self.threshold));
        }
        if !is_share(self.recall) {
            return Err(PlanError::Recall(self.recall));
        }
        for count in [self.hashes, self.bands, self.rows].into_iter().flatten() {
            if !(1..=Plan::MOST_HASHES).contains(&count) {
                return Err(PlanError::Count(count));
            }
        }
        Ok(())
    }
}

/// Why there is no [`Plan`].
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum PlanError {
    /// The threshold is not above 0 and at most 1.
    #[error("the threshold {0} is outside (0, 1]")]
    Threshold(f64),
    /// The recall is not above 0 and at most 1.
    #[error("the recall {0} is outside (0, 1]")]
    Recall(f64),
    /// The hashes, bands or rows are 0, or over [`Plan::MOST_HASHES`].
    #[error("{0} hashes, bands or rows are outside 1..={most}", most = Plan::MOST_HASHES)]
    Count(usize),
    /// The bands take more hashes than a signature has.
    #[error("{banding} do not fit in {hashes} hashes")]
    TooFewHashes {
        /// The least that was asked for.
        banding: Banding,
        /// The length of a signature.
        hashes: usize,
    },
}
