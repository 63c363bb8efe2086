//! From a threshold and a wanted recall to bands and rows. `duplicates` plans in the same way.

use crate::model::outcome::Finding;
use crate::model::param::{Invalid, Kind, Number, Param, Settings, Step, Value};
use crate::panes::common::family::{Family, LENGTH, MOST_HASHES};
use crate::panes::common::source::source;
use crate::sketch::banding::Banding;
use crate::words::show;

const WHOLE: Kind = Kind::count(1, MOST_HASHES as u64, Step::One);
const RECALLS: Step = Step::Ladder(&[0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99, 0.995, 0.999, 0.9999]);

pub static THRESHOLD: Param<f64> = Param::new(
    "threshold",
    "threshold",
    Kind::One(Number::Similarity(Step::Parts(20))),
    "The similarity from which a pair is a true one",
)
.default("0.8");
pub static HASHES: Param<usize> = Param::new(
    "hashes",
    "hashes L",
    Kind::One(LENGTH),
    "L, the length of a signature; the default grows to fit --bands and --rows",
)
.default("128");
pub static RECALL: Param<f64> = Param::new(
    "recall",
    "recall",
    Kind::One(Number::Rate(RECALLS)),
    "The wanted chance of finding a pair at the threshold",
)
.default("99%");
pub static BANDS: Param<Option<usize>> =
    Param::new("bands", "bands", WHOLE, "The number of bands; by default as many as fit");
pub static ROWS: Param<Option<usize>> =
    Param::new("rows", "rows", WHOLE, "The rows in each band; by default the most that keep the recall");
pub static FAMILY: Param<Option<Family>> = Param::new(
    "family",
    "family",
    Kind::Choice(&["linear", "mixed", "fast"]),
    "The hash family; by default mixed, or for duplicates the faster of mixed and fast",
);

#[derive(Clone, Debug)]
pub struct Plan {
    pub threshold: f64,
    pub recall: f64,
    pub hashes: usize,
    pub banding: Banding,
    pub family: Option<Family>,
}

impl Plan {
    pub fn of(settings: &Settings) -> Result<Self, Invalid> {
        source(settings)?;
        let (threshold, recall) = (settings.get(&THRESHOLD), settings.get(&RECALL));
        let (bands, rows) = (settings.get(&BANDS), settings.get(&ROWS));
        let needed = bands.unwrap_or(1) * rows.unwrap_or(1);
        let hashes = if settings.has(&HASHES.spec) {
            settings.get(&HASHES)
        } else {
            settings.get(&HASHES).max(needed.min(MOST_HASHES))
        };
        if needed > hashes {
            let asked = Banding { bands: bands.unwrap_or(1), rows: rows.unwrap_or(1) };
            let param = if bands.is_some() { &BANDS } else { &ROWS };
            return Err(param.invalid(format!(
                "{asked} would take {} hashes, and --hashes is {}",
                show::count(needed as u64),
                show::count(hashes as u64)
            )));
        }
        let banding = match (bands, rows) {
            (Some(bands), rows) => Banding { bands, rows: rows.unwrap_or(hashes / bands) },
            (None, Some(rows)) => Banding::filling(hashes, rows),
            (None, None) => {
                Banding::for_recall(hashes, threshold, recall).unwrap_or(Banding::filling(hashes, 1))
            }
        };
        let family = settings.get(&FAMILY);
        Ok(Self { threshold, recall, hashes, banding, family })
    }

    pub fn resolved(&self, settings: &Settings) -> Settings {
        let derived =
            [(&BANDS.spec, self.banding.bands), (&ROWS.spec, self.banding.rows), (&HASHES.spec, self.hashes)];
        derived
            .into_iter()
            .fold(settings.clone(), |settings, (spec, count)| settings.with(spec, Value::Count(count as u64)))
    }

    /// The chance of finding a pair that sits on the threshold.
    pub fn probability(&self) -> f64 {
        self.banding.probability(self.threshold)
    }

    pub fn recommended(&self) -> Option<Banding> {
        Banding::for_recall(self.hashes, self.threshold, self.recall)
    }

    pub fn datasketch(&self) -> Banding {
        Banding::least_area(self.hashes, self.threshold)
    }

    /// The present choice, the recommended one with its neighbours, and datasketch's, by rising rows.
    pub fn alternatives(&self) -> Vec<Banding> {
        let centre = self.recommended().map_or(1, |banding| banding.rows);
        let gap = centre.div_ceil(8);
        let rows = [centre.saturating_sub(gap), centre, centre + gap, centre + 2 * gap, centre + 4 * gap];
        let neighbours = rows
            .into_iter()
            .filter(|rows| (1..=self.hashes).contains(rows))
            .map(|rows| Banding::filling(self.hashes, rows));
        let mut all: Vec<Banding> = neighbours.chain([self.banding, self.datasketch()]).collect();
        all.sort_by_key(|banding| (banding.rows, usize::MAX - banding.bands));
        all.dedup();
        all
    }

    /// How seldom a pair on the threshold is missed, if the choice meets the wanted recall.
    pub fn misses(&self) -> Option<Finding> {
        let one_in = (1.0 - self.probability()).recip();
        (self.probability() >= self.recall && (2.0..1e12).contains(&one_in)).then(|| {
            Finding::informs(format!(
                "In theory {} of the pairs at J = {} are found, and one in about {} is missed.",
                show::percent(self.probability()),
                show::brief(self.threshold, 4),
                show::rough_count(one_in),
            ))
        })
    }

    /// A warning with its remedy, if the choice falls short of the wanted recall.
    pub fn shortfall(&self) -> Option<Finding> {
        let bands = Banding::bands_needed(self.banding.rows, self.threshold, self.recall);
        (self.probability() < self.recall).then(|| {
            let remedy = match bands * self.banding.rows as f64 {
                hashes if hashes <= 1e9 => format!(
                    "would need {} bands, L = {}",
                    show::count(bands as u64),
                    show::count(hashes as u64)
                ),
                _ => "needs fewer rows".to_owned(),
            };
            Finding::warns(format!(
                "In theory, with {} a pair at J = {} is found {} of the time; {} {remedy}.",
                self.banding,
                show::brief(self.threshold, 4),
                show::percent(self.probability()),
                show::brief_rate(self.recall),
            ))
        })
    }
}
